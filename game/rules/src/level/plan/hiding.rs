//! Where a level's hiding places stand. Like props they keep to the walls, clear of every lane.

use super::contents::{Plan, Spot};
use super::dressing::Dressing;
use super::rooms::Plot;
use crate::level::grid::{Cell, Grid};
use crate::seed::{substream, Choose, Concern};

/// The substream, after those of the rooms and the extras.
const HIDING: u32 = 1 << 17;
/// Steps from one to the next, at the least.
const APART: u32 = 4;

impl Plan {
    /// Up to `per_cent` of the open cells, spread over the maze, each with a wall behind it. The
    /// first is within a short walk of the start.
    pub fn hiding_spots(&self, seed: u64, level: u32, plots: &[Plot], per_cent: u32) -> Vec<Spot> {
        let (grid, mut rng) = (&self.grid, substream(seed, level, Concern::Rooms, HIDING));
        let wanted = (grid.open_cells().count() * per_cent as usize).div_ceil(100);
        let has_prop = |cell| self.props.iter().any(|prop| grid.cell_at(prop.at) == cell);
        let mut cells: Vec<Cell> =
            grid.open_cells().filter(|&it| self.is_spare(it, plots) && !has_prop(it)).collect();
        rng.shuffle(&mut cells);
        let from_start = grid.distances(self.start.cell);
        cells.sort_by_key(|&cell| from_start.to(cell).is_none_or(|steps| steps > APART));
        let mut spots = Vec::new();
        while let Some(&cell) = cells.first().filter(|_| spots.len() < wanted) {
            let Some(&wall) = rng.pick(&grid.walled_sides(cell).collect::<Vec<_>>()) else {
                cells.remove(0);
                continue;
            };
            spots.push(Spot { cell, facing: wall.opposite() });
            let near = grid.distances_within(cell, APART - 1);
            cells.retain(|&other| near.to(other).is_none());
        }
        spots
    }
}

impl Dressing {
    /// Leaves bare the wall behind a spot, and the floor of its cell.
    pub fn make_room(&mut self, grid: &Grid, spot: Spot) {
        let cell_of = |it: &super::Placed| grid.cell_at(it.at + it.facing.step() * 0.01);
        self.walls.retain(|it| Spot { cell: cell_of(it), facing: it.facing } != spot);
        self.floors.retain(|it| cell_of(it) != spot.cell);
    }
}
