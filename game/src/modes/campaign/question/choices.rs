//! A question's choices. One is picked and then confirmed, so a stray key or tap costs nothing.

use crate::base::prelude::*;
use crate::input::Press;
use crate::screens::{Binder, Buttons, Face, Show, Typeset, Widget};
use fyrox::gui::message::KeyCode;
use maths::question::Key;

/// What a choice's margins take of its place, and what its letter and frame take of the rest.
const MARGINS: Vector2<f32> = Vector2::new(3.0, 3.0);
const FRAME: Vector2<f32> = Vector2::new(38.0, 2.0);

struct Row {
    button: Widget,
    /// What lights it while it is picked.
    light: Widget,
    letter: Widget,
    words: Typeset,
}

pub(super) struct Choices {
    frame: Widget,
    rows: Vec<Row>,
    buttons: Buttons<usize>,
    offered: Vec<String>,
    picked: Option<usize>,
}

impl Choices {
    pub fn bind(binder: &mut Binder) -> Self {
        let mut buttons = Buttons::default();
        let rows = binder.list("Pick", Key::MOST_CHOICES, |binder, number| Row {
            button: buttons.add(binder, &format!("Pick{number}"), number - 1),
            light: binder.any(&format!("Picked{number}")),
            letter: binder.text(&format!("Letter{number}")),
            words: Typeset::bind(binder, &format!("Option{number}")),
        });
        Self { frame: binder.any("Choices"), rows, buttons, offered: Vec::new(), picked: None }
    }

    pub fn offer(&mut self, ui: &UserInterface, choices: &[String]) {
        self.offered = choices.into();
        ui.show(self.frame, !choices.is_empty());
        for ((index, row), letter) in self.rows.iter().enumerate().zip('A'..) {
            ui.show(row.button, index < choices.len());
            ui.write(row.letter, &letter.to_string());
        }
        self.pick(ui, None);
    }

    /// Gives each a `place`, and all the largest letters that every one has room for.
    pub fn arrange(&self, ui: &UserInterface, place: Vector2<f32>) {
        let (size, room) = (place - MARGINS, place - MARGINS - FRAME);
        let rows = || self.rows.iter().zip(&self.offered);
        let fits =
            |&face: &Face| rows().all(|(row, text)| row.words.set(text, face, room.x).fits(room));
        let face = Face::all().find(fits).unwrap_or(Face::LAST);
        for (row, text) in rows() {
            ui.set_width(row.button, size.x);
            ui.set_height(row.button, size.y);
            row.words.show(ui, text, row.words.set(text, face, room.x));
        }
    }

    pub fn are_offered(&self) -> bool {
        !self.offered.is_empty()
    }

    /// With none picked it is empty, which gets a hint.
    pub fn answer(&self) -> String {
        self.picked.map(|index| self.offered[index].clone()).unwrap_or_default()
    }

    pub fn pick_by_text(&mut self, ui: &UserInterface, text: &str) {
        self.pick(ui, self.offered.iter().position(|choice| choice == text));
    }

    fn pick(&mut self, ui: &UserInterface, picked: Option<usize>) {
        self.picked = picked;
        // An earlier pick may still be on its way, so what is shown now is no guide.
        for (index, row) in self.rows.iter().enumerate() {
            ui.send(row.light, WidgetMessage::Visibility(picked == Some(index)));
        }
    }

    /// True if the press confirms the choice that was picked already.
    pub fn press(&mut self, ui: &UserInterface, press: &Press) -> bool {
        let pressed = self.buttons.pressed(press).filter(|&index| index < self.offered.len());
        let again = pressed.is_some() && pressed == self.picked;
        if pressed.is_some() {
            self.pick(ui, pressed);
        }
        again
    }

    /// A letter or an arrow picks. A digit does not: it could mean a choice's place or its value.
    pub fn hear(&mut self, ui: &UserInterface, message: &WidgetMessage) {
        let count = self.offered.len();
        let picked = match message {
            WidgetMessage::Text(typed) => {
                ('a'..).take(count).position(|letter| typed.to_lowercase() == letter.to_string())
            }
            WidgetMessage::KeyDown(KeyCode::ArrowDown | KeyCode::ArrowRight) => {
                Some(self.picked.map_or(0, |index| (index + 1) % count))
            }
            WidgetMessage::KeyDown(KeyCode::ArrowUp | KeyCode::ArrowLeft) => {
                Some((self.picked.unwrap_or(0) + count - 1) % count)
            }
            _ => None,
        };
        if picked.is_some() {
            self.pick(ui, picked);
        }
    }
}
