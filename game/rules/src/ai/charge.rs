//! A rush in a straight line, which only a wall or the end of its breath stops.

use crate::level::point::Point;

/// Metres from the player at which it may begin.
pub const RANGE: f32 = 13.0;
/// How many times its usual speed it goes.
pub const HASTE: f32 = 4.0;
/// Metres from its middle within which it tramples.
const WIDTH: f32 = 1.45;
/// Seconds that it takes to get going, and that it can keep going.
const START: f32 = 0.35;
const BREATH: f32 = 2.6;
/// Below this share of its speed, it has run into something.
const STOPPED: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub way: Point,
    last: Point,
    seconds: f32,
    has_trampled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Running,
    /// Once in a charge.
    Tramples,
    Crashed,
    Spent,
}

impl Charge {
    pub fn new(from: Point, way: Point) -> Self {
        Self { way, last: from, seconds: 0.0, has_trampled: false }
    }

    /// `speed` is how fast it is trying to go.
    pub fn advance(&mut self, at: Point, player: Point, speed: f32, dt: f32) -> Progress {
        let gained = (at - std::mem::replace(&mut self.last, at)).dot(self.way);
        self.seconds += dt;
        if !self.has_trampled && at.distance(player) < WIDTH && (player - at).dot(self.way) > 0.0 {
            self.has_trampled = true;
            return Progress::Tramples;
        }
        let is_stopped = self.seconds > START && gained < speed * dt * STOPPED;
        match self.has_trampled {
            false if is_stopped => Progress::Crashed,
            // It would push the player along the corridor.
            true => Progress::Spent,
            false if self.seconds > BREATH => Progress::Spent,
            false => Progress::Running,
        }
    }
}
