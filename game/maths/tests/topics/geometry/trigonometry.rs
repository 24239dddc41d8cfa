use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    let angle = &picture.angles()[0];
    let touches = |ends: [Xy; 2], corner: Xy| ends.iter().any(|end| end.far(corner) < 0.1);
    let role = |ends: [Xy; 2]| match (
        touches(ends, angle.vertex),
        touches(ends, picture.right_angles()[0]),
    ) {
        (true, true) => "adjacent",
        (true, false) => "hypotenuse",
        (false, _) => "opposite",
    };
    if let Some([letter]) = seen.pieces("For the angle θ, what is side @ called?") {
        let name = role(picture.side(letter, picture.label(letter)?).ends);
        return Some(seen.the_choice(|choice| choice == name));
    }
    let ruler = picture.ruler();
    let ratio =
        |name: &str| evaluate(&format!("{name} θ"), &[('θ', Real::Near(angle.size))]).float();
    if let Some([_, name]) = seen.pieces("@rite @ θ as a fraction.") {
        let side = |name: &str| ruler.sides.iter().find(|side| role(side.ends) == name)?.given();
        let top = side(if name == "cos" { "adjacent" } else { "opposite" })?;
        let share = top / side(if name == "tan" { "adjacent" } else { "hypotenuse" })?;
        assert!((share.float() - ratio(name)).abs() < 1e-4);
        return Some(share.into());
    }
    if let Some([name, given]) = seen.pieces("*Given that @ θ = #, find x.") {
        assert!((value(given).float() - ratio(name)).abs() < 1e-4, "θ is drawn wrongly");
        let x = exactly(ruler.x()? * 2.5) / value("2.5");
        return Some(Solved::from(x).with('x', x));
    }
    if let Some((_, table)) = seen.prompt.split_once(". Use sin") {
        let table = format!("sin{}", table.trim_end_matches('.'));
        assert!(table.split(", ").all(|entry| holds(entry, &[]) && entry.contains(angle.text)));
    }
    Some(as_asked(if angle.text == "x" { angle.size } else { ruler.x()? }, seen).into())
}
