use super::gap;
use crate::frame::*;
use crate::picture::*;

type Point = [Real; 2];

fn point(text: &str) -> Point {
    numbers_in(text).try_into().expect(text)
}

/// How far a point is from satisfying an equation.
fn off(equation: &str, [x, y]: Point) -> Real {
    gap(equation, &[('x', x), ('y', y)])
}

/// The point of `y = …` at this x.
fn above(equation: &str, x: Real) -> Point {
    [x, -off(equation, [x, whole(0)])]
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([equation, x]) = seen.pieces("Which point of @ has x = #?") {
        return Some(Answer::Pair(above(equation, value(x)).into()).into());
    }
    if let Some([x, across, y, up]) = seen.pieces("Which point is # @ and # @ from the origin?") {
        let signed =
            |far, way| if ["left", "down"].contains(&way) { -value(far) } else { value(far) };
        return Some(Answer::Pair(vec![signed(x, across), signed(y, up)]).into());
    }
    let crossings = Picture::of(seen).crossings();
    if let Some([equation, xs]) = seen.pieces("Plot the points of @ where x is @.") {
        let points = Vec::from_iter(list(xs).into_iter().map(|x| above(equation, x)));
        assert!(points.iter().all(|point| crossings.contains(point)), "a point is off the grid");
        return Some(Answer::Points(points).into());
    }
    let line = |has: &dyn Fn(Point) -> bool| {
        let points = Vec::from_iter(crossings.iter().copied().filter(|&point| has(point)));
        Some(Answer::Line([*points.first()?, *points.get(1)?]).into())
    };
    let through = |from: &str, gradient: Real| {
        let [a, b] = point(from);
        line(&|[x, y]| y - b == gradient * (x - a))
    };
    if let Some([from, gradient]) = seen.pieces("Draw the line through @ with a gradient of #.") {
        return through(from, value(gradient));
    }
    if let Some([from, way, equation]) = seen.pieces("Draw the line through @ that is @ to @.") {
        let gradient = above(equation, whole(1))[1] - above(equation, whole(0))[1];
        return through(from, if way == "parallel" { gradient } else { -whole(1) / gradient });
    }
    if let Some([equation]) = seen.pieces("Draw the line @.") {
        return line(&|point| off(equation, point) == whole(0));
    }
    let asked = point(&seen.prompt);
    crossings.contains(&asked).then(|| Answer::Pair(asked.into()).into())
}
