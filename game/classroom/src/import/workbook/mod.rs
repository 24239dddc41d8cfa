//! Workbooks, read as their author sees them.
//!
//! A cell's value alone would mislead: 5² is stored as 52 with a raised run, 75% as 0.75, and a
//! fraction that became a date as 46115. The calamine crate joins a cell's runs without their
//! styles, and of its format tells only whether it is a date. So the sheets' XML is walked here.
//! Nothing in the game's web build calls this module.

mod ods;
mod shown;
mod xlsx;
mod xml;

use super::error::Fault;
use super::table::{Cell, Row, Source, Table};
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// The most megabytes that a workbook may unpack to.
pub const MOST_UNPACKED: u64 = 32;
/// A filled cell may lie no further right or down than this.
pub const MOST_COLUMNS: usize = 256;
pub const MOST_ROWS: u32 = 20_000;
/// Bytes of cells in all. One short reference can stand for a long text, or for many cells.
const MOST_TEXT: usize = 4 << 20;

pub struct Sheet {
    pub name: String,
    pub table: Table,
    pub has_pictures: bool,
}

/// The visible sheets that have anything in them, or `None` if the file is no workbook.
pub fn read(bytes: &[u8]) -> Result<Option<Vec<Sheet>>, Fault> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let mut parts = Parts::open(bytes)?;
    let mut sheets = if parts.has("xl/workbook.xml") {
        xlsx::read(&mut parts)?
    } else if parts.text("mimetype")?.contains("opendocument.spreadsheet") {
        ods::read(&mut parts)?
    } else {
        return Ok(None);
    };
    sheets.retain(|sheet| !sheet.table.rows.is_empty());
    Ok(Some(sheets))
}

/// The files inside a workbook.
struct Parts<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked, whatever sizes the archive claims.
    allowance: u64,
}

impl<'a> Parts<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::DamagedWorkbook)?;
        let allowance = MOST_UNPACKED << 20;
        if archive.decompressed_size().is_some_and(|size| size > allowance.into()) {
            return Err(Fault::HugeWorkbook);
        }
        Ok(Self { archive, allowance })
    }

    fn has(&self, name: &str) -> bool {
        self.archive.index_for_name(name).is_some()
    }

    /// Empty if there is no such part.
    fn text(&mut self, name: &str) -> Result<String, Fault> {
        let mut bytes = Vec::new();
        if self.has(name) {
            let part = self.archive.by_name(name).map_err(|_| Fault::DamagedWorkbook)?;
            let read = part.take(self.allowance + 1).read_to_end(&mut bytes);
            let read = read.map_err(|_| Fault::DamagedWorkbook)?;
            self.allowance = self.allowance.checked_sub(read as u64).ok_or(Fault::HugeWorkbook)?;
        }
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }
}

/// Gathers a workbook's sheets cell by cell, within the limits.
struct Sheets {
    source: Source,
    all: Vec<Sheet>,
    text: usize,
}

impl Sheets {
    fn new(source: Source) -> Self {
        Self { source, all: Vec::new(), text: 0 }
    }

    fn begin(&mut self, name: String) {
        let table = Table::new(self.source, Vec::new());
        self.all.push(Sheet { name, table, has_pictures: false });
    }

    fn note_picture(&mut self) {
        self.all.last_mut().into_iter().for_each(|sheet| sheet.has_pictures = true);
    }

    /// Rows count from 1, and columns from 0.
    fn put(&mut self, number: u32, column: usize, cell: &Cell) -> Result<(), Fault> {
        let Some(sheet) = self.all.last_mut().filter(|_| !cell.text.is_empty()) else {
            return Ok(());
        };
        if number > MOST_ROWS || column >= MOST_COLUMNS {
            return Err(Fault::FarCell { row: number, column });
        }
        let rows = &mut sheet.table.rows;
        if rows.last().is_none_or(|row| row.number != number) {
            rows.push(Row::new(number, Vec::new()));
        }
        let last = rows.len() - 1;
        let cells = &mut rows[last].cells;
        let added = (column + 1).saturating_sub(cells.len());
        self.text += cell.text.len() + 8 * added;
        if self.text > MOST_TEXT {
            return Err(Fault::TooLarge);
        }
        cells.resize(cells.len() + added, Cell::default());
        cells[column] = cell.clone();
        Ok(())
    }
}

/// A run of text as markup, given its place on the line: `super…`, `sub…` or anything else.
fn placed(text: &str, place: &str) -> String {
    match place.get(..3) {
        Some(tag @ ("sup" | "sub")) => format!("<{tag}>{text}</{tag}>"),
        _ => text.into(),
    }
}
