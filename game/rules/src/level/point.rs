//! Places and directions on the floor.

use std::ops::{Add, Mul, Sub};

/// A place on the floor, or a step across it. The engine's height axis, y, is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub z: f32,
}

impl Point {
    pub const fn new(x: f32, z: f32) -> Self {
        Self { x, z }
    }

    /// The unit step for a heading in radians. Zero is along +z, and it grows to the left.
    pub fn from_heading(heading: f32) -> Self {
        Self::new(heading.sin(), heading.cos())
    }

    pub fn heading(self) -> f32 {
        self.x.atan2(self.z)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.z * other.z
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The same direction at length one. No step stays no step.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-6))
    }

    /// A quarter turn to the right.
    pub fn right(self) -> Self {
        Self::new(-self.z, self.x)
    }
}

/// The shortest turn from one heading to another, between −π and π.
pub fn turn(from: f32, to: f32) -> f32 {
    use std::f32::consts::{PI, TAU};
    (to - from + PI).rem_euclid(TAU) - PI
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.z + other.z)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.z - other.z)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.z * factor)
    }
}
