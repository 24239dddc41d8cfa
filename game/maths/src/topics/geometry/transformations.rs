//! Translations, reflections, rotations and enlargements on a grid, and symmetry.

use crate::topics::parts::figures::*;
use crate::topics::parts::grid::*;
use crate::topics::parts::moves::*;
use crate::topics::parts::seals::*;

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Walk P to its image", make: seal }),
    fact: Some(fact),
    ..Row::new("transformations", "Transformations", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| image(&[slide(r)], r, w), |r, w| image(&[slide(r)], r, w), symmetry],
        &[|r, w| image(&[r.one_of(&AXES)], r, w), vector],
        &[|r, w| image(&[mirror(r)], r, w), |r, w| image(&[Move::Turn(2, ORIGIN)], r, w)],
        &[
            |r, w| image(&[Move::Turn(r.one_of(&[1, 3]), ORIGIN)], r, w),
            |r, w| image(&[Move::Enlarge(r.int(2, 3), ORIGIN)], r, w),
            describe,
        ],
        &[
            |r, w| image(&[Move::Turn(r.int(1, 3), centre(r))], r, w),
            |r, w| image(&[Move::Enlarge(r.int(2, 3), centre(r))], r, w),
            |r, w| image(&[mirror(r), Move::Turn(r.int(1, 3), ORIGIN)], r, w),
        ],
    ];
    by_tier(tiers, tier, rng, work)
}

/// A right-angled triangle with unequal legs, so that no two transformations of it look alike.
fn triangle(rng: &mut Stream) -> Option<[Cell; 3]> {
    let (corner, [a, b]) = (cell(rng, -EDGE, EDGE), rng.one_of(&[[2, 3], [3, 2], [2, 4], [4, 2]]));
    let ends = [[a * rng.signed(1, 1), 0], [0, b * rng.signed(1, 1)]].map(|leg| plus(corner, leg));
    let mut corners = [corner, ends[0], ends[1]];
    rng.shuffle(&mut corners);
    on_paper(&corners).map(|()| corners)
}

fn image(steps: &[Move], rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let corners = triangle(rng)?;
    let through = |steps: &[Move], from: Cell| steps.iter().fold(from, |at, step| step.apply(at));
    let (start, end) = (corners[0], through(steps, corners[0]));
    on_paper(&[end, steps[0].apply(start)])?;
    need(start != end && start != steps[0].apply(start) && !start.contains(&0))?;
    let mut sketch = Sketch::squared(-EDGE, EDGE);
    sketch.shape(&corners.map(Spot::from));
    let words = plot(&mut sketch, &[('A', start), ('B', corners[1]), ('C', corners[2])]);
    work.show(sketch, format!("Triangle ABC. {words}"))?;
    work.step(format!("A starts at {}.", pair(start)));
    for (index, step) in steps.iter().enumerate() {
        step.explain(through(&steps[..index], start), work);
        for (mistake, sentence) in step.mistakes() {
            let mut mistaken = steps.to_vec();
            mistaken[index] = mistake;
            work.slip(Value::pair(through(&mistaken, start)), sentence);
        }
    }
    if let [first, second] = *steps {
        work.slip(
            Value::pair(through(&[second, first], start)),
            "That does them in the wrong order.",
        );
    }
    let thing =
        scene(rng, "Triangle ABC", &["In a game, the ship ABC", "On a poster, the logo ABC"]).0;
    let done: Vec<String> = steps.iter().map(|step| step.words()).collect();
    Some((format!("{thing} is {}. Where does A go?", done.join(", then ")), work.point(end)))
}

/// Shows triangle P and its image Q, well apart, and returns P's corners.
fn before_and_after(step: Move, rng: &mut Stream, work: &mut Work) -> Option<[Cell; 3]> {
    let before = triangle(rng)?;
    let moved = before.map(|corner| step.apply(corner));
    on_paper(&moved)?;
    let below = |a: [Cell; 3], b: [Cell; 3], axis: usize| {
        a.iter().all(|low| b.iter().all(|high| low[axis] + 1 < high[axis]))
    };
    need((0..2).any(|axis| below(before, moved, axis) || below(moved, before, axis)))?;
    let mut sketch = Sketch::squared(-EDGE, EDGE);
    for (corners, name, ink) in [(before, 'P', Ink::Main), (moved, 'Q', Ink::Accent)] {
        let spots = corners.map(Spot::from);
        sketch.shade(&spots);
        sketch.outline(&spots, ink);
        sketch.centre_on(&spots);
        sketch.name_shape(&spots, spots[0].midway(spots[1]), name, ink);
    }
    let [p, q] = [before, moved].map(|corners| listed(corners.map(pair)));
    work.show(
        sketch,
        format!("Triangle P has corners {p}. Those of Q, in the same order, are {q}."),
    )?;
    work.step(format!("The corner of P at {} goes to {}.", pair(before[0]), pair(moved[0])));
    Some(before)
}

fn vector(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let by = [rng.signed(1, 7), rng.signed(1, 7)];
    before_and_after(Move::Slide(by), rng, work)?;
    work.step(format!("That is {}. Left and down are negative, so it is {}", moves(by), pair(by)));
    work.slip(Value::pair(minus(ORIGIN, by)), "That goes from Q to P.");
    let opening = scene(rng, "P is translated to Q.", &["A corner desk is slid from P to Q."]).0;
    Some((after(opening, "Write the vector as (across, up)."), work.point(by)))
}

fn describe(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let [a, b, c] = [1, 2, 3].map(|quarters| Move::Turn(quarters, ORIGIN));
    let all = [AXES[0], AXES[1], Move::Diagonal(1), a, b, c];
    let step = rng.one_of(&all);
    let before = before_and_after(step, rng, work)?;
    let name = |step: Move| step.words().replace(" about the origin", "");
    for other in all {
        // A corner that tells the two apart. They could agree on one, but not on all three.
        if let Some(&corner) = before.iter().find(|&&at| other.apply(at) != step.apply(at)) {
            let (from, to) = (pair(corner), pair(other.apply(corner)));
            work.slip(name(other), format!("That would take {from} to {to}."));
        }
    }
    work.step(match step {
        Move::Turn(..) => {
            "Q is turned but not flipped, and each corner stays as far from the origin."
        }
        _ => "Q is flipped over, and the mirror is halfway between each corner and its image.",
    });
    work.step(format!("So P is {}", name(step)));
    let prompt = "How is P moved to make Q? Any rotation is about the origin.";
    Some((prompt.into(), Key::choice(name(step))))
}

fn symmetry(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (n, kind, mirrors) = (rng.int(3, 8), rng.form(3), rng.coin());
    let spoke = |halves: i64| heading(90.0 + (180 * halves).real() / n.real());
    let corners: Vec<Spot> = match kind {
        0 => (0..n).map(|arm| spoke(2 * arm)).collect(),
        1 => (0..n).flat_map(|arm| [spoke(2 * arm), spoke(2 * arm + 1) * 0.35]).collect(),
        _ => (0..n)
            .flat_map(|arm| [spoke(2 * arm) * 0.3, spoke(2 * arm), spoke(2 * arm + 1) * 0.8])
            .collect(),
    };
    let mut sketch = Sketch::within(&corners, 170.0, 170.0);
    for (index, &corner) in corners.iter().enumerate() {
        let next = corners[(index + 1) % corners.len()];
        if corner.left().dot(next) > 1e-6 {
            sketch.shade(&[at(0, 0), corner, next]);
        }
    }
    sketch.outline(&corners, Ink::Main);
    let (parts, words) = match kind {
        0 => ("sides", format!("A regular polygon with {n} sides.")),
        1 => ("points", format!("A star with {n} equal, evenly spaced points.")),
        _ => ("blades", format!("A pinwheel with {n} equal blades that all lean the same way.")),
    };
    work.show(sketch, words)?;
    work.step(format!("The shape has {n} matching {parts}, evenly spaced."));
    let lines = if kind == 2 { 0 } else { n };
    work.step(match (mirrors, kind) {
        (false, _) => {
            format!("It fits on itself once for each in a full turn, so the order is {n}")
        }
        (true, 2) => "A mirror would make them lean the other way, so the count is 0".into(),
        (true, _) => {
            format!("There are as many ways to fold it exactly in half, so the count is {n}")
        }
    });
    work.slip(n, "That is the order of rotational symmetry, not the number of mirror lines.");
    work.slip(lines, "That is the number of mirror lines.");
    work.slip(2 * n, "That counts each one twice.");
    let thing = scene(rng, "shape", &["badge", "floor tile"]).0;
    Some(match mirrors {
        true => (format!("How many lines of symmetry has this {thing}?"), Key::number(lines)),
        false => (format!("What order of rotational symmetry has this {thing}?"), Key::number(n)),
    })
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    const FAR: i64 = walk::PAPER;
    loop {
        let (from @ [x, y], by) = (walk::place(rng), walk::place(rng));
        let line = if tier > 2 { rng.signed(1, 2) } else { 0 };
        let (line, to, mirror) = match (tier, rng.coin()) {
            (1, _) => (format!("Translate by {}", pair(by)), plus(from, by), None),
            (2 | 3, true) => (
                text!("Reflect in x = {line}"),
                [2 * line - x, y],
                Some([[line, -FAR], [line, FAR]]),
            ),
            (2 | 3, false) => (
                text!("Reflect in y = {line}"),
                [x, 2 * line - y],
                Some([[-FAR, line], [FAR, line]]),
            ),
            (4, true) => ("Reflect in y = x".into(), [y, x], Some([[-FAR, -FAR], [FAR, FAR]])),
            (4, false) => ("Rotate 180° about (0, 0)".into(), [-x, -y], None),
            (_, true) => ("Rotate 90° clockwise\nabout (0, 0)".into(), [y, -x], None),
            (_, false) => ("Rotate 90° anticlockwise\nabout (0, 0)".into(), [-y, x], None),
        };
        if let Some(step) = (walk::Walk { line, from, to, mirror }).seal(rng) {
            return step;
        }
    }
}

pub(super) fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [x, y] = rng.distinct(1, 6).map(|it| if tier < 3 { it } else { it * rng.sign() });
    let images = [
        ("in x-axis", [x, -y]),
        ("in y-axis", [-x, y]),
        ("by 180°", [-x, -y]),
        ("in y = x", [y, x]),
    ];
    for (how, image) in images {
        work.slip(Value::pair(image), format!("That is its image {how}."));
    }
    let (how, image) = rng.one_of(&images[..if tier < 4 { 2 } else { 4 }]);
    (format!("{} {how} → ?", pair([x, y])), Key::pair(image))
}
