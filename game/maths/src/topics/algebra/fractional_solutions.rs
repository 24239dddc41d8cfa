//! Linear equations whose solutions are fractions.

use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row {
    fact: Some(fact),
    ..Row::new("fractional-solutions", "Equations with fractional solutions", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[one_step],
        &[two_steps],
        &[one_bracket, taken_from],
        &[both_sides],
        &[two_brackets, two_fractions],
    ];
    by_tier(tiers, tier, rng, work)
}

const UPSIDE_DOWN: &str = "That divides the wrong way round: the number of x is the denominator.";
const UNDIVIDED: &str = "That stops a step early: divide by the number in front of x.";

fn solve(left: String, right: String) -> String {
    text!("Solve for x:\n{left} = {right}")
}

/// The last steps, from `ax + b = right`. It gives up if x is whole.
fn finish(a: i64, b: i64, right: i64, work: &mut Work) -> Option<Key> {
    let rest = right - b;
    need(a.abs() > 1 && rest % a != 0)?;
    let x = solve_for("x", (a, b), right, work);
    work.slip(frac(right + b, a), MOVED_WITH_SIGN);
    work.slip(frac(a, rest), UPSIDE_DOWN);
    work.slip(rest, UNDIVIDED);
    Some(Key::fraction(x))
}

fn one_step(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, right) = (rng.int(2, 12), rng.int(2, 20));
    work.step(text!("The left side is {a} lots of x, so undo it by dividing."));
    let key = finish(a, 0, right, work)?;
    work.slip(right - a, "That subtracts, but x is multiplied, so divide.");
    work.slip(right * a, "That multiplies again, but dividing undoes multiplying.");
    let prompt = match rng.situation() {
        true => text!("{a} equal pipes are {right} m long in all. Each is x m long. Find x."),
        false => solve(linear(a, 0), num(right)),
    };
    Some((prompt, key))
}

fn two_steps(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, b, right) = (rng.int(2, 9), rng.signed(1, 12), rng.int(1, 20));
    need(right > b)?;
    let story = rng.situation();
    if story {
        step!(work, "Write it as an equation: {} = {right}", linear(a, b));
    }
    let key = finish(a, b, right, work)?;
    work.slip(frac(right, a) - b, "That divides the right side, but only one term on the left.");
    let prompt = match story {
        true => text!(
            "I multiply x by {a} and then {} {}. The result is {right}. Find x.",
            if b < 0 { "subtract" } else { "add" },
            b.abs()
        ),
        false => solve(linear(a, b), num(right)),
    };
    Some((prompt, key))
}

fn one_bracket(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (times, a, b, right) = (rng.int(2, 6), rng.int(1, 3), rng.signed(1, 7), rng.int(1, 25));
    step!(work, "Expand the bracket: {} = {right}", linear(times * a, times * b));
    work.slip(frac(right - b, times * a), HALF_EXPANDED);
    let key = finish(times * a, times * b, right, work)?;
    Some((solve(text!("{times}{}", bracket(a, b)), num(right)), key))
}

fn taken_from(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, b, right) = (-rng.int(2, 9), rng.int(1, 15), rng.signed(1, 15));
    work.slip(frac(right - b, -a), "That loses the minus sign in front of x.");
    let key = finish(a, b, right, work)?;
    Some((solve(terms(&[(b, ""), (a, "x")]), num(right)), key))
}

/// Solves `ax + b = cx + d`.
fn collect([a, b]: [i64; 2], [c, d]: [i64; 2], work: &mut Work) -> Option<Key> {
    need(a - c > 1 && a + c != 0)?;
    step!(work, "{}: {} = {d}", undo(c, linear(c.abs(), 0)), linear(a - c, b));
    work.slip(frac(d - b, a + c), "That moves the x term across the = without changing its sign.");
    finish(a - c, b, d, work)
}

fn both_sides(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let left = [rng.int(3, 11), rng.signed(1, 12)];
    let right = [rng.signed(1, 6), rng.signed(1, 12)];
    let key = collect(left, right, work)?;
    let written = match right {
        [c, d] if c < 0 && d > 0 => terms(&[(d, ""), (c, "x")]),
        [c, d] => linear(c, d),
    };
    Some((solve(linear(left[0], left[1]), written), key))
}

/// Solves `p(ax + b) = q(x + d)`.
fn expand_both([p, a, b]: [i64; 3], [q, d]: [i64; 2], work: &mut Work) -> Option<Key> {
    step!(work, "Expand the brackets: {} = {}", linear(p * a, p * b), linear(q, q * d));
    need(p * a > q)?;
    work.slip(frac(d - b, p * a - q), "That multiplies only the first term in each bracket.");
    collect([p * a, p * b], [q, q * d], work)
}

fn two_brackets(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ([p, q], a) = (rng.distinct(2, 7), rng.int(1, 3));
    let (b, d) = (rng.signed(1, 6), rng.signed(1, 6));
    let key = expand_both([p, a, b], [q, d], work)?;
    Some((solve(text!("{p}{}", bracket(a, b)), text!("{q}{}", bracket(1, d))), key))
}

fn two_fractions(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ([p, q], a) = (rng.coprime(2, 7), rng.int(1, 3));
    let (b, d) = (rng.signed(1, 6), rng.signed(1, 6));
    let (left, right) = (bracket(a, b), bracket(1, d));
    step!(work, "Multiply by both denominators: {p}{left} = {q}{right}");
    let key = expand_both([p, a, b], [q, d], work)?;
    Some((solve(text!("{left}/{q}"), text!("{right}/{p}")), key))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, top] = rng.coprime(2, 9);
    let b = if tier == 1 { 0 } else { rng.signed(1, 9) };
    work.slip(frac(a, top), "That divides the wrong way round.");
    work.slip(frac(top + 2 * b, a), "Do the opposite to both sides.");
    (text!("{} = {}, so x = ?", linear(a, b), top + b), Key::fraction(frac(top, a)))
}
