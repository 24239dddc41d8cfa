//! The maths questions, checked from their text alone, as a teacher would mark them.

mod algebra;
mod answers;
mod correctness;
mod evaluate;
mod forgetting;
mod hints;
mod homework;
mod learning;
mod oracle;
mod pack_play;
mod player;
mod progression;
mod quiz;
mod reasons;
mod report;
mod saves;
mod schedule;
mod selection;
mod slips;
mod typed;
mod typed_back;
mod typography;

use maths::question::{Question, Topic, MAX_TIER};
use maths::random::{keyed, QUESTIONS};
use std::sync::LazyLock;

fn named(id: &str) -> Topic {
    id.parse().unwrap()
}

trait Whole {
    /// The answer, which in a category is always an integer.
    fn whole(&self) -> i64;
}

impl Whole for Question {
    fn whole(&self) -> i64 {
        self.key.whole().unwrap()
    }
}

/// Questions drawn for each category and tier.
const DRAWS: usize = 300;

fn endless(category: Topic, tier: u32) -> impl Iterator<Item = Question> {
    let mut rng =
        keyed(2024, tier, QUESTIONS, Topic::all().position(|it| it == category).unwrap() as u32);
    std::iter::repeat_with(move || category.ask(tier, &mut rng))
}

fn draw(category: Topic, tier: u32) -> Vec<Question> {
    endless(category, tier).take(DRAWS).collect()
}

/// This many questions of every category and tier, and the tutorial's examples.
fn sample(draws: usize) -> Vec<Question> {
    let tiers = |category| (1..=MAX_TIER).flat_map(move |tier| endless(category, tier).take(draws));
    Topic::categories()
        .flat_map(tiers)
        .chain(Topic::categories().filter_map(Topic::example))
        .collect()
}

static SAMPLE: LazyLock<Vec<Question>> = LazyLock::new(|| sample(DRAWS));
