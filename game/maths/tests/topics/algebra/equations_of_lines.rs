use super::gap;
use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let [m, x, y] = if let Some([equation]) = seen.pieces("Write this as y = mx + c: @") {
        let at = |x, y| gap(equation, &[('x', whole(x)), ('y', whole(y))]);
        let b = at(0, 1) - at(0, 0);
        [(at(0, 0) - at(1, 0)) / b, whole(0), -at(0, 0) / b]
    } else if let Some([x, y, far_x, far_y]) = seen.numbers("*through (#, #) and (#, #).*") {
        [(far_y - y) / (far_x - x), x, y]
    } else {
        seen.numbers("A line has gradient #, and*(#, #).*")?
    };
    let point = |on: i64| (vec![('x', x + whole(on)), ('y', y + m * whole(on))], true);
    let solved = seen.the_formula([0, 1, 7].map(point).into());
    matches!(&solved.answer, Answer::Choice(it) if it.starts_with("y = ") && !it.contains('('))
        .then_some(solved)
}
