//! The questions on a level's locks.

use crate::player::Player;
use crate::Whole;
use maths::learning::Course;
use maths::number::Hint;
use maths::question::Verdict;
use std::collections::HashSet;

#[test]
fn a_question_stays_until_it_is_failed() {
    let mut player = Player::new(7, 12);
    let question = player.question(3);
    assert_eq!(player.submit(3, "", 1.0), Verdict::Hint(Hint::Empty));
    assert!(player.learner.answers().is_empty());
    player.answer(4, |_| false);
    assert_eq!(player.question(3), question);
    assert_eq!(player.submit(3, &format!(" x = {} ", question.whole()), 1.0), Verdict::Right);
    assert_eq!(player.question(3), question);
}

#[test]
fn a_wrong_answer_brings_a_question_with_another_answer() {
    for level in [0, 1, 25, 50, u32::MAX] {
        let mut player = Player::new(7, level);
        for _ in 0..300 {
            let old = player.answer(0, |_| false);
            assert_ne!(player.question(0).prompt, old.prompt);
            assert_ne!(player.question(0).whole(), old.whole());
        }
    }
}

#[test]
fn a_wrong_answer_comes_back_with_its_steps_and_its_slip() {
    let mut player = Player::new(42, 10);
    let question = player.question(0);
    assert_eq!(question.prompt, "Work out:\n20 + 25 ÷ 5");
    assert_eq!(player.submit(0, "9", 4.0), Verdict::Wrong(9.into()));
    player.submit(0, "987654", 4.0);
    player.answer(0, |_| true);
    let [card, wild] = Vec::from_iter(player.learner.mistakes())[..] else {
        panic!("two are wrong")
    };
    assert_eq!((&*card.answer, &*card.given, card.level, card.seconds), ("25", "9", 10, 4.0));
    assert_eq!((&card.prompt, &card.solution), (&question.prompt, &question.solution));
    assert!(card.slip.as_ref().unwrap().contains("from left to right"));
    assert_eq!((&*wild.given, &wild.slip), ("987654", &None));
}

#[test]
fn looking_at_other_locks_changes_nothing() {
    let (mut direct, mut roundabout) = (Player::new(9, 40), Player::new(9, 40));
    for lock in [u32::MAX, 2, 0] {
        roundabout.question(lock);
    }
    assert_eq!(direct.question(1), roundabout.question(1));
}

#[test]
fn the_same_answers_bring_the_same_questions_however_long_they_take() {
    let asked = |seconds: f32| {
        let mut player = Player::new(9, 40);
        let ask = |lock| {
            let question = player.question(lock);
            player.submit(lock, &(question.whole() + i64::from(lock % 2)).to_string(), seconds);
            question
        };
        (0..40).map(ask).collect::<Vec<_>>()
    };
    assert_eq!(asked(1.0), asked(300.0));
}

#[test]
fn a_worksheet_starts_with_the_first_lock_and_does_not_repeat() {
    for level in [1, 25, 50] {
        let sheet = Course::default().sheet(3, level, 100);
        assert_eq!(sheet[0], Player::new(3, level).question(0));
        assert_eq!(HashSet::<_>::from_iter(sheet.iter().map(|q| &q.prompt)).len(), 100);
    }
}

/// Worksheets are shared by seed, so a change here changes what teachers have handed out.
#[test]
fn a_seed_keeps_its_questions() {
    let mut asked = Vec::new();
    for level in [1, 10, 20, 30, 40, 50] {
        let mut player = Player::new(42, level);
        for lock in 0..3 {
            let question = player.question(lock);
            asked.push(format!("{} | {}", question.prompt.replace('\n', " "), question.whole()));
        }
    }
    assert_eq!(asked, Vec::from_iter(include_str!("seed-42.txt").lines()));
}
