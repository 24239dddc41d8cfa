use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([a, small, b, large]) = seen.pieces("Write this ratio*: # @ : # @") {
        return Some(Answer::Ratio(vec![value(a), units::convert(value(b), large, small)]).into());
    }
    if let Some([total, ratio, which]) = seen.pieces("*# *in the ratio @. *is the @ share?") {
        let parts: Vec<Real> = ratio.split(" : ").map(value).collect();
        let large = which.starts_with("large");
        let part =
            parts.iter().find(|&a| parts.iter().all(|b| if large { a >= b } else { a <= b }))?;
        return Some((value(total) * *part / parts.iter().copied().sum()).into());
    }
    if let Some([a, b]) = seen.numbers("x : y = # : #. Which formula gives y?") {
        let cases: Vec<Case> =
            (1..4).map(|k| (vec![('x', a * whole(k)), ('y', b * whole(k))], true)).collect();
        return Some(seen.the_formula(cases));
    }
    seen.by_formula(&[
        ("*# red beads and # blue beads.*ratio of red to blue*", "a : b"),
        ("Write this ratio*: # : #", "a : b"),
        ("*juice and water in the ratio # : #. What fraction*is juice?", "a/(a + b)"),
        ("*in the ratio # : #. What fraction of it is the first share?", "a/(a + b)"),
        ("*sheep and cows in the ratio # : #.*# more sheep than cows.*total?", "c(a + b)/(a − b)"),
        ("*ratio # : #. Their difference is #. What is their total?", "c(a + b)/(a − b)"),
        ("Blue and white*ratio # : #. How many tins of white go with # tins of blue?", "bc/a"),
        ("x : y = # : #. Find y when x = #.", "bc/a"),
        ("x : y = # : # and y : z = # : #. Write x : y : z*", "a/b : 1 : d/c"),
    ])
}
