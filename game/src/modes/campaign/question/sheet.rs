//! How `problem.ui` shares the window among a question, its diagram and the means to answer.

use super::choices::Choices;
use crate::base::prelude::*;
use crate::screens::{Binder, Face, Painting, Show, Typeset, Widget, SCALES};
use fyrox::gui::Thickness;
use maths::question::Question;

/// The dialog's widths, with the answer beside the question and below it.
const WIDEST: [f32; 2] = [720.0, 600.0];
/// What the window's edges take, and what the frame, margins and heading take of the rest.
const EDGES: Vector2<f32> = Vector2::new(8.0, 4.0);
const FRAME: Vector2<f32> = Vector2::new(24.0, 52.0);
/// The health shows above the dialog in a window of this height: wide, and tall.
const HEALTH: f32 = 74.0;
const ROOMY: [f32; 2] = [440.0, 780.0];
/// The answering part: its margins, and its least and greatest width beside the question.
const MARGINS: f32 = 12.0;
const BESIDE: [f32; 2] = [232.0, 320.0];
/// Its width below the question, unless it has choices.
const BELOW: f32 = 380.0;
/// The heights in it: the field, the keypad, all the choices, one at most, and all the rest.
const FIELD: f32 = 42.0;
const KEYPAD: f32 = 208.0;
const CHOICES: f32 = 252.0;
const CHOICE: f32 = 54.0;
const REST: f32 = 96.0;
/// The width that a choice would like: for each letter, and besides.
const CHOICE_WIDTH: [f32; 2] = [9.1, 44.0];

pub(super) struct Sheet {
    dialog: Widget,
    answering: Widget,
    entry: Widget,
    prompt: Typeset,
    diagram: Typeset,
    pub choices: Choices,
    /// The space, the keypad's presence and the text size that it was last arranged for.
    arranged: Option<(Vector2<f32>, bool, f32)>,
}

impl Sheet {
    pub fn bind(binder: &mut Binder) -> Self {
        Self {
            dialog: binder.any("Dialog"),
            answering: binder.any("Answering"),
            entry: binder.any("Entry"),
            prompt: Typeset::bind(binder, "Question"),
            diagram: Typeset::bind(binder, "Diagram"),
            choices: Choices::bind(binder),
            arranged: None,
        }
    }

    pub fn offer(&mut self, ui: &UserInterface, question: &Question) {
        self.choices.offer(ui, question.key.choices());
        ui.show(self.entry, !self.choices.are_offered());
        ui.show(self.diagram.plain.widget, question.diagram.is_some());
        self.arranged = None;
    }

    pub fn arrange(
        &mut self,
        ui: &UserInterface,
        question: &Question,
        space: Vector2<f32>,
        keypad: bool,
    ) {
        let wanted = Some((space, keypad, self.prompt.plain.largest()));
        if std::mem::replace(&mut self.arranged, wanted) == wanted {
            return;
        }
        let (choices, wide) = (question.key.choices(), space.x > space.y);
        let beside = wide && (keypad || !choices.is_empty() || question.diagram.is_some());
        let above = if space.y >= ROOMY[usize::from(!wide)] { HEALTH } else { 0.0 };
        let width = WIDEST[usize::from(!beside)].min(space.x - EDGES.x).floor();

        let letters = choices.iter().map(|choice| choice.chars().count()).max().unwrap_or(0);
        let liked = (letters as f32 * CHOICE_WIDTH[0] + CHOICE_WIDTH[1]).ceil();
        let mut answering = Vector2::new(width - FRAME.x, REST);
        if beside {
            answering.x = liked.clamp(BESIDE[0], BESIDE[1]);
        } else if choices.is_empty() {
            answering.x = answering.x.min(BELOW);
        }
        if choices.is_empty() {
            answering.y += FIELD + KEYPAD * f32::from(keypad);
        } else {
            let columns = if !beside && liked * 2.0 <= answering.x { 2.0 } else { 1.0 };
            let rows = (choices.len() as f32 / columns).ceil();
            let place =
                Vector2::new(answering.x / columns, CHOICE.min(CHOICES / rows)).map(f32::floor);
            self.choices.arrange(ui, place);
            answering.y += rows * place.y;
        }
        ui.send(self.dialog, WidgetMessage::Width(width));
        ui.send(self.dialog, WidgetMessage::Margin(Thickness::top(above)));
        ui.send(self.answering, WidgetMessage::Width(answering.x));
        ui.send(self.answering, WidgetMessage::Column(beside.into()));
        ui.send(self.answering, WidgetMessage::Row((!beside).into()));

        let taken = if beside {
            Vector2::x() * (answering.x + MARGINS)
        } else {
            Vector2::y() * answering.y
        };
        self.ask(ui, question, Vector2::new(width, space.y - EDGES.y - above) - FRAME - taken);
    }

    /// The diagram is as large as leaves room for the prompt in letters to match.
    fn ask(
        &self,
        ui: &UserInterface,
        Question { prompt, diagram, .. }: &Question,
        room: Vector2<f32>,
    ) {
        let mut set = None;
        if let Some(diagram) = diagram {
            let mut figure = Painting::default();
            for (scale, least) in SCALES {
                figure = Painting::of(diagram, scale);
                let left = room - Vector2::y() * figure.size.y;
                set = self.prompt.fitting(prompt, left, least).filter(|_| figure.fits(room));
                if set.is_some() {
                    break;
                }
            }
            self.diagram.show(ui, diagram.words(), figure);
        } else {
            set = self.prompt.fitting(prompt, room, 0.0);
        }
        let set = set.unwrap_or_else(|| self.prompt.set(prompt, Face::LAST, room.x));
        self.prompt.show(ui, prompt, set);
    }
}
