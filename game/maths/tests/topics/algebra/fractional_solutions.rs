use super::gap;
use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let equation = if let Some([equation]) = seen.pieces("Solve for x: @") {
        equation.into()
    } else if let Some([count, length]) = seen.pieces("# equal pipes are # m long in all.*") {
        format!("{count}x = {length}")
    } else {
        let [a, verb, b, c] = seen.pieces("I multiply x by # and then @ #. The result is #.*")?;
        format!("{a}x {} {b} = {c}", if verb == "add" { '+' } else { '−' })
    };
    let [at_0, at_1] = [0, 1].map(|x| gap(&equation, &[('x', whole(x))]));
    let x = at_0 / (at_0 - at_1);
    assert_eq!(x.integer(), None, "the solution is whole");
    Some(Solved::from(x).with('x', x))
}
