//! Steps that do their sums as they write them, so that the two cannot disagree.

use super::{base::*, writing::*};

/// Each calculation writes a step and returns its result.
impl Work {
    /// Writes `expression = value`.
    pub(crate) fn equals(&mut self, expression: impl AsRef<str>, value: i64) -> i64 {
        self.step(format!("{} = {}", expression.as_ref(), num(value)));
        value
    }

    pub(crate) fn add(&mut self, a: i64, b: i64) -> i64 {
        self.equals(format!("{} + {}", num(a), operand(b)), a + b)
    }

    pub(crate) fn subtract(&mut self, a: i64, b: i64) -> i64 {
        self.equals(format!("{} − {}", num(a), operand(b)), a - b)
    }

    pub(crate) fn multiply(&mut self, a: i64, b: i64) -> i64 {
        self.product(&[a, b])
    }

    /// `b` must divide `a`.
    pub(crate) fn divide(&mut self, a: i64, b: i64) -> i64 {
        debug_assert_eq!(a % b, 0);
        self.equals(format!("{} ÷ {}", operand(a), operand(b)), a / b)
    }

    /// Adds numbers that carry their own signs, as in `3 − 5 + 2`.
    pub(crate) fn total(&mut self, numbers: &[i64]) -> i64 {
        self.equals(sum(numbers), numbers.iter().sum())
    }

    pub(crate) fn product(&mut self, factors: &[i64]) -> i64 {
        self.equals(times(factors), factors.iter().product())
    }

    /// Spells the power out as a product where that fits on a line, and otherwise splits it into
    /// two smaller powers. `index` is at least 2.
    pub(crate) fn power(&mut self, base: i64, index: i64) -> i64 {
        let mut spelled = times(&vec![base; index as usize]);
        if spelled.chars().count() > 26 {
            let halves = [index - index / 2, index / 2];
            let powers = halves.map(|half| power(base, half)).join(" × ");
            spelled = format!("{powers} = {}", times(&halves.map(|half| base.pow(half as u32))));
        }
        self.equals(format!("{} = {spelled}", power(base, index)), base.pow(index as u32))
    }

    /// Notes a slip that ends in a division, if that comes out whole.
    pub(crate) fn slip_over(&mut self, top: i64, bottom: i64, sentence: &str) {
        if top.checked_rem(bottom) == Some(0) {
            self.slip(top / bottom, sentence);
        }
    }
}

/// Factors with × between them.
pub fn times(factors: &[i64]) -> String {
    joined(factors.iter().copied().map(operand), " × ")
}

/// A question whose answer is known to be whole.
pub fn integer(prompt: String, answer: i64) -> Asked {
    (prompt, answer.into())
}

/// Asks for the value of an expression.
pub fn work_out(expression: String, answer: i64) -> Asked {
    integer(format!("Work out:\n{expression}"), answer)
}

/// Asks for the letter in an equation.
pub fn find(letter: char, equation: String, answer: i64) -> Asked {
    integer(format!("Find {letter}:\n{equation}"), answer)
}
