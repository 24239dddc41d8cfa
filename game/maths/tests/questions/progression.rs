//! Categories arrive level by level, grow harder and stay varied.

use crate::{draw, SAMPLE};
use crate::{named, Whole};
use maths::learning::{Course, Learner, Selection};
use maths::question::{Topic, MAX_TIER};
use maths::random::{keyed, QUESTIONS};
use std::collections::HashSet;

/// What `level` asks of a newcomer.
fn tier(topic: Topic, level: u32) -> u32 {
    Learner::default().tier(topic, level, &Selection::default())
}

#[test]
fn ids_and_first_levels_are_as_documented() {
    let table: Vec<(&str, u32)> =
        Topic::categories().map(|c| (c.id, c.first_level.unwrap())).collect();
    let expected = [
        ("arithmetic", 1),
        ("percentages", 1),
        ("order-of-operations", 1),
        ("powers", 5),
        ("polynomial-constant", 10),
        ("linear-equation", 15),
        ("surds", 20),
        ("sine", 25),
        ("logarithms", 30),
    ];
    assert_eq!(table, expected);
}

#[test]
fn a_level_asks_exactly_the_categories_that_have_arrived() {
    for level in (0..=51).chain([u32::MAX]) {
        let asked: HashSet<_> =
            Course::default().sheet(1, level, 120).iter().map(|it| it.topic).collect();
        let arrived = Topic::categories().filter(|c| c.first_level <= Some(level.max(1)));
        assert_eq!(asked, arrived.collect(), "level {level}");
    }
}

#[test]
fn every_category_climbs_through_every_tier() {
    for category in Topic::categories() {
        let mut tiers: Vec<u32> = (0..=50).map(|level| tier(category, level)).collect();
        tiers.dedup();
        assert_eq!(tiers, Vec::from_iter(1..=MAX_TIER));
        assert_eq!(tier(category, category.first_level.unwrap()), 1);
        assert_eq!(tier(category, u32::MAX), MAX_TIER);
    }
}

#[test]
fn tiers_out_of_range_are_clamped() {
    for category in Topic::categories() {
        let at = |tier| category.ask(tier, &mut keyed(5, 1, QUESTIONS, 0));
        assert_eq!(at(0), at(1));
        assert_eq!(at(u32::MAX), at(MAX_TIER));
    }
}

#[test]
fn deeper_tiers_take_more_working() {
    for category in Topic::categories() {
        let working = |tier| -> usize {
            let questions = draw(category, tier);
            let lines = questions.iter().flat_map(|question| question.solution.lines());
            lines.filter(|line| !line.ends_with('.')).map(|line| line.chars().count()).sum()
        };
        assert!(working(1) < working(3), "{category:?}");
        assert!(working(1) * 5 < working(MAX_TIER) * 4, "{category:?}");
    }
}

#[test]
fn questions_and_answers_vary() {
    for category in Topic::categories() {
        for tier in 1..=MAX_TIER {
            let questions = draw(category, tier);
            let prompts: HashSet<_> = questions.iter().map(|q| &q.prompt).collect();
            let answers: HashSet<_> = questions.iter().map(|q| q.whole()).collect();
            // There are only so many special angles.
            let least = if category == named("sine") { 5 * tier as usize } else { 16 };
            assert!(prompts.len() >= least, "{category:?} {tier}: {}", prompts.len());
            assert!(answers.len() >= 5, "{category:?} {tier}: {}", answers.len());
        }
    }
}

#[test]
fn answers_stay_small_enough_for_scrap_paper() {
    for question in SAMPLE.iter() {
        assert!(question.whole().abs() < 10_000, "{question:?}");
    }
}
