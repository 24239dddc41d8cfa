//! Reads a drag across the maze as one move.

use crate::level::grid::Side;

pub const SHORTEST_SWIPE: f32 = 15.0;

/// One finger, from when it comes down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swipe {
    from: Option<[f32; 2]>,
}

impl Swipe {
    pub fn begin(at: [f32; 2]) -> Self {
        Self { from: Some(at) }
    }

    /// The move, as soon as the finger has gone far enough, and never again however far it goes.
    pub fn reach(&mut self, at: [f32; 2]) -> Option<Side> {
        let from = self.from?;
        let (across, down) = (at[0] - from[0], at[1] - from[1]);
        self.from.take_if(|_| across.hypot(down) >= SHORTEST_SWIPE)?;
        Some(match (across.abs() >= down.abs(), across > 0.0, down > 0.0) {
            (true, true, _) => Side::East,
            (true, false, _) => Side::West,
            (false, _, true) => Side::South,
            (false, _, false) => Side::North,
        })
    }
}
