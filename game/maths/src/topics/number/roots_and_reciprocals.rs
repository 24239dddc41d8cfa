//! Cubes, cube roots and higher roots, and reciprocals.

use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row {
    fact: Some(fact),
    ..Row::new("roots-and-reciprocals", "Cube roots and reciprocals", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[
            |r, w| cube_root(int(r.int(2, 10)), decimal, w),
            |r, w| reciprocal(int(r.int(2, 30)), decimal, w),
            edge,
        ],
        &[
            |r, w| cube_root(int(-r.int(2, 10)), decimal, w),
            |r, w| cube_root(int(10 * r.int(2, 9)), decimal, w),
            |r, w| reciprocal(r.proper(2, 12), fraction, w),
        ],
        &[
            |r, w| cube_root(r.proper(3, 10), fraction, w),
            |r, w| cube_root(frac(r.signed(2, 9), 10), decimal, w),
            |r, w| reciprocal(r.proper(2, 8) + r.int(1, 4), mixed, w),
            |r, w| reciprocal(frac(r.unround(2, 39), 10), decimal, w),
        ],
        &[estimate, in_a_sum, higher_root],
        &[equation, reciprocal_of_sum, reciprocal_of_root],
    ];
    by_tier(tiers, tier, rng, work)
}

const THIRD: &str = "That divides by 3, but a cube root is multiplied by itself three times.";

type Writer = fn(Rational) -> String;

/// In the style of its question.
fn key(answer: Rational, write: Writer) -> Key {
    match write(answer).contains('/') {
        true => Key::fraction(answer),
        false => Key::number(answer),
    }
}

/// `∛8`, with brackets round anything longer than a plain number.
fn radical(cube: Rational, write: Writer) -> String {
    match write(cube) {
        long if long.contains(['−', '/']) => format!("∛({long})"),
        plain => format!("∛{plain}"),
    }
}

fn explain_root(root: Rational, write: Writer, work: &mut Work) {
    let (cube, factors) = (root.pow(3), joined([root; 3].map(|it| guarded(write(it))), " × "));
    step!(work, "Find three equal factors: {factors} = {}", write(cube));
    step!(work, "The cube root is one of them: {} = {}", radical(cube, write), write(root));
}

fn root_slips(root: Rational, work: &mut Work) {
    work.slip(root.pow(3) / 3, THIRD);
    work.slip(root * root, "That is two of the three equal factors multiplied, not one.");
    work.slip(root * 3, "That adds up the three equal factors, but the root is just one.");
}

fn cube_root(root: Rational, write: Writer, work: &mut Work) -> Option<Asked> {
    explain_root(root, write, work);
    if write(root).contains('/') {
        work.slip(root / root.denom().pow(2), "That takes the root of the numerator only.");
    } else if !root.is_integer() {
        work.slip(root / 10, "That has too many decimal places: cubing triples them.");
    }
    root_slips(root, work);
    Some((text!("Work out:\n{}", radical(root.pow(3), write)), key(root, write)))
}

fn edge(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (edge, (thing, unit)) = (int(rng.int(2, 10)), scene(rng, "cube", &["cubical tank"]));
    work.step("A cube's volume is its edge cubed.");
    explain_root(edge, decimal, work);
    root_slips(edge, work);
    let prompt = text!("A {thing} has a volume of {} {unit}³. How long is an edge?", edge.pow(3));
    Some((prompt, measured(edge, unit)))
}

fn flip(number: Rational, work: &mut Work) -> Key {
    let answer = number.recip();
    work.step("Swap the numerator and the denominator, so that the two multiply to make 1.");
    step!(work, "The reciprocal is {answer}");
    work.slip(-number, "That changes the sign, but a reciprocal divides 1 by the number.");
    Key::fraction(answer)
}

fn reciprocal(number: Rational, write: Writer, work: &mut Work) -> Option<Asked> {
    let written = write(number);
    if number.is_integer() {
        step!(work, "A whole number is a fraction with a denominator of 1.");
        work.slip(number / 10, "That divides the number by 10, but it is 1 that is divided.");
    } else if written != fraction(number) {
        step!(work, "Write it as one fraction: {written} = {number}");
    }
    if written.contains(' ') {
        let flipped = number.trunc() + number.fract().recip();
        work.slip(flipped, "That turns over only the fraction part.");
    }
    let key = flip(number, work);
    work.slip(int(1) - number, "That adds to the number to make 1, but a reciprocal multiplies.");
    work.slip(frac(1, *number.numer()), "That leaves out the denominator.");
    Some((text!("What is the reciprocal of {written}?"), key))
}

fn estimate(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (root, side) = (rng.int(3, 9), rng.sign());
    // Near enough to a cube that the nearer cube has the nearer root.
    let number = root.pow(3) + side * rng.int(1, root * root);
    let [low, high] = [root.min(root + side), root.max(root + side)];
    step!(
        work,
        "Try the cubes on each side: {low}³ = {} and {high}³ = {}",
        low.pow(3),
        high.pow(3)
    );
    step!(work, "{number} is much nearer to {}, so its cube root is about {root}", root.pow(3));
    work.slip(root + side, "That is the root of the cube that is further away.");
    work.slip((number + 1) / 3, THIRD);
    work.slip((4 * number).isqrt() - number.isqrt(), "That is about the square root.");
    Some((text!("Estimate ∛{number} to the nearest whole number."), Key::number(root)))
}

fn in_a_sum(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (first, times, root) = (rng.int(2, 20), rng.int(2, 9), rng.int(2, 6));
    let (cube, sign) = (root.pow(3), rng.sign());
    let operator = plus_or_minus(sign);
    step!(work, "Roots come first: ∛{cube} = {root}");
    let product = work.so("Then multiply", text!("{times} × {root}"), times * root);
    let answer = work.so("Finish", text!("{first} {operator} {product}"), first + sign * product);
    work.slip((first + sign * times) * root, "That works from the left, but × comes first.");
    work.slip(frac(sign * times * cube, 3) + first, THIRD);
    work.slip(first + sign * times * cube, "That leaves out the cube root.");
    Some((text!("Work out:\n{first} {operator} {times} × ∛{cube}"), Key::number(answer)))
}

fn higher_root(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (root, (index, name)) =
        (rng.one_of(&[2_i64, 3, 4, 5, 10]), rng.one_of(&[(4, "fourth"), (5, "fifth")]));
    let (number, factors) = (root.pow(index), joined(vec![root; index as usize], " × "));
    step!(work, "Find {index} equal factors: {factors} = {number}");
    step!(work, "The {name} root is one of them, which is {root}");
    work.slip(frac(number, index.into()), "That divides, but a root is multiplied by itself.");
    work.slip(root * root, "That is two of the equal factors multiplied, not one.");
    work.slip(number / root, "That takes off only one of the equal factors.");
    Some((text!("What is the positive {name} root of {number}?"), Key::number(root)))
}

fn equation(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, x, b) = (rng.int(2, 5), rng.signed(2, 6), rng.signed(1, 30));
    let (cube, right) = (x.pow(3), a * x.pow(3) + b);
    step!(work, "{}: {a}x³ = {}", undo(b, b.abs()), a * cube);
    step!(work, "Divide both sides by {a}: x³ = {cube}");
    step!(work, "Take the cube root: x = {} = {x}", radical(int(cube), decimal));
    work.slip(cube, "That is x³: its cube root is still to be taken.");
    work.slip(frac(cube, 3), THIRD);
    work.slip(a * cube, "That stops two steps early.");
    Some((text!("Solve for x:\n{} = {right}", terms(&[(a, "x³"), (b, "")])), Key::number(x)))
}

fn reciprocal_of_sum(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, b) = (rng.proper(2, 6), rng.proper(2, 8));
    need(a.denom() != b.denom())?;
    let (tops, bottom) = common_bottom(&[a, b], work);
    step!(work, "Add the numerators: ({})/{bottom} = {}", added(&tops), a + b);
    work.slip(a.recip() + b.recip(), "That adds the reciprocals, but the sum comes first.");
    work.slip(a + b, "That is the sum: its reciprocal is still to be found.");
    Some((text!("What is the reciprocal of ({a} + {b})?"), flip(a + b, work)))
}

fn reciprocal_of_root(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let root = rng.proper(3, 10);
    explain_root(root, fraction, work);
    work.slip(root, "That is the cube root: its reciprocal is still to be found.");
    work.slip(root.pow(-3), "That leaves out the cube root.");
    let prompt = text!("What is the reciprocal of {}?", radical(root.pow(3), fraction));
    Some((prompt, flip(root, work)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    if tier > 2 && rng.coin() {
        let part = rng.proper(3, 9);
        work.slip(int(1) - part, "That adds up to 1, but a reciprocal multiplies to 1.");
        return (text!("{part} × ? = 1"), Key::fraction(part.recip()));
    }
    let (root, (sign, index)) = (rng.int(2, 10), if rng.coin() { ('∛', 3) } else { ('√', 2) });
    work.slip(frac(root.pow(index), index.into()), "That divides, but it is a root.");
    (format!("{sign}{} = ?", root.pow(index)), root.into())
}
