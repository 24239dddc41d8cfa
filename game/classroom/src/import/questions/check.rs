//! From a draft to an entry: first all of it must be understood, and then it must fit.

use super::answer::{self, Unread, RANGE};
use super::decimal_mark::Marks;
use super::wording::plain;
use crate::import::error::{quoted, Fault};
use crate::import::formats::draft::{Draft, NO_ANSWER};
use crate::import::say::Say;
use crate::import::text::cell::{is_answer, lettered, mentions, opposites, small, unguarded};
use crate::import::text::{dates, floats};
use maths::learning::{names_others, Entry, DEEPEST_LEVEL};
use maths::number::Form;
use maths::question::Key;

const LOST_MARK: &str = "the question points to something underlined, bold or coloured, which the \
    game cannot show. Name it in words.";
const NO_OPTIONS: &str = "the question asks for a choice, but has no options. Head their columns \
    \"option 1\" and so on.";

/// What is the same for every row of a file.
#[derive(Clone, Copy)]
pub struct Checker<'a> {
    pub say: &'a Say,
    /// Whether the font has a character.
    pub can_draw: &'a dyn Fn(char) -> bool,
    pub last_level: u32,
}

impl Checker<'_> {
    pub fn entry(&self, draft: &Draft, marks: Marks) -> Result<Entry, Unread> {
        if draft.literal {
            return Ok(self.fitted(draft.clone())?);
        }
        let question = plain(&draft.question, "question")?;
        let answer = plain(unguarded(&draft.answer), "answer")?;
        let marks = if draft.exact { Marks::EXACT } else { marks };
        let typed = |cell: &str| answer::typed(cell, &question, marks, self.say);
        let (answer, options) = match opposites(&answer) {
            _ if answer.is_empty() => return Err(NO_ANSWER.into()),
            _ if draft.options.len() > 1 => choice(draft, &question)?,
            Some((pair, right)) => (pair[right].into(), pair.map(String::from).into()),
            None => (typed(&answer)?, Vec::new()),
        };
        for other in draft.others.iter().filter(|_| options.is_empty()) {
            let other = plain(other, "answer")?;
            if is_answer(&other) || Key::read(&other).is_ok_and(|it| it.is_algebra_for(&question)) {
                check_other(&answer, &typed(&other)?)?;
            }
        }
        let solution = plain(&draft.solution, "solution")?;
        let entry = self.fitted(Draft { question, answer, options, solution, ..draft.clone() })?;
        check_prompt(&entry)?;
        draft.margins.iter().try_for_each(|margin| check_margin(&entry, margin))?;
        Ok(entry)
    }

    /// The entry, if the dialog has room for it.
    fn fitted(&self, draft: Draft) -> Result<Entry, Fault> {
        let Draft { question, answer, options, solution, level, .. } = draft;
        self.fits(&question, "question", [600, 10])?;
        self.fits(&solution, "solution", [400, 8])?;
        options.iter().try_for_each(|option| self.fits(option, "option", [80, 1]))?;
        let (cell, last) = (quoted(&level), self.last_level.max(DEEPEST_LEVEL));
        let level = if level.is_empty() { Some(1) } else { small(&level) };
        let level = level.filter(|level| (1..=last).contains(level));
        let level =
            level.ok_or(format!("the level {cell} is not a whole number from 1 to {last}."))?;
        let fault = match options.len() {
            _ if question.is_empty() => return Err("the question is missing.".into()),
            1 => "its options are all the same.".into(),
            ..=Key::MOST_CHOICES => format!("the answer {} cannot be read.", quoted(&answer)),
            _ => format!("it has more than {} options.", Key::MOST_CHOICES),
        };
        Entry::new(question, answer, options, solution, level).ok_or(fault)
    }

    /// Whether the font can draw `text`, and it has no more than so many characters and lines.
    fn fits(&self, text: &str, part: &str, most: [usize; 2]) -> Result<(), Fault> {
        let is_drawn = |c: char| matches!(c, ' ' | '\n') || (!c.is_control() && (self.can_draw)(c));
        if let Some(c) = text.chars().find(|&c| !is_drawn(c)) {
            // A terminal can show the character. In the game, only its code can be read.
            let named = format!("{} (U+{:04X})", if c.is_control() { ' ' } else { c }, c as u32);
            return Err(format!("the {part} has a character that the font cannot draw: {named}."));
        }
        let sizes = [(text.chars().count(), "characters"), (text.lines().count(), "lines")];
        let over = sizes.into_iter().zip(most).find(|((has, _), most)| has > most);
        let Some(((has, unit), most)) = over else { return Ok(()) };
        Err(format!("the {part} has {has} {unit}, and only {most} fit."))
    }
}

/// Any value that equals the answer is right anyway. A different one would be marked wrong.
fn check_other(answer: &str, other: &str) -> Result<(), Fault> {
    let keys = Key::read(answer).ok().zip(Key::read(other).ok());
    if keys.is_some_and(|(one, other)| one.value().equals(other.value())) {
        return Ok(());
    }
    Err(format!("it accepts both {answer} and {other}. Keep one answer, or make them one: 2 or 3."))
}

/// The right choice, and all of them.
fn choice(draft: &Draft, prompt: &str) -> Result<(String, Vec<String>), Fault> {
    let read = |cell: &String| {
        let text = plain(unguarded(cell), "option")?.replace('\n', " ");
        let was_a_ratio = dates::is_time(&text, "") && mentions(prompt, "ratio simpl");
        if was_a_ratio || dates::was_a_fraction(&text, prompt) {
            return Err(format!("the option {} {}", quoted(&text), dates::SPOILT));
        }
        Ok(floats::meant(&text, prompt).unwrap_or(text))
    };
    let (mut answer, mut all) = (read(&draft.answer)?, Vec::new());
    for option in &draft.options {
        let choice = read(option)?;
        if all.len() <= Key::MOST_CHOICES && !choice.is_empty() && !all.contains(&choice) {
            all.push(choice);
        }
    }
    if all.iter().all(|choice| lettered(choice).is_some()) {
        // The dialog gives them its own letters.
        all.sort();
        let text = |choice: &str| lettered(choice).unwrap_or_default().1.to_string();
        all.iter_mut().chain([&mut answer]).for_each(|choice| *choice = text(choice));
    } else if draft.answer_first && all.iter().any(|choice| names_others(choice)) {
        // These will not be shuffled, so the right one must not simply come first.
        all.sort();
        let (last, first): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| names_others(it));
        all = [first, last].concat();
    }
    Ok((answer, all))
}

/// A question may lean on something that its file has lost, or be no question at all.
fn check_prompt(Entry { prompt, key, .. }: &Entry) -> Result<(), Fault> {
    let lower = prompt.to_lowercase();
    let has = |phrases: &[&str]| phrases.iter().any(|it| lower.contains(it));
    let lists = lower.split([':', '?']).skip(1).any(|rest| rest.contains(char::is_alphanumeric));
    let has_options = !key.choices().is_empty() || lists || lower.contains(&key.text());
    if has(&["underlined", "highlighted", "in bold", "bold digit", "bold number", " red digit"]) {
        Err(LOST_MARK.into())
    } else if !has_options && has(&["which of these", "which of the following"]) {
        Err(NO_OPTIONS.into())
    } else if ["total", "totals", "grand total", "sum"].contains(&lower.trim_end_matches(':')) {
        Err("this looks like a total, not a question. Delete it.".into())
    } else if dates::is_day_number(prompt) {
        Err(format!("the question {prompt} {}", dates::SPOILT))
    } else {
        Ok(())
    }
}

/// The game has no margins. One is harmless only if all that lies within it gets a hint to round.
fn check_margin(entry: &Entry, margin: &str) -> Result<(), Fault> {
    let key = entry.question().key;
    let last_place = 0.1_f64.powi(floats::places(&key.text()) as i32);
    let widest = match key.form() {
        Form::Places(_) | Form::Figures(_) => 0.500_001 * last_place,
        Form::Whole => 0.01,
        _ => 0.0,
    };
    if margin.is_empty() || margin.replace(',', ".").parse().is_ok_and(|it: f64| it <= widest) {
        return Ok(());
    }
    Err(format!("the answer {key} with a margin of {} {RANGE}", quoted(margin)))
}
