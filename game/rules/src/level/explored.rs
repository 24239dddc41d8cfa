//! What the player has seen of a maze, and a map of it.

use crate::level::grid::{Cell, Grid, Table};
use crate::level::point::Point;
use std::f32::consts::TAU;

/// Metres that the player is taken to see, all round.
const SIGHT: f32 = 17.0;
const RAYS: u32 = 64;
/// Pixels along a cell's side.
pub const CELL: i32 = 12;

const UNKNOWN: [u8; 4] = [0, 0, 0, 0];
const FLOOR: [u8; 4] = [170, 152, 84, 255];
const WALL: [u8; 4] = [58, 50, 28, 255];

/// Each has a shape of its own, so that colour is never the only signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapSign {
    /// A square.
    Chest,
    /// A diamond.
    Exit,
    /// A disc.
    Vault,
}

impl MapSign {
    /// Its colour at a place that is counted in half pixels from the middle of its cell.
    fn at(self, x: i32, y: i32) -> Option<[u8; 4]> {
        let (out, core, rim, colour) = match self {
            Self::Chest => (x.abs().max(y.abs()), 7, 9, [255, 255, 255, 255]),
            Self::Exit => (x.abs() + y.abs(), 10, 14, [255, 85, 70, 255]),
            Self::Vault => (x * x + y * y, 82, 150, [190, 90, 255, 255]),
        };
        (out <= rim).then_some(if out <= core { colour } else { [0, 0, 0, 255] })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explored(Table<bool>);

impl Explored {
    /// Adds what can be seen from `eye`. True if any of it is new.
    pub fn look(&mut self, grid: &Grid, eye: Point) -> bool {
        if self.0.columns() != grid.open.columns() {
            self.0 = grid.table(false);
        }
        let mut new = false;
        for ray in 0..RAYS {
            let way = Point::from_heading(TAU * ray as f32 / RAYS as f32);
            grid.trace(eye, eye + way * SIGHT, |cell| {
                new |= self.0.get(cell) == Some(false);
                self.0.set(cell, true);
            });
        }
        new
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(true)
    }

    /// RGBA pixels, top row first, [`CELL`] to a cell. Marks show only where the player has seen.
    pub fn paint(&self, grid: &Grid, marks: &[(Cell, MapSign)]) -> Vec<u8> {
        let (width, height) = (grid.open.columns() * CELL, grid.open.rows() * CELL);
        let mut marked = grid.table(None);
        marks.iter().for_each(|&(cell, mark)| marked.set(cell, Some(mark)));
        let pixel = |x: i32, y: i32| {
            let cell = Cell::new(x / CELL, y / CELL);
            let inner = |along: i32| along % CELL * 2 + 1 - CELL;
            let mark = marked.get(cell).flatten().and_then(|mark| mark.at(inner(x), inner(y)));
            match (self.has(cell), grid.is_open(cell)) {
                (false, _) => UNKNOWN,
                (true, false) => WALL,
                (true, true) => mark.unwrap_or(FLOOR),
            }
        };
        (0..height).flat_map(|y| (0..width).flat_map(move |x| pixel(x, y))).collect()
    }
}
