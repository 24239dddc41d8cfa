//! An answer in letters, typeset as it is typed. It takes turns with the feedback in one place.

use crate::base::prelude::*;
use crate::screens::{Binder, Face, Show, Typeset, Widget};
use maths::number::algebra::spelt;
use maths::question::Question;

/// Both have this height, so that no key moves as they change places.
const HEIGHT: f32 = 42.0;
/// The size of the words that stand there until something is typed.
const INSTRUCTION: f32 = 13.0;

/// How a keyboard types the first of these signs that the answer may need.
const TIPS: [(&str, &str); 3] = [
    ("≤", "Type <= for ≤, and >= for ≥"),
    ("√", "Type ^2 for ², and sqrt for √"),
    ("²", "Type ^2 for ²"),
];

pub(super) struct Preview {
    words: Typeset,
    feedback: Widget,
    keypad: Widget,
    tip: Option<&'static str>,
    /// How the answer is to be given, if it is in letters.
    instruction: Option<String>,
    /// The text that the feedback is about.
    judged: Option<String>,
    /// The text, the width and the tip that it was last set for.
    set_for: Option<(String, f32, Option<&'static str>)>,
}

impl Preview {
    pub fn bind(binder: &mut Binder) -> Self {
        let (words, feedback) = (Typeset::bind(binder, "Preview"), binder.text("Feedback"));
        let keypad = binder.any("Keypad");
        Self { words, feedback, keypad, tip: None, instruction: None, judged: None, set_for: None }
    }

    pub fn offer(&mut self, ui: &UserInterface, question: &Question) {
        (self.instruction, self.judged, self.set_for) = (question.key.instruction(), None, None);
        let symbols = question.symbols().concat();
        self.tip = TIPS.into_iter().find(|(sign, _)| symbols.contains(sign)).map(|(_, tip)| tip);
        ui.set_height(self.words.widget, HEIGHT);
        ui.set_height(self.feedback, if self.instruction.is_some() { HEIGHT } else { f32::NAN });
    }

    /// Gives way to the feedback, until the field holds something other than `text`.
    pub fn judge(&mut self, text: &str) {
        self.judged = Some(text.into());
    }

    pub fn show(&mut self, ui: &UserInterface, typed: &str, is_asking: bool, width: f32) {
        self.judged.take_if(|judged| is_asking && judged != typed);
        let instruction = self.instruction.as_ref().filter(|_| self.judged.is_none());
        ui.show(self.words.widget, instruction.is_some());
        ui.show(self.feedback, instruction.is_none());
        let tip = self.tip.filter(|_| !ui[self.keypad].visibility());
        let wanted = Some((typed.to_owned(), width, tip));
        let Some(instruction) = instruction.filter(|_| self.set_for != wanted) else { return };
        let (text, largest) = match spelt(typed) {
            text if text.is_empty() => (
                tip.map_or(instruction.clone(), |tip| format!("{instruction}\n{tip}")),
                INSTRUCTION,
            ),
            text => (text, f32::MAX),
        };
        let faces = Face::all().filter(|face| face.size <= largest);
        let mut settings = faces.map(|face| self.words.set(&text, face, width));
        let fitting = settings.find(|it| it.fits(Vector2::new(width, HEIGHT)));
        self.words.paint(ui, &text, fitting.unwrap_or_default());
        self.set_for = wanted;
    }
}
