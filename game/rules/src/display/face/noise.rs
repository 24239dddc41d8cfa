//! Smooth random variation.

use crate::seed::Stream;
use rand::Rng;

const PERIOD: usize = 64;

/// Value noise on a repeating lattice.
pub struct Noise(Box<[f32; PERIOD * PERIOD]>);

impl Noise {
    pub fn new(rng: &mut Stream) -> Self {
        Self(Box::new(std::array::from_fn(|_| rng.gen_range(-1.0..1.0))))
    }

    /// A value from −1 to 1 that changes over about one unit.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        // The offset keeps both positive, so that a cast rounds down.
        let (x, y) = (x + 512.0, y + 512.0);
        let (column, row) = (x as i32, y as i32);
        let ease = |t: f32| t * t * (3.0 - 2.0 * t);
        let (s, t) = (ease(x - column as f32), ease(y - row as f32));
        let corner = |c: i32, r: i32| self.0[r as usize % PERIOD * PERIOD + c as usize % PERIOD];
        let along = |r: i32| corner(column, r) * (1.0 - s) + corner(column + 1, r) * s;
        along(row) * (1.0 - t) + along(row + 1) * t
    }
}
