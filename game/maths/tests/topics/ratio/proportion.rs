use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([x, y]) = seen.numbers("*to x. When x = #, y = #. Which formula*") {
        let power = if seen.says("inversely") { -1 } else { 1 };
        let case = |k| (vec![('x', x * whole(k)), ('y', y * whole(k).pow(power))], true);
        return Some(seen.the_formula((1..4).map(case).collect()));
    }
    if seen.says("best value") {
        let each = |pack: &str| numbers_in(pack)[1] / numbers_in(pack)[0];
        return Some(seen.the_choice(|pack| seen.choices.iter().all(|it| each(pack) <= each(it))));
    }
    seen.by_formula(&[
        ("y is directly proportional to x. When x = #, y = #. Find y when x = #.", "bc/a"),
        ("y is inversely proportional to x. When x = #, y = #. Find y when x = #.", "ab/c"),
        ("y is directly proportional to x². When x = #, y = #. Find y when x = #.", "b(c/a)²"),
        ("y is inversely proportional to x². When x = #, y = #. Find y when x = #.", "b(a/c)²"),
        ("A recipe for # people needs # g*for # people?", "bc/a"),
        ("# identical pens cost #. What do # of them cost?", "bc/a"),
        ("# painters take # hours*how many hours would # painters take?", "ab/c"),
        ("# machines make # boxes in # hours.*hours do # machines need to make #*", "c(a/d)(e/b)"),
    ])
}
