use crate::{answer, course};
use maths::learning::{Course, Learner, Quiz};
use rules::player::perks::{offer_perks, Perks};
use rules::profile::{Memory, Profile};
use rules::progress::{Records, Stars};
use std::collections::BTreeSet;

#[test]
fn three_perks_are_offered_and_none_that_is_held() {
    let (catalogue, mut seen) = (Vec::from_iter(0..12), BTreeSet::new());
    for level in 1..=50 {
        let offer = BTreeSet::from_iter(offer_perks(&catalogue, |&perk| perk < 4, 1, level, 0));
        assert_eq!(offer.len(), 3);
        seen.extend(offer);
    }
    assert_eq!(seen, catalogue[4..].iter().collect());
    assert_eq!(offer_perks(&catalogue, |&perk| perk != 5, 1, 1, 0), [&5]);
}

#[test]
fn perks_of_one_effect_multiply_and_leave_the_rest_alone() {
    let perks = Perks(vec![("healing", 1.5), ("healing", 2.0), ("compass", 0.0)]);
    assert_eq!([perks.factor("healing"), perks.factor("speed")], [3.0, 1.0]);
    assert!(perks.has("compass") && !perks.has("clue"));
}

fn stars(marks: &[bool], solved: u32) -> Stars {
    let mut learner = Learner::default();
    answer(&mut learner, &Course::default(), 1, &[false; 3]);
    answer(&mut learner, &Course::default(), 2, marks);
    Stars::new(&learner, 2, solved, 10)
}

#[test]
fn stars_are_for_being_right_and_for_taking_up_the_maths() {
    assert_eq!(stars(&[true], 0).to_string(), "★☆☆");
    assert_eq!(stars(&[false, true], 4).count(), 0);
    assert_eq!(stars(&[false, true], 5).reasons().map(|reason| reason.1), [false, true, false]);
    assert_eq!(stars(&[false, true, true, true], 8).count(), 3);
    assert_eq!(stars(&[], 10).count(), 0);
}

#[test]
fn two_windows_lose_nothing() {
    let files = Memory::default();
    let (mut one, mut other) = (Profile::new(files.clone()), Profile::new(files.clone()));
    one.update(|records: &mut Records| records.note_level(1, 9, stars(&[true], 10)));
    other.update(|records: &mut Records| records.note_level(1, 9, stars(&[true], 0)));
    one.update(|records: &mut Records| records.note_level(1, 2, stars(&[true], 5)));
    let records: Records = Profile::new(files).load();
    assert_eq!([2, 3, 9].map(|level| records.stars(level)), [Some(2), None, Some(3)]);
    assert_eq!((records.best_depth(), records.total_stars()), (9, 5));
}

#[test]
fn the_first_records_open_whole() {
    let stored = r#"{"stars":{"4":2},"depth":4,"mastery":{"arithmetic":3,"yet-to-come":2},
        "daily":{"2027-03-09":{"score":9,"right":5,"asked":6,"cleared":5,"seconds":70}}}"#;
    let records: Records = serde_json::from_str(stored).unwrap();
    assert_eq!(records.mastery(Default::default()), 3);
    assert_eq!(serde_json::to_string(&records).unwrap(), stored.replace([' ', '\n'], ""));
}

#[test]
fn a_new_run_starts_from_what_was_mastered() {
    let (course, mut learner, mut records) =
        (course("arithmetic", 5), Learner::default(), Records::default());
    let first_tier = |records: &Records, course: &Course| {
        Quiz::new(1, 1).question(0, course, &records.head_start()).tier
    };
    answer(&mut learner, &course, 50, &[true; 7]);
    records.note_learner(&learner);
    assert_eq!((records.mastery(Default::default()), first_tier(&records, &course)), (0, 1));
    answer(&mut learner, &course, 50, &[true]);
    records.note_learner(&learner);
    records.note_learner(&Learner::default());
    assert_eq!((records.mastery(Default::default()), first_tier(&records, &course)), (5, 3));
    assert_eq!(first_tier(&records, &crate::course("arithmetic", 2)), 2);
    assert!(records.head_start().answers().is_empty());
}

#[test]
fn answers_from_another_window_keep_their_tiers() {
    let (mut here, mut there, mut records) =
        (Learner::default(), Learner::default(), Records::default());
    answer(&mut there, &course("arithmetic", 4), 50, &[true; 8]);
    here.catch_up(&there, None);
    records.note_learner(&here);
    assert_eq!(records.mastery(Default::default()), 4);
}
