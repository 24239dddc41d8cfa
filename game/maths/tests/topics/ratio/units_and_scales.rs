use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let change = seen.pieces("Change # @ to @.").or(seen.pieces("*# @. What is that in @?"));
    if let Some([amount, from, to]) = change {
        return Some(units::convert(value(amount), from, to).into());
    }
    seen.by_formula(&[
        ("*# cm long. The scale is 1 cm to # m. What is the real length, in metres?", "ab"),
        ("*scale is 1 : #. *# km long in real life. How many cm*", "b × 1000 × 100 ÷ a"),
        ("*scale is 1 : #. *# cm long on the map. How many km*", "ab ÷ 100 ÷ 1000"),
    ])
}
