use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    let shapes = picture.outlines();
    if let Some([scale, which]) =
        seen.pieces("On this plan * stands for # m. How long is its @ side?")
    {
        let square = picture.paper[0][0].far(picture.paper[1][0]);
        let [a, b] = [0, 1].map(|side| shapes[0][side].far(shapes[0][side + 1]) / square);
        return Some(
            (exactly(if which == "longer" { a.max(b) } else { a.min(b) }) * value(scale)).into(),
        );
    }
    if let [a, b] = shapes[..] {
        let factor = (area(b) / area(a)).sqrt();
        let grown = |i: usize| b[i].far(b[i - 1]) / a[i].far(a[i - 1]);
        assert!((1..a.len()).all(|i| (grown(i) - factor).abs() < 1e-3), "they are not similar");
    }
    if seen.says("congruent") {
        return Some(test(seen, &picture, shapes[0]));
    }
    let ruler = picture.ruler();
    let named = |letter: &str| {
        let label = picture.label(letter).unwrap();
        exactly(ruler.area(nearest(&shapes, |shape| (middle(shape).0 - label.0).abs())))
    };
    let answer = if seen.says("scale factor from A to B") {
        (named("B") / named("A")).root(2)
    } else if let Some([given]) = seen.numbers("* A has an area of # *. Find the area of B.") {
        assert_eq!(given, named("A"));
        named("B")
    } else {
        exactly(ruler.x()?)
    };
    Some(answer.into())
}

/// The test of congruence that a triangle's marks meet.
fn test(seen: &Seen, picture: &Picture, corners: &[Xy]) -> Solved {
    let at = |places: &[Xy], index: usize| places.iter().any(|p| p.far(corners[index % 3]) < 0.1);
    let arcs: Vec<Xy> = picture.angles().iter().map(|angle| angle.vertex).collect();
    let ticked = |from: usize| picture.ticks([corners[from % 3], corners[(from + 1) % 3]]) > 0;
    let meets = |test: &str| {
        (0..3).any(|i| match test {
            "SSS" => ticked(0) && ticked(1) && ticked(2),
            "SAS" => ticked(i) && at(&arcs, i + 1) && ticked(i + 1),
            "ASA" => at(&arcs, i) && ticked(i) && at(&arcs, i + 1),
            "RHS" => {
                at(&picture.right_angles(), i) && ticked(i + 1) && (ticked(i) || ticked(i + 2))
            }
            _ => false,
        })
    };
    let none = !seen.choices.iter().any(|choice| meets(choice));
    seen.the_choice(|choice| meets(choice) || (none && choice == "none of these"))
}
