//! The text that a link carries. It is taken to the letter: a homework's codes depend on each
//! prompt and key, so it must read the same for as long as the link is about.

use super::delimited;
use super::draft::{Draft, Drafts};
use super::table::{Row, Table};
use crate::import::text::cell::small;
use maths::learning::{Entry, Pack};

/// All the columns of a pack of whole numbers.
const HEADER: [&str; 4] = ["question", "answer", "solution", "level"];
/// The line above the header of any other pack.
const MARK: &str = "Backrooms questions, format 2\n";

/// A file that reads back as this pack. With tabs, a comma in a cell is never its end.
pub fn to_csv(pack: &Pack) -> Vec<u8> {
    let entries = pack.entries();
    let options = entries.iter().map(|entry| entry.key.choices().len()).max().unwrap_or(0);
    let plain = options == 0 && entries.iter().all(|entry| entry.answer.parse::<i64>().is_ok());
    let start = if plain { Vec::new() } else { MARK.into() };
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(start);
    let numbered = (1..=options).map(|number| format!("option {number}"));
    let header: Vec<String> = HEADER.map(String::from).into_iter().chain(numbered).collect();
    let rows = entries.iter().map(|Entry { prompt, answer, key, solution, level }| {
        let mut row = vec![prompt.clone(), answer.clone(), solution.clone(), level.to_string()];
        row.extend_from_slice(key.choices());
        row.resize(header.len(), String::new());
        row
    });
    for row in [header.clone()].into_iter().chain(rows) {
        writer.write_record(row).expect("rows of one length fit in memory");
    }
    writer.into_inner().unwrap_or_default()
}

/// The table and its questions, if [`to_csv`] wrote `text`.
pub fn read(text: &str) -> Option<(Table, Drafts)> {
    let marked = text.strip_prefix(MARK);
    let rest = marked.unwrap_or(text).strip_prefix(&HEADER.join("\t"))?;
    let table = delimited::split(text, b'\t');
    let rows = table.rows.get(1 + usize::from(marked.is_some())..)?;
    let is_whole = |row: &Row| {
        row.cells.len() == 4 && row.cell(1).parse::<i64>().is_ok() && small(row.cell(3)).is_some()
    };
    let draft = |row: &Row| Draft {
        solution: row.cell(2).into(),
        level: row.cell(3).into(),
        options: row.texts().skip(4).filter(|it| !it.is_empty()).map(String::from).collect(),
        literal: true,
        ..Draft::typed(row.cell(0), row.cell(1))
    };
    let numbered = |row: &Row| (row.number, row.fault.clone().map_or_else(|| Ok(draft(row)), Err));
    let is_ours = marked.is_some() || (rest.starts_with('\n') && rows.iter().all(is_whole));
    let drafts = is_ours.then(|| rows.iter().map(numbered).collect())?;
    Some((table, drafts))
}
