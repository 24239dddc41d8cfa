use crate::frame::*;

/// The next term, on which every usual rule that fits the terms must agree.
fn next(terms: &[Real]) -> Real {
    let rules: [fn(&[Real]) -> Real; 3] = [
        // Steps that are even or grow evenly, a common ratio, and the sum of the last two.
        |t| whole(3) * (t[2] - t[1]) + t[0],
        |t| if t[1] == whole(0) { t[1] } else { t[2] * t[2] / t[1] },
        |t| t[1] + t[2],
    ];
    let fitting = rules.iter().filter(|rule| terms.windows(4).all(|t| rule(t) == t[3]));
    let mut found: Vec<Real> = fitting.map(|rule| rule(&terms[terms.len() - 3..])).collect();
    if terms.windows(3).all(|t| t[1] - t[0] == t[2] - t[1]) {
        found.truncate(1);
    }
    assert!(found.iter().all(|&each| each == found[0]), "the next term may be any of {found:?}");
    found[0]
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    let by_rule = seen.pieces("The nth term of a sequence is @. What is term number #?");
    if let Some([rule, n]) = by_rule.or(seen.pieces("Pattern n*made of @ tiles.*in pattern #?")) {
        return Some(evaluate(rule, &[('n', value(n))]).into());
    }
    if let Some([first, times, change]) = seen.numbers("*starts at #.*by #, then *#.*fourth term?")
    {
        let change = if seen.says("subtract") { -change } else { change };
        return Some((2..=4).fold(first, |term, _| term * times + change).into());
    }
    let patterns = ["*theatre have @ seats, and@", "*pond has @ lily pads.@", "@: @, …", "@? @, …"];
    let [a, b] = patterns.iter().find_map(|pattern| seen.pieces(pattern))?;
    let (terms, asked) = if seen.says("…") { (list(b), a) } else { (list(a), b) };
    if asked.contains("next") {
        return Some(next(&terms).into());
    }
    let term = |n: Real| terms[0] + (n - whole(1)) * (terms[1] - terms[0]);
    assert!((1..).zip(&terms).all(|(n, &given)| term(whole(n)) == given));
    match numbers_in(asked)[..] {
        [] => {
            let fits = |rule: &str, n| evaluate(rule, &[('n', whole(n))]) == term(whole(n));
            Some(seen.the_choice(|rule| (1..=4).all(|n| fits(rule, n))))
        }
        [wanted] if asked.contains("position") => {
            let n = (1..100).map(whole).find(|&n| term(n) == wanted)?;
            Some(Solved::from(n).with('n', n))
        }
        [row] => Some(term(row).into()),
        _ => None,
    }
}
