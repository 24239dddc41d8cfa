//! Which separator parts the cells of a text table.

use super::headings::known_header;
use crate::import::error::Fault;
use crate::import::formats::delimited::split;
use crate::import::formats::table::{Row, Table};
use crate::import::text::cell::is_answer;

/// The rarer in a question, the earlier.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// The separator is the one that the file declares, or that gives a header, or the most answers.
pub fn table(text: &str) -> Result<Table, Fault> {
    if let Some((separator, rest)) = declared(text) {
        return Ok(split(rest, separator));
    }
    let (text, mut tables) = (&on_lines(text), Vec::new());
    for separator in SEPARATORS.into_iter().filter(|&it| text.contains(char::from(it))) {
        let table = split(text, separator);
        if known_header(&table).is_some() {
            return Ok(table);
        }
        tables.push(table);
    }
    // With no answers anywhere, the likeliest split still gives the most useful message.
    tables.sort_by_cached_key(|table| {
        let divided = table.rows.iter().filter(|row| row.cells.len() > 1).count();
        let tabbed = table.separator == Some(b'\t') && divided == table.rows.len();
        std::cmp::Reverse((tabbed, answered(table).count(), divided))
    });
    if let [best, rival, ..] = &tables[..] {
        // A comma that splits only the answers, as in `7,00`, is no rival. Nor has a tab any.
        let unexplained = answered(best).find(|row| !row.cell(1).contains(','));
        let tied = answered(best).count() == answered(rival).count();
        if let Some(row) = unexplained.filter(|_| tied && best.separator != Some(b'\t')) {
            let fault = "the cells can be split in two ways. Add a header row: question, answer.";
            return Err(format!("Row {}: {fault}", row.number));
        }
    }
    Ok(tables.into_iter().next().unwrap_or_else(|| split(text, b',')))
}

fn answered(table: &Table) -> impl Iterator<Item = &Row> {
    let sound = table.rows.iter().filter(|row| row.fault.is_none());
    sound.filter(|row| row.texts().skip(1).take(2).any(is_answer))
}

/// Quizlet can put all its cards on one line, with semicolons between them.
fn on_lines(text: &str) -> String {
    let cards: Vec<&str> = text.trim().trim_end_matches(';').split(';').collect();
    let paired = |separator| cards.iter().all(|card| card.matches(separator).count() == 1);
    let are_cards = (cards.len() > 1 && paired('\t')) || (cards.len() > 2 && paired(','));
    Some(cards.join("\n"))
        .filter(|_| are_cards && !text.trim().contains('\n'))
        .unwrap_or(text.into())
}

/// Excel's `sep=;` line, which it does not show as a row.
fn declared(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (key, value) = first.trim_start_matches('"').split_once('=')?;
    let separator = value.bytes().next().filter(|&s| s.is_ascii_punctuation() || s == b'\t')?;
    key.eq_ignore_ascii_case("sep").then_some((separator, rest))
}
