//! Probability: one event, the rest of the outcomes, experiments, two events, then dependent ones.

use crate::topics::parts::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("probability", "Single and combined probability", 8, ask) };

const ADDED: &str = "That adds the probabilities, but for both to happen they are multiplied.";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    match (tier, rng.form(3)) {
        (1, 0) => bag(rng, work),
        (1, _) => numbered(rng, work),
        (2, form) => the_rest(form == 0, rng, work),
        (3, 0) => experiment(rng, work),
        (3, _) => expected(rng, work),
        (4, 0) => both(true, rng, work),
        (4, _) => two_spinners(rng, work),
        (_, 0) => not_replaced(rng, work),
        (_, _) => both(false, rng, work),
    }
}

/// The chance of one of `ways` among `all` equally likely outcomes.
fn chance(ways: i64, all: i64, work: &mut Work) -> Key {
    step!(work, "That is {ways} out of {all} equally likely outcomes, or {ways}/{all}.");
    work.slip(frac(all - ways, all), "That is the probability that it does not happen.");
    work.slip(
        frac(ways, all - ways),
        "That compares with the other outcomes, not with all of them.",
    );
    Key::fraction(cancel(ways, all, work))
}

fn bag(rng: &mut Stream, work: &mut Work) -> Asked {
    let (counts, at) = (rng.distinct::<3>(2, 9), rng.index(3));
    let ([red, blue, green], colour) = (counts, ["red", "blue", "green"][at]);
    step!(work, "Count all the beads: {} = {}", sum(&counts), red + blue + green);
    step!(work, "Of those, {} are {colour}.", counts[at]);
    work.slip(frac(1, 3), "That counts the colours, but they are not equally likely.");
    let prompt = text!(
        "A bag has {red} red, {blue} blue and {green} green beads. One is taken at random. What \
         is the probability that it is {colour}?"
    );
    (prompt, chance(counts[at], red + blue + green, work))
}

fn numbered(rng: &mut Stream, work: &mut Work) -> Asked {
    let all = rng.int(8, 20);
    let (event, ways): (String, Vec<i64>) = match (rng.form(3), rng.int(2, 6)) {
        (0, k) => (text!("a multiple of {k}"), (1..=all / k).map(|n| n * k).collect()),
        (1, k) => (text!("greater than {}", all - k), (all - k + 1..=all).collect()),
        (_, k) => (text!("less than {}", k + 1), (1..=k).collect()),
    };
    step!(work, "List the numbers that are {event}: {}", joined(&ways, ", "));
    let prompt = text!(
        "A whole number from 1 to {all} is picked at random. What is the probability that it is \
         {event}?"
    );
    (prompt, chance(ways.len() as i64, all, work))
}

fn the_rest(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (a, b) = (dec(5 * rng.int(2, 9), 2), dec(rng.int(11, 45), 2));
    let rest = dec(1, 0) - a - b;
    step!(work, "Add the probabilities that are known: {a} + {b} = {}", a + b);
    step!(work, "All the outcomes together have a probability of 1: 1 − {} = {rest}", a + b);
    work.slip(a + b, "That is the probability of the other two outcomes.");
    work.slip(dec(1, 0) - a, "That takes away only one of the other outcomes.");
    let prompt = match story {
        true => text!(
            "The probability that a team wins is {a}, and the probability that it draws is {b}. \
             What is the probability that it loses?"
        ),
        false => text!(
            "Exactly one of A, B and C must happen. The probability of A is {a}, and of B is {b}. \
             What is the probability of C?"
        ),
    };
    (prompt, Key::number(rest))
}

fn experiment(rng: &mut Stream, work: &mut Work) -> Asked {
    let drops = rng.one_of(&[20, 25, 40, 50, 80]);
    let up = rng.such_that(drops / 4, drops * 3 / 4, |up| 2 * up != drops);
    step!(work, "The best estimate is the share of the trials in which it happened, {up}/{drops}.");
    work.slip(
        frac(1, 2),
        "That takes the two outcomes as equally likely, but the trials say otherwise.",
    );
    work.slip(
        frac(up, drops - up),
        "That compares with the other outcome, not with all the trials.",
    );
    let prompt = text!(
        "A drawing pin is dropped many times. It lands point up {up} times and point down {} \
         times. Estimate the probability that it lands point up.",
        drops - up
    );
    (prompt, Key::fraction(cancel(up, drops, work)))
}

fn expected(rng: &mut Stream, work: &mut Work) -> Asked {
    let chance = rng.proper(3, 10);
    let trials = chance.denom() * 10 * rng.int(2, 9);
    let written = if 10 % chance.denom() == 0 { decimal(chance) } else { fraction(chance) };
    step!(
        work,
        "Expect it in that share of the trials: {written} × {trials} = {}",
        chance * trials
    );
    work.slip((int(1) - chance) * trials, "That is how often to expect it not to happen.");
    work.slip(int(trials) / chance, "That divides by the probability, but it multiplies.");
    (
        text!(
            "An event has a probability of {written}. How many times would you expect it in \
             {trials} trials?"
        ),
        Key::number(chance * trials),
    )
}

fn two_spinners(rng: &mut Stream, work: &mut Work) -> Asked {
    let (m, n, product) = (rng.int(3, 6), rng.int(4, 6), rng.coin());
    let score = |a: i64, b: i64| if product { a * b } else { a + b };
    let target = score(rng.int(2, m), rng.int(1, n - 1));
    let pairs = (1..=m).flat_map(|a| (1..=n).map(move |b| (a, b)));
    let ways: Vec<String> =
        pairs.filter(|&(a, b)| score(a, b) == target).map(|(a, b)| text!("({a}, {b})")).collect();
    step!(work, "Count all the pairs, as in a grid: {m} × {n} = {}", m * n);
    step!(work, "The pairs that make {target}: {}", ways.join(", "));
    let key = chance(ways.len() as i64, m * n, work);
    work.slip(
        frac(ways.len() as i64, m + n),
        "That adds the numbers of outcomes, but each of one goes with each of the other.",
    );
    let word = if product { "product" } else { "total" };
    (
        text!(
            "Two fair spinners are numbered 1 to {m} and 1 to {n}. Both are spun. What is the \
             probability that the {word} is {target}?"
        ),
        key,
    )
}

fn both(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    if story {
        let [a, b] = rng.distinct(1, 6).map(|tenths| dec(tenths, 1));
        step!(work, "For independent events both to happen, multiply: {a} × {b} = {}", a * b);
        work.slip(a + b, ADDED);
        let prompt = text!(
            "The probability that a bus is late is {a}. Independently, the probability that a \
             train is late is {b}. What is the probability that both are late?"
        );
        return (prompt, Key::number(a * b));
    }
    let (a, b) = (rng.proper(2, 6), rng.proper(3, 7));
    let (not_a, not_b) = (int(1) - a, int(1) - b);
    step!(work, "The chances that each does not happen: 1 − {a} = {not_a} and 1 − {b} = {not_b}");
    let (event, answer) = if rng.coin() {
        step!(
            work,
            "Multiply to find the chance of neither: {not_a} × {not_b} = {}",
            not_a * not_b
        );
        step!(
            work,
            "Every other outcome has at least one: 1 − {} = {}",
            not_a * not_b,
            int(1) - not_a * not_b
        );
        work.slip(a + b, "That adds the probabilities, which counts the chance of both twice.");
        ("at least", int(1) - not_a * not_b)
    } else {
        let (only_a, only_b) = (a * not_b, not_a * b);
        step!(work, "Only A, and only B: {a} × {not_b} = {only_a} and {not_a} × {b} = {only_b}");
        step!(work, "Either will do, so add: {only_a} + {only_b} = {}", only_a + only_b);
        work.slip(only_a, "That is only one of the two ways that it can happen.");
        ("exactly", only_a + only_b)
    };
    work.slip(a * b, "That is the probability that both happen.");
    (
        text!(
            "A and B are independent, with probabilities {a} and {b}. What is the probability \
             that {event} one of them happens?"
        ),
        Key::fraction(answer),
    )
}

fn not_replaced(rng: &mut Stream, work: &mut Work) -> Asked {
    let (red, blue) = (rng.int(3, 8), rng.int(2, 7));
    let all = red + blue;
    let (top, bottom) = (red * (red - 1), all * (all - 1));
    step!(work, "The first is red with a probability of {red}/{all}.");
    step!(work, "That leaves {} red among {} socks.", red - 1, all - 1);
    step!(work, "For both, multiply: {red}/{all} × {}/{} = {top}/{bottom}", red - 1, all - 1);
    work.slip(
        frac(red * red, all * all),
        "That puts the first sock back before the second is taken.",
    );
    work.slip(frac(top, all * all), "That has one fewer red sock, but not one fewer in all.");
    work.slip(frac(red, all) + frac(red - 1, all - 1), ADDED);
    (
        text!(
            "A drawer has {red} red socks and {blue} blue socks. Two are taken at random, and not \
             put back. What is the probability that both are red?"
        ),
        Key::fraction(cancel(top, bottom, work)),
    )
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    if tier == 1 {
        let [red, blue] = rng.distinct(1, 7);
        work.slip(frac(red, blue), "That compares red with blue, not with them all.");
        work.slip(frac(blue, red + blue), "That is the chance of blue.");
        return (
            format!("{red} red, {blue} blue: P(red) = ?"),
            Key::fraction(frac(red, red + blue)),
        );
    }
    let chance = dec(rng.such_that(2, 97, |it| it != 50), 2);
    work.slip(dec(11, 1) - chance, "That forgets to carry.");
    (format!("P(A) = {chance}, P(not A) = ?"), Key::number(dec(1, 0) - chance))
}
