//! The search for the next stretch of a way.

use super::terrain::{Footing, Terrain, TILES};
use crate::level::grid::{Cell, Table};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Cells that one stretch looks ahead. Short stretches keep every search cheap.
const LOOK_AHEAD: i32 = 2;
/// Cells that a search may stray from where it starts, and that many where a room is in the way.
const WINDOW: i32 = LOOK_AHEAD + 1;
const ROOM_WINDOW: i32 = 7;
/// Tiles examined before settling for the nearest so far, as when the goal is on a crate.
const PATIENCE: usize = 900;
const ROOM_PATIENCE: usize = 5000;

impl Terrain {
    /// The footings of the next stretch from one place towards another, the last one first.
    pub(super) fn stretch(&self, from: Footing, to: Footing) -> Vec<Footing> {
        let ways = &self.thoroughfares;
        let last = ways.cell_at(to.at);
        let (mut cell, mut limits) = (ways.cell_at(from.at), (WINDOW, PATIENCE));
        if self.rooms.is_empty() {
            let distances = ways.distances(last);
            for _ in 0..LOOK_AHEAD {
                cell = distances.nearer(cell).unwrap_or(cell);
            }
        } else {
            // The middle of a room's cell may be furnished, so a stretch goes on to the far side.
            for (ahead, next) in (0..).zip(self.cells_between(from, to)) {
                if ahead >= LOOK_AHEAD && !self.is_in_room(cell) {
                    break;
                }
                if self.is_in_room(cell) || self.is_in_room(next) {
                    limits = (ROOM_WINDOW, ROOM_PATIENCE);
                }
                cell = next;
            }
            if cell == last && self.is_in_room(cell) {
                limits = (ROOM_WINDOW, ROOM_PATIENCE);
            }
        }
        let goal = if cell == last { to } else { ways.centre(cell).into() };
        let Some(start) = self.tile_of(from) else {
            return vec![goal];
        };
        self.search(start, self.tile_of(goal).unwrap_or(self.tiles.cell_at(goal.at)), limits)
    }

    /// A* over the tiles, in tenths of a tile.
    fn search(&self, start: Cell, goal: Cell, (cells, patience): (i32, usize)) -> Vec<Footing> {
        let window = cells * TILES;
        let gap = |a: Cell, b: Cell| {
            let (across, down) = ((a.column - b.column).abs(), (a.row - b.row).abs());
            10 * across.max(down) + 4 * across.min(down)
        };
        let local = |tile: Cell| tile.offset(window - start.column, window - start.row);
        // The cheapest known cost of each tile, and the tile that it is reached from.
        let mut known = Table::new(2 * window + 1, 2 * window + 1, (i32::MAX, start));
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
            if tile == goal || examined == patience {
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
