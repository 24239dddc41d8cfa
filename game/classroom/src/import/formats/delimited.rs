//! CSV, and text with other separators.

use super::table::{Cell, Row, Table, MOST_COLUMNS};
use crate::import::text::cell::is_answer;
use csv::{ReaderBuilder, StringRecord, Terminator};

const OPEN_QUOTE: &str =
    "a cell starts with a \" but does not end with one, and may have swallowed the rows below.";
const STRAY_COMMA: &str =
    "a comma seems to be part of the question. Put quotes round it, or use tabs.";

pub fn split(text: &str, separator: u8) -> Table {
    let quoted = parse(text, separator, true);
    // Quizlet quotes nothing, so there a quote is just part of the text.
    let misquoted = quoted.rows.iter().any(|row| row.fault.is_some());
    let tabbed = || text.lines().all(|line| line.is_empty() || line.contains('\t'));
    if separator == b'\t' && misquoted && tabbed() {
        return parse(text, separator, false);
    }
    quoted
}

fn parse(text: &str, separator: u8, quoting: bool) -> Table {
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
        let raw = text.get(start..end).unwrap_or_default();
        // The reader passes over blank lines, but a spreadsheet gives each a number.
        number += 1 + raw.bytes().take_while(|&byte| byte == b'\n').count() as u32;
        start = end;
        let fault = (quoting && !is_well_quoted(raw, &record, separator)).then_some(OPEN_QUOTE);
        let fault = fault.or((separator == b',' && splits_a_list(&record)).then_some(STRAY_COMMA));
        let cells = record.iter().map(Cell::new).collect();
        rows.push(Row { number, cells, fault: fault.map(String::from) });
    }
    rows.retain(|row| row.filled() > 0);
    let format = if separator == b'\t' { ("Text with tabs", "tabs") } else { ("CSV", "CSV") };
    Table { format, separator: Some(separator), rows }
}

/// As in `What follows 2, 4, 8?,16`, whose first commas have spaces and whose last has none.
fn splits_a_list(record: &StringRecord) -> bool {
    let mut cells = record.iter().skip(1).filter(|cell| !cell.trim().is_empty());
    let spaced = |cell: &str| cell.starts_with(' ') && !cell.ends_with(' ');
    cells.next().is_some_and(spaced) && cells.any(|cell| !cell.starts_with(' ') && is_answer(cell))
}

/// The reader forgives a quote that is left open, by swallowing the rows below it. Then a cell is
/// in the file neither as it was read nor with quotes round it.
fn is_well_quoted(raw: &str, record: &StringRecord, separator: u8) -> bool {
    let is_quoted = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let is_plain = |cell: &str| raw.contains(cell) && !cell.contains(['\n', char::from(separator)]);
    let mut cells = record.iter().take(MOST_COLUMNS);
    !raw.contains('"') || cells.all(|it| is_plain(it) || is_quoted(it) || is_quoted(it.trim_end()))
}
