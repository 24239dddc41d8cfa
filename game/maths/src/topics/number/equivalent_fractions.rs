//! Equivalent fractions: scaling up, cancelling, mixed numbers, then one amount over another.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Cancel down", make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("equivalent-fractions", "Equivalent fractions", 7, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    match (tier, rng.coin()) {
        (1, _) => missing([1, rng.int(2, 6)], story, rng, work),
        (2, _) => simplify(story, rng, work),
        (3, true) => to_mixed(story, rng, work),
        (3, false) => to_improper(story, rng, work),
        (4, _) => missing(rng.coprime(2, 7), story, rng, work),
        (_, _) => of_another(story, rng, work),
    }
}

/// One fraction, scaled by each of `scales`, with the second top left out.
fn missing(scales: [i64; 2], story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (top, bottom) = top_and_bottom(rng.proper(3, 10));
    let [(a, b), (answer, d)] = scales.map(|scale| (top * scale, bottom * scale));
    cancel(a, b, work);
    step!(work, "See what the denominator is multiplied by: {d} ÷ {bottom} = {}", scales[1]);
    step!(work, "Do the same to the numerator: {top} × {} = {answer}", scales[1]);
    work.slip(
        a + d - b,
        "That adds the same to numerator and denominator, but they must be multiplied.",
    );
    work.slip(a, "That changes the denominator and leaves the numerator as it was.");
    let prompt = match story {
        true => {
            text!("A cake is cut into {d} equal slices. How many slices make {a}/{b} of the cake?")
        }
        false => text!("Find the missing number:\n{a}/{b} = ?/{d}"),
    };
    (prompt, Key::number(answer))
}

fn simplify(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let ((top, bottom), scale) = (top_and_bottom(rng.proper(3, 12)), rng.int(2, 9));
    let (a, b) = (top * scale, bottom * scale);
    step!(work, "The highest common factor of {a} and {b} is {scale}.");
    work.slip(frac(top, b), "That divides only the numerator.");
    work.slip(frac(a, bottom), "That divides only the denominator.");
    let prompt = match story {
        true => text!(
            "Of {b} lamps in a corridor, {a} are lit. What fraction of the lamps are lit? \
             {SIMPLEST}"
        ),
        false => text!("Write this fraction in its simplest form:\n{a}/{b}"),
    };
    (prompt, simplest(cancel(a, b, work)))
}

fn to_mixed(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (wholes, part) = (rng.int(1, 7), rng.proper(3, 9));
    let ((left, bottom), number) = (top_and_bottom(part), part + wholes);
    let top = *number.numer();
    step!(
        work,
        "See how many times {bottom} goes into {top}: {top} = {wholes} × {bottom} + {left}"
    );
    step!(work, "The remainder stays over {bottom}: {number} = {}", mixed(number));
    work.slip(frac(wholes, bottom) + left, "That swaps the whole number and the remainder.");
    work.slip(wholes, "That leaves out the remainder.");
    let prompt = match story {
        true => text!(
            "Each pizza is cut into {bottom} equal slices. How many pizzas do {top} slices make? \
             Give a mixed number."
        ),
        false => text!("Write this as a mixed number:\n{number}"),
    };
    (prompt, Key::mixed(number).asking(Form::Mixed))
}

fn to_improper(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (wholes, part) = (rng.int(2, 7), rng.proper(3, 9));
    let ((left, bottom), number) = (top_and_bottom(part), part + wholes);
    let (top, written) = (*number.numer(), mixed(number));
    step!(work, "Each whole is {bottom} parts: {wholes} × {bottom} + {left} = {top}");
    let under = if story { 1 } else { bottom };
    work.slip(
        frac(wholes + left, under),
        "That adds the whole number to the numerator, without turning it into parts.",
    );
    work.slip(frac(wholes * bottom, under), "That leaves out the parts that were already there.");
    if story {
        let prompt = text!(
            "Each pizza is cut into {bottom} equal slices. How many slices are there in {written} \
             pizzas?"
        );
        return (prompt, Key::number(top));
    }
    step!(work, "The denominator stays the same: {written} = {number}");
    (
        text!("Write this as an improper fraction:\n{written}"),
        Key::fraction(number).asking(Form::Improper),
    )
}

fn of_another(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (small, large, worth, grain, things) = rng.one_of(&[
        ("minutes", "hours", 60, 5, ["A walk lasts", "a train ride lasts", "time"]),
        ("cm", "m", 100, 5, ["A plank measures", "a shelf measures", "length"]),
        ("g", "kg", 1000, 50, ["A parcel weighs", "a box weighs", "mass"]),
        ("ml", "litres", 1000, 50, ["A bowl holds", "a pan holds", "capacity"]),
    ]);
    let count = rng.int(2, 4);
    let whole = count * worth;
    let tidy = |part: i64| part % worth != 0 && whole / gcd(part, whole) <= 20;
    let part = grain * rng.such_that(2, whole * 3 / 2 / grain, |n| tidy(n * grain));
    step!(work, "Use the same unit for both: {count} {large} = {whole} {small}");
    step!(work, "Put the first amount over the second, as {part}/{whole}.");
    work.slip(frac(part, count), "That compares amounts that are in different units.");
    work.slip(frac(whole, part), "That is upside down: the first amount goes in the numerator.");
    let [first, second, measure] = things;
    let prompt = match story {
        true => text!(
            "{first} {part} {small} and {second} {count} {large}. Write the first {measure} as a \
             fraction of the second."
        ),
        false => text!("Write {part} {small} as a fraction of {count} {large}."),
    };
    (text!("{prompt} {SIMPLEST}"), simplest(cancel(part, whole, work)))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let (top, bottom) = top_and_bottom(rng.proper(2, 5 + 2 * i64::from(tier)));
    let scale =
        rng.one_of(&[9, 15, 6, 25, 21, 35, 27, 10, 49, 45, 14, 33][..2 + 2 * tier as usize]);
    cancel_fraction(top * scale, bottom * scale, true, rng)
}

fn short_sum(tier: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let bottom = rng.one_of(&[2, 4, 8, 3, 6, 12, 5, 10, 9, 7, 15][..1 + 2 * tier as usize]);
    let part = rng.over(bottom);
    (fraction(part), part)
}
