//! What the units are worth.

use super::calculator::value;
use super::real::Real;

/// Each unit's name in the singular, and its worth in metres, grams or seconds.
const UNITS: &[(&str, &str)] = &[
    ("mm", "0.001"),
    ("cm", "0.01"),
    ("m", "1"),
    ("km", "1000"),
    ("mg", "0.001"),
    ("g", "1"),
    ("kg", "1000"),
    ("tonne", "1000000"),
    ("ml", "0.000001"),
    ("litre", "0.001"),
    ("s", "1"),
    ("second", "1"),
    ("minute", "60"),
    ("h", "3600"),
    ("hour", "3600"),
    ("day", "86400"),
];

fn worth(unit: &str) -> Real {
    if let Some((top, bottom)) = unit.split_once('/') {
        return worth(top) / worth(bottom);
    }
    for (mark, index) in [('²', 2), ('³', 3)] {
        if let Some(length) = unit.strip_suffix(mark) {
            return worth(length).pow(index);
        }
    }
    let known =
        UNITS.iter().find(|known| known.0 == unit || Some(known.0) == unit.strip_suffix('s'));
    value(known.unwrap_or_else(|| panic!("no unit {unit:?}")).1)
}

pub fn convert(amount: Real, from: &str, to: &str) -> Real {
    if from == to {
        return amount;
    }
    amount * worth(from) / worth(to)
}

/// Parts `12 cm²` into its maths and its unit, which may be any word or none.
pub fn split(side: &str) -> (&str, &str) {
    let ends_a_number = |c: char| c.is_numeric() || ")…π".contains(c);
    side.rsplit_once(' ')
        .filter(|(maths, unit)| {
            maths.ends_with(ends_a_number) && unit.starts_with(char::is_alphabetic)
        })
        .unwrap_or((side, ""))
}
