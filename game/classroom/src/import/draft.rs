//! A question as any format gives it, and the checks that make an entry of it.

use super::error::Fault;
use super::numbers::{self, unguarded, Numbers};
use super::wording::{mentions, Pen, ANSWER, OPTION, QUESTION, SOLUTION};
use super::{answers, dates, noise, Entry};
use maths::question::Key;

/// Each with the number of its row or line.
pub type Drafts = Vec<(u32, Result<Draft, Fault>)>;

#[derive(Default)]
pub struct Draft {
    pub question: String,
    pub answer: String,
    /// All the choices, the answer among them. A typed answer has none.
    pub options: Vec<String>,
    /// Other answers that the file accepts too.
    pub others: Vec<String>,
    pub solution: String,
    pub level: String,
    /// Whether a dot in the answer is sure to be a decimal point.
    pub exact: bool,
}

impl Draft {
    pub fn typed(question: &str, answer: &str) -> Self {
        Self { question: question.into(), answer: answer.into(), ..Self::default() }
    }

    /// A typed answer that the file spells in one or more ways.
    pub fn accepting(question: &str, mut all: Vec<String>) -> Result<Self, Fault> {
        all.retain(|answer| !answer.is_empty());
        let first = all.iter().position(|answer| answers::is_answer(answer)).unwrap_or(0);
        let answer = all.get(first).ok_or(Fault::NoAnswer)?.clone();
        Ok(Self { others: all.split_off(first + 1), ..Self::typed(question, &answer) })
    }

    /// A choice. If any of several would be `right`, only the first of those is offered.
    pub fn among(question: &str, options: Vec<String>, right: &[usize]) -> Result<Self, Fault> {
        let answer = right.first().and_then(|&first| options.get(first)).ok_or(Fault::NoAnswer)?;
        let mut draft = Self::typed(question, answer);
        for (at, option) in options.into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let spare = right.contains(&at) && option != draft.answer;
            if spare { &mut draft.others } else { &mut draft.options }.push(option);
        }
        if draft.options.len() < 2 && !draft.others.is_empty() {
            return Err(Fault::SeveralRight);
        }
        Ok(draft)
    }
}

/// Turns the drafts of one file into entries.
pub struct Checker<'a> {
    pub pen: Pen<'a>,
    pub numbers: Numbers,
    pub last_level: u32,
}

impl Checker<'_> {
    pub fn entry(&self, draft: &Draft) -> Result<Entry, Fault> {
        let prompt = QUESTION.read(&draft.question, self.pen)?;
        if prompt.is_empty() {
            return Err(Fault::NoQuestion);
        }
        let answer = ANSWER.plain(unguarded(&draft.answer), self.pen)?;
        let (answer, choices) = match answers::opposites(&answer) {
            _ if answer.is_empty() => return Err(Fault::NoAnswer),
            _ if draft.options.len() > 1 => self.choice(draft, &prompt)?,
            Some((pair, right)) => (pair[right].into(), pair.map(String::from).into()),
            None if self.pen.literal => (answer, Vec::new()),
            None => (self.typed(draft, &answer, &prompt)?, Vec::new()),
        };
        if !self.pen.literal {
            let name = prompt.to_lowercase();
            if ["total", "totals", "grand total", "sum"].contains(&name.trim_end_matches(':')) {
                return Err(Fault::Total);
            }
            if dates::is_day_number(&prompt) {
                return Err(Fault::DayNumber { part: "question", cell: prompt });
            }
        }
        let solution = SOLUTION.read(&draft.solution, self.pen)?;
        let fault = match choices.len() {
            0 => Fault::NotANumber(answer.clone()),
            count => Fault::Options(count),
        };
        Entry::new(prompt, answer, choices, solution, self.level(&draft.level)?).ok_or(fault)
    }

    fn typed(&self, draft: &Draft, answer: &str, prompt: &str) -> Result<String, Fault> {
        let numbers = if draft.exact { &Numbers::EXACT } else { &self.numbers };
        let answer = answers::typed(answer, prompt, numbers)?;
        let value = |text: &str| Key::read(text).ok().map(|key| key.value().clone());
        // Any equal value is right anyway. A different one would be marked wrong.
        let differs = |other: &&String| {
            let other = answers::typed(other, prompt, numbers).ok().and_then(|text| value(&text));
            other.zip(value(&answer)).is_some_and(|(other, first)| !other.equals(&first))
        };
        match draft.others.iter().find(differs) {
            Some(other) => Err(Fault::SeveralAnswers(answer, other.clone())),
            None => Ok(answer),
        }
    }

    /// The right choice, and all of them.
    fn choice(&self, draft: &Draft, prompt: &str) -> Result<(String, Vec<String>), Fault> {
        let read = |cell: &str| {
            if self.pen.literal {
                return OPTION.read(cell, self.pen);
            }
            let text = OPTION.read(&unguarded(cell).replace('\n', " "), self.pen)?;
            if dates::is_day_number(&text) && dates::wants_a_fraction(prompt) {
                return Err(Fault::DayNumber { part: "option", cell: text });
            }
            if dates::is_time(&text, "") && mentions(prompt, &["ratio", "simpl"]) {
                return Err(Fault::Time { part: "option", cell: Some(text) });
            }
            Ok(noise::meant(&text, false).unwrap_or(text).replace('\n', " "))
        };
        let mut choices = Vec::new();
        for option in &draft.options {
            let choice = read(option)?;
            if choices.len() <= Key::MOST_CHOICES
                && !choice.is_empty()
                && !choices.contains(&choice)
            {
                choices.push(choice);
            }
        }
        Ok((read(&draft.answer)?, choices))
    }

    fn level(&self, cell: &str) -> Result<u32, Fault> {
        let level = if cell.is_empty() { Some(1) } else { numbers::small(cell) };
        let level = level.filter(|level| (1..=self.last_level).contains(level));
        level.ok_or_else(|| Fault::Level(cell.into(), self.last_level))
    }
}
