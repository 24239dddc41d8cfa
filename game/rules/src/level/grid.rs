//! The square grid of a maze: which cells are open, how far apart, and what is in sight.

use crate::level::point::Point;
use crate::level::solid::Solid;
use std::collections::VecDeque;
use strum::IntoEnumIterator;
use strum_macros::EnumIter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// A side of a cell. North is the top of a printed map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, serde::Serialize, serde::Deserialize,
)]
pub enum Side {
    North,
    East,
    #[default]
    South,
    West,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    /// One metre towards this side.
    pub fn step(self) -> Point {
        let Cell { column, row } = Cell::default().beside(self);
        Point::new(column as f32, row as f32)
    }
}

impl Cell {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    pub fn beside(self, side: Side) -> Self {
        match side {
            Side::North => self.offset(0, -1),
            Side::East => self.offset(1, 0),
            Side::South => self.offset(0, 1),
            Side::West => self.offset(-1, 0),
        }
    }

    /// The cells of the square that reaches `reach` cells from this one, row by row.
    pub fn around(self, reach: i32) -> impl Iterator<Item = Self> {
        (-reach..=reach).flat_map(move |r| (-reach..=reach).map(move |c| self.offset(c, r)))
    }
}

/// One value for each cell of a rectangle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table<T> {
    columns: i32,
    rows: i32,
    values: Vec<T>,
}

impl<T: Copy> Table<T> {
    pub fn new(columns: i32, rows: i32, value: T) -> Self {
        let values = vec![value; (columns * rows) as usize];
        Self { columns, rows, values }
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    fn index(&self, Cell { column, row }: Cell) -> Option<usize> {
        ((0..self.columns).contains(&column) && (0..self.rows).contains(&row))
            .then(|| (row * self.columns + column) as usize)
    }

    /// `None` outside the rectangle.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    /// Does nothing outside the rectangle.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
    }
}

/// Steps from one cell to each cell that can be reached from it.
#[derive(Clone, Debug, Default)]
pub struct Distances(Table<Option<u16>>);

impl Distances {
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.0.get(cell).flatten().map(u32::from)
    }

    /// The neighbour of `cell` that is nearest to the origin, unless `cell` is the origin.
    pub fn nearer(&self, cell: Cell) -> Option<Cell> {
        let here = self.to(cell).unwrap_or(u32::MAX);
        Side::iter()
            .map(|side| cell.beside(side))
            .filter(|&next| self.to(next).is_some_and(|steps| steps < here))
            .min_by_key(|&next| self.to(next))
    }
}

/// Walls and open cells. A wall fills its cell, and all that lies outside is wall.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub open: Table<bool>,
    /// Metres along a cell's side.
    pub cell_size: f32,
}

impl Grid {
    pub fn solid(columns: i32, rows: i32, cell_size: f32) -> Self {
        Self { open: Table::new(columns, rows, false), cell_size }
    }

    /// Reads rows of `#` (wall) and anything else (open).
    pub fn from_rows(rows: &[&str], cell_size: f32) -> Self {
        let columns = rows.first().map_or(0, |row| row.len());
        let mut grid = Self::solid(columns as i32, rows.len() as i32, cell_size);
        for (row, text) in (0..).zip(rows) {
            for (column, mark) in (0..).zip(text.chars()) {
                grid.open.set(Cell::new(column, row), mark != '#');
            }
        }
        grid
    }

    /// Rows of `#` (wall) and `.` (open).
    pub fn to_rows(&self) -> Vec<String> {
        let mark = |column, row| if self.is_open(Cell::new(column, row)) { '.' } else { '#' };
        (0..self.open.rows())
            .map(|row| (0..self.open.columns()).map(|column| mark(column, row)).collect())
            .collect()
    }

    /// A table of this grid's size.
    pub fn table<T: Copy>(&self, value: T) -> Table<T> {
        Table::new(self.open.columns(), self.open.rows(), value)
    }

    /// The same maze with each cell cut into `parts` by `parts` smaller ones.
    pub fn subdivided(&self, parts: i32) -> Self {
        let (columns, rows) = (self.open.columns() * parts, self.open.rows() * parts);
        let mut fine = Self::solid(columns, rows, self.cell_size / parts as f32);
        for part in fine.open.cells() {
            fine.open.set(part, self.is_open(Cell::new(part.column / parts, part.row / parts)));
        }
        fine
    }

    /// The cells of the grid that a solid's bounding rectangle touches.
    pub fn cells_under(&self, solid: &Solid) -> impl Iterator<Item = Cell> {
        let reach = Point::new(solid.reach(0), solid.reach(2));
        let (first, last) = (self.cell_at(solid.at() - reach), self.cell_at(solid.at() + reach));
        let columns = first.column.max(0)..=last.column.min(self.open.columns() - 1);
        (first.row.max(0)..=last.row.min(self.open.rows() - 1))
            .flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.get(cell) == Some(true)
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.open.cells().filter(|&cell| self.is_open(cell))
    }

    pub fn open_sides(&self, cell: Cell) -> impl Iterator<Item = Side> + '_ {
        Side::iter().filter(move |&side| self.is_open(cell.beside(side)))
    }

    pub fn walled_sides(&self, cell: Cell) -> impl Iterator<Item = Side> + '_ {
        Side::iter().filter(move |&side| !self.is_open(cell.beside(side)))
    }

    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.is_open(cell) && self.open_sides(cell).count() == 1
    }

    pub fn centre(&self, cell: Cell) -> Point {
        Point::new(cell.column as f32 + 0.5, cell.row as f32 + 0.5) * self.cell_size
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        let along = |metres: f32| (metres / self.cell_size).floor() as i32;
        Cell::new(along(point.x), along(point.z))
    }

    pub fn distances(&self, from: Cell) -> Distances {
        self.distances_within(from, u16::MAX.into())
    }

    /// Like [`Grid::distances`], but stops after `limit` steps.
    pub fn distances_within(&self, from: Cell, limit: u32) -> Distances {
        let mut steps = self.table(None);
        steps.set(from, Some(0));
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, far)) = queue.pop_front().filter(|&(_, far)| u32::from(far) < limit) {
            for next in self.open_sides(cell).map(|side| cell.beside(side)) {
                if steps.get(next) == Some(None) {
                    steps.set(next, Some(far + 1));
                    queue.push_back((next, far + 1));
                }
            }
        }
        Distances(steps)
    }

    /// Visits the cells on a line, the first wall included. True if no wall is in the way.
    pub fn trace(&self, from: Point, to: Point, mut visit: impl FnMut(Cell)) -> bool {
        let mut cell = self.cell_at(from);
        // For each axis: the way to step, the share of the line at the next edge, and between edges.
        let axis = |start: f32, span: f32, index: i32| {
            let edge = (index + i32::from(span > 0.0)) as f32 * self.cell_size;
            let pace = 1.0 / span.abs().max(1e-9);
            let step = if span > 0.0 { 1 } else { -1 };
            (step, ((edge - start).abs() + 1e-6) * pace, self.cell_size * pace)
        };
        let (step_x, mut next_x, gap_x) = axis(from.x, to.x - from.x, cell.column);
        let (step_z, mut next_z, gap_z) = axis(from.z, to.z - from.z, cell.row);
        loop {
            visit(cell);
            if !self.is_open(cell) {
                return false;
            }
            if next_x.min(next_z) >= 1.0 {
                return true;
            }
            if next_x < next_z {
                cell.column += step_x;
                next_x += gap_x;
            } else {
                cell.row += step_z;
                next_z += gap_z;
            }
        }
    }

    /// True if no wall stands between two places.
    pub fn sees(&self, from: Point, to: Point) -> bool {
        self.trace(from, to, |_| {})
    }

    /// The cells that may show within `range` and `half_angle` of a heading. It errs towards
    /// too many: the neighbours of a seen cell count, since things overhang their cell.
    pub fn in_view(&self, eye: Point, heading: f32, half_angle: f32, range: f32) -> Table<bool> {
        let mut seen = self.table(false);
        let rays = (half_angle * range / self.cell_size * 6.0).ceil() as i32;
        for ray in -rays..=rays {
            let way = Point::from_heading(heading + half_angle * ray as f32 / rays as f32);
            self.trace(eye, eye + way * range, |cell| seen.set(cell, true));
        }
        let mut widened = self.table(false);
        for cell in self.open_cells().filter(|&cell| seen.get(cell) == Some(true)) {
            cell.around(1).for_each(|near| widened.set(near, true));
        }
        widened
    }
}
