//! Fractions, decimals and percentages: changing one to another, multipliers, then comparing.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Change its form", make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("fractions-decimals-percentages", "Fractions, decimals and percentages", 7, ask)
};

const HUNDRED: &str = "Per cent means out of 100";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    match (tier, rng.coin()) {
        (1, true) => to_decimal(dec(rng.int(1, 99), 0), story, work),
        (1, false) => to_percentage(dec(rng.int(1, 99), 2), story, work),
        (2, percent) => from_fraction(&[4, 5, 10, 20, 25, 50], percent, story, rng, work),
        (3, percent) => {
            to_fraction(dec(rng.such_that(2, 98, |n| gcd(n, 100) > 1), 2), percent, story, work)
        }
        (4, true) => multiplier(story, rng, work),
        (4, false) => from_fraction(&[8, 40, 200], true, story, rng, work),
        (_, true) if !story => {
            to_fraction(dec(25 * (2 * rng.int(0, 39) + 1), 3), rng.coin(), false, work)
        }
        (_, _) => compare(story, rng, work),
    }
}

fn to_decimal(percent: Dec, story: bool, work: &mut Work) -> Asked {
    step!(work, "{HUNDRED}: {percent}% = {percent} ÷ 100 = {}", percent / 100);
    work.slip(percent / 10, "That divides by 10, but per cent means out of 100.");
    let prompt = match story {
        true => text!("A battery is {percent}% full. Write this as a decimal."),
        false => text!("Write {percent}% as a decimal."),
    };
    (prompt, Key::number(percent / 100).asking(Form::Decimal))
}

fn to_percentage(number: Dec, story: bool, work: &mut Work) -> Asked {
    let percent = number * 100;
    step!(work, "{HUNDRED}: {number} = {percent}/100 = {percent}%");
    work.slip(number * 10, "That multiplies by 10, but per cent means out of 100.");
    let prompt = match story {
        true => text!("The chance of rain is {number}. Write this as a percentage."),
        false => text!("Write {number} as a percentage."),
    };
    (prompt, Key::percent(percent))
}

fn from_fraction(
    bottoms: &[i64],
    percent: bool,
    story: bool,
    rng: &mut Stream,
    work: &mut Work,
) -> Asked {
    let bottom = rng.one_of(bottoms);
    let part = rng.over(bottom);
    let (top, number, tens) =
        (*part.numer(), Dec(part), if 100 % bottom == 0 { 100 } else { 1000 });
    step!(
        work,
        "Multiply numerator and denominator by {}: {part} = {}/{tens} = {number}",
        tens / bottom,
        number * tens
    );
    let start = match story {
        true => text!("A pupil scores {top} out of {bottom} in a test. Write the score"),
        false => text!("Write {part}"),
    };
    if percent {
        step!(work, "{HUNDRED}: {number} = {}%", number * 100);
        work.slip(top, "That is the numerator alone, but the fraction is not out of 100.");
        return (text!("{start} as a percentage."), Key::percent(part * 100));
    }
    work.slip(
        dec(bottom, i64::from(bottom.ilog10()) + 1) + top,
        "That puts a point in place of the line, but the line means divide.",
    );
    work.slip(
        dec(top, 2),
        "That is the numerator in hundredths, but the fraction is not out of 100.",
    );
    (text!("{start} as a decimal."), Key::number(part).asking(Form::Decimal))
}

fn to_fraction(number: Dec, percent: bool, story: bool, work: &mut Work) -> Asked {
    let bottom = [10, 100].into_iter().find(|&tens| (number.0 * tens).is_integer()).unwrap_or(1000);
    let bottom = if percent { bottom.max(100) } else { bottom };
    let top = (number.0 * bottom).to_integer();
    let written = if percent { text!("{}%", number * 100) } else { number.to_string() };
    let reason = if percent { HUNDRED } else { "The last digit's column gives the denominator" };
    let between = if percent && bottom > 100 { text!(" = {number}") } else { String::new() };
    step!(work, "{reason}: {written}{between} = {top}/{bottom}");
    work.slip(
        frac(1, top),
        "That puts the digits in the denominator, but they go in the numerator.",
    );
    work.slip(number * 10, "That has one zero too few in the denominator.");
    let start = match (story, percent) {
        (true, true) => text!("In a survey, {written} of pupils walk to school. Write this"),
        (true, false) => text!("The chance that a bus is late is {written}. Write this"),
        (false, _) => text!("Write {written}"),
    };
    (text!("{start} as a fraction in its simplest form."), simplest(cancel(top, bottom, work)))
}

fn multiplier(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let sign = rng.sign();
    let percent = if sign > 0 { rng.int(2, 130) } else { rng.int(2, 60) };
    let (now, answer) = (100 + sign * percent, dec(100 + sign * percent, 2));
    step!(work, "Start from the whole: 100% {} {percent}% = {now}%", plus_or_minus(sign));
    step!(work, "{HUNDRED}: {now}% = {answer}");
    work.slip(dec(percent, 2), "That finds only the change, not the new amount.");
    work.slip(dec(100 - sign * percent, 2), "That changes the amount in the wrong direction.");
    let (moves, verb) = if sign > 0 { ("rises", "increase") } else { ("falls", "decrease") };
    let prompt = match story {
        true => text!(
            "A fare {moves} by {percent}%. What decimal do you multiply the old fare by, to get \
             the new one?"
        ),
        false => text!("What decimal do you multiply by, to {verb} an amount by {percent}%?"),
    };
    (prompt, Key::number(answer))
}

fn compare(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let bottom = rng.one_of(&[8, 20, 25, 40]);
    let part = frac(rng.such_that(bottom / 3, bottom * 7 / 8, |top| gcd(top, bottom) == 1), bottom);
    let near = (part * 100).to_integer();
    let [a, b] = loop {
        let others = rng.distinct(near - 4, near + 4).map(|percent| frac(percent, 100));
        if !others.contains(&part) {
            break others;
        }
    };
    let labels = [fraction(part), decimal(a), text!("{}%", b * 100)];
    step!(
        work,
        "Write each as a percentage: {part} = {}% and {} = {}%",
        Dec(part * 100),
        labels[1],
        a * 100
    );
    let largest = rng.coin();
    let (right, word) =
        (extreme(&[part, a, b], largest), if largest { "largest" } else { "smallest" });
    step!(work, "Compare those with {}. The {word} is {}.", labels[2], labels[right]);
    let start =
        if story { "Three classes report the share of their pupils who can swim. " } else { "" };
    let why = "Numbers can be compared only when they are written in the same way.";
    (text!("{start}Which is the {word}?\n{}", labels.join(", ")), among(&labels, right, why, work))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    const POINT: &str = "Per cent means hundredths.";
    let mut working = Working::new("");
    if tier == 3 || tier == 5 {
        let (top, bottom) = match tier {
            3 => (rng.such_that(2, 98, |it| gcd(it, 100) > 1), 100),
            _ => (25 + 50 * rng.int(0, 29), 1000),
        };
        let percent = decimal(frac(100 * top, bottom));
        working
            .gap("Write it as a fraction", format!("{percent}% = {top}/?"), bottom)
            .shifted(POINT);
        return working.leading_to(cancel_fraction(top, bottom, false, rng), rng);
    }
    let (bottoms, scale): (&[i64], i64) = match tier {
        1 => (&[2, 4, 5, 10, 20, 50, 50], 100),
        2 => (&[4, 5, 20, 25, 50], 100),
        _ => (&[8, 40, 200, 250], 1000),
    };
    let bottom = rng.one_of(bottoms);
    let part = rng.over(bottom);
    let top = (part * scale).to_integer();
    working
        .gap("Scale it up", text!("{part} = ?/{scale}"), top)
        .slip(*part.numer(), "That changes the denominator and not the numerator.")
        .slip(scale / bottom, "That is what both are multiplied by.");
    let (goal, value, sign) = match tier {
        2 => ("Write it as a decimal", part, ""),
        _ => ("Write it as a percentage", part * 100, "%"),
    };
    let why = if tier == 2 { "Hundredths are the second place." } else { POINT };
    working.gap(goal, format!("{top}/{scale} = ?{sign}"), value).shifted(why);
    working.ending(text!("{part} = {}{sign}", decimal(value)), rng)
}

fn short_sum(tier: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let bottom = rng.one_of(&[10, 4, 5, 20, 25, 8, 40][..2 + tier as usize]);
    let part = rng.over(bottom);
    let forms = [fraction(part), decimal(part), decimal(part * 100) + "%"];
    (forms[rng.index(3)].clone(), part)
}
