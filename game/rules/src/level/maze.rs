//! Carves mazes. Rooms sit on odd columns and rows, with wall cells between them.

use crate::level::grid::{Cell, Grid, Side};
use crate::seed::{Choose, Stream};
use rand::Rng;
use strum::IntoEnumIterator;

/// Carves a maze with exactly one way between any two cells into a solid grid of odd size.
///
/// With `branching` at 0 this is recursive backtracking, with long corridors. Towards 100 (per
/// cent) it resumes from earlier rooms more often, which gives more forks and dead ends.
pub fn carve_perfect(grid: &mut Grid, branching: u32, rng: &mut Stream) {
    let (columns, rows) = (grid.open.columns(), grid.open.rows());
    let first =
        Cell::new(rng.gen_range(0..columns / 2) * 2 + 1, rng.gen_range(0..rows / 2) * 2 + 1);
    grid.open.set(first, true);
    let mut frontier = vec![first];
    while !frontier.is_empty() {
        let resume = rng.gen_range(0..100) < branching;
        let index = if resume { rng.index(frontier.len()) } else { frontier.len() - 1 };
        let room = frontier[index];
        let uncarved: Vec<Side> = Side::iter()
            .filter(|&side| grid.open.get(room.beside(side).beside(side)) == Some(false))
            .collect();
        if let Some(&side) = rng.pick(&uncarved) {
            let next = room.beside(side).beside(side);
            grid.open.set(room.beside(side), true);
            grid.open.set(next, true);
            frontier.push(next);
        } else {
            frontier.remove(index);
        }
    }
}

/// Clears a hall of up to `rooms` rooms each way, starting from the room at `corner`.
pub fn clear_hall(grid: &mut Grid, corner: Cell, rooms: (i32, i32)) {
    let last_column = (corner.column + (rooms.0 - 1) * 2).min(grid.open.columns() - 2);
    let last_row = (corner.row + (rooms.1 - 1) * 2).min(grid.open.rows() - 2);
    for row in corner.row..=last_row {
        for column in corner.column..=last_column {
            grid.open.set(Cell::new(column, row), true);
        }
    }
}

/// Knocks through up to `count` walls between rooms. Dead ends are spared: chests need them.
pub fn add_loops(grid: &mut Grid, count: u32, rng: &mut Stream) {
    let mut walls: Vec<Cell> =
        grid.open.cells().filter(|cell| (cell.column + cell.row) % 2 == 1).collect();
    rng.shuffle(&mut walls);
    let mut left = count;
    for wall in walls {
        let through = |side| !grid.is_dead_end(wall.beside(side));
        if left > 0
            && !grid.is_open(wall)
            && grid.open_sides(wall).filter(|&s| through(s)).count() == 2
            && grid.open_sides(wall).count() == 2
        {
            grid.open.set(wall, true);
            left -= 1;
        }
    }
}
