use crate::number::Rational;

/// Evenly spaced numbers, along a line or an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ticks {
    pub first: Rational,
    pub step: Rational,
    pub steps: i64,
}

impl Ticks {
    pub fn at(self, tick: i64) -> Rational {
        self.first + self.step * tick
    }
}
