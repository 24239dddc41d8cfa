//! A file as it was read, for the teacher to look over before it is used.

use super::error::PackError;
use super::formats::draft::{Draft, Drafts};
use super::formats::table::Table;
use super::questions::{answer::Unread, check::Checker, decimal_mark::Marks};
use super::say::{Doubt, Role};
use maths::learning::{Entry, Pack};
use serde::Serialize;

pub const NO_QUESTIONS: &str = "The file has no questions in it.";
/// How many of the other faulty rows a message lists.
const LISTED_ROWS: usize = 12;

/// The questions of a file, its faults, and what must be asked before it can be used.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Reading {
    /// Such as "Kahoot sheet (.xlsx)".
    pub format: String,
    /// What the numbers of rows count: `Row` or `Line`.
    pub unit: &'static str,
    /// A workbook's sheets, and which of them was read.
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// Whether a row names the columns.
    pub header: bool,
    /// None, in a format that is not a table.
    pub columns: Vec<ReadColumn>,
    pub questions: Vec<ReadQuestion>,
    pub faults: Vec<FaultyRow>,
    pub doubts: Vec<Doubt>,
    /// What the teacher should know, though nothing is wrong.
    pub notes: Vec<String>,
    #[serde(skip)]
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReadColumn {
    /// As a spreadsheet names it.
    pub letter: String,
    pub heading: String,
    /// Its first few cells.
    pub samples: Vec<String>,
    pub role: Role,
}

/// A question as the pupil gets it.
#[derive(Clone, Debug, Serialize)]
pub struct ReadQuestion {
    pub row: u32,
    pub question: String,
    pub answer: String,
    pub choices: Vec<String>,
    pub solution: String,
    pub level: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct FaultyRow {
    pub row: u32,
    /// The row, the cause, and what to do.
    pub message: String,
}

impl Reading {
    /// The most bytes that a workbook may have. Any other file may have [`Pack::LARGEST`].
    pub const LARGEST: usize = 8 << 20;

    /// Sorts drafts into questions, faults and doubts. `table` is the one that they came from.
    pub(super) fn new(drafts: Drafts, table: Option<&Table>, checker: Checker) -> Self {
        let marks =
            Marks::new(&drafts, table.and_then(|it| it.separator), checker.say.decimal_comma);
        let mut reading = Self { unit: table.map_or("Line", |_| "Row"), ..Self::default() };
        for (row, draft) in drafts {
            let place = format!("{} {row}: ", reading.unit);
            let note = draft.as_ref().ok().and_then(note).map(|note| format!("{place}{note}"));
            match draft.map_err(Unread::Fault).and_then(|draft| checker.entry(&draft, marks)) {
                Ok(entry) => reading.add(row, entry, note),
                Err(Unread::Fault(fault)) => {
                    reading.faults.push(FaultyRow { row, message: place + &fault });
                }
                // One reply may settle later rows too, so they wait for it.
                Err(Unread::Doubt(Doubt { message, options })) if reading.doubts.is_empty() => {
                    reading.doubts.push(Doubt { message: place + &message, options });
                }
                Err(Unread::Doubt(_)) => {}
            }
        }
        reading
    }

    fn add(&mut self, row: u32, entry: Entry, note: Option<String>) {
        let Entry { prompt: question, key, solution, level, .. } = entry.clone();
        let key = if key.is_algebra_for(&question) { entry.question().key } else { key };
        let (answer, choices) = (key.to_string(), key.choices().into());
        self.questions.push(ReadQuestion { row, question, answer, choices, solution, level });
        self.entries.push(entry);
        self.notes.extend(note);
    }

    pub(super) fn named(self, format: &str) -> Self {
        Self { format: format.into(), ..self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.faults.is_empty() && self.doubts.is_empty()
    }

    /// The good rows, unless there are none or a doubt is open.
    pub fn pack(&self) -> Option<Pack> {
        self.entries.clone().try_into().ok().filter(|_| self.doubts.is_empty())
    }

    /// Every row, or else the first doubt or fault.
    pub fn whole(self) -> Result<Pack, PackError> {
        if let Some(doubt) = self.doubts.first() {
            return Err(PackError(doubt.message.clone()));
        }
        let Some((first, others)) = self.faults.split_first() else {
            return self.pack().ok_or(PackError(NO_QUESTIONS.into()));
        };
        let rows: Vec<_> = others.iter().take(LISTED_ROWS).map(|it| it.row.to_string()).collect();
        let (first, unit, rows) = (&first.message, self.unit, rows.join(", "));
        Err(PackError(match others.len() {
            0 => first.clone(),
            1 => format!("{first} {unit} {rows} is faulty too."),
            2..=LISTED_ROWS => format!("{first} {unit}s {rows} are faulty too."),
            all => format!("{first} {unit}s {rows} and {} more are faulty too.", all - LISTED_ROWS),
        }))
    }
}

fn note(Draft { question, options, others, .. }: &Draft) -> Option<&'static str> {
    // Excel's plain CSV saves `?` for the signs that its code page lacks, as in `9 ? 4` or `?49`.
    let before_digit = |rest: &str| rest.starts_with(char::is_numeric);
    let sides = question.split_once(" ? ").filter(|_| !question.contains('='));
    let is_sum = sides.is_some_and(|(a, b)| a.ends_with(char::is_numeric) && before_digit(b));
    if is_sum || question.split('?').skip(1).any(before_digit) {
        return Some("a ? may stand for a sign that was lost. If so, save it as CSV UTF-8.");
    }
    let has_spares = !options.is_empty() && !others.is_empty();
    has_spares.then_some("it has several right options, and only the first of those is offered.")
}
