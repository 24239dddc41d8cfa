use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    if seen.says("symmetry") {
        return Some(whole(symmetries(picture.outlines()[0], seen.says("lines of")) as i64).into());
    }
    if let Some([steps]) = seen.pieces("*ABC is @. Where does A go?") {
        let end =
            steps.split(", then ").try_fold(picture.point("A"), |at, step| apply(step, at))?;
        return Some(Answer::Pair(end.into()).into());
    }
    let [p, q] = [("P", Ink::Main), ("Q", Ink::Accent)].map(|(name, ink)| {
        let (label, outline) = (picture.label(name).unwrap(), picture.inked(ink).next().unwrap());
        let gap = |line: &Line| line.pieces().map(|side| label.off(side)).fold(f64::MAX, f64::min);
        assert_eq!(nearest(picture.lines.iter().filter(|l| l.closed()), |l| gap(l)).ink, ink);
        let corners = [0, 1, 2].map(|corner| picture.axes().read(outline.points[corner]));
        corners.iter().for_each(|[x, y]| picture.tells(&format!("({x}, {y})").replace('-', "−")));
        corners
    });
    if seen.says("vector") {
        let step = |corner: usize| vec![q[corner][0] - p[corner][0], q[corner][1] - p[corner][1]];
        assert!(step(0) == step(1) && step(0) == step(2), "Q is no translation");
        return Some(Answer::Pair(step(0)).into());
    }
    Some(seen.the_choice(|step| p.iter().all(|&corner| q.contains(&apply(step, corner).unwrap()))))
}

/// Does what `step` says to a point.
pub fn apply(step: &str, [x, y]: [Real; 2]) -> Option<[Real; 2]> {
    let (numbers, says) = (numbers_in(step), |words: &str| step.contains(words));
    let [a, b] = if says("(") { [numbers[1], numbers[2]] } else { [whole(0); 2] };
    let signed = |far: Real, backwards: &str| if says(backwards) { -far } else { far };
    Some(match step.strip_prefix("reflected in ") {
        Some("the x-axis") => [x, -y],
        Some("the y-axis") => [-x, y],
        Some("y = x") => [y, x],
        Some("y = −x") => [-y, -x],
        Some(line) if line.starts_with("x = ") => [numbers[0] + numbers[0] - x, y],
        Some(_) => [x, numbers[0] + numbers[0] - y],
        None if says("translated") => {
            [x + signed(numbers[0], "left"), y + signed(numbers[1], "down")]
        }
        None if says("enlarged") => [a + (x - a) * numbers[0], b + (y - b) * numbers[0]],
        None if says("rotated") => {
            let (sin, cos) = signed(numbers[0], " clockwise").float().to_radians().sin_cos();
            let (sin, cos) = (exactly(sin), exactly(cos));
            [a + (x - a) * cos - (y - b) * sin, b + (x - a) * sin + (y - b) * cos]
        }
        None => return None,
    })
}

/// The ways to lay an outline on itself, forwards or `flipped`, that keep every distance.
fn symmetries(corners: &[Xy], flipped: bool) -> usize {
    let n = corners.len();
    let fits = |&shift: &usize| {
        let image = |index: usize| corners[(shift + if flipped { n - index } else { index }) % n];
        (0..n).all(|i| {
            (0..i).all(|j| (corners[i].far(corners[j]) - image(i).far(image(j))).abs() < 0.01)
        })
    };
    (0..n).filter(fits).count()
}
