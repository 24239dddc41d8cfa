//! The daily descent: five levels that are the same for everyone on one day.

use super::date::Date;
use crate::seed::{stream, Concern};
use maths::learning::{Answer, Learner};
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// One level comes from each, so a descent starts gently and deepens.
const BANDS: [RangeInclusive<u32>; 5] = [1..=4, 5..=9, 10..=16, 17..=24, 25..=35];

/// The answers that count on one level. Mistakes bring new questions, so there must be a limit.
const COUNTED: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub seed: u64,
    /// The campaign's levels, in the order of play.
    pub levels: [u32; 5],
}

impl Daily {
    pub fn new(date: Date) -> Self {
        let mut rng = stream(date.number().into(), 0, Concern::Daily);
        // Of 32 bits, which a link and a script's number hold exactly.
        let seed = rng.gen::<u32>().into();
        Self { date, seed, levels: BANDS.map(|band| rng.gen_range(band)) }
    }

    /// The level that follows `level`, or `None` at the end.
    pub fn after(&self, level: u32) -> Option<u32> {
        self.levels.into_iter().find(|&next| next > level)
    }

    /// Which of the five `level` is, from 1.
    pub fn place(&self, level: u32) -> usize {
        self.levels.iter().filter(|&&own| own <= level).count().max(1)
    }

    /// A few lines to copy, which give no answer away, of a descent that began on `first_level`.
    /// A way to play that day goes after them.
    pub fn share(&self, result: DailyResult, first_level: u32, practice: bool) -> String {
        let DailyResult { score, right, asked, cleared, seconds } = result;
        let played = self.place(first_level)..self.place(first_level) + cleared as usize;
        let levels: String =
            (1..=5).map(|it| if played.contains(&it) { '■' } else { '□' }).collect();
        let (date, minutes, seconds) = (self.date, seconds / 60, seconds % 60);
        let practice = if practice { " (practice)" } else { "" };
        format!(
            "Backrooms: Math Escape, daily descent {date}{practice}\n\
             {levels} Score {score}, {right}/{asked} right, {minutes}:{seconds:02}\n"
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyResult {
    /// The tiers of the answers that were right at the first try, added up.
    pub score: u32,
    pub right: u32,
    pub asked: u32,
    /// Levels finished.
    pub cleared: u32,
    pub seconds: u32,
}

impl DailyResult {
    /// From the learner of a descent that has `cleared` so many levels in `seconds`.
    pub fn new(learner: &Learner, cleared: u32, seconds: f32) -> Self {
        Self::of(learner.first_tries(), cleared, seconds)
    }

    /// Likewise, from only some of a learner's first tries.
    pub fn of<'a>(
        first_tries: impl Iterator<Item = &'a Answer>,
        cleared: u32,
        seconds: f32,
    ) -> Self {
        let mut result = Self { cleared, seconds: seconds as u32, ..Self::default() };
        let mut counts = BTreeMap::new();
        for answer in first_tries {
            let count = counts.entry(answer.level).or_insert(0);
            *count += 1;
            if *count > COUNTED {
                continue;
            }
            result.asked += 1;
            if answer.is_unaided() {
                result.right += 1;
                result.score = result.score.saturating_add(answer.tier);
            }
        }
        result
    }

    /// By score. Between equals, the one that got further wins, and then the quicker.
    pub fn beats(self, other: Self) -> bool {
        self.rank() < other.rank()
    }

    /// The best sorts first.
    pub fn rank(self) -> impl Ord {
        (Reverse(self.score), Reverse(self.cleared), self.seconds)
    }
}
