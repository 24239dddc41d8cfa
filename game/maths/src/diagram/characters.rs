//! A diagram on squared paper, drawn in characters for a plain-text sheet.

use super::shapes::{Diagram, Ink, Place, Shape};

impl Diagram {
    /// `None` unless it has a grid, whose lines then fall on whole rows and columns.
    pub fn in_characters(&self) -> Option<String> {
        let is_grid = |it: &&Shape| matches!(it, Shape::Line { ink: Ink::Grid, .. });
        let grid: Vec<_> = self.marks().iter().filter(is_grid).flat_map(Shape::pieces).collect();
        // Where the first line across an axis is, and how much of it one character stands for.
        let scale = |axis: usize, per_square: f32| {
            let across = grid.iter().filter(|[from, to]| (from[axis] - to[axis]).abs() < 0.01);
            let mut lines = across.map(|[from, _]| from[axis]);
            lines.next().zip(lines.next()).map(|(a, b)| (a, (b - a).abs() / per_square))
        };
        let scales = [scale(0, 4.0).unwrap_or((0.0, 4.0)), scale(1, 2.0)?];
        let cell = |place: Place| {
            [0, 1].map(|axis| {
                let (first, size) = scales[axis];
                (((place[axis] - first) / size).round() + (first / size).ceil()).max(0.0) as usize
            })
        };
        let [width, height] = cell([Self::WIDTH, Self::HEIGHT]);
        let mut rows = vec![vec![' '; width + 1]; height + 1];
        let mut put = |[x, y]: [usize; 2], c: char| {
            if let Some(old) = rows.get_mut(y).and_then(|row| row.get_mut(x)) {
                *old = c;
            }
        };
        for shape in self.marks() {
            match shape {
                Shape::Line { ink, .. } => {
                    for [from, to] in shape.pieces() {
                        let (a, b) = (cell(from), cell(to));
                        let c = match ink {
                            Ink::Grid => '·',
                            _ if a[1] == b[1] => '─',
                            _ if a[0] == b[0] => '│',
                            _ => '*',
                        };
                        let steps = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(1);
                        for share in (0..=steps).map(|step| step as f32 / steps as f32) {
                            put(cell([0, 1].map(|it| from[it] + (to[it] - from[it]) * share)), c);
                        }
                    }
                }
                Shape::Fill { ink: Ink::Shade, .. } => {}
                Shape::Fill { points, .. } => {
                    let mean = |it: usize| points.iter().map(|at| at[it]).sum::<f32>();
                    put(cell([0, 1].map(|it| mean(it) / points.len() as f32)), '●');
                }
                Shape::Label { centre, text, .. } => {
                    let [x, y] = cell(*centre);
                    let start = x.saturating_sub(text.chars().count() / 2);
                    (start..).zip(text.chars()).for_each(|(x, c)| put([x, y], c));
                }
            }
        }
        let rows = rows.iter().map(|row| String::from_iter(row).trim_end().to_owned());
        Some(rows.collect::<Vec<_>>().join("\n").trim_matches('\n').into())
    }
}
