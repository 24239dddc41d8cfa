//! The questions on the locks of one level.

use super::answer::Answer;
use super::course::Course;
use super::learner::Learner;
use crate::question::{Question, Verdict};
use crate::random::{keyed, Stream, QUESTIONS};
use std::collections::BTreeMap;

/// The questions of one level. Each lock draws from its own stream when it is first asked, so
/// its question suits the learner as they are then.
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
    failed: bool,
}

impl Quiz {
    /// The quiz for `level` of the run with this seed.
    pub fn new(seed: u64, level: u32) -> Self {
        Self { seed, level, locks: BTreeMap::new() }
    }

    /// The question on `lock`. It changes only after a wrong answer, or if it leaves the course.
    pub fn question(&mut self, lock: u32, course: &Course, learner: &Learner) -> &Question {
        &self.lock(lock, course, learner).question
    }

    /// Marks `text`, which took `seconds` to find, against the question on `lock`. The learner
    /// logs it, unless it gets a hint.
    pub fn answer(
        &mut self,
        lock: u32,
        text: &str,
        seconds: f32,
        course: &Course,
        learner: &mut Learner,
    ) -> Verdict {
        let level = self.level;
        let lock = self.lock(lock, course, learner);
        let verdict = lock.question.mark(text);
        if let Some(answer) = Answer::marked(&lock.question, level, &verdict, seconds) {
            lock.failed = !answer.right;
            learner.learn(answer, &course.selection);
        }
        verdict
    }

    fn lock(&mut self, number: u32, course: &Course, learner: &Learner) -> &mut Lock {
        let stays = |lock: &Lock| !lock.failed && course.includes(&lock.question);
        if !self.locks.get(&number).is_some_and(stays) {
            let (mut rng, failed) = match self.locks.remove(&number) {
                Some(old) => (old.rng, old.failed.then_some(old.question)),
                None => (keyed(self.seed, self.level, QUESTIONS, number), None),
            };
            let others = self.locks.values().filter(|lock| !lock.failed);
            let waiting: Vec<&Question> = others.map(|lock| &lock.question).collect();
            let question = course.next(self.level, learner, failed.as_ref(), &waiting, &mut rng);
            self.locks.insert(number, Lock { rng, question, failed: false });
        }
        self.locks.get_mut(&number).expect("it was there, or has just been put there")
    }
}
