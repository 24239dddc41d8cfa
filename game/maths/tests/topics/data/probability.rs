use crate::frame::*;

/// The share of equally likely `outcomes` that are wanted.
fn share(outcomes: impl Iterator<Item = bool>) -> Option<Solved> {
    let outcomes: Vec<bool> = outcomes.collect();
    let wanted = outcomes.iter().filter(|&&wanted| wanted).count();
    Some((whole(wanted as i64) / whole(outcomes.len() as i64)).into())
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    let n: Vec<i64> = numbers_in(&seen.prompt).iter().filter_map(|n| n.integer()).collect();
    let pairs = |m: i64, n: i64| (1..=m).flat_map(move |a| (1..=n).map(move |b| (a, b)));
    match n[..] {
        [1, all, k] if seen.says("a multiple of") => share((1..=all).map(|n| n % k == 0)),
        [1, all, k] if seen.says("greater than") => share((1..=all).map(|n| n > k)),
        [1, all, k] if seen.says("less than") => share((1..=all).map(|n| n < k)),
        [1, m, 1, n, k] if seen.says("total is") => share(pairs(m, n).map(|(a, b)| a + b == k)),
        [1, m, 1, n, k] if seen.says("product is") => share(pairs(m, n).map(|(a, b)| a * b == k)),
        [red, blue] if seen.says("not put back") && seen.says("both are red") => {
            let two_socks = pairs(red + blue, red + blue).filter(|(a, b)| a != b);
            share(two_socks.map(|(a, b)| a <= red && b <= red))
        }
        _ => seen.by_formula(&[
            ("*# red, # blue and # green*that it is red?", "a/(a + b + c)"),
            ("*# red, # blue and # green*that it is blue?", "b/(a + b + c)"),
            ("*# red, # blue and # green*that it is green?", "c/(a + b + c)"),
            ("*wins is #*draws is #.*loses?", "1 − a − b"),
            ("Exactly one of A, B and C*of A is #, and of B is #.*of C?", "1 − a − b"),
            ("*point up # times and point down # times. Estimate*point up.", "a/(a + b)"),
            ("*probability of #. How many times would you expect it in # trials?", "ab"),
            ("*late is #. Independently*late is #.*both are late?", "ab"),
            ("*independent, with probabilities # and #.*at least one*", "a + b − ab"),
            ("*independent, with probabilities # and #.*exactly one*", "a + b − 2ab"),
        ]),
    }
}
