use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    if seen.says("bold line") {
        return part(seen, &picture);
    }
    let rim = picture.lines.iter().find(|line| line.points.len() > 6)?;
    if !rim.points.windows(2).all(|ends| ends[0].far(ends[1]) < 30.0) {
        return sector(seen, &picture);
    }
    let side = &picture.sides()[0];
    let (two, pi) = (whole(2), value("π"));
    if let Some([measure, given]) = seen.pieces("This * has @ of #π *. Find x.") {
        assert_eq!(exactly(side.drawn() / rim.curve().1), whole(1));
        let x = if measure == "an area" { value(given).root(2) } else { value(given) / two };
        return Some(Solved::from(x).with('x', x));
    }
    let r = exactly(rim.curve().1 * picture.ruler().scale);
    let answer = if let Some([wide, _]) = seen.pieces("The * is # * wide. Find the shaded area@") {
        assert_eq!(side.given()? + value(wide), r);
        pi * (r * r - side.given()?.pow(2))
    } else if seen.says("just fits") {
        side.given()?.pow(2) - pi * r * r
    } else if seen.says("kπ") {
        let k = if seen.says("area") { r * r } else { two * r };
        return Some(Solved::from(k).with('k', k));
    } else {
        let measures = [
            ("radius", r),
            ("diameter", two * r),
            ("area", pi * r * r),
            ("circumference", pi * two * r),
        ];
        measures.into_iter().find(|measure| seen.says(measure.0))?.1
    };
    Some(answer.into())
}

fn sector(seen: &Seen, picture: &Picture) -> Option<Solved> {
    let straight = picture.ruler().sides[0].given()?;
    let (r, angle) = match (picture.angles().first(), picture.right_angles().len()) {
        (Some(angle), _) => (straight, exactly(angle.size)),
        (None, 1) => (straight, whole(90)),
        _ => (straight / whole(2), whole(180)),
    };
    let curve = value("2π") * r * angle / whole(360);
    let (inside, drawn) = (curve * r / whole(2), picture.ruler().area(&picture.shaded[0]));
    assert!((drawn / inside.float() - 1.0).abs() < 0.01, "another shape is drawn");
    Some(if seen.says("area") { inside } else { curve + r + r }.into())
}

fn part(seen: &Seen, picture: &Picture) -> Option<Solved> {
    let (centre, radius, _) = picture.inked(Ink::Guide).next()?.curve();
    let line = &picture.inked(Ink::Accent).next()?.points;
    let on_edge = |point: &Xy| (point.far(centre) - radius).abs() < 0.1;
    let (gap, across) = (centre.off([line[0], line[1]]), line.iter().all(on_edge));
    Some(seen.the_choice(|name| match name {
        "arc" => across && line.len() > 2,
        "chord" => across && line.len() == 2,
        "diameter" => across && gap < 0.1,
        "radius" => line[0].far(centre) < 0.1 && on_edge(&line[1]),
        "tangent" => !across && (gap - radius).abs() < 0.1,
        _ => panic!("{name}"),
    }))
}
