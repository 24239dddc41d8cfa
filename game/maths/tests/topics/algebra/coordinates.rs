use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    let mix = |shares: &[(&str, Real)]| {
        let along =
            |axis: usize| shares.iter().map(|&(name, k)| picture.point(name)[axis] * k).sum();
        vec![along(0), along(1)]
    };
    let (one, half) = (whole(1), value("1/2"));
    let place = if let Some([name]) = seen.pieces("*What are the coordinates of @?") {
        mix(&[(name, one)])
    } else if let Some([across, up]) = seen.numbers("* starts at A and moves # * and # *") {
        let [x, y] = picture.point("A");
        vec![
            if seen.says("left") { x - across } else { x + across },
            if seen.says("down") { y - up } else { y + up },
        ]
    } else if seen.says("coordinates of B") {
        mix(&[("M", whole(2)), ("A", -one)])
    } else if seen.says("midpoint of AB") || seen.says("halfway between doors A and B") {
        mix(&[("A", half), ("B", half)])
    } else if let Some([near, far]) = seen.numbers("* AP : PB = # : #. Find the coordinates of P.")
    {
        mix(&[("A", far / (near + far)), ("B", near / (near + far))])
    } else if seen.says("square, lettered anticlockwise") {
        let ([ax, ay], [bx, by]) = (picture.point("A"), picture.point("B"));
        vec![bx - (by - ay), by + (bx - ax)]
    } else {
        let [a, b, c] = ["A", "B", "C"].map(|name| picture.dot(name));
        assert!(seen.says("parallelogram") || b.to(a).dot(b.to(c)).abs() < 0.1);
        seen.says("coordinates of D").then(|| mix(&[("A", one), ("B", -one), ("C", one)]))?
    };
    Some(Answer::Pair(place).into())
}
