//! What an order-of-operations question comes to when one rule is forgotten.

use super::Slip;
use std::iter::Peekable;
use std::vec::IntoIter;

/// The value of `expression` for someone who makes `slip`, if each division comes out whole.
pub fn value(expression: &str, slip: Slip) -> Option<i64> {
    let unseen = |c: char| c == ' ' || (slip == Slip::IgnoredBrackets && "()[]".contains(c));
    let symbols: Vec<char> = expression.chars().filter(|&c| !unseen(c)).collect();
    Reader { symbols: symbols.into_iter().peekable(), slip }.sum()
}

struct Reader {
    symbols: Peekable<IntoIter<char>>,
    slip: Slip,
}

impl Reader {
    fn sum(&mut self) -> Option<i64> {
        match self.slip {
            Slip::LeftToRight => self.chain("+−×÷", Self::power),
            _ => self.chain("+−", |reader| reader.chain("×÷", Self::power)),
        }
    }

    fn chain(&mut self, operators: &str, operand: fn(&mut Self) -> Option<i64>) -> Option<i64> {
        let mut value = operand(self)?;
        while let Some(operator) = self.symbols.next_if(|&c| operators.contains(c)) {
            let next = operand(self)?;
            value = match operator {
                '+' => value + next,
                '−' => value - next,
                '×' => value * next,
                _ => (value.checked_rem(next)? == 0).then(|| value / next)?,
            };
        }
        Some(value)
    }

    fn power(&mut self) -> Option<i64> {
        let mut base = 0;
        if self.symbols.next_if(|&c| "([".contains(c)).is_some() {
            base = self.sum()?;
            self.symbols.next();
        }
        while let Some(digit) = self.symbols.next_if(char::is_ascii_digit) {
            base = base * 10 + i64::from(digit.to_digit(10)?);
        }
        let index: u32 = match self.symbols.next_if(|&c| "²³".contains(c)) {
            Some('²') => 2,
            Some(_) => 3,
            None => 1,
        };
        Some(match self.slip {
            Slip::BaseTimesIndex => base * i64::from(index),
            _ => base.pow(index),
        })
    }
}
