//! Equations of lines as y = mx + c: from m and c, by rearranging, from a point, from two points,
//! then with a fraction as the gradient.

use crate::topics::parts::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("equations-of-lines", "Equations of lines", 9, ask) };

const ASKED: &str = "Give its equation as y = mx + c.";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (size, c) = (rng.int(1, 6) * rng.sign(), rng.signed(1, 9));
    let run = if tier == 5 { rng.such_that(2, 5, |run| size % run != 0) } else { 1 };
    let m = frac(size, run);
    let prompt = match tier {
        1 => {
            step!(work, "The gradient multiplies x, and the intercept stands alone.");
            work.slip(written(int(c), size), "That swaps the gradient and the intercept.");
            text!("A line has gradient {m}, and crosses the y-axis at (0, {c}). {ASKED}")
        }
        2 => rearranged(m, c, rng.int(2, 5), work),
        3 => {
            let x = rng.signed(1, 5);
            let y = intercept(m, c, x, work);
            text!("A line has gradient {m}, and passes through ({x}, {y}). {ASKED}")
        }
        5 if rng.coin() => rearranged(m, c, *m.denom(), work),
        _ => two_points(m, c, rng, work),
    };
    let right = written(m, c);
    step!(work, "So the line is: {right}");
    work.slip(written(-m, c), "That line slopes the other way.");
    work.slip(written(m, -c), "That line crosses the y-axis on the other side of the origin.");
    work.slip(written(-m, -c), "That has the wrong sign for both gradient and intercept.");
    (prompt, Key::algebra(&right, Form::Line))
}

fn written(m: Rational, c: i64) -> String {
    let x = if m.is_integer() { "x".into() } else { text!("x/{}", m.denom()) };
    text!("y = {}", terms(&[(*m.numer(), &x), (c, "")]))
}

/// The line, with `b` times y and its x term on the left.
fn rearranged(m: Rational, c: i64, b: i64, work: &mut Work) -> String {
    let a = -(m * b).to_integer();
    step!(work, "{}: {b}y = {}", undo(a, linear(a.abs(), 0)), linear(-a, b * c));
    step!(work, "Divide every term by {b}.");
    work.slip(written(-m, c), "That moves the x term across the = without changing its sign.");
    work.slip(written(m, b * c), "That divides only the x term.");
    work.slip(written(m * b, c), "That divides only the number.");
    text!("Write this as y = mx + c:\n{} = {}", terms(&[(b, "y"), (a, "x")]), b * c)
}

/// Works out the intercept from the line's point at `x`, and returns that point's y.
fn intercept(m: Rational, c: i64, x: i64, work: &mut Work) -> i64 {
    let y = (m * x).to_integer() + c;
    step!(work, "The intercept is y − mx: {y} − {} × {} = {c}", guarded(m), operand(x));
    work.slip(written(m, y), "That takes the height of the point as the intercept.");
    work.slip(written(m, 2 * y - c), "That adds mx to y, but it must be taken away.");
    y
}

fn two_points(m: Rational, c: i64, rng: &mut Stream, work: &mut Work) -> String {
    let first = rng.signed(1, 2);
    let second = rng.such_that(first + 1, first + 3, |it| it != 0);
    let [(x, y), (far_x, far_y)] =
        [first, second].map(|runs| (runs * m.denom(), c + runs * m.numer()));
    let change = |to: i64, from: i64| text!("({to} − {})", operand(from));
    step!(
        work,
        "Gradient is change in y ÷ change in x: {} ÷ {} = {m}",
        change(far_y, y),
        change(far_x, x)
    );
    intercept(m, c, x, work);
    work.slip(written(m.recip(), c), "That divides the change in x by the change in y.");
    text!("A line passes through ({x}, {y}) and ({far_x}, {far_y}). {ASKED}")
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([m, x], c) = (rng.distinct(2, 5), if tier < 3 { rng.int(1, 9) } else { rng.signed(1, 9) });
    work.slip(2 * m * x + c, "That adds mx, but it is taken away.");
    work.slip(m * x + c - m, "That takes away m, not mx.");
    (text!("({x}, {}) on y = {m}x+c: c = ?", m * x + c), c.into())
}
