//! A question's diagram, from the description that also gives its SVG.

use super::{Face, Show, Typeset};
use crate::base::painting::Painting;
use crate::base::prelude::*;
use maths::diagram::Diagram;

/// The scales that a diagram is drawn at, each with the smallest text that it is worth.
/// Each size of label costs a glyph atlas, so there are few.
const SCALES: [(f32, f32); 7] =
    [(1.3, 17.0), (1.15, 15.0), (1.0, 12.0), (0.9, 11.0), (0.8, 10.0), (0.7, 0.0), (0.6, 0.0)];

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
