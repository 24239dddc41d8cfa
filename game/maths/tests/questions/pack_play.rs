//! A pack replaces the generated questions.

use crate::player::Player;
use crate::Whole;
use maths::question::Topic;
use std::collections::BTreeSet;

/// Questions whose answers are 1 to `count`.
fn numbered(count: i64) -> Vec<(String, i64, u32)> {
    (1..=count).map(|n| (format!("Half of {}", 2 * n), n, 1)).collect()
}

#[test]
fn every_question_is_asked_before_any_repeats() {
    let mut player = Player::with_pack(&numbered(12), 1);
    let sheet = player.course.sheet(1, 1, 24);
    let played: Vec<_> = (0..24).map(|lock| player.answer(lock, |_| true)).collect();
    for round in sheet.chunks(12).chain(played.chunks(12)) {
        assert!(round.iter().all(|question| question.topic == Topic::PACK));
        assert_eq!(BTreeSet::from_iter(round.iter().map(|q| q.whole())), (1..=12).collect());
    }
    assert_eq!(sheet[0], played[0]);
}

#[test]
fn a_missed_question_returns_after_two_others() {
    let mut player = Player::with_pack(&numbered(30), 1);
    let missed = player.answer(0, |_| false);
    let back: Vec<u32> = (0..20).filter(|&lock| player.answer(lock, |_| true) == missed).collect();
    assert_eq!(back, [2]);
}

#[test]
fn a_question_waits_for_its_level() {
    for (level, expected) in [(1, vec![1]), (4, vec![1]), (5, vec![1, 2]), (50, vec![1, 2, 3])] {
        let mut player = Player::with_pack(&[("A", 1, 3), ("B", 2, 5), ("C", 3, 50)], level);
        let asked: BTreeSet<i64> =
            (0..9).map(|lock| player.answer(lock, |_| true).whole()).collect();
        assert_eq!(Vec::from_iter(asked), expected, "level {level}");
    }
}

#[test]
fn a_pack_of_one_question_can_be_failed_and_passed() {
    let mut player = Player::with_pack(&numbered(1), 1);
    assert_eq!(player.answer(0, |_| false), player.answer(0, |_| true));
}

#[test]
fn a_pack_can_come_and_go_in_the_middle_of_a_level() {
    let mut player = Player::new(1, 1);
    player.question(0);
    player.course = Player::with_pack(&numbered(3), 1).course;
    assert_eq!(player.question(0).topic, Topic::PACK);
    player.course.pack = None;
    assert_ne!(player.question(0).topic, Topic::PACK);
}
