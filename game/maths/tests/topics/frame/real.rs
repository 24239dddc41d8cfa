//! The solver's numbers: exact fractions, until a root, π or a sine makes that impossible.

use num_rational::Ratio;
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug)]
pub enum Real {
    Exact(Ratio<i128>),
    /// Irrational, or reached by way of an irrational.
    Near(f64),
}
use Real::{Exact, Near};

pub fn whole(number: i64) -> Real {
    Exact(Ratio::from_integer(number.into()))
}

impl Real {
    pub fn float(self) -> f64 {
        match self {
            Exact(q) => *q.numer() as f64 / *q.denom() as f64,
            Near(x) => x,
        }
    }

    /// The top and bottom in lowest terms, if the number is known to be rational.
    pub fn parts(self) -> Option<(i128, i128)> {
        match self {
            Exact(q) => Some((*q.numer(), *q.denom())),
            Near(_) => None,
        }
    }

    pub fn integer(self) -> Option<i64> {
        self.parts().filter(|parts| parts.1 == 1).map(|parts| parts.0 as i64)
    }

    pub fn abs(self) -> Self {
        if self < whole(0) {
            -self
        } else {
            self
        }
    }

    pub fn floor(self) -> Self {
        match self {
            Exact(q) => Exact(q.floor()),
            Near(x) => whole(x.floor() as i64),
        }
    }

    pub fn pow(self, index: i32) -> Self {
        match self {
            Exact(q) => Exact(q.pow(index)),
            Near(x) => Near(x.powi(index)),
        }
    }

    /// A square or cube root, which is exact if it can be.
    pub fn root(self, degree: i32) -> Self {
        let root = |x: f64| if degree == 3 { x.cbrt() } else { x.sqrt() };
        let guess = self.parts().map(|(top, bottom)| {
            let [top, bottom] = [top, bottom].map(|part| root(part as f64).round() as i128);
            Exact(Ratio::new(top, bottom))
        });
        guess.filter(|guess| guess.pow(degree) == self).unwrap_or(Near(root(self.float())))
    }

    /// Rounded to decimal places, with halves away from zero. −1 rounds to tens.
    pub fn places(self, places: i32) -> Self {
        let scale = whole(10).pow(places);
        let size = (self.abs() * scale + whole(1) / whole(2)).floor() / scale;
        if self < whole(0) {
            -size
        } else {
            size
        }
    }

    /// The power of ten of the first significant digit.
    pub fn magnitude(self) -> i32 {
        (-18..=18).rfind(|&index| whole(10).pow(index) <= self.abs()).unwrap_or(0)
    }

    pub fn figures(self, figures: i32) -> Self {
        self.places(figures - 1 - self.magnitude())
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Real {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                match (self, other) {
                    (Exact(a), Exact(b)) => Exact(a.$method(b)),
                    _ => Near(self.float().$method(other.float())),
                }
            }
        }
    };
}
operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);
operator!(Div, div);

impl Neg for Real {
    type Output = Self;
    fn neg(self) -> Self {
        whole(0) - self
    }
}

impl std::iter::Sum for Real {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(whole(0), Add::add)
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if let (Exact(a), Exact(b)) = (self, other) {
            return a.partial_cmp(b);
        }
        let (a, b) = (self.float(), other.float());
        if (a - b).abs() <= 1e-9 * a.abs().max(b.abs()) + 1e-20 {
            return Some(Ordering::Equal);
        }
        a.partial_cmp(&b)
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl fmt::Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Exact(q) => q.fmt(f),
            Near(x) => x.fmt(f),
        }
    }
}
