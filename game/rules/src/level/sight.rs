//! Exactly which cells can be seen from a place.

use crate::level::grid::{Cell, Grid, Table};
use crate::level::point::Point;

/// The open cells of which any part within `range` has a clear line to `eye`, all round.
pub fn seen_from(grid: &Grid, eye: Point, range: f32) -> Table<bool> {
    let mut seen = grid.table(false);
    for step in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        Quarter { grid, eye, range, step }.spread(grid.cell_at(eye), 0.0, 1.0, &mut seen);
    }
    seen
}

/// Whether any cell of the rectangle between two corners is among those seen.
pub fn any_seen(seen: &Table<bool>, first: Cell, last: Cell) -> bool {
    let columns = first.column.max(0)..=last.column.min(seen.columns());
    (first.row.max(0)..=last.row.min(seen.rows()))
        .any(|row| columns.clone().any(|column| seen.get(Cell::new(column, row)) == Some(true)))
}

/// A quarter of the view. A direction in it runs from 0, along the rows, to 1, along the columns.
struct Quarter<'a> {
    grid: &'a Grid,
    eye: Point,
    range: f32,
    step: (i32, i32),
}

impl Quarter<'_> {
    /// A beam that enters a cell leaves by its two far sides, parted by the corner between them.
    fn spread(&self, cell: Cell, first: f32, last: f32, seen: &mut Table<bool>) {
        let (size, offset) = (self.grid.cell_size, self.grid.centre(cell) - self.eye);
        let far = [(offset.x, self.step.0), (offset.z, self.step.1)]
            .map(|(offset, step)| (offset * step as f32 + size / 2.0).max(0.0));
        let [near_x, near_z] = far.map(|far| (far - size).max(0.0));
        if !self.grid.is_open(cell) || near_x.hypot(near_z) > self.range {
            return;
        }
        seen.set(cell, true);
        let corner = far[1] / (far[0] + far[1]).max(1e-9);
        if first < corner {
            self.spread(cell.offset(self.step.0, 0), first, last.min(corner), seen);
        }
        if last > corner {
            self.spread(cell.offset(0, self.step.1), first.max(corner), last, seen);
        }
    }
}
