//! What a plan holds.

use crate::level::grid::{Cell, Grid, Side};
use crate::level::point::Point;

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
