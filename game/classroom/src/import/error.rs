//! Why a pack was refused, in a teacher's words.

use super::markup::Unshown;
use super::workbook::{MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED};
use super::{letters, Pack, Reading};
use maths::question::Key;
use std::fmt;

/// How much of a cell a message quotes.
const QUOTED_CHARACTERS: usize = 24;

const RETYPE: &str = "Type it again with a ' in front.";

/// How many of the other faulty rows a message lists.
const LISTED_ROWS: usize = 12;

/// It displays as one line: the row as a spreadsheet numbers it, the cause, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackError {
    /// `Row` or `Line`, and its number.
    place: Option<(&'static str, u32)>,
    fault: Box<Fault>,
    /// The numbers of the other faulty rows.
    others: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    OtherFormat {
        what: &'static str,
        advice: &'static str,
    },
    HugeFile,
    HugeWorkbook,
    DamagedWorkbook,
    FarCell {
        row: u32,
        column: usize,
    },
    NoSuchSheet(usize),
    /// What the teacher would be asked, where there is no asking.
    Doubt(String),
    CommaInQuestion,
    CountedFromZero,
    NoSuchOption(String),
    NotAnOption(String),
    Options(usize),
    SeveralRight,
    SeveralAnswers(String, String),
    SeveralBraces,
    NoAnswerLine,
    /// A kind of question that has no one answer.
    Unaskable(String),
    Margin(String),
    Endless(String),
    /// What the cell is with a decimal comma, and with a decimal point.
    TwoReadings {
        cell: String,
        readings: [String; 2],
    },
    Date {
        part: &'static str,
        cell: Option<String>,
    },
    Time {
        part: &'static str,
        cell: Option<String>,
    },
    DayNumber {
        part: &'static str,
        cell: String,
    },
    NoResult {
        part: &'static str,
    },
    Rounded {
        part: &'static str,
        shown: String,
        held: String,
    },
    Unshown {
        part: &'static str,
        what: Unshown,
    },
    NoQuestions,
    Quotes,
    UnclearSeparator,
    AboveHeader,
    ExtraCells {
        named: bool,
    },
    /// The first row of a file with no header is no question.
    MaybeTitle(Box<Fault>),
    NoQuestion,
    Total,
    NoAnswer,
    Scientific(String),
    NotANumber(String),
    UnclearNumber(String),
    HugeNumber(String),
    BareSolution(String),
    /// With the last level that there is.
    Level(String, u32),
    FormulaError {
        part: &'static str,
        cell: String,
    },
    Garbled {
        part: &'static str,
    },
    Undrawable {
        part: &'static str,
        character: char,
    },
    TooLong {
        part: &'static str,
        unit: &'static str,
        has: usize,
        most: usize,
    },
}

impl Fault {
    pub fn at(self, row: u32) -> PackError {
        self.on("Row", row)
    }

    pub fn on(self, unit: &'static str, number: u32) -> PackError {
        PackError { place: Some((unit, number)), ..self.into() }
    }
}

impl From<Fault> for PackError {
    fn from(fault: Fault) -> Self {
        Self { place: None, fault: Box::new(fault), others: Vec::new() }
    }
}

impl PackError {
    pub(super) fn with_others(self, others: Vec<u32>) -> Self {
        Self { others, ..self }
    }

    /// The message for the game's own screen, with `?` for what it quotes and cannot draw.
    pub fn for_font(&self, can_draw: &dyn Fn(char) -> bool) -> String {
        self.to_string().chars().map(|c| if c == ' ' || can_draw(c) { c } else { '?' }).collect()
    }
}

impl std::error::Error for PackError {}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some((unit, number)) = self.place else { return f.write_str(&self.fault.message()) };
        write!(f, "{unit} {number}: {}", self.fault.message())?;
        let listed: Vec<String> =
            self.others.iter().take(LISTED_ROWS).map(u32::to_string).collect();
        let (rows, more) = (listed.join(", "), self.others.len() - listed.len());
        match (listed.len(), more) {
            (0, _) => Ok(()),
            (1, _) => write!(f, " {unit} {rows} is faulty too."),
            (_, 0) => write!(f, " {unit}s {rows} are faulty too."),
            _ => write!(f, " {unit}s {rows} and {more} more are faulty too."),
        }
    }
}

impl Fault {
    pub fn message(&self) -> String {
        match self {
            Self::TooLarge => {
                format!("The file is too large: a pack may have {} KB.", Pack::LARGEST / 1024)
            }
            Self::OtherFormat { what, advice } => format!("The file is {what}. {advice}"),
            Self::HugeFile => format!(
                "The file is too large: a workbook may have {} MB, and other files {} KB.",
                Reading::LARGEST >> 20,
                Pack::LARGEST >> 10
            ),
            Self::HugeWorkbook => format!(
                "The workbook unpacks to more than {MOST_UNPACKED} MB. Copy the questions to a new one."
            ),
            Self::DamagedWorkbook => "The workbook is damaged or cut short. Save it again.".into(),
            Self::FarCell { row, column } => format!(
                "The workbook is too large: cell {}{row} is filled, and a sheet may reach \
                 {}{MOST_ROWS}. Copy the questions to a new one.",
                letters(*column),
                letters(MOST_COLUMNS - 1)
            ),
            Self::NoSuchSheet(count) => format!("There is no such sheet: the workbook has {count}."),
            Self::Doubt(message) => message.clone(),
            Self::CommaInQuestion => {
                "a comma seems to be part of the question. Put quotes round it, or use tabs.".into()
            }
            Self::CountedFromZero => {
                "the options seem to be counted from 0. Number them from 1, or use letters.".into()
            }
            Self::NoSuchOption(cell) => {
                format!("the answer {} is not the number or letter of an option.", quoted(cell))
            }
            Self::NotAnOption(cell) => format!("the answer {} is none of the options.", quoted(cell)),
            Self::Options(..2) => "its options are all the same.".into(),
            Self::Options(_) => format!("it has more than {} options.", Key::MOST_CHOICES),
            Self::SeveralRight => "it wants several options ticked, and the game asks for one.".into(),
            Self::SeveralAnswers(one, other) => format!(
                "it accepts both {} and {}. Keep one answer, or make them one: 2 or 3.",
                quoted(one),
                quoted(other)
            ),
            Self::SeveralBraces => {
                "it has two answers in braces. Leave an empty line between questions.".into()
            }
            Self::NoAnswerLine => "no line such as ANSWER: B follows this question.".into(),
            Self::Unaskable(kind) => {
                format!("the game cannot ask a question of the kind {}.", quoted(kind))
            }
            Self::Margin(cell) => format!(
                "the answer {} is a range. Ask for a rounding, and give one number.",
                quoted(cell)
            ),
            Self::Endless(cell) => format!(
                "the answer {} has too many decimals to type. Round it, or give it as text.",
                quoted(cell)
            ),
            Self::TwoReadings { cell, readings: [one, other] } => format!(
                "the answer {} can be read in two ways: as {} or as {}. Write the one that you mean.",
                quoted(cell),
                quoted(one),
                quoted(other)
            ),
            Self::Date { part, cell } => format!(
                "the {part}{} is a date. A spreadsheet makes one of a fraction such as 3/4. {RETYPE}",
                after_space(cell)
            ),
            Self::Time { part, cell } => format!(
                "the {part}{} is a time, which the game cannot ask for. If it was a ratio, type it \
                 again with spaces: 2 : 3.",
                after_space(cell)
            ),
            Self::DayNumber { part, cell } => format!(
                "the {part} {cell} looks like a fraction that a spreadsheet made into a date. {RETYPE}"
            ),
            Self::NoResult { part } => {
                format!("the {part} is a formula with no result. Open the workbook and save it.")
            }
            Self::Rounded { part, shown, held } => format!(
                "the {part} shows as {shown} but holds {held}. Type the one you mean, and show it all."
            ),
            Self::Unshown { part, what: Unshown::Picture } => {
                format!("the {part} has a picture, which the game cannot show.")
            }
            Self::Unshown { part, what: Unshown::Markup(markup) } => {
                format!("the {part} has markup that the game cannot show: {}.", quoted(markup))
            }
            Self::NoQuestions => "The file has no questions in it.".into(),
            Self::Quotes => "a cell starts with a \" but does not end with one, and may have swallowed the rows below.".into(),
            Self::UnclearSeparator => {
                "the cells can be split in two ways. Add a header row: question, answer.".into()
            }
            Self::AboveHeader => {
                "this looks like a question, but it is above the header. Move or delete it.".into()
            }
            Self::ExtraCells { named: true } => {
                "it has more cells than the header. Put quotes round a cell with a comma in it."
                    .into()
            }
            Self::ExtraCells { named: false } => {
                "it has more than four cells. Add a header row that names the columns.".into()
            }
            Self::MaybeTitle(fault) => format!(
                "{} If this is no question, start the table with a header: question, answer.",
                fault.message()
            ),
            Self::NoQuestion => "the question is missing.".into(),
            Self::Total => "this looks like a total, not a question. Delete it.".into(),
            Self::Scientific(cell) => format!(
                "the answer {} may have lost digits. Format the column as plain numbers.",
                quoted(cell)
            ),
            Self::NoAnswer => "the answer is missing.".into(),
            Self::NotANumber(cell) => {
                format!("the answer {} is not a number, ratio or pair. Words and algebra need wrong \
                 answers beside them, to choose from.", quoted(cell))
            }
            Self::UnclearNumber(cell) => format!(
                "the answer {} can be read in two ways. Use plain digits, like 7 or 1200.",
                quoted(cell)
            ),
            Self::HugeNumber(cell) => format!("the answer {} is too large.", quoted(cell)),
            Self::BareSolution(cell) => format!(
                "the solution is just {}. A level goes in a column headed level, and an answer \
                 needs no comma.",
                quoted(cell)
            ),
            Self::Level(cell, last) => {
                format!("the level {} is not a whole number from 1 to {last}.", quoted(cell))
            }
            Self::FormulaError { part, cell } => format!(
                "the {part} is the spreadsheet error {}. Type it again with a ' in front.",
                quoted(cell)
            ),
            Self::Garbled { part } => {
                format!("the {part} has a damaged character. Retype it, and save as CSV UTF-8.")
            }
            // A terminal can show the character. In the game, only its code can be read.
            Self::Undrawable { part, character } => format!(
                "the {part} has a character that the font cannot draw: {}(U+{:04X}).",
                if character.is_control() { String::new() } else { format!("{character} ") },
                u32::from(*character)
            ),
            Self::TooLong { part, unit, has, most } => {
                format!("the {part} has {has} {unit}, and only {most} fit.")
            }
        }
    }
}

fn after_space(cell: &Option<String>) -> String {
    cell.iter().map(|cell| format!(" {}", quoted(cell))).collect()
}

pub fn quoted(cell: &str) -> String {
    let start = cell.chars().take(QUOTED_CHARACTERS).map(|c| if c.is_control() { ' ' } else { c });
    let more = if cell.chars().count() > QUOTED_CHARACTERS { "..." } else { "" };
    format!("\"{}{more}\"", start.collect::<String>())
}
