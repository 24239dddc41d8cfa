//! Drawing the image of a triangle on a grid.

use crate::diagram::Aim;
use crate::topics::parts::figures::*;
use crate::topics::parts::grid::*;
use crate::topics::parts::moves::*;

pub const TOPIC: Row = Row {
    fact: Some(super::transformations::fact),
    ..Row::new("drawing-transformations", "Drawing transformations", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let way = rng.one_of(&[draw, draw, draw, one_point]);
    let first = rng.coin();
    until_fit(rng, work, |rng, work| {
        let step = match (tier, first) {
            (1, _) => slide(rng),
            (2, true) => rng.one_of(&AXES),
            (2, false) => Move::Mirror(rng.index(2), rng.signed(1, 2)),
            (3, true) => Move::Diagonal(rng.sign()),
            (3, false) => Move::Turn(2, ORIGIN),
            (4, true) => Move::Turn(rng.one_of(&[1, 3]), ORIGIN),
            (4, false) => Move::Enlarge(2, ORIGIN),
            (_, true) => Move::Turn(rng.int(1, 3), centre(rng)),
            (_, false) => Move::Enlarge(rng.int(2, 3), centre(rng)),
        };
        way(step, rng, work)
    })
}

fn draw(step: Move, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let corner = cell(rng, -REACH, REACH);
    let legs: &[Cell] = match step {
        Move::Enlarge(..) => &[[1, 2], [2, 1]],
        _ => &[[2, 3], [3, 2], [1, 3], [3, 1], [2, 1], [1, 2]],
    };
    let [a, b] = rng.one_of(legs).map(|leg| leg * rng.sign());
    let corners = [corner, plus(corner, [a, 0]), plus(corner, [0, b])];
    let image = corners.map(|corner| step.apply(corner));
    in_reach(&[corners, image].concat())?;
    need(corners.iter().all(|corner| !image.contains(corner)))?;
    let mut sketch = Sketch::board(-REACH, REACH, Aim::Shape(3));
    sketch.shape(&corners.map(Spot::from));
    corners.iter().for_each(|&corner| sketch.dot(corner.into(), Ink::Main));
    let words = format!("On a grid, a triangle has its corners at {}.", listed(corners.map(pair)));
    work.show(sketch, words)?;
    step!(work, "Take one corner at a time, and start with {}.", pair(corner));
    step.explain(corner, work);
    step!(work, "Do the same for the others, and join {}", listed(image.map(pair)));
    for (mistake, sentence) in step.mistakes() {
        work.slip(Value::points(corners.map(|corner| mistake.apply(corner))), sentence);
    }
    let slid = corners.map(|it| plus(it, minus(image[0], corner)));
    work.slip(
        Value::points(slid),
        "That places one corner rightly, and then only slides the shape.",
    );
    Some((format!("The triangle is {}. Draw its image.", step.words()), Key::points(image)))
}

fn one_point(step: Move, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let start = [rng.signed(1, 5), rng.signed(1, 5)];
    let end @ [x, y] = step.apply(start);
    need(start != end && x.abs() != y.abs() && start[0].abs() != start[1].abs())?;
    step.explain(start, work);
    for (mistake, sentence) in step.mistakes() {
        work.slip(Value::pair(mistake.apply(start)), sentence);
    }
    work.slip(Value::pair([-x, -y]), "That has both signs wrong.");
    Some((format!("{} is {}. Where does it go?", pair(start), step.words()), work.point(end)))
}
