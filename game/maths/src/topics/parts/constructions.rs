//! Recognising what a ruler and compasses have constructed.

use crate::topics::parts::figures::*;

const NAMES: [(&str, &str); 4] = [
    (
        "perpendicular bisector",
        "A perpendicular bisector uses equal arcs from both ends of a line.",
    ),
    ("angle bisector", "An angle bisector uses equal arcs from matching points on two arms."),
    ("perpendicular from a point", "A perpendicular from a point starts with arcs centred on it."),
    ("parallel line", "A parallel line never meets the line that is given."),
];

pub fn name_construction(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (which, turn, origin) = (rng.index(3), 10 * rng.int(-2, 2), at(0, 0));
    let both = |a: Spot, b: Spot, through: Spot| [(a, through), (b, through)];
    // Each arc is a centre and a point that it passes through.
    let (given, made, arcs, words) = match which {
        0 => {
            let (a, b, up) = (at(-1, 0), at(1, 0), at(0, 0.8));
            let words = "Equal arcs from the two ends of a line cross above and below it.";
            (vec![a, b], [up * 1.25, up * -1.25], [both(a, b, up), both(a, b, up * -1)], words)
        }
        1 => {
            let half = rng.int(24, 40);
            let (a, b) = (heading(half), heading(-half));
            let (cross, marks) = (at(2.0 * a.x, 0), [(origin, a), (origin, b)]);
            let words = "Arcs from a corner cut both its arms. Equal arcs from those cuts cross.";
            (vec![a * 2, origin, b * 2], [origin, cross * 1.25], [marks, both(a, b, cross)], words)
        }
        _ => {
            let (a, b, point) = (at(-0.6, 0), at(0.6, 0), at(0, 0.8));
            let arcs = [[(point, a), (point, b)], both(a, b, point * -1)];
            let words = "Arcs from a point cut a line twice. Equal arcs from those cuts cross.";
            (vec![at(-1, 0), at(1.9, 0)], [point, point * -1.25], arcs, words)
        }
    };
    let turned = |spots: &[Spot]| spots.iter().map(|spot| spot.turned(turn)).collect::<Vec<_>>();
    let swing = |&(centre, through): &(Spot, Spot)| {
        let radius = through - centre;
        turned(&arc(centre, radius.length(), radius.degrees() - 14.0, radius.degrees() + 14.0))
    };
    let arcs: Vec<_> = arcs.iter().flatten().map(swing).collect();
    let (given, made) = (turned(&given), turned(&made));
    let mut sketch = Sketch::filling(&[&arcs.concat()[..], &given, &made].concat());
    sketch.line(&given, Ink::Main);
    sketch.line(&made, Ink::Accent);
    for arc in &arcs {
        sketch.line(arc, Ink::Guide);
    }
    match which {
        0 => given.iter().for_each(|&end| sketch.dot(end, Ink::Main)),
        _ => sketch.dot(made[0], Ink::Main),
    }
    work.show(sketch, format!("{words} A new line is ruled through where they cross."))?;
    let prompt = "These arcs were drawn with compasses. What has been constructed?";
    Some((prompt.into(), work.name_among(&NAMES, which)))
}
