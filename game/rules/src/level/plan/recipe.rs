//! What a level asks its plan for.

/// The smallest and largest maze, in cells a side.
pub const SIZES: std::ops::RangeInclusive<u32> = 9..=61;

/// What a level asks for. Counts are met as far as the maze has room.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// Cells a side, walls included. An even number is rounded up.
    pub size: u32,
    pub cell_size: f32,
    pub halls: u32,
    pub loops: u32,
    pub chests: u32,
    pub platforms: u32,
    pub props: u32,
    pub entities: u32,
    /// Per cent of the lamps.
    pub dead_lamps: u32,
    /// Per cent of the lamps.
    pub flickering_lamps: u32,
    pub pillar_kinds: usize,
    pub prop_kinds: Vec<Footprint>,
    /// How likely each item is to be in a chest.
    pub loot_weights: Vec<u32>,
    pub species: Vec<Species>,
}

/// What placing needs to know of a type of entity.
#[derive(Clone, Copy, Debug)]
pub struct Species {
    pub first_level: u32,
    /// How many start together.
    pub pack: u32,
    pub lair: Lair,
}

/// Where a type of entity starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lair {
    Anywhere,
    DeadEnd,
    DeadLamp,
}

/// How far a prop reaches from its origin, sideways and front to back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footprint {
    pub half_width: f32,
    pub half_depth: f32,
}
