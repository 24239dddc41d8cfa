//! Circles: their parts, circumference and area, and shapes cut from them.

use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row { fact: Some(fact), ..Row::new("circles", "Circles", 8, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[across, across, part],
        &[|r, w| whole(false, r, w)],
        &[|r, w| whole(true, r, w)],
        &[|r, w| sector(r.one_of(&[90, 180]), r, w), |r, w| sector(180, r, w), backwards],
        &[|r, w| sector(r.one_of(&[45, 60, 72, 120, 135, 150]), r, w), ring, corners_left],
    ];
    by_tier(tiers, tier, rng, work)
}

const ROUND: &[&str] = &["pond", "stage", "lawn", "roundabout"];
const CENTRE: Spot = Spot { x: 0.0, y: 0.0 };

fn disc(radius: i64) -> Sketch {
    let rim = arc(CENTRE, radius, 0, 360);
    let mut sketch = Sketch::within(&rim, 176.0, 176.0);
    sketch.shade(&rim);
    sketch.line(&rim, Ink::Main);
    sketch.dot(CENTRE, Ink::Main);
    sketch
}

/// Shows a circle with `label` on its radius or its diameter.
fn marked(diameter: bool, label: String, rng: &mut Stream, work: &mut Work) -> Option<()> {
    let (mut sketch, end) = (disc(1), heading(rng.one_of(&[0, 20, 160, 180, 200, 340])));
    let start = if diameter { end * -1 } else { CENTRE };
    sketch.line(&[start, end], Ink::Main);
    sketch.side(start, end, &label);
    let line = if diameter { "right across it through the centre" } else { "from centre to edge" };
    work.show(sketch, format!("A circle. A line {line} is marked {label}."))
}

fn across(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (name, unit) = scene(rng, "circle", ROUND);
    let (given, diameter) = (rng.int(3, if unit == "m" { 20 } else { 40 }), rng.coin());
    marked(diameter, format!("{given} {unit}"), rng, work)?;
    work.step("A radius runs from the centre to the edge, and a diameter right across.");
    work.slip(given, "That is the length that is marked.");
    let (asked, length) = if diameter {
        work.slip(given * 2, "That doubles it, but the radius is the shorter of the two.");
        ("radius", work.so("Halve the diameter", format!("{given} ÷ 2"), frac(given, 2)))
    } else {
        work.slip(frac(given, 2), "That halves it, but the diameter is the longer of the two.");
        ("diameter", work.so("Double the radius", format!("{given} × 2"), int(given * 2)))
    };
    Some((format!("What is the {asked} of this {name}?"), measured(length, unit)))
}

fn part(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    const PARTS: [(&str, &str); 5] = [
        ("radius", "A radius joins the centre to the edge."),
        ("diameter", "A diameter goes right across, through the centre."),
        ("chord", "A chord joins two points on the edge, and need not pass through the centre."),
        ("tangent", "A tangent touches the circle at just one point."),
        ("arc", "An arc is a part of the circle's edge."),
    ];
    let (which, turn) = (rng.index(PARTS.len()), 30 * rng.int(0, 11));
    let edge = heading(turn);
    let (line, words) = match which {
        0 => (vec![CENTRE, edge], "straight from the centre to the edge"),
        1 => (vec![edge * -1, edge], "straight from edge to edge, through the centre"),
        2 => (vec![edge, heading(turn + 110)], "straight from edge to edge, missing the centre"),
        3 => (vec![edge + edge.left() * 0.7, edge - edge.left() * 0.7], "past it, just touching"),
        _ => (arc(CENTRE, 1, turn, turn + 100), "along part of its edge"),
    };
    let rim = arc(CENTRE, 1, 0, 360);
    let mut sketch = Sketch::around(&[&rim[..], &line].concat());
    sketch.line(&rim, Ink::Guide);
    sketch.line(&line, Ink::Accent);
    sketch.dot(CENTRE, Ink::Main);
    work.show(sketch, format!("A circle, with a bold line that runs {words}."))?;
    // A diameter is a chord too, so the two are never offered together when it is drawn.
    let names: Vec<_> = PARTS.into_iter().filter(|part| which != 1 || part.0 != "chord").collect();
    Some(("What is the bold line called?".into(), work.name_among(&names, which)))
}

fn whole(area: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (name, unit) = scene(rng, "circle", ROUND);
    let (r, diameter) = (rng.int(2, if area { 15 } else { 25 }), rng.coin());
    let d = 2 * r;
    marked(diameter, format!("{} {unit}", if diameter { d } else { r }), rng, work)?;
    if area && diameter {
        work.so("The radius is half the diameter", format!("{d} ÷ 2"), r);
    } else if !area && !diameter {
        work.so("The diameter is twice the radius", format!("{r} × 2"), d);
    }
    let exact = unit == "cm" && rng.coin();
    let factor = if exact { int(1) } else { pi() };
    let (asked, rule, sum, times, unit) = if area {
        work.slip(factor * d, "That is the circumference, or doubles r where it should square it.");
        work.slip(factor * d * d, "That squares the diameter, not the radius.");
        ("area", "Area is π × radius²", format!("{r}²"), r * r, format!("{unit}²"))
    } else {
        work.slip(factor * r, "That multiplies π by the radius, not the diameter.");
        work.slip(factor * r * r, "That is the area, not the distance round.");
        ("circumference", "Circumference is π × diameter", num(d), d, unit.into())
    };
    if exact {
        work.step(format!("{rule}: π × {sum} = {times}π"));
        work.step(format!("Compare that with kπ: k = {times}"));
        return Some((
            format!("The {asked} of this circle is kπ {unit}. Find k."),
            Key::number(times),
        ));
    }
    let key = work.so_with_pi(rule, format!("3.142 × {sum}"), [int(times), int(0)], &unit)?;
    Some((format!("Find the {asked} of this {name}, {ONE_PLACE}. {TAKE_PI}"), key))
}

fn backwards(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((name, unit), r) = (scene(rng, "circle", ROUND), rng.int(3, 15));
    marked(false, "x".into(), rng, work)?;
    let given = if rng.coin() {
        work.step(format!("Area is π × radius², and π cancels: x² = {}", r * r));
        work.so("Take the square root", format!("√{}", r * r), r);
        work.slip(frac(r * r, 2), "That halves it, but a square root is not a half.");
        work.slip(r * r, "That stops before taking the square root.");
        format!("an area of {}π {unit}²", r * r)
    } else {
        work.step(format!("Circumference is π × diameter, so the diameter is {} {unit}.", 2 * r));
        work.so("The radius is half of that", format!("{} ÷ 2", 2 * r), r);
        work.slip(2 * r, "That is the diameter, but x is the radius.");
        format!("a circumference of {}π {unit}", 2 * r)
    };
    Some((format!("This {name} has {given}. Find x."), measured(r, unit)))
}

fn sector(angle: i64, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (kind, situations) = match angle {
        180 => ("semicircle", ["stage", "flower bed"]),
        90 => ("quarter circle", ["corner pool", "patio"]),
        _ => ("sector", ["patch of lamplight", "lawn"]),
    };
    let ((name, unit), r) = (scene(rng, kind, &situations), rng.int(2, 15));
    let (rim, share) = (arc(CENTRE, r, 0, angle), frac(angle, 360));
    let (first, last) = (at(r, 0), heading(angle) * r);
    let corners = if angle == 180 { rim } else { [rim, vec![CENTRE]].concat() };
    let mut sketch = Sketch::within(&corners, 200.0, 150.0);
    sketch.shape(&corners);
    let size = if angle == 180 {
        sketch.side(last, first, format!("{} {unit}", 2 * r));
        work.so("The radius is half the straight side", format!("{} ÷ 2", 2 * r), r);
        format!("a straight side of {} {unit}", 2 * r)
    } else {
        sketch.side(CENTRE, first, format!("{r} {unit}"));
        match angle {
            90 => sketch.right_angle(first, CENTRE, last),
            _ => sketch.angle(first, CENTRE, last, format!("{angle}°")),
        }
        format!("a radius of {r} {unit} and an angle of {angle}°")
    };
    work.show(sketch, format!("A {kind} with {size}."))?;
    let part = fraction(share);
    work.step(format!("Its share of a whole circle: {angle}/360 = {part}"));
    let (asked, key) = if rng.coin() {
        work.slip(pi() * r * r, "That is the area of the whole circle.");
        work.slip(pi() * share * 4 * r * r, "That squares the diameter, not the radius.");
        let (why, sum) = ("Take that share of π × radius²", format!("{part} × 3.142 × {r}²"));
        ("area", work.so_with_pi(why, sum, [share * r * r, int(0)], &format!("{unit}²"))?)
    } else {
        let d = 2 * r;
        work.slip(pi() * share * d, "That is only the curved part of the edge.");
        work.slip(pi() * d + d, "That uses the whole circumference.");
        work.step(format!("The curve is that share of π × {d}, and the rest is two radii."));
        let sum = format!("{part} × 3.142 × {d} + {d}");
        ("perimeter", work.so_with_pi("Add them", sum, [share * d, int(d)], unit)?)
    };
    let told = if name == kind { String::new() } else { format!("This {name} is a {kind}.") };
    let whose = if name == kind { format!("this {kind}'s") } else { "its".into() };
    Some((after(&told, &format!("Find {whose} {asked}, {ONE_PLACE}. {TAKE_PI}")), key))
}

fn ring(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (name, unit) = scene(rng, "ring", &["path round a pond", "road round an island"]);
    let inner = rng.int(3, 12);
    let outer = inner + rng.int(1, 5);
    let [big, small] = [outer, inner].map(|radius| arc(CENTRE, radius, 0, 360));
    let mut sketch = Sketch::filling(&big);
    for (out, inside) in big.windows(2).zip(small.windows(2)) {
        sketch.shade(&[out[0], out[1], inside[1], inside[0]]);
    }
    sketch.line(&big, Ink::Main);
    sketch.line(&small, Ink::Main);
    sketch.dot(CENTRE, Ink::Main);
    sketch.line(&[CENTRE, at(inner, 0)], Ink::Guide);
    sketch.side(CENTRE, at(inner, 0), format!("{inner} {unit}"));
    work.show(sketch, format!("A shaded ring round a circle of radius {inner} {unit}."))?;
    let wide = outer - inner;
    work.so("The outer radius", added(&[inner, wide]), outer);
    work.slip(pi() * wide * wide, "That subtracts the radii before squaring them.");
    work.slip(pi() * outer * outer, "That includes the hole in the middle.");
    let sum = format!("3.142 × {outer}² − 3.142 × {inner}²");
    let (why, times) = ("Take the small circle from the large", outer * outer - inner * inner);
    let key = work.so_with_pi(why, sum, [int(times), int(0)], &format!("{unit}²"))?;
    let opening = format!("The {name} is {wide} {unit} wide.");
    Some((format!("{opening} Find the shaded area, {ONE_PLACE}. {TAKE_PI}"), key))
}

fn corners_left(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let situation = "A round pool just fits in a square yard.";
    let (opening, unit) = scene(rng, "A circle just fits in a square.", &[situation]);
    let r = rng.int(2, 14);
    let (side, square) = (2 * r, rectangle(2 * r, 2 * r).map(|corner| corner - at(r, r)));
    let mut sketch = Sketch::around(&square);
    for (corner, from) in square.into_iter().zip([180, 270, 0, 90]) {
        for piece in arc(CENTRE, r, from, from + 90).windows(2) {
            sketch.shade(&[corner, piece[0], piece[1]]);
        }
    }
    sketch.outline(&square, Ink::Main);
    sketch.line(&arc(CENTRE, r, 0, 360), Ink::Main);
    sketch.side(square[0], square[1], format!("{side} {unit}"));
    let words = format!("A square of side {side} {unit}, shaded outside the circle within it.");
    work.show(sketch, words)?;
    let whole = work.so("The square's area", format!("{side}²"), side * side);
    work.so("The circle's radius is half a side", format!("{side} ÷ 2"), r);
    work.slip(pi() * r * r, "That is the circle, which is the part not shaded.");
    work.slip(-pi() * side + whole, "That takes away the circumference, not the area.");
    let (sum, area) = (format!("{whole} − 3.142 × {r}²"), [int(-r * r), int(whole)]);
    let key = work.so_with_pi("Take the circle away", sum, area, &format!("{unit}²"))?;
    Some((format!("{opening} Find the shaded area, {ONE_PLACE}. {TAKE_PI}"), key))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let radius = rng.int(3, 12);
    let (line, answer) = match tier {
        1 => ("diameter ?", 2 * radius),
        2 => ("circumference ?π", 2 * radius),
        _ => ("area ?π", radius * radius),
    };
    work.slip(2 * radius, "That doubles the radius, but it is squared.");
    work.slip(radius * radius, "That squares the radius, but it is doubled.");
    (format!("Radius {radius}: {line}"), answer.into())
}
