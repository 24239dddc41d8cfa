//! How a homework counts what is done in the world, and deals it.

use maths::learning::{Course, Learner, Selection};
use maths::question::{Topic, MAX_TIER};
use rules::challenges::{Lesson, Move, Puzzle, PuzzleKind, Seal, Tell};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

fn homework(topics: impl IntoIterator<Item = Topic>, hardest: u32) -> Course {
    Course { deck: Some(7), ..Course::new(Selection::new(topics, hardest), None) }
}

fn seal(course: &Course, learner: &Learner, index: u32) -> Seal {
    Seal::new(Lesson::new(7, 1, course, learner), index).unwrap()
}

fn solve(seal: &mut Seal, learner: &mut Learner) {
    while !seal.is_solved() {
        seal.shoot(seal.right_plates()[0], 1.0, learner);
    }
}

fn marks(learner: &Learner) -> Vec<bool> {
    learner.counted().map(|answer| answer.right).collect()
}

#[test]
fn a_seal_is_one_answer_and_its_first_wrong_plate_is_that_answer_at_once() {
    for topic in Topic::all() {
        let (course, mut learner) = (homework([topic], MAX_TIER), Learner::default());
        solve(&mut seal(&course, &learner, 0), &mut learner);
        let mut second = seal(&course, &learner, 1);
        for _ in 0..3 {
            let wrong = (0..).find(|plate| !second.right_plates().contains(plate)).unwrap();
            second.shoot(wrong, 1.0, &mut learner);
            assert_eq!(marks(&learner), [true, false], "{topic:?}");
        }
        solve(&mut second, &mut learner);
        assert_eq!(marks(&learner), [true, false], "{topic:?}");
    }
}

#[test]
fn so_is_a_puzzle_and_a_level_that_is_played_again_has_another() {
    let course = homework(Topic::categories(), MAX_TIER);
    for kind in PuzzleKind::iter() {
        let mut learner = Learner::default();
        let new = |learner: &Learner| Puzzle::new(kind, Lesson::new(7, 1, &course, learner), 0);
        let (mut puzzle, first) = (new(&learner).unwrap(), new(&learner).unwrap());
        while let Some(switch) = puzzle.next_move().filter(|_| !puzzle.is_solved()) {
            puzzle.press(switch, 1.0, &mut learner);
        }
        assert_eq!(marks(&learner), [true], "{kind:?}");

        let mut puzzle = new(&learner).unwrap();
        assert!(puzzle.board() != first.board() || puzzle.switches() != first.switches());
        let mut others = (0..kind.switches()).cycle().take(1000);
        while !matches!(puzzle.press(others.next().unwrap(), 1.0, &mut learner), Move::Wrong(_)) {}
        assert_eq!(marks(&learner), [true, false], "{kind:?}");
        while let Some(switch) = puzzle.next_move().filter(|_| !puzzle.is_solved()) {
            puzzle.press(switch, 1.0, &mut learner);
        }
        assert_eq!(marks(&learner), [true, false], "{kind:?}");
    }
}

#[test]
fn seals_climb_to_the_hardest_tier_and_none_comes_twice() {
    for topic in Topic::all() {
        let (course, mut learner) = (homework([topic], MAX_TIER), Learner::default());
        let mut met = BTreeSet::new();
        for index in 0..20 {
            let mut seal = seal(&course, &learner, index);
            let shown = format!("{} {} {:?}", seal.goal(), seal.line(), seal.diagram());
            solve(&mut seal, &mut learner);
            assert!(met.insert(format!("{shown} {}", seal.line())), "{topic:?}: {shown} again");
        }
        assert_eq!(learner.answers().last().unwrap().tier, MAX_TIER, "{topic:?}");
    }
}

#[test]
fn a_seal_whose_question_was_answered_elsewhere_is_stale() {
    let course = homework(["linear-equation".parse().unwrap()], 1);
    let mut learner = Learner::default();
    let [mut first, second] = [0, 1].map(|index| seal(&course, &learner, index));
    assert!(first.line() == second.line() && !second.is_stale(&learner));
    solve(&mut first, &mut learner);
    assert!(second.is_stale(&learner) && !first.is_stale(&learner));
}

#[test]
fn a_tell_is_one_answer_on_what_was_set_and_does_not_come_twice() {
    let topic = "adding-fractions".parse().unwrap();
    let (course, mut learner) = (homework([topic], 1), Learner::default());
    for _ in 0..15 {
        let tell = Tell::statement(Lesson::new(7, 1, &course, &learner), 0, true).unwrap();
        tell.judge(false, 1.0, &mut learner);
    }
    let counted = learner.counted().filter(|answer| answer.topic == topic);
    assert_eq!(BTreeSet::from_iter(counted.map(|answer| &answer.prompt)).len(), 15);
}
