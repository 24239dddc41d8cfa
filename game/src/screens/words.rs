//! Words that a layout gives and the game fills in.

use super::{Binder, Show, Widget};
use crate::base::prelude::*;
use crate::input::{Control, Keys, Surroundings, REBINDABLE};
use std::fmt::Display;

/// What the player is playing with. A text may have parts for one alone: `START<keys> (R)</keys>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Device {
    #[default]
    Keys,
    Touch,
    Pad,
}

impl Device {
    pub fn of(around: Surroundings) -> Self {
        match around {
            Surroundings { gamepad: true, .. } => Self::Pad,
            Surroundings { fingers: Some(_), .. } => Self::Touch,
            _ => Self::Keys,
        }
    }

    pub fn name(self, control: Control, keys: &Keys) -> String {
        let [touch, pad] = match control {
            _ if self == Self::Keys => return keys.name(control),
            Control::Sprint => ["RUN", "LT"],
            Control::Creep => ["CREEP", "B"],
            Control::Jump => ["JUMP", "A"],
            Control::Fire => ["FIRE", "RT"],
            Control::Use => ["USE", "X"],
            Control::Drop => ["DROP", "Y"],
            Control::Map => ["MAP", "Select"],
            _ => ["the stick", "the left stick"],
        };
        if self == Self::Touch { touch } else { pad }.into()
    }

    /// Keeps the parts of a text that are for this device, and puts the names of its controls in
    /// place of `{use}`, `{jump}` and so on. `{move}` is all four ways.
    pub fn fill_in(self, text: &str, keys: &Keys) -> String {
        let mut text = text.to_owned();
        for device in Self::iter() {
            let [open, close] = ["", "/"].map(|slash| format!("<{slash}{}>", <&str>::from(device)));
            while let Some((before, rest)) = text.split_once(&open) {
                let (own, after) = rest.split_once(&close).unwrap_or((rest, ""));
                text = [before, if device == self { own } else { "" }, after].concat();
            }
        }
        let ways = [Control::Forward, Control::Left, Control::Backward, Control::Right];
        let mut ways = ways.map(|way| self.name(way, keys)).to_vec();
        ways.dedup();
        let between = if ways.iter().all(|name| name.chars().count() == 1) { "" } else { "/" };
        REBINDABLE
            .iter()
            .fold(text.replace("{move}", &ways.join(between)), |text, (control, id, _)| {
                text.replace(&format!("{{{id}}}"), &self.name(*control, keys))
            })
    }
}

/// A value for a `{name}` in a phrase.
pub(crate) type Filling<'a> = (&'a str, &'a dyn Display);

/// A text of the layout, with gaps such as `{level}`, and its colour.
#[derive(Clone)]
pub(crate) struct Phrase {
    pub widget: Widget,
    template: String,
    pub colour: Color,
}

impl Phrase {
    /// Those that are shown in turns lie in the layout's hidden panel `Words`.
    pub fn bind(binder: &mut Binder, name: &str) -> Self {
        let widget = binder.text(name);
        binder.layouts.hints.retain(|(hint, _)| *hint != widget);
        let template = binder.ui.try_get_of_type(widget).map(Text::text).unwrap_or_default();
        Self { widget, template, colour: binder.ui.ink_of(widget) }
    }

    pub fn fill(&self, values: &[Filling]) -> String {
        let fill = |text: String, (name, value): &Filling| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        values.iter().fold(self.template.clone(), fill)
    }

    /// Where the layout has it.
    pub fn show(&self, ui: &UserInterface, values: &[Filling]) {
        ui.write(self.widget, &self.fill(values));
    }

    /// In another text, which takes its colour too.
    pub fn show_in(&self, ui: &UserInterface, widget: Widget, values: &[Filling]) {
        ui.write(widget, &self.fill(values));
        ui.ink(widget, self.colour);
    }
}
