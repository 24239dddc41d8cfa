//! One question, whatever its topic and whatever kind its answer is.

use super::key::Key;
use super::marking::Verdict;
use super::topic::Topic;
use super::work::{wrong_relations, wrong_sign};
use crate::diagram::{Board, Diagram};
use crate::number::{Currency, Hint, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub topic: Topic,
    /// From 1 to [`MAX_TIER`](super::MAX_TIER). A teacher's questions are all of tier 1.
    pub tier: u32,
    /// Plain text, whose fractions [`stacked`](crate::number::stacked) finds.
    pub prompt: String,
    pub key: Key,
    /// Worked steps, one a line. A teacher's may be anything, or empty.
    pub solution: String,
    /// A sentence for each known slip, and the answer that it gives. These differ from the key
    /// and from each other.
    pub slips: Vec<(String, Value)>,
    pub diagram: Option<Diagram>,
    /// What [`Topic::numbered`] makes it from, if it was made so.
    pub number: Option<u32>,
}

impl Question {
    /// A question that no topic's maker drew, such as a teacher's. If its prompt asks for a form
    /// or a rounding in the usual words, so does its key.
    pub fn new(topic: Topic, tier: u32, prompt: String, key: Key, solution: String) -> Self {
        let key = key.asked_by(&prompt);
        let slips = wrong_sign(&key).into_iter().chain(wrong_relations(&key)).collect();
        Self { topic, tier, prompt, key, solution, slips, diagram: None, number: None }
    }

    /// Marks what was typed, or the text of a choice or of what was pointed out.
    pub fn mark(&self, text: &str) -> Verdict {
        match self.board() {
            Some(board) if text.is_empty() => Verdict::Hint(Hint::Points(board.aim.marks())),
            _ => self.key.mark(text, &self.prompt),
        }
    }

    /// The grid or number line on which it is answered by pointing, if it is.
    pub fn board(&self) -> Option<&Board> {
        self.diagram.as_ref()?.board()
    }

    /// The letters and signs that a keypad needs for an answer in letters. Any other has none.
    pub fn symbols(&self) -> Vec<String> {
        let Value::Algebra(key) = self.key.value() else { return Vec::new() };
        self.key.symbols(key, &self.prompt)
    }

    /// The sentence that names the slip which gives `given`, if one does.
    pub fn slip(&self, given: &Value) -> Option<&str> {
        self.slips.iter().find(|(_, value)| value.equals(given)).map(|(slip, _)| slip.as_str())
    }

    /// All that the pupil is shown, which tells one question from another.
    pub(crate) fn wording(&self) -> String {
        let mut choices = self.key.choices().to_vec();
        choices.sort();
        let diagram = self.diagram.as_ref().map_or("", Diagram::words);
        [&self.prompt, diagram, &choices.join("\n")].join("\n")
    }

    /// With its prices in `currency`. A teacher's questions stay as they were written.
    pub fn priced(mut self, currency: Currency) -> Self {
        if self.topic == Topic::PACK {
            return self;
        }
        let price = |text: &mut String| {
            *text = text.replace(['¤', '$'], currency.sign()).replace("dollars", currency.plural());
        };
        [&mut self.prompt, &mut self.solution].into_iter().for_each(price);
        self.key.reword(price);
        for (sentence, value) in &mut self.slips {
            price(sentence);
            if let Value::Choice(text) = value {
                price(text);
            }
        }
        self
    }
}
