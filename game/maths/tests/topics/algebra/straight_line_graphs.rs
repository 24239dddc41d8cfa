use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    let axes = picture.axes();
    let lines: Vec<&Line> = picture.inked(Ink::Accent).chain(picture.inked(Ink::Main)).collect();
    let at = |solved: Solved, [x, y]: [Real; 2]| Some(solved.with('x', x).with('y', y));
    if seen.says("journey") {
        let corners: Vec<_> = lines[0].points.iter().map(|&point| axes.read(point)).collect();
        corners.iter().for_each(|[x, y]| picture.tells(&format!("({x}, {y})")));
        let stop = corners.windows(2).position(|ends| ends[0][1] == ends[1][1])?;
        let speed = axes.line(&lines[0].points[stop + 1..])[0];
        return Some(
            if seen.says("speed") { speed } else { corners[stop + 1][0] - corners[stop][0] }.into(),
        );
    }
    if seen.says("equation of this line") {
        let ends = [0, 1].map(|end| axes.roughly(lines[0].points[end]));
        let ends = ends.map(|Xy(x, y)| [x, y].map(|far| exactly(3.0 * far) / whole(3)));
        let fits = |text: &str| ends.iter().all(|&[x, y]| holds(text, &[('x', x), ('y', y)]));
        return at(seen.the_choice(fits), ends[0]);
    }
    let [m, c] = axes.line(&lines[0].points);
    if seen.says("both solutions") {
        let [_, equation] = seen.pieces("The graphs are @ solutions of: @")?;
        let (curve, straight) = equation.split_once(" = ")?;
        assert!(identical(straight, &format!("({m})x + ({c})").replace('-', "−")));
        for Xy(x, y) in lines[1].points.iter().map(|&point| axes.roughly(point)) {
            assert!((evaluate(curve, &[('x', Real::Near(x))]).float() - y).abs() < 0.01);
        }
        let roots = (-6..=6).map(whole).filter(|&x| holds(equation, &[('x', x)]));
        return Some(Answer::Set(roots.collect()).into());
    }
    if !seen.says("The graph shows") {
        let told = numbers_in(&picture.words[picture.words.find("through")?..]);
        assert!(told.len() == 4 && told.chunks(2).all(|point| m * point[0] + c == point[1]));
    }
    if seen.says("parallel") {
        let [x, y] = picture.point("P");
        let fits = |text: &str| {
            [whole(0), whole(1)].iter().all(|&on| holds(text, &[('x', x + on), ('y', y + m * on)]))
        };
        return at(seen.the_choice(fits), [x, y]);
    }
    if let Some([other]) = seen.pieces("At what point does the line y = @ cross this line?") {
        let x = (-6..=6).map(whole).find(|&x| evaluate(other, &[('x', x)]) == m * x + c)?;
        return at(Answer::Pair(vec![x, m * x + c]).into(), [x, m * x + c]);
    }
    if let Some([x]) = seen.numbers("* y when x = #.").or(seen.numbers("* What do # hours cost?")) {
        return at((m * x + c).into(), [x, m * x + c]);
    }
    if let Some([hours]) = seen.numbers("* the cheaper one save on # hours?") {
        let [rate, fee] = axes.line(&lines[1].points);
        return Some((m * hours + c - rate * hours - fee).abs().into());
    }
    let asked = [("y-intercept", c), ("gradient", m), ("each extra hour", m)];
    Some(asked.into_iter().find(|asked| seen.says(asked.0))?.1.into())
}
