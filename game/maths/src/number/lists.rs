//! Answers of several numbers, and what people put round each.

use super::hint::Hint;
use super::numeral::{self, Numeral, Shape};
use super::typed::tidy;
use super::units;

/// One number of an answer.
pub struct Item {
    /// The letter of `x = 3`.
    pub name: Option<char>,
    pub unit: Option<String>,
    /// What is left without them.
    pub bare: String,
}

impl Item {
    /// Takes `x =`, brackets and a unit off tidy text.
    pub fn new(text: &str, asked_unit: Option<&str>) -> Self {
        let is_name =
            |side: &str| side.chars().count() <= 1 && side.chars().all(char::is_alphabetic);
        let (name, text) = match text.split_once('=').map(|(a, b)| (a.trim(), b.trim())) {
            Some((name, value)) if is_name(name) => (name, value),
            Some((value, name)) if is_name(name) && !name.is_empty() => (name, value),
            _ => ("", text.trim()),
        };
        // Accountants write −7 as (7), so brackets come off only where the sign is spelled out.
        let inside = within(text, "()").filter(|inside| inside.starts_with(['-', '+']));
        let (bare, unit) = units::split(inside.unwrap_or(text), asked_unit);
        let name = name.chars().next().map(|name| name.to_ascii_lowercase());
        Self { name, unit: unit.map(Into::into), bare }
    }

    pub fn numeral(&self, whole: bool) -> Result<Numeral, Hint> {
        numeral::read(&self.bare, whole)
    }
}

/// The integer that `text` spells out in digits, with any name or unit taken off.
pub fn read_whole(text: &str) -> Result<i64, Hint> {
    match numeral::whole(&Item::new(&tidy(text)?, None).bare)? {
        Numeral { value, shape: Shape::Digits { .. }, .. } => Ok(value.to_integer()),
        _ => Err(Hint::Integer),
    }
}

/// What is inside `text`, if one of these pairs of `brackets` goes round all of it.
pub fn within<'a>(text: &'a str, brackets: &str) -> Option<&'a str> {
    brackets.as_bytes().chunks(2).find_map(|pair| {
        let (open, close) = (char::from(pair[0]), char::from(pair[1]));
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        Some(inside.trim()).filter(|inside| !inside.contains([open, close]))
    })
}

/// The parts of `2 : 3` or `2 to 3`.
pub fn ratio(text: &str) -> Vec<String> {
    text.replace(" to ", ":").split(':').map(|part| part.trim().into()).collect()
}

/// `(3, −2)` for `B′(3, −2)`, `B = (3, −2)` or `(x, y) = (3, −2)`. In `x(x + 1)` there is no list.
fn without_label(text: &str) -> &str {
    let (label, point) = text.split_at(text.rfind('(').unwrap_or(0));
    let label = label.replace([' ', '=', '\'', '′', '″', '"', '`', '´'], "");
    let is_label = label == "(x,y)" || label.parse().is_ok_and(|c: char| c.is_ascii_uppercase());
    if is_label {
        point
    } else {
        text
    }
}

/// `x=1;x=4` for `x₁ = 1 x₂ = 4`: each name is one letter, and begins an item.
fn with_plain_names(text: &str) -> String {
    let mut sides: Vec<String> = text.split('=').map(|side| side.trim().into()).collect();
    let (_, named) = sides.split_last_mut().expect("any text has one side");
    let several = named.len() > 1;
    for side in named.iter_mut().filter(|_| several) {
        let unnumbered = side.strip_suffix(['1', '2', '₁', '₂']).unwrap_or(side);
        let Some(before) = unnumbered.strip_suffix(char::is_alphabetic) else { continue };
        let gap = if before.trim_end().ends_with(|c: char| c.is_ascii_digit()) { ";" } else { "" };
        *side = format!("{before}{gap}{}", &unnumbered[before.len()..]);
    }
    sides.join("=")
}

/// The numbers of a list that should have `count`. Where something else parts them, a comma is
/// left to be a decimal mark.
pub fn list(text: &str, count: usize) -> Vec<String> {
    let text = without_label(text.trim_end_matches(['.', ',']));
    let text = within(text, "(){}[]").unwrap_or(text).to_lowercase();
    let mut text = with_plain_names(&text).replace(", or ", ";").replace(", and ", ";");
    for word in [" or ", " and ", "&", ", ", " ,"] {
        text = text.replace(word, ";");
    }
    let parted = |by: char| text.split(by).map(|it| it.trim().to_string()).collect::<Vec<_>>();
    let items = if text.contains(';') {
        parted(';')
    } else if text.contains(',') {
        parted(',')
    } else if count > 1 && !text.contains(['=', '/', '±']) && !text.contains("- ") {
        parted(' ')
    } else {
        vec![text]
    };
    let both_signs = |item: String| match ["±", "+/-", "+-"].iter().find(|it| item.contains(**it))
    {
        Some(sign) => vec![item.replacen(sign, "-", 1), item.replacen(sign, "", 1)],
        None => vec![item],
    };
    items.into_iter().flat_map(both_signs).collect()
}

/// The points of `(1, 2), (3, −4)`, which may have words between them.
pub fn points(text: &str) -> Option<Vec<[i64; 2]>> {
    let whole = |text: &str| text.trim().parse::<i32>().ok().map(i64::from);
    let is_words = |text: &str| !text.contains(|c: char| c.is_numeric() || c == ')');
    let mut pieces = text.split('(');
    pieces.next().filter(|before| is_words(before))?;
    let point = |piece: &str| {
        let (inside, _) = piece.split_once(')').filter(|(_, after)| is_words(after))?;
        let (x, y) = inside.split_once(',')?;
        Some([whole(x)?, whole(y)?])
    };
    pieces.map(point).collect()
}
