//! What a spreadsheet does to a number: binary noise, exponents and endless decimals.
//!
//! These digits came from a float, so floats undo them. The result is text, and is read exactly.

use super::error::Fault;

/// A decimal with this many significant digits was worked out rather than typed.
const ENDLESS: usize = 9;

/// The digits of `value` without the noise in its last few, as 7 for 7.000000000000001.
pub fn cleaned(value: f64) -> String {
    if value.abs() < 1e-14 {
        return "0".into();
    }
    let short: f64 = format!("{value:.12e}").parse().unwrap_or(value);
    let is_noise = value.fract() != 0.0 && figures(&short.to_string()) <= 10;
    if is_noise { short } else { value }.to_string()
}

pub fn is_endless(digits: &str) -> bool {
    let decimals = digits.split_once('.').map_or("", |(_, tail)| tail.trim_end_matches('0'));
    decimals.len() >= ENDLESS - 1 && figures(digits) >= ENDLESS - 1
}

fn figures(digits: &str) -> usize {
    digits.replace(['.', '-'], "").trim_matches('0').len()
}

/// The top and bottom of the simplest fraction within `error` of `value`.
pub fn fraction(value: f64, error: f64, largest_bottom: i64) -> Option<(i64, i64)> {
    let near = maths::number::Rational::approximate_float(value).filter(|_| value.abs() < 1e6)?;
    // The convergents of a continued fraction are the best that there are for their size.
    let (mut rest, mut before, mut best) = ((*near.numer(), *near.denom()), (0_i64, 1_i64), (1, 0));
    while rest.1 != 0 {
        let whole = rest.0.div_euclid(rest.1);
        let next = |best: i64, before| whole.checked_mul(best)?.checked_add(before);
        (before, best) = (best, (next(best.0, before.0)?, next(best.1, before.1)?));
        rest = (rest.1, rest.0.rem_euclid(rest.1));
        if best.1 > largest_bottom {
            break;
        }
        if (best.0 as f64 / best.1 as f64 - value).abs() <= error {
            return Some(best);
        }
    }
    None
}

/// A number with a dot for its decimal mark, as it was meant. Other text is left alone.
pub fn meant(text: &str, may_be_fraction: bool) -> Result<String, Fault> {
    let is_number = text.chars().all(|c| c.is_ascii_digit() || ".+-eE".contains(c));
    let Some(value) = text.parse::<f64>().ok().filter(|_| is_number) else {
        return Ok(text.into());
    };
    let digits = match text.split_once(['E', 'e']) {
        Some((digits, power)) => {
            let places = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            // That format saves 1467 as 1.47E+03. Only a person leaves out the plus.
            if power.starts_with('+') && power.parse().map_or(true, |power: usize| power > places) {
                return Err(Fault::Scientific(text.into()));
            }
            if !(1e-14..1e18).contains(&value.abs()) && value != 0.0 && figures(digits) < 3 {
                return Err(Fault::HugeNumber(text.into()));
            }
            cleaned(value)
        }
        None if is_endless(text) => cleaned(value),
        None => return Ok(text.into()),
    };
    if !is_endless(&digits) {
        return Ok(digits);
    }
    let places = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len()).min(12);
    match fraction(value, 10_f64.powi(-(places as i32)), 1024).filter(|_| may_be_fraction) {
        // Such as 1/512, which does end.
        Some((top, bottom)) if top as f64 / bottom as f64 == value && places < 12 => Ok(digits),
        Some((top, bottom)) => Ok(format!("{top}/{bottom}")),
        None => Err(Fault::Endless(text.into())),
    }
}
