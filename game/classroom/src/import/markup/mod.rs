//! Simple HTML and LaTeX, turned into the plain notation that the game draws.
//!
//! Markup that would change the meaning if it were dropped is a fault. What only looks like
//! markup, as `a<b` and `$5 and $6` do, is left alone.

mod html;
mod latex;

/// What a cell has that cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unshown {
    Picture,
    Markup(String),
}

pub fn plain(text: &str) -> Result<String, Unshown> {
    latex::plain(&html::plain(text)?)
}

const RAISED: (&str, &str) = ("0123456789+-−=()abkmnxyi", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᵏᵐⁿˣʸⁱ");
const LOWERED: (&str, &str) = ("0123456789+-−=()anx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₙₓ");

fn raised(text: &str) -> String {
    match text.trim() {
        "o" | "°" | "∘" => "°".into(),
        ending @ ("st" | "nd" | "rd" | "th" | "′") => ending.into(),
        index => restyled(index, RAISED, '^'),
    }
}

fn lowered(text: &str) -> String {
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
fn one_thing(text: &str) -> String {
    let text = text.trim();
    let alone = text.chars().count() == 1 || is_digits(&text.replacen('.', "", 1));
    if alone {
        text.into()
    } else {
        format!("({text})")
    }
}

/// Adds a fraction to `text`, so that it cannot run into what comes before it or `after` it.
fn push_fraction(text: &mut String, top: &str, bottom: &str, after: Option<char>) {
    let (top, bottom) = (top.trim(), bottom.trim());
    let fraction = format!("{}/{}", one_thing(top), one_thing(bottom));
    let joins = |c: char| c.is_alphanumeric() || "^√(/".contains(c);
    let before = text.chars().next_back().filter(|&c| c != '(');
    let mixed = before.is_some_and(|c| c.is_ascii_digit()) && is_digits(top) && is_digits(bottom);
    if mixed {
        *text += &format!(" {fraction}{}", if after.is_some_and(joins) { " " } else { "" });
    } else if before.is_some_and(joins) || after.is_some_and(joins) {
        *text += &format!("({fraction})");
    } else {
        *text += &fraction;
    }
}
