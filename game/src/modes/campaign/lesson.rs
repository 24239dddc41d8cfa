//! The card that works through a missed question. The list of past mistakes is the same card.

use super::Command;
use crate::screens::{Binder, Buttons, Face, Painting, Screen, Show, Typeset, Widget, SCALES};
use crate::world::play::Play;
use crate::world::prelude::*;
use maths::diagram::Diagram;
use maths::learning::Answer;

/// The card's widest text, and what its margins take of a narrow window.
const WIDEST: f32 = 570.0;
const MARGINS: f32 = 40.0;
/// The height of all but the question and the steps.
const FRAME: f32 = 160.0;
/// The height of all but the four texts, and the width that the steps' box takes.
const BARE_FRAME: f32 = 118.0;
const STEPS_FRAME: f32 = 12.0;
/// The most of the card's width that a diagram takes from the texts beside it.
const DIAGRAM_SHARE: f32 = 0.48;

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

        let wanted = Some((self.page, space, self.texts[0].plain.largest()));
        if std::mem::replace(&mut self.set_for, wanted) == wanted {
            return;
        }
        let words = mistake.map_or(["None so far.", "", "", ""].map(String::from), words);
        let diagram = mistake.and_then(Answer::diagram);
        let [_, verdict, slip, steps] = self.texts.each_ref().map(|text| text.plain.widget);
        for (widget, words) in [verdict, slip, ui[steps].parent()].into_iter().zip(&words[1..]) {
            ui.show(widget, !words.is_empty());
        }
        ui.show(self.diagram.plain.widget, diagram.is_some());
        match mistake.filter(|mistake| !mistake.topic.is_category()) {
            Some(_) => self.typeset(ui, &words, diagram.as_ref(), space),
            None => self.write(ui, &words, space),
        }
    }

    /// A category's working is plain text.
    fn write(&self, ui: &UserInterface, words: &[String; 4], space: Vector2<f32>) {
        let room =
            |share: f32| Vector2::new(WIDEST.min(space.x - MARGINS), (space.y - FRAME) * share);
        self.texts.iter().for_each(|text| text.clear(ui));
        let [prompt, verdict, slip, steps] = self.texts.each_ref().map(|text| &text.plain);
        prompt.write(ui, &words[0], room(0.35));
        ui.write(verdict.widget, &words[1]);
        ui.write(slip.widget, &words[2]);
        steps.write(ui, &words[3], room(0.65));
    }

    /// The diagram goes beside the texts in a wide window, and above them in a tall one. It is as
    /// large as leaves room for them in letters to match.
    fn typeset(
        &self,
        ui: &UserInterface,
        words: &[String; 4],
        diagram: Option<&Diagram>,
        space: Vector2<f32>,
    ) {
        let whole = Vector2::new(WIDEST.min(space.x - MARGINS), space.y - BARE_FRAME);
        let (beside, drawn) = (space.x > space.y, diagram.map(|it| (&self.diagram, it)));
        let (mut figure, mut room, mut face) = (Painting::default(), whole, None);
        let set = |face: Face, room: Vector2<f32>| -> Vec<Painting> {
            let texts = self.texts.iter().zip(words);
            texts.map(|(text, words)| text.set(words, face, room.x - STEPS_FRAME)).collect()
        };
        for (scale, least) in
            SCALES.into_iter().skip(if drawn.is_some() { 0 } else { SCALES.len() - 1 })
        {
            figure = drawn.map(|(_, diagram)| Painting::of(diagram, scale)).unwrap_or_default();
            room = whole
                - figure.size.component_mul(&if beside { Vector2::x() } else { Vector2::y() });
            let fits = |&face: &Face| {
                let set = set(face, room);
                set.iter().all(|it| it.fits(room))
                    && set.iter().map(|it| it.size.y).sum::<f32>() <= room.y
            };
            face = Face::down_to(least).find(fits);
            let most = Vector2::new(whole.x * if beside { DIAGRAM_SHARE } else { 1.0 }, whole.y);
            if face.is_some() && figure.fits(most) {
                break;
            }
        }
        if let Some((text, diagram)) = drawn {
            ui.send(text.plain.widget, WidgetMessage::Width(figure.size.x));
            ui.send(text.plain.widget, WidgetMessage::Row(beside.into()));
            ui.send(text.plain.widget, WidgetMessage::Column((!beside).into()));
            text.show(ui, diagram.words(), figure);
        }
        let set = set(face.unwrap_or(Face::LAST), room);
        for ((text, words), painting) in self.texts.iter().zip(words).zip(set) {
            text.show(ui, words, painting);
        }
    }
}

fn words(Answer { prompt, given, answer, slip, solution, .. }: &Answer) -> [String; 4] {
    let [answer, given] = [answer, given].map(|text| text.trim_end_matches('.'));
    let verdict = format!("The answer is {answer}. You gave {given}.");
    [prompt.clone(), verdict, slip.clone().unwrap_or_default(), solution.clone()]
}
