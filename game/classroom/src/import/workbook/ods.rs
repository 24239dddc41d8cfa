//! OpenDocument's .ods, which stores each cell's text beside its value.

use super::shown::{rounded, sign_in, Shown};
use super::xml::{walk, Step, Tag};
use super::{placed, Parts, Sheet, Sheets, MOST_COLUMNS};
use crate::import::error::Fault;
use crate::import::table::{Cell, Source};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

pub fn read(parts: &mut Parts) -> Result<Vec<Sheet>, Fault> {
    let (mut reader, mut sheets) = (Reader::default(), Sheets::new(Source::Ods));
    walk(&parts.text("content.xml")?, |step| reader.follow(step, &mut sheets))?;
    Ok(sheets.all)
}

#[derive(Default)]
struct Reader {
    /// The style that is being defined.
    style: String,
    /// The styles that raise or lower text, and those that hide a sheet.
    places: BTreeMap<String, &'static str>,
    hiding: BTreeSet<String>,
    /// How deep the walk is inside a comment, a drawing or a hidden sheet.
    aside: usize,
    row: u32,
    column: usize,
    /// How many equal rows, and equal cells, the open ones stand for.
    rows: u32,
    columns: usize,
    filled: Vec<(usize, Cell)>,
    kind: String,
    value: Option<f64>,
    text: String,
    /// The place of each open paragraph and span.
    open: Vec<&'static str>,
}

impl Reader {
    fn follow(&mut self, step: Step, sheets: &mut Sheets) -> Result<(), Fault> {
        match step {
            Step::Open(..) if self.aside > 0 => self.aside += 1,
            Step::Close(_) if self.aside > 0 => self.aside -= 1,
            Step::Text(text) if self.aside == 0 => self.write(text),
            Step::Text(_) => {}
            Step::Open(name, tag) => self.open(name, tag, sheets),
            Step::Close("p") => {
                self.open.pop();
                self.text.push('\n');
            }
            Step::Close("span") => drop(self.open.pop()),
            Step::Close("table-cell" | "covered-table-cell") => {
                let (cell, end) = (self.cell(), self.column.saturating_add(self.columns));
                if !cell.text.is_empty() {
                    // Placed now, so that a run of cells past the limits is never copied out.
                    for column in self.column..end.min(MOST_COLUMNS.max(self.column) + 1) {
                        sheets.put(self.row, column, &cell)?;
                        self.filled.push((column, cell.clone()));
                    }
                }
                self.column = end.min(1 << 30);
            }
            Step::Close("table-row") => {
                let (filled, end) = (take(&mut self.filled), self.row.saturating_add(self.rows));
                for row in (self.row..end).skip(1).take_while(|_| !filled.is_empty()) {
                    filled.iter().try_for_each(|(column, cell)| sheets.put(row, *column, cell))?;
                }
                self.row = end;
            }
            Step::Close(_) => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, tag: Tag, sheets: &mut Sheets) {
        match name {
            "style" => self.style = tag.get("name"),
            "text-properties" => {
                self.places.insert(self.style.clone(), place(&tag.get("text-position")));
            }
            "table-properties" if tag.get("display") == "false" => {
                self.hiding.insert(self.style.clone());
            }
            "annotation" => self.aside = 1,
            "frame" | "shapes" | "custom-shape" => {
                self.aside = 1;
                sheets.note_picture();
            }
            "table" if self.hiding.contains(&tag.get("style-name")) => self.aside = 1,
            "table" => {
                self.row = 1;
                sheets.begin(tag.get("name"));
            }
            "table-row" => {
                (self.rows, self.column) = (tag.number("number-rows-repeated").unwrap_or(1), 0);
            }
            "table-cell" | "covered-table-cell" => {
                self.columns = tag.number("number-columns-repeated").unwrap_or(1);
                (self.kind, self.value) = (tag.get("value-type"), tag.number("value"));
                self.text.clear();
            }
            "p" => self.open.push(""),
            "span" => self.open.push(self.places.get(&tag.get("style-name")).unwrap_or(&"")),
            "s" | "tab" => self.write(" "),
            "line-break" => self.write("\n"),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(place) = self.open.last() {
            self.text += &placed(text, place);
        }
    }

    fn cell(&self) -> Cell {
        let text = self.text.trim();
        match (self.kind.as_str(), self.value) {
            ("date", _) => Shown::Date.cell(0.0),
            ("time", _) => Shown::Time.cell(0.0),
            // An error is stored as a zero, with its name for text.
            (_, Some(value)) if !text.starts_with(['#', 'E']) => shown(value, text).cell(value),
            _ => Cell::new(text),
        }
    }
}

/// From `super 58%`, `-33% 58%` and the like.
fn place(position: &str) -> &'static str {
    match position.bytes().next() {
        _ if position.starts_with("sub") => "sub",
        Some(b'-') => "sub",
        None | Some(b'0') => "",
        Some(_) => "sup",
    }
}

/// The format that would show `value` as `text`, in any country's marks.
fn shown(value: f64, text: &str) -> Shown {
    if text.contains('/') {
        return Shown::Fraction { mixed: text.contains(' ') };
    }
    let sign = sign_in(text);
    let value = if sign == Some('%') { value * 100.0 } else { value };
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let places = (0..7).find(|&places| digits(&rounded(value, places)) == digits(text));
    Shown::Decimal { places, sign }
}
