//! From text to rows of cells, numbered as a spreadsheet numbers them.

use super::columns::is_header;
use super::error::{Fault, PackError};
use super::numbers::is_number;
use csv::{ReaderBuilder, StringRecord, Terminator};

/// The rarer in a question, the earlier.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub struct Table {
    pub separator: u8,
    /// Without the empty ones.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub number: u32,
    /// Trimmed.
    pub cells: Vec<String>,
    well_quoted: bool,
}

impl Row {
    /// Empty where the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Table {
    pub fn read(text: &str) -> Result<Self, PackError> {
        let table = match declared_separator(text) {
            Some((separator, rest)) => Self::split(rest, separator),
            None => Self::guess(text)?,
        };
        match table.rows.iter().find(|row| !row.well_quoted) {
            Some(row) => Err(Fault::Quotes.at(row.number)),
            None => Ok(table),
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
        tables.sort_by_cached_key(|t| std::cmp::Reverse((t.answered().count(), divided(t))));
        if let [best, rival, ..] = &tables[..] {
            // A comma that splits only the answers, as in `7,00`, is no rival. Nor has a tab any.
            let unexplained = best.answered().find(|row| !row.cell(1).contains(','));
            let tied = best.answered().count() == rival.answered().count();
            if let Some(row) = unexplained.filter(|_| tied && best.separator != b'\t') {
                return Err(Fault::UnclearSeparator.at(row.number));
            }
        }
        Ok(tables.into_iter().next().unwrap_or_else(|| Self::split(text, b',')))
    }

    fn answered(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| is_number(row.cell(1)))
    }

    fn split(text: &str, separator: u8) -> Self {
        let mut reader = ReaderBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::Any(b'\n'))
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
            let cells: Vec<String> = record.iter().map(|cell| cell.trim().into()).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                rows.push(Row { number, cells, well_quoted: is_well_quoted(raw, separator) });
            }
        }
        Self { separator, rows }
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
