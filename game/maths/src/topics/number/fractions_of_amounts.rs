//! Fractions of amounts: one part, several, a change by a fraction, then working backwards.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Find one part", make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("fractions-of-amounts", "Fractions of amounts", 7, ask)
};

/// A place, its things, and what some of them are.
const GROUPS: [(&str, &str, &str); 4] = [
    ("A corridor", "lamps", "broken"),
    ("A library shelf", "books", "novels"),
    ("An orchard", "trees", "pear trees"),
    ("A car park", "spaces", "empty"),
];

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let part = loop {
        let part = rng.proper(3, if tier < 3 { 10 } else { 12 });
        if tier == 1 {
            break frac(1, *part.denom());
        } else if *part.numer() > 1 {
            break part;
        }
    };
    // No shop takes seven elevenths off a price.
    let part = match tier {
        3 | 5 if story => {
            rng.one_of(&[frac(1, 3), frac(1, 4), frac(2, 5), frac(3, 8), frac(3, 10)])
        }
        _ => part,
    };
    let whole = part.denom() * rng.int(3, if tier < 3 { 12 } else { 20 });
    match (tier, rng.coin()) {
        (1 | 2, _) => plain(part, whole, story, rng, work),
        (3, _) => change(part, whole, story, rng, work),
        (4, _) => backwards(part, whole, story, rng, work),
        (_, true) => of_the_rest(part, story, rng, work),
        (_, false) => before_change(part, whole, story, work),
    }
}

fn part_of(part: Rational, whole: i64, work: &mut Work) -> i64 {
    let (top, bottom) = top_and_bottom(part);
    let each = whole / bottom;
    step!(work, "Split it into {bottom} equal parts: {whole} ÷ {bottom} = {each}");
    if top > 1 {
        step!(work, "Take {top} of them: {top} × {each} = {}", top * each);
    }
    top * each
}

/// The whole, of which `part` is `amount`.
fn whole_from(part: Rational, amount: i64, work: &mut Work) -> i64 {
    let (top, bottom) = top_and_bottom(part);
    let each = amount / top;
    if top > 1 {
        step!(work, "{amount} is {top} equal parts, so find one: {amount} ÷ {top} = {each}");
    }
    step!(work, "The whole is {bottom} parts: {bottom} × {each} = {}", bottom * each);
    bottom * each
}

fn plain(part: Rational, whole: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let answer = part_of(part, whole, work);
    work.slip(whole / part.denom(), "That is only one part: multiply it by the numerator.");
    work.slip(whole - answer, "That is the part left over, not the part asked for.");
    work.slip(
        int(whole) / part,
        "That multiplies by the denominator, but the denominator divides.",
    );
    let (place, things, kind) = rng.one_of(&GROUPS);
    let prompt = match story {
        true => text!(
            "{place} has {whole} {things}, and {part} of them are {kind}. How many are {kind}?"
        ),
        false => text!("Work out:\n{part} of {whole}"),
    };
    (prompt, Key::number(answer))
}

fn change(part: Rational, whole: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (amount, sign) = (part_of(part, whole, work), rng.sign());
    let answer = whole + sign * amount;
    let (verb, done) =
        if sign > 0 { ("Increase", "Add it on") } else { ("Decrease", "Take it off") };
    step!(work, "{done}: {whole} {} {amount} = {answer}", plus_or_minus(sign));
    work.slip(amount, "That is only the change: it must still be added or taken off.");
    work.slip(whole - sign * amount, "That changes the amount in the wrong direction.");
    match (story, sign) {
        (false, _) => (text!("{verb} {whole} by {part} of itself."), Key::number(answer)),
        (true, 1) => (
            text!(
                "A plant is {whole} cm tall. Its height increases by {part} of that. How tall is \
                 it now, in cm?"
            ),
            Key::number(answer).with_unit("cm"),
        ),
        (true, _) => (
            text!(
                "A coat costs ¤{whole}. A sale takes {part} off the price. What is the sale price?"
            ),
            Key::money(answer),
        ),
    }
}

fn backwards(part: Rational, whole: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let amount = (part * whole).to_integer();
    work.slip(part * amount, "That takes the fraction of the number given, not of the whole.");
    work.slip(amount / part.numer(), "That is only one part of the whole.");
    let (place, things, kind) = rng.one_of(&GROUPS);
    let prompt = match story {
        true => text!(
            "{place} has some {things}, and {part} of them are {kind}. If {amount} are {kind}, \
             how many {things} are there in all?"
        ),
        false => text!("{part} of a number is {amount}. What is the number?"),
    };
    (prompt, Key::number(whole_from(part, amount, work)))
}

fn of_the_rest(first: Rational, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let second = rng.proper(2, 5);
    let whole = first.denom() * second.denom() * rng.int(2, 6);
    let taken = part_of(first, whole, work);
    let rest = whole - taken;
    step!(work, "That leaves: {whole} − {taken} = {rest}");
    let next = part_of(second, rest, work);
    step!(work, "That leaves: {rest} − {next} = {}", rest - next);
    if first + second < int(1) {
        work.slip(
            int(rest) - second * whole,
            "That takes the second fraction of the whole, not of the rest.",
        );
    }
    work.slip(next, "That is the second amount taken, not what is left.");
    let prompt = match story {
        true => text!(
            "A shop has {whole} loaves. It sells {first} of them in the morning, and {second} of \
             the rest in the afternoon. How many are left?"
        ),
        false => text!(
            "Start with {whole}. Take away {first} of it, then take away {second} of the rest. \
             What is left?"
        ),
    };
    (prompt, Key::number(rest - next))
}

fn before_change(part: Rational, whole: i64, story: bool, work: &mut Work) -> Asked {
    let kept = int(1) - part;
    let now = (kept * whole).to_integer();
    step!(work, "The fraction that remains: 1 − {part} = {kept}");
    whole_from(kept, now, work);
    work.slip(part * now + now, "That adds the fraction of the new amount, not of the old one.");
    work.slip(
        int(now) / part,
        "That treats the amount as the part taken off, but it is what remains.",
    );
    match story {
        true => (
            text!(
                "A sale takes {part} off the price of a lamp. It now costs ¤{now}. What did it \
                 cost before?"
            ),
            Key::money(whole),
        ),
        false => (
            text!(
                "A number is decreased by {part} of itself, which leaves {now}. What was the \
                 number?"
            ),
            Key::number(whole),
        ),
    }
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let bottom = rng.int(3, 5 + i64::from(tier));
    let top = rng.such_that(2, bottom - 1, |top| gcd(top, bottom) == 1);
    let part = rng.int(2, 8 + 2 * i64::from(tier));
    let (whole, share) = (part * bottom, part * top);
    if tier > 3 {
        let mut working = Working::new(text!("{top}/{bottom} of n = {share}"));
        working
            .gap("Find one part", text!("1/{bottom} of n = ?"), part)
            .slip(
                frac(share, bottom),
                "That divides by the denominator, not by the parts there are.",
            )
            .slip(share * top, "That multiplies, but one part is less.");
        working
            .gap("Find the whole", text!("1/{bottom} of n = {part}, so n = ?"), whole)
            .slip(share * bottom, "That multiplies all the parts, not one.")
            .slip(share + part, "That adds only one more part.");
        return working.ending(text!("n = {whole}"), rng);
    }
    let of = text!("{top}/{bottom} of {whole}");
    let problem = if tier == 3 { text!("{whole} + {of}") } else { of.clone() };
    let mut working = Working::new(&problem);
    working
        .gap("Find one part", text!("1/{bottom} of {whole} = ?"), part)
        .slip(frac(whole, top), "That divides by the numerator.")
        .slip(whole - bottom, "That takes the denominator away.");
    working
        .gap(&text!("One part is {part}"), text!("{top} parts = ?"), share)
        .slip(part + top, "That adds the numerator, but it multiplies.")
        .slip(whole - share, "That is what is left over.");
    if tier < 3 {
        return working.ending(text!("{problem} = {share}"), rng);
    }
    working
        .gap("Add it on", text!("{whole} + {share} = ?"), whole + share)
        .slip(whole - share, "That takes it away.");
    working.ending(text!("{problem} = {}", whole + share), rng)
}

fn short_sum(tier: i64, [a, _]: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let part = rng.proper(2, 4 + tier);
    let whole = part.denom() * a.min(11);
    (text!("{part} of {whole}"), part * whole)
}
