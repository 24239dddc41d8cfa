//! What a spreadsheet does to a number: binary noise, exponents and endless decimals.
//!
//! These digits came from a float, so floats undo them. The result is text, and is read exactly.

use super::cell::mentions;
use super::notation::raised;

/// A decimal with this many significant digits was worked out rather than typed.
const ENDLESS: usize = 8;
const LARGEST_BOTTOM: u32 = 1024;

/// The digits of `value` without the noise in its last few, as 7 for 7.000000000000001.
pub fn cleaned(value: f64) -> String {
    // What is left of 0.3 − 0.1 − 0.2 has more digits than anyone types.
    if value.abs() < 1e-14 && figures(&value.to_string()) > 12 {
        return "0".into();
    }
    let short: f64 = format!("{value:.12e}").parse().unwrap_or(value);
    let is_noise = value.fract() != 0.0 && figures(&short.to_string()) <= 10;
    if is_noise { short } else { value }.to_string()
}

pub fn is_endless(digits: &str) -> bool {
    places(digits.trim_end_matches('0')) >= ENDLESS && figures(digits) >= ENDLESS
}

pub fn places(digits: &str) -> usize {
    digits.split_once('.').map_or(0, |(_, decimals)| decimals.len())
}

fn figures(digits: &str) -> usize {
    digits.replace(['.', '-'], "").trim_matches('0').len()
}

pub fn standard_form(front: &str, power: i32) -> String {
    format!("{front} × 10{}", raised(&power.to_string()))
}

/// A number with a dot for its decimal mark, as it was meant. Other text is left alone. The error
/// goes after the number in a message.
pub fn meant(text: &str, question: &str) -> Result<String, &'static str> {
    let is_number = text.chars().all(|c| c.is_ascii_digit() || ".+-eE".contains(c));
    let Some(value) = text.parse::<f64>().ok().filter(|_| is_number) else {
        return Ok(text.into());
    };
    if let Some((front, index)) = text.split_once(['E', 'e']) {
        let power: i32 = index.parse().unwrap_or(i32::MAX);
        let asked = mentions(question, "standard scientific") && !mentions(question, "ordinary");
        if asked || (power.unsigned_abs() > 14 && figures(front) <= 12) {
            return Ok(standard_form(front, power));
        }
        // That format saves 1467 as 1.47E+03. Only a person leaves out the plus.
        if index.starts_with('+') && power as usize > places(front) {
            return Err("may have lost digits. Format the column as plain numbers.");
        }
    } else if !is_endless(text) {
        return Ok(text.into());
    }
    let digits = cleaned(value);
    if !is_endless(&digits) {
        return Ok(digits);
    }
    let error = 10_f64.powi(-(places(&digits).min(12) as i32));
    let may_be = value.abs() < 1e6 && !question.contains(" : ") && !mentions(question, "ratio");
    let mut fractions = (2..=LARGEST_BOTTOM).map(f64::from).map(|it| ((value * it).round(), it));
    match fractions.find(|(top, bottom)| may_be && (top / bottom - value).abs() <= error) {
        // Such as 1/512, which does end.
        Some((top, bottom)) if top / bottom == value && places(&digits) < 12 => Ok(digits),
        Some((top, bottom)) => Ok(format!("{top}/{bottom}")),
        None => Err("has too many decimals to type. Round it, or give it as text."),
    }
}
