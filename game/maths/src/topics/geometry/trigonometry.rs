//! Sine, cosine and tangent in right-angled triangles.

use super::pythagoras::{any_turn, right_triangle};
use crate::topics::parts::angles::degrees;
use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row { fact: Some(fact), ..Row::new("trigonometry", "Trigonometry", 9, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[name_side, as_fraction, as_fraction],
        &[from_ratio],
        &[|r, w| side(true, r, w)],
        &[|r, w| side(false, r, w), angle],
        &[two_steps, apex_angle],
    ];
    by_tier(tiers, tier, rng, work)
}

const SIDES: [&str; 3] = ["opposite", "adjacent", "hypotenuse"];

/// A ratio's name, and which of [`SIDES`] are its top and its bottom.
type Ratio = (&'static str, usize, usize);
const RATIOS: [Ratio; 3] = [("sin", 0, 2), ("cos", 1, 2), ("tan", 0, 1)];

const SLOPES: &[&str] = &["A cable holds up a mast.", "A rope runs from a tower to the ground."];

fn rule((name, top, bottom): Ratio) -> String {
    format!("{name} is {} ÷ {}", SIDES[top], SIDES[bottom])
}

/// A ratio of an angle, to six places.
fn value((_, top, bottom): Ratio, angle: i64) -> Rational {
    let sides = [heading(angle).y, heading(angle).x, 1.0];
    close_to(sides[top] / sides[bottom])
}

fn close_to(number: f64) -> Rational {
    frac((number * 1e6).round() as i64, 1_000_000)
}

/// Shows a triangle with `angle` marked, and `labels` on [`SIDES`]. Empty ones are left off.
fn show(size: f64, angle: &str, labels: [String; 3], turn: i64, work: &mut Work) -> Option<()> {
    let (mut sketch, corners) = right_triangle(heading(size).x, heading(size).y, turn);
    let mut words = Vec::new();
    sketch.corner(&corners, 1, angle);
    let places =
        ["the side across from that angle", "the side between the two angles", "the longest side"];
    for (((from, to), label), place) in [(0, 2), (0, 1), (1, 2)].into_iter().zip(labels).zip(places)
    {
        if !label.is_empty() {
            sketch.side(corners[from], corners[to], &label);
            words.push(format!("{place} is {label}"));
        }
    }
    work.show(
        sketch,
        format!("A triangle has a right angle and an angle {angle}; {}.", listed(words)),
    )
}

fn two(labels: [(usize, String); 2]) -> [String; 3] {
    let mut all: [String; 3] = Default::default();
    for (side, label) in labels {
        all[side] = label;
    }
    all
}

fn name_side(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    const MEANINGS: [&str; 3] = [
        "The opposite side is across from the angle, and does not touch it.",
        "The adjacent side runs from the angle to the right angle.",
        "The hypotenuse is the longest side, across from the right angle.",
    ];
    let (mut letters, asked) = (["a", "b", "c"], rng.index(3));
    rng.shuffle(&mut letters);
    show(rng.int(30, 60).real(), "θ", letters.map(String::from), any_turn("cm", rng), work)?;
    let names = [0, 1, 2].map(|side| (SIDES[side], MEANINGS[side]));
    let prompt = format!("For the angle θ, what is side {} called?", letters[asked]);
    Some((prompt, work.name_among(&names, asked)))
}

fn as_fraction(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((opening, unit), sides) = (scene(rng, "", SLOPES), triple(rng, 40));
    let ratio @ (name, top, bottom) = rng.one_of(&RATIOS);
    let labels = sides.map(|side| format!("{side} {unit}"));
    show(at(sides[1], sides[0]).degrees(), "θ", labels, any_turn(unit, rng), work)?;
    let (a, b) = (sides[top], sides[bottom]);
    work.step(format!("From θ, the {} is {a} and the {} is {b}.", SIDES[top], SIDES[bottom]));
    work.step(format!("{}: {a} ÷ {b} = {}", rule(ratio), fraction(frac(a, b))));
    work.slip(frac(b, a), "That is upside down.");
    for other in RATIOS {
        work.slip(frac(sides[other.1], sides[other.2]), format!("That is {} θ.", other.0));
    }
    Some((
        after(opening, &format!("Write {name} θ as a fraction.")),
        Key::fraction(frac(a, b)).asking(Form::Fraction),
    ))
}

fn from_ratio(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", SLOPES);
    let ratio @ (name, top, bottom) = rng.one_of(&RATIOS);
    let (given, length) =
        (frac(rng.int(8, if name == "tan" { 30 } else { 17 }), 20), rng.int(4, 30));
    need((given * length * 10).is_integer() && given != int(1))?;
    let share = given.numer().real() / given.denom().real();
    let other = (1.0 - share * share).abs().sqrt();
    let slope = match name {
        "sin" => at(other, share),
        "cos" => at(share, other),
        _ => at(1, share),
    };
    let labels = two([(top, "x".into()), (bottom, format!("{length} {unit}"))]);
    show(slope.degrees(), "θ", labels, any_turn(unit, rng), work)?;
    let written = decimal(given);
    work.step(format!("{}: x ÷ {length} = {written}", rule(ratio)));
    let x = work.so("Multiply to find x", format!("{length} × {written}"), given * length);
    work.slip(
        given.recip() * length,
        "That divides by the ratio, but x is in the numerator, so multiply.",
    );
    Some((after(opening, &format!("Given that {name} θ = {written}, find x.")), measured(x, unit)))
}

/// The three ratios of an angle as a table would give them, so that no calculator needs them.
fn table(angle: i64) -> String {
    let entries = RATIOS.map(|r| format!("{} {angle}° ≈ {}", r.0, places(value(r, angle), 3)));
    format!("Use {}.", entries.join(", "))
}

/// Finds a side, which is the top of its ratio or the bottom.
fn side(on_top: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((opening, unit), ratio) = (scene(rng, "", SLOPES), rng.one_of(&RATIOS));
    let (angle, length) = (rng.such_that(26, 64, |angle| angle != 45), rng.int(4, 20));
    let (unknown, known) = if on_top { (ratio.1, ratio.2) } else { (ratio.2, ratio.1) };
    let labels = two([(unknown, "x".into()), (known, format!("{length} {unit}"))]);
    show(angle.real(), &format!("{angle}°"), labels, any_turn(unit, rng), work)?;
    let apply = |by: Rational, times: bool| if times { by * length } else { by.recip() * length };
    let tabled = |ratio: Ratio| round(value(ratio, angle), 3);
    let x = safely_rounded(apply(tabled(ratio), on_top), apply(value(ratio, angle), on_top))?;
    work.step(format!("x is the {}, and the {} is known.", SIDES[unknown], SIDES[known]));
    let (why, sign) = if on_top {
        ("in the numerator, so multiply", '×')
    } else {
        ("in the denominator, so divide", '÷')
    };
    work.step(format!("Those two go with {}, as {}.", ratio.0, rule(ratio)));
    work.step(format!(
        "x is {why}: {length} {sign} {} ≈ {}",
        places(tabled(ratio), 3),
        places(x, 1)
    ));
    work.slip(
        apply(tabled(ratio), !on_top),
        "That mixes up multiplying and dividing by the ratio.",
    );
    for other in RATIOS {
        work.slip(apply(tabled(other), on_top), format!("That uses {}, not {}.", other.0, ratio.0));
    }
    let prompt = after(opening, &format!("Find x, {ONE_PLACE}. {}", table(angle)));
    Some((prompt, Key::rounded(x, 1).with_unit(unit)))
}

/// The angle at which a ratio is `top ÷ bottom`, if there is one.
fn inverse(name: &str, top: i64, bottom: i64) -> Option<f64> {
    let third = (bottom * bottom - top * top).real().sqrt();
    match name {
        "tan" => Some(at(bottom, top).degrees()),
        _ if top >= bottom => None,
        "sin" => Some(at(third, top).degrees()),
        _ => Some(at(top, third).degrees()),
    }
}

/// An angle to the nearest degree, unless it is near a tie.
fn nearest(size: f64) -> Option<i64> {
    ((size - size.round()).abs() < 0.35).then_some(size.round() as i64)
}

fn to_a_degree(opening: &str, size: i64) -> Asked {
    let prompt = after(opening, "Use a calculator to find x, to the nearest degree.");
    (prompt, degrees(size).asking(Form::Places(0)))
}

fn angle(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((opening, unit), a, b) = (scene(rng, "", SLOPES), rng.int(3, 18), rng.int(4, 20));
    let ratio @ (name, top, bottom) = rng.one_of(&RATIOS);
    let size = inverse(name, a, b).filter(|size| (24.0..66.0).contains(size))?;
    let labels = two([(top, format!("{a} {unit}")), (bottom, format!("{b} {unit}"))]);
    show(size, "x", labels, any_turn(unit, rng), work)?;
    let x = nearest(size)?;
    work.step(format!(
        "The {} and the {} are known, and {}.",
        SIDES[top],
        SIDES[bottom],
        rule(ratio)
    ));
    work.step(format!("The inverse gives the angle: {name}⁻¹({a} ÷ {b}) ≈ {x}"));
    work.slip(90 - x, "That is the other acute angle, so opposite and adjacent are swapped.");
    for (other, ..) in RATIOS {
        if let Some(size) = inverse(other, a, b) {
            work.slip(size.round() as i64, format!("That uses {other}, not {name}."));
        }
    }
    Some(to_a_degree(opening, x))
}

fn apex_angle(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", &["This is the end of a roof."]);
    let (half, slope) = (rng.int(2, 9), rng.int(5, 16));
    let size = inverse("sin", half, slope).filter(|size| (20.0..58.0).contains(size))?;
    let corners = [at(-half, 0), at(half, 0), at(0, heading(size).x * slope.real())];
    let (mut sketch, base, x) = (Sketch::around(&corners), 2 * half, nearest(2.0 * size)?);
    sketch.shape(&corners);
    for (from, length) in [(0, base), (1, slope), (2, slope)] {
        sketch.side(corners[from], corners[(from + 1) % 3], format!("{length} {unit}"));
    }
    sketch.corner(&corners, 2, "x");
    let words =
        format!("A triangle with base {base} {unit}. Two sides of {slope} {unit} meet at angle x.");
    work.show(sketch, words)?;
    work.so("Cut it into two right-angled triangles, each with base", format!("{base} ÷ 2"), half);
    work.step(format!("That base is opposite half of x, and {}.", rule(RATIOS[0])));
    work.step(format!("Find that half and double it: 2 × sin⁻¹({half} ÷ {slope}) ≈ {x}"));
    work.slip(size.round() as i64, "That is only half of x.");
    work.slip((90.0 - size).round() as i64, "That is an angle at the base.");
    Some(to_a_degree(opening, x))
}

/// Two right-angled triangles back to back: Pythagoras gives their height, and a ratio gives x.
fn two_steps(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (opening, unit) = scene(rng, "", &["Two cables hold up a mast."]);
    let ([foot, height, slope], angle) = (triple(rng, 26), rng.int(32, 60));
    let (top, start) = (at(0, height), at(-foot, 0));
    let (end, ratio) = (top.meet(-angle, start, 0), rng.one_of(&[RATIOS[0], RATIOS[2]]));
    let mut sketch = Sketch::within(&[start, end, top], 210.0, 150.0);
    sketch.shape(&[start, at(0, 0), end, top]);
    sketch.line(&[top, at(0, 0)], Ink::Main);
    sketch.right_angle(top, at(0, 0), start);
    sketch.side(start, at(0, 0), format!("{foot} {unit}"));
    sketch.side(start, top, format!("{slope} {unit}"));
    sketch.angle(top, end, start, format!("{angle}°"));
    sketch.side(if ratio.0 == "sin" { top } else { at(0, 0) }, end, "x");
    let words = format!(
        "Two right-angled triangles share an upright side. One has base {foot} {unit} and \
         hypotenuse {slope} {unit}. The other has {angle}° at its base, and x is its {}.",
        if ratio.0 == "sin" { "hypotenuse" } else { "base" }
    );
    work.show(sketch, words)?;
    let (exact, tabled) = (value(ratio, angle), round(value(ratio, angle), 3));
    let x = safely_rounded(tabled.recip() * height, exact.recip() * height)?;
    work.so("Pythagoras gives the shared side", format!("√({slope}² − {foot}²)"), height);
    work.step(format!(
        "It is opposite {angle}°, x is the {}, and {}.",
        SIDES[ratio.2],
        rule(ratio)
    ));
    work.step(format!(
        "x is below, so divide: {height} ÷ {} ≈ {}",
        places(tabled, 3),
        places(x, 1)
    ));
    work.slip(tabled * height, "That mixes up multiplying and dividing by the ratio.");
    work.slip(height, "That is only the shared side.");
    let prompt = after(opening, &format!("Find x, {ONE_PLACE}. {}", table(angle)));
    Some((prompt, Key::rounded(x, 1).with_unit(unit)))
}

fn fact(_: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [opposite, adjacent, longest] = triple(rng, 30);
    let (name, top, bottom) = rng.one_of(&[
        ("sin", ("opp", opposite), ("hyp", longest)),
        ("cos", ("adj", adjacent), ("hyp", longest)),
        ("tan", ("opp", opposite), ("adj", adjacent)),
    ]);
    work.slip(frac(bottom.1, top.1), "That is upside down.");
    let line = format!("{} {}, {} {}: {name} = ?", top.0, top.1, bottom.0, bottom.1);
    (line, Key::fraction(frac(top.1, bottom.1)))
}
