use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    if seen.says("How many sides") {
        return Some((whole(360) / (whole(180) - exactly(picture.angles()[0].size))).into());
    }
    let corners = picture.outlines()[0];
    let side = |index: usize| [corners[index], corners[(index + 1) % corners.len()]];
    let length = |index: usize| side(index)[0].far(side(index)[1]);
    let equal = |a: usize, b: usize| (length(a) - length(b)).abs() < 0.01;
    for (a, b) in (0..corners.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let ticks = picture.ticks(side(a));
        let marked = ticks > 0 && ticks == picture.ticks(side(b));
        assert!(equal(a, b) || !(marked || seen.says("regular")), "sides {a} and {b} differ");
    }
    let names = [("pentagon", 5), ("hexagon", 6), ("octagon", 8), ("nonagon", 9), ("decagon", 10)];
    assert!(names.iter().all(|&(name, sides)| !seen.says(name) || corners.len() == sides));
    if seen.says("most exact name") {
        let step = |index: usize| side(index)[0].to(side(index)[1]);
        let parallel =
            [0, 1].into_iter().filter(|&a| step(a).cross(step(a + 2)).abs() < 0.1).count();
        let name = match (parallel, equal(0, 1) || equal(1, 2)) {
            (2, _) if step(0).dot(step(1)).abs() < 0.1 => "rectangle",
            (2, true) => "rhombus",
            (2, false) => "parallelogram",
            (1, _) => "trapezium",
            (_, kite) => kite.then_some("kite")?,
        };
        return Some(seen.the_choice(|choice| choice == name));
    }
    let x = picture.x_of_angles();
    Some(Solved::from(x).with('x', x))
}
