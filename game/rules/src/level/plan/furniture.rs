//! Pillars, props and lamps.
//!
//! Nothing here touches the lanes that join the centres of neighbouring cells: pillars stand on
//! corners, and props against walls. That is why furniture can never cut a way off.

use super::contents::{Lamp, Placed, Plan};
use super::recipe::{Footprint, Recipe};
use crate::level::grid::{Cell, Side};
use crate::level::point::Point;
use crate::seed::{Choose, Stream};
use rand::Rng;

/// Metres kept free on each side of a lane's middle.
const LANE: f32 = 0.7;
/// Metres between a prop and its wall, which leaves room for the skirting.
const GAP: f32 = 0.08;

impl Footprint {
    /// Compact things are set down askew, and so need the room of their diagonal.
    fn is_compact(self) -> bool {
        self.half_width.max(self.half_depth) <= 0.65
    }

    fn room(self) -> Self {
        let diagonal = Point::new(self.half_width, self.half_depth).length();
        if self.is_compact() {
            Self { half_width: diagonal, half_depth: diagonal }
        } else {
            self
        }
    }

    /// The largest prop that can stand in a cell.
    pub fn largest(cell_size: f32) -> Self {
        let half = cell_size / 2.0 - GAP;
        Self { half_width: half, half_depth: (half - LANE) / 2.0 }
    }

    /// Metres that a pillar may reach from its corner, either way, and leave the lanes free.
    pub fn pillar_reach(cell_size: f32) -> f32 {
        cell_size / 2.0 - LANE
    }

    pub fn fits(self, cell_size: f32) -> bool {
        let (room, largest) = (self.room(), Self::largest(cell_size));
        room.half_width <= largest.half_width && room.half_depth <= largest.half_depth
    }
}

pub fn pillars(plan: &Plan, recipe: &Recipe, rng: &mut Stream) -> Vec<Placed> {
    let grid = &plan.grid;
    let mut pillars = Vec::new();
    for cell in grid.open_cells() {
        let square = [cell, cell.offset(1, 0), cell.offset(0, 1), cell.offset(1, 1)];
        let free = square.iter().all(|&near| grid.is_open(near) && !plan.has_platform(near));
        if free && recipe.pillar_kinds > 0 && rng.gen_ratio(4, 5) {
            pillars.push(Placed {
                kind: rng.index(recipe.pillar_kinds),
                at: grid.centre(cell) + Point::new(0.5, 0.5) * grid.cell_size,
                facing: if rng.gen() { Side::South } else { Side::East },
                askew: 0.0,
            });
        }
    }
    pillars
}

pub fn props(plan: &Plan, recipe: &Recipe, rng: &mut Stream) -> Vec<Placed> {
    let grid = &plan.grid;
    let kinds: Vec<usize> = (0..recipe.prop_kinds.len())
        .filter(|&k| recipe.prop_kinds[k].fits(grid.cell_size))
        .collect();
    let mut cells: Vec<Cell> = grid.open_cells().filter(|&cell| !plan.is_taken(cell)).collect();
    rng.shuffle(&mut cells);
    let place = |cell| {
        let wall = *rng.pick(&grid.walled_sides(cell).collect::<Vec<_>>())?;
        let kind = *rng.pick(&kinds)?;
        let footprint = recipe.prop_kinds[kind];
        let (room, half) = (footprint.room(), grid.cell_size / 2.0 - GAP);
        let mut share = || rng.gen_range(-100..=100) as f32 / 100.0;
        let along = wall.step().right() * (share() * (half - room.half_width));
        Some(Placed {
            kind,
            at: grid.centre(cell) + wall.step() * (half - room.half_depth) + along,
            facing: wall.opposite(),
            askew: if footprint.is_compact() { share() * 0.7 } else { 0.0 },
        })
    };
    cells.into_iter().filter_map(place).take(recipe.props as usize).collect()
}

pub fn lamps(plan: &Plan, recipe: &Recipe, rng: &mut Stream) -> Vec<(Cell, Lamp)> {
    let lamp = |cell| {
        let roll: u32 = rng.gen_range(0..100);
        // What the player has to find is always lit.
        let lamp = if plan.is_taken(cell) {
            Lamp::Steady
        } else if roll < recipe.dead_lamps {
            Lamp::Dead
        } else if roll < recipe.dead_lamps.saturating_add(recipe.flickering_lamps) {
            Lamp::Flickering
        } else {
            Lamp::Steady
        };
        (cell, lamp)
    };
    plan.grid.open_cells().map(lamp).collect()
}
