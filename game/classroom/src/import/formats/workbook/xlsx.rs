//! Excel's .xlsx.

use super::archive::{all, children, get, Archive, DAMAGED};
use super::sheets::{Sheet, Sheets};
use super::shown::{general, number, styled};
use crate::import::error::Fault;
use crate::import::formats::table::Cell;
use crate::import::text::dates::SPOILT;
use roxmltree::Node;
use ssfmt::NumberFormat;
use std::collections::BTreeMap;

pub const WORKBOOK: &str = "xl/workbook.xml";
const NO_RESULT: &str = "is a formula with no result. Open the workbook and save it.";
/// Excel's own limit.
const LONGEST_FORMAT: usize = 255;

/// What all the sheets of a workbook draw on.
struct Shared {
    strings: Vec<Cell>,
    /// The number format of each style.
    formats: Vec<String>,
    /// A program that cannot work formulae out stores 0 for each, and asks for them to be worked
    /// out when the workbook is opened.
    uncalculated: bool,
}

pub fn read(archive: &mut Archive) -> Result<Vec<Sheet>, Fault> {
    // Each file is listed under an id, and under its kind.
    let mut paths = BTreeMap::new();
    archive.xml("xl/_rels/workbook.xml.rels", |root| {
        for link in all(root, "Relationship") {
            let (target, kind) = (get(link, "Target"), get(link, "Type").rsplit('/').next());
            let path = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
            paths.extend(kind.map(|kind| (kind.to_string(), path.clone())));
            paths.insert(get(link, "Id").into(), path);
        }
    })?;
    let path = |key: &str| paths.get(key).map_or("", String::as_str);
    let (listed, uncalculated) = archive.xml(WORKBOOK, |root| {
        let visible = all(root, "sheet").filter(|&it| matches!(get(it, "state"), "" | "visible"));
        let listed = visible.map(|it| (get(it, "name").to_string(), path(get(it, "id"))));
        let asks = |it| matches!(get(it, "fullCalcOnLoad"), "1" | "true");
        (listed.collect::<Vec<_>>(), all(root, "calcPr").any(asks))
    })?;
    let strings = archive.xml(path("sharedStrings"), |it| all(it, "si").map(runs).collect())?;
    let shared = Shared { strings, formats: archive.xml(path("styles"), formats)?, uncalculated };
    let mut sheets = Sheets::new("Excel workbook", ".xlsx");
    for (name, path) in listed {
        archive.xml(path, |root| shared.sheet(root, &name, &mut sheets))??;
    }
    Ok(sheets.finish())
}

impl Shared {
    fn sheet(&self, root: Node, name: &str, sheets: &mut Sheets) -> Result<(), Fault> {
        sheets.begin(name, all(root, "drawing").next().is_some());
        let mut number = 0_u32;
        for row in all(root, "row") {
            number = get(row, "r").parse().unwrap_or(number.saturating_add(1));
            let mut column = 0;
            for cell in children(row, "c") {
                column = place(get(cell, "r")).map_or(column, |(column, _)| column);
                sheets.put(number, column, &self.cell(cell)?)?;
                column += 1;
            }
        }
        let ranges = all(root, "mergeCell").filter_map(|it| get(it, "ref").split_once(':'));
        let mut ranges = ranges.filter_map(|(from, to)| place(from).zip(place(to)));
        ranges.try_for_each(|((column, first), (_, last))| sheets.merge(first..=last, column))
    }

    fn cell(&self, node: Node) -> Result<Cell, Fault> {
        let (text, has_formula) = (text_of(node, "v"), children(node, "f").next().is_some());
        let no_result = text.is_empty() || (self.uncalculated && text == "0");
        let shared = |at: f64| self.strings.get(at as usize).cloned();
        let format = self.formats.get(get(node, "s").parse().unwrap_or(0));
        Ok(match (get(node, "t"), text.parse().ok().filter(|it: &f64| it.is_finite())) {
            ("" | "n", _) if no_result && has_formula => Cell::faulty("=…", NO_RESULT),
            ("inlineStr", _) => children(node, "is").next().map(runs).unwrap_or_default(),
            _ if text.is_empty() => Cell::default(),
            ("s", at) => at.and_then(shared).ok_or(DAMAGED)?,
            ("b", _) => Cell::new(if text == "0" { "False" } else { "True" }),
            ("d", _) => Cell::faulty(&text, SPOILT),
            ("" | "n", Some(value)) => formatted(value, format.map_or("", String::as_str)),
            _ => Cell::new(&text),
        })
    }
}

/// Column 2 and row 7 for `C7`.
fn place(reference: &str) -> Option<(usize, u32)> {
    let (letters, row) = reference.split_at(reference.find(|c: char| !c.is_ascii_uppercase())?);
    let column = letters.bytes().take(4).fold(0, |sum, it| sum * 26 + usize::from(it - b'A') + 1);
    Some((column.checked_sub(1)?, row.parse().ok()?))
}

fn text_of(node: Node, child: &str) -> String {
    children(node, child).filter_map(|it| it.text()).collect()
}

/// Text that may come in runs of one style each.
fn runs(node: Node) -> Cell {
    let style = |text, style: Node| match (style.tag_name().name(), get(style, "val")) {
        (_, "0" | "false" | "none") => text,
        ("vertAlign", place @ ("superscript" | "subscript")) => styled(text, &place[..3]),
        (tag @ ("b" | "u" | "strike"), _) => styled(text, tag),
        _ => text,
    };
    let run =
        |run| children(run, "rPr").flat_map(|it| it.children()).fold(text_of(run, "t"), style);
    let text = text_of(node, "t") + &children(node, "r").map(run).collect::<String>();
    Cell::new(&text.replace("_x000D_", "").replace("_x000A_", "\n").replace('\r', ""))
}

fn formats(root: Node) -> Vec<String> {
    let id = |node| get(node, "numFmtId").parse().unwrap_or(0);
    let listed = |list, item| all(root, list).take(1).flat_map(move |it| children(it, item));
    let own: BTreeMap<u32, _> = listed("numFmts", "numFmt").map(|it| (id(it), it)).collect();
    let code = |id| match (own.get(&id), id) {
        (Some(&own), _) => get(own, "formatCode"),
        // These depend on the country, so the library leaves them out.
        (_, 5 | 6 | 41 | 42) => "0",
        (_, 7 | 8 | 43 | 44) => "0.00",
        (_, 27..=36 | 50..=58) => "d",
        _ => ssfmt::format_code_from_id(id).unwrap_or(""),
    };
    listed("cellXfs", "xf").map(|it| code(id(it)).chars().take(LONGEST_FORMAT).collect()).collect()
}

fn formatted(value: f64, code: &str) -> Cell {
    let lower: String = code.to_lowercase().split_whitespace().collect();
    if ["", "general", "@"].contains(&lower.as_str()) {
        return general(value);
    }
    // The library panics on a `]General` that does not begin with its bracket.
    let is_sound =
        code.starts_with('[') || lower.split_once(']').is_none_or(|it| it.1 != "general");
    match is_sound.then(|| NumberFormat::parse(code)) {
        Some(Ok(format)) if format.is_date_format() => Cell::faulty("a date", SPOILT),
        Some(Ok(format)) => number(value, &format.format(value, &Default::default())),
        _ => Cell::faulty(&value.to_string(), "has a number format that cannot be read."),
    }
}
