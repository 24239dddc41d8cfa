//! A teacher's own questions.

use crate::question::{Key, Question, Topic};
use crate::random::Stream;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// At least one question, in the order of the file. Its copies share them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Entry>", into = "Vec<Entry>")]
pub struct Pack(Arc<Vec<Entry>>);

impl Pack {
    /// The most bytes that its file may have. A pack is kept with a save, in a browser too.
    pub const LARGEST: usize = 512 * 1024;

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }
}

impl TryFrom<Vec<Entry>> for Pack {
    type Error = &'static str;

    fn try_from(entries: Vec<Entry>) -> Result<Self, Self::Error> {
        (!entries.is_empty()).then(|| Self(entries.into())).ok_or("a pack has no questions")
    }
}

impl From<Pack> for Vec<Entry> {
    fn from(pack: Pack) -> Self {
        pack.0.to_vec()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Entry {
    pub prompt: String,
    /// The text that the key is read from, or the right choice.
    pub answer: String,
    pub key: Key,
    pub solution: String,
    /// The first level that may ask it.
    pub level: u32,
}

impl Entry {
    /// `None` unless `answer` reads as a key, or is one of two to six different `choices`.
    pub fn new(
        prompt: String,
        answer: String,
        choices: Vec<String>,
        solution: String,
        level: u32,
    ) -> Option<Self> {
        let key = if choices.is_empty() {
            answer.parse::<i64>().ok().map(Key::from).or_else(|| Key::read(&answer).ok())?
        } else {
            let right = choices.iter().position(|choice| *choice == answer)?;
            Key::among(choices, right)?
        };
        Some(Self { prompt, answer, key, solution, level })
    }

    pub fn question(&self) -> Question {
        Question::new(Topic::PACK, 1, self.prompt.clone(), self.key.clone(), self.solution.clone())
    }

    /// With its choices shuffled, unless they name each other or carry letters.
    pub fn dealt(&self, rng: &mut Stream) -> Question {
        let (question, choices) = (self.question(), self.key.choices());
        // Where every choice is like "2 and 3", they are numbers or points of the question's.
        let naming = choices.iter().filter(|choice| names_others(choice)).count();
        let is_lettered = |choice: &String| {
            let start = choice.trim_start_matches('(').as_bytes();
            matches!(start, [b'a'..=b'f' | b'A'..=b'F', b')' | b'.' | b':', ..])
        };
        if (1..choices.len()).contains(&naming) || choices.iter().all(is_lettered) {
            return question;
        }
        Question { key: question.key.shuffled(rng), ..question }
    }

    /// Whether it was asked as `question`.
    pub(super) fn is(&self, question: &Question) -> bool {
        self.prompt == question.prompt && self.question().key.value() == question.key.value()
    }
}

/// Whether a choice is like "None of the above" or "A and B", which a shuffle would spoil.
pub fn names_others(choice: &str) -> bool {
    const PLACES: &str = "above below both neither these them previous preceding other others \
        option options choices answers";
    let choice = choice.to_lowercase();
    let words = choice.split([' ', ',', '(', ')', '.']).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    let count =
        |known: &str| words.iter().filter(|&word| known.split(' ').any(|it| it == *word)).count();
    let [places, letters, numbers, ands, joins] =
        [PLACES, "a b c d e f", "1 2 3 4 5 6", "and & und et y и", "or only but not"].map(count);
    let only_labels = letters + numbers + ands + joins == words.len();
    places > 0 || (only_labels && words.len() > 1 && (letters > 0 || (numbers > 1 && ands > 0)))
}

#[derive(Serialize, Deserialize)]
struct Stored {
    prompt: String,
    answer: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    solution: String,
    level: u32,
}

impl From<Entry> for Stored {
    fn from(Entry { prompt, answer, key, solution, level }: Entry) -> Self {
        Self { prompt, answer, choices: key.choices().into(), solution, level }
    }
}

impl TryFrom<Stored> for Entry {
    type Error = &'static str;

    fn try_from(it: Stored) -> Result<Self, Self::Error> {
        Self::new(it.prompt, it.answer, it.choices, it.solution, it.level).ok_or("it has no key")
    }
}
