//! The card that works through a missed question. The list of past mistakes is the same card.

use super::Command;
use crate::screens::{show_together, Binder, Buttons, Screen, Show, Typeset, Widget};
use crate::world::play::Play;
use crate::world::prelude::*;
use maths::learning::Answer;

/// The card's widest text, and what its margins take of a narrow window.
const WIDEST: f32 = 570.0;
const MARGINS: f32 = 40.0;
/// The height of all but the four texts, and the width that the steps' box takes.
const FRAME: f32 = 124.0;
const STEPS_FRAME: f32 = 12.0;

pub struct Card {
    heading: Widget,
    /// The question, the verdict, the slip and the steps.
    texts: [Typeset; 4],
    diagram: Typeset,
    /// The page, the space and the text size that the texts were last set for.
    set_for: Option<(usize, Vector2<f32>, f32)>,
    /// Shown only in the list of past mistakes: the buttons that turn pages, and save the report.
    paging: [Widget; 2],
    save: Widget,
    /// The latest first.
    mistakes: Vec<Answer>,
    answered: bool,
    page: usize,
}

impl Card {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("lesson", &[Screen::Lesson, Screen::Mistakes]);
        buttons.add(binder, "Close", Command::CloseCard);
        let paging = [("Previous", -1), ("Next", 1)];
        Self {
            paging: paging.map(|(name, by)| buttons.add(binder, name, Command::TurnPage(by))),
            save: buttons.add(binder, "SaveReport", Command::SaveReport),
            heading: binder.text("Heading"),
            texts: ["Asked", "Verdict", "Slip", "Steps"].map(|name| Typeset::bind(binder, name)),
            diagram: Typeset::bind(binder, "Diagram"),
            set_for: None,
            mistakes: Vec::new(),
            answered: false,
            page: 0,
        }
    }

    pub fn open(&mut self, play: &Play) {
        self.mistakes = play.run.learner.mistakes().rev().cloned().collect();
        (self.page, self.answered) = (0, !play.run.learner.answers().is_empty());
        self.set_for = None;
    }

    pub fn turn(&mut self, by: i32) {
        self.page = (self.page as i32 + by).rem_euclid(self.mistakes.len().max(1) as i32) as usize;
    }

    /// `listing` is false just after a wrong answer.
    pub fn update(&mut self, ui: &UserInterface, listing: bool, space: Vector2<f32>) {
        let (mistake, count) = (self.mistakes.get(self.page), self.mistakes.len());
        self.paging.iter().for_each(|&button| ui.show(button, listing && count > 1));
        ui.show(self.save, listing && self.answered);
        let heading = match mistake {
            Some(mistake) if listing => {
                format!("MISTAKE {} OF {count} · LEVEL {}", count - self.page, mistake.level)
            }
            Some(mistake) => mistake.topic.name.to_uppercase(),
            None => "MISTAKES".into(),
        };
        ui.write(self.heading, &heading);

        let wanted = Some((self.page, space, self.texts[0].largest()));
        if std::mem::replace(&mut self.set_for, wanted) == wanted {
            return;
        }
        let words = mistake.map_or(["None so far.", "", "", ""].map(String::from), words);
        let diagram = mistake.and_then(Answer::diagram);
        let [_, verdict, slip, steps] = self.texts.each_ref().map(|text| text.widget);
        for (widget, words) in [verdict, slip, ui[steps].parent()].into_iter().zip(&words[1..]) {
            ui.show(widget, !words.is_empty());
        }
        // The diagram goes beside the texts in a wide window, and above them in a tall one.
        let beside = space.x > space.y;
        ui.send(self.diagram.widget, WidgetMessage::Row(beside.into()));
        ui.send(self.diagram.widget, WidgetMessage::Column((!beside).into()));
        let whole = Vector2::new(WIDEST.min(space.x - MARGINS) - STEPS_FRAME, space.y - FRAME);
        let texts = Vec::from_iter(self.texts.iter().zip(words.iter().map(String::as_str)));
        show_together(ui, &texts, (&self.diagram, diagram.as_ref()), whole, beside);
    }
}

fn words(Answer { prompt, given, answer, slip, solution, .. }: &Answer) -> [String; 4] {
    let [answer, given] = [answer, given].map(|text| text.trim_end_matches('.'));
    let verdict = format!("The answer is {answer}. You gave {given}.");
    [prompt.clone(), verdict, slip.clone().unwrap_or_default(), solution.clone()]
}
