//! A course, a learner and a level's quiz, held together as the game holds them.

use crate::Whole;
use maths::learning::{Course, Entry, Learner, Quiz};
use maths::question::{Question, Verdict};

pub struct Player {
    pub course: Course,
    pub learner: Learner,
    pub quiz: Quiz,
}

impl Player {
    pub fn new(seed: u64, level: u32) -> Self {
        Self {
            course: Course::default(),
            learner: Learner::default(),
            quiz: Quiz::new(seed, level),
        }
    }

    /// Each row is a prompt, its answer and its first level.
    pub fn with_pack(rows: &[(impl ToString, i64, u32)], level: u32) -> Self {
        let entries = rows.iter().map(|(prompt, answer, level)| {
            Entry::new(prompt.to_string(), answer.to_string(), vec![], "Count.".into(), *level)
                .unwrap()
        });
        let pack = Vec::from_iter(entries).try_into().ok();
        Self { course: Course { pack, ..Course::default() }, ..Self::new(1, level) }
    }

    pub fn question(&mut self, lock: u32) -> Question {
        self.quiz.question(lock, &self.course, &self.learner).clone()
    }

    pub fn submit(&mut self, lock: u32, text: &str, seconds: f32) -> Verdict {
        self.quiz.answer(lock, text, seconds, &self.course, &mut self.learner)
    }

    /// Answers the question on `lock`, rightly if they `know` it, and returns that question.
    pub fn answer(&mut self, lock: u32, know: impl FnOnce(&Question) -> bool) -> Question {
        let question = self.question(lock);
        let right = know(&question);
        let given = question.whole().wrapping_add(i64::from(!right));
        assert_eq!(self.submit(lock, &given.to_string(), 5.0) == Verdict::Right, right);
        question
    }
}
