//! The page on which a pupil types a name and a secret word: by keyboard, or on its own keys by
//! finger or gamepad.

use super::{can_show, phrases, Action, Page};
use crate::base::prelude::*;
use crate::input::Intents;
use crate::screens::{Binder, Buttons, Feel, Field, Phrase, Widget};
use classroom::homework::Homework;
use fyrox::gui::text_box::TextBox;

#[derive(Clone, Copy)]
enum Key {
    Letter(char),
    Erase,
    Enter,
}

/// What is being asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prompt {
    Name,
    Secret,
    /// No work has that name and word, so either may be mistyped.
    SecretAgain,
}

pub(crate) struct SignIn {
    heading: Widget,
    note: Widget,
    pub field: Field,
    keys: Buttons<Key>,
    headings: [Phrase; 2],
    notes: [Phrase; 5],
    pub prompt: Prompt,
    masked: bool,
}

impl SignIn {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Action>) -> Self {
        binder.open_page("sign_in", Page::SignIn);
        buttons.add(binder, "SignInBack", Action::Back);
        buttons.add_any(binder, "NameFrame", Feel::Tap, Action::Type);
        let mut keys = Buttons::default();
        keys.add(binder, "SignIn", Key::Enter);
        let letters = ('A'..='Z').map(|letter| (letter.to_string(), Key::Letter(letter)));
        let others =
            [("Hyphen", Key::Letter('-')), ("Space", Key::Letter(' ')), ("Rub", Key::Erase)];
        for (name, key) in letters.chain(others.map(|(name, key)| (name.into(), key))) {
            keys.add_any(binder, &format!("Letter{name}"), Feel::Key, key);
        }
        Self {
            heading: binder.text("SignInHeading"),
            note: binder.text("NameNote"),
            field: Field::bind(binder, "NameField"),
            keys,
            headings: phrases(binder, ["WhoHeading", "SecretHeading"]),
            notes: phrases(binder, ["AskName", "AskSecret", "AskAgain", "Problem", "Hidden"]),
            prompt: Prompt::Name,
            masked: false,
        }
    }

    pub fn ask(&mut self, ui: &UserInterface, prompt: Prompt) {
        self.prompt = prompt;
        self.headings[usize::from(prompt != Prompt::Name)].show_in(ui, self.heading, &[]);
        self.notes[prompt as usize].show_in(ui, self.note, &[]);
        self.field.take_typing(ui, false);
        self.field.set_text(ui, "");
    }

    /// Dots stand for a secret word, and for letters that would be shown wrongly.
    pub fn hide_letters(&mut self, ui: &UserInterface) {
        let Ok(field) = ui.try_get_of_type::<TextBox>(self.field.widget) else { return };
        let garbled = !can_show(&field.formatted_text.borrow().get_font(), &field.text());
        let masked = garbled || self.prompt != Prompt::Name;
        if std::mem::replace(&mut self.masked, masked) != masked {
            field.formatted_text.borrow_mut().get_resolve_path_mut("mask_char", &mut |mask| {
                mask.into_iter().for_each(|mask: &mut Option<char>| *mask = masked.then_some('•'));
            });
            field.invalidate_layout();
            field.invalidate_visual();
        }
        if garbled && self.prompt == Prompt::Name {
            self.notes[4].show_in(ui, self.note, &[]);
        }
    }

    pub fn object(&self, ui: &UserInterface, problem: &dyn std::fmt::Display) {
        self.notes[3].show_in(ui, self.note, &[("problem", problem)]);
    }

    /// Makes the text the input's answer, once it is entered.
    pub fn interpret(&mut self, ui: &UserInterface, intents: &mut Intents) {
        let (before, mut entered) = (self.field.text(ui), self.field.take_entered());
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
            self.field.set_text(ui, &name);
        }
        self.field.keep_focus(ui);
    }
}
