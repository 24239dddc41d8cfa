//! Workbooks, read as their author sees them.
//!
//! A cell's value alone would mislead: 5² is stored as 52 with a raised run, 75% as 0.75, and a
//! fraction that became a date as 46115. The calamine crate joins a cell's runs without their
//! styles, and of its format tells only whether it is a date. So the sheets' XML is walked here.
//! Nothing in the game's web build calls this module.

mod archive;
mod ods;
mod sheets;
mod shown;
mod xlsx;

pub use sheets::Sheet;

use crate::import::error::Fault;

/// The visible sheets, or `None` if the file is no workbook.
pub fn read(bytes: &[u8]) -> Result<Option<Vec<Sheet>>, Fault> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let mut archive = archive::Archive::open(bytes)?;
    if archive.text("mimetype")?.is_some_and(|it| it.contains("opendocument.spreadsheet")) {
        return archive.xml("content.xml", ods::read)?.map(Some);
    }
    let is_excel = archive.text(xlsx::WORKBOOK)?.is_some();
    is_excel.then(|| xlsx::read(&mut archive)).transpose()
}
