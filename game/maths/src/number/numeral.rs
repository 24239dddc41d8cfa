//! One number as people type it: digits, a fraction, a mixed number or a power of ten.

use super::hint::Hint;
use super::typed::ungroup;
use super::written::{int, narrow, quotient, ten_to, Rational, MOST_PLACES};
use super::Hint::{Ambiguous, TooLarge};

/// A number, and how it was written.
#[derive(Clone, Copy, Debug)]
pub struct Numeral {
    pub value: Rational,
    pub shape: Shape,
    /// What it is to those who write 1.375 for 1375.
    pub grouped: Option<Rational>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Digits { places: u32 },
    Fraction { lowest: bool },
    Mixed { lowest: bool, proper: bool },
    Power { standard: bool },
    Recurring,
}

/// Reads tidy text. `1,375` is taken for 1375 only where a `whole` number is expected.
pub fn read(text: &str, whole: bool) -> Result<Numeral, Hint> {
    let (negative, size) = signed(text);
    let mut numeral = if let Some((top, bottom)) = size.split_once('/') {
        fraction(top.trim(), bottom.trim())?
    } else if let Some((front, power)) = power_of_ten(size) {
        scaled(front, &power)?
    } else if let Some(value) = recurring(size) {
        Numeral { value: value?, shape: Shape::Recurring, grouped: None }
    } else {
        digits(size, whole)?
    };
    if negative {
        numeral.value = -numeral.value;
        numeral.grouped = numeral.grouped.map(|grouped| -grouped);
    }
    Ok(numeral)
}

/// Like [`read`], where the answer is known to be whole, so that any other number gets a hint.
pub fn whole(text: &str) -> Result<Numeral, Hint> {
    let numeral = read(text, true).map_err(|hint| match hint {
        Hint::Number => Hint::Integer,
        hint => hint,
    })?;
    // One dot before three digits parts thousands in some countries, and `1,00` may be a slip
    // for `1,000`.
    let after_comma = text.rfind(',') > text.rfind('.');
    match numeral.shape {
        _ if numeral.grouped.is_some() => Err(Ambiguous),
        _ if !numeral.value.is_integer() => Err(Hint::NotWhole),
        Shape::Digits { places: 2.. } if after_comma => Err(Ambiguous),
        _ => Ok(numeral),
    }
}

fn signed(text: &str) -> (bool, &str) {
    let text = text.trim();
    (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text).trim_start())
}

fn digits(text: &str, whole: bool) -> Result<Numeral, Hint> {
    // British print raises the decimal point.
    let text = &text.replace('·', ".");
    let digit = |c: char| c.is_ascii_digit();
    if !text.contains(digit) || !text.chars().all(|c| digit(c) || " ,.'".contains(c)) {
        return Err(Hint::Number);
    }
    let numeral = |digits: &str, places: u32| {
        let top = digits.parse::<i128>().ok().filter(|_| places <= MOST_PLACES);
        let value = top.and_then(|top| narrow(top, 10_i128.pow(places))).ok_or(TooLarge)?;
        Ok::<_, Hint>(Numeral { value, shape: Shape::Digits { places }, grouped: None })
    };
    let grouped = ungroup(text).map(|digits| numeral(&digits, 0)).transpose()?;
    match (grouped, text.matches('.').count(), text.matches(',').count()) {
        (Some(_), 0, 1) if !whole => return Err(Hint::TwoReadings),
        (Some(_), 1, _) | (None, ..) => {}
        (Some(grouped), ..) => return Ok(grouped),
    }
    let point = text.rfind(['.', ',']).ok_or(Ambiguous)?;
    let (before, mark, after) = (&text[..point], &text[point..=point], &text[point + 1..]);
    let clear =
        !before.contains(mark) && after.chars().all(digit) && (mark == "." || !after.is_empty());
    let before = ungroup(before).filter(|_| clear).ok_or(Ambiguous)?;
    let read = numeral(&(before + after), after.len() as u32)?;
    Ok(Numeral { grouped: grouped.map(|grouped| grouped.value), ..read })
}

fn fraction(top: &str, bottom: &str) -> Result<Numeral, Hint> {
    let top = top.replace(" and ", " ");
    let (whole, top) = top.split_once(' ').map_or((None, &*top), |(whole, top)| (Some(whole), top));
    let (negative, bottom) = signed(bottom);
    if top.contains([' ', ',']) || bottom.contains([' ', ',']) {
        return Err(Ambiguous);
    }
    let (over, under) = (digits(top, false)?.value, digits(bottom, false)?.value);
    // A fraction is two whole numbers. Anything else is a division that is still to do.
    if [top, bottom].iter().any(|side| side.contains(['.', '·'])) {
        return Err(Hint::Unworked);
    }
    if under == int(0) {
        return Err(Hint::OverZero);
    }
    let part = quotient(over, under).ok_or(TooLarge)?;
    let lowest = !negative && int(*part.denom()) == under && !part.is_integer();
    let Some(whole) = whole else {
        let value = if negative { -part } else { part };
        return Ok(Numeral { value, shape: Shape::Fraction { lowest }, grouped: None });
    };
    let proper = over < under;
    // `1 500/3` may be a thousand and a half over three.
    if negative || top.starts_with('0') || (top.len() == 3 && !proper) {
        return Err(Ambiguous);
    }
    let whole = Some(whole).filter(|whole| whole.chars().all(|c| c.is_ascii_digit()));
    let whole = i128::from(*digits(whole.ok_or(Hint::Number)?, true)?.value.numer());
    let (top, bottom) = (i128::from(*part.numer()), i128::from(*part.denom()));
    let value = narrow(whole * bottom + top, bottom).ok_or(TooLarge)?;
    Ok(Numeral { value, shape: Shape::Mixed { lowest, proper }, grouped: None })
}

/// The number in front and the index, of `3.2 × 10⁴`, `3.2x10^4` or `3.2e4`.
fn power_of_ten(text: &str) -> Option<(&str, String)> {
    if let Some((front, index)) = text.split_once(['e', 'E']).filter(|_| !text.contains('r')) {
        return Some((front, index.into()));
    }
    let (front, rest) = text.split_once(['×', 'x', 'X', '*']).or_else(|| text.rsplit_once('·'))?;
    let index = rest.trim_start().strip_prefix("10")?.trim_start();
    if let Some(index) = index.strip_prefix('^') {
        return Some((
            front.trim(),
            index.trim().trim_start_matches('(').trim_end_matches(')').into(),
        ));
    }
    let lowered = |c: char| match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == c)
    {
        Some(digit) => char::from_digit(digit as u32, 10),
        None => Some(c).filter(|&c| c == '-'),
    };
    let index: String = index.chars().map(lowered).collect::<Option<_>>()?;
    // 4·10 is a decimal.
    if index.is_empty() && text.contains('·') && !text.contains(['×', 'x', 'X', '*']) {
        return None;
    }
    Some((front.trim(), if index.is_empty() { "1".into() } else { index }))
}

fn scaled(front: &str, index: &str) -> Result<Numeral, Hint> {
    let front = digits(front, false)?.value;
    let index: i32 = index.parse().map_err(|_| Hint::Number)?;
    let fits = index.unsigned_abs() <= MOST_PLACES;
    let value = fits.then(|| quotient(front, ten_to(-index))).flatten().ok_or(TooLarge)?;
    let standard = (int(1)..int(10)).contains(&front);
    Ok(Numeral { value, shape: Shape::Power { standard }, grouped: None })
}

/// The value of `0.3 recurring`, `0.1666…`, `0.1(6)` or a decimal with dots over it, if it is one.
fn recurring(text: &str) -> Option<Result<Rational, Hint>> {
    const MARKS: [char; 2] = ['\u{307}', '\u{305}'];
    let lower = text.to_lowercase().replace(['·', ','], ".");
    let (whole, rest) = lower.split_once('.')?;
    let words = ["recurring", "repeating", "rec", "r", "...", "…"];
    let (once, again) = if let Some(marked) = rest.find(MARKS) {
        let (once, again) = rest.split_at_checked(marked.checked_sub(1)?)?;
        (once, again.strip_suffix(MARKS)?.replace(MARKS, ""))
    } else if let Some((once, again)) = rest.strip_suffix(')').and_then(|it| it.split_once('(')) {
        (once, again.into())
    } else {
        let shown = words.iter().find_map(|word| rest.strip_suffix(word))?.trim_end();
        // Dots alone may only say that more digits follow.
        let lone = shown.len() == 1 && !rest.ends_with(['.', '…']);
        let repeats = |&size: &usize| {
            let last = shown.get(shown.len() - size..);
            lone || last.is_some_and(|last| shown.ends_with(&last.repeat(2)))
        };
        let Some(size) = (1..=shown.len()).find(repeats) else { return Some(Err(Hint::Recurring)) };
        (&shown[..shown.len() - size], shown[shown.len() - size..].into())
    };
    let all = [whole, once, &again].concat();
    if again.is_empty() || !all.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let value = || {
        let (all, start): (i64, i64) = (all.parse().ok()?, format!("0{whole}{once}").parse().ok()?);
        let ten_to = |count: usize| 10_i128.checked_pow(count as u32);
        narrow((all - start).into(), ten_to(once.len() + again.len())? - ten_to(once.len())?)
    };
    Some(value().ok_or(TooLarge))
}
