use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    let angles = picture.angles();
    let lettered = |letter: &str| angles.iter().find(|angle| angle.text == letter);
    let solved = if let Some([asked]) = seen.pieces("Which reason gives @?") {
        let (found, from) = asked.split_once(" from ").unwrap_or((asked, ""));
        let known = angles.iter().filter(|angle| angle.text == from || angle.text.ends_with('°'));
        let (found, known) = (lettered(found)?, Vec::from_iter(known));
        seen.the_choice(|reason| gives(reason, found, &known, &picture))
    } else {
        exactly(lettered("x")?.size).into()
    };
    let letters = angles.iter().filter_map(|it| Some((it.text.parse().ok()?, exactly(it.size))));
    Some(letters.fold(solved, |solved, (letter, size)| solved.with(letter, size)))
}

/// Whether a reason leads in one step from the `known` angles to another.
fn gives(reason: &str, found: &Angle, known: &[&Angle], picture: &Picture) -> bool {
    let corners = picture.outlines()[0];
    let near = |a: f64, b: f64| (a - b).abs() < 0.05;
    let corner = |angle: &Angle| corners.iter().position(|it| it.far(angle.vertex) < 0.5).unwrap();
    let is_inside = |angle: &Angle| {
        let [a, b] = [1, 2].map(|step| corners[(corner(angle) + step) % 3]);
        let [a, b] = [a, b].map(|end| (angle.vertex.bearing(end) - angle.facing).to_radians());
        a.cos() > 0.0 && near(a.cos(), b.cos()) && near(a.sin(), -b.sin())
    };
    let facing_side = |angle: &Angle| [1, 2].map(|step| corners[(corner(angle) + step) % 3]);
    if reason == "angles in a triangle" {
        return is_inside(found) && known.iter().filter(|angle| is_inside(angle)).count() == 2;
    }
    known.iter().any(|other| {
        let turn = (found.facing - other.facing).to_radians().cos();
        let (together, total) = (corner(found) == corner(other), found.size + other.size);
        let equal = near(found.size, other.size);
        match reason {
            "angles on a straight line" => together && near(total, 180.0) && turn.abs() < 0.001,
            "angles round a point" => together && near(total, 360.0),
            "vertically opposite angles" => together && equal && turn < -0.999,
            "alternate angles" => !together && equal && turn < -0.999,
            "corresponding angles" => !together && equal && turn > 0.999,
            _ => {
                [found, other].iter().all(|it| is_inside(it) && picture.ticks(facing_side(it)) == 1)
            }
        }
    })
}
