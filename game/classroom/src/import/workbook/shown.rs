//! A stored number and its format, as the text that its author meant.

use crate::import::noise;
use crate::import::table::{Cell, Kind};

#[derive(Clone, Copy, Default)]
pub enum Shown {
    #[default]
    General,
    Decimal {
        places: Option<usize>,
        /// A currency sign, or `%`.
        sign: Option<char>,
    },
    Fraction {
        mixed: bool,
    },
    Date,
    Time,
}

/// The currency sign or `%` in a format, or in the text that it gives.
pub fn sign_in(text: &str) -> Option<char> {
    text.chars().find(|c| "%£$€¥₹".contains(*c))
}

/// The digits of a number rounded as a spreadsheet rounds it, halves away from zero.
pub fn rounded(value: f64, places: usize) -> String {
    format!("{:.places$}", value * (1.0 + 1e-14))
}

impl Shown {
    pub fn cell(self, value: f64) -> Cell {
        let (places, sign) = match self {
            Self::Date => return Cell::of(Kind::Date, "a date"),
            Self::Time => return Cell::of(Kind::Time, "a time"),
            Self::Fraction { mixed } => match noise::fraction(value, 1e-11, 10_000) {
                Some((top, bottom)) => return fraction(top, bottom, mixed),
                None => (None, None),
            },
            Self::General => (None, None),
            Self::Decimal { places, sign } => (places, sign),
        };
        let value = if sign == Some('%') { value * 100.0 } else { value };
        let held = noise::cleaned(value);
        let has = held.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let (kind, digits) = match places.filter(|&places| places < has) {
            // Nobody is meant to type all the digits of a root.
            Some(places) if noise::is_endless(&held) => (Kind::Number, rounded(value, places)),
            Some(places) => (Kind::Rounded(rounded(value, places).into()), held),
            None if has == 1 && sign.is_some_and(|sign| sign != '%') => (Kind::Number, held + "0"),
            None => (Kind::Number, held),
        };
        let text = match (sign, digits.strip_prefix('-')) {
            (None, _) => digits,
            (Some('%'), _) => format!("{digits}%"),
            (Some(sign), Some(size)) => format!("-{sign}{size}"),
            (Some(sign), None) => format!("{sign}{digits}"),
        };
        Cell::of(kind, &text)
    }
}

fn fraction(top: i64, bottom: i64, mixed: bool) -> Cell {
    let text = match top / bottom {
        whole if bottom == 1 => whole.to_string(),
        whole if mixed && whole != 0 => format!("{whole} {}/{bottom}", (top % bottom).abs()),
        _ => format!("{top}/{bottom}"),
    };
    Cell::of(Kind::Number, &text)
}
