//! The random streams of a run.

use maths::random::{keyed, QUESTIONS};
pub use maths::random::{Choose, Stream};

/// What a stream is for. Each concern has its own, so opening a chest never changes a maze.
///
/// The numbers are part of what a seed means: add new ones, never renumber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Concern {
    Maze = 1,
    Furniture = 2,
    Loot = 3,
    Entities = 4,
    Questions = QUESTIONS,
    Minds = 6,
    Effects = 7,
    Lamps = 8,
    KeyHunt = 9,
    EmojiDash = 10,
    Dressing = 11,
    Rooms = 12,
    Seals = 13,
    Vaults = 14,
    Puzzles = 15,
    Perks = 16,
    Director = 17,
    Daily = 18,
    Tells = 19,
}

/// The stream for one concern on one level of a run.
pub fn stream(seed: u64, level: u32, concern: Concern) -> Stream {
    substream(seed, level, concern, 0)
}

/// Like [`stream`], for the `index`th of several things that must not disturb each other.
pub fn substream(seed: u64, level: u32, concern: Concern, index: u32) -> Stream {
    keyed(seed, level, concern as u32, index)
}
