//! Angles on a straight line, round a point, and between parallel lines.

use crate::topics::parts::angles::*;
use crate::topics::parts::constructions::name_construction;
use crate::topics::parts::figures::*;
use crate::topics::parts::seals::*;

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Find x", make: seal }),
    fact: Some(fact),
    amounts: Some(amounts),
    ..Row::new("angles-on-lines", "Angles on lines and parallels", 7, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| fan(180, 2, false, r, w), |r, w| fan(90, 2, false, r, w), kind, protractor],
        &[|r, w| fan(180, 3, false, r, w), |r, w| fan(360, r.int(3, 4), false, r, w), opposite],
        &[
            |r, w| parallels(false, r, w),
            |r, w| parallels(false, r, w),
            name_pair,
            name_construction,
        ],
        &[|r, w| parallels(true, r, w), |r, w| fan(r.one_of(&[180, 360]), 3, true, r, w)],
        &[zigzag, parallel_algebra],
    ];
    by_tier(tiers, tier, rng, work)
}

const POINT: Spot = Spot { x: 0.0, y: 0.0 };

/// Angles side by side at a point, which make up `total`.
fn fan(total: i64, count: i64, algebra: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let sizes = split(total, count, [25, 165], rng)?;
    let angles = disguise(&sizes, algebra, rng)?;
    let mut arms = vec![if total == 360 { rng.int(0, 90) } else { 0 }];
    for size in &sizes {
        arms.push(arms[arms.len() - 1] + size);
    }
    let ends: Vec<Spot> = arms.into_iter().map(heading).collect();
    let mut sketch = Sketch::filling(&[&ends[..], &[POINT]].concat());
    for &end in &ends {
        sketch.line(&[POINT, end], Ink::Main);
    }
    for (between, angle) in ends.windows(2).zip(&angles) {
        sketch.angle(between[0], POINT, between[1], angle.label());
    }
    let (place, situation) = match total {
        90 => ("in a right angle", "A brace crosses the square corner of a gate."),
        180 => ("on a straight line", "This is the foot of a scaffold on level ground."),
        _ => ("round a point", "Corridors meet at a junction."),
    };
    if total == 90 {
        sketch.right_angle(ends[0], POINT, ends[2]);
    }
    work.show(sketch, format!("Angles of {} lie together {place}.", labels(&angles)))?;
    Some((find_x(rng, &[situation]), solve(&angles, total, &format!("Angles {place}"), work)))
}

fn kind(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    const KINDS: [(&str, &str); 4] = [
        ("acute", "An acute angle is less than a quarter turn, 90°."),
        ("obtuse", "An obtuse angle is between 90° and a half turn, 180°."),
        ("reflex", "A reflex angle is more than a half turn, 180°."),
        ("right", "A right angle is exactly a quarter turn, 90°."),
    ];
    let which = rng.index(3);
    let (least, most) = [(6, 14), (22, 32), (41, 64)][which];
    let (size, start) = (5 * rng.int(least, most), 15 * rng.int(0, 23));
    let arms = [heading(start), POINT, heading(start + size)];
    let mut sketch = Sketch::around(&arms);
    sketch.line(&arms, Ink::Main);
    sketch.angle(arms[0], POINT, arms[2], "x");
    work.show(sketch, format!("An angle x that turns through {size}°."))?;
    Some(("What kind of angle is x?".into(), work.name_among(&KINDS, which)))
}

fn protractor(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (size, from_left) = (10 * rng.such_that(2, 16, |tens| tens != 9), rng.coin());
    let mark = |degrees: i64| heading(if from_left { 180 - degrees } else { degrees });
    let rim = arc(POINT, 1, 0, 180);
    let mut sketch = Sketch::within(&rim, 196.0, 150.0);
    sketch.shade(&rim);
    sketch.outline(&rim, Ink::Guide);
    for degrees in (0..=180).step_by(10) {
        let numbered = degrees % 30 == 0;
        sketch
            .line(&[mark(degrees) * if numbered { 0.86 } else { 0.92 }, mark(degrees)], Ink::Guide);
        if numbered {
            sketch.note(mark(degrees), mark(degrees), 4.0, num(degrees));
        }
    }
    let arms = if from_left { [mark(size), POINT, mark(0)] } else { [mark(0), POINT, mark(size)] };
    sketch.line(&arms, Ink::Accent);
    sketch.angle(arms[0], POINT, arms[2], "x");
    let (passed, more) = (size / 30 * 30, size % 30 / 10);
    let words = format!(
        "A protractor with a mark every 10°. One arm of x is on 0, and the other is {} past {passed}.",
        counted(more, "mark")
    );
    work.show(sketch, words)?;
    work.step("Start from the arm on 0. Each mark is 10° more.");
    match more {
        0 => work.step(format!("The other arm is on {size}")),
        _ => _ = work.so("Count on to the other arm", format!("{passed} + {more} × 10"), size),
    }
    work.slip(180 - size, "That counts from the wrong end of the protractor.");
    Some(("Read angle x from the protractor.".into(), degrees(size)))
}

fn opposite(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (size, start) = (rng.such_that(30, 150, |size| (size - 90).abs() > 5), rng.int(-30, 30));
    let [a, b] = [start, start + size].map(heading);
    let mut sketch = Sketch::filling(&[a, b, a * -1, b * -1]);
    sketch.line(&[a, a * -1], Ink::Main);
    sketch.line(&[b, b * -1], Ink::Main);
    sketch.angle(a, POINT, b, format!("{size}°"));
    sketch.angle(a * -1, POINT, b * -1, "x");
    work.show(sketch, format!("Two straight lines cross. Angle x is opposite one of {size}°."))?;
    work.step("Each of the two makes a straight line with the same angle between them.");
    work.step(format!("So vertically opposite angles are equal: x = {size}"));
    work.slip(180 - size, "That is the angle beside x.");
    Some((find_x(rng, &["Two straight roads cross."]), degrees(size)))
}

/// One of the eight angles where a line crosses two parallels: at the upper or the lower, and in
/// which quarter, anticlockwise from above right.
#[derive(Clone, Copy)]
struct Nook {
    upper: bool,
    quarter: usize,
}

impl Nook {
    fn size(self, slope: i64) -> i64 {
        [slope, 180 - slope][self.quarter % 2]
    }

    fn words(self) -> String {
        let (level, side) =
            [("above", "right"), ("above", "left"), ("below", "left"), ("below", "right")]
                [self.quarter];
        format!("{level} the {} line on the {side}", if self.upper { "upper" } else { "lower" })
    }
}

const PAIRS: [(&str, &str); 4] = [
    ("corresponding", "Corresponding angles are in the same place at each crossing."),
    ("alternate", "Alternate angles are between the parallels, on opposite sides."),
    ("co-interior", "Co-interior angles are between the parallels, on the same side."),
    ("vertically opposite", "Vertically opposite angles face each other at one crossing."),
];

/// Two angles related as one of the first three [`PAIRS`], in either order.
fn related(pair: usize, rng: &mut Stream) -> [Nook; 2] {
    let low = rng.index(if pair == 0 { 4 } else { 2 });
    let high = [low, low + 2, 3 - low][pair];
    let mut nooks = [Nook { upper: false, quarter: low }, Nook { upper: true, quarter: high }];
    rng.shuffle(&mut nooks);
    nooks
}

fn any_slope(rng: &mut Stream) -> i64 {
    rng.such_that(42, 138, |slope| (slope - 90).abs() > 7)
}

/// A sketch of two level lines with arrows, from x = −`reach` to `reach` at y = ±1.
fn rails(reach: f64, overhang: f64) -> Sketch {
    let mut sketch = Sketch::filling(&[at(-reach, -overhang), at(reach, overhang)]);
    for y in [-1, 1] {
        sketch.line(&[at(-reach, y), at(reach, y)], Ink::Main);
        sketch.arrow(at(-reach, y), at(reach, y), 0.96);
    }
    sketch
}

fn crossed(slope: i64, marked: [(Nook, String); 2], work: &mut Work) -> Option<()> {
    let (mut sketch, along) = (rails(3.0, 2.2), heading(slope));
    let upper = along * (1.0 / along.y);
    sketch.line(&[upper * -2.1, upper * 2.1], Ink::Main);
    let arms = [at(1, 0), along, at(-1, 0), along * -1, at(1, 0)];
    for (nook, label) in &marked {
        let vertex = if nook.upper { upper } else { upper * -1 };
        sketch.angle(vertex + arms[nook.quarter], vertex, vertex + arms[nook.quarter + 1], label);
    }
    let places = listed(marked.map(|(nook, label)| format!("{label} is {}", nook.words())));
    work.show(sketch, format!("A line crosses two level parallel lines. Angle {places}."))
}

const RAILS: &[&str] =
    &["A path crosses two parallel rails.", "A pipe crosses two parallel beams."];

fn name_pair(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let pair = rng.index(3);
    let [a, b] = related(pair, rng);
    crossed(any_slope(rng), [(a, "a".into()), (b, "b".into())], work)?;
    Some(("What are angles a and b called?".into(), work.name_among(&PAIRS, pair)))
}

/// With `two_steps`, x is beside the angle that corresponds to the one given.
fn parallels(two_steps: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (pair, slope) = (if two_steps { 0 } else { rng.index(3) }, any_slope(rng));
    let [given, mut asked] = related(pair, rng);
    if two_steps {
        asked.quarter = (asked.quarter + rng.one_of(&[1, 3])) % 4;
        let between = |nook: Nook| nook.upper == (nook.quarter > 1);
        need(!between(given) || !between(asked))?;
    }
    let (size, x) = (given.size(slope), asked.size(slope));
    crossed(slope, [(given, format!("{size}°")), (asked, "x".into())], work)?;
    work.step(PAIRS[pair].1);
    if two_steps {
        work.step(format!("They are equal, so an angle next to x is {size}°."));
        work.so("Angles on a straight line add up to 180°", format!("180 − {size}"), x);
    } else if pair == 2 {
        work.so("They add up to 180°", format!("180 − {size}"), x);
    } else {
        work.step(format!("They are equal: x = {x}"));
    }
    work.slip(size, "That makes the angles equal, but one is acute and the other obtuse.");
    work.slip(180 - size, "That makes the angles add up to 180°, but these two are equal.");
    Some((find_x(rng, RAILS), degrees(x)))
}

fn parallel_algebra(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (pair, slope, x) = (rng.index(3), any_slope(rng), rng.int(12, 40));
    let nooks = related(pair, rng);
    let (few, many) = (rng.int(1, 3), rng.int(4, 6));
    let [first, second] = [(nooks[0], many), (nooks[1], few)]
        .map(|(nook, times)| (times, nook.size(slope) - times * x));
    need([first.1, second.1].iter().all(|plus| (1..=60).contains(&plus.abs())))?;
    let angles = [first, second].map(|(times, plus)| Angle { times, plus });
    crossed(slope, [0, 1].map(|index| (nooks[index], angles[index].label())), work)?;
    work.step(PAIRS[pair].1);
    if pair == 2 {
        return Some((find_x(rng, RAILS), solve(&angles, 180, "They", work)));
    }
    let (xs, gap) = (many - few, second.1 - first.1);
    work.step(format!("They are equal: {} = {}", linear(many, first.1), linear(few, second.1)));
    work.step(format!("Collect the x terms on the left: {} = {gap}", linear(xs, 0)));
    if xs > 1 {
        work.so(&format!("Divide by {xs}"), format!("{gap} ÷ {xs}"), x);
    }
    let supplementary = frac(180 - first.1 - second.1, many + few);
    work.slip(supplementary, "That makes the angles add up to 180°, but these two are equal.");
    work.slip(nooks[0].size(slope), "That is the size of each angle, not x.");
    Some((find_x(rng, RAILS), degrees(x)))
}

fn zigzag(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (high, low, outer) = (rng.int(30, 65), rng.int(30, 65), rng.coin());
    let (mut sketch, bend) = (rails(1.7, 1.0), at(0.6, 0));
    let (top, bottom) = (bend.meet(180 - high, at(0, 1), 0), bend.meet(180 + low, at(0, -1), 0));
    let shown = if outer { 180 - low } else { low };
    sketch.line(&[top, bend, bottom], Ink::Main);
    sketch.angle(bend, top, top + at(1, 0), format!("{high}°"));
    match outer {
        true => sketch.angle(bend, bottom, bottom - at(1, 0), format!("{shown}°")),
        false => sketch.angle(bottom + at(1, 0), bottom, bend, format!("{shown}°")),
    }
    sketch.angle(top, bend, bottom, "x");
    let words = format!(
        "A line between two level parallels bends like a > sign, with x inside the bend. It makes \
         {high}° with the upper one on its right, and {shown}° with the lower one on its {}.",
        if outer { "left" } else { "right" }
    );
    work.show(sketch, words)?;
    work.step("Draw a third parallel line through the bend, which cuts x in two.");
    work.step(format!("Alternate angles are equal, so the upper part is {high}°."));
    match outer {
        true => _ = work.so("The lower part is co-interior", format!("180 − {shown}"), low),
        false => work.step(format!("In the same way, the lower part is {low}°.")),
    }
    let x = work.so("Add the parts", added(&[high, low]), high + low);
    work.slip(180 - x, "That treats the three angles as a triangle's.");
    work.slip(360 - x, "That is the reflex angle outside the bend.");
    work.slip(high + shown, "That adds the marked angles, but the lower one is not alternate.");
    Some((find_x(rng, &["A bent pipe joins two parallel walls."]), degrees(x)))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    loop {
        if let Some(step) = close_the_angles(tier, rng) {
            return step;
        }
    }
}

fn close_the_angles(tier: u32, rng: &mut Stream) -> Option<Step> {
    let total = if tier == 1 || (tier > 2 && rng.coin()) { 180 } else { 360 };
    let count = if tier > 2 && total == 360 { 4 } else { 3 };
    let sizes = split(total, count, [35, total / 2 - 5], rng)?;
    need(tier > 2 || sizes.iter().all(|size| size % 5 == 0))?;
    let angles = disguise(&sizes, tier > 3, rng)?;
    let (times, plus) = angles.iter().fold((0, 0), |(a, b), it| (a + it.times, b + it.plus));

    let mut sketch = Sketch::within(&[at(-1, -1), at(1, 1)], 160.0, 160.0);
    let (centre, mut turned) = (Spot::default(), 0);
    sketch.line(&[centre, heading(0)], Ink::Main);
    for (size, angle) in sizes.iter().zip(&angles) {
        sketch.line(&[centre, heading(turned + size)], Ink::Main);
        sketch.angle(heading(turned), centre, heading(turned + size), angle.label());
        turned += size;
    }
    let place = if total == 180 { "on a straight line" } else { "round a point" };
    let diagram = sketch.finish(format!("The angles {place} are {}.", labels(&angles)))?;
    let mut working = Working::new("").showing(diagram);
    let gap = working.choice("Find x", "The angles add up to ?°".into(), num(total));
    for other in [90, 180, 270, 360, 100, 540] {
        gap.wrong(
            num(other),
            &format!(
                "Angles {place} make {}.",
                if total == 180 { "a half turn" } else { "a full turn" }
            ),
        );
    }
    working
        .term("Collect the angles", format!("? = {total}"), linear(times, plus))
        .wrong(linear(times, plus + 10), "")
        .wrong(linear(times + 1, plus), "Count the x terms again.");
    let x = (total - plus) / times;
    working
        .gap("Solve it", format!("{} = {total}, x = ?", linear(times, plus)), x)
        .slip(frac(540 - total - plus, times), "That uses the wrong total.")
        .slip(total - plus, "Divide by the number in front of x.");
    Some(working.ending(format!("x = {x}°"), rng))
}

pub(super) fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let known = if tier == 1 { 5 * rng.int(3, 33) } else { rng.int(15, 165) };
    if tier > 1 && rng.coin() {
        work.slip(180 - known, "That makes a half turn.");
        return (format!("{known}° + ? = a full turn"), degrees(360 - known));
    }
    work.slip(360 - known, "That makes a full turn.");
    work.slip(190 - known, "That forgets to carry.");
    (format!("{known}° + ? = a straight line"), degrees(180 - known))
}

fn amounts(tier: u32, _: &mut Stream) -> Amounts {
    let (range, unit, whole) = match tier {
        1 => ((3, 11), 5, (180, "a straight line")),
        2 | 3 => ((8, 22), 5, (360, "a full turn")),
        _ => ((41, 109), 1, (360, "a full turn")),
    };
    Amounts { range, unit: int(unit), write: |size| format!("{size}°"), whole: Some(whole) }
}
