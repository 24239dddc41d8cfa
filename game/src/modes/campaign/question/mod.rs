//! The maths dialog.
//!
//! A short question with an integer for its answer is shown in `question.ui`, and any other in
//! `problem.ui`. Data from the first release has only the former, which then shows them all.

mod choices;
mod form;
mod keypad;
mod sheet;

use super::Command;
use crate::input::{Intents, Surroundings};
use crate::screens::{Binder, Buttons, Fitted, Phrase, Screen, Show, BAD, GOOD, PLAIN};
use crate::world::play::{Lock, Play};
use crate::world::prelude::*;
use choices::Choices;
use form::Form;
use fyrox::gui::{message::KeyCode, text_box::TextBoxMessage};
use keypad::{Key, Keypad};
use maths::number::{stacked, Piece};
use maths::question::{Question, Topic, Verdict};
use rules::player::reach::Kind;
use sheet::Sheet;
use std::{cell::Cell, collections::BTreeMap};

/// Seconds that a verdict stays up.
const RIGHT_DELAY: f32 = 0.7;
const WRONG_DELAY: f32 = 1.6;
/// The characters and lines of a teacher's question that `question.ui` has room for.
const SHORT: (usize, usize) = (160, 4);
/// The question's widest line, and what the dialog's margins take of a narrow window.
const WIDEST: f32 = 590.0;
const MARGINS: f32 = 36.0;
/// The size of the keypad, and the height of all the rest but the question, with the health above.
const KEYPAD: Vector2<f32> = Vector2::new(220.0, 264.0);
const FRAME: f32 = 260.0;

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
    /// For a chest and for the exit.
    headings: [Phrase; 2],
    /// For a right, a wrong and an unreadable answer.
    verdicts: [Phrase; 3],
    /// That of `question.ui`, and then that of `problem.ui`.
    forms: Vec<Form>,
    shown: usize,
    prompt: Fitted,
    sheet: Option<Sheet>,
    /// A finger or a gamepad is in use.
    needs_keypad: bool,
    /// A key has been pressed since it opened. One that is still held from play only repeats.
    armed: Cell<bool>,
    /// The text as it was at Enter, until the next input takes it.
    entered: Option<String>,
    state: State,
    exit: bool,
    asked: Option<Question>,
    /// The seconds spent on each lock's question, however often it has been opened.
    thought: BTreeMap<u32, f32>,
}

impl Dialog {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("question", &[Screen::Question]);
        let with_signs = !binder.has("problem") && Keypad::add_signs(binder);
        let mut dialog = Self {
            headings: [
                ("ChestHeading", "UNLOCK THE CHEST"),
                ("ExitHeading", "UNLOCK THE EXIT DOOR"),
            ]
            .map(|(name, former)| Phrase::bind(binder, name, former, PLAIN)),
            verdicts: [
                ("Right", "✓ CORRECT", GOOD),
                ("Wrong", "✗ WRONG — take damage", BAD),
                ("Unreadable", "{hint}", PLAIN),
            ]
            .map(|(name, former, colour)| Phrase::bind(binder, name, former, colour)),
            forms: vec![Form::bind(binder, buttons, with_signs)],
            shown: 0,
            prompt: Fitted::bind(binder, "Question"),
            sheet: None,
            needs_keypad: false,
            armed: Cell::new(false),
            entered: None,
            state: State::Closing(Closing::Closed, 0.0),
            exit: false,
            asked: None,
            thought: BTreeMap::new(),
        };
        if binder.has("problem") {
            binder.open("problem", &[Screen::Question]);
            dialog.forms.push(Form::bind(binder, buttons, true));
            dialog.sheet = Some(Sheet::bind(binder));
        }
        dialog
    }

    /// The lock that waits for an answer.
    pub fn asking(&self) -> Option<Lock> {
        if let State::Asking(lock) = self.state {
            Some(lock)
        } else {
            None
        }
    }

    pub(super) fn thought_for(&self, lock: Lock) -> f32 {
        self.thought.get(&lock.number).copied().unwrap_or_default()
    }

    /// For a new level, whose locks have the same numbers.
    pub(super) fn forget(&mut self) {
        self.thought.clear();
    }

    pub fn open(&mut self, ui: &UserInterface, lock: Lock) {
        (self.state, self.asked) = (State::Asking(lock), None);
        self.exit = lock.usable.kind == Kind::Exit;
        self.armed.set(false);
        self.forms.iter().for_each(|form| ui.send(form.field, TextBoxMessage::Editable(false)));
    }

    fn form(&self) -> &Form {
        &self.forms[self.shown]
    }

    /// The buttons for the choices, if the question has any.
    fn choices(&mut self) -> Option<&mut Choices> {
        let sheet = self.sheet.as_mut().filter(|_| self.shown > 0)?;
        Some(&mut sheet.choices).filter(|choices| choices.are_offered())
    }

    pub fn key_pressed(&self, ui: &UserInterface) {
        self.armed.set(true);
        ui.send(self.form().field, TextBoxMessage::Editable(self.asking().is_some()));
    }

    /// Enter arrives in order with the typing before it, and after it.
    pub(super) fn hear(&mut self, ui: &UserInterface, message: &UiMessage) {
        let Some(heard) = message.data().filter(|_| self.entered.is_none()) else { return };
        let enter = matches!(heard, WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter));
        let in_field = message.destination() == self.form().field;
        let listens = self.armed.get() && self.asking().is_some();
        match self.choices() {
            Some(_) if !listens => {}
            Some(choices) if enter => self.entered = Some(choices.answer()),
            Some(choices) => choices.hear(ui, heard),
            None if enter && in_field => {
                let text = self.text(ui);
                self.entered = Some(self.listed_choice(&text).unwrap_or(text));
            }
            None => {}
        }
    }

    /// Where choices have no buttons, they are typed by their numbers. Other text picks none.
    fn listed_choice(&self, text: &str) -> Option<String> {
        let choices = self.asked.as_ref()?.key.choices();
        let index = text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let choice = index.and_then(|index| choices.get(index)).cloned();
        (!choices.is_empty()).then(|| choice.unwrap_or_default())
    }

    pub fn text(&self, ui: &UserInterface) -> String {
        self.form().text(ui)
    }

    pub fn set_text(&self, ui: &UserInterface, text: &str) {
        self.form().set_text(ui, text);
    }

    /// The field, its keypad and the choices are a device like any other: they make an answer.
    pub(super) fn interpret(&mut self, ui: &UserInterface, intents: &mut Intents) {
        intents.answer = intents.answer.take().or(self.entered.take());
        let (asking, mut edited) = (self.asking().is_some(), None);
        for press in intents.presses.iter().filter(|_| asking) {
            let key = self.form().keypad.pressed(press);
            let unlocks = matches!(key, Some(Key::Unlock));
            if let Some(choices) = self.choices() {
                if choices.press(ui, press) || unlocks {
                    intents.answer.get_or_insert(choices.answer());
                }
            } else if unlocks {
                ui.send(self.form().field, WidgetMessage::KeyDown(KeyCode::Enter));
            } else if let Some(key) = key {
                let text = edited.get_or_insert_with(|| self.text(ui));
                self.form().keypad.edit(text, key);
                self.set_text(ui, text);
            }
        }
    }

    pub(super) fn judge(&mut self, ui: &UserInterface, text: &str, verdict: Verdict) {
        let [right, wrong, unreadable] = &self.verdicts;
        let (phrase, hint, state) = match verdict {
            Verdict::Hint(hint) => (unreadable, hint.to_string(), self.state),
            Verdict::Right => (right, String::new(), State::Closing(Closing::Closed, RIGHT_DELAY)),
            _ => (wrong, String::new(), State::Closing(Closing::Missed, WRONG_DELAY)),
        };
        if let (State::Asking(lock), State::Closing(..)) =
            (std::mem::replace(&mut self.state, state), state)
        {
            self.thought.remove(&lock.number);
        }
        phrase.show_in(ui, self.form().feedback, &[("hint", &hint)]);
        if self.asking().is_none() {
            ui.send(self.form().field, TextBoxMessage::Editable(false));
            match self.choices() {
                Some(choices) => choices.pick_by_text(ui, text),
                None => self.set_text(ui, text),
            }
        }
    }

    pub(super) fn cancel(&mut self) {
        if self.asking().is_some() {
            self.state = State::Closing(Closing::Closed, 0.0);
        }
    }

    pub fn update(&mut self, _: &UserInterface, around: Surroundings, dt: f32) -> Closing {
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

    pub(super) fn follow_caret(&self, ui: &mut UserInterface) {
        self.form().follow_caret(ui);
    }

    /// Sets the question as large as the window allows. A dropped pack can change it at any time.
    pub fn show(&mut self, ui: &UserInterface, play: &mut Play, space: Vector2<f32>) {
        if let Some(lock) = self.asking() {
            let question = play.question(lock);
            if self.asked.as_ref() != Some(question) {
                self.offer(ui, question.clone());
            }
            let usual = || self.headings[usize::from(self.exit)].fill(&[]);
            let label = play.world.label(lock).map(|label| label.to_uppercase());
            ui.write(self.form().heading, &label.unwrap_or_else(usual));
        }
        let typed = self.choices().is_none();
        let (form, keypad) = (&self.forms[self.shown], typed && self.needs_keypad);
        ui.show(form.keypad.frame, keypad);
        if typed {
            form.keep_focus(ui);
        }
        let Some(question) = &self.asked else { return };
        if let Some(sheet) = self.sheet.as_mut().filter(|_| self.shown > 0) {
            return sheet.arrange(ui, question, space, keypad);
        }
        // The keypad goes beside the question in a wide window, and below it in a tall one.
        let beside = space.x > space.y;
        if ui[form.keypad.frame].column() != usize::from(beside) {
            ui.send(form.keypad.frame, WidgetMessage::Column(beside.into()));
            ui.send(form.keypad.frame, WidgetMessage::Row((!beside).into()));
        }
        let taken = KEYPAD.component_mul(&if beside { Vector2::x() } else { Vector2::y() });
        let whole = Vector2::new(WIDEST.min(space.x - MARGINS), space.y - FRAME);
        self.prompt.write(ui, &in_words(question), whole - taken * f32::from(keypad));
    }

    /// Turns to the layout that suits a new question, with nothing typed or picked.
    fn offer(&mut self, ui: &UserInterface, question: Question) {
        let integer = question.key.form() == maths::number::Form::Whole;
        self.shown = if integer && is_short(&question) { 0 } else { self.forms.len() - 1 };
        for (index, form) in self.forms.iter().enumerate() {
            form.show(ui, index == self.shown);
        }
        let form = &mut self.forms[self.shown];
        form.keypad.offer(ui, Some(question.key.value()).filter(|_| !integer));
        ui.write(form.feedback, " ");
        form.set_text(ui, "");
        if let Some(sheet) = self.sheet.as_mut().filter(|_| self.shown > 0) {
            sheet.offer(ui, &question);
        }
        if self.choices().is_some() {
            ui.send(ui.root(), WidgetMessage::Focus);
        }
        self.asked = Some(question);
    }
}

fn is_short(Question { topic, prompt, .. }: &Question) -> bool {
    let flat = || stacked(prompt).iter().all(|piece| matches!(piece, Piece::Text(_)));
    *topic != Topic::PACK
        || prompt.chars().count() <= SHORT.0 && prompt.lines().count() <= SHORT.1 && flat()
}

/// The prompt, and then whatever `question.ui` has no other place for.
fn in_words(Question { prompt, diagram, key, .. }: &Question) -> String {
    let mut lines = vec![prompt.clone()];
    lines.extend(diagram.iter().map(|diagram| diagram.words().into()));
    if !key.choices().is_empty() {
        let listed = (1..).zip(key.choices()).map(|(number, it)| format!("[{number}] {it}"));
        lines.push(listed.collect::<Vec<_>>().join("   "));
        lines.push("Type the number in the [ ] before your choice.".into());
    }
    lines.join("\n")
}
