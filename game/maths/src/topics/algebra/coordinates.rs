//! Coordinates: reading them, moving about, midpoints and missing corners.

use crate::topics::parts::figures::*;
use crate::topics::parts::grid::*;
use crate::topics::parts::seals::*;

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: walk::WALK, make: seal }),
    fact: Some(fact),
    ..Row::new("coordinates", "Coordinates", 7, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| read(0, 8, r, w)],
        &[|r, w| read(-EDGE, EDGE, r, w), walk],
        &[|r, w| midpoint(0, 8, r, w), |r, w| fourth_corner("rectangle", r, w)],
        &[|r, w| midpoint(-EDGE, EDGE, r, w), |r, w| fourth_corner("parallelogram", r, w)],
        &[other_end, in_ratio, tilted_square],
    ];
    by_tier(tiers, tier, rng, work)
}

fn read(low: i64, high: i64, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let points = ['A', 'B', 'C'].map(|name| (name, cell(rng, low, high)));
    let (name, [x, y]) = rng.one_of(&points);
    let [a, b, c] = points.map(|point| point.1);
    need(a != b && b != c && a != c && x != y && (low == 0 || x.min(y) < 0))?;
    let mut sketch = Sketch::squared(low, high);
    let words = plot(&mut sketch, &points);
    work.show(sketch, words)?;
    work.step(format!("From the origin, {name} is {}.", moves([x, y])));
    if low < 0 {
        work.step("Left and down are negative.");
    }
    work.step(format!("Across is written first, so {name} is {}", pair([x, y])));
    work.slip(Value::pair([x.abs(), y.abs()]), "That loses a minus: left and down are negative.");
    let situations = ["The map shows three exits.", "The map shows three chests."];
    let opening = scene(rng, "", &situations).0;
    Some((after(opening, &format!("What are the coordinates of {name}?")), work.point([x, y])))
}

/// Shows points in all four quadrants, joined in order.
fn joined(points: &[(char, Cell)], low: i64, high: i64, work: &mut Work) -> Option<()> {
    let mut sketch = Sketch::squared(low, high);
    sketch.line(&points.iter().map(|point| point.1.into()).collect::<Vec<_>>(), Ink::Main);
    let words = plot(&mut sketch, points);
    work.show(sketch, words)?;
    let read = points.iter().map(|&(name, cell)| format!("{name} is {}", pair(cell)));
    work.step(format!("From the grid, {}.", listed(read)));
    Some(())
}

fn walk(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (start, by) = (cell(rng, -EDGE, EDGE), [rng.signed(2, 7), rng.signed(2, 7)]);
    on_paper(&[plus(start, by)])?;
    joined(&[('A', start)], -EDGE, EDGE, work)?;
    let end = work.shift("Right and up add, and left and down take away", start, by);
    work.slip(Value::pair(minus(start, by)), "That moves the opposite way.");
    work.slip(Value::pair(by), "That starts from the origin, not from A.");
    let mover = scene(rng, "A point", &["A robot", "A cleaner's trolley"]).0;
    let prompt = format!("{mover} starts at A and moves {}. Where does it end?", moves(by));
    Some((prompt, work.point(end)))
}

fn midpoint(low: i64, high: i64, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, b) = (cell(rng, low, high), cell(rng, low, high));
    let (total, step) = (plus(a, b), minus(b, a));
    need(step.iter().all(|far| far.abs() > 1 && (low < 0 || far % 2 == 0)))?;
    need(low == 0 || a[0].min(b[0]).min(a[1]).min(b[1]) < 0)?;
    joined(&[('A', a), ('B', b)], low, high, work)?;
    let middle = [(0, "Halfway across is the mean of the x values"), (1, "And so for y")].map(
        |(axis, why)| {
            let sum = format!("({} + {}) ÷ 2", num(a[axis]), operand(b[axis]));
            work.so(why, sum, frac(total[axis], 2))
        },
    );
    work.step(format!("The midpoint is ({}, {})", decimal(middle[0]), decimal(middle[1])));
    work.slip(Value::pair(total), "That adds the coordinates but does not halve them.");
    let half_step = Value::pair(step.map(|far| frac(far, 2)));
    work.slip(half_step, "That is half the step from A to B, not the place that it reaches.");
    let situation = "A lamp hangs halfway between doors A and B. What are its coordinates?";
    let prompt = scene(rng, "Find the midpoint of AB.", &[situation]).0;
    Some((prompt.into(), Key::pair(middle)))
}

fn fourth_corner(shape: &str, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let b = cell(rng, -EDGE, EDGE);
    let (rise, lean) = match shape {
        "rectangle" => (0, 0),
        _ => (rng.int(-1, 1), rng.signed(1, 2)),
    };
    let (a, c) = (plus(b, [rng.signed(4, 8), rise]), plus(b, [lean, rng.signed(3, 7)]));
    on_paper(&[a, c, plus(a, minus(c, b))])?;
    joined(&[('A', a), ('B', b), ('C', c)], -EDGE, EDGE, work)?;
    work.step(format!("Opposite sides match, and B to C is {}.", moves(minus(c, b))));
    let d = work.shift("Take the same step from A", a, minus(c, b));
    work.slip(Value::pair(plus(a, minus(b, c))), "That takes the step from A the wrong way.");
    let situations = ["A, B, C and D are the corners of a room.", "A, B, C and D are fence posts."];
    let question = format!("ABCD is a {shape}. Find the coordinates of D.");
    Some((after(scene(rng, "", &situations).0, &question), work.point(d)))
}

fn other_end(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, m) = (cell(rng, -EDGE, EDGE), cell(rng, -EDGE, EDGE));
    let step = minus(m, a);
    need(step.iter().all(|far| far.abs() > 1))?;
    joined(&[('A', a), ('M', m)], -EDGE, EDGE, work)?;
    work.step(format!("A to M is {}, and that is half of the way.", moves(step)));
    let b = work.shift("Take the same step again from M", m, step);
    let between = Value::pair(plus(a, m).map(|total| frac(total, 2)));
    work.slip(between, "That is the midpoint of AM, but M is itself the midpoint.");
    work.slip(Value::pair(minus(a, step)), "That goes on past A, not past M.");
    let situation = "A straight tunnel runs from A to B, and M is halfway along it.";
    let opening = scene(rng, "M is the midpoint of AB.", &[situation]).0;
    Some((after(opening, "Find the coordinates of B."), work.point(b)))
}

fn in_ratio(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (near, far) = rng.one_of(&[(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2)]);
    let (a, part) = (cell(rng, -EDGE, EDGE), [rng.signed(1, 3), rng.signed(1, 3)]);
    let parts = |count: i64| part.map(|far| far * count);
    let b = plus(a, parts(near + far));
    on_paper(&[b])?;
    joined(&[('A', a), ('B', b)], -EDGE, EDGE, work)?;
    work.step(format!("A to B is {}, in {} equal parts.", moves(minus(b, a)), near + far));
    work.step(format!("So one part is {}.", moves(part)));
    let p = work.shift(&format!("Go {} from A", counted(near, "part")), a, parts(near));
    work.slip(Value::pair(plus(a, parts(far))), "That counts the first part from B, not from A.");
    let opening = scene(rng, "P is on the line AB,", &["A fault P is on the cable AB,"]).0;
    let prompt = format!("{opening} and AP : PB = {near} : {far}. Find the coordinates of P.");
    Some((prompt, work.point(p)))
}

fn tilted_square(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, step) = (cell(rng, -EDGE, EDGE), [rng.signed(1, 5), rng.signed(2, 5)]);
    let (b, turned) = (plus(a, step), [-step[1], step[0]]);
    on_paper(&[b, plus(b, turned), plus(a, turned)])?;
    joined(&[('A', a), ('B', b)], -EDGE, EDGE, work)?;
    work.step(format!("A to B is {}.", moves(step)));
    work.step(format!("B to C is that step after a quarter turn left, so {}.", moves(turned)));
    let c = work.shift("Take it from B", b, turned);
    work.slip(Value::pair(minus(b, turned)), "That goes round the square clockwise.");
    work.slip(Value::pair(plus(a, turned)), "That is D, the corner next to A.");
    let prompt = "ABCD is a square, lettered anticlockwise. Find the coordinates of C.";
    Some((prompt.into(), work.point(c)))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    loop {
        let (from, other) = (walk::place(rng), walk::place(rng));
        let middle = [0, 1].map(|axis| (from[axis] + other[axis]) / 2);
        let is_even = plus(middle, middle) == plus(from, other);
        let (line, from, to) = match tier {
            1 => (
                format!("To {}", pair(other.map(i64::abs))),
                from.map(|it| it.abs() / 3),
                other.map(i64::abs),
            ),
            2 => (format!("To {}", pair(other)), from, other),
            3 | 4 if is_even => (format!("Halfway to {}", pair(other)), from, middle),
            5 if is_even => (format!("Twice as far as {}", pair(middle)), from, other),
            _ => continue,
        };
        if let Some(step) = (walk::Walk { line, from, to, mirror: None }).seal(rng) {
            return step;
        }
    }
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let from = if tier == 1 { cell(rng, 2, 9) } else { cell(rng, -6, 6) };
    let (far, axis) = (rng.signed(1, 3), rng.index(2));
    let by = if axis == 0 { [far, 0] } else { [0, far] };
    work.slip(Value::pair(plus(from, [by[1], by[0]])), "That moves along the other axis.");
    work.slip(Value::pair(minus(from, by)), "That moves the wrong way.");
    (format!("{}, {}: ?", pair(from), moves(by)), Key::pair(plus(from, by)))
}
