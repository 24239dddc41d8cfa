//! A fine map of the height of whatever is underfoot.

use crate::level::grid::{Cell, Grid, Table};
use crate::level::point::Point;
use crate::level::solid::Solid;

/// Tiles along a cell's side. Odd, so that a row of tiles runs down the middle of each lane.
pub(super) const TILES: i32 = 11;
/// Solids are widened by this, so that a body can be treated as a point.
const CLEARANCE: f32 = 0.45;
/// The most that the ground may rise or fall from one tile to the next.
const STEP: f32 = 0.42;
/// Anything that hangs higher than this is walked under.
const HEADROOM: f32 = 2.25;

/// Where something stands: its place, and the height of its feet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footing {
    pub at: Point,
    pub height: f32,
}

impl From<Point> for Footing {
    fn from(at: Point) -> Self {
        Self { at, height: 0.0 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// The cells that a long way may lead through.
    pub(super) thoroughfares: Grid,
    /// Open where no wall is. Its cells are the tiles.
    pub(super) tiles: Grid,
    heights: Table<f32>,
    /// The tiles that each closed door bars, by the door's number.
    doors: Vec<(u32, Vec<Cell>)>,
    pub(super) rooms: Vec<super::rooms::Interior>,
}

impl Terrain {
    pub fn new(grid: &Grid, thoroughfares: Grid, solids: &[Solid]) -> Self {
        let mut tiles = grid.subdivided(TILES);
        let mut heights = tiles.table(0.0);
        for solid in solids.iter().filter(|s| s.bottom() < HEADROOM && s.top() > 0.05) {
            let solid = solid.widened(CLEARANCE);
            for tile in tiles.cells_under(&solid).filter(|&tile| tiles.is_open(tile)) {
                if let Some(top) = solid.top_at(tiles.centre(tile)) {
                    heights.set(tile, heights.get(tile).map_or(top, |old: f32| old.max(top)));
                }
            }
        }
        // A body cannot stand on the tiles that touch a wall.
        for wall in grid.open.cells().filter(|&cell| !grid.is_open(cell)) {
            let middle = tiles.cell_at(grid.centre(wall));
            middle.around(TILES / 2 + 1).for_each(|tile| tiles.open.set(tile, false));
        }
        Self { thoroughfares, tiles, heights, doors: Vec::new(), rooms: Vec::new() }
    }

    /// Says where a door's solids are now, in place of where they were. It bars what it would be
    /// too high to step onto.
    pub fn set_door(&mut self, door: u32, solids: &[Solid]) {
        let old = self.doors.iter().position(|&(number, _)| number == door);
        for tile in old.map(|index| self.doors.remove(index).1).unwrap_or_default() {
            self.tiles.open.set(tile, !self.is_barred(tile));
        }
        let mut barred = Vec::new();
        for solid in solids.iter().filter(|s| s.bottom() < HEADROOM && s.top() > STEP) {
            let solid = solid.widened(CLEARANCE);
            barred.extend(self.tiles.cells_under(&solid).filter(|&tile| {
                let is_floor = self.tiles.is_open(tile) || self.is_barred(tile);
                is_floor && solid.top_at(self.tiles.centre(tile)).is_some()
            }));
        }
        barred.iter().for_each(|&tile| self.tiles.open.set(tile, false));
        self.doors.push((door, barred));
        self.survey_rooms();
    }

    fn is_barred(&self, tile: Cell) -> bool {
        self.doors.iter().any(|(_, tiles)| tiles.contains(&tile))
    }

    pub(super) fn height(&self, tile: Cell) -> Option<f32> {
        self.heights.get(tile).filter(|_| self.tiles.is_open(tile))
    }

    pub(super) fn footing(&self, tile: Cell) -> Footing {
        Footing { at: self.tiles.centre(tile), height: self.height(tile).unwrap_or(0.0) }
    }

    pub(super) fn can_step(&self, from_height: f32, to: Cell) -> bool {
        self.height(to).is_some_and(|height| (height - from_height).abs() <= STEP)
    }

    /// The nearest tile that is level with a footing. A body that leans on something is inside
    /// that thing's clearance, so the tile under it may not be.
    pub(super) fn tile_of(&self, footing: Footing) -> Option<Cell> {
        let under = self.tiles.cell_at(footing.at);
        if self.can_step(footing.height, under) {
            return Some(under);
        }
        let far = |&tile: &Cell| self.tiles.centre(tile).distance(footing.at);
        under
            .around(3)
            .filter(|&tile| self.can_step(footing.height, tile))
            .min_by(|a, b| far(a).total_cmp(&far(b)))
    }

    /// A place itself if a body can stand there, no higher than `highest`, or else the nearest one.
    pub fn standing_place(&self, at: Point, highest: f32) -> Footing {
        let fits = |&tile: &Cell| self.height(tile).is_some_and(|height| height <= highest);
        let under = self.tiles.cell_at(at);
        if fits(&under) {
            return Footing { at, ..self.footing(under) };
        }
        let far = |&tile: &Cell| self.tiles.centre(tile).distance(at);
        let nearest = self.tiles.open_cells().filter(fits).min_by(|a, b| far(a).total_cmp(&far(b)));
        nearest.map_or(at.into(), |tile| self.footing(tile))
    }

    /// True if a body can walk straight from one footing to the other.
    pub fn is_clear(&self, from: Footing, to: Footing) -> bool {
        let (mut height, mut level) = (from.height, true);
        let no_wall = self.tiles.trace(from.at, to.at, |tile| {
            level &= self.can_step(height, tile);
            height = self.height(tile).unwrap_or(height);
        });
        no_wall && level && (height - to.height).abs() <= STEP
    }
}
