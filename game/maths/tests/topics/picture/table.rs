//! Reading a table.

use super::Picture;

impl<'a> Picture<'a> {
    /// The text of each cell, row by row, with the names. A blank cell is empty.
    pub fn table(&self) -> Vec<Vec<&'a str>> {
        let level = Vec::from_iter(self.pieces().filter(|[a, b]| a.1 == b.1).map(|it| it[0].1));
        let upright = Vec::from_iter(self.pieces().filter(|[a, b]| a.0 == b.0).map(|it| it[0].0));
        let mut cells = vec![vec![""; upright.len() - 1]; level.len() - 1];
        for label in &self.labels {
            let row = level.iter().filter(|&&y| y > label.centre.1).count();
            let column = upright.iter().filter(|&&x| x < label.centre.0).count();
            cells[row - 1][column - 1] = label.text;
        }
        for row in &cells[1..] {
            let told = row[1..].iter().map(|&text| if text.is_empty() { "blank" } else { text });
            self.tells(&format!("Row {}: {}.", row[0], Vec::from_iter(told).join(", ")));
        }
        cells
    }
}
