//! The maths dialog.

mod choices;
mod keypad;
mod pointing;
mod preview;
mod sheet;

use super::Command;
use crate::input::{Intents, Press, Surroundings};
use crate::screens::{Binder, Buttons, Field, Phrase, Screen, Show, Widget};
use crate::world::play::{Lock, Play};
use crate::world::prelude::*;
use choices::Choices;
use fyrox::gui::message::KeyCode;
use keypad::{Key, Keypad};
use maths::number::{algebra::Advice, Hint};
use maths::question::{Question, Verdict};
use pointing::Pointing;
use preview::Preview;
use rules::player::reach::Kind;
use sheet::Sheet;
use std::collections::BTreeMap;

/// Seconds that a verdict stays up.
const RIGHT_DELAY: f32 = 0.7;
const WRONG_DELAY: f32 = 1.6;
/// Typing it presses HINT. No answer has it.
const HINT_KEY: char = '?';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Open,
    Closed,
    /// It has closed after a wrong answer.
    Missed,
}

#[derive(Clone, Copy, Debug)]
enum State {
    Asking(Lock),
    /// With the seconds until it closes.
    Closing(Closing, f32),
}

pub struct Dialog {
    heading: Widget,
    /// For a chest and for the exit.
    headings: [Phrase; 2],
    /// For a right, a wrong and an unreadable answer.
    verdicts: [Phrase; 3],
    field: Field,
    preview: Preview,
    keypad: Keypad,
    choices: Choices,
    pointing: Pointing,
    sheet: Sheet,
    /// A finger or a gamepad is in use.
    needs_keypad: bool,
    /// A key has been pressed since it opened. One that is still held from play only repeats.
    armed: bool,
    /// The choice or the marks as they were at Enter, until the next input takes it.
    chosen: Option<String>,
    /// What pressing HINT makes, and whether its key has been typed since the last input.
    hint: (Option<Press>, bool),
    state: State,
    asked: Option<Question>,
    /// The seconds spent on each lock's question, however often it has been opened.
    thought: BTreeMap<u32, f32>,
}

impl Dialog {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("question", &[Screen::Question]);
        buttons.add(binder, "Cancel", Command::Cancel);
        let hint = buttons.add(binder, "Hint", Command::Hint);
        Self {
            heading: binder.text("Heading"),
            headings: ["ChestHeading", "ExitHeading"].map(|name| Phrase::bind(binder, name)),
            verdicts: ["Right", "Wrong", "Unreadable"].map(|name| Phrase::bind(binder, name)),
            field: Field::bind(binder, "Answer").without(binder, HINT_KEY),
            preview: Preview::bind(binder),
            keypad: Keypad::bind(binder),
            choices: Choices::bind(binder),
            pointing: Pointing::bind(binder),
            sheet: Sheet::bind(binder),
            needs_keypad: false,
            armed: false,
            chosen: None,
            hint: (buttons.press_of(hint), false),
            state: State::Closing(Closing::Closed, 0.0),
            asked: None,
            thought: BTreeMap::new(),
        }
    }

    /// The lock that waits for an answer.
    pub fn asking(&self) -> Option<Lock> {
        match self.state {
            State::Asking(lock) => Some(lock),
            State::Closing(..) => None,
        }
    }

    /// Whether the answer is pointed out. A gamepad then moves a cursor, and not the ring.
    pub(super) fn is_pointed(&self) -> bool {
        self.pointing.is_offered()
    }

    fn is_typed(&self) -> bool {
        !self.choices.are_offered() && !self.is_pointed()
    }

    pub(super) fn thought_for(&self, lock: Lock) -> f32 {
        self.thought.get(&lock.number).copied().unwrap_or_default()
    }

    /// For a new level, whose locks have the same numbers.
    pub(super) fn forget(&mut self) {
        self.thought.clear();
    }

    pub fn open(&mut self, ui: &UserInterface, lock: Lock) {
        (self.state, self.asked, self.armed) = (State::Asking(lock), None, false);
        self.field.take_typing(ui, false);
    }

    pub fn key_pressed(&mut self, ui: &UserInterface) {
        self.armed = true;
        self.field.take_typing(ui, self.asking().is_some());
    }

    /// Enter arrives in order with the typing before it, and after it.
    pub(super) fn hear(&mut self, ui: &UserInterface, message: &UiMessage) {
        let listens = self.armed && self.asking().is_some() && self.chosen.is_none();
        if let Some(WidgetMessage::Text(typed)) = message.data().filter(|_| listens) {
            self.hint.1 |= typed.contains(HINT_KEY);
        }
        if self.is_typed() {
            return self.field.hear(ui, message);
        }
        match message.data().filter(|_| listens) {
            Some(heard) if self.is_pointed() => {
                self.chosen = self.pointing.hear(heard).then(|| self.pointing.answer())
            }
            Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) => {
                self.chosen = Some(self.choices.answer())
            }
            Some(heard) => self.choices.hear(ui, heard),
            None => {}
        }
    }

    /// The field, its keypad, the choices and the board are a device like any other: they make an
    /// answer.
    pub(super) fn interpret(&mut self, ui: &UserInterface, intents: &mut Intents, gamepad: bool) {
        intents.answer = intents.answer.take().or(self.field.take_entered()).or(self.chosen.take());
        if gamepad && self.is_pointed() && self.asking().is_some() {
            self.hint.1 |= std::mem::take(&mut intents.drop);
            if self.pointing.take_gamepad(intents) {
                intents.answer.get_or_insert(self.pointing.answer());
            }
        }
        if std::mem::take(&mut self.hint.1) {
            intents.presses.extend(self.hint.0.clone());
        }
        let (asking, mut edited) = (self.asking().is_some(), None);
        for press in intents.presses.iter().filter(|_| asking) {
            let key = self.keypad.pressed(press);
            let unlocks = matches!(key, Some(Key::Unlock));
            if self.choices.are_offered() {
                if self.choices.press(ui, press) || unlocks {
                    intents.answer.get_or_insert(self.choices.answer());
                }
            } else if self.is_pointed() {
                self.pointing.press(press);
                if unlocks {
                    intents.answer.get_or_insert(self.pointing.answer());
                }
            } else if unlocks {
                self.field.submit(ui);
            } else if let Some(key) = key {
                let text = edited.get_or_insert_with(|| self.field.unselected(ui));
                self.keypad.edit(text, key);
                self.field.set_text(ui, text);
            }
        }
    }

    pub(super) fn judge(&mut self, ui: &UserInterface, text: &str, verdict: Verdict) {
        let [right, wrong, unreadable] = &self.verdicts;
        self.preview.judge(text);
        let (phrase, closing) = match &verdict {
            Verdict::Hint(hint) => {
                // One more key may be all that these lack.
                let is_begun = matches!(hint, Hint::Algebra(Advice::Unpaired | Advice::Unfinished));
                if self.is_typed() && !is_begun {
                    self.field.refuse(ui, text);
                }
                return unreadable.show_in(ui, self.sheet.feedback, &[("hint", hint)]);
            }
            Verdict::Right => (right, State::Closing(Closing::Closed, RIGHT_DELAY)),
            _ => (wrong, State::Closing(Closing::Missed, WRONG_DELAY)),
        };
        if let State::Asking(lock) = std::mem::replace(&mut self.state, closing) {
            self.thought.remove(&lock.number);
        }
        phrase.show_in(ui, self.sheet.feedback, &[]);
        self.field.take_typing(ui, false);
        self.pointing.judge(text, &verdict);
        match self.is_typed() {
            true => self.field.set_text(ui, text),
            false => self.choices.pick_by_text(ui, text),
        }
    }

    pub(super) fn cancel(&mut self) {
        if self.asking().is_some() {
            self.state = State::Closing(Closing::Closed, 0.0);
        }
    }

    pub fn update(&mut self, around: Surroundings, dt: f32) -> Closing {
        self.needs_keypad = around.fingers.is_some() || around.gamepad;
        match &mut self.state {
            State::Asking(lock) if !around.interrupted => {
                *self.thought.entry(lock.number).or_default() += dt
            }
            State::Asking(_) => {}
            State::Closing(_, left) if *left > dt => *left -= dt,
            State::Closing(outcome, _) => return *outcome,
        }
        Closing::Open
    }

    /// Sets the question as large as the window allows. A dropped pack can change it at any time.
    pub fn show(&mut self, ui: &mut UserInterface, play: &mut Play, space: Vector2<f32>) {
        if let Some(lock) = self.asking() {
            let question = play.question(lock);
            if self.asked.as_ref() != Some(question) {
                self.offer(ui, question.clone());
            }
            if let Some(asked) = &self.asked {
                self.sheet.help(play.run.learner.has_taken_hint(asked));
            }
            let usual = || self.headings[usize::from(lock.usable.kind == Kind::Exit)].fill(&[]);
            ui.write(self.heading, &play.world.label(lock).map_or_else(usual, str::to_uppercase));
        }
        let (typed, asks) = (self.is_typed(), self.asking().is_some());
        if typed {
            self.field.keep_focus(ui);
            self.field.follow_caret(ui);
        }
        if let Some(question) = &self.asked {
            let keypad = Some(&self.keypad).filter(|_| typed && self.needs_keypad);
            self.sheet.arrange(ui, question, &self.choices, &mut self.pointing, space, keypad);
        }
        if asks && !self.needs_keypad {
            self.pointing.follow_mouse(ui);
        }
        self.pointing.show(ui, self.sheet.feedback, asks);
        self.preview.show(ui, &self.field.text(ui), asks, self.sheet.field_width);
    }

    /// A new question, with nothing typed or picked.
    fn offer(&mut self, ui: &UserInterface, question: Question) {
        self.keypad.offer(ui, &question);
        self.preview.offer(ui, &question);
        self.field.set_text(ui, "");
        self.choices.offer(ui, question.key.choices());
        self.sheet.offer(ui, &question);
        self.pointing.offer(ui, &question);
        if !self.is_typed() {
            ui.send(ui.root(), WidgetMessage::Focus);
        }
        self.asked = Some(question);
    }
}
