//! A layout's text, with its fractions stacked.

use super::paint_area::PaintArea;
use super::show::font_size;
use super::{Binder, Show, Widget};
use crate::base::prelude::*;
use crate::base::{painting::Painting, typesetting::Lettering};
use fyrox::gui::font::FontResource;
use std::{cell::Cell, rc::Rc};

/// One way to set a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    pub size: f32,
    pub stacks: bool,
}

impl Face {
    /// For a text that fits in no other way.
    pub const LAST: Self = Self { size: 9.0, stacks: false };

    /// From the best to the most sparing. Each size costs a glyph atlas, so there are few.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let stacking = [27.0, 23.0, 19.0, 17.0, 15.0, 13.0, 12.0, 11.0, 10.0];
        let flat = [12.0, 11.0, 10.0].map(|size| Self { size, stacks: false });
        stacking.map(|size| Self { size, stacks: true }).into_iter().chain(flat).chain([Self::LAST])
    }

    /// Those that stack and are no smaller than `least`, or with a `least` of 0 all of them.
    pub fn down_to(least: f32) -> impl Iterator<Item = Self> {
        Self::all().filter(move |face| least == 0.0 || face.stacks && face.size >= least)
    }
}

/// A layout's text that shows a painting in place of its own letters. It still holds the plain
/// words, which the game's status reports.
pub(crate) struct Typeset {
    pub widget: Widget,
    paint_area: Widget,
    font: FontResource,
    /// As the layout has them.
    colour: Color,
    size: f32,
    growth: Rc<Cell<f32>>,
}

impl Typeset {
    pub fn bind(binder: &mut Binder, name: &str) -> Self {
        let widget = binder.text(name);
        let (text, colour) = (binder.ui.try_get_of_type(widget).ok(), binder.ui.ink_of(widget));
        let (font, size) =
            text.map(|text: &Text| (text.font(), font_size(text))).unwrap_or_default();
        // Without the text, the binder has noted the fault, and the game will not start.
        let paint_area = widget.is_some().then(|| PaintArea::add(binder.ui, widget, font.clone()));
        let growth = binder.layouts.text_size.growth.clone();
        Self { widget, paint_area: paint_area.unwrap_or_default(), font, colour, size, growth }
    }

    /// Its size in the layout, grown by the player's text size.
    pub fn largest(&self) -> f32 {
        self.size + (self.size * (self.growth.get() - 1.0).max(0.0) / 2.0).floor() * 2.0
    }

    pub fn show(&self, ui: &UserInterface, words: &str, painting: Painting) {
        ui.set_height(self.widget, painting.size.y.max(1.0));
        self.paint(ui, words, painting);
    }

    /// In the middle of the height that it already has.
    pub fn paint(&self, ui: &UserInterface, words: &str, painting: Painting) {
        ui.write(self.widget, words);
        ui.ink(self.widget, self.colour.with_new_alpha(0));
        ui.send(self.paint_area, painting);
    }

    /// Whether `text` fits `room` in letters no smaller than `least`.
    pub fn fits(&self, text: &str, room: Vector2<f32>, least: f32) -> bool {
        Face::down_to(least).any(|face| self.set(text, face, room.x).fits(room))
    }

    /// It is never larger than the layout and the player's text size allow.
    pub fn set(&self, text: &str, face: Face, width: f32) -> Painting {
        let size = face.size.min(self.largest());
        Lettering { font: &self.font, size, stacks: face.stacks, colour: self.colour }
            .set(text, width)
    }
}
