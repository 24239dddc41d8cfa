//! Multiplying and dividing fractions: by whole numbers, by fractions, then mixed and negative.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Multiply", make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("multiplying-fractions", "Multiplying and dividing fractions", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let (mut a, mut b) = (rng.proper(2, 9), rng.proper(3, 9));
    match tier {
        1 => b = int(rng.int(2, 9)),
        3 if story => a = b * rng.such_that(2, 24, |cups| cups % b.denom() == 0),
        3 if rng.form(3) == 0 => b = int(rng.int(2, 6)),
        4.. => [a, b] = rng.distinct(2, 5).map(|bottom| rng.over(bottom) + rng.int(1, 3)),
        _ => {}
    }
    if tier == 5 && !story {
        (a, b) = (a * rng.sign(), b * rng.sign());
    }
    let divide = tier == 3 || tier == 5;
    make_improper(&[a, b], work);
    if divide {
        step!(
            work,
            "To divide, multiply by the reciprocal: {a} ÷ {} = {a} × {}",
            guarded(b),
            guarded(b.recip())
        );
        work.slip(a * b, "That multiplies without turning the second number over.");
        work.slip(b / a, "That turns the first number over, but it is the second that turns.");
    } else if tier == 4 {
        let by_parts = a.trunc() * b.trunc() + a.fract() * b.fract();
        work.slip(by_parts, "That multiplies the wholes and the fractions separately.");
    } else if tier == 1 {
        work.slip(a, "That multiplies the denominator too, which leaves the fraction as it was.");
    } else {
        work.slip(a / b, "That multiplies across the diagonals, which divides.");
    }
    work.slip(a + b, "That is the sum of the two numbers.");
    let key = multiply(a, if divide { b.recip() } else { b }, work);
    let (a, b) = (mixed(a), guarded(mixed(b)));
    let (prompt, key) = match (story, tier) {
        (false, _) => {
            let operator = if divide { '÷' } else { '×' };
            return (text!("Work out, in its simplest form:\n{a} {operator} {b}"), key);
        }
        (true, 1) => {
            (text!("One lap of a track is {a} km. How many km are {b} laps?"), key.with_unit("km"))
        }
        (true, 2) => (
            text!(
                "Vegetables take up {a} of a garden, and {b} of that part is potatoes. What \
                 fraction of the garden is potatoes?"
            ),
            key,
        ),
        (true, 3) => {
            return (
                text!("A ribbon is {a} m long. How many pieces of {b} m can be cut from it?"),
                key.asking(Form::Any),
            )
        }
        (true, 4) => {
            (text!("A rug is {a} m by {b} m. What is its area, in m²?"), key.with_unit("m²"))
        }
        (true, _) => (
            text!("A tap drips {a} litres in {b} hours. How many litres is that per hour?"),
            key.with_unit("litres"),
        ),
    };
    (text!("{prompt} {SIMPLEST}"), key)
}

fn multiply(a: Rational, b: Rational, work: &mut Work) -> Key {
    let ((p, q), (r, s)) = (top_and_bottom(a), top_and_bottom(b));
    let (top, bottom) = (p * r, q * s);
    match (p < 0, r < 0) {
        (true, true) => work.step("Two negative numbers give a positive answer."),
        (false, false) => {}
        _ => work.step("One negative number gives a negative answer."),
    }
    let result = if bottom == 1 { text!("{top}") } else { text!("{top}/{bottom}") };
    let tops = text!("{p} × {}", guarded(r));
    match (q, s) {
        (1, 1) => step!(work, "{tops} = {result}"),
        (1, _) | (_, 1) => {
            step!(
                work,
                "A whole number multiplies only the numerator: ({tops})/{bottom} = {result}"
            )
        }
        _ => step!(
            work,
            "Multiply the numerators, and the denominators: ({tops})/({q} × {s}) = {result}"
        ),
    }
    tidy(top, bottom, work)
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let divides = tier == 3 || tier == 5;
    let (a, b) = loop {
        let a = rng.proper(2, if tier > 3 { 5 } else { 9 }) + i64::from(tier > 3) * rng.int(1, 2);
        let b = if tier == 1 { int(rng.int(2, 9)) } else { rng.proper(3, 9) };
        // With no other step before it, there is something to cancel.
        let cancels = *(a * b).denom() < a.denom() * b.denom();
        if a != b && (tier > 2 || cancels) && (!divides || *b.numer() > 1) {
            break (a, b);
        }
    };
    let ((p, q), (mut r, mut s)) = (top_and_bottom(a), top_and_bottom(b));
    let (mut working, sign) = (Working::new(""), if divides { '÷' } else { '×' });
    if tier > 3 {
        working
            .gap("Make it improper", text!("{} {sign} {b} = ?/{q} {sign} {b}", mixed(a)), p)
            .slip(p / q + p % q, "That adds the whole number, without turning it into parts.")
            .slip(p / q * q, "That leaves out the parts that were there.");
    }
    if divides {
        let slips = [
            ([r, s], "To divide, multiply by the reciprocal."),
            ([q, p], "It is the second that turns over."),
        ];
        working.fraction("Turn it into a product", text!("{a} ÷ {b} = {a} × ?"), [s, r], &slips);
        (r, s) = (s, r);
    }
    let slips = match s {
        1 => [
            ([p * r, q * r], "A whole number multiplies only the numerator."),
            ([p + r, q], "That adds."),
        ],
        _ => [
            ([p * s, q * r], "That multiplies the diagonals, which divides."),
            ([p + r, q + s], "That adds."),
        ],
    };
    working.fraction("Multiply", text!("{a} × {} = ?", over(r, s)), [p * r, q * s], &slips);
    working.leading_to(cancel_fraction(p * r, q * s, false, rng), rng)
}

fn short_sum(tier: i64, [_, b]: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let (a, b) = (rng.proper(2, 4 + tier), if tier == 1 { int(b) } else { rng.proper(2, 5) });
    (text!("{a} × {b}"), a * b)
}
