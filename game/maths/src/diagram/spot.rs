//! Places in the plane of a figure, with y upwards and angles in degrees.
//!
//! Sines come from `libm`, because the standard library's differ between platforms, and whether a
//! label fits decides which question a seed asks.

use std::ops::{Add, Mul, Sub};

/// A place, or a step from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

/// A question's whole numbers, and lengths worked out from them.
pub trait Real: Copy {
    fn real(self) -> f64;
}

impl Real for f64 {
    fn real(self) -> f64 {
        self
    }
}

impl Real for i32 {
    fn real(self) -> f64 {
        self.into()
    }
}

impl Real for i64 {
    fn real(self) -> f64 {
        self as f64
    }
}

pub fn at(x: impl Real, y: impl Real) -> Spot {
    Spot { x: x.real(), y: y.real() }
}

/// A step of one, turned anticlockwise from the x-axis.
pub fn heading(degrees: impl Real) -> Spot {
    let radians = degrees.real().to_radians();
    at(libm::cos(radians), libm::sin(radians))
}

/// Points along a circle, anticlockwise from one heading to another.
pub fn arc(centre: Spot, radius: impl Real, from: impl Real, to: impl Real) -> Vec<Spot> {
    let (from, sweep) = (from.real(), to.real() - from.real());
    let pieces = ((sweep / 6.0).ceil() as i64).max(6);
    let point = |piece: i64| heading(from + sweep * piece.real() / pieces.real());
    (0..=pieces).map(|piece| centre + point(piece) * radius).collect()
}

pub fn rectangle(width: impl Real, height: impl Real) -> [Spot; 4] {
    [at(0, 0), at(width, 0), at(width, height), at(0, height)]
}

/// The lowest and the highest corner of the box round some places.
pub fn bounds(spots: impl IntoIterator<Item = Spot>) -> (Spot, Spot) {
    let nothing = (at(f64::MAX, f64::MAX), at(f64::MIN, f64::MIN));
    spots.into_iter().fold(nothing, |(low, high), Spot { x, y }| {
        (at(low.x.min(x), low.y.min(y)), at(high.x.max(x), high.y.max(y)))
    })
}

impl Spot {
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        at(-self.y, self.x)
    }

    pub fn turned(self, degrees: impl Real) -> Self {
        let turn = heading(degrees);
        self * turn.x + self.left() * turn.y
    }

    pub fn degrees(self) -> f64 {
        libm::atan2(self.y, self.x).to_degrees()
    }

    pub fn midway(self, other: Self) -> Self {
        (self + other) * 0.5
    }

    /// Where a line from here on one heading meets a line from `other` on another.
    pub fn meet(self, degrees: i64, other: Self, other_degrees: i64) -> Self {
        let (along, across) = (heading(degrees), heading(other_degrees).left());
        self + along * ((other - self).dot(across) / along.dot(across))
    }
}

impl From<[i64; 2]> for Spot {
    fn from([x, y]: [i64; 2]) -> Self {
        at(x, y)
    }
}

impl Add for Spot {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

impl<T: Real> Mul<T> for Spot {
    type Output = Self;
    fn mul(self, factor: T) -> Self {
        at(self.x * factor.real(), self.y * factor.real())
    }
}
