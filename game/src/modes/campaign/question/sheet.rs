//! How the dialog shares the window among a question, its diagram and the means to answer.

use super::choices::Choices;
use super::keypad::Keypad;
use super::pointing::Pointing;
use crate::base::prelude::*;
use crate::screens::{show_together, Binder, Show, Typeset, Widget};
use fyrox::gui::Thickness;
use maths::diagram::Aim;
use maths::question::Question;

/// The dialog's widths, with the answer beside the question and below it.
const WIDEST: [f32; 2] = [720.0, 600.0];
/// What the window's edges take, and what the frame, margins and heading take of the rest.
const EDGES: Vector2<f32> = Vector2::new(8.0, 4.0);
const FRAME: Vector2<f32> = Vector2::new(24.0, 52.0);
/// The health shows above a short question, and above any in a window of this height: wide, and tall.
const HEALTH: f32 = 74.0;
const ROOMY: [f32; 2] = [440.0, 780.0];
/// The answering part: its margins, and its least and greatest width beside the question.
const MARGINS: f32 = 12.0;
const BESIDE: [f32; 2] = [232.0, 320.0];
/// Its width below the question, unless it has choices.
const BELOW: f32 = 360.0;
/// The heights in it: the field, all the choices, one at most, and the feedback.
const FIELD: f32 = 44.0;
const CHOICES: f32 = 252.0;
const CHOICE: f32 = 54.0;
const FEEDBACK: f32 = 52.0;
/// The width that a choice would like: for each letter, and besides.
const CHOICE_WIDTH: [f32; 2] = [9.1, 44.0];
/// A question is short if it still has letters of this size when all else is at its largest.
const SHORT: f32 = 15.0;
/// With a board: the height of its tools, and the least that is left for the question above it.
const TOOLS: f32 = 48.0;
const PROMPT: f32 = 60.0;
/// What the frame and margins take of the height beside the question, and the widest dialog there.
const AROUND_BOARD: f32 = 20.0;
const WIDEST_BOARD: f32 = 820.0;

/// The heights of the keypad and of the buttons.
struct Sizes {
    keypad: f32,
    buttons: f32,
}

const LARGE: Sizes = Sizes { keypad: 252.0, buttons: 50.0 };
const SMALL: Sizes = Sizes { keypad: 204.0, buttons: 44.0 };
/// Below a diagram, in a short window.
const TIGHT: Sizes = Sizes { keypad: 180.0, buttons: 44.0 };

pub(super) struct Sheet {
    dialog: Widget,
    answering: Widget,
    /// All that the layout has in `answering`, in order.
    parts: Vec<Widget>,
    /// Where all of that but the keypad goes, when the keypad is beside a short question.
    beneath: Widget,
    entry: Widget,
    keypad: Widget,
    buttons: Widget,
    pub feedback: Widget,
    pub field_width: f32,
    prompt: Typeset,
    /// The first step of the working, and the button that asks for it.
    help: Typeset,
    hint: Widget,
    first_step: Option<String>,
    is_helped: bool,
    diagram: Typeset,
    /// The space, the keypad's presence and the text size that it was last arranged for.
    arranged: Option<(Vector2<f32>, bool, f32)>,
}

impl Sheet {
    pub fn bind(binder: &mut Binder) -> Self {
        let answering = binder.any("Answering");
        Self {
            dialog: binder.any("Dialog"),
            answering,
            parts: binder.children(answering),
            beneath: binder.any("Beneath"),
            entry: binder.any("Entry"),
            keypad: binder.any("Keypad"),
            buttons: binder.any("Buttons"),
            feedback: binder.text("Feedback"),
            field_width: BESIDE[0],
            prompt: Typeset::bind(binder, "Question"),
            help: Typeset::bind(binder, "Help"),
            hint: binder.any("Hint"),
            first_step: None,
            is_helped: false,
            diagram: Typeset::bind(binder, "Diagram"),
            arranged: None,
        }
    }

    pub fn offer(&mut self, ui: &UserInterface, question: &Question) {
        ui.show(self.entry, question.key.choices().is_empty() && question.board().is_none());
        ui.write(self.feedback, " ");
        (self.first_step, self.arranged) = (question.first_step(), None);
        ui.show(self.hint, self.first_step.is_some());
    }

    /// Whether the first step is shown.
    pub fn help(&mut self, is_helped: bool) {
        if std::mem::replace(&mut self.is_helped, is_helped) != is_helped {
            self.arranged = None;
        }
    }

    pub fn arrange(
        &mut self,
        ui: &UserInterface,
        question: &Question,
        picks: &Choices,
        pointing: &mut Pointing,
        space: Vector2<f32>,
        keys: Option<&Keypad>,
    ) {
        let keypad = keys.is_some();
        let wanted = Some((space, keypad, self.prompt.largest()));
        if std::mem::replace(&mut self.arranged, wanted) == wanted {
            return;
        }
        if pointing.is_offered() {
            return self.arrange_board(ui, question, pointing, space);
        }
        let (choices, wide) = (question.key.choices(), space.x > space.y);
        let is_plain = choices.is_empty() && question.diagram.is_none();
        let beside = wide && (keypad || !is_plain);
        let width = WIDEST[usize::from(!beside)].min(space.x - EDGES.x).floor();
        let whole = Vector2::new(width, space.y - EDGES.y) - FRAME;

        let letters = choices.iter().map(|choice| choice.chars().count()).max().unwrap_or(0);
        let liked = (letters as f32 * CHOICE_WIDTH[0] + CHOICE_WIDTH[1]).ceil();
        let (answering, entry) = match (beside, choices.is_empty()) {
            (true, _) => {
                (liked.max(keys.map_or(0.0, Keypad::width)).clamp(BESIDE[0], BESIDE[1]), FIELD)
            }
            (false, true) => (whole.x.min(BELOW), FIELD),
            (false, false) => (whole.x, 0.0),
        };
        let columns = if !beside && liked * 2.0 <= answering { 2.0 } else { 1.0 };
        let rows = (choices.len() as f32 / columns).ceil();
        let place = Vector2::new(answering / columns, CHOICE.min(CHOICES / rows)).map(f32::floor);
        picks.arrange(ui, place);
        keys.inspect(|keys| keys.arrange(ui, answering));

        let across = if beside { answering + MARGINS } else { 0.0 };
        let down = |sizes: &Sizes| {
            let keys = sizes.keypad * f32::from(keypad && !beside);
            entry + rows * place.y + FEEDBACK + keys + sizes.buttons
        };
        let short_room = whole - Vector2::new(across, HEALTH + down(&LARGE));
        let is_short = is_plain
            && self.help_text().is_none()
            && self.prompt.fits(&question.prompt, short_room, SHORT);
        let is_tight = !wide && question.diagram.is_some() && space.y < ROOMY[1];
        let sizes = match (is_short, is_tight) {
            (true, _) => LARGE,
            (_, true) => TIGHT,
            _ => SMALL,
        };
        let above = if is_short || space.y >= ROOMY[usize::from(!wide)] { HEALTH } else { 0.0 };
        let below = if is_short || !beside { down(&sizes) } else { 0.0 };
        self.write(ui, question, whole - Vector2::new(across, above + below));

        ui.show(self.keypad, keypad);
        ui.set_height(self.keypad, sizes.keypad);
        ui.set_height(self.buttons, sizes.buttons);
        let left = (whole.x - across).min(BESIDE[1]);
        self.field_width = if is_short && beside { left } else { answering };
        let alone = (is_short && beside).then_some(self.keypad);
        self.place(ui, [width, answering, left], above, beside, alone);
    }

    /// A grid is alone beside all the rest in a wide window. Any other board is below its question.
    fn arrange_board(
        &self,
        ui: &UserInterface,
        question: &Question,
        pointing: &mut Pointing,
        space: Vector2<f32>,
    ) {
        let wide = space.x > space.y;
        let beside = wide && question.board().is_some_and(|board| board.aim != Aim::Number);
        let width = if beside { WIDEST_BOARD } else { WIDEST[1] }.min(space.x - EDGES.x).floor();
        let above = if space.y >= ROOMY[usize::from(!wide)] { HEALTH } else { 0.0 };
        let inside = Vector2::new(width, space.y - EDGES.y - above);
        let rest = inside - FRAME - Vector2::y() * (TOOLS + FEEDBACK + SMALL.buttons);
        let (answering, room) = if beside {
            let room = Vector2::new(rest.x - MARGINS - BESIDE[0], inside.y - AROUND_BOARD);
            let board = pointing.arrange(ui, room);
            (board.x, rest - Vector2::x() * (board.x + MARGINS))
        } else {
            let board = pointing.arrange(ui, rest - Vector2::y() * PROMPT);
            (rest.x, rest - Vector2::y() * board.y)
        };
        self.write(ui, question, room);
        ui.show(self.keypad, false);
        ui.set_height(self.buttons, SMALL.buttons);
        let alone = beside.then_some(pointing.widget());
        self.place(ui, [width, answering, room.x], above, beside, alone);
    }

    fn help_text(&self) -> Option<&str> {
        self.first_step.as_deref().filter(|_| self.is_helped)
    }

    /// The question, its hint, and any diagram that is not a board.
    fn write(&self, ui: &UserInterface, question: &Question, room: Vector2<f32>) {
        let help = self.help_text();
        let texts = [(&self.prompt, &*question.prompt), (&self.help, help.unwrap_or_default())];
        let diagram = question.diagram.as_ref().filter(|diagram| diagram.board().is_none());
        ui.show(self.help.widget, help.is_some());
        show_together(ui, &texts, (&self.diagram, diagram), room, false);
    }

    /// If one of the answering parts stands `alone`, the others go beneath the question.
    fn place(
        &self,
        ui: &UserInterface,
        [dialog, answering, beneath]: [f32; 3],
        above: f32,
        beside: bool,
        alone: Option<Widget>,
    ) {
        ui.set_width(self.dialog, dialog);
        ui.send(self.dialog, WidgetMessage::Margin(Thickness::top(above)));
        ui.set_width(self.answering, answering);
        ui.send(self.answering, WidgetMessage::Column(beside.into()));
        ui.send(self.answering, WidgetMessage::Row((!beside).into()));
        ui.set_width(self.beneath, beneath);
        for &part in &self.parts {
            let moves = alone.is_some_and(|alone| alone != part);
            ui.send(
                part,
                WidgetMessage::LinkWith(if moves { self.beneath } else { self.answering }),
            );
        }
    }
}
