use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let amounts = seen.pieces("Write # @ as a fraction of # @. Give*");
    if let Some([a, small, b, large]) = amounts.or(seen.pieces("*# @ and *# @. Write the first*")) {
        return Some((value(a) / units::convert(value(b), large, small)).into());
    }
    seen.by_formula(&[
        ("*number: # = ?/#", "ab"),
        ("*cut into # equal slices. How many slices make # of*", "ab"),
        ("Of # lamps*, # are lit. What fraction of the lamps are lit?*", "b/a"),
        ("Write this*: #", "a"),
        ("*cut into # equal slices. How many pizzas do # slices make?*", "b/a"),
        ("*cut into # equal slices. How many slices are there in # pizzas?", "ab"),
    ])
}
