//! What a designer who tries a level can ask for.

use crate::world::prelude::*;

/// The share of its speed that slow time leaves the world.
const SLOW: f32 = 0.25;

/// Where a trial starts, in place of the level's own start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outset {
    /// The eye's place, and its heading and pitch in radians.
    At { eye: [f32; 3], heading: f32, pitch: f32 },
    /// The file of a room or an entity.
    Beside(String),
}

/// An outset, on the level that it was asked for.
#[derive(Clone, Debug)]
pub(crate) struct Entrance {
    pub level: u32,
    pub outset: Outset,
    /// What it is beside, if the data has that file.
    pub prefab: Option<ModelResource>,
}

/// Outside a trial, all are off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aids {
    pub flies: bool,
    pub cannot_die: bool,
    pub is_slow: bool,
    /// Each entity's state and path is drawn over the world.
    pub shows_minds: bool,
}

impl Aids {
    /// Seconds of the world in one of the player's.
    pub fn pace(self) -> f32 {
        if self.is_slow {
            SLOW
        } else {
            1.0
        }
    }
}
