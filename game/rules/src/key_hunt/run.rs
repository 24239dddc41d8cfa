//! A run of rounds: the clock, the chests, the key and the door.

use super::lid::Lid;
use super::round::Round;

/// In seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub round: f32,
    /// With less than this left, the player is warned.
    pub warning: f32,
    /// From reaching the door with the key to the next round. The clock stands still meanwhile.
    pub door: f32,
    pub lid: Lid,
}

/// What ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Time,
    OpenedTwice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// No round has begun.
    #[default]
    Ready,
    Hunting,
    /// The door is opening.
    Leaving,
    /// The next round is due.
    Won,
    Over(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Opened {
        chest: usize,
        key: bool,
    },
    LidFell {
        chest: usize,
    },
    /// The player came to the door without the key.
    DoorLocked,
    DoorOpened,
    TimeIsShort,
    Lost(Cause),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    timing: Timing,
    round: u32,
    phase: Phase,
    /// Wide, so that thousands of small steps add up to a round at any frame rate.
    elapsed: f64,
    leaving_for: f32,
    key: usize,
    /// Seconds since each chest was opened.
    ages: Vec<Option<f32>>,
    at_door: bool,
}

impl Run {
    /// The start of a round: a full clock, no key and every chest shut.
    pub fn begin(number: u32, round: &Round, timing: Timing) -> Self {
        let (key, ages) = (round.key, vec![None; round.chests.len()]);
        Self { timing, round: number, phase: Phase::Hunting, key, ages, ..Self::default() }
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn seconds_left(&self) -> f32 {
        (self.timing.round - self.elapsed as f32).max(0.0)
    }

    pub fn is_short_of_time(&self) -> bool {
        self.seconds_left() < self.timing.warning
    }

    pub fn has_key(&self) -> bool {
        self.is_opened(self.key)
    }

    pub fn is_opened(&self, chest: usize) -> bool {
        self.age(chest).is_some()
    }

    pub fn chests_opened(&self) -> usize {
        self.ages.iter().flatten().count()
    }

    /// Seconds since a chest was opened.
    pub fn age(&self, chest: usize) -> Option<f32> {
        self.ages.get(chest).copied().flatten()
    }

    /// How far a chest's lid is open, from 0 to 1.
    pub fn openness(&self, chest: usize) -> f32 {
        self.age(chest).map_or(0.0, |age| self.timing.lid.openness(age))
    }

    /// False while the lid is still up, so that a double click does not end the run.
    pub fn can_open(&self, chest: usize) -> bool {
        let lid_is_down = |age: f32| age >= self.timing.lid.settles_after();
        self.phase == Phase::Hunting
            && self.ages.get(chest).is_some_and(|age| age.is_none_or(lid_is_down))
    }

    pub fn open(&mut self, chest: usize) -> Option<Happening> {
        if !self.can_open(chest) {
            return None;
        }
        if self.is_opened(chest) {
            return Some(self.lose(Cause::OpenedTwice));
        }
        self.ages[chest] = Some(0.0);
        Some(Happening::Opened { chest, key: chest == self.key })
    }

    /// Says whether the player is at the door now. It speaks once for each visit.
    pub fn stand(&mut self, at_door: bool) -> Option<Happening> {
        let was_there = std::mem::replace(&mut self.at_door, at_door);
        if !at_door || self.phase != Phase::Hunting {
            None
        } else if self.has_key() {
            self.phase = Phase::Leaving;
            Some(Happening::DoorOpened)
        } else {
            (!was_there).then_some(Happening::DoorLocked)
        }
    }

    pub fn advance(&mut self, dt: f32) -> Vec<Happening> {
        let mut happened = Vec::new();
        if !matches!(self.phase, Phase::Hunting | Phase::Leaving) {
            return happened;
        }
        let settles = self.timing.lid.settles_after();
        for (chest, age) in self.ages.iter_mut().enumerate() {
            let Some(age) = age else { continue };
            if *age < settles && *age + dt >= settles {
                happened.push(Happening::LidFell { chest });
            }
            *age += dt;
        }
        if self.phase == Phase::Leaving {
            self.leaving_for += dt;
            if self.leaving_for >= self.timing.door {
                self.phase = Phase::Won;
            }
            return happened;
        }
        let warned = self.is_short_of_time();
        self.elapsed += f64::from(dt);
        if self.seconds_left() <= 0.0 {
            happened.push(self.lose(Cause::Time));
        } else if self.is_short_of_time() && !warned {
            happened.push(Happening::TimeIsShort);
        }
        happened
    }

    fn lose(&mut self, cause: Cause) -> Happening {
        self.phase = Phase::Over(cause);
        Happening::Lost(cause)
    }
}
