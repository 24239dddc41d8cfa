//! When each topic comes back, from one run to the next.
//!
//! A right answer on or after the day that a topic is due doubles its gap. A miss brings it back the
//! next day, and the gap after that is half of what it was. Being late costs nothing.

use super::answer::Answer;
use crate::question::{Topic, MAX_TIER};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Topics in one review.
pub const REVIEWED: usize = 6;
/// In days.
const LONGEST_GAP: u32 = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    /// The day from which its gap is counted.
    day: u32,
    gap: u32,
    missed: bool,
    /// The tier to ask, and the hardest that has been answered with no help.
    tier: u32,
    best: u32,
}

impl Standing {
    /// A day that has not come yet was noted by a clock that was wrong, and counts as long past.
    fn days_left(self, today: u32) -> i64 {
        let wait = if self.missed { 1 } else { self.gap.min(LONGEST_GAP) };
        let since = today.checked_sub(self.day).unwrap_or(wait);
        i64::from(wait) - i64::from(since)
    }
}

/// Days are numbered from 1970-01-01. Topics go by their ids, so that a later release's are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Schedule(BTreeMap<String, Standing>);

impl Schedule {
    /// An answer that needed a hint counts as a miss. A teacher's questions have no place here.
    pub fn note(&mut self, answer: &Answer, today: u32) {
        if answer.topic == Topic::PACK {
            return;
        }
        let it = self.0.entry(answer.topic.id.into()).or_default();
        if !answer.is_unaided() {
            // Several in one day are one lapse.
            if !(it.missed && it.day == today) {
                (it.day, it.gap, it.missed) = (today, it.gap / 4, true);
            }
            it.tier = answer.tier.saturating_sub(1);
            return;
        }
        (it.tier, it.best) = (it.tier.max(answer.tier), it.best.max(answer.tier));
        if it.days_left(today) <= 0 {
            (it.day, it.gap, it.missed) = (today, 2 * it.gap.clamp(1, LONGEST_GAP / 2), false);
            it.tier = it.best.min(it.tier.saturating_add(1));
        }
    }

    /// Those that were missed come first, and then those that are furthest past their gaps.
    pub fn due(&self, today: u32) -> Vec<Topic> {
        let mut due = Vec::from_iter(self.topics().filter(|(_, it)| it.days_left(today) <= 0));
        due.sort_by_key(|(_, it)| {
            (!it.missed, it.days_left(today) * i64::from(LONGEST_GAP) / i64::from(it.gap.max(1)))
        });
        due.into_iter().map(|(topic, _)| topic).collect()
    }

    /// The topics of today's next review.
    pub fn review(&self, today: u32) -> Vec<Topic> {
        self.due(today).into_iter().take(REVIEWED).collect()
    }

    /// Until any topic is due, which is 0 if one is now. `None` if none has been answered.
    pub fn days_left(&self, today: u32) -> Option<u32> {
        self.topics().map(|(_, it)| it.days_left(today).max(0) as u32).min()
    }

    /// The tier at which to review `topic`.
    pub fn tier(&self, topic: Topic) -> u32 {
        self.0.get(topic.id).map_or(1, |it| it.tier.clamp(1, MAX_TIER))
    }

    /// Of each topic, keeps the later news. Within one day a miss holds, and then the longer gap.
    pub fn join(&mut self, other: Self) {
        let rank = |it: &Standing| (it.day, it.missed, it.gap, it.tier);
        for (topic, theirs) in other.0 {
            let ours = self.0.entry(topic).or_insert(theirs);
            let best = ours.best.max(theirs.best);
            *ours = Standing { best, ..std::cmp::max_by_key(*ours, theirs, rank) };
        }
    }

    fn topics(&self) -> impl Iterator<Item = (Topic, Standing)> + '_ {
        Topic::all().filter_map(|topic| Some((topic, *self.0.get(topic.id)?)))
    }
}
