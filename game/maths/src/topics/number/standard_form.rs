//! Standard form: large numbers, small ones, comparing, then calculating.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Move the point, keep the value", make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("standard-form", "Standard form", 8, ask)
};

const MISCOUNTED: &str = "That is one power of ten out: count the columns moved, not the zeros.";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let front = dec(rng.unround(11, 99), 1) + dec(rng.one_of(&[0, 0, 2, 5, 7]), 2);
    match (tier, rng.coin()) {
        (1, _) => to_ordinary(front, rng.int(3, 6), story, work),
        (2, _) => to_standard(front, rng.int(3, 7), story, work),
        (3, true) => to_ordinary(front, -rng.int(2, 5), story, work),
        (3, false) => to_standard(front, -rng.int(2, 5), story, work),
        (4, false) if !story => {
            let (shift, index) = (rng.one_of(&[-2, -1, 1, 2]), rng.signed(4, 8));
            let front = front * dec(1, shift);
            (
                text!("Write this in standard form:\n{}", times_ten(front, index)),
                adjust(front, index, work),
            )
        }
        (4, _) => compare(story, rng, work),
        (_, true) if !story => add(rng, work),
        (_, _) => multiply(story, rng, work),
    }
}

fn times_ten(front: Dec, index: i64) -> String {
    text!("{front} × 10{}", raised(index))
}

fn situation(index: i64, amount: &str) -> (String, &'static str) {
    match index {
        ..0 => (text!("A seed weighs {amount} g."), "g"),
        _ => (text!("A space probe has travelled {amount} km."), "km"),
    }
}

fn convert(given: &str, form: &str, index: i64, story: bool, key: Key) -> Asked {
    let (start, unit) = situation(index, given);
    match story {
        true => (text!("{start} Write this {form}."), key.with_unit(unit)),
        false => (text!("Write this {form}:\n{given}"), key),
    }
}

fn to_ordinary(front: Dec, index: i64, story: bool, work: &mut Work) -> Asked {
    let (number, written) = (front / dec(1, index), times_ten(front, index));
    let (verb, operator) = if index < 0 { ("divide", '÷') } else { ("multiply", '×') };
    step!(work, "An index of {index} means {verb} by 10, {} times.", index.abs());
    step!(work, "{written} = {front} {operator} {} = {number}", dec(1, -index.abs()));
    work.slip(front * dec(1, index), "That moves the digits the wrong way.");
    work.slip(number * 10, MISCOUNTED);
    work.slip(number / 10, MISCOUNTED);
    convert(
        &written,
        "as an ordinary number",
        index,
        story,
        Key::number(number).asking(Form::Decimal),
    )
}

fn to_standard(front: Dec, index: i64, story: bool, work: &mut Work) -> Asked {
    let number = front / dec(1, index);
    let verb = if index < 0 { "divided" } else { "multiplied" };
    step!(work, "The front number must be at least 1 and less than 10, so it is {front}.");
    step!(
        work,
        "That is {verb} by 10, {} times: {number} = {}",
        index.abs(),
        times_ten(front, index)
    );
    work.slip(
        front * dec(1, index),
        "That has the wrong sign on the index: small numbers have a negative one.",
    );
    work.slip(number * 10, MISCOUNTED);
    work.slip(number / 10, MISCOUNTED);
    convert(&number.to_string(), "in standard form", index, story, Key::standard(number))
}

/// Brings the front number between 1 and 10, if it is not there.
fn adjust(front: Dec, index: i64, work: &mut Work) -> Key {
    let shift = (-2..=2).rfind(|&shift| dec(1, -shift) <= front).unwrap_or(0);
    let (fixed, number) = (front * dec(1, shift), front / dec(1, index));
    if shift != 0 {
        step!(
            work,
            "The front number must be from 1 up to 10: {front} = {}",
            times_ten(fixed, shift)
        );
        step!(
            work,
            "Add the indices: {} = {}",
            times_ten(front, index),
            times_ten(fixed, index + shift)
        );
        work.slip(fixed / dec(1, index - shift), "That changes the index in the wrong direction.");
        work.slip(fixed / dec(1, index), "That changes the front number but not the index.");
    }
    Key::standard(number)
}

fn compare(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (index, largest) = (if story { -rng.int(4, 7) } else { rng.signed(3, 8) }, rng.coin());
    let fronts: [i64; 4] = rng.distinct(11, 99);
    let mut numbers = [0, 1, 2, 3].map(|i| (index + i as i64 / 2, dec(fronts[i], 1)));
    rng.shuffle(&mut numbers);
    let labels = numbers.map(|(index, front)| times_ten(front, index));
    let (right, word) = (extreme(&numbers, largest), if largest { "largest" } else { "smallest" });
    step!(work, "Compare the indices first: {index} < {}", index + 1);
    step!(work, "Of the two with an index of {}, compare the front numbers.", numbers[right].0);
    step!(work, "The {word} is {}.", labels[right]);
    let start = if story { "Four cells are measured, in metres. " } else { "" };
    let why = "The index counts first, and the front number only settles a tie.";
    let values = numbers.map(|(index, front)| front / dec(1, index));
    values.iter().for_each(|&other| work.slip(other, why));
    let key = Key::standard(values[right]).asking(Form::Any);
    (text!("{start}Which is the {word}?\n{}", labels.join(", ")), key)
}

fn multiply(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (divide, b) = (!story && rng.coin(), dec(rng.int(2, 9), 0));
    let size = dec(rng.one_of(&[15, 20, 25, 30, 40, 50, 60, 80]), 1);
    let a = if divide && size * b >= 10.into() {
        size * b / 10
    } else if divide {
        size * b
    } else {
        size
    };
    let (i, j) =
        if story { (rng.int(3, 5), rng.int(2, 4)) } else { (rng.int(5, 8), rng.signed(2, 3)) };
    let (operator, front, sign, verb) =
        if divide { ('÷', a / b, -1, "Subtract") } else { ('×', a * b, 1, "Add") };
    let (index, first, second) = (i + sign * j, times_ten(a, i), times_ten(b, j));
    step!(work, "Work with the front numbers: {a} {operator} {b} = {front}");
    step!(work, "{verb} the indices: {i} {} {} = {index}", plus_or_minus(sign), guarded(j));
    step!(work, "That makes {}.", times_ten(front, index));
    work.slip(
        front / dec(1, i - sign * j),
        "That mixes up the rules: add indices to multiply, and subtract to divide.",
    );
    let key = adjust(front, index, work);
    match story {
        true => (
            text!(
                "A machine makes {first} clips an hour. How many does it make in {second} hours? \
                 Give your answer in standard form."
            ),
            key,
        ),
        false => (text!("Work out, in standard form:\n({first}) {operator} ({second})"), key),
    }
}

fn add(rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b] = [(); 2].map(|()| dec(rng.unround(11, 99), 1));
    let (index, sign) = (rng.int(4, 8), rng.sign());
    let (front, operator) = (a + b / 10 * sign, plus_or_minus(sign));
    let (first, second) = (times_ten(a, index), times_ten(b, index - 1));
    step!(work, "Give both the same index: {second} = {}", times_ten(b / 10, index));
    step!(work, "Work with the front numbers: {a} {operator} {} = {front}", b / 10);
    step!(work, "That makes {}.", times_ten(front, index));
    work.slip(
        (a + b * sign) / dec(1, index),
        "That combines the front numbers while their indices differ.",
    );
    (
        text!("Work out, in standard form:\n({first}) {operator} ({second})"),
        adjust(front, index, work),
    )
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let front = dec(rng.unround(11, 99), 1);
    let (size, index) = match tier {
        1 => (rng.int(2, 4), 0),
        2 => (rng.int(4, 7), 0),
        3 => (-rng.int(2, 5), 0),
        4 => (rng.signed(2, 3), rng.signed(4, 8)),
        _ => {
            let ([a, b], [m, n]) = (rng.distinct(3, 9), rng.distinct(2, 7));
            let n = n * rng.sign();
            let mut working =
                Working::new(format!("{} × {}", scaled(a.into(), m), scaled(b.into(), n)));
            let gap = working.choice("Multiply", "= ?".into(), scaled((a * b).into(), m + n));
            for (index, why) in [
                (m * n, "The indices are added."),
                (m + n, "The numbers in front are multiplied."),
                (m - n, "The indices are added."),
            ] {
                gap.wrong(scaled((a * b).into(), index), why)
                    .wrong(scaled((a + b).into(), index), why);
            }
            return working.leading_to(move_point((a * b).into(), m + n, false, rng), rng);
        }
    };
    move_point(front * dec(1, -size), index, true, rng)
}

fn scaled(front: Dec, index: i64) -> String {
    format!("{front} × 10{}", raised(index))
}

/// Any plate that is equal counts. The first is only part of the way.
fn move_point(front: Dec, index: i64, first: bool, rng: &mut Stream) -> Step {
    let line = if first && index == 0 { front.to_string() } else { scaled(front, index) };
    let size = i64::from(magnitude(front.0));
    if size == 0 {
        return Step::solved(line);
    }
    let shift = if first { size - size.signum() * rng.int(1, 2.min(size.abs() - 1)) } else { size };
    let moved = |shift: i64| front * dec(1, shift);
    let right = vec![(
        scaled(moved(shift), index + shift),
        move_point(moved(shift), index + shift, false, rng),
    )];
    let mut wrong = vec![(
        scaled(moved(shift), index - shift),
        "That changes the power the wrong way.".to_owned(),
    )];
    for (shift, off) in [(shift, 1), (shift, -1), (shift, 2), (shift, -2), (shift, 3), (shift, -3)]
    {
        let why = format!("The point moved {}.", counted(shift.abs(), "place"));
        wrong.push((scaled(moved(shift), index + shift + off), why));
    }
    Step::new(line, right, wrong, rng)
}

fn short_sum(tier: i64, [_, front]: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let number = dec(front, if tier < 3 { -rng.int(2, 5) } else { rng.signed(1, 4) });
    (standard(number.0), number.0)
}
