//! Writing plates and switches into the learner.

use maths::learning::{Answer, Asker, Course, Learner};
use maths::question::{Key, Question, Topic, Verdict};

/// One mistake can be put right. At this many a seal or a puzzle starts again with new numbers,
/// so that trying everything in turn gets nowhere.
pub(super) const MISSES: u32 = 2;

/// What came of shooting a plate or pressing a switch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// It was solved already, or there is no such plate or switch, or that switch stays on.
    Nothing,
    /// A switch went on or off, which is neither right nor wrong yet.
    Switched,
    /// A right step, with more to come.
    Right,
    /// The last right step. It comes once.
    Solved,
    /// Why, in words that make sense by themselves: at most 44 characters from a puzzle, and 100
    /// from a seal.
    Wrong(String),
}

impl Move {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right | Self::Solved)
    }
}

/// What is being asked, as the learner and the report know it.
#[derive(Clone, Debug)]
pub(super) struct Marker {
    pub asker: Asker,
    pub topic: Topic,
    pub tier: u32,
    pub level: u32,
    pub course: Course,
    /// The move that a homework counts has been made.
    pub has_counted: bool,
    /// In a homework, the prompts that the pupil had answered in this topic when it was made.
    pub asked: Vec<String>,
}

impl Marker {
    pub fn is_homework(&self) -> bool {
        self.course.deck.is_some()
    }

    pub fn question(&self, prompt: String, key: Key, solution: String) -> Question {
        Question {
            slips: Vec::new(),
            ..Question::new(self.topic, self.tier, prompt, key, solution)
        }
    }

    /// A choice among `labels` as a question.
    pub fn choice(&self, asked: &str, labels: &[&str], right: usize) -> Question {
        let prompt = format!("{asked}\n{}", labels.join("   "));
        self.question(prompt, Key::choice(labels[right]), String::new())
    }

    /// `why` says what is wrong with a wrong answer. A hint is no answer.
    pub fn answer(
        &self,
        question: &Question,
        verdict: &Verdict,
        why: Option<String>,
        seconds: f32,
    ) -> Option<Answer> {
        let answer = Answer::marked(question, self.level, verdict, seconds)?;
        Some(Answer { asker: self.asker, slip: why, ..answer })
    }

    pub fn record(&self, answer: Option<Answer>, learner: &mut Learner) {
        if let Some(answer) = answer {
            learner.learn(answer, &self.course.selection);
        }
    }

    /// Records one move of several. In a homework only one of them counts: the first wrong move, or
    /// else the last. So a miss stands as soon as it is made, whether the player stays or not.
    pub fn record_move(&mut self, answer: Option<Answer>, is_last: bool, learner: &mut Learner) {
        let Some(answer) = answer else { return };
        let counts = !self.has_counted && (is_last || !answer.right);
        self.has_counted |= counts;
        self.record(Some(Answer { step: self.is_homework() && !counts, ..answer }), learner);
    }
}
