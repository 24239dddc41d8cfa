//! Ways into, out of and through rooms, whose walls and doors the maze's cells know nothing of.

use super::terrain::{Footing, Terrain, TILES};
use crate::level::grid::{Cell, Table};
use crate::level::plan::{Plot, Spot};
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub(super) struct Interior {
    plot: Plot,
    /// For the tiles of the room and of its doorsteps: one number for all that can be walked
    /// between, and otherwise 0.
    regions: Table<u16>,
}

impl Terrain {
    pub fn set_rooms(&mut self, plots: &[Plot]) {
        let interior = |plot: &Plot| Interior { plot: plot.clone(), regions: Table::default() };
        self.rooms = plots.iter().map(interior).collect();
        self.survey_rooms();
    }

    pub fn plots(&self) -> impl Iterator<Item = &Plot> {
        self.rooms.iter().map(|room| &room.plot)
    }

    pub fn is_in_room(&self, cell: Cell) -> bool {
        self.rooms.iter().any(|room| room.plot.covers(cell))
    }

    /// False for a place in a room that walls or closed doors shut off from all its ways in.
    pub fn is_open_to_the_maze(&self, place: Footing) -> bool {
        let cell = self.thoroughfares.cell_at(place.at);
        let mut around = self.rooms.iter().filter(|room| room.plot.covers(cell));
        around.all(|room| !self.ways_to(room, place).is_empty())
    }

    /// Whether a body can get from a room's doorstep to well inside it.
    pub fn can_enter(&self, way: Spot) -> bool {
        let middle = self.middle_tile(way.cell);
        self.rooms.iter().filter(|room| room.plot.covers(way.cell)).all(|room| {
            let outside = room.regions.get(self.middle_tile(way.ahead()));
            middle.around(TILES / 2 - 2).any(|tile| room.regions.get(tile) == outside)
        })
    }

    pub(super) fn survey_rooms(&mut self) {
        for index in 0..self.rooms.len() {
            self.rooms[index].regions = self.regions(&self.rooms[index].plot);
        }
    }

    fn middle_tile(&self, cell: Cell) -> Cell {
        self.tiles.cell_at(self.thoroughfares.centre(cell))
    }

    fn regions(&self, plot: &Plot) -> Table<u16> {
        let doorsteps = plot.ways_in.iter().map(|way| way.ahead());
        let cells: Vec<Cell> = plot.cells.iter().copied().chain(doorsteps).collect();
        let tiles = cells.iter().flat_map(|&cell| self.middle_tile(cell).around(TILES / 2));
        let mut regions = self.tiles.table(0);
        for (number, first) in (1..).zip(tiles) {
            let mut queue = Vec::from_iter(self.height(first).map(|height| (first, height)));
            while let Some((tile, height)) = queue.pop() {
                let within = cells.contains(&Cell::new(tile.column / TILES, tile.row / TILES));
                if within && regions.get(tile) == Some(0) && self.can_step(height, tile) {
                    regions.set(tile, number);
                    let height = self.footing(tile).height;
                    queue.extend(
                        self.tiles.open_sides(tile).map(|side| (tile.beside(side), height)),
                    );
                }
            }
        }
        regions
    }

    /// The ways in from which a place can be walked to.
    fn ways_to(&self, room: &Interior, place: Footing) -> Vec<Spot> {
        let region = self.tile_of(place).and_then(|tile| room.regions.get(tile));
        let leads = |way: &Spot| room.regions.get(self.middle_tile(way.ahead())) == region;
        room.plot.ways_in.iter().copied().filter(leads).collect()
    }

    /// The ways in that a walk may use. Someone who is shut in or out goes up to the door, and
    /// through traffic takes a room only while all its ways are joined.
    fn usable_ways(&self, room: &Interior, ends: [Footing; 2]) -> Vec<Spot> {
        let all = &room.plot.ways_in;
        let inside =
            ends.into_iter().find(|end| room.plot.covers(self.thoroughfares.cell_at(end.at)));
        let doorstep = all.first().map(|way| self.thoroughfares.centre(way.ahead()).into());
        let ways = inside.or(doorstep).map(|place| self.ways_to(room, place)).unwrap_or_default();
        match inside {
            Some(_) if ways.is_empty() => all.clone(),
            None if ways.len() < all.len() => Vec::new(),
            _ => ways,
        }
    }

    /// The cells of the shortest walk, without the first.
    pub(super) fn cells_between(&self, from: Footing, to: Footing) -> Vec<Cell> {
        let grid = &self.thoroughfares;
        let ways: Vec<Spot> =
            self.rooms.iter().flat_map(|room| self.usable_ways(room, [from, to])).collect();
        let room_of = |cell| self.rooms.iter().position(|room| room.plot.covers(cell));
        let (first, last) = (grid.cell_at(from.at), grid.cell_at(to.at));
        let (mut onward, mut queue) = (grid.table(None), VecDeque::from([last]));
        while let Some(cell) = queue.pop_front().filter(|&cell| cell != first) {
            for next in cell.around(1).filter(|n| (n.row == cell.row) != (n.column == cell.column))
            {
                let is_way =
                    |way: &Spot| [(cell, next), (next, cell)].contains(&(way.cell, way.ahead()));
                let joined = room_of(cell) == room_of(next) || ways.iter().any(is_way);
                let is_new = next != last && onward.get(next) == Some(None);
                if is_new && joined && (grid.is_open(next) || next == first) {
                    onward.set(next, Some(cell));
                    queue.push_back(next);
                }
            }
        }
        let step = |&cell: &Cell| onward.get(cell).flatten();
        std::iter::successors(step(&first), step).collect()
    }
}
