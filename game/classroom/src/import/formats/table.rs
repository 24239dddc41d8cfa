//! Rows of cells, numbered as a spreadsheet numbers them.

use crate::import::error::Fault;

/// The most columns that can have a use.
pub const MOST_COLUMNS: usize = 64;

pub struct Table {
    /// The name of its kind of file, in full and in short.
    pub format: (&'static str, &'static str),
    /// What parted its cells, unless it is from a workbook.
    pub separator: Option<u8>,
    /// Without the empty ones.
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    pub number: u32,
    pub cells: Vec<Cell>,
    /// Why it cannot be used, whatever its columns hold.
    pub fault: Option<Fault>,
}

#[derive(Clone, Default)]
pub struct Cell {
    /// Trimmed.
    pub text: String,
    /// Whether it was stored as a number, so that a dot in it is a decimal point.
    pub exact: bool,
    /// Why its text cannot be trusted, in words that follow "the answer".
    pub fault: Option<Fault>,
}

impl Cell {
    pub fn new(text: &str) -> Self {
        Self { text: text.trim().into(), ..Self::default() }
    }

    pub fn faulty(text: &str, fault: impl Into<Fault>) -> Self {
        Self { fault: Some(fault.into()), ..Self::new(text) }
    }
}

impl Row {
    /// Empty where the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn filled(&self) -> usize {
        self.texts().filter(|cell| !cell.is_empty()).count()
    }

    /// The text of a cell that is to be a question's `part`, if it can be trusted.
    pub fn part(&self, column: usize, part: &str) -> Result<&str, Fault> {
        match self.cells.get(column).and_then(|cell| cell.fault.as_ref()) {
            Some(fault) => Err(format!("the {part} {fault}")),
            None => Ok(self.cell(column)),
        }
    }
}
