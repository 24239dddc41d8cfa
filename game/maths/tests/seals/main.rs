//! Worked seals, facts and offers, checked from what the player sees by a solver that shares
//! nothing with them. `DRAWS` sets how many are drawn for each topic and tier.

#[allow(dead_code)]
#[path = "../topics/frame/calculator.rs"]
mod calculator;
mod facts;
mod offers;
#[allow(dead_code)]
#[path = "../topics/frame/real.rs"]
mod real;
mod solver;
mod worked;

use maths::question::{Topic, MAX_TIER};
use maths::random::{keyed, Stream};
use real::Real;

/// Calls `test` for every tier of each of `topics`, with a stream and how many to draw from it.
/// Every failure is told, and not only the first.
fn each_tier(topics: impl Iterator<Item = Topic>, test: impl Fn(Topic, u32, &mut Stream, u32)) {
    let draws = std::env::var("DRAWS").map_or(30, |draws| draws.parse().unwrap());
    let tiers = topics.flat_map(|topic| (1..=MAX_TIER).map(move |tier| (topic, tier)));
    let fails = |&(topic, tier): &(Topic, u32)| {
        let run = || test(topic, tier, &mut keyed(1, tier, 1, 0), draws);
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)).is_err()
    };
    let failed = Vec::from_iter(tiers.filter(fails));
    assert!(failed.is_empty(), "{failed:?}");
}

/// The numbers in `text`, each with the minus sign that touches it.
fn numbers(text: &str) -> Vec<Real> {
    let words = text.split(|c: char| !c.is_ascii_digit() && !"−.".contains(c));
    let words = words.map(|word| word.trim_matches('.').trim_end_matches('−'));
    words
        .filter(|word| word.contains(|c: char| c.is_ascii_digit()))
        .map(calculator::value)
        .collect()
}

#[track_caller]
fn assert_fits(text: &str, width: usize, lines: usize) {
    assert!(text.lines().all(|line| line.chars().count() <= width), "too wide: {text}");
    assert!((1..=lines).contains(&text.lines().count()), "too long: {text}");
    let hyphen = text.split('-').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    assert!(!hyphen, "a hyphen for a minus: {text}");
}
