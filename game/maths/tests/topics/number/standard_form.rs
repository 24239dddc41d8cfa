use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    super::worked_out(seen).or_else(|| super::extreme(seen)).or_else(|| {
        seen.by_formula(&[
            ("Write this*: @", "a"),
            ("*weighs @ g. Write this*", "a"),
            ("*travelled @ km. Write this*", "a"),
            ("*makes @ clips an hour. How many does it make in @ hours?*", "ab"),
        ])
    })
}
