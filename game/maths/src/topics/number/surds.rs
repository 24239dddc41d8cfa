//! Surds: square roots, their products, simplifying, then brackets and rationalising.
//!
//! Plain text has no bar over a root, so a √ is only ever followed by one number.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    first_level: Some(20),
    example: Some(("Find k:\n√50 = k√2", 5, "50 = 25 × 2\n√50 = √25 × √2 = 5√2\nk = 5")),
    seal: Some(SealMaker { goal: "Take out square factors", make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("surds", "Surds", 10, ask)
};

const HALVED_FOR_ROOT: &str = "That halves the number, but a square root is not a half.";
const ROOT_NOT_TAKEN: &str = "That stops before taking the square root.";
const HALF_SQUARED: &str = "That squares the root but not the number in front of it.";

const MEANING: &str = "A square root times itself makes the number.";

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    let r = rng.one_of(&[2, 3, 5, 6, 7]);
    let a = rng.int(2, 6);
    let b = rng.such_that(2, 6, |b| b != a);
    let (operator, sign) = rng.one_of(&[('+', 1), ('−', -1)]);
    match (tier, rng.form(3)) {
        (1, 0) => {
            let (p, q) = (rng.int(7, 12), a);
            w.slip_over(p * p + sign * q * q, 2, HALVED_FOR_ROOT);
            w.step(MEANING);
            let parts = [square_root(p, w), sign * square_root(q, w)];
            work_out(format!("√{} {operator} √{}", p * p, q * q), w.total(&parts))
        }
        (1, _) => {
            let root = rng.int(3, 15);
            w.slip_over(root * root, 2, HALVED_FOR_ROOT);
            w.step(MEANING);
            work_out(format!("√{}", root * root), square_root(root, w))
        }
        (2, 0) => {
            let text = format!("√{} ÷ √{r}", a * a * r);
            w.slip(a * a, ROOT_NOT_TAKEN);
            w.why("Divide under one root").divide(a * a * r, r);
            let answer = w.equals(format!("{text} = √{}", a * a), a);
            work_out(text, answer)
        }
        (2, _) => {
            let k = rng.int(1, 20 / r.max(4));
            let text = format!("√{r} × √{}", k * k * r);
            let square = w.why("Multiply under one root").multiply(r, k * k * r);
            w.slip(square, ROOT_NOT_TAKEN);
            let answer = w.equals(format!("{text} = √{square}"), k * r);
            work_out(text, answer)
        }
        (3, 0) => {
            let text = format!("({a}√{r})²");
            w.slip(a * r, HALF_SQUARED);
            w.why("Square both parts").step(format!("{text} = {a}² × (√{r})²"));
            work_out(text, w.multiply(a * a, r))
        }
        (3, _) => {
            let k = rng.int(2, 10);
            w.slip(k * k, ROOT_NOT_TAKEN);
            let root = simplify(k, r, w);
            find('k', format!("{root} = k√{r}"), w.equals("k", k))
        }
        (4, 0) => {
            let root = simplify(2, r, w);
            let text = format!("{a}√{r} × {b}{root}");
            w.step(format!("{text} = {a}√{r} × {}√{r}", 2 * b));
            w.why("A root times itself").equals(format!("√{r} × √{r}"), r);
            work_out(text, w.product(&[a, 2 * b, r]))
        }
        (4, _) => {
            let (p, q) = (a.max(b), a.min(b));
            w.slip(p * p + sign * q * q, ROOT_NOT_TAKEN);
            let (left, right) = (simplify(p, r, w), simplify(q, r, w));
            let answer = w.equals(format!("k = {p} {operator} {q}"), p + sign * q);
            find('k', format!("{left} {operator} {right} = k√{r}"), answer)
        }
        (_, 0) => {
            let surd = terms(&[(b - 1, &format!("√{r}"))]);
            let text = format!("({a} + {surd})({a} − {surd})");
            w.slip(a * a - (b - 1) * r, HALF_SQUARED);
            w.step("The two middle terms cancel.");
            w.step(format!("{text} = {a}² − ({surd})²"));
            work_out(text, w.subtract(a * a, (b - 1) * (b - 1) * r))
        }
        (_, 1) => {
            let fraction = format!("{}/√{r}", a * r);
            w.step(format!("Multiply numerator and denominator by √{r}."));
            w.step(format!("{fraction} = ({}√{r})/{r} = {a}√{r}", a * r));
            let root = simplify(b, r, w);
            let answer = w.equals(format!("k = {a} {operator} {b}"), a + sign * b);
            find('k', format!("{fraction} {operator} {root} = k√{r}"), answer)
        }
        (_, _) => {
            let k = a + 1;
            let text = format!("({} {operator} √{r})²", simplify(k, r, w));
            w.step(format!("{text} = ({}√{r})²", k + sign));
            w.why("Square both parts");
            work_out(text, w.multiply((k + sign) * (k + sign), r))
        }
    }
}

fn square_root(root: i64, w: &mut Work) -> i64 {
    let square = w.multiply(root, root);
    w.equals(format!("√{square}"), root)
}

/// Shows that `√(k²r)` is `k√r`, and returns the unsimplified root.
fn simplify(k: i64, r: i64, w: &mut Work) -> String {
    let root = format!("√{}", k * k * r);
    w.step(format!("{} is a square factor of {}.", k * k, k * k * r));
    w.step(format!("{root} = √{} × √{r} = {k}√{r}", k * k));
    root
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let pairs: &[[i64; 2]] = match tier {
        1 => &[[2, 3], [2, 5]],
        2 => &[[2, 3], [2, 5], [3, 3]],
        3 => &[[2, 5], [3, 3], [3, 4], [3, 5]],
        _ => &[[3, 4], [3, 5], [2, 7], [3, 7], [4, 5]],
    };
    let [a, b] = rng.one_of(pairs);
    let left = rng.one_of(&[2, 3, 5, 6, 7, 10, 11][..2 + tier as usize]);
    take_out(1, (a * b).pow(2) * left, a * b, rng)
}

/// `outside√inside`, which is finished when `finish` stands outside.
fn take_out(outside: i64, inside: i64, finish: i64, rng: &mut Stream) -> Step {
    let line = if outside == 1 { format!("√{inside}") } else { format!("{outside}√{inside}") };
    if outside == finish {
        return Step::solved(line);
    }
    // No seal falls to one shot.
    let roots = (2..=9).filter(|&root| root != finish);
    let (right, wrong) =
        valid_and_not(roots, |root| inside % (root * root) == 0, outside == 1, rng);
    let label = |root: i64| format!("√{}", root * root);
    let mut next = |root: i64| take_out(outside * root, inside / (root * root), finish, rng);
    let right = right.into_iter().map(|root| (label(root), next(root))).collect();
    let why = |root: i64| format!("{} is not a factor of {inside}.", root * root);
    Step::new(line, right, wrong.into_iter().map(|root| (label(root), why(root))), rng)
}

fn short_sum(tier: i64, [a, b]: [i64; 2], _: &mut Stream) -> (String, Rational) {
    let times = if tier < 3 { 1 } else { b };
    (terms(&[(times, &format!("√{}", a * a))]), int(a * times))
}
