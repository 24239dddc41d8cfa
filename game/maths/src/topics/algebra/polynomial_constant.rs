//! A polynomial's constant term: read off at first, then hidden in products of brackets.

use crate::topics::parts::*;

pub const TOPIC: Row = Row {
    first_level: Some(10),
    example: Some((
        "Find the constant term when expanded:\n(x + 3)(x − 4)",
        -12,
        "The constant term is the part with no x.\n3 × (−4) = −12",
    )),
    fact: Some(fact),
    ..Row::new("polynomial-constant", "Constant terms", 9, ask)
};

const COEFFICIENT_OF_X: &str = "That is the number in front of x, not the term with no x.";
const ADDED_CONSTANTS: &str = "That adds the brackets' numbers, but they are multiplied.";

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    w.step("The constant term is the part with no x.");
    if tier > 1 {
        w.step("So leave out every x, and work out the rest.");
    }
    let [a, b, c, d] = [(); 4].map(|()| rng.signed(2, if tier < 4 { 9 } else { 7 }));
    let [p, q, k] = [(); 3].map(|()| rng.int(2, 5));
    let (polynomial, answer) = match (tier, rng.form(3)) {
        (1, form) => return read_off(form, rng, w),
        (2, 0) => {
            w.slip(a + b, HALF_EXPANDED);
            let product = w.multiply(k, a);
            let text = terms(&[(k, &bracket(1, a)), (b, "")]);
            (text, w.total(&[product, b]))
        }
        (2, _) => {
            let b = if a == b { -b } else { b };
            w.slip(a + b, ADDED_CONSTANTS);
            (bracket(1, a) + &bracket(1, b), w.multiply(a, b))
        }
        (3, 0) => {
            let square = w.power(a, 2);
            let text = terms(&[(1, &format!("{}²", bracket(p, a))), (b, "")]);
            w.slip(a * 2 + b, BASE_TIMES_INDEX);
            (text, w.total(&[square, b]))
        }
        (3, _) => {
            let product = w.multiply(a, b);
            w.slip(a + b + c, ADDED_CONSTANTS);
            let pair = bracket(p, a) + &bracket(p + 1, b);
            (terms(&[(1, &pair), (d, "x"), (c, "")]), w.total(&[product, c]))
        }
        (4, 0) => {
            let text = bracket(1, a) + &bracket(p, b) + &bracket(p + 1, c);
            w.slip(a + b + c, ADDED_CONSTANTS);
            (text, w.product(&[a, b, c]))
        }
        (4, _) => {
            w.slip(a + b - (c + d), ADDED_CONSTANTS);
            let (left, right) = (w.multiply(a, b), w.multiply(c, d));
            let text =
                format!("{}{} − {}{}", bracket(p, a), bracket(1, b), bracket(1, c), bracket(q, d));
            (text, w.subtract(left, right))
        }
        (_, 0) => {
            let root = rng.signed(2, 4);
            let cube = w.power(root, 3);
            w.slip(root * 3 * b, BASE_TIMES_INDEX);
            let quadratic = terms(&[(1, "x²"), (a, "x"), (b, "")]);
            (format!("{}³({quadratic})", bracket(p, root)), w.multiply(cube, b))
        }
        (_, 1) => {
            let square = w.power(a, 2);
            let (left, right) = (w.multiply(k, square), w.product(&[q, b, c]));
            w.slip(k * a * 2 - right, BASE_TIMES_INDEX);
            let pair = bracket(1, b) + &bracket(p, c);
            (format!("{k}{}² − {q}{pair}", bracket(1, a)), w.subtract(left, right))
        }
        (_, _) => {
            let root = rng.signed(2, 3);
            let (fourth, square) = (w.power(root, 4), w.power(a, 2));
            w.slip(root * 4 - k * a * 2, BASE_TIMES_INDEX);
            let scaled = w.multiply(k, square);
            let text = format!("{}⁴ − {k}{}²", bracket(1, root), bracket(p, a));
            (text, w.subtract(fourth, scaled))
        }
    };
    integer(format!("Find the constant term when expanded:\n{polynomial}"), answer)
}

/// A polynomial with no brackets: in order, out of order, or with two numbers to collect.
fn read_off(form: i64, rng: &mut Stream, w: &mut Work) -> Asked {
    let constant = rng.signed(2, 20);
    let mut parts = vec![(rng.int(1, 6), "x²"), (rng.signed(1, 9), "x"), (constant, "")];
    w.slip(parts[1].0, COEFFICIENT_OF_X);
    if form > 0 {
        rng.shuffle(&mut parts[1..]);
    }
    let (instruction, answer) = if form == 2 {
        let other = rng.such_that(2, 9, |other| other != -constant);
        parts.insert(0, (other, ""));
        ("Find the constant term when simplified", w.total(&[other, constant]))
    } else {
        w.step(format!("With its sign: {}", num(constant)));
        ("Find the constant term", constant)
    };
    integer(format!("{instruction}:\n{}", terms(&parts)), answer)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b] = [(); 2].map(|()| if tier == 1 { rng.int(2, 9) } else { rng.signed(2, 9) });
    let first = if tier == 1 { num(a) } else { bracket(1, a) };
    work.slip(a + b, "That adds the numbers, but they are multiplied.");
    (format!("{first}{} ends in ?", bracket(1, b)), (a * b).into())
}
