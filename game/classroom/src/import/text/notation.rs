//! Powers and fractions in the plain notation that the game draws.

use crate::import::error::{quoted, Fault};

/// What to say of a cell with this `markup`.
pub fn unshown(markup: &str) -> Fault {
    format!("has markup that the game cannot show: {}.", quoted(markup))
}

pub const PICTURE: &str = "has a picture or a sound, which the game cannot show.";

/// Stands for what the pupil must fill in.
pub const GAP: &str = "_____";

const RAISED: (&str, &str) = ("0123456789+-−=()abkmnxyi", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᵏᵐⁿˣʸⁱ");
const LOWERED: (&str, &str) = ("0123456789+-−=()anx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₙₓ");

pub fn raised(text: &str) -> String {
    match text.trim() {
        "o" | "°" | "∘" => "°".into(),
        ending @ ("st" | "nd" | "rd" | "th" | "′") => ending.into(),
        index => restyled(index, RAISED, '^'),
    }
}

pub fn lowered(text: &str) -> String {
    restyled(text.trim(), LOWERED, '_')
}

/// In small characters if they all exist, and otherwise as in `8^(1/3)`.
fn restyled(text: &str, (from, to): (&str, &str), mark: char) -> String {
    let small = |c| to.chars().nth(from.chars().position(|known| known == c)?);
    let all: Option<String> = text.chars().filter(|&c| c != ' ').map(small).collect();
    all.unwrap_or_else(|| format!("{mark}({text})"))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// In brackets, unless it is one number, one letter or a blank.
pub fn one_thing(text: &str) -> String {
    let text = text.trim();
    let alone = text.chars().count() == 1 || text == GAP || is_digits(&text.replacen('.', "", 1));
    if alone {
        text.into()
    } else {
        format!("({text})")
    }
}

/// Adds a fraction to `text`, so that it cannot run into what comes before it or `after` it.
pub fn push_fraction(text: &mut String, top: &str, bottom: &str, after: Option<char>) {
    let (top, bottom) = (top.trim(), bottom.trim());
    let fraction = format!("{}/{}", one_thing(top), one_thing(bottom));
    let joins = |c: char| c.is_alphanumeric() || "^√(/".contains(c);
    let before = text.chars().next_back().filter(|&c| c != '(');
    let mixed = before.is_some_and(|c| c.is_ascii_digit()) && is_digits(top) && is_digits(bottom);
    if mixed {
        *text += &format!(" {fraction}{}", if after.is_some_and(joins) { " " } else { "" });
    } else if before.is_some_and(|c| joins(c) || c == ')') || after.is_some_and(joins) {
        *text += &format!("({fraction})");
    } else {
        *text += &fraction;
    }
}

/// Where the brace that begins `text` is closed.
pub fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })
}

/// Whether a style on `text` would mark some of a number's digits and not the rest.
pub fn picks_out_digits(before: &str, text: &str, after: &str) -> bool {
    [(before, text), (text, after)].iter().any(|(left, right)| {
        left.trim_end_matches(['.', ',']).ends_with(char::is_numeric)
            && right.trim_start_matches(['.', ',']).starts_with(char::is_numeric)
    })
}
