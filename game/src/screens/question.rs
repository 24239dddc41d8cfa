//! The maths dialog.

use super::layout::{Binder, Show, Widget, BAD, GOOD, PLAIN};
use super::{Command, Screen};
use crate::play::{Lock, Play};
use crate::prelude::*;
use fyrox::gui::{
    message::{KeyCode, UiMessage},
    text::TextMessage,
    text_box::{TextBox, TextBoxMessage},
    widget::WidgetMessage,
    UserInterface,
};
use rules::maths::Verdict;
use rules::reach::Kind;

/// Seconds that a verdict stays up.
const RIGHT_DELAY: f32 = 0.7;
const WRONG_DELAY: f32 = 1.6;
/// Characters that the keypad can put in the field.
const LONGEST: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug)]
enum State {
    Closed,
    Asking(Lock),
    /// With the seconds until it closes.
    Judged(f32),
}

pub struct Dialog {
    heading: Widget,
    prompt: Widget,
    field: Widget,
    feedback: Widget,
    keypad: Widget,
    state: State,
}

impl Dialog {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        binder.open(Screen::Question, "question");
        binder.button("Unlock", Command::Submit);
        binder.button("Cancel", Command::Cancel);
        binder.button("KeyMinus", Command::Type('−'));
        binder.button("KeyErase", Command::Erase);
        for digit in '0'..='9' {
            binder.button(&format!("Key{digit}"), Command::Type(digit));
        }
        Self {
            heading: binder.text("Heading"),
            prompt: binder.text("Question"),
            field: binder.named::<TextBox>("Answer"),
            feedback: binder.text("Feedback"),
            keypad: binder.any("Keypad"),
            state: State::Closed,
        }
    }

    /// The lock that waits for an answer.
    pub fn asking(&self) -> Option<Lock> {
        if let State::Asking(lock) = self.state {
            Some(lock)
        } else {
            None
        }
    }

    pub fn open(&mut self, ui: &UserInterface, play: &mut Play, lock: Lock) {
        self.state = State::Asking(lock);
        let exit = lock.usable.kind == Kind::Exit;
        ui.write(self.heading, if exit { "UNLOCK THE EXIT DOOR" } else { "UNLOCK THE CHEST" });
        ui.write(self.prompt, &play.world.quiz.question(lock.number).prompt);
        ui.write(self.feedback, " ");
        // A key that is still held from play would repeat into the field, so it takes no text
        // until a key is pressed anew.
        ui.send(self.field, TextBoxMessage::Editable(false));
        self.set_text(ui, "");
    }

    pub fn key_pressed(&self, ui: &UserInterface) {
        ui.send(self.field, TextBoxMessage::Editable(self.asking().is_some()));
    }

    /// True for Enter in the field. It arrives in order with the typing before it.
    pub fn is_submission(&self, message: &UiMessage) -> bool {
        let enter = matches!(
            message.data(),
            Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter))
        );
        enter && message.destination() == self.field
    }

    pub fn text(&self, ui: &UserInterface) -> String {
        ui.try_get_of_type::<TextBox>(self.field).map(TextBox::text).unwrap_or_default()
    }

    pub fn set_text(&self, ui: &UserInterface, text: &str) {
        ui.send(self.field, TextMessage::Text(text.into()));
        ui.send(self.field, WidgetMessage::Focus);
        // The engine leaves the caret where it was, even past the end of a shorter text.
        ui.send(self.field, WidgetMessage::KeyDown(KeyCode::Home));
        ui.send(self.field, WidgetMessage::KeyDown(KeyCode::End));
    }

    /// A key of the keypad; `None` erases. Minus changes the sign, whenever it is pressed.
    pub fn tap(&self, ui: &UserInterface, key: Option<char>) {
        let mut text = self.text(ui);
        match key {
            _ if self.asking().is_none() => return,
            Some('−') => text = text.strip_prefix('−').map_or(format!("−{text}"), str::to_owned),
            Some(digit) if text.chars().count() < LONGEST => text.push(digit),
            Some(_) => {}
            None => drop(text.pop()),
        }
        self.set_text(ui, &text);
    }

    pub fn submit(&mut self, ui: &UserInterface, play: &mut Play, text: &str) {
        let Some(lock) = self.asking() else {
            return;
        };
        let content = play.content.clone();
        let (feedback, colour, delay, sound) = match play.world.quiz.submit(lock.number, text) {
            Verdict::Unreadable(hint) => {
                ui.write(self.feedback, &hint.to_string());
                ui.ink(self.feedback, PLAIN);
                return ui.send(self.field, WidgetMessage::Focus);
            }
            Verdict::Right => {
                play.run.tally.right += 1;
                play.world.unlock(lock.node);
                ("✓ CORRECT", GOOD, RIGHT_DELAY, &content.sounds.right)
            }
            Verdict::Wrong { answer } => {
                play.run.tally.wrong += 1;
                play.run.vitals.lose(*content.player.wrong_answer_cost);
                play.events.push(Event::Hurt { from: None });
                play.toast(format!("The answer was {answer}").replace('-', "−"), Tone::Plain);
                ("✗ WRONG — take damage", BAD, WRONG_DELAY, &content.sounds.wrong)
            }
        };
        play.run.vitals.protect(*content.player.answer_protection);
        play.sound(sound, None, 1.0);
        ui.write(self.feedback, feedback);
        ui.ink(self.feedback, colour);
        ui.send(self.field, TextBoxMessage::Editable(false));
        self.state = State::Judged(delay);
    }

    pub fn cancel(&mut self) {
        if self.asking().is_some() {
            self.state = State::Closed;
        }
    }

    pub fn update(&mut self, ui: &UserInterface, touch: bool, dt: f32) -> Outcome {
        ui.show(self.keypad, touch);
        if let State::Judged(left) = self.state {
            self.state = if left > dt { State::Judged(left - dt) } else { State::Closed };
        }
        if matches!(self.state, State::Closed) {
            Outcome::Closed
        } else {
            Outcome::Open
        }
    }
}
