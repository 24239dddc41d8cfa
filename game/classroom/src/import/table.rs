//! From text to rows of cells, numbered as a spreadsheet numbers them.

use super::answers::is_answer;
use super::error::{Fault, PackError};
use super::headings::is_header;
use csv::{ReaderBuilder, StringRecord, Terminator};

/// The rarer in a question, the earlier.
const SEPARATORS: [u8; 4] = *b"\t;|,";

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// With its separator.
    Text(u8),
    Xlsx,
    Ods,
}

pub struct Table {
    pub source: Source,
    /// Without the empty ones.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub number: u32,
    pub cells: Vec<Cell>,
    /// Why its cells may have been parted in the wrong places.
    pub fault: Option<Fault>,
}

#[derive(Clone, Default)]
pub struct Cell {
    /// Trimmed.
    pub text: String,
    pub kind: Kind,
}

/// What a workbook knows of a cell.
#[derive(Clone, Default, PartialEq)]
pub enum Kind {
    #[default]
    Text,
    Number,
    /// A number whose format shows these digits instead of all that it has.
    Rounded(Box<str>),
    Date,
    Time,
    /// A formula that was saved without its result.
    Formula,
}

impl Cell {
    pub fn new(text: &str) -> Self {
        Self::of(Kind::Text, text)
    }

    pub fn of(kind: Kind, text: &str) -> Self {
        Self { text: text.trim().into(), kind }
    }
}

impl Row {
    pub fn new(number: u32, cells: Vec<Cell>) -> Self {
        Self { number, cells, fault: None }
    }

    /// Empty where the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// The text of a cell that is to be a question's `part`, if it can be trusted.
    pub fn part(&self, column: usize, part: &'static str) -> Result<&str, Fault> {
        let text = self.cell(column);
        match self.cells.get(column).map(|cell| &cell.kind) {
            Some(Kind::Date) => Err(Fault::Date { part, cell: None }),
            Some(Kind::Time) => Err(Fault::Time { part, cell: None }),
            Some(Kind::Formula) => Err(Fault::NoResult { part }),
            Some(Kind::Rounded(shown)) => {
                Err(Fault::Rounded { part, shown: shown.to_string(), held: text.into() })
            }
            Some(Kind::Text | Kind::Number) | None => Ok(text),
        }
    }
}

impl Table {
    pub fn new(source: Source, rows: Vec<Row>) -> Self {
        Self { source, rows }
    }

    pub fn read(text: &str) -> Result<Self, PackError> {
        match declared_separator(text) {
            Some((separator, rest)) => Ok(Self::split(rest, separator)),
            None => Self::guess(&on_lines(text)),
        }
    }

    pub fn separator(&self) -> Option<u8> {
        match self.source {
            Source::Text(separator) => Some(separator),
            Source::Xlsx | Source::Ods => None,
        }
    }

    /// The separator is the one that gives a header, or else the most answers.
    fn guess(text: &str) -> Result<Self, PackError> {
        let mut tables = Vec::new();
        for separator in SEPARATORS.into_iter().filter(|&s| text.contains(char::from(s))) {
            let table = Self::split(text, separator);
            if table.rows.iter().any(is_header) {
                return Ok(table);
            }
            tables.push(table);
        }
        // With no answers anywhere, the likeliest split still gives the most useful message.
        let divided = |table: &Self| table.rows.iter().filter(|row| row.cells.len() > 1).count();
        // A separator that is on every line is no part of the questions, unless it is a comma.
        let everywhere = |t: &Self| t.separator() != Some(b',') && divided(t) == t.rows.len();
        tables.sort_by_cached_key(|table| {
            let tabbed = table.separator() == Some(b'\t') && everywhere(table);
            std::cmp::Reverse((tabbed, table.answered().count(), divided(table)))
        });
        if let [best, rival, ..] = &tables[..] {
            // A comma that splits only the answers, as in `7,00`, is no rival. Nor has a tab any.
            let unexplained = best.answered().find(|row| !row.cell(1).contains(','));
            let tied = best.answered().count() == rival.answered().count();
            if let Some(row) = unexplained.filter(|_| tied && best.separator() != Some(b'\t')) {
                return Err(Fault::UnclearSeparator.at(row.number));
            }
        }
        Ok(tables.into_iter().next().unwrap_or_else(|| Self::split(text, b',')))
    }

    fn answered(&self) -> impl Iterator<Item = &Row> {
        let answered = |row: &&Row| row.texts().skip(1).take(2).any(is_answer);
        self.rows.iter().filter(|row| row.fault.is_none()).filter(answered)
    }

    pub fn split(text: &str, separator: u8) -> Self {
        let quoted = Self::parse(text, separator, true);
        // Quizlet quotes nothing, so there a quote is just part of the text.
        let misquoted = quoted.rows.iter().any(|row| row.fault == Some(Fault::Quotes));
        let tabbed = || text.lines().all(|line| line.is_empty() || line.contains('\t'));
        if separator == b'\t' && misquoted && tabbed() {
            return Self::parse(text, separator, false);
        }
        quoted
    }

    fn parse(text: &str, separator: u8, quoting: bool) -> Self {
        let mut reader = ReaderBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::Any(b'\n'))
            .quoting(quoting)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let (mut rows, mut record) = (Vec::new(), StringRecord::new());
        let (mut start, mut number) = (0, 0);
        // Sound text in memory, with rows of any length, leaves the reader no way to fail.
        while let Ok(true) = reader.read_record(&mut record) {
            let end = reader.position().byte() as usize;
            let raw = &text.as_bytes()[start..end];
            // The reader passes over blank lines, but a spreadsheet gives each a number.
            number += 1 + raw.iter().take_while(|&&byte| byte == b'\n').count() as u32;
            start = end;
            let mut row = Row::new(number, record.iter().map(Cell::new).collect());
            if quoting && !is_well_quoted(raw, separator) {
                row.fault = Some(Fault::Quotes);
            } else if separator == b',' && is_split_in_a_list(&record) {
                row.fault = Some(Fault::CommaInQuestion);
            }
            if row.texts().any(|cell| !cell.is_empty()) {
                rows.push(row);
            }
        }
        Self::new(Source::Text(separator), rows)
    }
}

/// As in `What follows 2, 4, 8?,16`, whose first commas have spaces and whose last has none.
fn is_split_in_a_list(record: &StringRecord) -> bool {
    let mut cells = record.iter().skip(1).filter(|cell| !cell.trim().is_empty());
    let spaced = |cell: &str| cell.starts_with(' ') && !cell.ends_with(' ');
    cells.next().is_some_and(spaced) && cells.any(|cell| !cell.starts_with(' ') && is_answer(cell))
}

/// Quizlet can put all its cards on one line, with semicolons between them.
fn on_lines(text: &str) -> String {
    let cards: Vec<&str> = text.trim().trim_end_matches(';').split(';').collect();
    let paired = |separator| cards.iter().all(|card| card.matches(separator).count() == 1);
    if cards.len() > 1
        && !text.trim().contains('\n')
        && (paired('\t') || (paired(',') && cards.len() > 2))
    {
        cards.join("\n")
    } else {
        text.into()
    }
}

/// Excel's `sep=;` line, which it does not show as a row.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (key, value) = first.trim_start_matches('"').split_once('=')?;
    let separator = value.bytes().next().filter(|&s| s.is_ascii_punctuation() || s == b'\t')?;
    key.eq_ignore_ascii_case("sep").then_some((separator, rest))
}

/// The reader forgives a quote that is left open, by swallowing the rows below it.
fn is_well_quoted(raw: &[u8], separator: u8) -> bool {
    enum In {
        Gap,
        Plain,
        Quotes,
        Closed,
    }
    let mut place = In::Gap;
    for &byte in raw {
        place = match (place, byte) {
            (In::Quotes, b'"') => In::Closed,
            (In::Quotes, _) | (In::Gap | In::Closed, b'"') => In::Quotes,
            _ if byte == separator || byte == b'\n' => In::Gap,
            (In::Closed, b' ' | b'\t') => In::Closed,
            (In::Closed, _) => return false,
            (In::Gap | In::Plain, _) => In::Plain,
        };
    }
    !matches!(place, In::Quotes)
}
