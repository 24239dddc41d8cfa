//! Places for entities that are added to a finished plan.

use super::contents::{Placed, Plan, Spot};
use super::population::PACK;
use super::rooms::Plot;
use crate::level::grid::Cell;
use crate::level::point::Point;

/// Steps from the start, and from the exit, that a newcomer keeps.
const FROM_START: u32 = 4;
const FROM_EXIT: u32 = 3;
/// Steps that a dead end is worth, as a den.
const DEAD_END: u32 = 5;

impl Plan {
    /// Where a type is first met, as a pack of so many: the roomiest cell on the shortest way to
    /// the exit, out of sight of the start.
    pub fn for_a_newcomer(&self, plots: &[Plot], pack: u32) -> Vec<Placed> {
        let (grid, lanes) = (&self.grid, self.thoroughfares_round(plots));
        let (to_exit, start) = (lanes.distances(self.exit.cell), grid.centre(self.start.cell));
        let way = std::iter::successors(Some(self.start.cell), |&cell| to_exit.nearer(cell));
        let room = |cell: Cell| cell.around(1).filter(|&it| lanes.is_open(it)).count();
        let is_empty =
            |cell| self.entities.iter().all(|it| it.at.distance(grid.centre(cell)) > 9.0);
        let best = way
            .skip(FROM_START as usize)
            .filter(|&cell| to_exit.to(cell) >= Some(FROM_EXIT) && !self.is_taken(cell))
            .max_by_key(|&cell| {
                let is_hidden = !grid.sees(start, grid.centre(cell));
                (is_hidden, is_empty(cell), room(cell), to_exit.to(cell))
            });
        let place = |cell, offset| {
            let facing = grid.open_sides(cell).next().unwrap_or_default();
            Placed { kind: 0, at: grid.centre(cell) + offset, facing, askew: 0.0 }
        };
        let offsets = PACK.iter().take(pack.max(1) as usize);
        offsets.filter_map(|&offset| Some(place(best?, offset))).collect()
    }

    /// Places against a wall for a false chest or a nest, the best first: so many steps from
    /// `near`, and in a dead end, as real chests are.
    pub fn dens(&self, near: Point, steps: u32) -> Vec<Spot> {
        let grid = &self.grid;
        let distances = grid.distances(grid.cell_at(near));
        let backed = |cell: Cell| {
            let way_in = grid.open_sides(cell).next().filter(|_| grid.is_dead_end(cell));
            let facing = way_in.or(grid.walled_sides(cell).next().map(|side| side.opposite()))?;
            let off = distances.to(cell)?.abs_diff(steps) + way_in.map_or(DEAD_END, |_| 0);
            Some((off, Spot { cell, facing }))
        };
        let free = grid.open_cells().filter(|&cell| !self.is_taken(cell));
        let mut dens: Vec<_> = free.filter_map(backed).collect();
        dens.sort_by_key(|&(off, _)| off);
        dens.into_iter().map(|(_, spot)| spot).collect()
    }
}
