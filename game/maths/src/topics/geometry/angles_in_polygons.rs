//! Angles in triangles, quadrilaterals and other polygons.

use crate::topics::parts::angles::*;
use crate::topics::parts::figures::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("angles-in-polygons", "Angles in polygons", 8, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| missing(3, false, r, w)],
        &[isosceles, |r, w| missing(4, false, r, w), name_quadrilateral],
        &[exterior, kite, parallelogram],
        &[regular, |r, w| missing(r.int(5, 6), false, r, w)],
        &[how_many_sides, |r, w| missing(r.int(3, 4), true, r, w), two_isosceles],
    ];
    by_tier(tiers, tier, rng, work)
}

fn name(sides: i64) -> &'static str {
    const NAMES: [&str; 8] = [
        "triangle",
        "quadrilateral",
        "pentagon",
        "hexagon",
        "heptagon",
        "octagon",
        "nonagon",
        "decagon",
    ];
    NAMES[sides as usize - 3]
}

const PLANS: &[&str] = &["This is the plan of a room.", "This is a pane of a glass roof."];
const FRAMES: &[&str] = &["This is part of a steel bridge.", "This is part of a crane."];

/// The corners, anticlockwise, of a polygon with these angles. Its sides all touch one circle,
/// which makes it close whatever the angles are.
fn polygon(sizes: &[i64]) -> Vec<Spot> {
    let mut facing = 90 + sizes[0];
    let corner = |&size: &i64| {
        let before = facing;
        facing += 180 - size;
        heading(before).meet(before + 90, heading(facing), facing + 90)
    };
    sizes.iter().map(corner).collect()
}

fn outlined(corners: &[Spot]) -> Sketch {
    let mut sketch = Sketch::filling(corners);
    sketch.shape(corners);
    sketch
}

fn missing(sides: i64, algebra: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let total = 180 * (sides - 2);
    let range = [[30, 115], [55, 135], [80, 140], [95, 145]][sides as usize - 3];
    let sizes = split(total, sides, range, rng)?;
    let (angles, corners) = (disguise(&sizes, algebra, rng)?, polygon(&sizes));
    let mut sketch = outlined(&corners);
    for (index, angle) in angles.iter().enumerate() {
        sketch.corner(&corners, index, angle.label());
    }
    work.show(sketch, format!("A {} with angles {}.", name(sides), labels(&angles)))?;
    if sides > 3 {
        let why = format!("It can be cut into {} triangles", sides - 2);
        work.so(&why, format!("{} × 180", sides - 2), total);
    }
    let key = solve(&angles, total, &format!("The angles of a {}", name(sides)), work);
    Some((find_x(rng, PLANS), key))
}

fn isosceles(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (base, apex_given) = (rng.such_that(32, 74, |base| base != 60 && base != 45), rng.coin());
    let apex = 180 - 2 * base;
    let turn = rng.one_of(&[0, 0, 90, 180]);
    let corners: Vec<Spot> = polygon(&[base, base, apex]).iter().map(|c| c.turned(turn)).collect();
    let mut sketch = outlined(&corners);
    sketch.ticks(corners[0], corners[2], 1);
    sketch.ticks(corners[1], corners[2], 1);
    let [top, foot] = match apex_given {
        true => [format!("{apex}°"), "x".into()],
        false => ["x".into(), format!("{base}°")],
    };
    sketch.corner(&corners, 2, &top);
    sketch.corner(&corners, rng.index(2), &foot);
    let words = format!(
        "A triangle with two equal sides. They meet at {top}, and another angle is {foot}."
    );
    work.show(sketch, words)?;
    work.step("The triangle is isosceles, so the angles opposite the marked sides are equal.");
    let x = if apex_given {
        let both = work.so("They share the rest of 180°", format!("180 − {apex}"), 2 * base);
        work.slip(both, "That is both equal angles together.");
        work.slip(apex, "That picks the wrong pair of angles as equal.");
        work.so("Each is half", format!("{both} ÷ 2"), base)
    } else {
        work.slip(180 - base, "That takes away only one of the equal angles.");
        work.slip(frac(180 - base, 2), "That picks the wrong pair of angles as equal.");
        work.so("x is the rest of 180°", format!("180 − 2 × {base}"), apex)
    };
    Some((find_x(rng, FRAMES), degrees(x)))
}

fn name_quadrilateral(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    const NAMES: [(&str, &str); 5] = [
        ("rhombus", "A rhombus has four equal sides, which says more than any other name here."),
        ("parallelogram", "A parallelogram's opposite sides are equal, but need not all be."),
        ("kite", "A kite has two pairs of equal sides, with each pair side by side."),
        ("trapezium", "A trapezium has one pair of parallel sides."),
        ("rectangle", "A rectangle has four right angles."),
    ];
    let (which, lean) = (rng.index(4), heading(5 * rng.int(10, 14)));
    let slanted = |base: f64| [at(0, 0), at(base, 0), at(base, 0) + lean, lean];
    let (corners, ticks, words) = match which {
        0 => (slanted(1.0), [1, 1, 1, 1], "four equal sides and no right angles"),
        1 => {
            (slanted(1.7), [1, 2, 1, 2], "two long sides opposite, two short, and no right angles")
        }
        2 => {
            let corners = [at(-0.6, 0), at(0, -lean.y), at(1.6, 0), at(0, lean.y)];
            (corners, [1, 2, 2, 1], "two equal short sides that meet, and two equal long ones")
        }
        _ => ([at(0, 0), at(2, 0), lean + at(1, 0), lean], [0; 4], "just two parallel sides"),
    };
    let turn = 15 * rng.int(-2, 2);
    let corners = corners.map(|corner| corner.turned(turn));
    let mut sketch = Sketch::within(&corners, 220.0, 160.0);
    sketch.shape(&corners);
    for (side, count) in ticks.into_iter().enumerate() {
        sketch.ticks(corners[side], corners[(side + 1) % 4], count);
    }
    if which == 3 {
        sketch.arrow(corners[0], corners[1], 0.5);
        sketch.arrow(corners[3], corners[2], 0.5);
    }
    work.show(sketch, format!("A quadrilateral with {words}."))?;
    Some(("What is the most exact name for this shape?".into(), work.name_among(&NAMES, which)))
}

fn exterior(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let sizes = split(180, 3, [35, 100], rng)?;
    let (corners, [a, b, c]) = (polygon(&sizes), [sizes[0], sizes[1], sizes[2]]);
    let (beyond, outside) = (corners[1] + (corners[1] - corners[0]) * 0.4, rng.coin());
    let mut sketch = Sketch::filling(&[corners[0], beyond, corners[2]]);
    let [outer, top] = match outside {
        true => ["x".into(), format!("{c}°")],
        false => [format!("{}°", a + c), "x".into()],
    };
    sketch.shape(&corners);
    sketch.line(&[corners[1], beyond], Ink::Main);
    sketch.corner(&corners, 0, format!("{a}°"));
    sketch.corner(&corners, 2, &top);
    sketch.angle(beyond, corners[1], corners[2], &outer);
    let words = format!("A triangle with angles {a}° and {top}. At its third corner, the exterior angle is {outer}.");
    work.show(sketch, words)?;
    let (line, triangle) = ("Angles on a straight line make 180°", "A triangle's angles make 180°");
    let x = if outside {
        work.so(triangle, format!("180 − {a} − {c}"), b);
        work.so(line, format!("180 − {b}"), a + c)
    } else {
        work.so(line, format!("180 − {}", a + c), b);
        work.so(triangle, format!("180 − {a} − {b}"), c)
    };
    work.slip(b, "That is the third angle inside the triangle.");
    Some((find_x(rng, FRAMES), degrees(x)))
}

fn kite(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (nose, tail) = (2 * rng.int(38, 60), 2 * rng.int(20, 34));
    let wing = (360 - nose - tail) / 2;
    let top = at(0, 0).meet(nose / 2, at(1, 0), 180 - tail / 2);
    let corners = [at(0, 0), at(top.x, -top.y), at(1, 0), top];
    let mut sketch = outlined(&corners);
    for (side, count) in [1, 2, 2, 1].into_iter().enumerate() {
        sketch.ticks(corners[side], corners[(side + 1) % 4], count);
    }
    sketch.corner(&corners, 0, format!("{nose}°"));
    sketch.corner(&corners, 2, format!("{tail}°"));
    sketch.corner(&corners, rng.one_of(&[1, 3]), "x");
    let words = format!("A kite. Its short sides meet at {nose}° and its long sides at {tail}°. Another angle is x.");
    work.show(sketch, words)?;
    work.step("A kite is symmetrical, so the unmarked angle is x too.");
    let both = work.so("The four angles make 360°", format!("360 − {nose} − {tail}"), 2 * wing);
    work.so("x is half of what is left", format!("{both} ÷ 2"), wing);
    work.slip(both, "That is both equal angles together.");
    Some((find_x(rng, &["This is the pattern for a kite."]), degrees(wing)))
}

fn parallelogram(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let size = rng.such_that(48, 132, |size| (size - 90).abs() > 7);
    let (lean, given) = (heading(size), rng.one_of(&[0, 2]));
    let corners = [at(0, 0), at(1.5, 0), at(1.5, 0) + lean, lean];
    let mut sketch = Sketch::within(&corners, 236.0, 160.0);
    sketch.shape(&corners);
    sketch.corner(&corners, given, format!("{size}°"));
    sketch.corner(&corners, rng.one_of(&[1, 3]), "x");
    work.show(sketch, format!("A parallelogram with {size}° and x at neighbouring corners."))?;
    work.step("Opposite sides are parallel, so neighbouring angles are co-interior.");
    let x = work.so("They add up to 180°", format!("180 − {size}"), 180 - size);
    work.slip(size, "That is the opposite angle, but x is a neighbour.");
    work.slip(360 - 2 * size, "That is x and the angle opposite it together.");
    let name = scene(rng, "This", &["This parking space", "This floor tile"]).0;
    Some((format!("{name} is a parallelogram. Find x."), degrees(x)))
}

fn regular(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (sides, inside) = (rng.one_of(&[5, 6, 8, 9, 10]), rng.coin());
    let (turn, inner) = (360 / sides, 180 - 360 / sides);
    let corners = polygon(&vec![inner; sides as usize]);
    let beyond = corners[1] + (corners[1] - corners[0]).unit();
    let mut sketch = Sketch::filling(&[&corners[..], &[beyond]].concat());
    sketch.shape(&corners);
    if inside {
        sketch.corner(&corners, rng.index(corners.len()), "x");
    } else {
        sketch.line(&[corners[1], beyond], Ink::Main);
        sketch.angle(beyond, corners[1], corners[2], "x");
    }
    let place = if inside { "an interior" } else { "an exterior" };
    work.show(sketch, format!("A regular polygon with {sides} sides, and x {place} angle."))?;
    work.step("Walking right round a polygon turns you through each exterior angle once.");
    let why = format!("Its {sides} equal exterior angles make one full turn");
    work.so(&why, format!("360 ÷ {sides}"), turn);
    if inside {
        work.so("x makes a straight line with one of them", format!("180 − {turn}"), inner);
    }
    work.slip(turn, "That is the exterior angle.");
    work.slip(inner, "That is the interior angle.");
    work.slip(inner * sides, "That is the sum of all the interior angles.");
    let thing = scene(rng, "This", &["This paving stone", "The floor of this tower"]).0;
    let prompt = format!("{thing} is a regular {}. Find x.", name(sides));
    Some((prompt, degrees(if inside { inner } else { turn })))
}

fn how_many_sides(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let sides = rng.one_of(&[8, 9, 10, 12, 15, 18, 20, 24, 30, 36]);
    let (turn, inner) = (360 / sides, 180 - 360 / sides);
    let [right, left] = [turn, 360 - turn].map(|twice| heading(twice.real() / 2.0));
    let tails = [left + left.turned(-turn) * 0.5, right + right.turned(turn) * 0.5];
    let mut sketch = Sketch::filling(&[tails[0], at(0, 0), tails[1]]);
    sketch.line(&[left, at(0, 0), right], Ink::Main);
    sketch.dashed(&[left, tails[0]]);
    sketch.dashed(&[right, tails[1]]);
    sketch.angle(right, at(0, 0), left, format!("{inner}°"));
    work.show(sketch, format!("Two sides of a polygon, with an interior angle of {inner}°."))?;
    work.so("Each exterior angle", format!("180 − {inner}"), turn);
    work.so("There is one for each side, and they make 360°", format!("360 ÷ {turn}"), sides);
    work.slip(turn, "That is the exterior angle, not the number of sides.");
    work.slip(frac(180, turn), "That makes the exterior angles add up to 180°, not 360°.");
    let opening =
        scene(rng, "This is part of", &["This is part of the wall of an arena, which is"]).0;
    Some((format!("{opening} a regular polygon. How many sides has it?"), Key::number(sides)))
}

fn two_isosceles(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let x = rng.int(25, 38);
    let (base, apex) = (2 * x, 180 - 4 * x);
    let (a, d) = (at(0, 0), at(1, 0));
    let c = a.meet(base, d, 180 - base);
    let b = d + at((c - d).length(), 0);
    let mut sketch = Sketch::within(&[a, b, c], 220.0, 160.0);
    sketch.shape(&[a, b, c]);
    sketch.line(&[c, d], Ink::Main);
    for (from, to) in [(a, c), (c, d), (d, b)] {
        sketch.ticks(from, to, 1);
    }
    sketch.corner(&[a, d, c], 2, format!("{apex}°"));
    sketch.corner(&[a, b, c], 1, "x");
    for (corner, name) in [(a, 'A'), (b, 'B'), (c, 'C'), (d, 'D')] {
        sketch.name(corner, name, Ink::Main);
    }
    let words = format!("Triangle ABC has D on AB. AC, CD and DB are equal. Angle ACD is {apex}° and angle ABC is x.");
    work.show(sketch, words)?;
    work.so(
        "Triangle ACD is isosceles, which gives angle ADC",
        format!("(180 − {apex}) ÷ 2"),
        base,
    );
    let wide =
        work.so("Angle CDB is on a straight line with it", format!("180 − {base}"), 180 - base);
    work.so("Triangle CDB is isosceles too", format!("(180 − {wide}) ÷ 2"), x);
    work.slip(base, "That is a base angle of triangle ACD.");
    work.slip(wide, "That is angle CDB.");
    Some((after(scene(rng, "", FRAMES).0, "ADB is a straight line. Find x."), degrees(x)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    if tier < 4 {
        let [a, b] = rng.distinct(5, 16).map(|it| 5 * it + i64::from(tier - 1) * rng.int(0, 2));
        work.slip(360 - a - b, "That makes them add up to 360°.");
        work.slip(190 - a - b, "That forgets to carry.");
        return (format!("Triangle: {a}°, {b}°, ?"), degrees(180 - a - b));
    }
    let sides = rng.int(4, 14);
    work.slip(180 * sides, "There are two triangles fewer than sides.");
    work.slip(180 * (sides - 1), "There are two triangles fewer than sides.");
    (format!("{sides} sides: angle sum ?"), degrees(180 * (sides - 2)))
}
