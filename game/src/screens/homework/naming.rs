//! The page on which a pupil types a name: by keyboard, or on its own keys by finger or gamepad.

use super::{phrases, Action, Page, Progress};
use crate::base::prelude::*;
use crate::input::Intents;
use crate::screens::{Binder, Buttons, Feel, Phrase, Widget};
use classroom::homework::Homework;
use fyrox::gui::message::KeyCode;
use fyrox::gui::text::TextMessage;
use fyrox::gui::text_box::{TextBox, TextBoxMessage};

#[derive(Clone, Copy)]
enum Key {
    Letter(char),
    Erase,
    Enter,
}

pub(crate) struct Naming {
    heading: Widget,
    note: Widget,
    field: Widget,
    keys: Buttons<Key>,
    headings: [Phrase; 2],
    notes: [Phrase; 2],
    /// The text as it was at Enter, until the next input takes it.
    entered: Option<String>,
}

impl Naming {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Action>) -> Self {
        binder.open_page("hand_in", Page::HandIn);
        buttons.add(binder, "NotYet", Action::Close);
        buttons.add_any(binder, "NameFrame", Feel::Tap, Action::Type);
        let mut keys = Buttons::default();
        keys.add(binder, "GetCode", Key::Enter);
        let letters = ('A'..='Z').map(|letter| (letter.to_string(), Key::Letter(letter)));
        let others =
            [("Hyphen", Key::Letter('-')), ("Space", Key::Letter(' ')), ("Rub", Key::Erase)];
        for (name, key) in letters.chain(others.map(|(name, key)| (name.into(), key))) {
            keys.add_any(binder, &format!("Letter{name}"), Feel::Key, key);
        }
        Self {
            heading: binder.text("HandInHeading"),
            note: binder.text("NameNote"),
            field: binder.named::<TextBox>("NameField"),
            keys,
            headings: phrases(binder, ["Early", "Done"]),
            notes: phrases(binder, ["Ask", "Problem"]),
            entered: None,
        }
    }

    pub fn open(&self, ui: &UserInterface, progress: Progress, name: &str) {
        progress.show(ui, &self.headings[usize::from(progress.is_done())], self.heading);
        self.notes[0].show_in(ui, self.note, &[]);
        // A key that is still held from play would repeat into the field.
        ui.send(self.field, TextBoxMessage::Editable(false));
        self.set_text(ui, name);
    }

    pub fn key_pressed(&self, ui: &UserInterface) {
        ui.send(self.field, TextBoxMessage::Editable(true));
    }

    pub fn object(&self, ui: &UserInterface, problem: &dyn std::fmt::Display) {
        self.notes[1].show_in(ui, self.note, &[("problem", problem)]);
    }

    pub fn text(&self, ui: &UserInterface) -> String {
        ui.try_get_of_type::<TextBox>(self.field).map(TextBox::text).unwrap_or_default()
    }

    pub fn set_text(&self, ui: &UserInterface, text: &str) {
        ui.send(self.field, TextMessage::Text(text.into()));
        ui.send(self.field, WidgetMessage::Focus);
        for key in [KeyCode::Home, KeyCode::End] {
            ui.send(self.field, WidgetMessage::KeyDown(key));
        }
    }

    pub fn hear(&mut self, ui: &UserInterface, message: &UiMessage) {
        let Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) = message.data()
        else {
            return;
        };
        if message.destination() == self.field {
            self.entered = Some(self.text(ui));
        }
    }

    /// Makes the name the input's answer, once it is entered.
    pub fn interpret(&mut self, ui: &UserInterface, intents: &mut Intents) {
        let (before, mut entered) = (self.text(ui), self.entered.take());
        let mut name = before.clone();
        for key in intents.presses.iter().filter_map(|press| self.keys.pressed(press)) {
            match key {
                Key::Letter(_) if name.chars().count() >= Homework::LONGEST_NAME => {}
                // There is no shift key, so each word gets a capital.
                Key::Letter(it) if name.ends_with(char::is_alphabetic) => {
                    name.push(it.to_ascii_lowercase())
                }
                Key::Letter(it) => name.push(it),
                Key::Erase => drop(name.pop()),
                Key::Enter => entered = Some(name.clone()),
            }
        }
        intents.answer = intents.answer.take().or(entered);
        if name != before {
            self.set_text(ui, &name);
        } else if ui[self.field].cast::<TextBox>().is_some_and(|field| !field.has_focus) {
            ui.send(self.field, WidgetMessage::Focus);
        }
    }
}
