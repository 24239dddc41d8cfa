use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    if seen.says("constructed") {
        return construction(seen, &picture);
    }
    let angles = picture.angles();
    if seen.says("What kind of angle") {
        let size = angles[0].size;
        let kinds = [("acute", 0.0..89.0), ("obtuse", 91.0..179.0), ("reflex", 181.0..360.0)];
        return Some(
            seen.the_choice(|name| kinds.iter().any(|k| k.0 == name && k.1.contains(&size))),
        );
    }
    if seen.says("angles a and b") {
        let [a, b] = &angles[..] else { return None };
        let turn = (a.facing - b.facing).to_radians().cos();
        let faces =
            |a: &Angle, b: &Angle| a.facing.to_radians().sin() * (b.vertex.1 - a.vertex.1) > 0.0;
        let between = faces(a, b) && faces(b, a);
        return Some(seen.the_choice(|name| match name {
            "corresponding" => turn > 0.999,
            "alternate" => between && turn < -0.999,
            "co-interior" => between && turn.abs() < 0.001,
            _ => a.vertex.far(b.vertex) < 1.0,
        }));
    }
    if seen.says("protractor") {
        let (vertex, zero) = (angles[0].vertex, picture.label("0")?);
        let from_zero = |at: Xy| {
            (vertex.to(zero).dot(vertex.to(at)) / vertex.far(zero) / vertex.far(at))
                .clamp(-1.0, 1.0)
                .acos()
        };
        for label in picture.labels.iter().filter(|label| label.text != "x") {
            assert!((from_zero(label.centre).to_degrees() - value(label.text).float()).abs() < 0.1);
        }
    }
    picture.right_angles();
    let x = picture.x_of_angles();
    Some(Solved::from(x).with('x', x))
}

/// Names a construction by where its line has ended up.
fn construction(seen: &Seen, picture: &Picture) -> Option<Solved> {
    let [given, made] =
        [Ink::Main, Ink::Accent].map(|ink| &picture.inked(ink).next().unwrap().points);
    let (first, last, along) = (given[0], given[given.len() - 1], made[0].to(made[1]));
    let square = first.to(last).dot(along).abs() < 0.1;
    let halves = (made[0].far(first) - made[0].far(last)).abs() < 0.01;
    Some(seen.the_choice(|name| match name {
        "perpendicular bisector" => given.len() == 2 && square && halves,
        "angle bisector" => given.len() == 3 && made[0].is(given[1]) && square && halves,
        "perpendicular from a point" => square && !halves && made[0].is(picture.dots[0]),
        _ => first.to(last).cross(along).abs() < 0.1,
    }))
}
