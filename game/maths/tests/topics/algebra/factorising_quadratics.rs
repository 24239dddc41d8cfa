use crate::frame::*;

/// Whether a bracket is `ax + b`, where a and b share no factor.
fn goes_no_further(bracket: &str) -> bool {
    let at = |x| evaluate(bracket, &('a'..='z').map(|c| (c, whole(x))).collect::<Vec<_>>());
    let [b, next, last] = [0, 1, 2].map(|x| at(x).integer().unwrap());
    last - next == next - b && (2..=b.abs()).all(|k| b % k != 0 || next % k != 0)
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    let [whole] = seen.pieces("Factorise fully: @")?;
    Some(seen.the_choice(|answer| {
        let brackets = Vec::from_iter(answer.split(['(', ')']).skip(1).step_by(2));
        identical(answer, whole) && brackets.len() == 2 && brackets.into_iter().all(goes_no_further)
    }))
}
