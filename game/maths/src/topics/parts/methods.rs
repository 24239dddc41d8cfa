//! Pieces of working that several topics use.

use super::{base::*, writing::*};

// Slips that several topics name.
pub const BASE_TIMES_INDEX: &str =
    "That multiplies base by exponent, but a power multiplies the base by itself.";
pub const SWAPPED_INDEX: &str = "That swaps the base and the exponent.";
pub const HALF_EXPANDED: &str = "That multiplies only the first term in the bracket.";
pub const MOVED_WITH_SIGN: &str = "That moves a number across the = without changing its sign.";
pub const DIVIDED_BY_BASE: &str = "That divides by the base, but the question asks for a power.";

pub fn top_and_bottom(fraction: Rational) -> (i64, i64) {
    (*fraction.numer(), *fraction.denom())
}

/// Cancels `top/bottom`, if it can be cancelled.
pub fn cancel(top: i64, bottom: i64, work: &mut Work) -> Rational {
    let (common, lowest) = (gcd(top, bottom), frac(top, bottom));
    if common > 1 {
        step!(work, "Divide numerator and denominator by {common}: {top}/{bottom} = {lowest}");
    }
    lowest
}

/// Turns those of `numbers` that are mixed into improper fractions.
pub fn make_improper(numbers: &[Rational], work: &mut Work) {
    let mixed_ones = numbers.iter().filter(|&&number| mixed(number) != fraction(number));
    let changes = joined(mixed_ones.map(|&number| text!("{} = {number}", mixed(number))), " and ");
    if !changes.is_empty() {
        step!(work, "Use improper fractions: {changes}");
    }
}

/// Ends a calculation with fractions: in lowest terms, and as a mixed number if it is over 1.
pub fn tidy(top: i64, bottom: i64, work: &mut Work) -> Key {
    let answer = cancel(top, bottom, work);
    if mixed(answer) != fraction(answer) {
        step!(work, "As a mixed number: {answer} = {}", mixed(answer));
    }
    Key::mixed(answer).asking(Form::Simplest)
}

/// Writes fractions over their lowest common bottom, and returns the new tops and that bottom.
pub fn common_bottom(fractions: &[Rational], work: &mut Work) -> (Vec<i64>, i64) {
    let bottom = fractions.iter().fold(1, |bottom, each| lcm(bottom, *each.denom()));
    let top = |each: &Rational| (each * bottom).to_integer();
    let changed = fractions.iter().filter(|each| *each.denom() != bottom);
    let changes = joined(changed.map(|each| text!("{each} = {}/{bottom}", top(each))), " and ");
    if !changes.is_empty() {
        step!(work, "Make the denominators the same: {changes}");
    }
    (fractions.iter().map(top).collect(), bottom)
}

/// What to do to both sides to be rid of a `term` that is added with this `sign`.
pub fn undo(sign: i64, term: impl std::fmt::Display) -> String {
    match sign {
        ..0 => text!("Add {term} to both sides"),
        _ => text!("Subtract {term} from both sides"),
    }
}

/// Solves `a × letter + b = right`.
pub fn solve_for(letter: &str, (a, b): (i64, i64), right: i64, work: &mut Work) -> Rational {
    let answer = frac(right - b, a);
    if b != 0 {
        step!(work, "{}: {} = {}", undo(b, b.abs()), terms(&[(a, letter)]), right - b);
    }
    if a != 1 {
        step!(work, "Divide both sides by {a}: {letter} = {answer}");
    }
    answer
}

/// Offers `labels` as choices, of which the one at `right` is the answer. `why` says what is
/// wrong with each of the others.
pub fn among(labels: &[String], right: usize, why: &'static str, work: &mut Work) -> Key {
    for label in labels {
        work.slip(label.as_str(), why);
    }
    Key::choice(labels[right].as_str())
}

/// Where the largest of `values` is, or the smallest.
pub fn extreme<T: Ord>(values: &[T], largest: bool) -> usize {
    let places = 0..values.len();
    let found = match largest {
        true => places.max_by_key(|&at| &values[at]),
        false => places.min_by_key(|&at| &values[at]),
    };
    found.unwrap_or(0)
}

/// Asks for a fraction in its lowest terms.
pub fn simplest(answer: Rational) -> Key {
    Key::fraction(answer).asking(Form::Simplest)
}
