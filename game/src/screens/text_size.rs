//! Larger text where the layouts themselves cannot grow, as on a phone.

use super::show::font_size;
use super::Widget;
use crate::base::prelude::*;
use fyrox::gui::text::TextMessage;
use std::{cell::Cell, rc::Rc};

/// A line's height, as a share of the font size.
const LINE: f32 = 1.2;
/// The widgets above a text among which one with a height of its own makes a box for it.
const NEAREST: usize = 5;
/// Units kept clear at the sides of a box, and of the window.
const CLEAR: [f32; 2] = [4.0, 40.0];

struct Lettered {
    widget: Widget,
    usual: f32,
    /// It floats over the view, with the window's width to grow into.
    floats: bool,
}

#[derive(Default)]
pub(crate) struct TextSize {
    texts: Vec<Lettered>,
    /// What is left of the player's text size once the layouts have grown as far as they can.
    pub growth: Rc<Cell<f32>>,
    grown: bool,
}

impl TextSize {
    /// Finds the texts of a layout that have room of their own.
    pub fn add(&mut self, ui: &UserInterface, root: Widget, in_play: bool) {
        for (widget, node) in ui.traverse_iter(root) {
            let Some(text) = node.cast::<Text>() else { continue };
            let above =
                std::iter::successors(Some(node), |node| ui.try_get_node(node.parent()).ok());
            let floats = in_play && node.name() == "Text";
            if floats || above.take(NEAREST).any(|node| node.height().is_finite()) {
                self.texts.push(Lettered { widget, usual: font_size(text), floats });
            }
        }
    }

    /// `width` is the window's, in the layouts' units.
    pub fn update(&mut self, ui: &UserInterface, width: f32) {
        let growth = self.growth.get().max(1.0);
        if !std::mem::replace(&mut self.grown, growth > 1.0) && growth <= 1.0 {
            return;
        }
        for &Lettered { widget, usual, floats } in &self.texts {
            let Some(text) = ui[widget].cast::<Text>() else { continue };
            let (own, words) = (text.actual_local_size(), text.text());
            let room = if floats {
                Vector2::new(width - CLEAR[1], f32::MAX)
            } else {
                own - Vector2::x() * CLEAR[0]
            };
            let fitting = room.component_div(&natural_size(text, &words, usual)).min();
            // Each size costs a glyph atlas, so there are few.
            let size = (usual * growth.min(fitting)).floor().max(usual);
            if size != font_size(text) && (text.is_globally_visible() || growth <= 1.0) {
                ui.send(widget, TextMessage::FontSize(size.into()));
            }
        }
    }
}

/// With no wrapping.
fn natural_size(text: &Text, words: &str, size: f32) -> Vector2<f32> {
    let font = text.font();
    let mut font = font.state();
    let Some(font) = font.data() else { return Vector2::repeat(f32::MAX) };
    let width = |line: &str| line.chars().map(|letter| font.glyph_advance(letter, size)).sum();
    let widest = words.lines().map(width).fold(1.0, f32::max);
    Vector2::new(widest, words.lines().count().max(1) as f32 * size * LINE)
}
