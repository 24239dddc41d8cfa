use super::gap;
use crate::frame::*;

/// A sentence about tickets as an equation, with x for an adult's and y for a child's.
fn equation(sentence: &str) -> Option<String> {
    let n = numbers_in(sentence);
    Some(match n[..] {
        [adults, children, cost] => format!("{adults}x + {children}y = {cost}"),
        [more] if sentence.starts_with("An adult") && sentence.contains("more than a child") => {
            format!("x = y + {more}")
        }
        [less] if sentence.starts_with("A child") && sentence.contains("less than an adult") => {
            format!("y = x − {less}")
        }
        _ => return None,
    })
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    let story = seen.pieces("@. @. What does one adult ticket cost?");
    let equations: [String; 2] = match (story, &seen.printed.lines().collect::<Vec<_>>()[..]) {
        (Some([first, second]), _) => [equation(first)?, equation(second)?],
        (_, ["Solve for x and y:", first, second]) => [first.to_string(), second.to_string()],
        _ => return None,
    };
    let [[a, b, e], [c, d, f]] = equations.map(|equation| {
        let at = |x, y| gap(&equation, &[('x', whole(x)), ('y', whole(y))]);
        [at(1, 0) - at(0, 0), at(0, 1) - at(0, 0), -at(0, 0)]
    });
    let (x, y) = ((e * d - b * f) / (a * d - b * c), (a * f - e * c) / (a * d - b * c));
    assert!(story.is_none() || (x > y && y > whole(0)), "the prices make no sense");
    let answer = if story.is_some() { Answer::Number(x) } else { Answer::Pair(vec![x, y]) };
    Some(Solved::from(answer).with('x', x).with('y', y))
}
