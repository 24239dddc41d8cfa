//! Seeded random streams that are the same on every platform.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The generator behind every question, and every decision of the game.
pub type Stream = ChaCha8Rng;

/// The purpose of the streams that questions are drawn from.
pub const QUESTIONS: u32 = 5;

/// The `index`th stream for one `purpose` on one level. No stream disturbs another.
pub fn keyed(seed: u64, level: u32, purpose: u32, index: u32) -> Stream {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..12].copy_from_slice(&level.to_le_bytes());
    key[12..16].copy_from_slice(&purpose.to_le_bytes());
    key[16..20].copy_from_slice(&index.to_le_bytes());
    Stream::from_seed(key)
}

/// Choices from lists. They sample `u32`, because a `usize` is narrower on the web and would
/// draw differently there.
pub trait Choose: Rng {
    /// An index below `len`, which must not be zero.
    fn index(&mut self, len: usize) -> usize {
        self.gen_range(0..len as u32) as usize
    }

    /// One of `items`, or `None` if there are none.
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index(items.len())])
    }

    /// An index drawn in proportion to `weights`, or `None` if they are all zero.
    fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let total: u64 = weights.iter().copied().map(u64::from).sum();
        let mut left = (total > 0).then(|| self.gen_range(0..total))?;
        weights.iter().position(|&weight| {
            let found = left < u64::from(weight);
            left = left.saturating_sub(u64::from(weight));
            found
        })
    }

    /// Puts `items` in a random order.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

impl<R: Rng> Choose for R {}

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
