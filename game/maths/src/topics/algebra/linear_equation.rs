//! Linear equations: one step, two steps, brackets, x on both sides, then fractions.

use crate::topics::parts::*;

pub const TOPIC: Row = Row {
    first_level: Some(15),
    example: Some(("Solve for x:\n3x + 5 = 26", 7, "3x = 26 − 5 = 21\nx = 21 ÷ 3 = 7")),
    seal: Some(SealMaker { goal: "Get x alone", make: seal }),
    ..Row::new("linear-equation", "Linear equations", 8, ask)
};

const UNDIVIDED: &str = "That stops a step early: divide by the number in front of x.";
const SUBTRACTED_COEFFICIENT: &str =
    "That subtracts the number in front of x, but you must divide by it.";

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    let x = if tier < 3 { rng.int(2, 12) } else { rng.signed(2, 12) };
    let a = rng.int(2, 9);
    let c = rng.such_that(1, 7, |c| c != a);
    let b = rng.signed(1, 15);
    let b = if b == -x || b == -a * x { -b } else { b };
    w.step("Do the same to both sides.");
    let (left, right, answer) = match (tier, rng.form(3)) {
        (1, 0) => {
            w.slip(a * x - a, SUBTRACTED_COEFFICIENT);
            (linear(a, 0), num(a * x), solve(a, 0, a * x, w))
        }
        (1, _) => {
            let x = x + 15;
            (linear(1, b), num(x + b), solve(1, b, x + b, w))
        }
        (2, 0) => {
            let right = x + b;
            w.slip((right + b) * a, MOVED_WITH_SIGN);
            isolate(&format!("x/{a}"), b, right, w);
            w.why(format!("Multiply by {a}"));
            let answer = w.equals(format!("x = {x} × {a}"), x * a);
            (terms(&[(1, &format!("x/{a}")), (b, "")]), num(right), answer)
        }
        (2, _) => (linear(a, b), num(a * x + b), solve(a, b, a * x + b, w)),
        (3, 0) => {
            let (start, right) = (b.abs(), b.abs() - a * x);
            let left = terms(&[(start, ""), (-a, "x")]);
            (left, num(right), solve(-a, start, right, w))
        }
        (3, _) => {
            let right = a * (x + b);
            w.slip_over(right - b, a, HALF_EXPANDED);
            w.why(format!("Divide by {a}"));
            w.equals(format!("{} = {} ÷ {a}", linear(1, b), operand(right)), x + b);
            (terms(&[(a, &bracket(1, b))]), num(right), solve(1, b, x + b, w))
        }
        (4, 0) => {
            let (divisor, right) = (c + 1, rng.signed(2, 9));
            let top = divisor * right;
            // The numerator needs a constant, or its brackets would be pointless.
            let x = if top == a * x { -x } else { x };
            let b = top - a * x;
            w.why(format!("Multiply by {divisor}"));
            w.equals(format!("{} = {} × {divisor}", linear(a, b), operand(right)), top);
            (format!("{}/{divisor}", bracket(a, b)), num(right), solve(a, b, top, w))
        }
        (4, _) => {
            let d = (a - c) * x + b;
            (linear(a, b), linear(c, d), collect((a, b), (c, d), w))
        }
        (_, 0) => two_fractions(rng, w),
        (_, _) => two_brackets(x, rng, w),
    };
    integer(format!("Solve for x:\n{left} = {right}"), answer)
}

/// The two sides of an equation, and its solution.
type Equation = (String, String, i64);

/// `a(x + b) = c(px + d) + e`.
fn two_brackets(x: i64, rng: &mut Stream, w: &mut Work) -> Equation {
    let [b, d] = [(); 2].map(|()| rng.signed(1, 7));
    let (c, p) = (rng.int(2, 4), rng.int(1, 3));
    let a = rng.such_that(2, 7, |a| a != c * p);
    let e = a * (x + b) - c * (p * x + d);
    let (left, right) = ((a, a * b), (c * p, c * d + e));
    w.why("Expand").step(format!("{} = {}", linear(left.0, left.1), linear(right.0, right.1)));
    (terms(&[(a, &bracket(1, b))]), terms(&[(c, &bracket(p, d)), (e, "")]), collect(left, right, w))
}

/// `(x + b)/p = (x + d)/q`.
fn two_fractions(rng: &mut Stream, w: &mut Work) -> Equation {
    let p = rng.int(2, 5);
    let q = rng.such_that(2, 7, |q| q != p);
    let value = rng.signed(1, 5);
    let x = rng.such_that(-15, 15, |x| ![0, p * value, q * value].contains(&x));
    let (b, d) = (p * value - x, q * value - x);
    w.why(format!("Multiply by {}", p * q));
    w.step(format!("{q}{} = {p}{}", bracket(1, b), bracket(1, d)));
    w.why("Expand").step(format!("{} = {}", linear(q, q * b), linear(p, p * d)));
    (
        format!("{}/{p}", bracket(1, b)),
        format!("{}/{q}", bracket(1, d)),
        collect((q, q * b), (p, p * d), w),
    )
}

/// Solves `ax + b = cx + d`, gathering x on the side where it stays positive.
fn collect(left: (i64, i64), right: (i64, i64), w: &mut Work) -> i64 {
    let ((a, b), (c, d)) = (left.max(right), left.min(right));
    if left < right {
        w.why("Swap the sides").step(format!("{} = {}", linear(a, b), linear(c, d)));
    }
    w.why(format!("Subtract {}", linear(c, 0))).equals(linear(a - c, b), d);
    solve(a - c, b, d, w)
}

/// Solves `ax + b = right`.
fn solve(a: i64, b: i64, right: i64, w: &mut Work) -> i64 {
    let ax = isolate(&linear(a, 0), b, right, w);
    w.slip_over(right + b, a, MOVED_WITH_SIGN);
    if a == 1 {
        return ax;
    }
    if b != 0 {
        w.slip(ax, UNDIVIDED);
    }
    w.why(format!("Divide by {}", num(a)));
    w.equals(format!("x = {} ÷ {}", operand(ax), operand(a)), ax / a)
}

/// Takes `b` from both sides of `term + b = right`.
fn isolate(term: &str, b: i64, right: i64, w: &mut Work) -> i64 {
    if b == 0 {
        return right;
    }
    w.why(format!("{} {}", if b > 0 { "Subtract" } else { "Add" }, b.abs()));
    match right {
        0 => w.equals(term, -b),
        _ => w.equals(format!("{term} = {}", sum(&[right, -b])), right - b),
    }
}

/// Something that has been done to x.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Add(i64),
    Times(i64),
    Over(i64),
}

use Layer::{Add, Over, Times};

impl Layer {
    fn apply(self, value: i64) -> i64 {
        match self {
            Add(n) => value + n,
            Times(n) => value * n,
            Over(n) => value / n,
        }
    }

    fn undone(self) -> Self {
        match self {
            Add(n) => Add(-n),
            Times(n) => Over(n),
            Over(n) => Times(n),
        }
    }

    fn label(self) -> String {
        match self {
            Add(n) if n < 0 => num(n),
            Add(n) => format!("+{n}"),
            Times(n) => format!("×{n}"),
            Over(n) => format!("÷{n}"),
        }
    }

    fn doing(self) -> String {
        match self {
            Add(n) if n < 0 => format!("taking away {}", -n),
            Add(n) => format!("adding {n}"),
            Times(n) => format!("multiplying by {n}"),
            Over(n) => format!("dividing by {n}"),
        }
    }
}

/// Each plate is done to both sides.
fn seal(tier: u32, rng: &mut Stream) -> Step {
    let a = rng.int(2, 4 + i64::from(tier));
    let size = rng.such_that(2, 9, |b| b != a);
    let b = if tier == 1 { size } else { size * rng.one_of(&[1, -1]) };
    let x = if tier < 4 { rng.int(2, 9) } else { rng.signed(2, 9) };
    let (layers, x) = match rng.form(i64::from(tier).min(4)) {
        0 if tier < 4 => (vec![Times(a), Add(b)], x),
        1 => (vec![Over(a), Add(b)], x * a),
        2 => (vec![Add(b), Times(a)], x),
        _ => {
            let over = rng.such_that(2, 7, |over| over != a && over != size);
            // With a negative x the line could be too long.
            let x = x.abs();
            // Moves b, so that the division comes out whole.
            let b = b - (a * x + b).rem_euclid(over);
            let b = if b == 0 { over } else { b };
            (vec![Times(a), Add(b), Over(over)], x)
        }
    };
    step(&layers, x, rng)
}

fn step(layers: &[Layer], x: i64, rng: &mut Stream) -> Step {
    let value = layers.iter().fold(x, |value, layer| layer.apply(value));
    let line = format!("{} = {}", side(layers), num(value));
    let Some((&outer, inner)) = layers.split_last() else {
        return Step::solved(line);
    };
    let mut right = vec![(outer.undone().label(), step(inner, x, rng))];
    // Clearing the coefficient first is as good, and is offered where it keeps the numbers whole.
    let other_way = match *layers {
        [Times(a), Add(b)] if b % a == 0 => Some((Over(a), b / a)),
        [Over(a), Add(b)] if rng.form(3) == 0 => Some((Times(a), b * a)),
        _ => None,
    };
    right.extend(other_way.map(|(plate, b)| (plate.label(), step(&[Add(b)], x, rng))));

    // A plate that would get anywhere, even through fractions, is never offered as a wrong one.
    let size = |layer: &Layer| match *layer {
        Add(n) | Times(n) | Over(n) => n.abs(),
    };
    // The left side is (ax + b)/d.
    let (a, b, d) = layers.iter().fold((1, 0, 1), |(a, b, d), layer| match *layer {
        Add(n) => (a, b + n * d, d),
        Times(n) => (a * n, b * n, d),
        Over(n) => (a, b, d * n),
    });
    let helps = |plate: &Layer| {
        let clears = match *plate {
            Add(n) => b + n * d == 0,
            Times(n) => a * n == d,
            Over(n) => a == d * n,
        };
        clears || layers.iter().any(|layer| layer.undone() == *plate)
    };
    let sizes = layers.iter().map(size).chain([size(&outer) + 1]).filter(|&n| n > 1);
    let mut wrong: Vec<Layer> = sizes.flat_map(|n| [Add(n), Add(-n), Times(n), Over(n)]).collect();
    wrong.retain(|plate| !helps(plate) && *plate != Add(-value));
    wrong.retain(|plate| layers.len() == 1 || !matches!(plate, Over(_)));
    rng.shuffle(&mut wrong);
    // The commonest slip, doing it again instead of undoing it, is always there.
    let wrong = [outer].into_iter().filter(|plate| !helps(plate)).chain(wrong).map(|plate| {
        (plate.label(), format!("{} does not undo {}.", plate.label(), outer.doing()))
    });
    Step::new(line, right, wrong, rng)
}

fn side(layers: &[Layer]) -> String {
    layers.iter().fold("x".into(), |inner: String, &layer| {
        let held = if inner.contains(' ') { format!("({inner})") } else { inner.clone() };
        match layer {
            Add(n) => terms(&[(1, &inner), (n, "")]),
            Times(n) => format!("{n}{held}"),
            Over(n) => format!("{held}/{n}"),
        }
    })
}
