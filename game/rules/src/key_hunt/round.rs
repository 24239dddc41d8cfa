//! One round's maze, and where its start, chests, key and exit are.

use crate::level::grid::{Cell, Distances, Grid, Side};
use crate::level::maze::carve_perfect;
use crate::level::plan::Spot;
use crate::seed::{stream, Choose, Concern, Stream};

/// Mazes that are carved in the hope of one with a dead end for every chest.
const ATTEMPTS: u32 = 40;
/// The share of the longest walk that round 1 may ask for, and what each round adds to it.
const FIRST_SHARE: f32 = 0.4;
const SHARE_A_ROUND: f32 = 0.1;

/// Cells along a side of a round's maze, walls included. Rounds count from 1.
pub fn size_of(round: u32) -> u32 {
    11 + 2 * round.saturating_sub(1)
}

pub fn chests_in(round: u32) -> u32 {
    2 + round.saturating_sub(1)
}

/// What turns steps across the grid into seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub cell_size: f32,
    /// Metres a second.
    pub walk_speed: f32,
    /// Seconds that the shortest walk to the key, and on to the exit, may take.
    pub longest_walk: f32,
}

impl Pace {
    /// The time from centre to centre. A walker who cuts corners needs less.
    pub fn seconds(&self, steps: u32) -> f32 {
        steps as f32 * self.cell_size / self.walk_speed
    }

    /// The first rounds leave more of the clock for wrong turns.
    fn steps_allowed(&self, round: u32) -> u32 {
        let share = (FIRST_SHARE + SHARE_A_ROUND * round.saturating_sub(1) as f32).min(1.0);
        (self.longest_walk * share / self.seconds(1)) as u32
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    pub grid: Grid,
    pub start: Spot,
    /// Has a wall behind it, as every chest has.
    pub exit: Spot,
    pub chests: Vec<Spot>,
    /// The index of the chest that holds the key.
    pub key: usize,
}

impl Round {
    /// The same arguments give the same round on every platform.
    pub fn new(seed: u64, round: u32, pace: &Pace) -> Self {
        let rng = &mut stream(seed, round, Concern::KeyHunt);
        let size = size_of(round) as i32;
        let mut carve = || {
            let mut grid = Grid::solid(size, size, pace.cell_size);
            carve_perfect(&mut grid, 0, rng);
            grid
        };
        let mut grid = carve();
        for _ in 1..ATTEMPTS {
            let dead_ends = grid.open_cells().filter(|&cell| grid.is_dead_end(cell));
            if dead_ends.count() >= chests_in(round) as usize {
                break;
            }
            grid = carve();
        }
        Self::in_maze(grid, round, pace, rng)
    }

    /// Furnishes a carved maze. Chests that find no dead end stand against other walls.
    ///
    /// The key is drawn first and the start and the exit are placed round it, so that the walk
    /// fits however large the maze is.
    pub fn in_maze(grid: Grid, round: u32, pace: &Pace, rng: &mut Stream) -> Self {
        let mut spots = backed_spots(&grid, rng);
        spots.sort_by_key(|spot| !grid.is_dead_end(spot.cell));
        let chests: Vec<Spot> = spots.drain(..spots.len().min(chests_in(round) as usize)).collect();
        rng.shuffle(&mut spots);
        let key = rng.index(chests.len().max(1));
        let key_cell = chests.get(key).map_or(Cell::default(), |chest| chest.cell);

        let allowed = pace.steps_allowed(round);
        let from_key = grid.distances_within(key_cell, allowed);
        let has_view = |spot: &Spot| grid.is_open(spot.cell.beside(spot.facing));
        let start = within(&spots, &from_key, allowed / 4..=allowed * 3 / 5, has_view);
        spots.retain(|spot| spot.cell != start.cell);
        let left = allowed.saturating_sub(from_key.to(start.cell).unwrap_or(0));
        // A door that is in sight from the start would leave only half a search.
        let hidden = |spot: &Spot| !grid.sees(grid.centre(start.cell), grid.centre(spot.cell));
        let exit =
            within(&spots, &from_key, left / 3..=left, |spot| has_view(spot) && hidden(spot));
        Self { grid, start, exit, chests, key }
    }

    /// Steps from the start to the key and on to the exit.
    pub fn shortest_walk(&self) -> Option<u32> {
        let from_key = self.grid.distances(self.chests.get(self.key)?.cell);
        Some(from_key.to(self.start.cell)? + from_key.to(self.exit.cell)?)
    }
}

/// A spot for each room that has a wall to stand against, shuffled. It faces a passage if it can.
fn backed_spots(grid: &Grid, rng: &mut Stream) -> Vec<Spot> {
    let rooms = grid.open_cells().filter(|cell| cell.column % 2 == 1 && cell.row % 2 == 1);
    let mut spots: Vec<Spot> = rooms
        .filter_map(|cell| {
            let mut ways: Vec<Side> = grid.walled_sides(cell).map(Side::opposite).collect();
            rng.shuffle(&mut ways);
            let facing = ways.into_iter().max_by_key(|&way| grid.is_open(cell.beside(way)))?;
            Some(Spot { cell, facing })
        })
        .collect();
    rng.shuffle(&mut spots);
    spots
}

/// The first `preferred` spot that is so many steps from the key. If there is none, it may be too
/// near, and then not preferred, before it is too far.
fn within(
    spots: &[Spot],
    from_key: &Distances,
    steps: std::ops::RangeInclusive<u32>,
    preferred: impl Fn(&Spot) -> bool,
) -> Spot {
    let miss = |spot: &Spot| {
        let far = from_key.to(spot.cell).unwrap_or(u32::MAX);
        (far.saturating_sub(*steps.end()), !preferred(spot), steps.start().saturating_sub(far))
    };
    spots.iter().copied().min_by_key(miss).unwrap_or_default()
}
