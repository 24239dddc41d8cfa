//! Decimals: adding and subtracting, then multiplying and dividing by whole numbers and decimals.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Work it out", make: seal }),
    short_sum: Some(short_sum),
    amounts: Some(amounts),
    ..Row::new("decimals", "Decimals", 7, ask)
};

const TOO_LARGE: &str = "The digits are right, but that is ten times too large.";
const TOO_SMALL: &str = "The digits are right, but that is ten times too small.";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    match (tier, rng.coin()) {
        (1 | 2, _) => add(tier.into(), story, rng, work),
        (3, true) => multiply(0, story, rng, work),
        (3, false) => share(story, rng, work),
        (4, _) => multiply(1, story, rng, work),
        (_, _) => divide(story, rng, work),
    }
}

/// The first number has one decimal place, and the second has `places`.
fn add(places: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (scale, sign) = (10_i64.pow(places as u32), rng.sign());
    let (first, second) = (rng.unround(51, 100 * places), rng.unround(scale + 1, 5 * scale));
    let (a, b, operator) = (dec(first, 1), dec(second, places), plus_or_minus(sign));
    let (top, parts) = (first * scale / 10, if places == 1 { "tenths" } else { "hundredths" });
    let (total, answer) = (top + sign * second, a + b * sign);
    step!(
        work,
        "Line up the points. {} is {top} {parts}, and {b} is {second} {parts}.",
        a.padded(places)
    );
    step!(work, "In {parts}: {top} {operator} {second} = {total}");
    step!(work, "Put the point back: {total} ÷ {scale} = {answer}");
    work.slip(dec(first + sign * second, places), "That lines up the last digits, not the points.");
    let (wholes, rests) = ((top / scale, second / scale), (top % scale, second % scale));
    if sign < 0 {
        let unborrowed = dec((rests.0 - rests.1).abs(), places) + (wholes.0 - wholes.1);
        work.slip(
            unborrowed,
            "That takes the smaller decimal part from the larger, with no borrowing.",
        );
    } else if rests.0 + rests.1 >= scale {
        work.slip(answer - 1, "That drops a carry: ten tenths make one whole.");
    }
    work.slip(a - b * sign, "That uses the opposite operation.");
    let key = Key::number(answer);
    match (story, sign) {
        (false, _) => (text!("Work out:\n{a} {operator} {b}"), key),
        (true, 1) => (
            text!("Two parcels weigh {a} kg and {b} kg. What is their total mass, in kg?"),
            key.with_unit("kg"),
        ),
        (true, _) => (
            text!("A rope is {a} m long, and {b} m is cut off. How many metres are left?"),
            key.with_unit("m"),
        ),
    }
}

/// The second number has `places` decimal places.
fn multiply(places: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (first, own) = (rng.unround(12, 99), if story { 1 } else { rng.int(1, 2) });
    let second = if places == 0 { rng.int(3, 9) } else { rng.unround(2, 25) };
    let (a, b) = (dec(first, own), dec(second, places));
    let answer = a * b;
    step!(work, "Leave out the points: {first} × {second} = {}", first * second);
    step!(work, "The two numbers have {} in all.", counted(own + places, "decimal place"));
    step!(work, "Put the point back: {} ÷ {} = {answer}", first * second, dec(1, -own - places));
    work.slip(answer * 10, TOO_LARGE);
    work.slip(answer / 10, TOO_SMALL);
    let prompt = match (story, places) {
        (false, _) => return (text!("Work out:\n{a} × {b}"), Key::number(answer)),
        (true, 0) => text!("A ticket costs {}. What do {b} tickets cost?", a.money()),
        (true, _) => text!("Grapes cost {} per kg. What is the cost of {b} kg?", a.money()),
    };
    (prompt, Key::money(answer))
}

fn share(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (digits, count) = (rng.unround(105, 899), rng.int(3, 9));
    let (answer, total) = (dec(digits, 2), dec(digits * count, 2));
    step!(work, "{total} is {} hundredths.", digits * count);
    step!(work, "Share the hundredths: {} ÷ {count} = {digits}", digits * count);
    step!(work, "Put the point back: {digits} ÷ 100 = {answer}");
    work.slip(answer * 10, TOO_LARGE);
    work.slip(answer / 10, TOO_SMALL);
    match story {
        true => (
            text!(
                "{count} friends share a bill of {} equally. How much does each pay?",
                total.money()
            ),
            Key::money(answer),
        ),
        false => (text!("Work out:\n{total} ÷ {count}"), Key::number(answer)),
    }
}

fn divide(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (digits, places) = rng.one_of(&[
        (2, 1),
        (3, 1),
        (4, 1),
        (6, 1),
        (7, 1),
        (12, 1),
        (15, 2),
        (25, 2),
        (35, 2),
        (8, 2),
    ]);
    let size = dec(rng.unround(12, 69), if story { 0 } else { 1 });
    let signs = if story { [1, 1] } else { [rng.sign(), rng.sign()] };
    let (divisor, scale) = (dec(digits, places), dec(1, -places));
    let (total, answer) = (size * divisor, size * signs[0] * signs[1]);
    let (a, b) = (total * signs[0], guarded(divisor * signs[1]));
    let missing = !story && rng.coin();
    if missing {
        step!(work, "Dividing undoes multiplying, so divide {a} by {}.", divisor * signs[1]);
    }
    step!(
        work,
        "Multiply both by {scale}, to divide by a whole number: {total} ÷ {divisor} = {} ÷ \
         {digits}",
        total * scale
    );
    step!(work, "{} ÷ {digits} = {size}", total * scale);
    if signs != [1, 1] {
        let rule =
            if signs[0] == signs[1] { "Like signs give plus" } else { "Unlike signs give minus" };
        step!(work, "{rule}: {a} ÷ {b} = {answer}");
    }
    work.slip(
        answer / scale,
        "That makes the divisor whole, but leaves the other number as it was.",
    );
    work.slip(answer * 10, TOO_LARGE);
    let prompt = match (story, missing) {
        (true, _) => {
            text!("A tank holds {total} litres. How many cups of {divisor} litres can it fill?")
        }
        (false, true) => text!("Find the missing number:\n? × {b} = {a}"),
        (false, false) => text!("Work out:\n{a} ÷ {b}"),
    };
    (prompt, Key::number(answer))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    const POINT: &str = "The digits are right, but not the point.";
    let mut working;
    let (problem, result) = if tier < 3 {
        let (a, sign) = (dec(rng.unround(61, 149), 1), rng.sign());
        let (whole, places) = (rng.int(1, 4), i64::from(tier));
        let part = dec(rng.unround(2, if tier == 1 { 9 } else { 99 }), places);
        let (operator, middle) = (plus_or_minus(sign), a + whole * sign);
        let problem = text!("{a} {operator} {}", part + whole);
        working = Working::new(&problem);
        working
            .gap("Start with the whole number", text!("{a} {operator} {whole} = ?"), middle)
            .slip(a + dec(whole * sign, 1), "That puts the ones under the tenths.");
        working
            .gap(
                "Now the decimal part",
                text!("{middle} {operator} {part} = ?"),
                middle + part * sign,
            )
            .slip(middle + part * sign / 10, "That does not line up the points.")
            .slip(middle - part * sign, "That uses the opposite operation.");
        (problem, middle + part * sign)
    } else if tier < 5 {
        let (a, b) = (rng.unround(12, 39), rng.int(3, 9));
        let (first, second) = (dec(a, rng.int(1, 2)), dec(b, i64::from(tier - 3)));
        let problem = text!("{first} × {second}");
        working = Working::new("");
        working.gap("Leave out the points", text!("{problem}\n{a} × {b} = ?"), a * b);
        working
            .gap(
                "Put the point back",
                text!("{a} × {b} = {}\n{problem} = ?", a * b),
                first * second,
            )
            .shifted(POINT);
        (problem, first * second)
    } else {
        let (by, answer) = (rng.int(3, 9), dec(rng.unround(12, 49), rng.int(0, 1)));
        let divisor = dec(by, rng.int(1, 2));
        let problem = text!("{} ÷ {divisor}", answer * divisor);
        working = Working::new("");
        working
            .gap("Make the divisor whole", text!("{problem} = ? ÷ {by}"), answer * by)
            .shifted("Both numbers must be multiplied alike.");
        working
            .gap("Divide", text!("{} ÷ {by} = ?", answer * by), answer)
            .slip(answer * 10, POINT)
            .slip(answer / 10, POINT);
        (problem, answer)
    };
    working.ending(text!("{problem} = {result}"), rng)
}

fn short_sum(tier: i64, [a, b]: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let (a, b) = (dec(rng.unround(a, 5 * a), 1), dec(b, 1));
    match tier {
        1 | 2 => (text!("{a} + {b}"), (a + b).0),
        _ => (text!("{a} × {b}"), (a * b).0),
    }
}

fn amounts(tier: u32, _: &mut Stream) -> Amounts {
    let (range, unit) = match tier {
        1 => ((6, 19), frac(1, 10)),
        2 | 3 => ((9, 29), frac(1, 20)),
        _ => ((105, 299), frac(1, 100)),
    };
    Amounts { range, unit, write: decimal, whole: None }
}
