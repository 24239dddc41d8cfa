//! Answers that are pointed out, by finger, keyboard and gamepad.

use super::showing::drawn;
use crate::fitting::fits;
use crate::gamepad::press;
use crate::rig::{files, launch, Rig};
use backrooms::{host::launch::Launch, screens::Screen, world::prelude::*};
use fyrox::{event::TouchPhase, gui::message::KeyCode};
use gilrs::Button;
use maths::diagram::{Aim, Board, Ink, Peg};
use maths::question::Question;
use rules::player::reach::Kind;

/// A chest whose question has this aim, with its dialog open, and the marks that answer it.
fn open(touch: bool, aim: Aim) -> (Rig, Question, Board, Vec<Peg>) {
    let (topic, tier) = match aim {
        Aim::Number => ("number-lines", 1),
        Aim::Point => ("plotting-graphs", 1),
        Aim::Line => ("plotting-graphs", 2),
        _ => ("drawing-transformations", 1),
    };
    let mut rig = Rig::start(files(), Launch { touch, ..launch(3, 45) });
    rig.clear();
    let lock = rig.approach(Kind::Chest);
    super::only(&mut rig, topic, tier);
    let question = (0..100).find_map(|seed| {
        rig.play().world.quiz = maths::learning::Quiz::new(seed, 45);
        Some(rig.play().question(lock).clone())
            .filter(|it| it.board().is_some_and(|it| it.aim == aim))
    });
    let question = question.unwrap();
    rig.press_use();
    let board = question.board().unwrap().clone();
    let right = board.pegs(question.key.value());
    (rig, question, board, right)
}

/// Where a peg is on the screen and how far it is to the next, from the lines that are drawn.
fn on_screen(rig: &mut Rig, board: &Board, [x, y]: Peg) -> (Vector2<f32>, f32) {
    let [red, green, blue] = if board.aim == Aim::Number { Ink::Main } else { Ink::Grid }.on_dark();
    let lines = drawn(rig, "Board", Color::opaque(red, green, blue))[0].0;
    let gap = (lines.w() - 3.0) / board.last()[0] as f32;
    let from_middle = |at: i64, axis: usize| (at as f32 - board.last()[axis] as f32 / 2.0) * gap;
    (lines.center() + Vector2::new(from_middle(x, 0), -from_middle(y, 1)), gap)
}

fn swipe(rig: &mut Rig, board: &Board, from: Peg, to: Peg) {
    rig.until_ready();
    // A finger is never exact.
    let [from, to] = [from, to].map(|peg| on_screen(rig, board, peg).0 + Vector2::new(7.0, -7.0));
    for (phase, at) in
        [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
    {
        rig.finger(1, phase, at);
    }
}

/// Each answer so far, and whether it was right.
fn given(rig: &mut Rig) -> Vec<(String, bool)> {
    rig.play().run.learner.answers().iter().map(|it| (it.given.clone(), it.right)).collect()
}

/// The presses of right, left, up and down that lead from one peg to another.
fn route<T: Copy>(from: Peg, to: Peg, ways: [T; 4]) -> Vec<T> {
    let counts = [to[0] - from[0], from[0] - to[0], to[1] - from[1], from[1] - to[1]];
    ways.into_iter().zip(counts).flat_map(|(way, count)| (0..count).map(move |_| way)).collect()
}

#[test]
fn a_finger_marks_drags_undoes_and_unlocks_on_a_phone_either_way_up() {
    for (aim, width, height) in [(Aim::Shape(3), 640.0, 360.0), (Aim::Number, 390.0, 844.0)] {
        let (mut rig, question, board, right) = open(true, aim);
        assert!(!rig.shows("Keypad") && !rig.shows("Entry") && !rig.shows("Diagram"));
        rig.click("Hint");
        fits(&mut rig);
        for (width, height) in [(640.0, 360.0), (844.0, 390.0), (390.0, 844.0), (width, height)] {
            rig.resize(width, height);
            let gap = on_screen(&mut rig, &board, [0, 0]).1;
            assert!(gap >= 24.0, "{gap} between pegs at {width}×{height}");
        }
        let spare = (0..).map(|x| [x, 0]).find(|peg| !right.contains(peg)).unwrap();
        swipe(&mut rig, &board, spare, spare);
        rig.click("Undo");
        rig.click("Unlock");
        assert!(rig.text("Feedback").starts_with("Place") && given(&mut rig).is_empty());
        right.iter().for_each(|&peg| swipe(&mut rig, &board, spare, peg));
        assert!(given(&mut rig).is_empty());
        rig.click("Unlock");
        assert_eq!(given(&mut rig), [(question.key.to_string(), true)]);
    }
}

#[test]
fn keys_draw_a_line_through_any_two_of_its_points() {
    use KeyCode::*;
    let (mut rig, _, board, right) = open(false, Aim::Line);
    let along =
        |far: i64| [0, 1].map(|axis| right[0][axis] + far * (right[1][axis] - right[0][axis]));
    let other = [along(-1), along(2)].into_iter().find(|&peg| board.has(peg)).unwrap();
    let arrows = [ArrowRight, ArrowLeft, ArrowUp, ArrowDown];
    let keys = [
        route(board.start(), right[0], arrows),
        vec![Space, Backspace, Enter],
        route(right[0], other, arrows),
        vec![Space, Enter],
    ];
    for key in keys.concat() {
        rig.arm();
        rig.repeat_key(key, "");
    }
    rig.wait(0.1);
    assert!(matches!(given(&mut rig)[..], [(_, true)]), "{}", rig.text("Feedback"));
}

#[test]
fn a_gamepad_plots_a_point_and_the_lesson_draws_the_right_one() {
    let (mut rig, question, board, right) = open(false, Aim::Point);
    let wrong = [(right[0][0] + 3) % 10, 10];
    let ways = [Button::DPadRight, Button::DPadLeft, Button::DPadUp, Button::DPadDown];
    // The cursor stops at the edge, and X takes a mark back.
    let last = [Button::DPadUp, Button::South, Button::West, Button::North, Button::South];
    for button in route(board.start(), wrong, ways).into_iter().chain(last) {
        press(&mut rig, button);
    }
    assert!(given(&mut rig).is_empty() && rig.shows("Help"));
    press(&mut rig, Button::South);
    let said = question.key.write(&board.value(&[wrong]).unwrap());
    assert_eq!(given(&mut rig), [(said, false)]);
    rig.until(3.0, |rig| rig.screen() == Screen::Lesson).unwrap();
    rig.wait(0.1);
    let [red, green, blue] = Ink::Accent.on_dark();
    assert_eq!(drawn(&mut rig, "Diagram", Color::opaque(red, green, blue)).len(), 1);
}
