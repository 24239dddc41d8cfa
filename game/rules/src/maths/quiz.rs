//! The questions on the locks of one level.

use super::{for_level, read_answer, Question, Unreadable};
use crate::seed::{substream, Concern, Stream};
use std::collections::BTreeMap;

/// What came of submitting some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// `answer` belongs to the question just failed. The lock has a new one now.
    Wrong {
        answer: i64,
    },
    /// The text was no whole number. It costs nothing, and the question stays.
    Unreadable(Unreadable),
}

/// The questions of one level. Each lock draws from its own stream, so the order in which the
/// locks are visited does not matter.
#[derive(Clone, Debug)]
pub struct Quiz {
    seed: u64,
    level: u32,
    locks: BTreeMap<u32, Lock>,
}

#[derive(Clone, Debug)]
struct Lock {
    rng: Stream,
    question: Question,
}

impl Quiz {
    /// The quiz for `level` of the run with this seed.
    pub fn new(seed: u64, level: u32) -> Self {
        Self { seed, level, locks: BTreeMap::new() }
    }

    /// The question on `lock`. Only a wrong answer changes it.
    pub fn question(&mut self, lock: u32) -> &Question {
        &self.lock(lock).question
    }

    /// Marks `text` against the question on `lock`.
    pub fn submit(&mut self, lock: u32, text: &str) -> Verdict {
        let given = match read_answer(text) {
            Ok(given) => given,
            Err(why) => return Verdict::Unreadable(why),
        };
        let level = self.level;
        let lock = self.lock(lock);
        let answer = lock.question.answer;
        if given == answer {
            return Verdict::Right;
        }
        // The old answer may be shown to the player, so it must not fit the new question.
        while lock.question.answer == answer {
            lock.question = for_level(level, &mut lock.rng);
        }
        Verdict::Wrong { answer }
    }

    fn lock(&mut self, lock: u32) -> &mut Lock {
        self.locks.entry(lock).or_insert_with(|| {
            let mut rng = substream(self.seed, self.level, Concern::Questions, lock);
            let question = for_level(self.level, &mut rng);
            Lock { rng, question }
        })
    }
}
