//! Anki's "Notes in Plain Text": a table under lines such as `#separator:tab`.

use super::reading::Role;
use super::table::{Cell, Table};

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("pipe", b'|'),
    ("colon", b':'),
    ("space", b' '),
];

pub struct Notes {
    pub table: Table,
    pub roles: Vec<Role>,
    /// Whether the export kept the formatting, and with it any powers.
    pub formatted: bool,
}

pub fn read(text: &str) -> Option<Notes> {
    let top: Vec<&str> = text.lines().take_while(|line| line.starts_with('#')).collect();
    let settings: Vec<(&str, &str)> =
        top.iter().filter_map(|line| line[1..].split_once(':')).collect();
    let setting = |key| settings.iter().find(|(name, _)| *name == key).map(|(_, value)| *value);
    let separator = setting("separator").or(setting("html").map(|_| "tab"))?;
    let is_it = |&(name, sign): &(&str, u8)| {
        separator.trim().eq_ignore_ascii_case(name) || separator.as_bytes() == [sign]
    };
    let (_, separator) = SEPARATORS.into_iter().find(is_it)?;
    // Empty lines keep the rows' numbers.
    let rest = text.splitn(top.len() + 1, '\n').nth(top.len()).unwrap_or_default();
    let mut table = Table::split(&("\n".repeat(top.len()) + rest), separator);
    // Tags, decks, note types and ids have columns of their own, which are not fields.
    let special = ["tags column", "deck column", "notetype column", "guid column"]
        .map(|key| setting(key).and_then(|column| column.trim().parse().ok()));
    let mut fields = (0..).filter(|column: &usize| !special.contains(&Some(column + 1)));
    let (front, back) = (fields.next()?, fields.next()?);
    for row in &mut table.rows {
        if let Some((question, answer)) = cloze(row.cell(front)) {
            row.cells.resize(row.cells.len().max(back + 1), Cell::default());
            (row.cells[front], row.cells[back]) = (Cell::new(&question), Cell::new(&answer));
        }
    }
    let mut roles = vec![Role::Unused; back + 1];
    (roles[front], roles[back]) = (Role::Question, Role::Answer);
    Some(Notes {
        table,
        roles,
        formatted: setting("html").is_none_or(|html| html.trim() != "false"),
    })
}

/// The question and answer of `6 × {{c1::7}} = 42`. Any later gaps are left filled, as on its
/// first card.
fn cloze(text: &str) -> Option<(String, String)> {
    let mut pieces = text.split("{{c");
    let (mut question, mut answer) = (pieces.next()?.to_string(), None);
    for piece in pieces {
        let (gap, after) = piece.split_once("}}")?;
        let hidden = gap.split("::").nth(1)?;
        question.extend([if answer.is_none() { "_____" } else { hidden }, after]);
        answer = answer.or(Some(hidden));
    }
    Some((question, answer?.into()))
}
