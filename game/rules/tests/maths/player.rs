//! A course, a learner and a level's quiz, held together as the game holds them.

use backrooms_rules::maths::{Course, Learner, Pack, Question, Quiz, Verdict};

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

    pub fn with_pack(csv: &str, level: u32) -> Self {
        let pack = Some(Pack::read(csv.as_bytes(), &|_| true).unwrap());
        Self { course: Course { pack, ..Course::default() }, ..Self::new(1, level) }
    }

    pub fn question(&mut self, lock: u32) -> Question {
        self.quiz.question(lock, &self.course, &self.learner).clone()
    }

    pub fn submit(&mut self, lock: u32, text: &str, seconds: f32) -> Verdict {
        self.quiz.submit(lock, text, seconds, &self.course, &mut self.learner)
    }

    /// Answers the question on `lock`, rightly if they `know` it, and returns that question.
    pub fn answer(&mut self, lock: u32, know: impl FnOnce(&Question) -> bool) -> Question {
        let question = self.question(lock);
        let right = know(&question);
        let given = question.answer.wrapping_add(i64::from(!right));
        assert_eq!(self.submit(lock, &given.to_string(), 5.0) == Verdict::Right, right);
        question
    }
}
