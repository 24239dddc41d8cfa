//! The order in which a pack is asked.
//!
//! It follows from the learner's log alone, so a pack can be swapped or corrected during a run.

use super::learner::Learner;
use super::pack::{Entry, Pack};
use crate::question::{Question, Topic};
use crate::random::{Choose, Stream};
use std::collections::{BTreeMap, BTreeSet};

/// Answers between a miss and its return, so that it is recalled rather than copied.
const GAP: usize = 2;

/// When a question was last answered, and whether rightly.
#[derive(Clone, Copy)]
struct Last {
    turn: usize,
    right: bool,
}

impl Pack {
    /// A missed question that is due, or else a new one, or else the one asked longest ago. A
    /// homework has no `level`: it asks all of its questions, and each once before any comes back.
    pub(super) fn deal(
        &self,
        level: Option<u32>,
        learner: &Learner,
        failed: Option<&Question>,
        waiting: &[&Question],
        rng: &mut Stream,
    ) -> Question {
        let (mut history, mut turns, mut just_returned) = (BTreeMap::new(), 0, false);
        for answer in learner.answers().iter().filter(|answer| answer.topic == Topic::PACK) {
            let last = Last { turn: turns, right: answer.right };
            let before = history.insert((answer.prompt.clone(), answer.answer.clone()), last);
            just_returned = before.is_some_and(|before| !before.right);
            turns += 1;
        }
        let last =
            |entry: &Entry| history.get(&(entry.prompt.clone(), entry.key.to_string())).copied();
        let waits = |entry: &Entry| waiting.iter().any(|other| entry.is(other));

        let mut pool = self.eligible(level.unwrap_or(u32::MAX));
        if let Some(failed) = failed {
            // The old answer has been shown. But of two answers, ruling out one gives the other.
            let answers = pool.iter().map(|entry| entry.key.value()).collect::<BTreeSet<_>>().len();
            prefer(&mut pool, |entry| !entry.is(failed));
            prefer(&mut pool, |entry| level.is_some() || last(entry).is_none());
            prefer(&mut pool, |entry| answers <= 2 || entry.key.value() != failed.key.value());
        }
        prefer(&mut pool, |entry| last(entry).is_some() || !waits(entry));
        prefer(&mut pool, |entry| level.is_some() || last(entry).is_none());
        // Never two in a row, or a few hard questions would keep out all the others.
        let due = |last: Last| !last.right && !just_returned && turns - last.turn > GAP;
        prefer(&mut pool, |entry| last(entry).is_some_and(due));
        prefer(&mut pool, |entry| last(entry).is_none());
        prefer(&mut pool, |entry| !waits(entry));
        let turn = |entry: &Entry| last(entry).map(|last| last.turn);
        let oldest = pool.iter().map(|entry| turn(entry)).min().flatten();
        pool.retain(|entry| turn(entry) == oldest);
        pool[rng.index(pool.len())].dealt(rng)
    }

    /// Shuffled rounds of the questions that `level` may ask.
    pub(super) fn sheet(&self, level: u32, count: u32, rng: &mut Stream) -> Vec<Question> {
        let (all, mut left) = (self.eligible(level), Vec::new());
        let draw = |_| {
            if left.is_empty() {
                left.clone_from(&all);
            }
            left.swap_remove(rng.index(left.len())).dealt(rng)
        };
        (0..count).map(draw).collect()
    }

    pub(super) fn includes(&self, question: &Question) -> bool {
        question.topic == Topic::PACK && self.entries().iter().any(|entry| entry.is(question))
    }

    /// Before the pack's first level, its first questions are asked anyway.
    pub fn eligible(&self, level: u32) -> Vec<&Entry> {
        let level = level.max(self.entries().iter().map(|entry| entry.level).min().unwrap_or(1));
        self.entries().iter().filter(|entry| entry.level <= level).collect()
    }
}

/// Keeps the entries that are `wanted`, unless there are none.
fn prefer(pool: &mut Vec<&Entry>, wanted: impl Fn(&Entry) -> bool) {
    if pool.iter().any(|entry| wanted(entry)) {
        pool.retain(|entry| wanted(entry));
    }
}
