//! Simultaneous equations: adding, subtracting, scaling one, substituting, then scaling both.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Get rid of y", make: seal }),
    fact: Some(fact),
    ..Row::new("simultaneous-equations", "Simultaneous equations", 9, ask)
};

/// The coefficients of x and y, and the right side.
type Equation = [i64; 3];

fn written([a, b, c]: Equation) -> String {
    text!("{} = {c}", terms(&[(a, "x"), (b, "y")]))
}

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let [mut x, mut y] = rng.distinct(2, if tier == 1 { 20 } else { 12 });
    if story || tier < 3 {
        (x, y) = (x.max(y), x.min(y));
    } else {
        (x, y) = (x * rng.sign(), y * rng.sign());
    }
    if tier == 4 {
        return substitute(x, y, story, rng, work);
    }
    let sign = if story { 1 } else { rng.sign() };
    let sides = loop {
        let ([a, c], [b, d]) = (rng.distinct(1, 5), rng.coprime(2, 5));
        let [[a, b], [c, d]] = match tier {
            1 => [[1, 1], [1, -1]],
            2 => [[a, b], [c, b * sign]],
            3 => [[a, 1], [c, b * sign]],
            _ => [[a + 1, b], [c + 1, d * sign]],
        };
        if a * d != b * c {
            break [[a, b], [c, d]];
        }
    };
    let [first, second] = sides.map(|[a, b]| [a, b, a * x + b * y]);
    if !story {
        eliminate(first, second, work);
        let [a, b, c] = first;
        let put_in = terms(&[(a * x, ""), (b, "y")]);
        step!(
            work,
            "Put that in the first equation: {put_in} = {c}, so {}",
            written([0, b, b * y])
        );
        return both(x, y, [first, second].map(written), work);
    }
    step!(
        work,
        "With x for an adult and y for a child: {} and {}",
        written(first),
        written(second)
    );
    eliminate(first, second, work);
    let group = |[a, b, cost]: Equation| {
        text!("{} and {} cost ¤{cost}", counted(a, "adult ticket"), counted(b, "child ticket"))
    };
    let more = if tier == 1 {
        text!("An adult ticket costs ¤{} more than a child ticket", x - y)
    } else {
        group(second)
    };
    adult(text!("{}. {more}.", group(first)), x, y, work)
}

/// Finds x by getting rid of y.
fn eliminate(first: Equation, second: Equation, work: &mut Work) {
    let common = lcm(first[1].abs(), second[1].abs());
    let [first, second] = [(first, "first"), (second, "second")].map(|(equation, name)| {
        let scale = common / equation[1].abs();
        let scaled = equation.map(|number| number * scale);
        if scale > 1 {
            step!(
                work,
                "To match the y terms, multiply the {name} by {scale}: {}",
                written(scaled)
            );
        }
        scaled
    });
    let (how, [a, _, c]) = match (first[1] == second[1], first[0] > second[0]) {
        (false, _) => ("Add the equations", [0, 1, 2].map(|i| first[i] + second[i])),
        (_, true) => ("Take the second from the first", [0, 1, 2].map(|i| first[i] - second[i])),
        (_, false) => ("Take the first from the second", [0, 1, 2].map(|i| second[i] - first[i])),
    };
    step!(work, "{how}, and the y terms cancel: {}", written([a, 0, c]));
    solve_for("x", (a, 0), c, work);
}

fn substitute(x: i64, y: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let m = if story { 1 } else { rng.such_that(2, 4, |m| m * x != y) };
    let ([a, b], k) = (rng.distinct(2, 5), y - m * x);
    let (first, c) = (text!("y = {}", linear(m, k)), a * x + b * y);
    if story {
        step!(work, "With x for an adult and y for a child: {first} and {}", written([a, b, c]));
    }
    step!(work, "Put the first into the second, in place of y: {a}x + {b}{} = {c}", bracket(m, k));
    step!(work, "Expand and collect: {} = {c}", linear(a + b * m, b * k));
    solve_for("x", (a + b * m, b * k), c, work);
    if story {
        return adult(
            text!(
                "A child ticket costs ¤{} less than an adult ticket. {a} adult tickets and {b} \
                 child tickets cost ¤{c}.",
                -k
            ),
            x,
            y,
            work,
        );
    }
    step!(work, "Put that in the first equation: y = {} = {y}", sum(&[m * x, k]));
    both(x, y, [first, written([a, b, c])], work)
}

fn both(x: i64, y: i64, equations: [String; 2], work: &mut Work) -> Asked {
    step!(work, "The solution: x = {x} and y = {y}");
    work.slip(Value::pair([y, x]), "That swaps the two values: give x first, then y.");
    work.slip(Value::pair([x, -y]), "That has the right x, but y has the wrong sign.");
    work.slip(Value::pair([-x, y]), "That has the right y, but x has the wrong sign.");
    (
        text!("Solve for x and y:\n{}", equations.join("\n")),
        Key::pair([x, y]).with_names(['x', 'y']),
    )
}

fn adult(facts: String, x: i64, y: i64, work: &mut Work) -> Asked {
    work.slip(y, "That is the price of a child ticket.");
    work.slip(x + y, "That is the price of one ticket of each kind.");
    (text!("{facts} What does one adult ticket cost?"), Key::money(x))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let [x, y] = rng.distinct(1, 9).map(|it| if tier < 5 { it } else { it * rng.sign() });
    let c = if tier == 1 { 1 } else { rng.int(1, 3) };
    let sign = if tier == 1 { -1 } else { rng.sign() };
    // The second is multiplied `by` this, to match the first's y.
    let by = if tier > 3 { rng.int(2, 3) } else { 1 };
    let d = if tier == 3 { rng.int(2, 4) } else { 1 };
    let (a, b) = (c * by + rng.int(1, 3), d * by);
    let (e, f) = (a * x + b * y, c * x + sign * d * y);
    let side = |a: i64, b: i64| terms(&[(a, "x"), (b, "y")]);
    let mut working = Working::new(text!("{} = {e}, {} = {f}", side(a, b), side(c, sign * d)));
    let joined = |left: i64, right: i64| (a - left * c * by, e - right * f * by);
    let write = |(left, right): (i64, i64)| text!("{} = {right}", linear(left, 0));
    let slips = [joined(sign, -sign), joined(-sign, sign), joined(-sign, -sign)];
    if slips.iter().any(|&(left, right)| left * x == right) {
        return seal(tier, rng);
    }
    let how = if sign < 0 { "add" } else { "subtract" };
    let why = match by {
        1 => format!("To get rid of y, {how} both sides."),
        _ => format!("Multiply the second by {by}, then {how} both sides."),
    };
    let gap = working.choice("Get rid of y", "which gives ?".into(), write(joined(sign, sign)));
    for slip in slips {
        gap.wrong(write(slip), &why);
    }
    if joined(sign, sign).0 > 1 {
        working.gap(&format!("Use {}", write(joined(sign, sign))), "x = ?".into(), x);
    }
    working.gap(&text!("Use x = {x}"), "y = ?".into(), y).slip(-y, "That has the wrong sign.");
    working.ending(text!("x = {x}, y = {y}"), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (y, more) = (rng.int(1, 3 + 2 * i64::from(tier)), rng.int(1, 9));
    let x = y + more;
    work.slip(2 * x, "That is 2x.");
    work.slip(y, "That is y.");
    (format!("x+y = {}, x−y = {more}: x = ?", x + y), x.into())
}
