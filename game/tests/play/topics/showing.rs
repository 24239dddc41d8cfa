//! Fractions, diagrams and long questions, in the dialog and on the card.

use super::{ask, only, CHOICES};
use crate::fitting::fits;
use crate::rig::{files, launch, Rig};
use backrooms::{host::launch::Launch, screens::Screen, world::prelude::*};
use fyrox::core::math::Rect;
use fyrox::gui::{brush::Brush, draw::CommandTexture};
use maths::diagram::{Ink, Shape};
use maths::learning::Selection;
use maths::question::{Topic, MAX_TIER};
use rules::player::reach::Kind;

/// The hardest tier first, since a lock keeps a question that is easier than it must be.
pub fn every_topic_and_tier() -> impl Iterator<Item = (Topic, u32)> {
    let topics = Topic::all().filter(|topic| !topic.is_category());
    topics.flat_map(|topic| (1..=MAX_TIER).rev().map(move |tier| (topic, tier)))
}

fn phone(level: u32) -> Rig {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, level) });
    rig.clear();
    rig
}

/// What can be seen of a colour within a widget: each call's bounds, triangles, and if it is words.
pub fn drawn(rig: &mut Rig, within: &str, colour: Color) -> Vec<(Rect<f32>, usize, bool)> {
    let within = rig.bounds(within);
    let commands = rig.ui().drawing_context.render_data.command_buffer.iter();
    let calls = commands.filter(|it| it.brush == Brush::Solid(colour)).map(|it| {
        let words = matches!(it.texture, CommandTexture::Font { .. });
        (it.bounds.transform(&it.transform), it.triangles.len(), words)
    });
    calls.filter(|(bounds, ..)| within.contains(bounds.center())).collect()
}

#[test]
fn a_fraction_is_drawn_as_a_bar_between_its_top_and_its_bottom() {
    let mut rig = Rig::empty(3, 1);
    ask(&mut rig, "question,answer\n3/1000,0.003");
    let [(bar, _, false), (top, _, true), (bottom, _, true)] =
        drawn(&mut rig, "Asking", Color::opaque(255, 246, 205))[..]
    else {
        panic!("not a bar and two numbers")
    };
    assert!(top.y() + top.h() <= bar.center().y && bar.center().y <= bottom.y());
    assert!((top.center().x - bottom.center().x).abs() < 3.0);
    assert!(top.w() * 3.0 < bottom.w() && bottom.w() < bar.w());
}

#[test]
fn a_diagram_has_every_line_and_label_of_its_description_in_the_dialog_and_the_lesson() {
    let mut rig = Rig::empty(3, 1);
    only(&mut rig, "pythagoras", 1);
    let lock = rig.approach(Kind::Chest);
    rig.press_use();
    let diagram = rig.play().question(lock).clone().diagram.unwrap();
    for screen in [Screen::Question, Screen::Lesson] {
        assert_eq!((rig.screen(), rig.text("Diagram").as_str()), (screen, diagram.words()));
        for ink in [Ink::Main, Ink::Accent, Ink::Guide] {
            let [red, green, blue] = ink.on_dark();
            let calls = drawn(&mut rig, "Diagram", Color::opaque(red, green, blue));
            let own = diagram.marks().iter().filter(|mark| {
                matches!(mark, Shape::Line { ink: own, .. } | Shape::Label { ink: own, .. } if *own == ink)
            });
            let labels = own.clone().filter(|mark| matches!(mark, Shape::Label { .. })).count();
            let pieces: usize = own.map(|mark| mark.pieces().len()).sum();
            let lines: usize = calls.iter().filter(|call| !call.2).map(|call| call.1).sum();
            assert_eq!((calls.iter().filter(|call| call.2).count(), lines), (labels, pieces * 6));
        }
        rig.type_text("98765\n");
        rig.wait(2.0 * f32::from(screen == Screen::Question));
    }
}

#[test]
fn every_topic_s_question_and_lesson_fit_the_smallest_windows() {
    let mut rig = phone(45);
    let lock = rig.approach(Kind::Chest);
    rig.press_use();
    let is_whole = |rig: &mut Rig, name: &str, what: &dyn std::fmt::Debug| {
        for (width, height) in [(640.0, 360.0), (420.0, 640.0)] {
            rig.ui().set_screen_size(Vector2::new(width, height));
            rig.run(3);
            let shown = rig.ui().linear_iter().filter(|it| it.is_globally_visible());
            let needs = shown.filter(|it| it.name() == name).map(|it| it.desired_size()).next();
            assert!(needs.unwrap().y < height, "{needs:?} at {width}×{height} for {what:?}");
        }
    };
    let mut asked = Vec::new();
    for (topic, tier) in every_topic_and_tier() {
        only(&mut rig, topic.id, tier);
        let question = rig.play().question(lock).clone();
        assert_eq!((question.topic, question.tier), (topic, tier));
        is_whole(&mut rig, "Dialog", &question.prompt);
        asked.push(question);
    }
    for question in &asked {
        let Some((_, slip)) = question.slips.first() else { continue };
        let learner = &mut rig.play().run.learner;
        let answer = maths::learning::Answer::marked(
            question,
            45,
            &question.mark(&question.key.write(slip)),
            9.0,
        );
        answer.into_iter().for_each(|answer| learner.learn(answer, &Selection::default()));
    }
    let mistakes = rig.play().run.learner.answers().len();
    assert!(mistakes * 10 > asked.len() * 9);
    (0..2).for_each(|_| rig.escape());
    rig.click("Mistakes");
    for page in 0..mistakes {
        let words = (page, rig.text("Asked"), rig.text("Steps"));
        is_whole(&mut rig, "Card", &words);
        rig.step(backrooms::input::Intents { page: 1, ..Default::default() });
    }
    rig.click("Close");
    rig.click("Resume");
    rig.play().run.vitals.health = 0.0;
    rig.wait(1.2);
    assert_eq!(rig.text("Topic10"), "41 other topics");
    fits(&mut rig);
}

#[test]
fn turning_the_phone_and_back_leaves_each_screen_as_it_was() {
    for topic in ["arithmetic", "pythagoras"] {
        let mut rig = phone(1);
        only(&mut rig, topic, 1);
        rig.approach(Kind::Chest);
        rig.press_use();
        for (frame, text) in [("Dialog", "Heading"), ("Card", "Steps")] {
            let places = [(844.0, 390.0), (390.0, 844.0), (844.0, 390.0)].map(|(width, height)| {
                rig.resize(width, height);
                (rig.bounds(frame), rig.bounds(text))
            });
            assert_eq!(places[0], places[2], "{topic}");
            assert!(places[1].1.w() > 300.0, "{topic}: {places:?}");
            rig.type_text("98765\n");
            rig.wait(2.0);
        }
    }
}

#[test]
fn the_longest_question_choices_and_working_fit_every_window() {
    let lines = |count, each| vec![&"a 3/4 of wordy ".repeat(45)[..each]; count].join("\n");
    let options: Vec<String> = ('A'..='F').map(|it| format!("{it} {}", lines(1, 77))).collect();
    let typed =
        |question| format!("question,answer,solution\n\"{question}\",1/3,\"{}\"", lines(8, 49));
    for (file, keys) in [
        (typed(lines(1, 599)), "5\n"),
        (typed(lines(10, 59)), "5\n"),
        (format!("{CHOICES}\"{}\",{}", lines(10, 59), options.join(",")), ""),
    ] {
        let mut rig = phone(1);
        let (_, question) = ask(&mut rig, &file);
        assert!(question.prompt.len() > 590);
        fits(&mut rig);
        let is_first = question.key.choices().first().is_some_and(|it| it.starts_with('A'));
        let wrong = if is_first { 'b' } else { 'a' };
        rig.type_text(&if keys.is_empty() { format!("{wrong}\n") } else { keys.into() });
        rig.wait(2.2);
        assert_eq!(rig.text("Asked"), question.prompt);
        fits(&mut rig);
    }
}
