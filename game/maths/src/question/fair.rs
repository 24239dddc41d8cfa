//! Choosing the wrong answers to offer beside a right one, so that their look gives nothing away.
//!
//! Someone who ignores the question can pick by size, by length, by roundness or by likeness.
//! A label taken at random is picked by each of those ways one time in so many. So the offer is the
//! one in which the right answer looks most like such a label.

use crate::random::{Choose, Stream};

/// Offers that are compared.
const TRIES: usize = 32;
/// What a known slip is worth, against a way of guessing that would find the answer.
const SLIP: f32 = 0.12;

/// Up to `count` places in `wrong`, whose first `slips` are known slips and are preferred.
pub(super) fn choose(
    right: &[&str],
    wrong: &[&str],
    slips: usize,
    count: usize,
    rng: &mut Stream,
) -> Vec<usize> {
    if wrong.len() <= count || right.is_empty() {
        return (0..wrong.len().min(count)).collect();
    }
    let [right, wrong] = [right, wrong].map(|it| Vec::from_iter(it.iter().map(|it| Look::of(it))));
    let draw = |rng: &mut Stream| -> Vec<usize> {
        let mut weights = Vec::from_iter((0..wrong.len()).map(|at| if at < slips { 3 } else { 1 }));
        let take = |_| rng.weighted(&weights).inspect(|&at| weights[at] = 0);
        (0..count).filter_map(take).collect()
    };
    let guesses = |offer: &[usize], at: usize| {
        guesses(&Vec::from_iter(right.iter().chain(offer.iter().map(|&at| &wrong[at]))), at)
    };
    let aim = guesses(&draw(rng), rng.index(right.len() + count));
    let cost = |offer: &Vec<usize>| {
        let gaps = guesses(offer, 0).into_iter().zip(&aim).map(|(a, b)| (a - b) * (a - b));
        let known = offer.iter().filter(|&&at| at < slips).count();
        (1000.0 * (gaps.sum::<f32>() - SLIP * known as f32)) as i32
    };
    (0..TRIES).map(|_| draw(rng)).min_by_key(cost).unwrap_or_default()
}

/// What can be seen of a label without the question.
struct Look {
    letters: Vec<char>,
    /// Of the first number in it.
    size: f32,
}

impl Look {
    fn of(label: &str) -> Self {
        let start = label.find(|c: char| c.is_ascii_digit()).unwrap_or(label.len());
        let is_numeral = |c: char| c.is_ascii_digit() || "./ ".contains(c);
        let numeral = label[start..].split(|c| !is_numeral(c)).next().unwrap_or_default();
        let part = |part: &str| match part.split_once('/') {
            Some((top, bottom)) => Some(top.parse::<f32>().ok()? / bottom.parse::<f32>().ok()?),
            None => part.parse().ok(),
        };
        let size: f32 = numeral.split(' ').filter_map(part).sum();
        let sign = if label[..start].contains('−') { -1.0 } else { 1.0 };
        Self { letters: label.chars().collect(), size: size * sign }
    }

    /// The letters that stand in the same place in both, from the front and from the back.
    fn likeness(&self, other: &Self) -> f32 {
        let (ours, theirs) = (self.letters.iter(), other.letters.iter());
        let backwards = ours.clone().rev().zip(theirs.clone().rev());
        ours.zip(theirs).chain(backwards).filter(|(a, b)| a == b).count() as f32
    }
}

/// For each way of guessing, how likely it is to pick the label `at`.
fn guesses(offer: &[&Look], at: usize) -> Vec<f32> {
    let likeness = |one: &Look| -> f32 {
        offer.iter().filter(|&&it| !std::ptr::eq(it, one)).map(|it| one.likeness(it)).sum()
    };
    let figures =
        |one: &Look| one.letters.iter().filter(|c| ('1'..='9').contains(c)).count() as f32;
    let measures: [&dyn Fn(&Look) -> f32; 4] =
        [&|it| it.size, &|it| it.letters.len() as f32, &likeness, &figures];
    let mut chances = Vec::new();
    for (way, measure) in measures.iter().enumerate() {
        let all = Vec::from_iter(offer.iter().map(|it| measure(it)));
        let count =
            |test: fn(&f32, &f32) -> bool| all.iter().filter(|it| test(it, &all[at])).count();
        let (below, level) = (count(f32::lt), count(f32::eq).max(1));
        let chance = |rank: usize| f32::from((below..below + level).contains(&rank)) / level as f32;
        match way {
            // Where the place that is aimed at cannot be had, the nearest is best.
            0 => chances.extend((0..offer.len()).map(chance).chain([0.6 * below as f32])),
            // Near misses are all made from the answer, so likeness is the hardest to hide.
            2 => chances.extend([chance(0), 1.5 * chance(offer.len() - 1)]),
            _ => chances.extend([0, offer.len() - 1].map(chance)),
        }
    }
    chances
}
