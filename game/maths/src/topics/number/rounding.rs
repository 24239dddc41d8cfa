//! Rounding and estimating: to tens, places and figures, then estimates and error intervals.

use crate::topics::parts::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("rounding", "Rounding and estimating", 7, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    match (tier, rng.form(3)) {
        (1, form) => to_tens(form == 0, rng, work),
        (2, form) => to_places(form == 0, rng, work),
        (3, form) => to_figures(form == 0, rng, work),
        (4, 1) => root(rng, work),
        (4, form) => estimate(form == 0, rng, work),
        (_, form) => interval(form == 0, rng, work),
    }
}

/// Rounds `number` to `places`, which is negative for tens and above.
fn nearest(number: Dec, places: i64, work: &mut Work) -> Dec {
    let unit = dec(1, places);
    let below = Dec((number / unit).0.floor()) * unit;
    let next = ((number - below) / unit * 10).0.to_integer();
    let (answer, other, way) = match next {
        5.. => (below + unit, below, "5 or more, so round up"),
        _ => (below, below + unit, "less than 5, so round down"),
    };
    let [low, high, end] = [below, below + unit, answer].map(|n| n.padded(places.max(0)));
    step!(work, "It lies between two possible answers: {low} < {number} < {high}");
    step!(work, "The next digit is {next}. That is {way} to {end}.");
    work.slip(other, "That rounds the wrong way: a next digit of 5 or more rounds up.");
    answer
}

fn to_tens(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let zeros = rng.int(1, 3);
    let (unit, number) = (10_i64.pow(zeros as u32), rng.unround(1001, 49_999));
    let answer = nearest(number.into(), -zeros, work);
    let prompt = match story {
        true => {
            text!("A crowd of {number} people watch a match. Round this to the nearest {unit}.")
        }
        false => text!("Round {number} to the nearest {unit}."),
    };
    (prompt, Key::number(answer))
}

fn to_places(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (places, number) = (rng.int(0, 2), dec(rng.unround(1001, 59_999), 3));
    let answer = nearest(number, places, work);
    let accuracy = match places {
        0 => "the nearest whole number".into(),
        _ => counted(places, "decimal place"),
    };
    let key = Key::rounded(answer, places as _);
    match story {
        true => (
            text!("A timer shows {number} seconds. Round this to {accuracy}."),
            key.with_unit("seconds"),
        ),
        false => (text!("Round {number} to {accuracy}."), key),
    }
}

fn to_figures(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (figures, places) = (rng.int(1, 3), if story { 0 } else { rng.one_of(&[0, 2, 3, 6, 7]) });
    let digits = rng.unround(10_001, 94_999);
    let number = dec(digits, places);
    step!(
        work,
        "Count the figures from the first that is not zero, which is the {}.",
        digits / 10_000
    );
    let answer = nearest(number, places - 5 + figures, work);
    if places == 0 {
        work.slip(
            answer * dec(1, 5 - figures),
            "That drops the zeros that keep the number's size.",
        );
    }
    let accuracy = counted(figures, "significant figure");
    let prompt = match story {
        true => text!("A town has {number} people. Round this to {accuracy}."),
        false => text!("Round {number} to {accuracy}."),
    };
    (prompt, Key::figures(answer, figures as _))
}

fn root(rng: &mut Stream, work: &mut Work) -> Asked {
    let (below, cube) = (rng.int(2, 14), rng.form(4) == 0);
    let (below, index, sign) = if cube { (below % 4 + 2, 3, '∛') } else { (below, 2, '√') };
    let [low, high] = [below, below + 1].map(|root| root.pow(index as u32));
    let number = rng.int(low + 1, high - 1);
    step!(
        work,
        "Find the powers on each side: {} = {low} and {} = {high}",
        power(below, index),
        power(below + 1, index)
    );
    step!(work, "The roots are in the same order: {below} < {sign}{number} < {}", below + 1);
    step!(work, "So it is between {below} and {}.", below + 1);
    let between = |low: i64| text!("{low} and {}", low + 1);
    work.slip(
        between(number / index),
        "That divides the number, but a root is not a half or a third.",
    );
    for other in (1..below).rev().take(3) {
        work.slip(between(other), "The powers of both of those are too small.");
    }
    for other in below + 1..below + 4 {
        work.slip(between(other), "The powers of both of those are too large.");
    }
    work.offer_only(3);
    (text!("Between which two whole numbers is {sign}{number}?"), Key::choice(between(below)))
}

fn estimate(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let leads = [(rng.int(2, 9), -2), (rng.int(2, 9), rng.int(-1, 0)), (rng.one_of(&[2, 4, 5]), 1)];
    let [a, b, c] = leads.map(|(lead, places)| dec(lead, places));
    let [x, y, z] = leads.map(|(lead, places)| dec(lead * 100 + rng.signed(3, 39), places + 2));
    let how = "Round each number to one significant figure";
    step!(work, "{how}: {x} ≈ {a} and {y} ≈ {b}");
    step!(work, "{a} × {b} = {}", a * b);
    if story {
        work.slip(x * y, "That is the exact answer, but an estimate rounds the numbers first.");
        work.slip(a * b / 10, "That has lost a zero.");
        let prompt = text!(
            "A theatre sells {x} tickets at {} each. {how} to estimate the takings.",
            y.money()
        );
        return (prompt, Key::money(a * b));
    }
    step!(work, "Round the denominator too: {z} ≈ {c}");
    step!(
        work,
        "Dividing by less than 1 makes it larger: {} ÷ {c} = {} ÷ {} = {}",
        a * b,
        a * b * 10,
        c * 10,
        a * b / c
    );
    work.slip(a * b * c, "That multiplies by the denominator, but the line means divide.");
    work.slip(a * b / c / 10, "That divides by a number ten times too large.");
    (text!("{how} to estimate:\n({x} × {y})/{z}"), Key::number(a * b / c))
}

fn interval(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let places = rng.one_of(if story { &[-1, 1] } else { &[-1, 1, 2] });
    let (unit, number) = (dec(1, places), dec(rng.unround(12, 199), places));
    let (half, low, high) = (unit / 2, number - unit / 2, number + unit / 2);
    let right = text!("{low} ≤ x < {high}");
    step!(work, "It can be out by half of {unit} either way: {unit} ÷ 2 = {half}");
    step!(work, "The ends: {number} − {half} = {low} and {number} + {half} = {high}");
    step!(work, "{low} rounds up to {number}, but {high} rounds up past it: {right}");
    work.slip(text!("{low} < x ≤ {high}"), "That includes the wrong end: a half rounds up.");
    work.slip(
        text!("{} ≤ x < {}", number - unit, number + unit),
        "That allows a whole unit each way, not half of one.",
    );
    work.slip(
        text!("{low} ≤ x ≤ {}", high - unit / 10),
        "That leaves out the numbers just below the upper end.",
    );
    work.slip(
        text!("{number} ≤ x < {}", number + unit),
        "That leaves out the numbers that round up.",
    );
    let start = match story {
        true => text!("A bridge is x metres long. To the nearest {unit} m, it is {number} m long."),
        false => text!("A number x, rounded to the nearest {unit}, is {number}."),
    };
    (text!("{start} What is the error interval for x?"), Key::algebra(&right, Form::Any))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let digits = rng.unround(1011, 9489);
    let (number, places, how) = match (tier, rng.int(1, 2)) {
        (1, zeros) => (dec(digits, 0), -zeros, format!("to the nearest {}", dec(1, -zeros))),
        (2, places) => (dec(digits, 3), places, format!("to {places} d.p.")),
        (_, figures) => {
            let point = rng.one_of(&[0, 2, 5]);
            (dec(digits, point), figures + point - 4, format!("to {figures} s.f."))
        }
    };
    let (answer, unit) = (round(number.0, places as i32), ten_to(-places as i32));
    let other = if answer > number.0 { answer - unit } else { answer + unit };
    work.slip(other, "That rounds the wrong way.");
    work.slip(round(number.0, places as i32 + 1), "That keeps one digit too many.");
    (format!("{number} {how}: ?"), Key::rounded(answer, places.max(0) as u32))
}
