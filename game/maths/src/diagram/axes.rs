//! Squared paper, and the axes of graphs and charts.
//!
//! Numbers run along the paper's edges, where no line or point can cover them.

use super::board::Aim;
use super::label::{Label, SMALL};
use super::shapes::Ink;
use super::sketch::Sketch;
use super::spot::{at, Real, Spot};
use super::ticks::Ticks;
use crate::number::notation::num;

/// An axis from zero, of `squares` squares that are each worth `step`.
#[derive(Clone, Copy)]
pub struct Axis {
    pub title: &'static str,
    pub step: i64,
    pub squares: i64,
    /// Squares from one number to the next.
    pub numbered: i64,
}

impl Axis {
    pub fn new(title: &'static str, step: i64, squares: i64) -> Self {
        Self { title, step, squares, numbered: if squares > 8 { 2 } else { 1 } }
    }

    pub fn end(self) -> i64 {
        self.step * self.squares
    }
}

const DOWN: Spot = Spot { x: 0.0, y: -1.0 };
const LEFT: Spot = Spot { x: -1.0, y: 0.0 };

impl Sketch {
    /// Squared paper on which x and y both run from `low` to `high`.
    pub fn squared(low: i64, high: i64) -> Self {
        let square = 166.0 / (high - low).real();
        let mut sketch = Self::scaled(at(square, square));
        sketch.has_four_quadrants = low < 0;
        for line in low..=high {
            sketch.line(&[at(line, low), at(line, high)], Ink::Grid);
            sketch.line(&[at(low, line), at(high, line)], Ink::Grid);
            // Negative numbers are too wide to stand under every line.
            if low == 0 && high < 10 || line % 2 == 0 {
                sketch.note(at(line, low), DOWN, 6.5, num(line));
                sketch.note(at(low, line), LEFT, 6.0, num(line));
            }
        }
        sketch.line(&[at(low, 0), at(high, 0)], Ink::Guide);
        sketch.line(&[at(0, low), at(0, high)], Ink::Guide);
        sketch.note(at(high, 0), LEFT * -1.0, 6.0, "x");
        sketch.note(at(0, high), DOWN * -1.0, 4.0, "y");
        sketch
    }

    /// [Squared](Self::squared) paper on which the answer is pointed out.
    pub fn board(low: i64, high: i64, aim: Aim) -> Self {
        let mut sketch = Self::squared(low, high);
        let ticks = Ticks { first: low.into(), step: 1.into(), steps: high - low };
        sketch.pointed = Some((aim, ticks, sketch.boxed(at(low, low))));
        sketch
    }

    /// The axes of a graph of one quantity against another.
    pub fn graph(across: Axis, up: Axis) -> Self {
        let mut sketch = Self::ruled(across.end(), across.title, up);
        for square in 0..=across.squares {
            let x = square * across.step;
            sketch.line(&[at(x, 0), at(x, up.end())], Ink::Grid);
            if square % across.numbered == 0 {
                sketch.note(at(x, 0), DOWN, 5.0, num(x));
            }
        }
        sketch.line(&[at(0, up.end()), at(0, 0), at(across.end(), 0)], Ink::Guide);
        sketch
    }

    /// The axes of a chart with a column for each name. Column `n` is centred on x = `2n + 1`.
    pub fn columns(title: &str, names: &[String], up: Axis) -> Self {
        let width = 2 * names.len() as i64;
        let mut sketch = Self::ruled(width, title, up);
        for (x, name) in (1..width).step_by(2).zip(names) {
            sketch.note(at(x, 0), DOWN, 5.0, name);
        }
        sketch.line(&[at(0, up.end()), at(0, 0), at(width, 0)], Ink::Guide);
        sketch
    }

    fn ruled(width: i64, title: &str, up: Axis) -> Self {
        let mut sketch = Self::scaled(at(212.0 / width.real(), 140.0 / up.end().real()));
        for square in 0..=up.squares {
            let y = square * up.step;
            sketch.line(&[at(0, y), at(width, y)], Ink::Grid);
            if square % up.numbered == 0 {
                sketch.note(at(0, y), LEFT, 5.0, num(y));
            }
        }
        if !title.is_empty() {
            sketch.note(at(width, 0) * 0.5, DOWN, 20.0, title);
        }
        // Text cannot be turned, so the upright axis has its title above it.
        let label = Label::new(up.title, SMALL);
        let place = sketch.boxed(at(0, up.end())) + at(label.half().x - 18.0, 14.0);
        sketch.labels.push(Label { places: vec![place], ..label });
        sketch
    }

    /// Small text that starts `gap` from `spot`, in a direction.
    pub fn note(&mut self, spot: Spot, direction: Spot, gap: f64, text: impl Into<String>) {
        let label = Label::new(text, SMALL);
        let places = vec![label.beyond(self.boxed(spot), direction, gap)];
        self.labels.push(Label { places, ..label });
    }
}
