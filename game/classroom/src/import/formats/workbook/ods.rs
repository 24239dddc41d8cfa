//! OpenDocument's .ods, which stores each cell's text beside its value.

use super::archive::{all, children, get};
use super::sheets::{Sheet, Sheets};
use super::shown::{number, styled};
use crate::import::error::Fault;
use crate::import::formats::table::Cell;
use crate::import::text::dates::SPOILT;
use roxmltree::Node;
use std::collections::BTreeMap;
use std::ops::Range;

/// No spreadsheet puts more spans than this inside each other.
const DEEPEST: usize = 16;

/// The HTML tags that each style stands for. One that hides a sheet has `hidden`.
type Styles<'a> = BTreeMap<&'a str, Vec<&'static str>>;

pub fn read(root: Node) -> Result<Vec<Sheet>, Fault> {
    let styles: Styles = all(root, "style").map(|it| (get(it, "name"), tags(it))).collect();
    let hides = |it| styles.get(get(it, "style-name")).is_some_and(|it| it.contains(&"hidden"));
    let mut sheets = Sheets::new("OpenDocument workbook", ".ods");
    let tables = all(root, "spreadsheet").take(1).flat_map(|it| children(it, "table"));
    for table in tables.filter(|&table| !hides(table)) {
        let has = |name| all(table, name).next().is_some();
        sheets.begin(get(table, "name"), has("frame") || has("custom-shape"));
        let (mut rows, mut merged) = (0..1, Vec::new());
        for row in all(table, "table-row") {
            rows = span(rows.end, row, "number-rows-repeated");
            let mut columns = 0..0;
            for node in row.children().filter(|it| it.tag_name().name().ends_with("table-cell")) {
                columns = span(columns.end, node, "number-columns-repeated");
                let (cell, down) =
                    (cell(node, &styles), span(rows.start, node, "number-rows-spanned"));
                // An empty run of cells may be as large as the sheet.
                for column in columns.clone().take_while(|_| !cell.text.is_empty()) {
                    rows.clone().try_for_each(|row| sheets.put(row, column as usize, &cell))?;
                    merged.push((down.start..=down.end - 1, column as usize));
                }
            }
        }
        merged.into_iter().try_for_each(|(rows, column)| sheets.merge(rows, column))?;
    }
    Ok(sheets.finish())
}

/// As many rows or columns from `start` as the attribute `count` says.
fn span(start: u32, node: Node, count: &str) -> Range<u32> {
    start..start.saturating_add(get(node, count).parse().unwrap_or(1))
}

fn tags(style: Node) -> Vec<&'static str> {
    let property = |name| style.children().map(|it| get(it, name)).collect::<String>();
    let is_on = |name| !matches!(property(name).as_str(), "" | "none" | "normal");
    // As in `super 58%` or `-33% 58%`.
    let position = property("text-position");
    let is_lowered = position.starts_with("sub") || position.starts_with('-');
    let tags = [
        ("sub", is_lowered),
        ("sup", !is_lowered && position.starts_with(|c| c != '0')),
        ("b", is_on("font-weight")),
        ("u", is_on("text-underline-style")),
        ("strike", is_on("text-line-through-style")),
        ("overline", is_on("text-overline-style")),
        ("hidden", property("display") == "false"),
    ];
    tags.into_iter().filter_map(|(tag, has)| has.then_some(tag)).collect()
}

fn cell(node: Node, styles: &Styles) -> Cell {
    let text = children(node, "p").map(|it| text(it, styles, 0)).collect::<Vec<_>>().join("\n");
    match (get(node, "value-type"), get(node, "value").parse::<f64>()) {
        ("date" | "time", _) => Cell::faulty("a date", SPOILT),
        // An error is stored as a zero, with its name for text.
        _ if text.starts_with('#') || text.starts_with("Err:") => Cell::new(&text),
        (_, Ok(value)) if text.is_empty() => number(value, &value.to_string()),
        (_, Ok(value)) => number(value, &text),
        _ => Cell::new(&text),
    }
}

fn text(node: Node, styles: &Styles, depth: usize) -> String {
    let inside = match node.tag_name().name() {
        _ if node.is_text() => node.text().unwrap_or_default().into(),
        _ if depth == DEEPEST => char::REPLACEMENT_CHARACTER.into(),
        "annotation" => String::new(),
        "s" | "tab" => " ".into(),
        "line-break" => "\n".into(),
        _ => node.children().map(|child| text(child, styles, depth + 1)).collect(),
    };
    let tags = styles.get(get(node, "style-name")).into_iter().flatten();
    tags.fold(inside, |text, tag| styled(text, tag))
}
