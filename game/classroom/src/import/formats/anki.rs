//! Anki's "Notes in Plain Text": a table under lines such as `#separator:tab`.

use super::delimited;
use super::table::{Cell, Table};
use crate::import::error::Fault;
use crate::import::say::Role;
use crate::import::text::notation::{closing_brace, GAP};

const SEPARATORS: [(&str, &str); 6] = [
    ("tab", "\t"),
    ("comma", ","),
    ("semicolon", ";"),
    ("pipe", "|"),
    ("colon", ":"),
    ("space", " "),
];
const NO_HTML: &str =
    "It was exported without HTML, which makes 52 of a raised 5². Check any powers.";

/// The notes, what each column holds, and anything that the teacher should know.
pub fn read(text: &str) -> Option<(Table, Vec<Role>, Option<&'static str>)> {
    let is_setting = |line: &&str| line.trim_start_matches('"').starts_with('#');
    let top: Vec<&str> = text.lines().take_while(is_setting).collect();
    let setting = |key: &str| {
        let lines = top.iter().map(|line| line.trim_start_matches(['"', '#']));
        let (_, value) = lines.filter_map(|it| it.split_once(':')).find(|it| it.0 == key)?;
        // A spreadsheet pads each line with separators, to the width of the table.
        let word = value.trim_matches([',', ';', '\t', '|', '"', ' ']).to_lowercase();
        Some(if word.is_empty() { value.chars().take(1).collect() } else { word })
    };
    let named = setting("separator").or(setting("html").map(|_| "tab".into()))?;
    let (_, sign) = SEPARATORS.into_iter().find(|(name, sign)| named == *name || named == *sign)?;
    // Empty lines keep the rows' numbers.
    let rest = text.splitn(top.len() + 1, '\n').nth(top.len()).unwrap_or_default();
    let mut table = delimited::split(&("\n".repeat(top.len()) + rest), sign.as_bytes()[0]);
    // Tags, decks, note types and ids have columns of their own, which are not fields.
    let special = ["tags column", "deck column", "notetype column", "guid column"]
        .map(|key| setting(key).and_then(|column| column.parse().ok()));
    let mut fields = (0..).filter(|column: &usize| !special.contains(&Some(column + 1)));
    let (front, back) = (fields.next()?, fields.next()?);
    for row in table.rows.iter_mut().filter(|row| row.cell(front).contains("{{c")) {
        row.cells.resize(row.cells.len().max(back + 1), Cell::default());
        match cloze(row.cell(front)) {
            Ok(cells) => (row.cells[front], row.cells[back]) = cells,
            Err(fault) => row.fault = Some(fault),
        }
    }
    let mut roles = vec![Role::Unused; back + 1];
    (roles[front], roles[back]) = (Role::Question, Role::Answer);
    Some((table, roles, setting("html").is_some_and(|html| html == "false").then_some(NO_HTML)))
}

/// The question and answer of `6 × {{c1::7}} = 42`, as on the card of its first gap: gaps with the
/// same number are hidden too, and the others are filled.
fn cloze(text: &str) -> Result<(Cell, Cell), Fault> {
    let (mut question, mut first, mut rest) = (String::new(), None, text);
    while let Some(at) = rest.find("{{c") {
        let gap = closing_brace(&rest[at..]).map(|end| &rest[at..=at + end]);
        let inside = gap.and_then(|gap| gap[3..].strip_suffix("}}")?.split_once("::"));
        let inside = inside.filter(|(_, inside)| !inside.contains("{{c"));
        let (gap, (number, inside)) =
            gap.zip(inside).ok_or("a gap {{c…}} is not closed, or has another inside it.")?;
        let (hidden, hint) = inside.split_once("::").unwrap_or((inside, ""));
        let (card, answer) = *first.get_or_insert((number, hidden.trim()));
        question += &rest[..at];
        question += &match hint {
            _ if number != card => hidden.into(),
            _ if hidden.trim() != answer => {
                return Err(format!("its gaps c{card} hide different answers. Number them apart."));
            }
            "" => GAP.into(),
            hint => format!("{GAP} ({hint})"),
        };
        rest = &rest[at + gap.len()..];
    }
    Ok((Cell::new(&(question + rest)), Cell::new(first.unwrap_or_default().1)))
}
