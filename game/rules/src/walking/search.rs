//! The search for the next stretch of a way.

use super::terrain::{Footing, Terrain, TILES};
use crate::grid::{Cell, Table};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Cells that one stretch looks ahead. Short stretches keep every search cheap.
const LOOK_AHEAD: i32 = 2;
/// Tiles that a search may stray from where it starts.
const WINDOW: i32 = TILES * (LOOK_AHEAD + 1);
/// Tiles examined before settling for the nearest so far, as when the goal is on a crate.
const PATIENCE: usize = 900;

impl Terrain {
    /// The footings of the next stretch from one place towards another, the last one first.
    pub(super) fn stretch(&self, from: Footing, to: Footing) -> Vec<Footing> {
        let ways = &self.thoroughfares;
        let last = ways.cell_at(to.at);
        let distances = ways.distances(last);
        let mut cell = ways.cell_at(from.at);
        for _ in 0..LOOK_AHEAD {
            cell = distances.nearer(cell).unwrap_or(cell);
        }
        let goal = if cell == last { to } else { ways.centre(cell).into() };
        let Some(start) = self.tile_of(from) else {
            return vec![goal];
        };
        self.search(start, self.tile_of(goal).unwrap_or(self.tiles.cell_at(goal.at)))
    }

    /// A* over the tiles, in tenths of a tile.
    fn search(&self, start: Cell, goal: Cell) -> Vec<Footing> {
        let gap = |a: Cell, b: Cell| {
            let (across, down) = ((a.column - b.column).abs(), (a.row - b.row).abs());
            10 * across.max(down) + 4 * across.min(down)
        };
        let local = |tile: Cell| tile.offset(WINDOW - start.column, WINDOW - start.row);
        // The cheapest known cost of each tile, and the tile that it is reached from.
        let mut known = Table::new(2 * WINDOW + 1, 2 * WINDOW + 1, (i32::MAX, start));
        known.set(local(start), (0, start));
        let mut queue = BinaryHeap::from([Reverse((0, 0, start.column, start.row))]);
        let (mut nearest, mut examined) = (start, 0);
        while let Some(Reverse((_, cost, column, row))) = queue.pop() {
            let tile = Cell::new(column, row);
            if known.get(local(tile)).is_some_and(|(best, _)| best < cost) {
                continue;
            }
            if gap(tile, goal) < gap(nearest, goal) {
                nearest = tile;
            }
            examined += 1;
            if tile == goal || examined == PATIENCE {
                break;
            }
            let height = self.footing(tile).height;
            for next in tile.around(1) {
                let cost = cost + gap(tile, next);
                let corners = [next, Cell::new(next.column, row), Cell::new(column, next.row)];
                if known.get(local(next)).is_some_and(|(best, _)| cost < best)
                    && corners.iter().all(|&corner| self.can_step(height, corner))
                {
                    known.set(local(next), (cost, tile));
                    // Overrating what is left trades a little length for far fewer tiles.
                    let estimate = cost + gap(next, goal) * 5 / 4;
                    queue.push(Reverse((estimate, cost, next.column, next.row)));
                }
            }
        }
        let back = |&tile: &Cell| known.get(local(tile)).filter(|_| tile != start).map(|k| k.1);
        std::iter::successors(Some(nearest), back).map(|tile| self.footing(tile)).collect()
    }
}
