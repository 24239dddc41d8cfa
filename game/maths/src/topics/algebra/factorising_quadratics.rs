//! Factorising quadratics: two brackets, mixed signs, two squares, a common factor, then ax².

use crate::topics::parts::*;

pub const TOPIC: Row = Row {
    fact: Some(fact),
    ..Row::new("factorising-quadratics", "Factorising quadratics", 10, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (x, [p, q]) = (rng.letter(), rng.distinct(1, 9));
    let (whole, right) = match tier {
        1 => two_brackets(x, [1, 1, p, q], work),
        2 => two_brackets(x, [1, 1, -p, q * rng.sign()], work),
        3 => {
            let a = if rng.coin() { 1 } else { rng.int(2, 5) };
            two_squares(x, a, rng.such_that(1, 12, |b| gcd(a, b) == 1), work)
        }
        4 => two_brackets(x, [rng.int(2, 5), 1, p * rng.sign(), q * rng.sign()], work),
        _ => {
            let a = rng.such_that(2, 5, |a| gcd(a, p) == 1);
            two_brackets(x, [1, a, p * rng.sign(), q * rng.sign()], work)
        }
    };
    (text!("Factorise fully:\n{whole}"), Key::algebra(&right, Form::Factorised))
}

fn factor(x: &str, a: i64, b: i64) -> String {
    text!("({})", terms(&[(a, x), (b, "")]))
}

/// The expansion of `k(ax + p)(x + q)`, and that product.
fn two_brackets(x: &str, [k, a, p, q]: [i64; 4], work: &mut Work) -> (String, String) {
    let (b, c) = (a * q + p, p * q);
    let times = |k: i64| terms(&[(k * a, &text!("{x}²")), (k * b, x), (k * c, "")]);
    let brackets = |p: i64, q: i64| factor(x, a, p) + &factor(x, 1, q);
    let product = |p: i64, q: i64| terms(&[(k, &brackets(p, q))]);
    if k > 1 {
        step!(work, "Take out the common factor: {} = {k}({})", times(k), times(1));
    }
    let target = if a == 1 { num(c) } else { text!("{} (that is {a} × {})", a * c, operand(c)) };
    step!(work, "Look for two numbers that multiply to {target} and add to {b}.");
    step!(work, "They are {p} and {}.", a * q);
    if a > 1 {
        let inner = factor(x, 1, q);
        let pairs = terms(&[(a, &text!("{x}{inner}")), (p, &inner)]);
        step!(work, "Split the middle term, and factorise in pairs: {} = {pairs}", times(1));
    }
    step!(work, "Write the brackets: {} = {}", times(k), product(p, q));
    work.slip(product(-p, -q), "That gives the middle term the wrong sign: expand it to check.");
    if k > 1 {
        work.slip(brackets(p, q), "That loses the common factor, which stays in front.");
    }
    work.slip(product(q, p), "That has the two numbers in the wrong brackets.");
    for (p, q) in [(p, -q), (-p, q)] {
        work.slip(product(p, q), "That gives the last term the wrong sign: expand it to check.");
    }
    if let Some(other) = (1..=c.abs()).find(|&it| c % it == 0 && it != p.abs() && it != q.abs()) {
        work.slip(
            product(other, c / other),
            "That has the right last term, but not the middle one.",
        );
    }
    (times(k), product(p, q))
}

/// `a²x² − b²`, and its factors.
fn two_squares(x: &str, a: i64, b: i64, work: &mut Work) -> (String, String) {
    let whole = terms(&[(a * a, &text!("{x}²")), (-b * b, "")]);
    let pair = |a: i64, b: i64| factor(x, a, b) + &factor(x, a, -b);
    step!(work, "This is the square of {} minus the square of {b}.", terms(&[(a, x)]));
    step!(work, "Multiply their sum by their difference: {whole} = {}", pair(a, b));
    for b in [-b, b] {
        work.slip(factor(x, a, b) + "²", "That has a middle term: the signs must differ.");
    }
    work.slip(pair(a, b * b), "That leaves out the square root of the number.");
    work.slip(pair(a * a, b), "That leaves out the square root of the first term's number.");
    (whole, pair(a, b))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [p, q] = rng.distinct(1, 9).map(|it| if tier == 1 { it } else { it * rng.sign() });
    work.slip(linear(1, -q), "That gives the last term the wrong sign.");
    work.slip(linear(1, p + q), "That is the middle term's number.");
    let whole = terms(&[(1, "x²"), (p + q, "x"), (p * q, "")]).replace(' ', "");
    (format!("{whole} = {}(?)", bracket(1, p)), Key::algebra(&linear(1, q), Form::Any))
}
