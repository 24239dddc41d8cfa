//! What the seals of several topics share.

use super::*;

/// For a chain, in which each plate must turn one number into the next, as `−25%` does `80 → 60`.
pub const CHAIN: &str = "Turn left into right";

/// Links in a chain.
pub fn chain_length(tier: u32) -> u32 {
    if tier < 3 {
        2
    } else {
        3
    }
}

/// `+` or `−`, and the size.
pub fn with_sign(number: i64) -> String {
    format!("{}{}", if number < 0 { "" } else { "+" }, num(number))
}

/// Parts `numbers` into the valid ones to offer and the rest. Only a `first` step ever offers two,
/// which shows that there is more than one way without helping a guess much.
pub fn valid_and_not(
    numbers: impl Iterator<Item = i64>,
    valid: impl Fn(i64) -> bool,
    first: bool,
    rng: &mut Stream,
) -> (Vec<i64>, Vec<i64>) {
    let mut numbers: Vec<i64> = numbers.collect();
    rng.shuffle(&mut numbers);
    let (mut right, wrong): (Vec<_>, Vec<_>) = numbers.into_iter().partition(|&n| valid(n));
    right.truncate(if first && (wrong.len() < 3 || rng.form(3) == 0) { 2 } else { 1 });
    (right, wrong)
}
