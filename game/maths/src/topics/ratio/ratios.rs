//! Ratios: simplifying, as fractions, sharing, from one share, then from a difference.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Divide by a common factor", make: seal }),
    ..Row::new("ratios", "Simplifying and sharing in a ratio", 7, ask)
};

const ORDER: &str = "That is the wrong way round: the order of a ratio matters.";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (story, [a, b], each) = (rng.situation(), rng.coprime(1, 9), rng.int(2, 12));
    match (tier, rng.coin()) {
        (1, _) => {
            let (red, blue) = (a * each, b * each);
            let prompt = match story {
                true => text!(
                    "A bag has {red} red beads and {blue} blue beads. Write the ratio of red to \
                     blue in its simplest form."
                ),
                false => text!("Write this ratio in its simplest form:\n{red} : {blue}"),
            };
            (prompt, simplify(red, blue, work))
        }
        (2, true) => as_fraction(a, b, story, work),
        (2, false) | (3, _) => share(
            &if tier == 2 { vec![1, a.max(b)] } else { three_or_two(a, b, rng) },
            each,
            story,
            rng,
            work,
        ),
        (4, true) if !story => with_units(rng, work),
        (4, false) if !story && rng.coin() => as_formula(rng, work),
        (4, _) => from_known([a, b], each, false, story, work),
        (_, true) if !story => chain([a, b], rng, work),
        (_, _) => from_known([a.max(b) + a.min(b), a.min(b)], each, true, story, work),
    }
}

fn three_or_two(a: i64, b: i64, rng: &mut Stream) -> Vec<i64> {
    let third = rng.such_that(2, 9, |c| c != a && c != b);
    [a, b, third][..if a.min(b) == 1 || rng.form(4) == 0 { 3 } else { 2 }].to_vec()
}

fn simplify(a: i64, b: i64, work: &mut Work) -> Key {
    let common = gcd(a, b);
    if common > 1 {
        step!(
            work,
            "Divide both by their highest common factor, {common}: {a} : {b} = {} : {}",
            a / common,
            b / common
        );
    }
    work.slip(Value::ratio([b / common, a / common]), ORDER);
    work.slip(
        Value::ratio([a / common, (a + b) / common]),
        "That compares a part with the total, not with the other part.",
    );
    Key::ratio([a / common, b / common]).asking(Form::Simplest)
}

fn as_fraction(a: i64, b: i64, story: bool, work: &mut Work) -> Asked {
    step!(work, "Count all the parts: {a} + {b} = {}", a + b);
    step!(work, "The first share is {a} of those {} parts, which is {}.", a + b, frac(a, a + b));
    work.slip(frac(a, b), "That compares one share with the other, not with the whole.");
    work.slip(frac(b, a + b), "That is the fraction for the other share.");
    let prompt = match story {
        true => text!(
            "A drink is juice and water in the ratio {a} : {b}. What fraction of the drink is \
             juice?"
        ),
        false => text!(
            "An amount is shared in the ratio {a} : {b}. What fraction of it is the first share?"
        ),
    };
    (prompt, Key::fraction(frac(a, a + b)).asking(Form::Fraction))
}

fn share(parts: &[i64], each: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (count, largest) = (parts.iter().sum::<i64>(), parts.contains(&1) || rng.coin());
    let (total, wanted) = (count * each, parts[extreme(parts, largest)]);
    let word =
        [["smaller", "larger"], ["smallest", "largest"]][parts.len() - 2][usize::from(largest)];
    step!(work, "Count all the parts: {} = {count}", sum(parts));
    step!(work, "Find one part: {total} ÷ {count} = {each}");
    step!(work, "The {word} share is {wanted} parts: {wanted} × {each} = {}", wanted * each);
    work.slip(each, "That is only one part: multiply it by the share's number of parts.");
    work.slip(
        parts[extreme(parts, !largest)] * each,
        "That is a different share from the one asked for.",
    );
    work.slip(
        frac(total, wanted),
        "That divides by one number of the ratio, not by the total of the parts.",
    );
    let ratio = joined(parts, " : ");
    match story {
        true => (
            text!(
                "A prize of ¤{total} is shared in the ratio {ratio}. How much is the {word} share?"
            ),
            Key::money(wanted * each),
        ),
        false => (
            text!("Share {total} in the ratio {ratio}. What is the {word} share?"),
            Key::number(wanted * each),
        ),
    }
}

fn as_formula(rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b] = rng.coprime(2, 9);
    let right = text!("y = {b}x/{a}");
    step!(work, "x is {a} parts, so one part is x/{a}.");
    step!(work, "y is {b} of those parts: {right}");
    work.slip(text!("y = {a}x/{b}"), ORDER);
    work.slip(
        text!("y = {b}x/{}", a + b),
        "That treats x as the total, but it is one of the shares.",
    );
    work.slip(
        text!("y = {}", linear(1, b - a)),
        "That uses the difference, but a ratio is about multiplying.",
    );
    (text!("x : y = {a} : {b}. Which formula gives y?"), Key::algebra(&right, Form::Subject))
}

fn with_units(rng: &mut Stream, work: &mut Work) -> Asked {
    let (small, large, worth) = rng.one_of(&[
        ("cm", "m", 100),
        ("g", "kg", 1000),
        ("ml", "litres", 1000),
        ("minutes", "hours", 60),
    ]);
    let (first, second) = (worth / 20 * rng.int(2, 19), dec(rng.int(3, 8), 0) / 2);
    let converted = (second * worth).0.to_integer();
    step!(work, "Use the same unit for both: {second} {large} = {converted} {small}");
    work.slip(
        Value::ratio([int(first), second.0]),
        "That compares amounts that are in different units.",
    );
    (
        text!("Write this ratio in its simplest form:\n{first} {small} : {second} {large}"),
        simplify(first, converted, work),
    )
}

/// The first share is known and the second is asked for, or else the difference and the total.
fn from_known(
    [a, b]: [i64; 2],
    each: i64,
    difference: bool,
    story: bool,
    work: &mut Work,
) -> Asked {
    let (known, wanted) = if difference { (a - b, a + b) } else { (a, b) };
    let (amount, answer) = (known * each, wanted * each);
    if difference {
        step!(work, "The difference, in parts: {a} − {b} = {known}");
    }
    match known {
        1 => step!(work, "So one part is {each}."),
        _ => step!(
            work,
            "{known} parts make {amount}, so find one part: {amount} ÷ {known} = {each}"
        ),
    }
    let name = if difference { "The total" } else { "The second amount" };
    step!(work, "{name} is {}: {wanted} × {each} = {answer}", counted(wanted, "part"));
    match difference {
        true => work.slip(a * each, "That is the larger share, not the total."),
        false => work.slip(
            frac(amount * b, a + b),
            "That shares the amount given, but it is only one of the shares.",
        ),
    }
    work.slip(each, "That is only one part.");
    let prompt = match (story, difference) {
        (true, true) => text!(
            "A farm has sheep and cows in the ratio {a} : {b}. There are {amount} more sheep than \
             cows. How many animals is that in total?"
        ),
        (true, false) => text!(
            "Blue and white paint are mixed in the ratio {a} : {b}. How many tins of white go \
             with {amount} tins of blue?"
        ),
        (false, true) => text!(
            "Two numbers are in the ratio {a} : {b}. Their difference is {amount}. What is their \
             total?"
        ),
        (false, false) => text!("x : y = {a} : {b}. Find y when x = {amount}."),
    };
    (prompt, Key::number(answer))
}

fn chain([a, b]: [i64; 2], rng: &mut Stream, work: &mut Work) -> Asked {
    let c = rng.such_that(2, 6, |c| c != b);
    let d = rng.such_that(1, 9, |d| gcd(c, d) == 1);
    let middle = lcm(b, c);
    let (first, last) = (a * middle / b, d * middle / c);
    step!(work, "Scale the ratios so that y is {middle} in both.");
    for ((p, q), (r, s)) in [((a, b), (first, middle)), ((c, d), (middle, last))] {
        if p != r {
            step!(work, "Multiply by {}: {p} : {q} = {r} : {s}", r / p);
        }
    }
    step!(work, "Join them at y, to get {first} : {middle} : {last}.");
    work.slip(Value::ratio([a, b, d]), "That joins the ratios before y is the same in both.");
    work.slip(
        Value::ratio([a, b + c, d]),
        "That adds the two numbers for y, but they must be scaled to match.",
    );
    (
        text!("x : y = {a} : {b} and y : z = {c} : {d}. Write x : y : z in its simplest form."),
        Key::ratio([first, middle, last]).asking(Form::Simplest),
    )
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let [a, b] = rng.coprime(1, 5 + i64::from(tier));
    let parts = if tier == 3 || tier == 4 { vec![a, b, rng.int(1, 7)] } else { vec![a, b] };
    if tier == 1 || tier == 4 {
        let scale = rng.one_of(&[4, 6, 8, 9, 10, 12, 14, 15]);
        let scaled = Vec::from_iter(parts.iter().map(|part| part * scale));
        return cancel_down(&scaled, &|parts| joined(parts, " : "), true, rng);
    }
    let (ratio, one) = (joined(&parts, " : "), rng.int(2, 12));
    let (count, most) = (parts.iter().sum::<i64>(), parts.iter().copied().max().unwrap_or(1));
    if tier == 5 {
        let apart = (a - b).abs();
        let mut working = Working::new(format!("{ratio}, and they differ by {}", apart * one));
        working
            .gap("Compare the parts", "Parts apart = ?".into(), apart)
            .slip(count, "That is all the parts.");
        working
            .gap("Find one part", "One part = ?".into(), one)
            .slip(frac(apart * one, count), "That shares the difference among all the parts.");
        working
            .gap(&format!("One part is {one}"), "Total = ?".into(), count * one)
            .slip(most * one, "That is only the larger share.");
        return working.ending(format!("Total = {}", count * one), rng);
    }
    let mut working = Working::new(format!("Share {} as {ratio}", count * one));
    working
        .gap("Count the parts", "Parts = ?".into(), count)
        .slip(parts.iter().product::<i64>(), "The parts are added.")
        .slip(parts.len() as i64, "That counts the shares.");
    working
        .gap(&format!("There are {count} parts"), "One part = ?".into(), one)
        .slip(frac(count * one, most), "That divides by one share's parts, not by them all.")
        .slip(frac(count * one, parts.len() as i64), "That shares it equally.");
    working
        .gap(&format!("One part is {one}"), "Largest share = ?".into(), most * one)
        .slip((count - most) * one, "That is the rest.");
    working.ending(joined(parts.iter().map(|part| part * one), " : "), rng)
}
