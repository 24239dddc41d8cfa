//! The options of a multiple-choice row, and the ways of saying which is right.

use super::numbers::{bare, small};
use super::table::Row;

/// What a table's answer column says of its options.
pub enum Evidence {
    /// The answers are among the options.
    Answers,
    /// They are the options' numbers or letters.
    Numbers,
    /// They are neither, so the options are all wrong.
    Apart,
    /// With whether any answer is among its options.
    Unclear { among: bool },
    /// With a row whose answer is 0.
    FromZero(u32),
}

/// A row's options, with the empty ones. If they have only one column, it is a list.
pub fn listed(cells: Vec<&str>) -> Vec<String> {
    parted(cells, &["\n", "|", ";", ", ", ","])
}

/// The same for wrong answers. There may be just one, so a comma is part of it.
pub fn wrong(cells: Vec<&str>) -> Vec<String> {
    parted(cells, &["\n", ";"])
}

fn parted(cells: Vec<&str>, separators: &[&str]) -> Vec<String> {
    let list = |cell: &str| {
        let separator = separators.iter().find(|it| cell.contains(**it))?;
        Some(cell.split(separator).map(|option| option.trim().into()).collect())
    };
    match cells[..] {
        [cell] => list(cell).unwrap_or_else(|| vec![cell.into()]),
        _ => cells.into_iter().map(String::from).collect(),
    }
}

/// The place of the option that is `answer` itself, however a spreadsheet has padded either.
pub fn by_value(answer: &str, options: &[String]) -> Option<usize> {
    let plain = |text: &str| {
        let text = bare(text).to_lowercase();
        match text.rsplit_once(['.', ',']) {
            Some((whole, "0" | "00")) => whole.into(),
            _ => text,
        }
    };
    let same = options.iter().position(|option| option == answer);
    same.or_else(|| options.iter().position(|option| plain(option) == plain(answer)))
}

/// 2 for `3` or `c`.
pub fn place(label: char) -> Option<usize> {
    "123456789".find(label).or("abcdefghi".find(label))
}

/// The places that `3`, `C`, `Option 3` or `1, 3` stand for, if there are such options.
pub fn by_number(answer: &str, options: &[String]) -> Option<Vec<usize>> {
    let text = small(answer).map_or_else(|| bare(answer).to_lowercase(), |it| it.to_string());
    let text = ["option", "answer", "choice"].iter().fold(text, |text, it| text.replace(it, ""));

    // Where a comma is the decimal mark, a spreadsheet stores 1,3 as 1.3.
    let labels = text.split([',', ';', '.', ' ', '(', ')']).filter(|label| !label.is_empty());
    let places: Vec<usize> =
        labels.map(|label| place(label.parse().ok()?)).collect::<Option<_>>()?;
    let exists = |&at: &usize| options.get(at).is_some_and(|option| !option.is_empty());
    (!places.is_empty() && places.iter().all(exists)).then_some(places)
}

pub fn weigh(rows: &[&Row], answer: usize, columns: &[usize]) -> Evidence {
    // How many rows fit only as values, only as numbers, both ways differently, and neither way.
    let (mut values, mut numbers, mut torn, mut neither) = (0, 0, 0, 0);
    let (mut zero, mut among, mut letters) = (None, false, true);
    for row in rows.iter().filter(|row| !row.cell(answer).is_empty()) {
        let (cell, options) =
            (row.cell(answer), listed(columns.iter().map(|&it| row.cell(it)).collect()));
        if options.iter().all(String::is_empty) {
            continue;
        }
        let (value, number) = (by_value(cell, &options), by_number(cell, &options));
        among |= value.is_some();
        letters &= number.is_none() || !cell.starts_with(|c: char| c.is_ascii_digit());
        match (value, number) {
            (Some(value), Some(number)) => torn += usize::from(number != [value]),
            (Some(_), None) => values += 1,
            (None, Some(_)) => numbers += 1,
            (None, None) if cell == "0" => zero = zero.or(Some(row.number)),
            (None, None) => neither += 1,
        }
    }
    match (values, numbers, zero) {
        (0, _, Some(row)) if neither == 0 => Evidence::FromZero(row),
        // Before its options, a small answer may be a true one beside three wrong ones.
        (0, 1.., _) if letters || (neither == 0 && columns.iter().any(|&it| it < answer)) => {
            Evidence::Numbers
        }
        (_, 1.., _) => Evidence::Unclear { among },
        (0, 0, _) if torn > 0 => Evidence::Unclear { among },
        (0, 0, _) if !among && neither > 0 => Evidence::Apart,
        _ => Evidence::Answers,
    }
}
