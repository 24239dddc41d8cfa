use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

fn in_a_turn(degrees: f64) -> Real {
    exactly(degrees.rem_euclid(360.0))
}

fn smaller(one: f64, other: f64) -> Real {
    exactly((one - other).to_radians().cos().acos().to_degrees())
}

/// The bearing of a point of the compass, from the steps that its name takes.
fn facing(name: &str) -> f64 {
    if let Some(figures) = name.strip_suffix('°') {
        assert_eq!(figures.len(), 3);
        return figures.parse().unwrap();
    }
    let step = |ahead, behind| f64::from(name.contains(ahead)) - f64::from(name.contains(behind));
    step("east", "west").atan2(step("north", "south")).to_degrees()
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([start, by, way]) = seen.pieces("Face @ and turn #° @. What is your bearing?") {
        let sign = if way == "clockwise" { 1.0 } else { -1.0 };
        return Some(in_a_turn(facing(start) + sign * value(by).float()).into());
    }
    if let Some([out]) = seen.pieces("B is on @ from A. Find the bearing of A from B.") {
        return Some(in_a_turn(facing(out) + 180.0).into());
    }
    if let Some([b, c]) =
        seen.pieces("From A, B is on @ and C is on @. Find the smaller angle BAC.")
    {
        return Some(smaller(facing(b), facing(c)).into());
    }
    if let Some([first]) = seen.pieces("You walk clockwise round an equilateral*first on @. What*")
    {
        return Some(in_a_turn(facing(first) + 360.0 / 3.0).into());
    }
    let picture = Picture::of(seen);
    assert!(!picture.angles().is_empty());
    for north in picture.inked(Ink::Guide).filter(|line| line.points.len() == 2 && !line.dashed) {
        assert!((north.points[0].bearing(north.points[1]) - 90.0).abs() < 0.01, "north is not up");
    }
    let bearing = |of: &str, from: &str| 90.0 - picture.dot(from).bearing(picture.dot(of));
    if seen.says("AB = BC") {
        let [a, b, c] = ["A", "B", "C"].map(|name| picture.dot(name));
        assert!((a.far(b) - b.far(c)).abs() < 0.01);
    }
    Some(match seen.pieces("*Find the bearing of @ from @.") {
        Some([of, from]) => in_a_turn(bearing(of, from)).into(),
        None => smaller(bearing("A", "B"), bearing("C", "B")).into(),
    })
}
