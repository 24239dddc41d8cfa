//! Solids: their faces, edges and vertices, their volume and their surface area.

use crate::diagram::receding;
use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row { fact: Some(fact), ..Row::new("volume", "Volume", 8, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[cuboid, cuboid, count_parts],
        &[missing_edge, surface],
        &[|r, w| prism(false, r, w), |r, w| prism(false, r, w), litres],
        &[|r, w| prism(true, r, w), |r, w| cylinder(true, r, w)],
        &[|r, w| cylinder(false, r, w), cylinder_height, wedge_surface],
    ];
    by_tier(tiers, tier, rng, work)
}

fn cubed(value: impl Into<Rational>, unit: &str) -> Key {
    measured(value, &format!("{unit}³"))
}

/// A prism on a level base with an upright left side, and labels for its width, height and length.
pub fn standing(front: &[Spot], depth: i64, labels: &[String; 3]) -> Sketch {
    let mut sketch = Sketch::prism(front, depth);
    sketch.side(front[0], front[1], &labels[0]);
    sketch.side(front[0], front[front.len() - 1], &labels[1]);
    sketch.side(front[1], front[1] + receding(depth), &labels[2]);
    sketch
}

/// Shows a cuboid, with x for the edge at `unknown`.
fn block(sizes: [i64; 3], unknown: Option<usize>, unit: &str, work: &mut Work) -> Option<()> {
    let [width, height, depth] = sizes;
    need(4 * width.min(height).min(depth) > width.max(height).max(depth))?;
    let mut labels = sizes.map(|size| format!("{size} {unit}"));
    if let Some(edge) = unknown {
        labels[edge] = "x".into();
    }
    let sketch = standing(&rectangle(width, height), depth, &labels);
    let [width, height, depth] = labels;
    work.show(sketch, format!("A cuboid: width {width}, height {height}, length {depth}."))
}

const BOXES: &[&str] = &["storeroom", "water tank", "warehouse"];

fn edges(rng: &mut Stream) -> [i64; 3] {
    [rng.int(3, 10), rng.int(2, 8), rng.int(3, 10)]
}

fn cuboid(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((name, unit), [a, b, c]) = (scene(rng, "cuboid", BOXES), edges(rng));
    block([a, b, c], None, unit, work)?;
    let layer = work.so("Count the unit cubes in the bottom layer", format!("{a} × {c}"), a * c);
    let volume = work.so(&format!("There are {b} layers"), format!("{layer} × {b}"), layer * b);
    work.slip(a + b + c, "That adds the edges, but they are multiplied.");
    work.slip(2 * (a * b + b * c + a * c), "That is the surface area, not the space inside.");
    work.slip(layer, "That is only one layer.");
    Some((format!("Find the volume of this {name}."), cubed(volume, unit)))
}

fn count_parts(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (n, pyramid, asked) = (rng.int(3, 6), rng.coin(), rng.index(3));
    let (sketch, name, counts, reasons) = if pyramid {
        let reasons = [
            ("A triangle on each side of the base, and the base", added(&[n, 1])),
            ("Those round the base, and as many up to the top", added(&[n, n])),
            ("The corners of the base, and the top", added(&[n, 1])),
        ];
        (Sketch::pyramid(n), "pyramid", [n + 1, 2 * n, n + 1], reasons)
    } else {
        let corner = |index: i64| heading(270.0 + (360 * index + 180).real() / n.real());
        let reasons = [
            ("A rectangle for each side of an end, and the two ends", added(&[n, 2])),
            ("Those round each end, and as many that join the ends", added(&[n, n, n])),
            ("The corners of both ends", added(&[n, n])),
        ];
        let front: Vec<Spot> = (0..n).map(corner).collect();
        (Sketch::prism(&front, 2.6), "prism", [n + 2, 3 * n, 2 * n], reasons)
    };
    let end = if pyramid { "base" } else { "end" };
    work.show(sketch, format!("A {name} whose {end} has {n} sides."))?;
    work.step(format!("The shaded {end} has {n} sides. Dashed edges are hidden, but they count."));
    work.so(reasons[asked].0, reasons[asked].1.clone(), counts[asked]);
    work.slip(counts[0], "That counts the faces, which are the flat surfaces.");
    work.slip(counts[1], "That counts the edges, where two faces meet.");
    work.slip(counts[2], "That counts the vertices, which are the corners.");
    let parts = ["faces", "edges", "vertices"][asked];
    Some((format!("How many {parts} does this {name} have?"), Key::number(counts[asked])))
}

fn missing_edge(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((name, unit), sizes, edge) = (scene(rng, "cuboid", BOXES), edges(rng), rng.index(3));
    block(sizes, Some(edge), unit, work)?;
    let [x, a, b] = [0, 1, 2].map(|step| sizes[(edge + step) % 3]);
    let face = work.so("Multiply the two known edges", format!("{a} × {b}"), a * b);
    work.so("That times x is the volume, so divide", format!("{} ÷ {face}", face * x), x);
    work.slip(face * x - face, "That subtracts, but the edges were multiplied.");
    for other in [a, b] {
        work.slip(other * x, "That divides by only one of the known edges.");
    }
    Some((format!("This {name} has a volume of {} {unit}³. Find x.", face * x), measured(x, unit)))
}

fn surface(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let situation = "All six faces of this steel tank are to be painted. Find their total area.";
    let (prompt, unit) = scene(rng, "Find the surface area of this cuboid.", &[situation]);
    let [a, b, c] = edges(rng);
    block([a, b, c], None, unit, work)?;
    let faces = [("The front", a, b), ("The top", a, c), ("One side", b, c)]
        .map(|(face, p, q)| work.so(face, format!("{p} × {q}"), p * q));
    let half: i64 = faces.iter().sum();
    let area = work.so("Each has a twin opposite", format!("2 × ({})", added(&faces)), 2 * half);
    work.slip(half, "That counts only the three faces that can be seen.");
    work.slip(a * b * c, "That is the volume, not the area of the faces.");
    Some((prompt.into(), measured(area, &format!("{unit}²"))))
}

fn litres(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let [a, b, c] = edges(rng).map(|edge| edge * 10 - 5 * rng.int(0, 1));
    need(a * b * c % 500 == 0)?;
    block([a, b, c], None, "cm", work)?;
    let volume = work.so("The volume in cm³", format!("{a} × {b} × {c}"), a * b * c);
    let held = work.so("A litre is 1000 cm³", format!("{volume} ÷ 1000"), frac(volume, 1000));
    work.slip(volume, "That is in cm³, not litres.");
    work.slip(frac(volume, 100), "That takes a litre as 100 cm³, but it is 1000 cm³.");
    let name = rng.one_of(&["fish tank", "water tank", "cool box"]);
    Some((format!("How many litres does this {name} hold?"), measured(held, "litres")))
}

/// Shows a prism whose end is a right-angled triangle, or a trapezium with a `top`.
fn wedge([base, height, depth]: [i64; 3], top: i64, unit: &str, work: &mut Work) -> Option<()> {
    let mut front = vec![at(0, 0), at(base, 0), at(top, height), at(0, height)];
    front.dedup();
    // A face seen edge on would look like a line.
    need(3 * height > base && 2 * depth > base.max(height))?;
    let labels = [base, height, depth].map(|size| format!("{size} {unit}"));
    let mut sketch = standing(&front, depth, &labels);
    sketch.right_angle(front[1], front[0], at(0, height));
    let mut end = format!("a right-angled triangle with base {}", labels[0]);
    if top > 0 {
        let back = receding(depth);
        sketch.side(front[2] + back, front[3] + back, format!("{top} {unit}"));
        end = format!("a trapezium with parallel sides {top} {unit} and {},", labels[0]);
    }
    work.show(
        sketch,
        format!("A prism {} long. Its end is {end} and height {}.", labels[2], labels[1]),
    )
}

fn prism(trapezium: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (name, unit) = scene(rng, "prism", &["sea wall", "bank of earth"]);
    let top = if trapezium { rng.int(2, 6) } else { 0 };
    let (base, height, depth) = (top + rng.int(2, 8), rng.int(3, 9), rng.int(5, 15));
    need((top + base) * height % 2 == 0)?;
    wedge([base, height, depth], top, unit, work)?;
    let (why, sum) = match trapezium {
        true => ("The end is a trapezium", format!("({top} + {base}) ÷ 2 × {height}")),
        false => ("The end is a triangle", format!("{base} × {height} ÷ 2")),
    };
    let end = work.so(why, sum, (top + base) * height / 2);
    let volume =
        work.so("Volume is the end's area × length", format!("{end} × {depth}"), end * depth);
    work.slip(2 * volume, "That leaves out the halving in the area of the end.");
    work.slip(base * height * depth, "That treats the prism as a cuboid.");
    work.slip(end, "That is only the area of the end.");
    Some((format!("Find the volume of this {name}."), cubed(volume, unit)))
}

fn wedge_surface(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ([base, height, slope], depth) = (triple(rng, 17), rng.int(5, 20));
    wedge([base, height, depth], 0, "cm", work)?;
    work.so("Pythagoras gives the sloping edge", format!("√({base}² + {height}²)"), slope);
    let ends = work.so("The two triangles", format!("2 × {base} × {height} ÷ 2"), base * height);
    let sum = format!("({}) × {depth}", added(&[base, height, slope]));
    let sides = work.so("The three rectangles", sum, (base + height + slope) * depth);
    let area = work.so("Add all five faces", added(&[ends, sides]), ends + sides);
    work.slip(area + ends, "That does not halve the triangles.");
    work.slip(area - slope * depth, "That leaves out the sloping face.");
    work.slip(frac(ends * depth, 2), "That is the volume, not the area of the faces.");
    let name = scene(rng, "prism", &["wooden doorstop", "wedge of cheese"]).0;
    Some((format!("Find the total surface area of this {name}."), measured(area, "cm²")))
}

/// Shows a cylinder, and works out its radius if the diameter is what is marked.
fn can(r: i64, h: i64, diameter: bool, up: String, unit: &str, work: &mut Work) -> Option<()> {
    need(h >= r && h <= 4 * r)?;
    let (name, across) = if diameter { ("diameter", 2 * r) } else { ("radius", r) };
    let words = format!("A cylinder with {name} {across} {unit} and height {up}.");
    work.show(Sketch::cylinder(r, h, diameter, [format!("{across} {unit}"), up]), words)?;
    if diameter {
        work.so("The radius is half the diameter", format!("{across} ÷ 2"), r);
    }
    Some(())
}

const CANS: &[&str] = &["grain silo", "oil tank"];

fn cylinder(exact: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((name, unit), r, h) = (scene(rng, "cylinder", CANS), rng.int(2, 7), rng.int(3, 14));
    can(r, h, !exact, format!("{h} {unit}"), unit, work)?;
    let (times, factor) = (r * r * h, if exact { int(1) } else { pi() });
    work.slip(factor * 4 * times, "That squares the diameter, not the radius.");
    work.slip(factor * 2 * r * h, "That uses the circumference of the end, not its area.");
    work.slip(factor * r * h, "That does not square the radius.");
    work.step(format!("The end is a circle, with area π × radius²: π × {r}² = {}π", r * r));
    if exact {
        work.so("Multiply by the height to find k", format!("{} × {h}", r * r), times);
        return Some((
            format!("This {name} has a volume of kπ {unit}³. Find k."),
            Key::number(times),
        ));
    }
    let (sum, cubic) = (format!("{} × 3.142 × {h}", r * r), format!("{unit}³"));
    let key = work.so_with_pi("Multiply by the height", sum, [int(times), int(0)], &cubic)?;
    Some((format!("Find the volume of this {name}, {ONE_PLACE}. {TAKE_PI}"), key))
}

fn cylinder_height(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((name, unit), r, h) = (scene(rng, "cylinder", CANS), rng.int(2, 8), rng.int(3, 16));
    can(r, h, true, "x".into(), unit, work)?;
    let (end, times) = (r * r, r * r * h);
    work.step(format!("The end is a circle, with area π × radius²: π × {r}² = {end}π"));
    work.so("Divide the volume by that, and π cancels", format!("{times} ÷ {end}"), h);
    work.slip(frac(h, 4), "That squares the diameter, not the radius.");
    work.slip(r * h, "That does not square the radius.");
    Some((format!("This {name} has a volume of {times}π {unit}³. Find x."), measured(h, unit)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b, c] = rng.distinct(2, 5 + i64::from(tier));
    work.slip(a + b + c, "That adds the edges.");
    work.slip(2 * (a * b + b * c + a * c), "That is the surface area.");
    (format!("{a} by {b} by {c}: volume ?"), (a * b * c).into())
}
