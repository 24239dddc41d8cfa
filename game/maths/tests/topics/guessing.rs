//! Where there are choices, no way of picking that ignores the question does much better than chance.

use crate::frame::numbers_in;
use maths::question::{Topic, MAX_TIER};
use std::collections::{BTreeMap, BTreeSet};

/// What a way of picking may gain over chance.
const MOST: f64 = 0.15;
/// Questions with choices that are drawn for each tier, and the draws that show it to have none.
const SAMPLE: usize = 400;
const PROBE: u32 = 80;

/// A question's choices in the order shown, and which is right.
type Offer = (Vec<String>, usize);

fn offers(topic: Topic, tier: u32) -> Vec<Offer> {
    let offer = |number| {
        let key = topic.numbered(tier, number).key;
        let right = key.choices().iter().position(|choice| *choice == key.text())?;
        Some((key.choices().to_vec(), right))
    };
    if (0..PROBE).all(|number| offer(number).is_none()) {
        return Vec::new();
    }
    (0..).filter_map(offer).take(SAMPLE).collect()
}

/// The edits that turn one text into another.
fn edits<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    let mut row = Vec::from_iter(0..=b.len());
    for (i, x) in a.iter().enumerate() {
        let mut corner = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.iter().enumerate() {
            let least = (corner + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            corner = std::mem::replace(&mut row[j + 1], least);
        }
    }
    row[b.len()]
}

/// How unlike the others each choice is, when they are cut into pieces in some way.
fn unlikeness<'a, T: PartialEq>(
    choices: &'a [String],
    cut: impl Fn(&'a str) -> Vec<T>,
) -> Vec<f64> {
    let cut = Vec::from_iter(choices.iter().map(|choice| cut(choice)));
    cut.iter().map(|a| cut.iter().map(|b| edits(a, b)).sum::<usize>() as f64).collect()
}

/// For each way, a score for each choice. It picks the highest, and tosses a coin between equals.
fn ways(choices: &[String]) -> Vec<(String, Vec<f64>)> {
    let mut ways = Vec::new();
    let mut both = |most: &str, least: &str, scores: Vec<f64>| {
        ways.push((least.to_string(), scores.iter().map(|score| -score).collect()));
        ways.push((most.to_string(), scores));
    };
    both(
        "least alike by letters",
        "most alike by letters",
        unlikeness(choices, |it| it.chars().collect()),
    );
    both(
        "least alike by words",
        "most alike by words",
        unlikeness(choices, |it| it.split(' ').collect()),
    );
    both("longest", "shortest", choices.iter().map(|it| it.chars().count() as f64).collect());
    let first = |choice: &String| numbers_in(choice).first().map(|number| number.float());
    let sizes: Option<Vec<f64>> = choices.iter().map(first).collect();
    let sizes = sizes.unwrap_or(vec![0.0; choices.len()]);
    let lopsided = |size: &f64| sizes.iter().map(|it| it.total_cmp(size) as i32).sum::<i32>().abs();
    both("outermost value", "middle value", sizes.iter().map(|it| lopsided(it).into()).collect());
    both("greatest", "least", sizes);
    for (place, letter) in "ABCDEF".chars().enumerate() {
        let scores = (0..choices.len()).map(|at| f64::from(at == place));
        ways.push((format!("place {letter}"), scores.collect()));
    }
    ways
}

/// What picking by these scores gains over chance.
fn gain(scores: &[f64], right: usize) -> f64 {
    let best = scores.iter().copied().fold(f64::MIN, f64::max);
    let tied = scores.iter().filter(|&&score| score == best).count();
    f64::from(scores[right] == best) / tied as f64 - 1.0 / scores.len() as f64
}

/// Each way of picking, and its mean gain.
fn gains(offers: &[Offer]) -> BTreeMap<String, f64> {
    let mut gains = BTreeMap::new();
    for (choices, right) in offers {
        // A favourite text gains nothing where it is not offered.
        let favourites = choices.iter().map(|text| {
            (format!("always {text:?}"), choices.iter().map(|it| f64::from(it == text)).collect())
        });
        for (way, scores) in ways(choices).into_iter().chain(favourites) {
            *gains.entry(way).or_default() += gain(&scores, *right) / offers.len() as f64;
        }
    }
    gains
}

#[test]
fn no_way_of_picking_that_ignores_the_question_beats_chance_by_much() {
    let (mut faults, mut topics, mut best) = (Vec::new(), BTreeSet::new(), 0.0_f64);
    for (topic, tier) in Topic::all().flat_map(|it| (1..=MAX_TIER).map(move |tier| (it, tier))) {
        for (way, gain) in gains(&offers(topic, tier)) {
            best = best.max(gain);
            topics.insert(topic);
            if gain > MOST {
                faults.push(format!("{topic:?}, tier {tier}: {way} gains {:.0}", gain * 100.0));
            }
        }
    }
    println!("{} topics have choices, and the best way gains {:.1}", topics.len(), best * 100.0);
    assert!(faults.is_empty() && topics.len() > 10, "{}", faults.join("\n"));
}

#[test]
fn a_right_answer_that_stands_out_is_found() {
    let offer = |choices: [&str; 4]| (choices.map(String::from).into(), 1);
    let gains =
        gains(&[offer(["x + 9", "3x + 9", "3x + 3", "3x − 9"]), offer(["7", "8", "18", "1"])]);
    assert_eq!((gains["place B"], gains["place A"]), (0.75, -0.25));
    assert!(gains["most alike by words"] > 0.3 && gains["always \"8\""] > 0.3, "{gains:?}");
}
