//! Lines, shapes and words that are ready to be drawn, on a screen or on a sign.

use super::prelude::*;
use maths::diagram::{Diagram, Ink, Place, Shape};

/// Half of a label's letter, across and down, in ems.
const HALF_LETTER: Vector2<f32> = Vector2::new(0.31, 0.6);
/// Units left round the marks.
const EDGE: f32 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stroke {
    Line {
        ends: [Vector2<f32>; 2],
        width: f32,
    },
    /// A convex polygon.
    Fill {
        corners: Vec<Vector2<f32>>,
    },
    Words {
        centre: Vector2<f32>,
        text: String,
        size: f32,
    },
}

/// Strokes from the back to the front, in a box that is shown in the middle of the area.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Painting {
    pub size: Vector2<f32>,
    pub strokes: Vec<(Stroke, Color)>,
}

/// The part of a diagram's box that is painted, and how large.
pub(crate) struct Frame {
    low: Vector2<f32>,
    span: Vector2<f32>,
    pub scale: f32,
}

impl Frame {
    /// As much as has marks in it, and a `rim` round that.
    pub fn of(diagram: &Diagram, rim: f32) -> Self {
        let reach: Vec<_> = diagram.marks().iter().flat_map(reach).collect();
        let first = reach.first().copied().unwrap_or_default();
        let (low, high) =
            reach.iter().fold((first, first), |(low, high), at| (low.inf(at), high.sup(at)));
        Self { low: low.add_scalar(-rim), span: (high - low).add_scalar(2.0 * rim), scale: 1.0 }
    }

    pub fn size(&self) -> Vector2<f32> {
        (self.span * self.scale).map(|side| side.ceil() + 2.0 * EDGE)
    }

    pub fn largest_scale(&self, room: Vector2<f32>) -> f32 {
        room.add_scalar(-2.0 * EDGE - 1.0).component_div(&self.span).min()
    }

    /// The place in the diagram's box that lies these shares across and down the painting.
    pub fn place(&self, shares: Vector2<f32>) -> Place {
        (shares.component_mul(&self.size()).add_scalar(-EDGE) / self.scale + self.low).into()
    }
}

impl Painting {
    pub fn fits(&self, room: Vector2<f32>) -> bool {
        self.size.x <= room.x && self.size.y <= room.y
    }

    /// Only as much of the diagram's box as has marks in it.
    pub fn of(diagram: &Diagram, scale: f32) -> Self {
        Self::within(diagram.marks(), &Frame { scale, ..Frame::of(diagram, 0.0) })
    }

    pub fn within(marks: &[Shape], frame: &Frame) -> Self {
        let &Frame { low, scale, .. } = frame;
        let place = |at: &Place| ((Vector2::from(*at) - low) * scale).add_scalar(EDGE);
        let colour = |ink: &Ink| {
            let [red, green, blue] = ink.on_dark();
            Color::opaque(red, green, blue)
        };
        let mut strokes = Vec::new();
        for mark in marks {
            match mark {
                Shape::Line { ink, .. } => strokes.extend(mark.pieces().iter().map(|ends| {
                    let ends = ends.each_ref().map(place);
                    (Stroke::Line { ends, width: ink.width() * scale }, colour(ink))
                })),
                Shape::Fill { points, ink } => {
                    let corners = points.iter().map(place).collect();
                    strokes.push((Stroke::Fill { corners }, colour(ink)));
                }
                Shape::Label { centre, text, size, ink } => {
                    let (centre, size) = (place(centre), (size * scale).round());
                    strokes.push((Stroke::Words { centre, text: text.clone(), size }, colour(ink)));
                }
            }
        }
        Self { size: frame.size(), strokes }
    }
}

/// Points whose bounds are the mark's.
fn reach(mark: &Shape) -> Vec<Vector2<f32>> {
    match mark {
        Shape::Line { points, .. } | Shape::Fill { points, .. } => {
            points.iter().map(|&at| at.into()).collect()
        }
        Shape::Label { centre, text, size, .. } => {
            let letters = Vector2::new(text.chars().count() as f32, 1.0);
            let half = HALF_LETTER.component_mul(&letters) * *size;
            vec![Vector2::from(*centre) - half, Vector2::from(*centre) + half]
        }
    }
}
