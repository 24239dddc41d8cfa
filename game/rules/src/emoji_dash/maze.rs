//! A perfect maze with thin walls, an entrance on the left and home on the right.

use super::options::Dial;
use super::shape::Shape;
use crate::level::grid::{Cell, Distances, Grid, Side};
use crate::level::maze::carve_perfect;
use crate::seed::{substream, Concern, Stream};
use rand::Rng;
use strum::IntoEnumIterator;

/// A fork on the true path counts towards difficulty as much as this many steps.
const FORK: usize = 4;

/// Cells count from the top left, and leave the walls out.
#[derive(Clone, Debug)]
pub struct Maze {
    pub shape: Shape,
    /// Here the walls have rows and columns of their own.
    pub grid: Grid,
    /// Just inside the entrance.
    pub start: Cell,
    /// Just outside the exit.
    pub home: Cell,
    from_exit: Distances,
}

impl Maze {
    /// `variant` counts the new mazes that were asked for on this level.
    ///
    /// One maze is carved for each step of the complexity slider, and the slider picks by
    /// difficulty. Biasing the carving itself would add forks but shorten the way.
    pub fn new(seed: u64, level: u32, variant: u32, shape: Shape) -> Self {
        let mut rng = substream(seed, level, Concern::EmojiDash, variant);
        let mut mazes: Vec<Self> =
            Dial::Complexity.range().map(|_| Self::carve(shape, &mut rng)).collect();
        mazes.sort_by_cached_key(Self::difficulty);
        let rank = Dial::Complexity.limit(shape.complexity) - Dial::Complexity.least();
        mazes.swap_remove(rank as usize)
    }

    fn carve(shape: Shape, rng: &mut Stream) -> Self {
        let (width, height) = (shape.width as i32, shape.height as i32);
        let mut grid = Grid::solid(width * 2 + 1, height * 2 + 1, 1.0);
        carve_perfect(&mut grid, 0, rng);
        let start = Cell::new(0, rng.gen_range(0..height));
        let home = Cell::new(width, rng.gen_range(0..height));
        let exit = Self::in_grid(home).beside(Side::West);
        grid.open.set(Self::in_grid(start).beside(Side::West), true);
        grid.open.set(exit, true);
        Self { shape, from_exit: grid.distances(exit), grid, start, home }
    }

    /// Where a cell is in [`Maze::grid`].
    pub fn in_grid(cell: Cell) -> Cell {
        Cell::new(cell.column * 2 + 1, cell.row * 2 + 1)
    }

    /// The neighbour on that side, unless a wall is between. Nobody leaves by the entrance.
    pub fn through(&self, cell: Cell, side: Side) -> Option<Cell> {
        let next = cell.beside(side);
        (next.column >= 0 && self.grid.is_open(Self::in_grid(cell).beside(side))).then_some(next)
    }

    pub fn steps_home(&self, cell: Cell) -> u32 {
        self.from_exit.to(Self::in_grid(cell)).map_or(0, |steps| steps.div_ceil(2))
    }

    /// Each step from `cell` to home, with the cell that it reaches.
    pub fn way_home(&self, mut cell: Cell) -> impl Iterator<Item = (Side, Cell)> + '_ {
        std::iter::from_fn(move || {
            let nearer = |next: &Cell| self.steps_home(*next) < self.steps_home(cell);
            let step = Side::iter()
                .find_map(|side| Some((side, self.through(cell, side).filter(nearer)?)))?;
            cell = step.1;
            Some(step)
        })
    }

    /// The steps of the true path, and more for each fork on it.
    pub fn difficulty(&self) -> usize {
        let forks = |cell| self.grid.open_sides(Self::in_grid(cell)).count().saturating_sub(2);
        self.way_home(self.start).map(|(_, cell)| 1 + FORK * forks(cell)).sum()
    }

    /// Each straight stretch of wall, from corner to corner. A corner is named by the cell to its
    /// lower right.
    pub fn walls(&self) -> Vec<[Cell; 2]> {
        let walled = |corner: Cell, side| {
            let piece = Cell::new(corner.column * 2, corner.row * 2).beside(side);
            self.grid.open.get(piece) == Some(false)
        };
        let mut walls = vec![];
        for row in 0..=self.shape.height as i32 {
            for first in (0..=self.shape.width as i32).map(|column| Cell::new(column, row)) {
                for side in [Side::East, Side::South] {
                    let mut last = first;
                    while !walled(first, side.opposite()) && walled(last, side) {
                        last = last.beside(side);
                    }
                    walls.extend((last != first).then_some([first, last]));
                }
            }
        }
        walls
    }
}
