//! Drawing the numbers that questions are made of.

use crate::seed::{Choose, Stream};
use rand::Rng;

/// Draws of `i64`, which is as wide on the web as anywhere else. Both bounds are included.
pub trait Draw {
    fn int(&mut self, low: i64, high: i64) -> i64;

    /// One of `items`, which must not be empty.
    fn one_of<T: Copy>(&mut self, items: &[T]) -> T;

    /// Which of `count` forms to ask, from 0.
    fn form(&mut self, count: i64) -> i64 {
        self.int(0, count - 1)
    }

    /// A number of that size, as likely negative as positive.
    fn signed(&mut self, low: i64, high: i64) -> i64 {
        self.int(low, high) * self.one_of(&[1, -1])
    }

    /// A number that passes `test`, as at least one in the range must.
    fn such_that(&mut self, low: i64, high: i64, test: impl Fn(i64) -> bool) -> i64 {
        loop {
            let number = self.int(low, high);
            if test(number) {
                return number;
            }
        }
    }

    /// A number that does not end in zero, since those make a sum trivial.
    fn unround(&mut self, low: i64, high: i64) -> i64 {
        self.such_that(low, high, |number| number % 10 != 0)
    }
}

impl Draw for Stream {
    fn int(&mut self, low: i64, high: i64) -> i64 {
        self.gen_range(low..=high)
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }
}
