//! The maths dialog.

use super::Command;
use crate::devices::Surroundings;
use crate::play::{Lock, Play};
use crate::prelude::*;
use crate::screens::{Binder, Buttons, Fitted, Screen, Show, Widget, BAD, GOOD, PLAIN};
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
/// The question's widest line, and what the dialog's margins take of a narrow window.
const WIDEST: f32 = 520.0;
const MARGINS: f32 = 36.0;
/// The height of the keypad, and of all the rest but the question.
const KEYPAD: f32 = 92.0;
const FRAME: f32 = 176.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    Closed,
    /// It has closed after a wrong answer.
    Missed,
}

#[derive(Clone, Copy, Debug)]
enum State {
    Asking(Lock),
    /// With the seconds until it closes.
    Judged(Outcome, f32),
}

pub struct Dialog {
    heading: Widget,
    prompt: Fitted,
    field: Widget,
    feedback: Widget,
    keypad: Widget,
    state: State,
    asked: String,
    /// Seconds.
    thought_for: f32,
}

impl Dialog {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("question", &[Screen::Question]);
        buttons.add(binder, "Unlock", Command::Submit);
        buttons.add(binder, "Cancel", Command::Cancel);
        buttons.add(binder, "KeyMinus", Command::Type('−'));
        buttons.add(binder, "KeyErase", Command::Erase);
        for digit in '0'..='9' {
            buttons.add(binder, &format!("Key{digit}"), Command::Type(digit));
        }
        Self {
            heading: binder.text("Heading"),
            prompt: Fitted::bind(binder, "Question"),
            field: binder.named::<TextBox>("Answer"),
            feedback: binder.text("Feedback"),
            keypad: binder.any("Keypad"),
            state: State::Judged(Outcome::Closed, 0.0),
            asked: String::new(),
            thought_for: 0.0,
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

    pub fn open(&mut self, ui: &UserInterface, lock: Lock) {
        self.state = State::Asking(lock);
        let exit = lock.usable.kind == Kind::Exit;
        ui.write(self.heading, if exit { "UNLOCK THE EXIT DOOR" } else { "UNLOCK THE CHEST" });
        self.thought_for = 0.0;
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
        let Play { world, course, run, .. } = play;
        let verdict =
            world.quiz.submit(lock.number, text, self.thought_for, course, &mut run.learner);
        let (feedback, colour, state, sound) = match verdict {
            Verdict::Unreadable(hint) => {
                ui.write(self.feedback, &hint.to_string());
                ui.ink(self.feedback, PLAIN);
                return ui.send(self.field, WidgetMessage::Focus);
            }
            Verdict::Right => {
                play.run.tally.right += 1;
                play.world.unlock(lock.node);
                (
                    "✓ CORRECT",
                    GOOD,
                    State::Judged(Outcome::Closed, RIGHT_DELAY),
                    &content.sounds.right,
                )
            }
            Verdict::Wrong(_) => {
                play.run.tally.wrong += 1;
                play.run.vitals.lose(*content.player.wrong_answer_cost);
                play.events.push(Event::Hurt { from: None });
                (
                    "✗ WRONG — take damage",
                    BAD,
                    State::Judged(Outcome::Missed, WRONG_DELAY),
                    &content.sounds.wrong,
                )
            }
        };
        play.run.vitals.protect(*content.player.answer_protection);
        play.sound(sound, None, 1.0);
        ui.write(self.feedback, feedback);
        ui.ink(self.feedback, colour);
        ui.send(self.field, TextBoxMessage::Editable(false));
        self.state = state;
    }

    pub fn cancel(&mut self, ui: &UserInterface) {
        match self.state {
            State::Asking(_) => self.state = State::Judged(Outcome::Closed, 0.0),
            _ => ui.send(self.field, WidgetMessage::Focus),
        }
    }

    pub fn update(&mut self, ui: &UserInterface, around: Surroundings, dt: f32) -> Outcome {
        ui.show(self.keypad, around.fingers.is_some() || around.gamepad);
        match &mut self.state {
            State::Asking(_) if !around.interrupted => self.thought_for += dt,
            State::Asking(_) => {}
            State::Judged(_, left) if *left > dt => *left -= dt,
            State::Judged(outcome, _) => return *outcome,
        }
        Outcome::Open
    }

    /// Sets the question as large as the window allows. A dropped pack can change it at any time.
    pub fn show(&mut self, ui: &UserInterface, play: &mut Play, space: Vector2<f32>) {
        if let Some(lock) = self.asking() {
            self.asked.clone_from(&play.question(lock).prompt);
        }
        let keypad = if ui[self.keypad].visibility() { KEYPAD } else { 0.0 };
        let room = Vector2::new(WIDEST.min(space.x - MARGINS), space.y - FRAME - keypad);
        self.prompt.write(ui, &self.asked, room);
    }
}
