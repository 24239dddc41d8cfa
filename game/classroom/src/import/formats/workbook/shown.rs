//! A cell as it is shown, held against what is stored in it.

use crate::import::error::quoted;
use crate::import::formats::table::Cell;
use crate::import::text::floats::{cleaned, is_endless, places, standard_form};

/// A run of text with the HTML `tag` of its style. Bold or underlined words need none.
pub fn styled(text: String, tag: &str) -> String {
    let stresses = matches!(tag, "b" | "u") && text.contains(char::is_alphabetic);
    if stresses || text.trim().is_empty() {
        return text;
    }
    format!("<{tag}>{text}</{tag}>")
}

/// A number that has no format.
pub fn general(value: f64) -> Cell {
    Cell { exact: true, ..Cell::new(&cleaned(value)) }
}

/// The text that is `shown`, with a dot for its decimal mark, if its digits are those of `value`.
pub fn number(value: f64, shown: &str) -> Cell {
    let shown = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    let Some((before, digits, after)) = parts(&shown) else {
        // Accountants show a dash for zero.
        let hidden = Cell::faulty(&cleaned(value), "is hidden by its cell's format.");
        return if value == 0.0 && !shown.contains(char::is_alphabetic) {
            general(value)
        } else {
            hidden
        };
    };
    // A % that is only a label does not multiply by a hundred.
    let scales: &[f64] = if shown.contains('%') { &[100.0, 1.0] } else { &[1.0] };
    let is_held = |(_, read, last_place): &(String, f64, f64)| {
        scales.iter().map(|scale| value.abs() * scale).any(|held| {
            // Nobody is meant to type all the digits of a root.
            let rounded = if is_endless(&cleaned(held)) { last_place / 2.0 } else { 0.0 };
            (read - held).abs() <= rounded + held * 1e-14 + 1e-15 * last_place.min(1.0)
        })
    };
    let Some((digits, ..)) = readings(digits).into_iter().find(is_held) else {
        let (shown, held) = (quoted(&shown), cleaned(value));
        let advice = "Type the one you mean, and show it all.";
        return Cell::faulty(&held, format!("shows as {shown} but holds {held}. {advice}"));
    };
    let after = after.strip_prefix('.').unwrap_or(after).replace(" %", "%");
    // Formats show a negative number in brackets or in red too.
    let unsigned = |text: &str| text.replace(['-', '−', '(', ')'], "");
    let text = match unsigned(before).trim() {
        _ if value >= 0.0 => format!("{before}{digits}{after}"),
        sign if sign.chars().count() < 2 => format!("-{sign}{digits}{}", unsigned(&after)),
        words => format!("{words} -{digits}{}", unsigned(&after)),
    };
    Cell { exact: true, ..Cell::new(&text) }
}

/// What is before the first number, the number, and what is after it.
fn parts(shown: &str) -> Option<(&str, &str, &str)> {
    let digit = |c: char| c.is_ascii_digit();
    let start = shown.find(digit)?;
    let bare_point = shown[..start].strip_suffix(['.', ',']);
    let start = bare_point.filter(|it| !it.ends_with(char::is_alphabetic)).map_or(start, str::len);
    let number = shown[start..].split(|c| !digit(c) && !" .,'’/E+-".contains(c)).next()?;
    let end = start + number.rfind(digit)? + 1;
    Some((&shown[..start], &shown[start..end], &shown[end..]))
}

/// What `digits` may be in any country's marks: the text, the value, and the last digit's place.
fn readings(digits: &str) -> Vec<(String, f64, f64)> {
    let value = |text: &str| text.trim().parse().unwrap_or(f64::NAN);
    let place = |text: &str| 0.1_f64.powi(places(text) as i32);
    if let Some((front, bottom)) = digits.split_once('/') {
        let (whole, top) = front.trim().split_once(' ').unwrap_or(("0", front));
        return vec![(digits.into(), value(whole) + value(top) / value(bottom), 0.0)];
    }
    if let Some((front, index)) = digits.split_once('E') {
        let (front, power) = (front.replace(',', "."), index.parse().unwrap_or(0));
        let text = if power == 0 { front.clone() } else { standard_form(&front, power) };
        return vec![(
            text,
            value(&format!("{front}e{index}")),
            place(&front) * 10_f64.powi(power),
        )];
    }
    let only = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let decimal = digits.rsplit_once(['.', ',']).map(|(a, b)| format!("{:0>1}.{b}", only(a)));
    let texts = decimal.into_iter().chain([only(digits)]);
    texts.map(|text| (text.clone(), value(&text), place(&text))).collect()
}
