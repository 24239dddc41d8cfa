//! Puzzles in which certain switches must be pressed, some before others.

use super::{distinct, Answer, Marker, Round, Rule, Switch};
use crate::challenges::asking::asked;
use crate::seed::{Choose, Stream};
use maths::learning::Learner;
use maths::number::written::{decimal, round as rounded};
use maths::number::Rational;
use maths::random::Draw;

/// The most characters in a label, and in why a switch is wrong.
const LABEL: usize = 10;
const WHY: usize = 44;

#[derive(Clone, Debug)]
struct Choice {
    /// Lower turns come first, equal ones in any order, and `None` never.
    turn: Option<Rational>,
    /// What to say if it is pressed out of turn.
    why: String,
}

#[derive(Clone, Debug)]
pub struct Pick(Vec<Choice>);

impl Pick {
    /// The switches that are right now.
    pub fn due<'a>(&'a self, switches: &'a [Switch]) -> impl Iterator<Item = usize> + 'a {
        let turn = |i: usize| self.0[i].turn.filter(|_| !switches[i].on);
        let first = (0..switches.len()).filter_map(turn).min();
        (0..switches.len()).filter(move |&i| first.is_some() && turn(i) == first)
    }

    /// `switch` must be off. It goes on if it is right.
    pub fn press(
        &self,
        switch: usize,
        switches: &mut [Switch],
        asked: &str,
        marker: &Marker,
    ) -> Answer {
        let right = self.due(switches).min_by_key(|&due| due != switch).unwrap_or(switch);
        // The question is a choice among those still off.
        let off = |before: usize| switches[..before].iter().filter(|switch| !switch.on);
        let labels: Vec<&str> = off(switches.len()).map(|switch| switch.label.as_str()).collect();
        let question = marker.choice(asked, &labels, off(right).count());
        let given = switches[switch].label.as_str().into();
        switches[switch].on = right == switch;
        (question, given, (right != switch).then(|| self.0[switch].why.clone()))
    }
}

fn round(board: String, mut choices: Vec<(String, Choice)>, rng: &mut Stream) -> Round {
    rng.shuffle(&mut choices);
    let (labels, choices): (Vec<_>, _) = choices.into_iter().unzip();
    Round::new(board, labels.into_iter(), Rule::Pick(Pick(choices)))
}

/// `answer` among its neighbours, where it is as likely to be the least as any other.
fn among(
    answer: i64,
    count: usize,
    why: impl Fn(i64) -> String,
    rng: &mut Stream,
) -> Vec<(String, Choice)> {
    let gap = if answer < 12 { 1 } else { rng.int(1, 3) };
    let least = answer - gap * rng.form(count as i64);
    let choice = |n: i64| {
        (n.to_string(), Choice { turn: (n == answer).then(Rational::default), why: why(n) })
    };
    (0..count as i64).map(|i| choice(least + gap * i)).collect()
}

pub fn sequence(marker: &Marker, count: usize, rng: &mut Stream) -> Round {
    let tier = i64::from(marker.tier);
    let (start, step) = (rng.int(2, 9 * tier), rng.int(3, 5 + 3 * tier));
    let (grow, small) = (rng.int(1, tier), rng.int(2, 7));
    let (terms, rule): ([i64; 6], String) = match rng.int((tier - 3).max(0), tier.min(4)) {
        0 => (six(|n| start + step * n), format!("it goes up by {step}")),
        1 => (six(|n| start + 2 + step * (6 - n)), format!("it goes down by {step}")),
        2 => (
            six(|n| start + small * n + grow * n * (n - 1) / 2),
            format!("each gap grows by {grow}"),
        ),
        3 => {
            let by = rng.int(2, 3);
            (six(|n| small * by.pow(n as u32)), format!("it is multiplied by {by}"))
        }
        _ => (six(|n| (small << n) + grow), "each gap doubles".into()),
    };
    let shown = terms.map(|term| term.to_string())[..5].join(", ");
    let choices = among(terms[5], count, |n| format!("Not {n}: {rule}."), rng);
    round(format!("Which number comes next?\n{shown}, …"), choices, rng)
}

fn six(term: impl Fn(i64) -> i64) -> [i64; 6] {
    [0, 1, 2, 3, 4, 5].map(term)
}

pub fn scales(marker: &Marker, count: usize, rng: &mut Stream) -> Round {
    let tier = i64::from(marker.tier);
    let algebra = marker.topic.id == "linear-equation";
    let weight = rng.int(4, 8 + 2 * tier);
    // Only algebra has weights on both sides.
    let right = if algebra && tier > 1 { rng.int(1, tier) } else { 0 };
    let (left, extra) = (right + rng.int(2, 2 + tier), rng.int(1, 9 * tier));
    let rest = (left - right) * weight + extra;
    let name = if algebra { "x" } else { "■" };
    let side = |weights: i64, plain: i64| match weights {
        0 => plain.to_string(),
        1 => format!("{name} + {plain}"),
        _ if algebra => format!("{weights}x + {plain}"),
        _ => format!("{weights} × ■ + {plain}"),
    };
    let board = format!("Which {name} balances it?\n{} = {}", side(left, extra), side(right, rest));
    let why =
        |n: i64| format!("With {n}, the sides are {} and {}.", left * n + extra, right * n + rest);
    round(board, among(weight, count, why, rng), rng)
}

pub fn order(marker: &Marker, count: usize, rng: &mut Stream) -> Round {
    let mut choices: Vec<(String, Choice)> = Vec::new();
    let tier = i64::from(marker.tier);
    let sum =
        marker.topic.short_sum.expect("a topic is chosen for its sums, and arithmetic has them");
    while choices.len() < count {
        let (label, value) = sum(tier, [rng.int(1 + tier, 6 + 2 * tier), rng.int(2, 9)], rng);
        if label.chars().count() <= LABEL && choices.iter().all(|(_, it)| it.turn != Some(value)) {
            let near = rounded(value, 4);
            let about = if near == value { "" } else { "about " };
            let why = format!("{label} is {about}{}, and another is less.", decimal(near));
            // A measure's value is in a unit of the topic's choosing.
            let is_plain = label == decimal(value) || label.ends_with(char::is_alphabetic);
            let why = match is_plain || why.chars().count() > WHY {
                true => format!("Another is less than {label}."),
                false => why,
            };
            choices.push((label, Choice { turn: Some(value), why }));
        }
    }
    round("Press them in order,\nfrom least to greatest.".into(), choices, rng)
}

pub fn sieve(marker: &Marker, count: usize, rng: &mut Stream) -> Round {
    let tier = i64::from(marker.tier);
    if marker.topic.id == "factors-and-primes" && tier > 1 {
        return primes(20 * tier + 10, count, rng);
    }
    let of = rng.such_that(2 + tier, 4 + 2 * tier, |of| of != 5 && of != 10);
    let tables = distinct(count, || rng.int(3, 9 + 3 * tier));
    let mut choice = |(i, times): (usize, i64)| {
        let over = if i < count / 2 { 0 } else { rng.int(1, of - 1) };
        let number = of * times + over;
        let why = format!("{number} ÷ {of} is {times} with {over} left over.");
        (number.to_string(), Choice { turn: (over == 0).then(Rational::default), why })
    };
    let choices = tables.into_iter().enumerate().map(&mut choice).collect();
    round(format!("Press every multiple of {of}."), choices, rng)
}

/// Half are prime. The others are odd too, so that they must be tried.
fn primes(most: i64, count: usize, rng: &mut Stream) -> Round {
    let factor = |n: i64| (2..n).find(|by| n % by == 0);
    let mut choices = Vec::new();
    for is_prime in [true, false] {
        let fits = |n: i64| n % 2 == 1 && n % 5 != 0 && factor(n).is_none() == is_prime;
        for n in distinct(count / 2, || rng.such_that(7, most, fits)) {
            let why = factor(n).map(|by| format!("{n} is {by} × {}.", n / by)).unwrap_or_default();
            choices.push((n.to_string(), Choice { turn: is_prime.then(Rational::default), why }));
        }
    }
    round("Press every prime number.".into(), choices, rng)
}

/// For a topic that has no form for the puzzle's kind.
pub fn fact(marker: &Marker, count: usize, learner: &Learner, rng: &mut Stream) -> Option<Round> {
    let offer = marker.find_line((count, LABEL), learner, rng)?;
    let choice = |(at, (label, _)): (usize, &(String, _))| {
        let slip = offer.slip(at).filter(|slip| slip.chars().count() <= WHY);
        let why = slip.map_or_else(|| format!("{label} does not fit."), Into::into);
        (label.clone(), Choice { turn: (at == offer.right()).then(Rational::default), why })
    };
    let choices = offer.labels.iter().enumerate().map(choice).collect();
    Some(round(format!("Which one fits?\n{}", asked(&offer.question.prompt)), choices, rng))
}
