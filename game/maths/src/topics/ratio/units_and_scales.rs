//! Units and scales: metric units, decimals and time, plans, maps, then areas and volumes.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Change the unit", make: seal }),
    fact: Some(fact),
    short_sum: Some(short_sum),
    ..Row::new("units-and-scales", "Units and scales", 7, ask)
};

/// A large unit, a small one, how many of the small make the large, and something so measured.
type Units = (&'static str, &'static str, i64, &'static str);

const METRIC: &[Units] = &[
    ("cm", "mm", 10, "A ribbon measures"),
    ("m", "cm", 100, "A rope measures"),
    ("km", "m", 1000, "A cycle route measures"),
    ("kg", "g", 1000, "A sack weighs"),
    ("litres", "ml", 1000, "A barrel holds"),
];

const SQUARED: &[Units] = &[
    ("cm²", "mm²", 100, "A stamp covers"),
    ("m²", "cm²", 10_000, "A rug covers"),
    ("cm³", "mm³", 1000, "A marble takes up"),
    ("m³", "litres", 1000, "A pond holds"),
];

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    match (tier, rng.coin()) {
        (1, up) => convert(rng.one_of(METRIC), dec(rng.int(2, 19), 0), up, story, work),
        (2, up) => convert(rng.one_of(METRIC), dec(rng.unround(105, 1999), 2), up, story, work),
        (3, true) => time(story, rng, work),
        (3, false) => plan(story, rng, work),
        (4, to_map) => map(to_map, story, rng, work),
        (_, up) => convert(rng.one_of(SQUARED), dec(rng.unround(12, 89), 1), up, story, work),
    }
}

/// Changes `amount` of the large unit to the small one, or the other way if `up`.
fn convert(
    (large, small, worth, thing): Units,
    amount: Dec,
    up: bool,
    story: bool,
    work: &mut Work,
) -> Asked {
    let (from, to, given, answer) = if up {
        (small, large, amount * worth, amount)
    } else {
        (large, small, amount, amount * worth)
    };
    let scaled = |by: i64| if up { given / by } else { given * by };
    let side = match small {
        "mm²" | "mm³" => 10,
        "cm²" => 100,
        _ => worth,
    };
    if side < worth {
        let (shape, index) = if small == "mm³" { ("cube", '³') } else { ("square", '²') };
        let length = small.trim_end_matches(index);
        step!(
            work,
            "1 {large} is a {shape} with sides of {side} {length}: {side}{index} = {worth}"
        );
        work.slip(
            scaled(side),
            "That uses the factor for lengths, but it applies to every dimension.",
        );
    }
    step!(work, "Know the units: 1 {} = {worth} {small}", large.trim_end_matches('s'));
    match up {
        true => step!(work, "A larger unit needs fewer, so divide: {given} ÷ {worth} = {answer}"),
        false => {
            step!(work, "A smaller unit needs more, so multiply: {given} × {worth} = {answer}")
        }
    }
    work.slip(
        if up { given * worth } else { given / worth },
        "That goes the wrong way: a smaller unit needs a larger number.",
    );
    for wrong in [worth * 10, worth / 10] {
        work.slip(scaled(wrong), "That uses the wrong power of ten between the units.");
    }
    let prompt = match story {
        true => text!("{thing} {given} {from}. What is that in {to}?"),
        false => text!("Change {given} {from} to {to}."),
    };
    (prompt, Key::number(answer).with_unit(to))
}

fn time(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (hours, part) = (rng.int(1, 4), rng.one_of(&[10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90]));
    let (given, minutes) = (dec(hours * 100 + part, 2), part * 60 / 100);
    let answer = 60 * hours + minutes;
    step!(work, "An hour is 60 minutes, so the decimal part is: {} × 60 = {minutes}", dec(part, 2));
    step!(work, "Add the whole hours: {hours} × 60 + {minutes} = {answer}");
    work.slip(
        60 * hours + part,
        "That reads the decimal part as minutes, but it is part of an hour.",
    );
    work.slip(given * 100, "That makes an hour 100 minutes.");
    let prompt = match story {
        true => text!("A flight takes {given} hours. What is that in minutes?"),
        false => text!("Change {given} hours to minutes."),
    };
    (prompt, Key::number(answer).with_unit("minutes"))
}

fn plan(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (scale, drawn) = (rng.one_of(&[2, 4, 5, 20, 25]), dec(5 * rng.int(5, 25), 1));
    let real = drawn * scale;
    step!(work, "Each cm stands for {scale} m, so multiply: {drawn} × {scale} = {real}");
    work.slip(drawn / scale, "That divides, but the real thing is larger than its drawing.");
    let asked = if story { "On a school's plan, a path is" } else { "A line is drawn" };
    (
        text!(
            "{asked} {drawn} cm long. The scale is 1 cm to {scale} m. What is the real length, in \
             metres?"
        ),
        Key::number(real).with_unit("m"),
    )
}

fn map(to_map: bool, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (scale, drawn) = (1000 * rng.one_of(&[10, 20, 25, 50, 200]), dec(rng.int(2, 18), 0));
    let (each, start) = (
        dec(scale, 5),
        text!("{} scale is 1 : {scale}.", if story { "On a tourist map, the" } else { "A map's" }),
    );
    let real = drawn * each;
    step!(work, "Each cm on the map stands for: {scale} cm = {} m = {each} km", scale / 100);
    let answer = if to_map { drawn } else { real };
    for wrong in [answer * 10, answer / 10, answer * 100, answer / 100] {
        work.slip(wrong, "That slips between the units: 1 km is 1000 m, and 1 m is 100 cm.");
    }
    let thing = if story { "A lake" } else { "A line" };
    if to_map {
        step!(work, "See how many of those fit: {real} ÷ {each} = {drawn}");
        return (
            text!(
                "{start} {thing} is {real} km long in real life. How many cm long is it on the \
                 map?"
            ),
            Key::number(drawn).with_unit("cm"),
        );
    }
    step!(work, "Multiply by the length on the map: {drawn} × {each} = {real}");
    (
        text!(
            "{start} {thing} is {drawn} cm long on the map. How many km long is it in real life?"
        ),
        Key::number(real).with_unit("km"),
    )
}

/// Units from large to small, each with how many of the next it holds.
const LADDERS: [[(&str, i64); 3]; 6] = [
    [("km", 1000), ("m", 100), ("cm", 1)],
    [("m", 100), ("cm", 10), ("mm", 1)],
    [("kg", 1000), ("g", 1000), ("mg", 1)],
    [("days", 24), ("hours", 60), ("min", 1)],
    [("hours", 60), ("min", 60), ("s", 1)],
    [("m²", 10_000), ("cm²", 100), ("mm²", 1)],
];

fn ladder(tier: u32, rng: &mut Stream) -> ([(&'static str, i64); 3], Dec) {
    match tier {
        1 => (rng.one_of(&LADDERS[..3]), dec(rng.int(2, 19), 0)),
        2 | 4 => (rng.one_of(&LADDERS[..3]), dec(rng.unround(11, 99), 1)),
        3 => (rng.one_of(&LADDERS[3..5]), dec(25 * rng.such_that(1, 19, |it| it != 4), 2)),
        _ => (LADDERS[5], dec(rng.unround(2, 99), 2)),
    }
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    if tier == 4 {
        let (length, scale) = (rng.int(2, 12), 1000 * rng.one_of(&[10, 20, 25, 50, 200]));
        let mut working = Working::new(format!("{length} cm at 1 : {scale}"));
        let real = dec(length * scale, 0);
        working
            .gap("Find the real length", "= ? cm".into(), real)
            .shifted("Multiply by the scale.");
        working
            .gap("Change it to m", format!("{real} cm = ? m"), real / 100)
            .shifted("1 m is 100 cm.");
        working
            .gap("Change it to km", format!("{} m = ? km", real / 100), real / 100_000)
            .shifted("1 km is 1000 m.");
        return working.ending(format!("{} km", real / 100_000), rng);
    }
    let ([(large, first), (middle, second), (small, _)], size) = ladder(tier, rng);
    let mut rungs = [(size, large), (size * first, middle), (size * first * second, small)];
    let mut facts = [(large, first, middle), (middle, second, small)];
    if tier == 2 {
        rungs.reverse();
        facts.reverse();
    }
    let mut working = Working::new(format!("{} {} in {}", rungs[0].0, rungs[0].1, rungs[2].1));
    for (pair, (one, count, of)) in rungs.windows(2).zip(facts) {
        let (row, why) = (
            format!("{} {} = ? {}", pair[0].0, pair[0].1, pair[1].1),
            format!("1 {} is {count} {of}.", one.trim_end_matches('s')),
        );
        let gap = working.gap(&format!("Change it to {}", pair[1].1), row, pair[1].0);
        if tier == 3 {
            gap.slip(pair[0].0 * 100, &why).slip(pair[0].0 * (84 - count), &why);
        } else {
            gap.shifted(&why);
        }
    }
    working.ending(format!("{} {} = {} {}", rungs[0].0, rungs[0].1, rungs[2].0, rungs[2].1), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([(large, count), (small, _), _], size) = ladder(tier, rng);
    for other in [10, 100, 1000] {
        work.slip(size * other, format!("That multiplies by {other}, not by {count}."));
    }
    (format!("{size} {large} = ?"), Key::number(size * count).with_unit(small))
}

fn short_sum(_: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let metres = dec(rng.int(5, 250), 2);
    let (unit, count) = rng.one_of(&[("m", 1), ("cm", 100), ("mm", 1000)]);
    (format!("{} {unit}", metres * count), metres.0)
}
