//! One answer to one question, as a run's log keeps it.

use crate::diagram::Diagram;
use crate::question::{Question, Topic, Verdict};
use serde::{Deserialize, Serialize};

/// No answer counts as taking longer than a day.
const LONGEST_SECONDS: f32 = 86_400.0;

/// What put a question to the learner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Asker {
    #[default]
    Lock,
    Seal,
    Vault,
    Puzzle,
    /// An entity that maths gives away.
    Tell,
}

impl Asker {
    fn is_lock(&self) -> bool {
        *self == Self::Lock
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub topic: Topic,
    pub level: u32,
    pub tier: u32,
    #[serde(default, skip_serializing_if = "Asker::is_lock")]
    pub asker: Asker,
    pub prompt: String,
    /// As the key displays, with its unit.
    pub answer: String,
    /// What was typed or chosen, written as the key would write it.
    pub given: String,
    pub right: bool,
    /// It was given after the question's hint. [`Learner::learn`](super::Learner::learn) sets it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// A move that is no answer by itself. In a homework, a seal or a puzzle has one that is: its
    /// first wrong move, or else the move that solves it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub step: bool,
    /// Empty for a teacher's question that has none.
    #[serde(default)]
    pub solution: String,
    /// A sentence that names the slip which gives `given`, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slip: Option<String>,
    #[serde(default)]
    pub seconds: f32,
    /// As [`Question::number`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
}

impl Answer {
    /// `None` for a hint, which is no answer.
    pub fn marked(
        question: &Question,
        level: u32,
        verdict: &Verdict,
        seconds: f32,
    ) -> Option<Self> {
        let wrong = match verdict {
            Verdict::Right => None,
            Verdict::Wrong(given) => Some(given),
            Verdict::Hint(_) => return None,
        };
        Some(Self {
            topic: question.topic,
            level,
            tier: question.tier,
            asker: Asker::Lock,
            prompt: question.prompt.clone(),
            answer: question.key.to_string(),
            given: question.key.show(wrong.unwrap_or(question.key.value())),
            right: wrong.is_none(),
            helped: false,
            step: false,
            solution: question.solution.clone(),
            slip: wrong.and_then(|given| question.slip(given)).map(Into::into),
            seconds: plausible(seconds),
            number: question.number,
        })
    }

    /// Right, and with no hint. Only such an answer scores, or makes a topic harder.
    pub fn is_unaided(&self) -> bool {
        self.right && !self.helped
    }

    /// It is drawn again from the number, unless that stands for another question in this release.
    fn question(&self) -> Option<Question> {
        let figures = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
        let again = self.topic.numbered(self.tier, self.number?);
        let same = figures(&again.prompt) == figures(&self.prompt)
            && figures(&again.key.to_string()) == figures(&self.answer);
        same.then_some(again)
    }

    /// Its question's diagram, with the right answer drawn on it if that was to be pointed out.
    pub fn diagram(&self) -> Option<Diagram> {
        let Question { diagram, key, .. } = self.question()?;
        Some(diagram?.answered(key.value()))
    }

    pub fn is_to(&self, question: &Question) -> bool {
        question.prompt == self.prompt
            && question.key.to_string() == self.answer
            && (question.diagram.is_none()
                || question.diagram == self.question().and_then(|it| it.diagram))
    }
}

/// JSON has no infinity and no NaN, so either would spoil a save.
pub(super) fn plausible(seconds: f32) -> f32 {
    if seconds > 0.0 {
        seconds.min(LONGEST_SECONDS)
    } else {
        0.0
    }
}
