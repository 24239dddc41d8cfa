//! Pythagoras' theorem: the longest side, a shorter one, and triangles that must first be found.

use crate::topics::parts::figures::*;
use crate::topics::parts::grid::{cell, minus, moves, plot, EDGE};
use crate::topics::parts::seals::*;

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Use Pythagoras", make: seal }),
    fact: Some(fact),
    ..Row::new("pythagoras", "Pythagoras", 9, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| longest(true, r, w)],
        &[|r, w| shorter(true, r, w)],
        &[|r, w| longest(false, r, w), |r, w| shorter(false, r, w)],
        &[isosceles, distance, trapezium],
        &[two_triangles, isosceles_area, through_a_box],
    ];
    by_tier(tiers, tier, rng, work)
}

/// A triangle with its right angle first, then the ends of its legs, anticlockwise.
pub fn right_triangle(base: f64, height: f64, turn: i64) -> (Sketch, [Spot; 3]) {
    let corners = [at(0, 0), at(base, 0), at(0, height)].map(|corner| corner.turned(turn));
    let mut sketch = Sketch::around(&corners);
    sketch.shape(&corners);
    sketch.right_angle(corners[1], corners[0], corners[2]);
    (sketch, corners)
}

/// Shows a triangle with labels on its two legs and its hypotenuse. A situation's stands upright.
fn show(legs: [f64; 2], labels: [String; 3], turn: i64, work: &mut Work) -> Option<()> {
    need(legs[0] < 3.0 * legs[1] && legs[1] < 3.0 * legs[0])?;
    let (mut sketch, [corner, p, q]) = right_triangle(legs[0], legs[1], turn);
    for ((from, to), label) in [(corner, p), (corner, q), (p, q)].into_iter().zip(&labels) {
        sketch.side(from, to, label);
    }
    let [a, b, c] = labels;
    work.show(
        sketch,
        format!("A triangle. Sides {a} and {b} meet at a right angle, opposite side {c}."),
    )
}

pub fn any_turn(unit: &str, rng: &mut Stream) -> i64 {
    match unit {
        "m" => 0,
        _ => rng.one_of(&[0, 0, 90, 180, 270, 25, 205]),
    }
}

fn root_of(square: i64) -> Rational {
    frac((square * 100_000_000).isqrt(), 10_000)
}

/// Takes the square root that ends a question, rounding it unless it is whole.
fn root(opening: &str, ask: &str, square: i64, unit: &str, work: &mut Work) -> Option<Asked> {
    let exact = root_of(square);
    work.slip(square, "That stops before taking the square root.");
    if exact.is_integer() {
        work.so("Take the square root", format!("√{square}"), exact);
        return Some((after(opening, &format!("{ask}.")), measured(exact, unit)));
    }
    let length = safely_rounded(exact, exact)?;
    work.step(format!("Take the square root: √{square} ≈ {}", places(length, 1)));
    Some((after(opening, &format!("{ask}, {ONE_PLACE}.")), Key::rounded(length, 1).with_unit(unit)))
}

fn add_squares(why: &str, a: i64, b: i64, work: &mut Work) -> i64 {
    work.slip(a + b, "That adds the sides without squaring them.");
    if a != b {
        let wrong = root_of((a * a - b * b).abs());
        work.slip(wrong, "That subtracts the squares, but the longest side is wanted.");
    }
    work.so(why, format!("{a}² + {b}² = {} + {}", a * a, b * b), a * a + b * b)
}

fn take_squares(why: &str, c: i64, a: i64, work: &mut Work) -> i64 {
    work.slip(c - a, "That subtracts the sides without squaring them.");
    work.slip(root_of(c * c + a * a), "That adds the squares, but a shorter side is wanted.");
    work.so(why, format!("{c}² − {a}² = {} − {}", c * c, a * a), c * c - a * a)
}

const ADD: &str = "Add the squares of the shorter sides";
const TAKE: &str = "Take the other square from the hypotenuse's";

fn longest(whole: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let situations = ["A wire runs from a mast to the ground.", "A path cuts across a corner."];
    let (opening, unit) = scene(rng, "", &situations);
    let [a, b, _] = if whole { triple(rng, 40) } else { [rng.int(2, 14), rng.int(2, 14), 0] };
    need(whole == root_of(a * a + b * b).is_integer())?;
    let labels = [format!("{a} {unit}"), format!("{b} {unit}"), "x".into()];
    show([a.real(), b.real()], labels, any_turn(unit, rng), work)?;
    work.step("x is opposite the right angle, so it is the hypotenuse.");
    root(opening, "Find x", add_squares(ADD, a, b, work), unit, work)
}

fn shorter(whole: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let situations = ["A zip wire runs down from a tower.", "A cable holds up a mast."];
    let (opening, unit) = scene(rng, "", &situations);
    let [a, _, c] = if whole { triple(rng, 40) } else { [rng.int(2, 14), 0, rng.int(5, 18)] };
    need(c > a && whole == root_of(c * c - a * a).is_integer())?;
    let labels = [format!("{a} {unit}"), "x".into(), format!("{c} {unit}")];
    show([a.real(), (c * c - a * a).real().sqrt()], labels, any_turn(unit, rng), work)?;
    work.step(format!("The hypotenuse is {c} {unit}, so x is one of the shorter sides."));
    root(opening, "Find x", take_squares(TAKE, c, a, work), unit, work)
}

/// Shows an isosceles triangle, with its height as x if that is `marked`, and halves its base.
fn gable(half: i64, slope: i64, marked: bool, unit: &str, work: &mut Work) -> Option<()> {
    need(4 * half < 4 * slope - slope / 2 && 3 * half > slope)?;
    let apex = at(0, (slope * slope - half * half).real().sqrt());
    let corners = [at(-half, 0), at(half, 0), apex];
    let (mut sketch, base) = (Sketch::around(&corners), 2 * half);
    sketch.shape(&corners);
    sketch.side(corners[0], corners[1], format!("{base} {unit}"));
    for foot in &corners[..2] {
        sketch.side(*foot, apex, format!("{slope} {unit}"));
    }
    if marked {
        sketch.height(apex, at(0, 0), corners[1], "x");
    }
    let height = if marked { " Its height is x." } else { "" };
    let words =
        format!("A triangle with base {base} {unit} and two sides of {slope} {unit}.{height}");
    work.show(sketch, words)?;
    work.so("The height cuts an isosceles triangle's base in half", format!("{base} ÷ 2"), half);
    Some(())
}

fn isosceles(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", &["This is the end of a barn's roof."]);
    let (half, slope) = (rng.int(2, 9), rng.int(5, 15));
    gable(half, slope, true, unit, work)?;
    if slope > 2 * half {
        work.slip(root_of(slope * slope - 4 * half * half), "That uses the whole base, not half.");
    }
    root(opening, "Find x", take_squares(TAKE, slope, half, work), unit, work)
}

fn isosceles_area(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((name, unit), [half, height, slope]) =
        (scene(rng, "triangle", &["field"]), triple(rng, 40));
    gable(half, slope, false, unit, work)?;
    work.so("Pythagoras gives the height", format!("√({slope}² − {half}²)"), height);
    let sum = format!("{} × {height} ÷ 2", 2 * half);
    let area = work.so("The area is half of base × height", sum, half * height);
    work.slip(half * slope, "That uses the sloping side as the height.");
    work.slip(height, "That is the height, not the area.");
    work.slip(2 * area, "That leaves out the halving.");
    Some((format!("Find the area of this {name}."), measured(area, &format!("{unit}²"))))
}

fn distance(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, b) = (cell(rng, -EDGE, EDGE), cell(rng, -EDGE, EDGE));
    let [across, up] = minus(b, a).map(i64::abs);
    need(across > 1 && up > 1)?;
    let (name, unit) = scene(rng, "The grid", &["The floor plan"]);
    let mut sketch = Sketch::squared(-EDGE, EDGE);
    sketch.line(&[a.into(), b.into()], Ink::Main);
    let words = plot(&mut sketch, &[('A', a), ('B', b)]);
    work.show(sketch, words)?;
    work.step(format!("A to B is {}, which makes a right-angled triangle.", moves(minus(b, a))));
    let opening = format!("{name} has squares of side 1 {unit}.");
    root(&opening, "Find the length AB", add_squares(ADD, across, up, work), unit, work)
}

fn trapezium(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", &["This is the side of a barn with a sloping roof."]);
    let (base, low, rise) = (rng.int(5, 14), rng.int(3, 8), rng.int(2, 7));
    let high = low + rise;
    let corners = [at(0, 0), at(base, 0), at(base, high), at(0, low)];
    let mut sketch = Sketch::around(&corners);
    sketch.shape(&corners);
    sketch.right_angle(corners[1], corners[0], corners[3]);
    sketch.right_angle(corners[0], corners[1], corners[2]);
    for (from, length) in [(0, base), (1, high), (3, low)] {
        sketch.side(corners[from], corners[(from + 1) % 4], format!("{length} {unit}"));
    }
    sketch.side(corners[2], corners[3], "x");
    let words = format!(
        "Upright sides of {low} {unit} and {high} {unit} stand on a level base of {base} {unit}. \
         Side x joins their tops."
    );
    work.show(sketch, words)?;
    work.so("Cut a right-angled triangle off the top. Its height", format!("{high} − {low}"), rise);
    work.slip(
        root_of(base * base + high * high),
        "That uses a whole side as the triangle's height.",
    );
    root(opening, "Find x", add_squares(ADD, base, rise, work), unit, work)
}

fn two_triangles(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", &["A path divides a garden in two."]);
    let (a, b, c) = (rng.int(4, 12), rng.int(3, 9), rng.int(3, 9));
    let (start, corner, joint) = (at(0, 0), at(a, 0), at(a, b));
    let tip = joint + joint.left().unit() * c;
    let mut sketch = Sketch::around(&[start, corner, joint, tip]);
    sketch.shape(&[start, corner, joint, tip]);
    sketch.line(&[start, joint], Ink::Main);
    sketch.right_angle(start, corner, joint);
    sketch.right_angle(start, joint, tip);
    for (from, to, length) in [(start, corner, a), (corner, joint, b), (joint, tip, c)] {
        sketch.side(from, to, format!("{length} {unit}"));
    }
    sketch.side(tip, start, "x");
    let words = format!(
        "A right-angled triangle has shorter sides {a} {unit} and {b} {unit}. Its hypotenuse and \
         a side of {c} {unit} are the shorter sides of a second, whose hypotenuse is x."
    );
    work.show(sketch, words)?;
    root(opening, "Find x", twice("the shared side", [a, b, c], work), unit, work)
}

/// The square of a length that two right-angled triangles lead to.
fn twice(first: &str, [a, b, c]: [i64; 3], work: &mut Work) -> i64 {
    let shared = work.so(&format!("The square of {first}"), format!("{a}² + {b}²"), a * a + b * b);
    work.slip(root_of(shared), format!("That is only {first}."));
    work.slip(a + b + c, "That adds the sides without squaring them.");
    let why = "That is a shorter side of a second right-angled triangle";
    work.so(why, format!("{shared} + {c}²"), shared + c * c)
}

fn through_a_box(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let situation = "A cable runs straight across this hall from A to the furthest corner, B.";
    let (opening, unit) = scene(rng, "A and B are opposite corners of this cuboid.", &[situation]);
    let (width, height, depth) = (rng.int(4, 12), rng.int(3, 8), rng.int(4, 10));
    let (front, back) = (rectangle(width, height), crate::diagram::receding(depth));
    let labels = [width, height, depth].map(|size| format!("{size} {unit}"));
    let mut sketch = super::volume::standing(&front, depth, &labels);
    // Otherwise the diagonal would run close along the edges that go into the page.
    need((front[2].degrees() - back.degrees()).abs() > 11.0)?;
    sketch.line(&[front[0], front[2] + back], Ink::Accent);
    sketch.point(front[0], 'A');
    sketch.point(front[2] + back, 'B');
    work.show(
        sketch,
        format!("A cuboid with edges {}. AB runs through its middle.", listed(labels)),
    )?;
    let square = twice("the diagonal of the base", [width, depth, height], work);
    root(opening, "Find the length AB", square, unit, work)
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    loop {
        if let Some(step) = find_a_side(tier, rng) {
            return step;
        }
    }
}

fn find_a_side(tier: u32, rng: &mut Stream) -> Option<Step> {
    let sides = triple(rng, [30, 30, 40, 50, 65][tier as usize - 1]);
    let unknown = if tier == 1 || (tier > 2 && rng.coin()) { 2 } else { rng.index(2) };
    let names = [0, 1, 2].map(|side| if side == unknown { "x".into() } else { num(sides[side]) });
    let (flip, turn) = (rng.sign(), 90 * rng.int(0, 3));
    let corners = [at(0, 0), at(sides[0] * flip, 0), at(0, sides[1])].map(|it| it.turned(turn));
    let mut sketch = Sketch::within(&corners, 120.0, 100.0);
    sketch.shape(&corners);
    sketch.right_angle(corners[1], corners[0], corners[2]);
    for ([from, to], name) in [[0, 1], [0, 2], [1, 2]].into_iter().zip(&names) {
        sketch.side(corners[from], corners[to], name);
    }
    let [a, b, c] = &names;
    let words = format!("A right-angled triangle has short sides {a} and {b}, and hypotenuse {c}.");
    let mut working = Working::new("").showing(sketch.finish(words)?);

    let (x, sign) = (sides[unknown], if unknown == 2 { 1 } else { -1 });
    let (p, q) = if unknown == 2 {
        (sides[0].max(sides[1]), sides[0].min(sides[1]))
    } else {
        (sides[2], sides[1 - unknown])
    };
    let squares = |sign: i64| format!("{p}² {} {q}²", plus_or_minus(sign));
    let gap = working.choice("Use Pythagoras", "x² = ?".into(), squares(sign));
    gap.wrong(squares(-sign), "The two short sides' squares add up to the longest side's.");
    for sign in [1, -1] {
        gap.wrong(format!("({p} {} {q})²", plus_or_minus(sign)), "Each side is squared by itself.");
    }
    working
        .gap("Work it out", format!("x² = {} = ?", squares(sign)), x * x)
        .slip(2 * (p + sign * q), "Squaring is not doubling.")
        .slip((p + sign * q).pow(2), "Each side is squared by itself.");
    working
        .gap("Take the square root", format!("x² = {}, so x = ?", x * x), x)
        .slip(frac(x * x, 2), "That halves it.");
    Some(working.ending(format!("x = {x}"), rng))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b, c] = triple(rng, 20 + 6 * i64::from(tier));
    if tier > 1 && rng.coin() {
        work.slip(c - a, "That subtracts the sides, not their squares.");
        return (format!("{a}² + ?² = {c}²"), b.into());
    }
    work.slip(a + b, "That adds the sides, not their squares.");
    (format!("{a}² + {b}² = ?²"), c.into())
}
