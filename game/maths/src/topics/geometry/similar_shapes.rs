//! Similar and congruent shapes, and scale drawings.

use crate::topics::parts::figures::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("similar-shapes", "Similar shapes", 9, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[scale_factor, scale_factor, scale_drawing],
        &[|r, w| missing_side(int(r.int(2, 3)), r, w)],
        &[|r, w| missing_side(awkward(r), r, w), |r, w| missing_side(awkward(r), r, w), congruent],
        &[|r, w| nested(false, r, w), hourglass],
        &[|r, w| nested(true, r, w), areas],
    ];
    by_tier(tiers, tier, rng, work)
}

fn awkward(rng: &mut Stream) -> Rational {
    let (top, bottom) =
        rng.one_of(&[(3, 2), (5, 2), (4, 3), (5, 3), (1, 2), (2, 3), (3, 4), (2, 5)]);
    frac(top, bottom)
}

/// Shapes with an upright side, and how many halves of the base their tops are.
const SHAPES: [(&str, i64); 3] = [("triangles", 0), ("trapeziums", 1), ("rectangles", 2)];

const ADDED: &str = "That adds the same amount to each side, but an enlargement multiplies.";

/// Shows shape A beside its enlargement B. Each has labels for its base and its upright side.
fn pair(
    [base, height]: [i64; 2],
    factor: Rational,
    labels: [[String; 2]; 2],
    (name, halves): (&str, i64),
    work: &mut Work,
) -> Option<()> {
    need(base != height && base < 2 * height && height < 2 * base)?;
    let top = halves.real() / 2.0;
    let k = factor.numer().real() / factor.denom().real();
    // They face each other, so that the labels of their upright sides are at the edges.
    let corners = |scale: f64, side: f64, start: f64| {
        let (w, h) = (base.real() * scale * side, height.real() * scale);
        let mut corners = vec![at(0, 0), at(w, 0), at(w * top, h), at(0, h)];
        corners.dedup();
        corners.into_iter().map(|corner| corner + at(start, 0)).collect::<Vec<_>>()
    };
    let shapes = [corners(1.0, 1.0, 0.0), corners(k, -1.0, base.real() * (1.0 + k) * 1.15)];
    let mut sketch = Sketch::within(&shapes.concat(), 160.0, 130.0);
    let mut words = Vec::new();
    for ((shape, [across, up]), letter) in shapes.iter().zip(labels).zip(['A', 'B']) {
        let summit = shape[shape.len() - 1];
        sketch.shape(shape);
        sketch.centre_on(shape);
        sketch.side(shape[0], shape[1], &across);
        words.push(format!("{letter} has base {across}"));
        if !up.is_empty() {
            sketch.side(shape[0], summit, &up);
            words.push(format!("{letter} has height {up}"));
        }
        let crown = summit.midway(shape[shape.len() - 2]);
        let crown = if halves == 0 { summit } else { crown };
        sketch.centre_on(&[crown - at(0, 1)]);
        sketch.name_shape(shape, crown, letter, Ink::Accent);
    }
    work.show(sketch, format!("Two {name}: {}.", listed(words)))
}

fn opening(rng: &mut Stream) -> (&'static str, &'static str) {
    let situations = ["Rooms A and B are similar shapes.", "Lawns A and B are similar shapes."];
    scene(rng, "Shapes A and B are similar.", &situations)
}

fn factor_from(to: i64, from: i64, work: &mut Work) -> Rational {
    work.so("Matching sides give the scale factor", format!("{to} ÷ {from}"), frac(to, from))
}

/// A scale factor as [`Work::so`] wrote it.
fn shown(factor: Rational) -> String {
    Key::number(factor).text()
}

fn scale_factor(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((opening, unit), k) = (opening(rng), rng.int(2, 4));
    let sides = [rng.int(2, 10), rng.int(2, 10)];
    let labels = [1, k].map(|times| sides.map(|side| format!("{} {unit}", side * times)));
    pair(sides, int(k), labels, rng.one_of(&SHAPES), work)?;
    work.step("Every length of A is multiplied by the same number to make B.");
    factor_from(sides[0] * k, sides[0], work);
    work.slip(frac(1, k), "That is the scale factor from B to A.");
    for side in sides {
        work.slip(side * (k - 1), "That subtracts the sides, but a scale factor multiplies.");
    }
    Some((after(opening, "What is the scale factor from A to B?"), Key::number(k)))
}

fn scale_drawing(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (width, height, scale) = (rng.int(3, 9), rng.int(2, 6), rng.one_of(&[2, 3, 4, 5, 10]));
    need(width > height)?;
    let mut sketch = Sketch::within(&rectangle(11, 8), 242.0, 176.0);
    let corners = rectangle(width, height).map(|corner| corner + at(1, 1));
    for x in 0..=11 {
        sketch.line(&[at(x, 0), at(x, 8)], Ink::Grid);
    }
    for y in 0..=8 {
        sketch.line(&[at(0, y), at(11, y)], Ink::Grid);
    }
    sketch.shape(&corners);
    work.show(sketch, format!("A rectangle on squared paper, {width} squares by {height}."))?;
    let (asked, squares) = rng.one_of(&[("longer", width), ("shorter", height)]);
    work.step(format!("The {asked} side is {squares} squares on the plan."));
    let real =
        work.so(&format!("Each is {scale} m"), format!("{squares} × {scale}"), squares * scale);
    work.slip(squares, "That is the length on the plan, in squares.");
    work.slip((width + height - squares) * scale, "That is the other side.");
    let prompt = format!(
        "On this plan of a {}, the side of a square stands for {scale} m. How long is its {asked} side?",
        rng.one_of(&["hall", "car park", "warehouse"])
    );
    Some((prompt, measured(real, "m")))
}

fn missing_side(k: Rational, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = opening(rng);
    let parts = [rng.int(2, 9), rng.int(2, 9)];
    let [small, large] = [k.denom(), k.numer()].map(|times| parts.map(|part| part * times));
    let (mut labels, asked) =
        ([small, large].map(|s| s.map(|s| format!("{s} {unit}"))), rng.index(2));
    labels[1][asked] = "x".into();
    pair(small, k, labels, rng.one_of(&SHAPES), work)?;
    let (from, to, side) = (small[1 - asked], large[1 - asked], small[asked]);
    factor_from(to, from, work);
    let x =
        work.so("Multiply the side that matches x", format!("{side} × {}", shown(k)), large[asked]);
    if side + to > from {
        work.slip(side + to - from, ADDED);
    }
    work.slip(k.recip() * side, "That uses the scale factor from B to A.");
    Some((after(opening, "Find x."), measured(x, unit)))
}

fn areas(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((opening, unit), k) =
        (opening(rng), rng.one_of(&[int(2), int(3), frac(3, 2), frac(5, 2)]));
    let sides = [rng.int(2, 6) * k.denom(), rng.int(2, 6) * k.denom()];
    let long = (k * sides[0]).to_integer();
    let labels = [sides[0], long].map(|base| [format!("{base} {unit}"), String::new()]);
    let shape = rng.one_of(&SHAPES);
    let area = frac(2 + shape.1, 4) * sides[0] * sides[1];
    need(area.is_integer())?;
    pair(sides, k, labels, shape, work)?;
    factor_from(long, sides[0], work);
    let why = "Width and height both grow, so area grows by its square";
    let square = work.so(why, format!("{}²", shown(k)), k * k);
    let larger = work.so("Multiply A's area", format!("{area} × {}", shown(square)), area * square);
    work.slip(area * k, "That multiplies the area by the scale factor, not by its square.");
    work.slip(area * k * 2, "That doubles the scale factor where it should square it.");
    let prompt = format!("{opening} A has an area of {area} {unit}². Find the area of B.");
    Some((prompt, measured(larger, &format!("{unit}²"))))
}

/// A triangle with an upright line across it. With `part`, x is the base between the uprights.
fn nested(part: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", &["A straight cable runs over two upright masts."]);
    let (few, many) = rng.one_of(&[(1, 2), (2, 3), (3, 5), (2, 5), (4, 7)]);
    let (run, rise) = (rng.int(2, 8), rng.int(1, 6));
    need(rise < run && 5 * rise > 2 * run)?;
    let [near, far, low, high] = [run * few, run * many, rise * few, rise * many];
    let (tip, gap) = (at(0, 0), far - near);
    let corners = [tip, at(near, 0), at(far, 0), at(far, high)];
    let mut sketch = Sketch::within(&corners, 200.0, 150.0);
    let length =
        |length: i64, unknown: bool| if unknown { "x".into() } else { format!("{length} {unit}") };
    let labels = [length(near, false), length(gap, part), length(low, false), length(high, !part)];
    sketch.shape(&corners);
    sketch.line(&[corners[1], at(near, low)], Ink::Main);
    sketch.right_angle(tip, corners[1], at(near, low));
    sketch.right_angle(tip, corners[2], corners[3]);
    sketch.dot(corners[1], Ink::Main);
    for side in [0, 1] {
        sketch.side(corners[side], corners[side + 1], &labels[side]);
    }
    sketch.side(corners[1], at(near, low), &labels[2]);
    sketch.side(corners[2], corners[3], &labels[3]);
    let [a, b, c, d] = labels;
    let words = format!(
        "A line slopes up from the end of a level base. An upright of {c} meets it {a} along \
         the base, and an upright of {d} meets it {b} further on."
    );
    work.show(sketch, words)?;
    work.step("The small and the large triangle have the same angles, so they are similar.");
    let x = if part {
        let k = factor_from(high, low, work);
        work.so("The large triangle's base", format!("{near} × {}", shown(k)), far);
        work.slip(far, "That is the whole base, but x is only part of it.");
        work.slip(high - low, ADDED);
        work.so("Take off the small triangle's", format!("{far} − {near}"), gap)
    } else {
        work.so("The large triangle's base", added(&[near, gap]), far);
        let k = factor_from(far, near, work);
        work.slip(frac(low * gap, near), "That uses only part of the large triangle's base.");
        work.slip(low + gap, ADDED);
        work.so("Multiply the side that matches x", format!("{low} × {}", shown(k)), high)
    };
    Some((after(opening, "Find x."), measured(x, unit)))
}

fn hourglass(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", &["Two straight paths cross between parallel roads."]);
    let (few, many) = rng.one_of(&[(1, 2), (2, 3), (3, 4), (3, 5)]);
    let (wide, arm) = (rng.int(2, 8), rng.int(2, 6));
    let (cross, lean) = (at(0, 0), heading(rng.int(48, 62)) * arm);
    need(wide.real() > 1.3 * lean.x && wide < 2 * arm && wide != arm)?;
    let [a, b] = [lean, lean - at(wide, 0)].map(|end| end * few);
    let [c, d] = [lean, lean - at(wide, 0)].map(|end| end * -many);
    let mut sketch = Sketch::around(&[a, b, c, d]);
    let [top, bottom, near, far] = [wide * few, wide * many, arm * few, arm * many];
    sketch.shape(&[cross, a, b]);
    sketch.shape(&[cross, c, d]);
    sketch.arrow(b, a, 0.9);
    sketch.arrow(c, d, 0.9);
    for (corners, base, side) in
        [([a, b], top, format!("{near} {unit}")), ([c, d], bottom, "x".into())]
    {
        sketch.centre_on(&[corners[0], corners[1], cross]);
        sketch.side(corners[0], corners[1], format!("{base} {unit}"));
        sketch.side(cross, corners[0], side);
    }
    let words = format!(
        "Two lines cross between parallel sides of {top} {unit} and {bottom} {unit}. One runs \
         {near} {unit} from the shorter side to the crossing, then x on to the longer side."
    );
    work.show(sketch, words)?;
    work.step("Alternate angles are equal, so the two triangles are similar.");
    let k = factor_from(bottom, top, work);
    work.so("x matches the side in line with it", format!("{near} × {}", shown(k)), far);
    work.slip(near + bottom - top, ADDED);
    work.slip(k.recip() * near, "That uses the scale factor from large to small.");
    Some((after(opening, "Find x."), measured(far, unit)))
}

fn congruent(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    const TESTS: [(&str, &str); 5] = [
        ("SSS", "SSS needs all three sides to match."),
        ("SAS", "SAS needs two sides and the angle between them to match."),
        ("ASA", "ASA needs two angles and the side between them to match."),
        ("RHS", "RHS needs a right angle, the hypotenuse and one other side to match."),
        ("none of these", "Matching angles alone prove only that triangles are similar."),
    ];
    let which = rng.index(TESTS.len());
    let (first, second) = (if which == 3 { 90 } else { rng.int(62, 78) }, rng.int(42, 54));
    let (sides, angles, facts): (&[usize], &[usize], _) = match which {
        0 => (&[0, 1, 2], &[], "three sides".into()),
        1 => (&[0, 2], &[0], format!("two sides, with {first}° between them")),
        2 => (&[0], &[0, 1], format!("one side, with {first}° and {second}° at its ends")),
        3 => (&[0, 1], &[], "a right angle, the side opposite it and one more side".into()),
        _ => (&[], &[0, 1], format!("angles of {first}° and {second}°, but no sides")),
    };
    let one = [at(0, 0), at(1, 0), at(0, 0).meet(first, at(1, 0), 180 - second)];
    let other = one.map(|corner| at(one[2].x + 1.3, one[2].y) - corner);
    let mut sketch = Sketch::within(&[one, other].concat(), 236.0, 170.0);
    for corners in [one, other] {
        sketch.shape(&corners);
        for (&side, count) in sides.iter().zip(1..) {
            sketch.ticks(corners[side], corners[(side + 1) % 3], count);
        }
        for &corner in angles {
            sketch.corner(&corners, corner, format!("{}°", [first, second][corner]));
        }
        if which == 3 {
            sketch.right_angle(corners[1], corners[0], corners[2]);
        }
    }
    work.show(sketch, format!("Two triangles are marked as matching in {facts}."))?;
    let prompt = "Going only by the marks, which test shows that these triangles are congruent?";
    Some((prompt.into(), work.name_among(&TESTS, which)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([a, b], scale) = (rng.distinct(2, 9), rng.int(2, 3 + i64::from(tier)));
    work.slip(b + a * scale - a, "That adds the same to each side, but they are multiplied.");
    (format!("{a} by {b} enlarges to {} by ?", a * scale), (b * scale).into())
}
