use crate::solver::{is_result, is_valid, Seen};
use crate::{assert_fits, each_tier};
use maths::question::{Step, Topic, PLATES};
use std::collections::BTreeSet;

/// The rules' tests have the solver for these.
const CHAINS: [&str; 6] =
    ["arithmetic", "percentages", "powers", "linear-equation", "surds", "logarithms"];

pub fn worked() -> impl Iterator<Item = Topic> {
    Topic::all().filter(|topic| topic.seal.is_some() && !CHAINS.contains(&topic.id))
}

fn seen(topic: Topic, step: &Step) -> Seen<'_> {
    let goal = step.goal.as_deref().unwrap_or(topic.seal.unwrap().goal);
    Seen { goal, line: &step.line, words: step.diagram.as_ref().map_or("", |it| it.words()) }
}

/// Tries every plate of every step that can be reached.
fn explore(topic: Topic, first: Seen, step: &Step, depth: u32) {
    let now = seen(topic, step);
    assert_fits(now.line, 32, 2);
    if step.plates.is_empty() {
        assert!(depth >= 2, "{first:?} fell to one shot");
        return assert!(is_result(topic.id, first, now.line), "{first:?} is not {}", now.line);
    }
    assert_fits(now.goal, 30, 1);
    let labels = BTreeSet::from_iter(step.plates.iter().map(|plate| &plate.label));
    assert!(
        depth < 8 && labels.len() == PLATES && step.plates.len() == PLATES,
        "{now:?} {labels:?}"
    );
    assert!((1..=2).contains(&step.plates.iter().filter(|it| it.leads.is_ok()).count()), "{now:?}");
    for plate in &step.plates {
        assert_fits(&plate.label, 16, 1);
        let is_valid = is_valid(topic.id, first, now, &plate.label);
        assert_eq!(plate.leads.is_ok(), is_valid, "{} at {now:?}", plate.label);
        match &plate.leads {
            Ok(next) => explore(topic, first, next, depth + 1),
            Err(why) => assert_fits(why, 100, 1),
        }
    }
}

#[test]
fn a_plate_counts_if_it_is_valid_and_every_way_ends_at_the_answer() {
    assert!(worked().count() >= 20);
    each_tier(worked(), |topic, tier, rng, draws| {
        let mut different = BTreeSet::new();
        for _ in 0..draws {
            let step = (topic.seal.unwrap().make)(tier, rng);
            explore(topic, seen(topic, &step), &step, 0);
            different.insert(step.asked(topic));
        }
        assert!(different.len() >= 10, "only {} differ", different.len());
    });
}
