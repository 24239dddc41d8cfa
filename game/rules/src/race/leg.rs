//! One level of a ghost's run: where it was when, and how it answered.

use crate::ai::walking::Footing;
use crate::level::plan::Plan;
use crate::level::point::Point;

/// Seconds in a tick, and metres in a unit across the floor and upwards.
const TICK: f32 = 0.25;
const ACROSS: f32 = 0.5;
const UP: f32 = 0.25;
/// Metres by which a ghost may always be off. A straight walk then takes two steps.
pub(super) const CLOSE: f32 = 0.6;
/// A route that is being noted is thinned whenever it has this many steps.
const MOST_STEPS: usize = 4000;
/// Of the answers that score nothing. The score has a limit of its own.
const MOST_IDLE_MARKS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leg {
    /// As [`maze_sum`] gives it.
    pub(super) maze: u16,
    pub(super) steps: Vec<Step>,
    pub(super) marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Step {
    pub tick: u32,
    /// x, z and the height, in units.
    pub place: [i32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark {
    pub tick: u32,
    /// What a right answer scored. A wrong one has none.
    pub points: Option<u32>,
}

/// Tells a level's maze from the one that other data would make of its seed.
pub fn maze_sum(plan: &Plan) -> u16 {
    let (grid, exit) = (&plan.grid, plan.exit.cell);
    let (rows, size) = (grid.to_rows().join("\n"), (grid.cell_size * 10.0).round() as u32);
    crc32fast::hash(format!("{rows} {size} {} {}", exit.column, exit.row).as_bytes()) as u16
}

fn tick_at(seconds: f32) -> u32 {
    (seconds / TICK) as u32
}

impl Step {
    pub fn seconds(self) -> f32 {
        self.tick as f32 * TICK
    }

    pub fn footing(self) -> Footing {
        let [x, z, height] = self.place.map(|units| units as f32);
        Footing { at: Point::new(x + 0.5, z + 0.5) * ACROSS, height: height * UP }
    }
}

/// Where a steady walk from one time and place to another is at `seconds`.
pub(super) fn between(from: (f32, Footing), to: (f32, Footing), seconds: f32) -> Footing {
    let share = ((seconds - from.0) / (to.0 - from.0).max(1e-6)).clamp(0.0, 1.0);
    let (from, to) = (from.1, to.1);
    let height = from.height + (to.height - from.height) * share;
    Footing { at: from.at + (to.at - from.at) * share, height }
}

impl Leg {
    pub fn new(plan: &Plan) -> Self {
        Self { maze: maze_sum(plan), ..Self::default() }
    }

    /// False if it was walked in another maze. A level whose route was not kept suits any.
    pub fn suits(&self, maze: u16) -> bool {
        self.steps.is_empty() || self.maze == maze
    }

    /// Call this in every update, with the seconds since the level began.
    pub fn note_place(&mut self, seconds: f32, feet: Footing) {
        let tick = tick_at(seconds);
        if self.steps.last().is_some_and(|last| last.tick >= tick) {
            return;
        }
        let [x, z] = [feet.at.x, feet.at.z].map(|metres| (metres / ACROSS).floor() as i32);
        let place = [x, z, (feet.height / UP).round() as i32];
        match &mut self.steps[..] {
            [.., before, last] if before.place == place && last.place == place => last.tick = tick,
            _ => self.steps.push(Step { tick, place }),
        }
        let mut off = CLOSE;
        if self.steps.len() >= MOST_STEPS {
            while self.steps.len() > MOST_STEPS / 2 {
                (self.steps, off) = (thinned(&self.steps, off), off * 1.5);
            }
        }
    }

    /// `points` are what a right answer has scored. A wrong one has none.
    pub fn note_answer(&mut self, seconds: f32, points: Option<u32>) {
        let mark = Mark { tick: tick_at(seconds), points };
        let idle = self.marks.iter().filter(|mark| !mark.scores()).count();
        self.marks.extend((mark.scores() || idle < MOST_IDLE_MARKS).then_some(mark));
    }

    /// The seconds that it took.
    pub fn seconds(&self) -> f32 {
        self.steps.last().map_or(0.0, |last| last.seconds())
    }

    /// The seconds at which each answer came, and whether it was right.
    pub fn answers(&self) -> impl Iterator<Item = (f32, bool)> + '_ {
        self.marks.iter().map(|mark| (mark.tick as f32 * TICK, mark.points.is_some()))
    }

    pub(super) fn points_after(&self, seconds: f32) -> u32 {
        let later = self.marks.iter().filter(|mark| mark.tick as f32 * TICK > seconds);
        later.filter_map(|mark| mark.points).sum()
    }

    /// With only the steps that keep a ghost within `off` metres of where the player was.
    pub(super) fn thinned(&self, off: f32) -> Self {
        Self { maze: self.maze, steps: thinned(&self.steps, off), marks: self.marks.clone() }
    }
}

impl Mark {
    pub fn scores(&self) -> bool {
        self.points > Some(0)
    }
}

/// Douglas and Peucker's way. Each step is held against where the ghost would be at its time, so a
/// stop is kept as a corner is.
fn thinned(steps: &[Step], off: f32) -> Vec<Step> {
    let Some(&last) = steps.last().filter(|_| steps.len() > 2) else { return steps.into() };
    let (mut kept, mut spans) = (Vec::new(), vec![(0, steps.len() - 1)]);
    while let Some((first, end)) = spans.pop() {
        let [from, to] = [steps[first], steps[end]].map(|it| (it.seconds(), it.footing()));
        let error = |index: usize| {
            let (own, ghost) = (steps[index].footing(), between(from, to, steps[index].seconds()));
            (own.at.distance(ghost.at) + (own.height - ghost.height).abs(), index)
        };
        match (first + 1..end).map(error).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((worst, index)) if worst > off => spans.extend([(index, end), (first, index)]),
            _ => kept.push(steps[first]),
        }
    }
    kept.push(last);
    kept
}
