//! Drawing numbers that suit each other.

use super::base::*;

pub trait Ingredients: Draw + Sized {
    /// Whether to set this question in a situation, as one in three is.
    fn situation(&mut self) -> bool {
        self.form(3) == 0
    }

    fn coin(&mut self) -> bool {
        self.form(2) == 0
    }

    fn sign(&mut self) -> i64 {
        self.one_of(&[1, -1])
    }

    /// Different numbers, of which the range must hold enough.
    fn distinct<const N: usize>(&mut self, low: i64, high: i64) -> [i64; N] {
        let mut drawn = [low; N];
        for i in 0..N {
            drawn[i] = self.such_that(low, high, |number| !drawn[..i].contains(&number));
        }
        drawn
    }

    /// Two different numbers with no common factor.
    fn coprime(&mut self, low: i64, high: i64) -> [i64; 2] {
        loop {
            let [a, b] = self.distinct(low, high);
            if gcd(a, b) == 1 {
                return [a, b];
            }
        }
    }

    /// A fraction below 1 that keeps this bottom in its lowest terms.
    fn over(&mut self, bottom: i64) -> Rational {
        frac(self.such_that(1, bottom - 1, |top| gcd(top, bottom) == 1), bottom)
    }

    /// A fraction below 1 whose bottom is in the range.
    fn proper(&mut self, low: i64, high: i64) -> Rational {
        let bottom = self.int(low, high);
        self.over(bottom)
    }

    /// A letter for an unknown.
    fn letter(&mut self) -> &'static str {
        self.one_of(&["x", "x", "y", "a", "n", "p", "t"])
    }
}

impl Ingredients for Stream {}
