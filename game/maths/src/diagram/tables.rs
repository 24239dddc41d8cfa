//! Tables and tree diagrams, each with its text alternative.

use super::label::{Label, LARGE};
use super::shapes::Ink;
use super::sketch::Sketch;
use super::spot::{at, Real, Spot};

const ROW: f64 = 28.0;
/// What a column has besides its longest text, and the least that it is wide.
const PADDING: f64 = 7.0;
const NARROWEST: f64 = 32.0;

fn or_blank(text: &str) -> &str {
    Some(text).filter(|text| !text.is_empty()).unwrap_or("blank")
}

impl Sketch {
    /// A table with the names of its rows and columns shaded. An empty cell is left blank.
    pub fn table(rows: &[String], columns: &[String], cells: &[Vec<String>]) -> (Self, String) {
        let width = |names: &[String]| {
            let widths = names.iter().map(|name| 2.0 * Label::new(name, LARGE).half().x + PADDING);
            widths.fold(NARROWEST, f64::max)
        };
        let (first, each) = (width(rows), width(columns));
        // The top left corner of a cell, where the names are row 0 and column 0.
        let corner = |row: usize, column: usize| {
            let x = if column == 0 { 0.0 } else { first + each * (column - 1) as f64 };
            at(x, -ROW * row as f64)
        };
        let (down, across) = (rows.len() + 1, columns.len() + 1);
        let mut sketch = Self::scaled(at(1, 1));
        for (row, column) in [(1, across), (down, 1)] {
            sketch.shade(&[corner(0, 0), corner(row, 0), corner(row, column), corner(0, column)]);
        }
        (0..=down).for_each(|row| sketch.line(&[corner(row, 0), corner(row, across)], Ink::Guide));
        (0..=across).for_each(|it| sketch.line(&[corner(0, it), corner(down, it)], Ink::Guide));
        let mut fill = |row: usize, column: usize, text: &String| {
            if !text.is_empty() {
                sketch.write(corner(row, column).midway(corner(row + 1, column + 1)), text);
            }
        };
        (1..).zip(columns).for_each(|(column, name)| fill(0, column, name));
        let mut words = format!("A table with the columns {}.", columns.join(", "));
        for (row, (name, cells)) in (1..).zip(rows.iter().zip(cells)) {
            fill(row, 0, name);
            (1..).zip(cells).for_each(|(column, text)| fill(row, column, text));
            let cells: Vec<&str> = cells.iter().map(|text| or_blank(text)).collect();
            words += &format!(" Row {name}: {}.", cells.join(", "));
        }
        (sketch, words)
    }

    /// Two trials with the same two outcomes. The labels are those of the first fork, and then of
    /// the upper and the lower one after it. An empty label is left blank.
    pub fn tree(names: [&str; 2], labels: &[[String; 2]; 3]) -> (Self, String) {
        let forks: [(Spot, f64); 3] = [(at(0, 0), 46.0), (at(122, 46), 22.0), (at(122, -46), 22.0)];
        let (mut sketch, mut words) = (Self::scaled(at(1, 1)), "A tree diagram.".to_string());
        let stages = ["First".into(), format!("After {}", names[0]), format!("After {}", names[1])];
        for (((start, rise), labels), stage) in forks.into_iter().zip(labels).zip(stages) {
            sketch.centre_on(&[start + at(39, 0)]);
            for ((name, label), side) in names.iter().zip(labels).zip([1, -1]) {
                let end = start + at(78, rise * side.real());
                sketch.line(&[start, end], Ink::Main);
                sketch.write(end + at(22, 0), *name);
                if !label.is_empty() {
                    sketch.side(start, end, label);
                }
            }
            let [a, b] = [0, 1].map(|way| format!("{} {}", names[way], or_blank(&labels[way])));
            words += &format!(" {stage}: {a}, {b}.");
        }
        (sketch, words)
    }
}
