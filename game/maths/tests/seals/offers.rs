use crate::{each_tier, numbers};
use maths::question::{Offer, Step, Topic, Verdict, PLATES};
use maths::random::Stream;
use std::collections::BTreeSet;

/// Labels, and which of them are right.
type Plates = Vec<(String, bool)>;

fn offer(topic: Topic, tier: u32, rng: &mut Stream) -> Offer {
    let offer = (0..200).find_map(|_| Offer::new(topic.ask(tier, rng), PLATES, 24, rng));
    offer.expect("some question can be offered")
}

/// The keys themselves are checked by the topics' own solvers.
#[test]
fn one_label_is_the_key_and_no_other_is_worth_the_same() {
    each_tier(Topic::all(), |topic, tier, rng, draws| {
        for _ in 0..draws / 4 {
            let Offer { question, labels } = offer(topic, tier, rng);
            let (key, texts) = (&question.key, BTreeSet::from_iter(labels.iter().map(|it| &it.0)));
            assert!(texts.len() == labels.len() && labels.len() >= 2, "{labels:?}");
            let right = labels.iter().filter(|it| it.1 == Verdict::Right).map(|it| &it.0);
            let [right] = Vec::from_iter(right)[..] else { panic!("{labels:?}") };
            assert!([key.text(), key.to_string()].contains(right));
            for (label, verdict) in &labels {
                let Verdict::Wrong(given) = verdict else { continue };
                assert!(label.contains(&key.write(given)), "{label}");
                if key.choices().is_empty() && key.value().numbers().len() == 1 {
                    let worth = |text: String| crate::calculator::value(&text);
                    assert_ne!(worth(key.write(given)), worth(key.text()), "{labels:?}");
                }
            }
        }
    });
}

/// How much more often than chance each way of picking without the question is right, in points.
fn gains(offers: &[Plates]) -> Vec<(&'static str, f64)> {
    let size = |label: &str, _: &Plates| match numbers(label)[..] {
        [top, bottom] if label.contains('/') => top.float() / bottom.float(),
        [first, ..] => first.float(),
        [] => 0.0,
    };
    let middle = |label: &str, all: &Plates| {
        let side =
            |it: &(String, bool)| size(&it.0, all).total_cmp(&size(label, all)) as i32 as f64;
        all.iter().map(side).sum::<f64>().abs()
    };
    let length = |label: &str, _: &Plates| label.chars().count() as f64;
    let likeness = |label: &str, all: &Plates| {
        let others = all.iter().filter(|it| it.0 != label);
        others
            .map(|it| it.0.chars().zip(label.chars()).filter(|(a, b)| a == b).count() as f64)
            .sum()
    };
    type Measure<'a> = &'a dyn Fn(&str, &Plates) -> f64;
    let ways: [(&str, Measure, f64); 7] = [
        ("largest", &size, 1.0),
        ("smallest", &size, -1.0),
        ("middle", &middle, -1.0),
        ("longest", &length, 1.0),
        ("shortest", &length, -1.0),
        ("most alike", &likeness, 1.0),
        ("odd one out", &likeness, -1.0),
    ];
    let share = |plates: &[&(String, bool)]| {
        plates.iter().filter(|it| it.1).count() as f64 / plates.len() as f64
    };
    let gain = |(name, measure, sign): (&'static str, Measure, f64)| {
        let one = |all: &Plates| {
            let best = all.iter().map(|it| sign * measure(&it.0, all)).fold(f64::MIN, f64::max);
            let picked = all.iter().filter(|it| sign * measure(&it.0, all) == best);
            share(&Vec::from_iter(picked)) - share(&Vec::from_iter(all))
        };
        (name, 100.0 * offers.iter().map(one).sum::<f64>() / offers.len() as f64)
    };
    ways.map(gain).into()
}

fn steps(step: &Step) -> Vec<Plates> {
    let Some(next) = step.plates.iter().find_map(|it| it.leads.as_ref().ok()) else {
        return vec![];
    };
    let plates = step.plates.iter().map(|it| (it.label.clone(), it.leads.is_ok()));
    [vec![plates.collect()], steps(next)].concat()
}

#[test]
fn plates_do_not_give_the_answer_away() {
    let mut leaks = Vec::new();
    for topic in Topic::all().filter(|it| it.seal.is_none()).chain(crate::worked::worked()) {
        let (mut offers, mut rng) = (Vec::new(), maths::random::keyed(2, 0, 1, 0));
        for tier in (1..=5).cycle().take(if topic.seal.is_some() { 100 } else { 200 }) {
            match topic.seal {
                Some(seal) => offers.extend(steps(&(seal.make)(tier, &mut rng))),
                None => {
                    let labels = offer(topic, tier, &mut rng).labels.into_iter();
                    offers.push(labels.map(|(label, it)| (label, it == Verdict::Right)).collect());
                }
            }
        }
        leaks.extend(gains(&offers).into_iter().filter(|it| it.1 > 15.0).map(|it| (topic, it)));
    }
    assert!(leaks.is_empty(), "{leaks:.0?}");
}
