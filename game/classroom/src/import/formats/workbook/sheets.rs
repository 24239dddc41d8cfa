//! Gathers a workbook's sheets cell by cell, within the limits.

use crate::import::error::{letters, Fault};
use crate::import::formats::table::{Cell, Row, Table};
use std::ops::RangeInclusive;

/// A filled cell may lie no further right or down than this.
const MOST_COLUMNS: usize = 256;
const MOST_ROWS: u32 = 20_000;
/// Bytes of cells in all. One short reference can stand for a long text, or for many cells.
const MOST_TEXT: usize = 4 << 20;

pub struct Sheet {
    pub name: String,
    pub table: Table,
    pub has_pictures: bool,
}

pub struct Sheets {
    format: (&'static str, &'static str),
    all: Vec<Sheet>,
    text: usize,
}

impl Sheets {
    pub fn new(name: &'static str, extension: &'static str) -> Self {
        Self { format: (name, extension), all: Vec::new(), text: 0 }
    }

    pub fn begin(&mut self, name: &str, has_pictures: bool) {
        let table = Table { format: self.format, separator: None, rows: Vec::new() };
        self.all.push(Sheet { name: name.into(), table, has_pictures });
    }

    /// Rows count from 1, and columns from 0.
    pub fn put(&mut self, number: u32, column: usize, cell: &Cell) -> Result<(), Fault> {
        let Some(sheet) = self.all.last_mut().filter(|_| !cell.text.is_empty()) else {
            return Ok(());
        };
        let too_large = |cause| {
            Err(format!("The workbook is too large: {cause}. Copy the questions to a new one."))
        };
        if number > MOST_ROWS || column >= MOST_COLUMNS {
            let (cell, last) = (letters(column), letters(MOST_COLUMNS - 1));
            return too_large(format!(
                "cell {cell}{number} is filled, and a sheet may reach {last}{MOST_ROWS}"
            ));
        }
        let rows = &mut sheet.table.rows;
        let at = rows.binary_search_by_key(&number, |row| row.number).unwrap_or_else(|at| {
            rows.insert(at, Row { number, ..Row::default() });
            at
        });
        let cells = &mut rows[at].cells;
        let added = (column + 1).saturating_sub(cells.len());
        self.text += cell.text.len() + 8 * added;
        if self.text > MOST_TEXT {
            return too_large(format!("its cells hold more than {} MB of text", MOST_TEXT >> 20));
        }
        cells.resize(cells.len() + added, Cell::default());
        cells[column] = cell.clone();
        Ok(())
    }

    /// A cell that is merged over these rows belongs to each of them that has cells of its own.
    pub fn merge(&mut self, over: RangeInclusive<u32>, column: usize) -> Result<(), Fault> {
        let rows = self.all.last().map_or(&[][..], |sheet| &sheet.table.rows);
        let Ok(at) = rows.binary_search_by_key(over.start(), |it| it.number) else { return Ok(()) };
        let cell = rows[at].cells.get(column).cloned().unwrap_or_default();
        let below = rows[at + 1..].iter().map(|row| row.number);
        let below: Vec<_> =
            below.take_while(|it| over.contains(it) && !cell.text.is_empty()).collect();
        below.into_iter().try_for_each(|number| self.put(number, column, &cell))
    }

    /// Those that have anything in them.
    pub fn finish(self) -> Vec<Sheet> {
        self.all.into_iter().filter(|sheet| !sheet.table.rows.is_empty()).collect()
    }
}
