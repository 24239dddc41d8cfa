//! Larger text where the layouts themselves cannot grow, as on a phone.

use super::show::font_size;
use super::Widget;
use crate::base::prelude::*;
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::grid::{Grid, SizeMode};
use fyrox::gui::{stack_panel::StackPanel, text::TextMessage, HorizontalAlignment, Orientation};
use std::{cell::Cell, rc::Rc};

/// A monospace glyph's width, and a line's height, as shares of the font size. Both err on the
/// large side, so that what is thought to fit does.
const GLYPH: Vector2<f32> = Vector2::new(0.62, 1.24);
/// A heading is large enough already, and may have a picture behind it that does not grow.
const LARGEST: f32 = 22.0;
/// Each size costs a glyph atlas, so the growth is tried in steps.
const STEP: f32 = 0.1;
/// Units kept clear at the sides of a box, and of the window.
const CLEAR: [f32; 2] = [4.0, 40.0];

struct Lettered {
    widget: Widget,
    usual: f32,
    /// Nothing but the window limits its width.
    floats: bool,
}

/// Texts that share the spare height of one box, and grow together.
struct Group {
    /// The nearest widget whose height does not follow from them, and its child that has them.
    holder: Widget,
    content: Widget,
    texts: Vec<Lettered>,
}

#[derive(Default)]
pub(crate) struct TextSize {
    groups: Vec<Group>,
    /// What is left of the player's text size once the layouts have grown as far as they can.
    pub growth: Rc<Cell<f32>>,
    grown: bool,
}

impl TextSize {
    pub fn add(&mut self, ui: &UserInterface, root: Widget) {
        for (widget, node) in ui.traverse_iter(root) {
            // One that is typeset has its painting within it, and fits itself.
            let text = node.cast::<Text>().filter(|_| node.children().is_empty());
            let Some(usual) = text.map(font_size).filter(|&size| size <= LARGEST) else { continue };
            let (mut holder, mut content, mut floats) = (widget, widget, None);
            while ui[holder].parent() != root && holder != root && !limits(&ui[holder]) {
                let stack = ui[holder].cast::<StackPanel>();
                let is_row = stack.is_some_and(|it| *it.orientation == Orientation::Horizontal);
                floats = floats.or((is_row || ui[holder].width().is_finite()).then_some(is_row));
                (content, holder) = (holder, ui[holder].parent());
            }
            let text = Lettered { widget, usual, floats: floats == Some(true) };
            match self.groups.iter_mut().find(|group| group.content == content) {
                Some(group) => group.texts.push(text),
                None => self.groups.push(Group { holder, content, texts: vec![text] }),
            }
        }
    }

    /// `width` is the window's, in the layouts' units.
    pub fn update(&mut self, ui: &UserInterface, width: f32) {
        let most = self.growth.get().max(1.0);
        if !std::mem::replace(&mut self.grown, most > 1.0) && most <= 1.0 {
            return;
        }
        for Group { holder, content, texts } in &self.groups {
            let shown =
                texts.iter().filter(|it| most <= 1.0 || ui[it.widget].is_globally_visible());
            let height =
                |widget: Widget| ui[widget].desired_size().y - ui[widget].margin().axes_margin().y;
            let now: f32 = shown.clone().map(|it| height(it.widget)).sum();
            let room = match holder == content {
                // The space after its last line may hang over.
                true => ui[*holder].actual_local_size().y + line_space(&ui[*holder]),
                false => ui[*holder].actual_local_size().y - ui[*content].desired_size().y + now,
            };
            let fits = |&growth: &f32| {
                shown.clone().map(|it| it.grown(ui, growth, width).1).sum::<f32>() <= room
            };
            let steps = std::iter::successors(Some(most), |growth| Some(growth - STEP));
            let growth = steps.take_while(|&growth| growth > 1.0).find(fits).unwrap_or(1.0);
            for text in shown {
                let (size, _) = text.grown(ui, growth, width);
                if ui[text.widget].cast().is_some_and(|text| font_size(text) != size) {
                    ui.send(text.widget, TextMessage::FontSize(size.into()));
                }
            }
        }
    }
}

fn line_space(widget: &UiNode) -> f32 {
    widget.cast::<Text>().map_or(0.0, |text| text.formatted_text.borrow().line_space())
}

fn limits(widget: &UiNode) -> bool {
    let stretches =
        |grid: &Grid| grid.rows.borrow().iter().any(|row| row.size_mode == SizeMode::Stretch);
    widget.height().is_finite() || widget.cast().is_some_and(stretches)
}

impl Lettered {
    /// Its font size, as far as its width allows, and its height then.
    fn grown(&self, ui: &UserInterface, growth: f32, window: f32) -> (f32, f32) {
        let Some(text) = ui[self.widget].cast::<Text>() else { return (self.usual, 0.0) };
        let (words, wraps) = (text.text(), text.wrap_mode() != WrapMode::NoWrap);
        let width = match text.horizontal_alignment() {
            _ if wraps || !self.floats => text.actual_local_size().x - CLEAR[0],
            HorizontalAlignment::Center => window - CLEAR[1],
            _ => (window - CLEAR[1]) / 2.0,
        };
        let unbroken = words.split(|it| it == '\n' || wraps && it == ' ');
        let longest = unbroken.map(|it| it.chars().count()).fold(1, usize::max);
        let fitting = width / (longest as f32 * GLYPH.x);
        let size = (self.usual * growth).min(fitting).floor().max(self.usual);
        let columns = if wraps { (width / (size * GLYPH.x)).max(1.0) as usize } else { usize::MAX };
        let lines: usize = words.lines().map(|line| lines_for(line, columns)).sum();
        (size, lines as f32 * (size * GLYPH.y + line_space(&ui[self.widget])))
    }
}

/// The lines that a paragraph takes when it is wrapped at spaces.
fn lines_for(paragraph: &str, columns: usize) -> usize {
    let (mut lines, mut used) = (1, 0);
    for letters in paragraph.split(' ').map(|word| word.chars().count()) {
        if used > 0 && used + letters > columns {
            (lines, used) = (lines + 1, 0);
        }
        used += letters + 1;
    }
    lines
}
