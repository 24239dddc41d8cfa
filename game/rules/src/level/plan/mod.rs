//! A level's plan: its maze and where everything in it stands.

mod dressing;
mod furniture;
mod layout;
mod population;
mod rooms;

use crate::level::grid::{Cell, Grid, Side};
use crate::level::point::Point;
use crate::seed::{stream, Choose, Concern};

pub use dressing::{Dressing, Scatter, Wardrobe};
pub use furniture::Footprint;
pub use rooms::{Outline, Plot};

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

/// A cell, and the way that the thing in it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub cell: Cell,
    pub facing: Side,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chest {
    pub spot: Spot,
    /// Index into the recipe's `loot_weights`; none if they are all zero.
    pub loot: Option<usize>,
}

/// Something that stands off the grid, by its index in the recipe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub kind: usize,
    pub at: Point,
    pub facing: Side,
    /// Radians turned away from `facing`.
    pub askew: f32,
}

impl Placed {
    pub fn heading(&self) -> f32 {
        self.facing.step().heading() + self.askew
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lamp {
    Steady,
    Flickering,
    Dead,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub grid: Grid,
    pub start: Spot,
    /// Has a wall behind it.
    pub exit: Spot,
    /// A chest in a platform's cell stands on that platform.
    pub chests: Vec<Chest>,
    /// Each has a wall behind it, and its ramp in front.
    pub platforms: Vec<Spot>,
    pub pillars: Vec<Placed>,
    pub props: Vec<Placed>,
    pub lamps: Vec<(Cell, Lamp)>,
    pub entities: Vec<Placed>,
}

impl Plan {
    /// The same arguments give the same plan on every platform.
    pub fn new(seed: u64, level: u32, recipe: &Recipe) -> Self {
        let rng = |concern| stream(seed, level, concern);
        let mut plan = layout::lay_out(recipe, &mut rng(Concern::Maze));
        let mut loot = rng(Concern::Loot);
        for chest in &mut plan.chests {
            chest.loot = loot.weighted(&recipe.loot_weights);
        }
        let mut furniture = rng(Concern::Furniture);
        plan.pillars = furniture::pillars(&plan, recipe, &mut furniture);
        plan.props = furniture::props(&plan, recipe, &mut furniture);
        plan.lamps = furniture::lamps(&plan, recipe, &mut rng(Concern::Lamps));
        plan.entities = population::entities(&plan, recipe, level, &mut rng(Concern::Entities));
        plan
    }

    pub fn has_platform(&self, cell: Cell) -> bool {
        self.platforms.iter().any(|platform| platform.cell == cell)
    }

    /// True where the start, the exit, a chest or a platform is.
    pub fn is_taken(&self, cell: Cell) -> bool {
        cell == self.start.cell
            || cell == self.exit.cell
            || self.has_platform(cell)
            || self.chests.iter().any(|chest| chest.spot.cell == cell)
    }

    /// The grid as through traffic sees it: a platform's cell is no thoroughfare.
    pub fn thoroughfares(&self) -> Grid {
        let mut grid = self.grid.clone();
        for platform in &self.platforms {
            grid.open.set(platform.cell, false);
        }
        grid
    }
}
