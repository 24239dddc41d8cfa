//! The text that a link carries. It is a table like any other, but is taken to the letter.

use super::numbers::small;
use super::reading::Role;
use super::table::Table;
use super::Entry;
use maths::question::Key;

/// All the columns of a pack of whole numbers, which every version of the game reads.
const HEADER: [&str; 4] = ["question", "answer", "solution", "level"];
/// The line above the header of any other pack.
const MARK: &str = "Backrooms questions, format 2\n";

/// With tabs, a comma in a cell can never be taken for the end of it.
pub fn write(entries: &[Entry]) -> Vec<u8> {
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

/// The table, if [`write`] wrote `text`.
pub fn read(text: &str) -> Option<Table> {
    let marked = text.starts_with(MARK);
    let table = (marked || text.starts_with(&(HEADER.join("\t") + "\n")))
        .then(|| Table::split(text, b'\t'))?;
    let mut rows = table.rows.iter().skip(1);
    let plain = rows.all(|row| row.cell(1).parse::<i64>().is_ok() && small(row.cell(3)).is_some());
    (marked || plain).then_some(table)
}

/// What each column holds.
pub fn roles() -> Vec<Role> {
    let own = [Role::Question, Role::Answer, Role::Solution, Role::Level];
    own.into_iter().chain([Role::Option; Key::MOST_CHOICES]).collect()
}
