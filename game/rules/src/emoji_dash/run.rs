//! One attempt at one maze: the buffered moves, the clock, the hint and what has been seen.

use super::maze::Maze;
use super::mood::Mood;
use crate::level::grid::{Cell, Side, Table};
use std::collections::VecDeque;

pub const STEP_SECONDS: f32 = 0.1;
pub const HINT_STEPS: usize = 5;
const HINT_SECONDS: f32 = 4.0;
/// How long a wall spoils the mood, and how long of that the shake lasts.
const SULK_SECONDS: f32 = 0.6;
const SHAKE_SECONDS: f32 = 0.25;
/// The square of the distance, in cells, that can be seen through fog.
const SIGHT: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Stepped,
    Bumped,
    CameHome,
}

/// What fog of war leaves of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Hidden,
    Remembered,
    Clear,
}

#[derive(Clone, Copy, Debug)]
struct Bump {
    side: Side,
    age: f32,
    times: u32,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub maze: Maze,
    /// Where the player is, or will be when the step under way ends.
    pub cell: Cell,
    pub moves: u32,
    pub hints: u32,
    /// From the first press until home.
    pub seconds: f32,
    /// The way back to the start, without the dead ends that were tried.
    trail: Vec<Cell>,
    presses: VecDeque<Side>,
    started: bool,
    from: Cell,
    since_step: f32,
    bump: Option<Bump>,
    mood: Mood,
    /// The fewest steps from home so far.
    nearest: u32,
    hint: Vec<Cell>,
    hint_left: f32,
    seen: Table<bool>,
}

impl Run {
    pub fn new(maze: Maze) -> Self {
        let mut run = Self {
            cell: maze.start,
            moves: 0,
            hints: 0,
            seconds: 0.0,
            trail: vec![maze.start],
            presses: VecDeque::new(),
            started: false,
            from: maze.start,
            since_step: STEP_SECONDS,
            bump: None,
            mood: Mood::Hopeful,
            nearest: maze.steps_home(maze.start),
            hint: vec![],
            hint_left: 0.0,
            seen: Table::new(maze.shape.width as i32, maze.shape.height as i32, false),
            maze,
        };
        run.look_around();
        run
    }

    /// Presses wait their turn, however fast they come.
    pub fn press(&mut self, side: Side) {
        if !self.is_home() {
            self.presses.push_back(side);
            self.started = true;
        }
    }

    /// Marks the next few steps for a while. False at home, where there are none.
    pub fn ask_for_hint(&mut self) -> bool {
        self.hint = self.maze.way_home(self.cell).take(HINT_STEPS).map(|(_, cell)| cell).collect();
        self.hint_left = HINT_SECONDS;
        self.hints += u32::from(!self.is_home());
        !self.is_home()
    }

    pub fn update(&mut self, dt: f32) -> Option<Happening> {
        if self.started && !self.is_home() {
            self.seconds += dt;
        }
        self.since_step += dt;
        self.hint_left -= dt;
        self.bump = self.bump.map(|bump| Bump { age: bump.age + dt, ..bump });
        self.bump = self.bump.filter(|bump| bump.age < SULK_SECONDS);
        if self.is_stepping() {
            return None;
        }
        let side = self.presses.pop_front()?;
        Some(match self.maze.through(self.cell, side) {
            Some(next) => self.step_to(next),
            None => {
                let times = self.bump.map_or(1, |bump| bump.times + 1);
                self.bump = Some(Bump { side, age: 0.0, times });
                Happening::Bumped
            }
        })
    }

    fn step_to(&mut self, next: Cell) -> Happening {
        let left = self.maze.steps_home(next);
        self.mood = if left < self.steps_left() {
            Mood::closer(left, self.shortest())
        } else {
            Mood::astray(left - self.nearest)
        };
        self.nearest = self.nearest.min(left);
        (self.from, self.cell) = (self.cell, next);
        (self.since_step, self.bump) = (0.0, None);
        self.moves += 1;
        if self.trail.iter().nth_back(1) == Some(&next) {
            self.trail.pop();
        } else {
            self.trail.push(next);
        }
        self.hint.retain(|&cell| cell != next);
        self.look_around();
        if self.is_home() {
            self.presses.clear();
            return Happening::CameHome;
        }
        Happening::Stepped
    }

    fn look_around(&mut self) {
        for cell in self.cell.around(SIGHT.isqrt()) {
            if self.sight(cell) == Sight::Clear {
                self.seen.set(cell, true);
            }
        }
    }

    pub fn sight(&self, cell: Cell) -> Sight {
        let far = (cell.column - self.cell.column).pow(2) + (cell.row - self.cell.row).pow(2);
        if far <= SIGHT || self.is_home() || self.hint().contains(&cell) {
            Sight::Clear
        } else if self.seen.get(cell) == Some(true) {
            Sight::Remembered
        } else {
            Sight::Hidden
        }
    }

    pub fn is_home(&self) -> bool {
        self.cell == self.maze.home
    }

    fn is_stepping(&self) -> bool {
        // Six sixtieths of a second may add up to a hair under a tenth.
        self.since_step < STEP_SECONDS - 1e-4
    }

    /// True once every press has been played out.
    pub fn is_at_rest(&self) -> bool {
        self.presses.is_empty() && !self.is_stepping()
    }

    /// Seconds since the player stepped home.
    pub fn at_home_for(&self) -> Option<f32> {
        self.is_home().then_some(self.since_step)
    }

    pub fn steps_left(&self) -> u32 {
        self.maze.steps_home(self.cell)
    }

    /// The steps of the true path.
    pub fn shortest(&self) -> u32 {
        self.maze.steps_home(self.maze.start)
    }

    /// From 0 at the start, or farther off, to 1 at home.
    pub fn progress(&self) -> f32 {
        (1.0 - self.steps_left() as f32 / self.shortest() as f32).max(0.0)
    }

    pub fn mood(&self) -> Mood {
        self.bump.map_or(self.mood.after_waiting(self.since_step), |bump| Mood::bumped(bump.times))
    }

    /// The cells that the hint marks, nearest first.
    pub fn hint(&self) -> &[Cell] {
        if self.hint_left > 0.0 {
            &self.hint
        } else {
            &[]
        }
    }

    /// The cells from the start to the last one that the player has fully reached.
    pub fn trail(&self) -> &[Cell] {
        let advancing = self.is_stepping() && self.trail.iter().nth_back(1) == Some(&self.from);
        &self.trail[..self.trail.len() - usize::from(advancing)]
    }

    /// The column and row at which to draw the player.
    pub fn place(&self) -> [f32; 2] {
        let t = (self.since_step / STEP_SECONDS).min(1.0);
        let eased = t * t * (3.0 - 2.0 * t);
        let between = |from: i32, to: i32| from as f32 + (to - from) as f32 * eased;
        [between(self.from.column, self.cell.column), between(self.from.row, self.cell.row)]
    }

    /// How far a wall has shaken the player from that place, in cells.
    pub fn shake(&self) -> [f32; 2] {
        self.bump.map_or([0.0; 2], |Bump { side, age, .. }| {
            let t = (age / SHAKE_SECONDS).min(1.0);
            let swing = side.step() * (0.18 * (1.0 - t) * (t * 2.0 * std::f32::consts::TAU).sin());
            [swing.x, swing.z]
        })
    }
}
