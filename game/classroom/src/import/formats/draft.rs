//! A question as any format gives it, before its text and its answer are read.

use crate::import::error::{quoted, Fault};
use crate::import::text::cell::is_answer;

pub const NO_ANSWER: &str = "the answer is missing.";
pub const SEVERAL_RIGHT: &str = "it wants several options ticked, and the game asks for one.";

/// Each with the number of its row or line.
pub type Drafts = Vec<(u32, Result<Draft, Fault>)>;

#[derive(Clone, Default)]
pub struct Draft {
    pub question: String,
    pub answer: String,
    /// All the choices, the answer among them. A typed answer has none.
    pub options: Vec<String>,
    /// Whether the answer is first among them only because it has a column of its own.
    pub answer_first: bool,
    /// Other answers that the file accepts too.
    pub others: Vec<String>,
    /// How far from each of them a number may be.
    pub margins: Vec<String>,
    pub solution: String,
    pub level: String,
    /// Whether a dot in the answer is sure to be a decimal point.
    pub exact: bool,
    /// The game wrote it, so what looks like markup or a date is just text.
    pub literal: bool,
}

impl Draft {
    pub fn typed(question: &str, answer: &str) -> Self {
        Self { question: question.into(), answer: answer.into(), ..Self::default() }
    }

    /// A typed answer that the file spells in one or more ways.
    pub fn accepting(question: &str, mut all: Vec<String>) -> Result<Self, Fault> {
        all.retain(|answer| !answer.is_empty());
        let first = all.iter().position(|answer| is_answer(answer)).unwrap_or(0);
        let answer = all.get(first).ok_or(NO_ANSWER)?.clone();
        Ok(Self { others: all.split_off(first + 1), ..Self::typed(question, &answer) })
    }

    /// A choice. If any of several would be `right`, only the first of those is offered.
    pub fn among(question: &str, options: Vec<String>, right: &[usize]) -> Result<Self, Fault> {
        let answer = right.first().and_then(|&first| options.get(first)).ok_or(NO_ANSWER)?;
        let mut draft = Self::typed(question, answer);
        for (at, option) in options.into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let spare = right.contains(&at) && option != draft.answer;
            if spare { &mut draft.others } else { &mut draft.options }.push(option);
        }
        if draft.options.len() < 2 && !draft.others.is_empty() {
            return Err(SEVERAL_RIGHT.into());
        }
        Ok(draft)
    }
}

pub fn unaskable(kind: &str) -> Fault {
    format!("the game cannot ask a question of the kind {kind}.")
}

pub fn no_such_option(answer: &str) -> Fault {
    match answer {
        "" => NO_ANSWER.into(),
        _ => format!("the answer {} is not the number or letter of an option.", quoted(answer)),
    }
}
