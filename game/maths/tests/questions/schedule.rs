//! When topics come back.

use crate::named;
use maths::learning::{Answer, Schedule, REVIEWED};
use maths::question::{Topic, Verdict};

pub fn answer(topic: Topic, tier: u32, right: bool) -> Answer {
    let answer = Answer::marked(&topic.numbered(tier, 0), 1, &Verdict::Right, 5.0).unwrap();
    Answer { right, ..answer }
}

/// The days until each next review, when one topic is answered in these ways whenever it is due.
fn gaps(rights: &[bool]) -> Vec<u32> {
    let (mut schedule, mut today) = (Schedule::default(), 20_000);
    let mut gap = |&right: &bool| {
        schedule.note(&answer(Topic::default(), 1, right), today);
        let gap = schedule.days_left(today).unwrap();
        today += gap;
        assert!(schedule.due(today - 1).is_empty() && schedule.due(today) == [Topic::default()]);
        gap
    };
    rights.iter().map(&mut gap).collect()
}

#[test]
fn gaps_grow_and_a_miss_brings_a_topic_back_sooner() {
    assert_eq!(gaps(&[true; 8]), [2, 4, 8, 16, 32, 64, 128, 128]);
    assert_eq!(gaps(&[true, true, true, true, false, true, true]), [2, 4, 8, 16, 1, 8, 16]);
    assert_eq!(gaps(&[false, false, true]), [1, 1, 2]);
}

#[test]
fn cramming_earns_no_longer_gap_and_staying_away_costs_nothing() {
    let (mut schedule, right) = (Schedule::default(), answer(named("powers"), 2, true));
    (0..20).for_each(|turn| schedule.note(&right, 100 + turn / 10));
    assert_eq!(schedule.days_left(101), Some(1));
    schedule.note(&right, 400);
    assert_eq!(schedule.days_left(400), Some(4));
}

#[test]
fn a_hint_is_a_miss_that_a_right_answer_on_the_same_day_does_not_undo() {
    let (mut schedule, right) = (Schedule::default(), answer(named("powers"), 4, true));
    schedule.note(&right, 100);
    schedule.note(&Answer { helped: true, ..right.clone() }, 102);
    assert_eq!(schedule.tier(right.topic), 3);
    schedule.note(&answer(right.topic, 3, true), 102);
    assert_eq!(schedule.days_left(102), Some(1));
    schedule.note(&answer(right.topic, 3, true), 103);
    assert_eq!(schedule.tier(right.topic), 4);
}

#[test]
fn a_review_is_short_and_begins_with_what_was_missed() {
    let (mut schedule, last) = (Schedule::default(), Topic::all().last().unwrap());
    Topic::all().for_each(|topic| schedule.note(&answer(topic, 1, topic != last), 100));
    schedule.note(&Answer { topic: Topic::PACK, ..answer(last, 1, false) }, 100);
    assert_eq!(schedule.due(110).len(), Topic::all().count());
    assert_eq!((schedule.review(110).len(), schedule.review(110)[0]), (REVIEWED, last));
}

#[test]
fn a_clock_that_was_wrong_and_odd_numbers_put_no_topic_out_of_reach() {
    let (mut schedule, right) = (Schedule::default(), answer(named("powers"), 1, true));
    schedule.note(&right, 90_000);
    assert_eq!(schedule.due(100), [right.topic]);
    let most = u32::MAX;
    let odd = serde_json::json!({"powers": {"day": 5, "gap": most, "tier": most, "best": most}});
    let mut schedule: Schedule = serde_json::from_value(odd).unwrap();
    assert_eq!(schedule.due(133), [right.topic]);
    schedule.note(&right, 133);
    assert_eq!((schedule.days_left(133), schedule.tier(right.topic)), (Some(128), 5));
}
