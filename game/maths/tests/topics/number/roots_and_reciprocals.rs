use super::worked_out;
use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([left, right]) = seen.pieces("Solve for x: @ = @") {
        let x = (-20..=20).map(whole).find(|&x| evaluate(left, &[('x', x)]) == value(right))?;
        return Some(Solved::from(x).with('x', x));
    }
    if let Some([name, number]) = seen.pieces("What is the positive @ root of #?") {
        let index = 4 + ["fourth", "fifth"].iter().position(|it| *it == name)? as i32;
        return (1..=20).map(whole).find(|root| root.pow(index) == value(number)).map(Solved::from);
    }
    worked_out(seen).or_else(|| {
        seen.by_formula(&[
            ("What is the reciprocal of @?", "1 ÷ a"),
            ("*cub*has a volume of #*How long is an edge?", "∛a"),
            ("Estimate @ to the nearest whole number.", "a"),
        ])
    })
}
