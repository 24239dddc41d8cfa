//! The four operations: from times tables to long multiplication and negative numbers.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    first_level: Some(1),
    example: Some(("Work out:\n47 + 38", 85, "47 + 30 = 77\n77 + 8 = 85")),
    seal: Some(SealMaker { goal: "Divide down to 1", make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("arithmetic", "Arithmetic", 7, ask)
};

const DROPPED_CARRY: &str = "That drops a carry: ten in one column is one more in the next.";
const SMALLER_FROM_LARGER: &str =
    "That takes the smaller digit from the larger in each column, with no borrowing.";
const NEXT_IN_TABLE: &str = "That is one step away in the times table.";
const ADDED_FACTORS: &str = "That is the sum, but × means multiply.";
const TENS_AS_UNITS: &str = "That multiplies by the tens digit as if it were units.";
const MINUS_MINUS: &str = "That loses a minus: taking away a negative is adding.";

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    match (tier, rng.form(if tier < 3 { 4 } else { 5 })) {
        (1, 0) => add(rng.unround(12, 59), rng.unround(11, 39), w),
        (1, 1) => subtract(rng.unround(41, 99), rng.unround(11, 39), w),
        (1, 2) => multiply(rng.int(3, 9), rng.int(3, 9), w),
        (1, _) => divide(rng.int(3, 9), rng.int(3, 9), w),
        (2, 0) => add(rng.unround(101, 399), rng.unround(25, 99), w),
        (2, 1) => subtract(rng.unround(101, 299), rng.unround(25, 99), w),
        (2, 2) => multiply(rng.unround(12, 29), rng.int(3, 9), w),
        (2, _) => divide(rng.unround(12, 24), rng.int(3, 7), w),
        (3, 0) => add(rng.unround(201, 699), rng.unround(111, 499), w),
        (3, 1) => subtract(rng.unround(501, 999), rng.unround(111, 499), w),
        (3, 2) => multiply(rng.unround(31, 99), rng.int(4, 9), w),
        (3, 3) => divide(rng.unround(25, 69), rng.int(4, 9), w),
        (3, _) => signed_sum(rng, 2, 3, 30, w),
        (4, 0) => multiply(rng.unround(13, 39), rng.int(11, 19), w),
        (4, 1) => multiply(rng.unround(111, 499), rng.int(3, 9), w),
        (4, 2) => divide(rng.unround(13, 39), rng.int(11, 15), w),
        (4, 3) => signed_product(&[-rng.int(6, 19), rng.signed(3, 9)], w),
        (4, _) => signed_sum(rng, 3, 11, 60, w),
        (_, 0 | 1) => multiply(rng.unround(41, 99), rng.unround(21, 59), w),
        (_, 2) => divide(rng.unround(31, 79), rng.unround(16, 29), w),
        (_, 3) => signed_product(&[rng.signed(11, 19), -rng.int(3, 9), rng.signed(3, 6)], w),
        (_, _) => signed_sum(rng, 3, 101, 499, w),
    }
}

/// Splits off the leading digit's worth: 347 is 300 and 47.
fn split(number: i64) -> (i64, i64) {
    let rest = number % 10_i64.pow(number.ilog10());
    (number - rest, rest)
}

/// Works on each column by itself. Only the leftmost can give two digits.
fn by_columns(a: i64, b: i64, column: fn(i64, i64) -> i64) -> i64 {
    if a < 10 && b < 10 {
        return column(a, b);
    }
    10 * by_columns(a / 10, b / 10, column) + column(a % 10, b % 10) % 10
}

fn add(a: i64, b: i64, w: &mut Work) -> Asked {
    w.slip(by_columns(a, b, |a, b| a + b), DROPPED_CARRY);
    let (round, rest) = split(b);
    let partial = w.why(format!("Add {round} first")).add(a, round);
    work_out(format!("{a} + {b}"), w.why(format!("Then the other {rest}")).add(partial, rest))
}

fn subtract(a: i64, b: i64, w: &mut Work) -> Asked {
    w.slip(by_columns(a, b, |a, b| (a - b).abs()), SMALLER_FROM_LARGER);
    let (round, rest) = split(b);
    let partial = w.why(format!("Take {round} first")).subtract(a, round);
    work_out(format!("{a} − {b}"), w.why(format!("Then the other {rest}")).subtract(partial, rest))
}

fn multiply(a: i64, b: i64, w: &mut Work) -> Asked {
    w.slip(a + b, ADDED_FACTORS);
    if b > 10 {
        w.slip(a * (b / 10 + b % 10), TENS_AS_UNITS);
    } else if a < 10 {
        for step in [a, -a, b, -b] {
            w.slip(a * b + step, NEXT_IN_TABLE);
        }
    }
    let (whole, (round, rest)) = if b > 10 { (a, split(b)) } else { (b, split(a)) };
    let answer = if rest == 0 {
        times_table(a.max(b), a.min(b), w)
    } else {
        w.step(format!("Split {} into {round} and {rest}.", round + rest));
        let parts = (w.multiply(whole, round), w.multiply(whole, rest));
        w.add(parts.0, parts.1)
    };
    work_out(format!("{a} × {b}"), answer)
}

/// Reaches a fact of the times tables from easier ones.
fn times_table(size: i64, lots: i64, w: &mut Work) -> i64 {
    match lots {
        ..5 => {
            let added = sum(&vec![size; lots as usize]);
            w.why(format!("{lots} lots of {size}")).equals(added, size * lots)
        }
        5 => {
            let ten = w.why("Ten lots").multiply(size, 10);
            w.why("Five lots are half of that").divide(ten, 2)
        }
        _ => {
            let five = w.why(format!("5 lots of {size}")).multiply(5, size);
            let rest = w.why(format!("And {} more", lots - 5)).multiply(lots - 5, size);
            w.add(five, rest)
        }
    }
}

fn divide(quotient: i64, divisor: i64, w: &mut Work) -> Asked {
    let dividend = quotient * divisor;
    let (round, rest) = split(quotient);
    let answer = if rest == 0 {
        w.slip(quotient - 1, NEXT_IN_TABLE);
        w.slip(quotient + 1, NEXT_IN_TABLE);
        w.step(format!("Ask what times {divisor} makes {dividend}."));
        w.multiply(quotient, divisor);
        w.divide(dividend, divisor)
    } else {
        w.why("Split it into easy parts");
        w.step(format!("{dividend} = {} + {}", round * divisor, rest * divisor));
        w.divide(round * divisor, divisor);
        w.divide(rest * divisor, divisor);
        w.add(round, rest)
    };
    work_out(format!("{dividend} ÷ {divisor}"), answer)
}

/// `count` numbers joined by + and −, of which the first is negative.
fn signed_sum(rng: &mut Stream, count: u32, low: i64, high: i64, w: &mut Work) -> Asked {
    let mut total = -rng.int(low, high);
    let mut text = num(total);
    let mut lost = 0;
    for _ in 1..count {
        let size = rng.such_that(low, high, |size| size != total.abs());
        let (sign, written, change) =
            rng.one_of(&[('+', size, size), ('−', size, -size), ('−', -size, size)]);
        let step = format!(" {sign} {}", operand(written));
        if written < 0 {
            lost += 2 * size;
            w.why("Taking away a negative is adding");
            w.step(format!("{}{step} = {}", num(total), sum(&[total, size])));
        }
        total = move_along(total, change, w);
        text += &step;
    }
    w.slip(total - lost, MINUS_MINUS);
    work_out(text, total)
}

/// One move along the number line, turned into a sum of sizes.
fn move_along(from: i64, change: i64, w: &mut Work) -> i64 {
    let (start, size, end) = (from.abs(), change.abs(), from + change);
    let (reason, sizes) = match (from < 0, change < 0, end < 0) {
        (true, true, _) => ("Down from below 0, so the sizes add", format!("−({start} + {size})")),
        (true, false, true) => ("Up, but not as far as 0", format!("−({start} − {size})")),
        (true, false, false) => ("Up, and past 0", format!("{size} − {start}")),
        (false, _, true) => ("Down, and past 0", format!("−({size} − {start})")),
        (false, _, false) => return w.total(&[from, change]),
    };
    w.why(reason).equals(format!("{} = {sizes}", sum(&[from, change])), end)
}

fn signed_product(factors: &[i64], w: &mut Work) -> Asked {
    w.step("Multiply the sizes, then find the sign.");
    factors[1..].iter().fold(factors[0].abs(), |a, &b| w.multiply(a, b.abs()));
    w.step(match factors.iter().filter(|&&factor| factor < 0).count() {
        1 => "One negative factor makes it negative.",
        2 => "Two negative factors make it positive.",
        _ => "Three negative factors make it negative.",
    });
    let answer = w.product(factors);
    work_out(times(factors), answer)
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let (primes, count, most): (&[i64], _, _) = match tier {
        1 => (&[2, 2, 3, 3, 5, 7], 3, 100),
        2 => (&[2, 3, 3, 5, 7, 7], 3, 200),
        3 => (&[2, 2, 3, 3, 5, 7, 11], 4, 400),
        4 => (&[2, 3, 3, 7, 7, 11, 13], 4, 700),
        _ => (&[2, 3, 7, 11, 13, 17, 19], 4, 2000),
    };
    loop {
        let number: i64 = (0..count).map(|_| rng.one_of(primes)).product();
        if (20..=most).contains(&number) {
            return divide_down(number, primes[primes.len() - 1].max(9), true, rng);
        }
    }
}

fn divide_down(number: i64, largest: i64, first: bool, rng: &mut Stream) -> Step {
    if number == 1 {
        return Step::solved("1".into());
    }
    let (right, wrong) = valid_and_not(2..=largest, |by| number % by == 0, first, rng);
    let right =
        right.iter().map(|by| (format!("÷{by}"), divide_down(number / by, largest, false, rng)));
    let why = |by| match number / by {
        0 => format!("{by} is too big to go into {number}."),
        times => format!("{number} ÷ {by} is {times} with {} left over.", number % by),
    };
    let wrong = wrong.into_iter().map(|by| (format!("÷{by}"), why(by)));
    Step::new(number.to_string(), right.collect(), wrong, rng)
}

fn short_sum(_: i64, [a, b]: [i64; 2], _: &mut Stream) -> (String, Rational) {
    (format!("{a} × {b}"), int(a * b))
}
