//! One player's run of a track, as a link carries it.

use super::leg::Leg;
use super::runner::Runner;
use super::track::Track;
use crate::progress::DailyResult;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub track: Track,
    pub entry: Entry,
    /// One for each of the track's levels that was begun: its last try.
    pub legs: Vec<Leg>,
    /// The results of those whom it was raced against.
    pub others: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub runner: Runner,
    /// It was played with no entities.
    pub peaceful: bool,
    pub result: DailyResult,
}

/// How someone stands at one moment of a race. The greater leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub score: u32,
    /// They have finished the level that the player is still on.
    pub is_through: bool,
}

impl Challenge {
    /// One that nobody has played yet.
    pub fn new(track: Track) -> Self {
        Self { track, entry: Entry::default(), legs: Vec::new(), others: Vec::new() }
    }

    /// So many seconds into the level at this place in the track.
    pub fn standing(&self, place: usize, seconds: f32) -> Standing {
        let DailyResult { score, cleared, .. } = self.entry.result;
        let times = [seconds].into_iter().chain(std::iter::repeat(-1.0));
        let legs = self.legs.iter().skip(place).zip(times);
        let to_come = legs.map(|(leg, seconds)| leg.points_after(seconds)).sum();
        let is_over = self.legs.get(place).is_some_and(|leg| leg.seconds() < seconds);
        let is_through = is_over && place < cleared as usize;
        Standing { score: score.saturating_sub(to_come), is_through }
    }
}
