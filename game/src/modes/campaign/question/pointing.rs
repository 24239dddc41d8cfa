//! An answer that is pointed out on a grid or a number line. The marks write the answer's text.
//!
//! The cursor's coordinates are never shown, since to find them is what is asked.

use crate::base::painting::{Frame, Painting};
use crate::base::prelude::*;
use crate::input::{Intents, Press, Slide};
use crate::screens::{Binder, Buttons, Feel, Phrase, Show, Typeset, Widget};
use fyrox::gui::message::KeyCode;
use maths::diagram::{Aim, Diagram, Ink, Marks, Peg, Shape};
use maths::question::{Key, Question, Verdict};

/// The largest scale of the diagram. Each size of label costs a glyph atlas, so it goes in tenths.
const LARGEST: f32 = 2.2;
/// Room round the diagram for a mark on its edge, and half of the cursor's box, in its own units.
const RIM: f32 = 4.0;
const CURSOR: f32 = 7.0;

#[derive(Clone, Copy)]
enum Part {
    Board,
    Undo,
}

struct Asked {
    diagram: Diagram,
    key: Key,
    marks: Marks,
    frame: Frame,
}

pub(super) struct Pointing {
    board: Typeset,
    /// The row with the instructions and UNDO.
    tools: Widget,
    parts: Buttons<Part>,
    /// What to mark: for a number, a point, a line, several points and a shape. Last, that all is marked.
    tasks: [Phrase; 6],
    asked: Option<Asked>,
    cursor: Option<Peg>,
    /// Keys or a gamepad put the cursor where it is.
    is_steered: bool,
    /// Where the mouse was last seen.
    mouse: Vector2<f32>,
    /// The marks and the cursor as they were last painted.
    painted: Option<(Vec<Peg>, Option<Peg>)>,
}

impl Pointing {
    pub fn bind(binder: &mut Binder) -> Self {
        let mut parts = Buttons::default();
        parts.add_any(binder, "Board", Feel::Pointed, Part::Board);
        parts.add(binder, "Undo", Part::Undo);
        let tasks = ["MarkNumber", "MarkPoint", "MarkLine", "MarkPoints", "MarkShape", "Marked"];
        Self {
            board: Typeset::bind(binder, "Board"),
            tools: binder.any("Tools"),
            parts,
            tasks: tasks.map(|name| Phrase::bind(binder, name)),
            asked: None,
            cursor: None,
            is_steered: false,
            mouse: Vector2::zeros(),
            painted: None,
        }
    }

    pub fn offer(&mut self, ui: &UserInterface, question: &Question) {
        self.asked = question.diagram.clone().and_then(|diagram| {
            let (marks, frame) = (Marks::new(diagram.board()?.clone()), Frame::of(&diagram, RIM));
            Some(Asked { diagram, key: question.key.clone(), marks, frame })
        });
        (self.cursor, self.is_steered, self.painted) = (None, false, None);
        self.mouse = ui.cursor_position();
        ui.show(self.board.widget, self.is_offered());
        ui.show(self.tools, self.is_offered());
    }

    pub fn is_offered(&self) -> bool {
        self.asked.is_some()
    }

    pub fn widget(&self) -> Widget {
        self.board.widget
    }

    /// Makes the board as large as `room` allows, and gives its size.
    pub fn arrange(&mut self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let Some(Asked { frame, .. }) = &mut self.asked else { return Vector2::zeros() };
        frame.scale = (frame.largest_scale(room).min(LARGEST) * 10.0).floor().max(1.0) / 10.0;
        self.painted = None;
        ui.set_width(self.board.widget, frame.size().x);
        frame.size()
    }

    /// Until every mark is placed it is empty, which gets a hint.
    pub fn answer(&self) -> String {
        let text = |asked: &Asked| Some(asked.key.write(&asked.marks.value()?));
        self.asked.as_ref().and_then(text).unwrap_or_default()
    }

    /// Shows an answer that has been marked, which may be a bot's or a recording's.
    pub fn judge(&mut self, text: &str, verdict: &Verdict) {
        let is_own = self.answer() == text;
        self.cursor = None;
        match (self.asked.as_mut().filter(|_| !is_own), verdict) {
            (Some(asked), Verdict::Wrong(given)) => asked.marks.set(given),
            (Some(asked), Verdict::Right) => asked.marks.set(asked.key.value()),
            _ => {}
        }
    }

    /// A finger or the mouse.
    pub fn press(&mut self, press: &Press) {
        let Some(Asked { marks, frame, .. }) = &mut self.asked else { return };
        match (self.parts.pressed(press), press.slide) {
            (Some(Part::Undo), _) => marks.undo(),
            (Some(Part::Board), Some(Slide::At { shares, begins })) => {
                let peg = marks.board().nearest(frame.place(shares.into()));
                if begins {
                    marks.press(peg);
                } else {
                    marks.drag(peg);
                }
                (self.cursor, self.is_steered) = (Some(peg), false);
            }
            _ => {}
        }
    }

    /// True if the key submits the answer.
    pub fn hear(&mut self, message: &WidgetMessage) -> bool {
        use KeyCode::*;
        let WidgetMessage::KeyDown(key) = message else { return false };
        match key {
            ArrowUp => self.steer([0, 1]),
            ArrowDown => self.steer([0, -1]),
            ArrowLeft => self.steer([-1, 0]),
            ArrowRight => self.steer([1, 0]),
            Space => self.toggle(),
            Backspace | Delete => self.undo(),
            Enter | NumpadEnter => {
                // With one mark, a cursor that has moved on shows a change of mind.
                let has_all =
                    self.marks().is_some_and(|it| it.pegs().len() > 1 && it.value().is_some());
                if has_all || !self.is_steered || self.is_on_mark() {
                    return true;
                }
                self.toggle();
            }
            _ => {}
        }
        false
    }

    /// Takes a gamepad's steps, its A and its X. True if they submit the answer.
    pub fn take_gamepad(&mut self, intents: &mut Intents) -> bool {
        for side in intents.steps.drain(..) {
            self.steer([side.step().x as i64, -side.step().z as i64]);
        }
        if std::mem::take(&mut intents.use_pressed) {
            self.undo();
        }
        if !std::mem::take(&mut intents.select) {
            return false;
        }
        let submits = self.is_steered && self.is_on_mark();
        if !submits {
            self.toggle();
        }
        submits
    }

    fn marks(&self) -> Option<&Marks> {
        Some(&self.asked.as_ref()?.marks)
    }

    fn is_on_mark(&self) -> bool {
        self.marks().zip(self.cursor).is_some_and(|(marks, peg)| marks.pegs().contains(&peg))
    }

    fn steer(&mut self, [across, up]: Peg) {
        let Some(board) = self.marks().map(Marks::board) else { return };
        // Steps are counted from the origin, wherever the mouse has been left.
        let marked = self.marks().and_then(|marks| marks.pegs().last().copied());
        let [x, y] = self.cursor.filter(|_| self.is_steered).or(marked).unwrap_or(board.start());
        let peg = Some([x + across, y + up]).filter(|&peg| board.has(peg));
        (self.cursor, self.is_steered) = (peg.or(Some([x, y])), true);
    }

    fn toggle(&mut self) {
        if self.cursor.is_none() {
            self.steer([0, 0]);
        }
        if let Some((asked, peg)) = self.asked.as_mut().zip(self.cursor) {
            asked.marks.toggle(peg);
            self.is_steered = true;
        }
    }

    fn undo(&mut self) {
        self.asked.iter_mut().for_each(|asked| asked.marks.undo());
    }

    /// The cursor goes to the peg under a mouse that moves over the board.
    pub fn follow_mouse(&mut self, ui: &UserInterface) {
        let (bounds, mouse) = (ui[self.board.widget].screen_bounds(), ui.cursor_position());
        let has_moved = std::mem::replace(&mut self.mouse, mouse) != mouse;
        let Some(Asked { marks, frame, .. }) = self.asked.as_ref().filter(|_| has_moved) else {
            return;
        };
        if bounds.contains(mouse) {
            let shares = (mouse - bounds.position).component_div(&bounds.size);
            (self.cursor, self.is_steered) =
                (Some(marks.board().nearest(frame.place(shares))), false);
        } else if !self.is_steered {
            self.cursor = None;
        }
    }

    /// Paints what has changed. While it `asks`, a change of marks puts its task in `feedback`.
    pub fn show(&mut self, ui: &UserInterface, feedback: Widget, asks: bool) {
        let Some(Asked { diagram, marks, frame, .. }) = &self.asked else { return };
        let (board, wanted) = (marks.board(), (marks.pegs().to_vec(), self.cursor));
        let before = self.painted.replace(wanted.clone());
        if before.as_ref() == Some(&wanted) {
            return;
        }
        if asks && before.is_none_or(|(pegs, _)| pegs != wanted.0) {
            let task = match board.aim {
                _ if marks.value().is_some() => 5,
                Aim::Number => 0,
                Aim::Point => 1,
                Aim::Line => 2,
                Aim::Points(_) => 3,
                Aim::Shape(_) => 4,
            };
            self.tasks[task].show_in(ui, feedback, &[("count", &board.aim.marks())]);
        }
        let cursor = self.cursor.iter().flat_map(|&[x, y]| {
            let ([across, up], [left, top]) = (board.last(), board.place([x, y]));
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
            let points = corners.map(|[x, y]| [left + x * CURSOR, top + y * CURSOR]).into();
            // A finger hides the box, but not the lines through it.
            let lines =
                [[[0, y], [across, y]], [[x, 0], [x, up]]].into_iter().filter(move |_| up > 0);
            let lines = lines.map(|ends| ends.map(|peg| board.place(peg)).into());
            let lines = lines.map(|points| Shape::Line { points, ink: Ink::Guide, dashed: true });
            lines.chain([Shape::Line { points, ink: Ink::Main, dashed: false }])
        });
        let shapes =
            [diagram.marks(), &Vec::from_iter(cursor), &board.drawn(marks.pegs())].concat();
        self.board.show(ui, diagram.words(), Painting::within(&shapes, frame));
    }
}
