//! A question's diagram, from the description that also gives its SVG.

use super::paint_area::{Painting, Stroke};
use super::{Face, Show, Typeset};
use crate::base::prelude::*;
use maths::diagram::{Diagram, Ink, Place, Shape};

/// Half of a label's letter, across and down, in ems.
const HALF_LETTER: Vector2<f32> = Vector2::new(0.31, 0.6);
/// Units left round the marks.
const EDGE: f32 = 3.0;

/// The scales that a diagram is drawn at, each with the smallest text that it is worth.
/// Each size of label costs a glyph atlas, so there are few.
const SCALES: [(f32, f32); 6] =
    [(1.3, 17.0), (1.15, 15.0), (1.0, 12.0), (0.9, 11.0), (0.8, 10.0), (0.7, 0.0)];

/// The most of the width that a diagram takes from the texts beside it.
const SHARE: f32 = 0.48;

/// Shows texts, one below another, and a diagram `beside` or below them. The diagram is as large as
/// leaves room for them in letters to match.
pub(crate) fn show_together(
    ui: &UserInterface,
    texts: &[(&Typeset, &str)],
    (frame, diagram): (&Typeset, Option<&Diagram>),
    whole: Vector2<f32>,
    beside: bool,
) {
    let set = |face, width| texts.iter().map(move |(text, words)| text.set(words, face, width));
    let (mut figure, mut room, mut face) = (Painting::default(), whole, None);
    for (scale, least) in SCALES {
        figure = diagram.map(|diagram| Painting::of(diagram, scale)).unwrap_or_default();
        room = whole - figure.size.component_mul(&if beside { Vector2::x() } else { Vector2::y() });
        face = Face::down_to(least).find(|&face| {
            let below = |all: Vector2<f32>, it: Painting| {
                Vector2::new(all.x.max(it.size.x), all.y + it.size.y)
            };
            set(face, room.x).fold(Vector2::zeros(), below) <= room
        });
        let most = Vector2::new(whole.x * if beside { SHARE } else { 1.0 }, whole.y);
        if face.is_some() && figure.fits(most) {
            break;
        }
    }
    ui.show(frame.widget, diagram.is_some());
    ui.set_width(frame.widget, figure.size.x);
    frame.show(ui, diagram.map_or("", Diagram::words), figure);
    for ((text, words), painting) in texts.iter().zip(set(face.unwrap_or(Face::LAST), room.x)) {
        text.show(ui, words, painting);
    }
}

impl Painting {
    /// Only as much of the diagram's box as has marks in it.
    fn of(diagram: &Diagram, scale: f32) -> Self {
        let reach: Vec<_> = diagram.marks().iter().flat_map(reach).collect();
        let first = reach.first().copied().unwrap_or_default();
        let (low, high) =
            reach.iter().fold((first, first), |(low, high), at| (low.inf(at), high.sup(at)));
        let place = |at: &Place| ((Vector2::from(*at) - low) * scale).add_scalar(EDGE);
        let colour = |ink: &Ink| {
            let [red, green, blue] = ink.on_dark();
            Color::opaque(red, green, blue)
        };
        let mut strokes = Vec::new();
        for mark in diagram.marks() {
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
        Self { size: ((high - low) * scale).map(|side| side.ceil() + 2.0 * EDGE), strokes }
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
