//! Perimeter and area: rectangles, triangles, quadrilaterals and shapes made of them.

use crate::topics::parts::figures::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("perimeter-and-area", "Perimeter and area", 7, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| oblong(true, r, w), |r, w| oblong(false, r, w)],
        &[|r, w| slanted(true, r, w), |r, w| slanted(false, r, w)],
        &[|r, w| trapezium(false, r, w), |r, w| ell(false, r, w)],
        &[|r, w| ell(true, r, w), triangle_height, house],
        &[|r, w| trapezium(true, r, w), border, from_perimeter],
    ];
    by_tier(tiers, tier, rng, work)
}

const AREAS: &[&str] = &[
    "This floor needs a new carpet. Find its area.",
    "This yard is to be paved. Find its area.",
    "This ceiling is to be painted. Find its area.",
];
const EDGES: &[&str] = &[
    "A fence goes right round this yard. How long is it?",
    "A cable runs right round the edge of this room. How long is it?",
];
const NOT_HALVED: &str = "That leaves out the halving.";
const PERIMETER: &str = "That is the perimeter, the distance round the edge.";
const AREA: &str = "That is the area, the space inside.";

fn wording(area: bool, rng: &mut Stream) -> (&'static str, &'static str) {
    match area {
        true => scene(rng, "Find the area of this shape.", AREAS),
        false => scene(rng, "Find the perimeter of this shape.", EDGES),
    }
}

/// Names the shape, since nothing in its picture says which sides are parallel.
fn naming(shape: &str, prompt: &str) -> String {
    let named = prompt.replace("this shape", &format!("this {shape}"));
    named.replace("Find its", &format!("It is a {shape}. Find its"))
}

fn squared(value: impl Into<Rational>, unit: &str) -> Key {
    measured(value, &format!("{unit}²"))
}

/// A rectangle with its base and its right side labelled.
fn labelled(width: i64, height: i64, [base, side]: [&str; 2], work: &mut Work) -> Option<()> {
    let corners = rectangle(width, height);
    let mut sketch = Sketch::around(&corners);
    sketch.shape(&corners);
    sketch.right_angle(corners[1], corners[0], corners[3]);
    sketch.side(corners[0], corners[1], base);
    sketch.side(corners[1], corners[2], side);
    work.show(sketch, format!("A rectangle with sides marked {base} and {side}."))
}

fn oblong(area: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((prompt, unit), a, b) = (wording(area, rng), rng.int(3, 12), rng.int(2, 10));
    need(a != b && a <= 4 * b)?;
    labelled(a, b, [&format!("{a} {unit}"), &format!("{b} {unit}")], work)?;
    work.slip(a + b, "That adds just two of the sides.");
    let key = if area {
        work.slip(2 * (a + b), PERIMETER);
        work.step(format!("The rectangle holds {b} rows of {a} unit squares."));
        squared(work.so("Area is length × width", format!("{a} × {b}"), a * b), unit)
    } else {
        work.slip(a * b, AREA);
        work.step("Opposite sides of a rectangle are equal.");
        measured(work.so("Add all four sides", added(&[a, b, a, b]), 2 * (a + b)), unit)
    };
    Some((prompt.into(), key))
}

/// A triangle or a parallelogram, with a sloping side to tempt the unwary.
fn slanted(triangle: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((prompt, unit), [lean, height, slope]) = (wording(true, rng), triple(rng, 17));
    let base = lean + rng.int(2, 12);
    let (top, end) = (at(lean, height), at(base, 0));
    let far = (!triangle).then_some(top + end);
    let corners: Vec<Spot> = [at(0, 0), end].into_iter().chain(far).chain([top]).collect();
    let mut sketch = Sketch::within(&corners, 200.0, 150.0);
    sketch.shape(&corners);
    sketch.side(at(0, 0), end, format!("{base} {unit}"));
    sketch.side(at(0, 0), top, format!("{slope} {unit}"));
    sketch.height(top, at(lean, 0), end, format!("{height} {unit}"));
    let (name, share) = if triangle { ("triangle", 2) } else { ("parallelogram", 1) };
    let sizes = format!("base {base} {unit}, sloping side {slope} {unit}, height {height} {unit}");
    work.show(sketch, format!("A {name}: {sizes}."))?;
    work.step(format!("The height is at right angles to the base, so it is {height} {unit}."));
    let area = frac(base * height, share);
    if triangle {
        work.so(
            "A triangle's area is half of base × height",
            format!("{base} × {height} ÷ 2"),
            area,
        );
        work.slip(base * height, NOT_HALVED);
    } else {
        work.so("A parallelogram's area is base × height", format!("{base} × {height}"), area);
        work.slip(area / 2, "That halves it, as for a triangle.");
    }
    work.slip(frac(base * slope, share), "That uses the sloping side, not the height.");
    Some((naming(name, prompt), squared(area, unit)))
}

fn trapezium(reverse: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (top, height, lean) = (rng.int(3, 10), rng.int(3, 10), rng.int(1, 3));
    let base = top + lean + rng.int(1, 4);
    let area = frac((top + base) * height, 2);
    let (opening, unit) = match reverse {
        true => scene(
            rng,
            "This trapezium",
            &["This trapezium-shaped stage", "This trapezium-shaped lawn"],
        ),
        false => wording(true, rng),
    };
    let corners = [at(0, 0), at(base, 0), at(lean + top, height), at(lean, height)];
    let mut sketch = Sketch::within(&corners, 210.0, 140.0);
    let upper = if reverse { "x".into() } else { format!("{top} {unit}") };
    sketch.shape(&corners);
    sketch.side(corners[0], corners[1], format!("{base} {unit}"));
    sketch.side(corners[2], corners[3], &upper);
    sketch.height(corners[3], at(lean, 0), corners[1], format!("{height} {unit}"));
    let sizes = format!("{upper} and {base} {unit}, which are {height} {unit} apart");
    work.show(sketch, format!("A trapezium with parallel sides {sizes}."))?;
    work.step("A trapezium's area is half the sum of its parallel sides, times its height.");
    if reverse {
        let sum = format!("{} × 2 ÷ {height}", decimal(area));
        let both = work.so("Work back to the sum of those sides", sum, top + base);
        work.so("Take off the side that is known", format!("{both} − {base}"), top);
        work.slip(both, "That is both parallel sides together.");
        work.slip(area / height, "That is the mean of the parallel sides.");
        let prompt = format!("{opening} has an area of {} {unit}². Find x.", decimal(area));
        return Some((prompt, measured(top, unit)));
    }
    let both = work.so("Add the parallel sides", format!("{top} + {base}"), top + base);
    work.so("Halve, and multiply by the height", format!("{both} ÷ 2 × {height}"), area);
    work.slip(area * 2, NOT_HALVED);
    work.slip(base * height, "That treats the shape as a rectangle on its longer side.");
    Some((naming("trapezium", opening), squared(area, unit)))
}

/// An L, with its four outer sides given.
fn ell(area: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (prompt, unit) = wording(area, rng);
    let (top, low) = (rng.int(2, 7), rng.int(2, 6));
    let (width, height) = (top + rng.int(3, 8), low + rng.int(2, 7));
    let corners = [[0, 0], [width, 0], [width, low], [top, low], [top, height], [0, height]];
    let corners = corners.map(Spot::from);
    let mut sketch = Sketch::around(&corners);
    sketch.shade(&rectangle(width, low));
    sketch.shade(&[at(0, 0), corners[3], corners[4], corners[5]]);
    sketch.outline(&corners, Ink::Main);
    for (from, length) in [(0, width), (1, low), (4, top), (5, height)] {
        sketch.side(corners[from], corners[(from + 1) % 6], format!("{length} {unit}"));
    }
    let words = format!(
        "An L shape with square corners. Its bottom is {width} {unit}, its left side {height} \
         {unit}, its top {top} {unit} and its far right side {low} {unit}."
    );
    work.show(sketch, words)?;
    let rise = work.so("The unmarked upright side", format!("{height} − {low}"), height - low);
    let key = if area {
        let foot = work.so("Cut across. The lower part", format!("{width} × {low}"), width * low);
        let stem = work.so("The upper part", format!("{top} × {rise}"), top * rise);
        work.slip(width * height, "That includes the missing corner.");
        work.slip(foot + top * height, "That counts the corner where the parts overlap twice.");
        work.slip(2 * (width + height), PERIMETER);
        squared(work.so("Add the parts", added(&[foot, stem]), foot + stem), unit)
    } else {
        let tread = work.so("The unmarked level side", format!("{width} − {top}"), width - top);
        work.slip(width + height + top + low, "That leaves out the two unmarked sides.");
        work.slip(width * low + top * rise, AREA);
        let sides = added(&[width, low, tread, rise, top, height]);
        measured(work.so("Add all six sides", sides, 2 * (width + height)), unit)
    };
    Some((prompt.into(), key))
}

fn triangle_height(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (name, unit) = scene(rng, "This triangle", &["This sail", "This flower bed"]);
    let (base, height) = (rng.int(5, 16), rng.int(4, 14));
    let (area, foot) = (frac(base * height, 2), at(base, 0) * rng.one_of(&[0.3, 0.4, 0.65]));
    let corners = [at(0, 0), at(base, 0), foot + at(0, height)];
    let mut sketch = Sketch::around(&corners);
    sketch.shape(&corners);
    sketch.side(corners[0], corners[1], format!("{base} {unit}"));
    sketch.height(corners[2], foot, corners[1], "x");
    work.show(sketch, format!("A triangle with base {base} {unit} and height x."))?;
    let why = "The area is half of base × height, so double it";
    let twice = work.so(why, format!("{} × 2", decimal(area)), base * height);
    work.so("Divide by the base", format!("{twice} ÷ {base}"), height);
    work.slip(area / base, "That forgets that a triangle is only half of base × height.");
    let prompt = format!("{name} has an area of {} {unit}². Find x.", decimal(area));
    Some((prompt, measured(height, unit)))
}

fn house(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let situation = "The end wall of a barn is to be painted. Find its area.";
    let (prompt, unit) = scene(rng, "Find the area of this shape.", &[situation]);
    let (width, wall, roof) = (2 * rng.int(3, 8), rng.int(3, 9), rng.int(2, 6));
    let (height, apex) = (wall + roof, at(width / 2, wall + roof));
    let corners = [at(0, 0), at(width, 0), at(width, wall), apex, at(0, wall)];
    let mut sketch = Sketch::around(&corners);
    sketch.shape(&corners);
    sketch.side(corners[0], corners[1], format!("{width} {unit}"));
    sketch.side(corners[4], corners[0], format!("{wall} {unit}"));
    sketch.height(apex, at(width / 2, 0), corners[1], format!("{height} {unit}"));
    let words = format!(
        "A rectangle {width} {unit} wide and {wall} {unit} high, with a triangle on top. The \
         whole shape is {height} {unit} high."
    );
    work.show(sketch, words)?;
    let below =
        work.so("Cut off the top. The rectangle", format!("{width} × {wall}"), width * wall);
    work.so("The triangle's own height", format!("{height} − {wall}"), roof);
    let above = work.so("The triangle", format!("{width} × {roof} ÷ 2"), width * roof / 2);
    work.slip(width * height, "That does not halve the triangle.");
    work.slip(below + width * height / 2, "That gives the triangle the whole shape's height.");
    let area = work.so("Add the parts", added(&[below, above]), below + above);
    Some((prompt.into(), squared(area, unit)))
}

fn border(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (name, unit) = scene(rng, "border round a rectangle", &["path round a pool"]);
    let (a, b, wide) = (rng.int(7, 16), rng.int(4, 10), rng.int(1, 3));
    let (long, tall) = (a + 2 * wide, b + 2 * wide);
    let (outer, inner) = (rectangle(long, tall), rectangle(a, b).map(|c| c + at(wide, wide)));
    let mut sketch = Sketch::around(&outer);
    for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        sketch.shade(&[outer[this], outer[next], inner[next], inner[this]]);
    }
    sketch.outline(&outer, Ink::Main);
    sketch.outline(&inner, Ink::Main);
    sketch.side(outer[0], outer[1], format!("{long} {unit}"));
    sketch.side(outer[1], outer[2], format!("{tall} {unit}"));
    let words = format!("A shaded border, whose outside is {long} {unit} by {tall} {unit}.");
    work.show(sketch, words)?;
    work.step(format!("The border is on both sides, so the inside is {a} {unit} by {b} {unit}."));
    let whole = work.so("The whole rectangle", format!("{long} × {tall}"), long * tall);
    let hole = work.so("The inside", format!("{a} × {b}"), a * b);
    work.slip(whole - (a + wide) * (b + wide), "That takes the border off one side only.");
    work.slip(hole, "That is the area inside the border.");
    work.slip(2 * (long + tall) * wide, "That counts each corner twice.");
    let area = work.so("Take the inside away", format!("{whole} − {hole}"), whole - hole);
    Some((format!("The {name} is {wide} {unit} wide. Find the shaded area."), squared(area, unit)))
}

fn from_perimeter(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (name, unit) = scene(rng, "This rectangle", &["This hall", "This playground"]);
    let (x, times, more) = (rng.int(3, 12), rng.int(1, 2), rng.int(1, 7));
    let (long, side) = (times * x + more, linear(times, more));
    let (round, xs) = (2 * (long + x), 2 * times + 2);
    labelled(long, x, [&side, "x"], work)?;
    work.step(format!("The four sides make the perimeter: {} = {round}", linear(xs, 2 * more)));
    work.so("Solve for x", format!("({round} − {}) ÷ {xs}", 2 * more), x);
    work.so("The longer side", format!("{round} ÷ 2 − {x}"), long);
    work.slip(x, "That is x, which is only the shorter side.");
    let area = work.so("Area is length × width", format!("{long} × {x}"), long * x);
    Some((format!("{name} has a perimeter of {round} {unit}. Find its area."), squared(area, unit)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b] = rng.distinct(3, 9);
    let (area, round) = (a * b, 2 * (a + b));
    if tier > 1 && rng.coin() {
        work.slip(2 * area, "That forgets to halve.");
        return (format!("Triangle b {}, h {b}: area ?", 2 * a), area.into());
    }
    let (name, answer, other) =
        if rng.coin() { ("area", area, round) } else { ("perimeter", round, area) };
    work.slip(other, "That mixes up area and perimeter.");
    work.slip(a + b, "That adds only two sides.");
    (format!("{a} by {b} oblong: {name} ?"), answer.into())
}
