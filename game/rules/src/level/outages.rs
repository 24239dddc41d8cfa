//! Lamps that have been put out for a time, one by one.

use crate::level::grid::{Cell, Grid};
use crate::level::plan::{Lamp, Plan};
use crate::level::point::Point;

/// The most that are out at once, which is what the shader takes. One more relights the oldest.
pub const MOST: usize = 8;
/// Seconds that a lamp takes to die, and to come back: both too slow to be a flash.
const DYING: f32 = 0.5;
const RETURNING: f32 = 2.0;
/// Steps within which a lamp can be put out.
const REACH: usize = 2;

#[derive(Clone, Copy, Debug)]
struct Outage {
    cell: Cell,
    age: f32,
    seconds: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Outages(Vec<Outage>);

impl Outages {
    pub fn advance(&mut self, dt: f32) {
        self.0.iter_mut().for_each(|outage| outage.age += dt);
        self.0.retain(|outage| outage.age < outage.seconds + RETURNING);
    }

    /// Each cell, and how dark it is from 0 to 1.
    pub fn darkness(&self) -> impl Iterator<Item = (Cell, f32)> + '_ {
        self.0.iter().map(|&Outage { cell, age, seconds }| {
            (cell, (age / DYING).min(1.0 + (seconds - age) / RETURNING).min(1.0))
        })
    }

    /// The share of its light that a cell's lamp has left.
    pub fn share(&self, cell: Cell) -> f32 {
        self.darkness().filter(|&(out, _)| out == cell).map(|(_, dark)| 1.0 - dark).product()
    }

    pub fn is_lit(&self, plan: &Plan, cell: Cell) -> bool {
        self.share(cell) > 0.5 && !plan.lamps.contains(&(cell, Lamp::Dead))
    }

    /// Puts out the first lamp that shines on the way from one place to another. Gives its cell.
    pub fn put_out(&mut self, plan: &Plan, from: Point, to: Point, seconds: f32) -> Option<Cell> {
        let grid: &Grid = &plan.grid;
        let distances = grid.distances(grid.cell_at(to));
        let way = std::iter::successors(Some(grid.cell_at(from)), |&cell| distances.nearer(cell));
        let cell = way.take(REACH).find(|&cell| self.is_lit(plan, cell))?;
        let age = (1.0 - self.share(cell)) * DYING;
        self.0.retain(|outage| outage.cell != cell);
        self.0.push(Outage { cell, age, seconds });
        self.0.drain(..self.0.len().saturating_sub(MOST));
        Some(cell)
    }
}
