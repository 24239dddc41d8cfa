//! An exact number that is written as a decimal.

use super::base::*;
use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

/// A [`Rational`] prints as a fraction, and this as a decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dec(pub Rational);

/// `digits` with the point moved `places` to the left, or to the right if that is negative.
pub fn dec(digits: i64, places: i64) -> Dec {
    Dec(int(10).pow(-places as i32) * digits)
}

impl Dec {
    pub fn money(self) -> String {
        money(self.0)
    }

    /// With exactly `count` decimal places.
    pub fn padded(self, count: i64) -> String {
        places(self.0, count as _)
    }
}

impl fmt::Display for Dec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&decimal(self.0))
    }
}

impl From<i64> for Dec {
    fn from(whole: i64) -> Self {
        Self(int(whole))
    }
}

impl From<Dec> for Rational {
    fn from(number: Dec) -> Self {
        number.0
    }
}

impl From<Dec> for Value {
    fn from(number: Dec) -> Self {
        number.0.into()
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl<T: Into<Dec>> $name<T> for Dec {
            type Output = Self;
            fn $method(self, other: T) -> Self {
                Self(self.0.$method(other.into().0))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);
