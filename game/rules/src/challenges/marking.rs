//! Writing plates and switches into the learner.

use maths::learning::{Answer, Asker, Learner, Selection};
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
    /// Why, in one line of at most 44 characters that makes sense by itself.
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
    pub selection: Selection,
}

impl Marker {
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

    /// `why` says what is wrong with a wrong answer.
    pub fn record(
        &self,
        question: &Question,
        verdict: &Verdict,
        why: Option<String>,
        seconds: f32,
        learner: &mut Learner,
    ) {
        if let Some(answer) = Answer::marked(question, self.level, verdict, seconds) {
            learner.learn(Answer { asker: self.asker, slip: why, ..answer }, &self.selection);
        }
    }
}
