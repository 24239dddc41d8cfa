//! The scripts that sit on prefabs, and the state that they share.

mod answering;
pub mod art;
pub mod bestiary;
pub mod content;
pub mod entities;
pub mod events;
pub mod foes;
pub mod ghost;
pub mod habits;
pub mod items;
pub mod kit;
pub mod level;
pub mod no_guns;
pub mod perks;
pub mod physics;
pub mod play;
pub mod player;
pub mod puzzles;
mod scoring;
pub mod sound;
mod tick;
pub mod trial;
pub mod tuning;

/// What nearly every script needs.
pub mod prelude {
    pub use crate::base::prelude::*;
    pub use crate::world::events::{Event, Tone};
    pub(crate) use crate::world::tick::updated;
    pub use crate::world::tick::Tick;
}
