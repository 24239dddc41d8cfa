//! Excel's .xlsx.

use super::shown::{sign_in, Shown};
use super::xml::{walk, Step};
use super::{placed, Parts, Sheet, Sheets};
use crate::import::error::Fault;
use crate::import::table::{Cell, Kind, Source};
use std::collections::BTreeMap;
use std::mem::take;

/// What all the sheets of a workbook draw on.
struct Shared {
    strings: Vec<Cell>,
    styles: Vec<Shown>,
    uncalculated: bool,
}

pub fn read(parts: &mut Parts) -> Result<Vec<Sheet>, Fault> {
    // Each part is listed under an id, and under its kind.
    let mut paths = BTreeMap::new();
    walk(&parts.text("xl/_rels/workbook.xml.rels")?, |step| {
        if let Step::Open("Relationship", tag) = step {
            let target = tag.get("Target");
            let path = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
            paths.insert(tag.get("Type").rsplit('/').next().unwrap_or("").into(), path.clone());
            paths.insert(tag.get("Id"), path);
        }
        Ok(())
    })?;
    let path = |key: &str| paths.get(key).map_or("", String::as_str);
    let workbook = parts.text("xl/workbook.xml")?;
    let shared = Shared {
        strings: strings(&parts.text(path("sharedStrings"))?)?,
        styles: styles(&parts.text(path("styles"))?)?,
        uncalculated: is_uncalculated(&workbook)?,
    };
    let mut sheets = Sheets::new(Source::Xlsx);
    walk(&workbook, |step| match step {
        Step::Open("sheet", tag) if matches!(tag.get("state").as_str(), "" | "visible") => {
            sheets.begin(tag.get("name"));
            cells(&parts.text(path(&tag.get("id")))?, &shared, &mut sheets)
        }
        _ => Ok(()),
    })?;
    Ok(sheets.all)
}

/// A program that cannot work formulae out stores 0 for each, and asks for them to be worked out
/// when the workbook is opened.
fn is_uncalculated(workbook: &str) -> Result<bool, Fault> {
    let mut asks = false;
    walk(workbook, |step| {
        if let Step::Open("calcPr", tag) = step {
            asks = matches!(tag.get("fullCalcOnLoad").as_str(), "1" | "true");
        }
        Ok(())
    })?;
    Ok(asks)
}

fn cells(xml: &str, shared: &Shared, sheets: &mut Sheets) -> Result<(), Fault> {
    let Shared { strings, styles, uncalculated } = shared;
    let (mut row, mut column) = (0_u32, 0_usize);
    let (mut kind, mut shown) = (String::new(), Shown::General);
    let (mut runs, mut has_formula) = (Runs::default(), false);
    walk(xml, |step| {
        match step {
            Step::Open("row", tag) => {
                (row, column) = (tag.number("r").unwrap_or(row.saturating_add(1)), 0);
            }
            Step::Open("c", tag) => {
                column = column_of(&tag.get("r")).unwrap_or(column);
                let style = styles.get(tag.number("s").unwrap_or(0_usize));
                (kind, shown) = (tag.get("t"), style.copied().unwrap_or_default());
                (runs, has_formula) = (Runs::default(), false);
            }
            Step::Open("f", _) => has_formula = true,
            Step::Open("drawing", _) => sheets.note_picture(),
            Step::Close("c") => {
                let text = runs.finish();
                let no_result = text.is_empty() || (*uncalculated && text == "0");
                let cell = match kind.as_str() {
                    "" | "n" if no_result && has_formula => Cell::of(Kind::Formula, "=…"),
                    _ if text.is_empty() => Cell::default(),
                    "s" => {
                        let shared = text.parse().ok().and_then(|at: usize| strings.get(at));
                        shared.ok_or(Fault::DamagedWorkbook)?.clone()
                    }
                    "b" => Cell::new(if text == "0" { "False" } else { "True" }),
                    "d" => Shown::Date.cell(0.0),
                    "" | "n" => text.parse().map_or(Cell::new(&text), |value| shown.cell(value)),
                    _ => Cell::new(&text),
                };
                sheets.put(row, column, &cell)?;
                column = column.saturating_add(1);
            }
            step => runs.follow(step),
        }
        Ok(())
    })
}

/// 2 for `C7`.
fn column_of(reference: &str) -> Option<usize> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(4);
    letters.fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1).checked_sub(1)
}

fn strings(xml: &str) -> Result<Vec<Cell>, Fault> {
    let (mut strings, mut runs) = (Vec::new(), Runs::default());
    walk(xml, |step| {
        match step {
            Step::Close("si") => strings.push(Cell::new(&runs.finish())),
            step => runs.follow(step),
        }
        Ok(())
    })?;
    Ok(strings)
}

/// Gathers the text of a cell, which comes in runs of one style each.
#[derive(Default)]
struct Runs {
    text: String,
    open: Option<String>,
    place: String,
    /// Inside a guide to pronunciation, which is no part of the text.
    aside: bool,
}

impl Runs {
    fn follow(&mut self, step: Step) {
        match step {
            Step::Open("rPh", _) => self.aside = true,
            Step::Close("rPh") => self.aside = false,
            Step::Open("vertAlign", tag) => self.place = tag.get("val"),
            Step::Open("t" | "v", _) if !self.aside => self.open = Some(String::new()),
            Step::Text(text) => self.open.iter_mut().for_each(|run| run.push_str(text)),
            Step::Close("t" | "v") => {
                self.text += &placed(&self.open.take().unwrap_or_default(), &take(&mut self.place));
            }
            _ => {}
        }
    }

    fn finish(&mut self) -> String {
        take(&mut self.text).replace("_x000D_", "").replace("_x000A_", "\n").replace('\r', "")
    }
}

/// How each style shows a number.
fn styles(xml: &str) -> Result<Vec<Shown>, Fault> {
    let (mut own, mut styles, mut listing) = (BTreeMap::new(), Vec::new(), false);
    walk(xml, |step| {
        match step {
            Step::Open("numFmt", tag) => {
                own.entry(tag.get("numFmtId")).or_insert(format(&tag.get("formatCode")));
            }
            Step::Open("cellXfs", _) => listing = true,
            Step::Close("cellXfs") => listing = false,
            Step::Open("xf", tag) if listing => {
                let built_in = || format(built_in(tag.number("numFmtId").unwrap_or(0)));
                styles.push(own.get(&tag.get("numFmtId")).copied().unwrap_or_else(built_in));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

/// The formats that a workbook need not spell out, as far as they differ here.
fn built_in(id: u32) -> &'static str {
    match id {
        1 | 3 | 5 | 6 | 37 | 38 | 41 | 42 => "0",
        2 | 4 | 7 | 8 | 39 | 40 | 43 | 44 => "0.00",
        9 => "0%",
        10 => "0.00%",
        12 | 13 => "# ?/?",
        14..=17 | 22 | 27..=36 | 50..=58 => "d",
        18..=21 | 45..=47 => "h",
        _ => "",
    }
}

/// Reads a format code such as `[$£-809]#,##0.00;[Red]…`.
fn format(code: &str) -> Shown {
    // What is quoted, escaped or bracketed is shown as it is, or not at all.
    let (mut pattern, mut literal, mut chars) = (String::new(), String::new(), code.chars());
    while let Some(c) = chars.next().filter(|&c| c != ';') {
        match c {
            '"' => literal.extend(chars.by_ref().take_while(|&c| c != '"')),
            '[' => literal.extend(chars.by_ref().take_while(|&c| c != ']').skip(1)),
            '\\' => literal.extend(chars.next()),
            '_' | '*' => drop(chars.next()),
            _ => pattern.push(c.to_ascii_lowercase()),
        }
    }
    if pattern.contains("general") || pattern.contains("e+") {
        Shown::General
    } else if pattern.contains(['d', 'y']) || pattern.contains("mmm") {
        Shown::Date
    } else if pattern.contains(['h', 's', ':']) {
        Shown::Time
    } else if pattern.contains('/') {
        Shown::Fraction { mixed: pattern.starts_with(['#', '0']) }
    } else {
        let decimals = pattern.split_once('.').map_or("", |(_, decimals)| decimals);
        let places = pattern.contains('0').then(|| decimals.matches(['0', '#', '?']).count());
        // A quoted % is only a label, and does not multiply by a hundred.
        Shown::Decimal { places, sign: sign_in(&pattern).or(sign_in(&literal.replace('%', ""))) }
    }
}
