//! Points on squared paper, for the topics that use it.

use super::figures::*;

pub type Cell = [i64; 2];

/// The paper of all four quadrants runs this far each way.
pub const EDGE: i64 = 6;

/// Paper that is pointed at runs only this far, so that its squares are large enough for a finger.
pub const REACH: i64 = 5;

/// A point at least a square inside paper that runs from `low` to `high`.
pub fn cell(rng: &mut Stream, low: i64, high: i64) -> Cell {
    [rng.int(low + 1, high - 1), rng.int(low + 1, high - 1)]
}

pub fn plus(a: Cell, b: Cell) -> Cell {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn minus(a: Cell, b: Cell) -> Cell {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn on_paper(cells: &[Cell]) -> Option<()> {
    need(cells.iter().flatten().all(|far| far.abs() < EDGE))
}

pub fn in_reach(cells: &[Cell]) -> Option<()> {
    need(cells.iter().flatten().all(|far| far.abs() <= REACH))
}

/// `(3, −2)`.
pub fn pair([x, y]: Cell) -> String {
    format!("({}, {})", num(x), num(y))
}

/// `3 right and 2 down`.
pub fn moves([x, y]: Cell) -> String {
    let (across, up) = (if x < 0 { "left" } else { "right" }, if y < 0 { "down" } else { "up" });
    match [x.abs(), y.abs()] {
        [0, 0] => "no distance away".into(),
        [x, 0] => format!("{x} {across}"),
        [0, y] => format!("{y} {up}"),
        [x, y] => format!("{x} {across} and {y} {up}"),
    }
}

/// Draws named points, and says in words where they are.
pub fn plot(sketch: &mut Sketch, points: &[(char, Cell)]) -> String {
    let spots: Vec<Spot> = points.iter().map(|point| point.1.into()).collect();
    sketch.centre_on(&spots);
    for (&(name, _), spot) in points.iter().zip(spots) {
        sketch.point(spot, name);
    }
    let places = points.iter().map(|&(name, cell)| format!("{name} is {}", moves(cell)));
    format!("From the origin of a grid, {}.", places.collect::<Vec<_>>().join("; "))
}

impl Work {
    /// Writes the step that moves a point, and returns where it lands.
    pub(crate) fn shift(&mut self, why: &str, from: Cell, by: Cell) -> Cell {
        let [x, y] = [0, 1].map(|axis| match by[axis] {
            0 => num(from[axis]),
            far => format!("{} {} {}", num(from[axis]), if far < 0 { '−' } else { '+' }, far.abs()),
        });
        self.step(format!("{why}: ({x}, {y}) = {}", pair(plus(from, by))));
        plus(from, by)
    }

    /// The key for a point, with the slip that any point invites.
    pub(crate) fn point(&mut self, [x, y]: Cell) -> Key {
        self.slip(Value::pair([y, x]), "That swaps the coordinates: across comes first, then up.");
        Key::pair([x, y])
    }
}
