//! What a designer who tries a level can ask for.

use crate::world::prelude::*;

/// Where a trial starts, in place of the level's own start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outset {
    /// The eye's place, and its heading and pitch in radians.
    At { eye: [f32; 3], heading: f32, pitch: f32 },
    /// The file of a room or an entity.
    Beside(String),
}
