//! What the seals of several topics share.

pub mod walk;
mod working;

pub use working::Working;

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

/// Divides `parts` by any common factor, until they have none. The factors are at most 12.
pub fn cancel_down(
    parts: &[i64],
    write: &dyn Fn(&[i64]) -> String,
    first: bool,
    rng: &mut Stream,
) -> Step {
    let common = parts.iter().fold(0, |common, &part| gcd(common, part));
    if common == 1 {
        return Step::solved(write(parts));
    }
    // No seal falls to one shot.
    let factors = (2..=12).filter(|&by| !first || by != common);
    // Two is always the least plate, so it is seldom the valid one while another would do.
    let spares_two = common % 2 == 0 && common > 4 && rng.form(4) > 0;
    let factors = factors.filter(|&by| by != 2 || !spares_two);
    let (right, mut wrong) = valid_and_not(factors, |by| common % by == 0, first, rng);
    // One that goes into some of the parts is the likelier mistake.
    wrong.sort_by_key(|by| parts.iter().all(|part| part % by != 0));
    let mut next = |by: i64| {
        cancel_down(&Vec::from_iter(parts.iter().map(|part| part / by)), write, false, rng)
    };
    let right = right.into_iter().map(|by| (format!("÷{by}"), next(by))).collect();
    let wrong = wrong.into_iter().filter_map(|by| {
        let odd = parts.iter().find(|&part| part % by != 0)?.abs();
        Some((format!("÷{by}"), format!("{by} is not a factor of {odd}.")))
    });
    Step::new(write(parts), right, wrong, rng).with_goal("Divide by a common factor")
}

/// Brings a fraction to its lowest terms.
pub fn cancel_fraction(top: i64, bottom: i64, first: bool, rng: &mut Stream) -> Step {
    cancel_down(&[top, bottom], &|parts| over(parts[0], parts[1]), first, rng)
}

/// A fraction as it stands, which may not be in its lowest terms.
pub fn over(top: i64, bottom: i64) -> String {
    match bottom {
        1 => num(top),
        _ => text!("{top}/{bottom}"),
    }
}
