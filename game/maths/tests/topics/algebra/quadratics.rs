use super::gap;
use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let equation = if let Some([equation]) = seen.pieces("Find both solutions: @") {
        equation.into()
    } else if let Some([height]) = seen.pieces("*bird is @ metres above the sea.*the surface.") {
        format!("{height} = 0")
    } else if let Some([tiles, area]) = seen.pieces("# identical square tiles cover # cm².*side*")
    {
        format!("{tiles}x² = {area}")
    } else if let Some([extra, area]) = seen.pieces("*# m longer than it is wide.*# m². How wide*")
    {
        format!("x(x + {extra}) = {area}")
    } else if let Some([extra, area]) = seen.pieces("*# m more than twice its width.*# m².*wide*")
    {
        format!("x(2x + {extra}) = {area}")
    } else {
        let [perimeter, area] =
            seen.pieces("*perimeter of # m and an area of # m².*shorter side*")?;
        format!("x({perimeter}/2 − x) = {area}")
    };
    let [before, c, after] = [-1, 0, 1].map(|x| gap(&equation, &[('x', whole(x))]));
    let (a, b) = ((after + before) / whole(2) - c, (after - before) / whole(2));
    let spread = (b * b - whole(4) * a * c).root(2) * a.abs() / a;
    let roots = [-spread, spread].map(|spread| (spread - b) / (whole(2) * a));
    let answer = match seen.says("both") {
        true => Answer::Set(roots.into()),
        false => Answer::Number(roots.into_iter().find(|&root| root > whole(0))?),
    };
    let elsewhere = (vec![('x', whole(99))], false);
    Some(answer.given(roots.iter().map(|&x| (vec![('x', x)], true)).chain([elsewhere]).collect()))
}
