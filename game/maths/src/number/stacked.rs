//! Finding the fractions in plain text, so that the game and paper can stack them.
//!
//! A slash with no spaces round it is a fraction bar if each side is a number, a short term or a
//! bracket. Anything with two readings, such as `1/2x`, stays as it is written.

use super::units;

/// Part of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    /// The top and the bottom, without their brackets.
    Fraction(&'a str, &'a str),
}

/// `text` as plain runs and fractions. Line breaks stay in the runs.
pub fn stacked(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (bar, _) in text.match_indices('/') {
        if bar < done {
            continue;
        }
        let (before, after) = (&text[done..bar], &text[bar + 1..]);
        let Some((top, bottom)) = top(before).zip(bottom(after)) else { continue };
        let (start, end) = (bar - top.len(), bar + 1 + bottom.len());
        let whole = &text[start..end];
        let unit = units::symbol(whole.trim_start_matches(|c: char| c.is_ascii_digit())).is_some();
        let chained = text[..start].ends_with(['/', '^']) || text[end..].starts_with(['/', '^']);
        if unit || chained || whole.contains('\n') || whole.matches('/').count() > 1 {
            continue;
        }
        pieces.extend((start > done).then(|| Piece::Text(&text[done..start])));
        pieces.push(Piece::Fraction(bare(top), bare(bottom)));
        done = end;
    }
    pieces.extend((done < text.len()).then(|| Piece::Text(&text[done..])));
    pieces
}

fn in_term(c: char) -> bool {
    c.is_alphanumeric() || "√⁻□".contains(c)
}

fn letters(term: &str) -> usize {
    term.chars().filter(|c| c.is_alphabetic()).count()
}

/// How many bytes of `chars` it takes to close the bracket that the first opens.
fn bracket(chars: impl Iterator<Item = char>, [open, close]: [char; 2]) -> Option<usize> {
    let (mut depth, mut length) = (0, 0);
    for c in chars {
        depth += i32::from(c == open) - i32::from(c == close);
        length += c.len_utf8();
        if depth <= 0 {
            return (c == close && depth == 0).then_some(length);
        }
    }
    None
}

/// How many bytes of `chars` make a term, in which a point or comma must be between digits.
fn term(chars: impl Iterator<Item = char>) -> usize {
    let (mut chars, mut length, mut digit) = (chars.peekable(), 0, false);
    while let Some(c) = chars.next() {
        let point = ".,".contains(c) && digit && chars.peek().is_some_and(char::is_ascii_digit);
        if !in_term(c) && !point {
            break;
        }
        (length, digit) = (length + c.len_utf8(), c.is_ascii_digit());
    }
    length
}

fn top(before: &str) -> Option<&str> {
    if before.ends_with('?') {
        return Some(&before[before.len() - 1..]);
    }
    let mut start = before.len();
    while before[..start].ends_with(|c| c == ')' || in_term(c)) {
        let back = || before[..start].chars().rev();
        let length = bracket(back(), [')', '(']).unwrap_or_else(|| term(back()));
        let part = &before[start - length..start];
        if length == 0 || (!part.ends_with(')') && (letters(part) > 2 || part.contains(','))) {
            return None;
        }
        start -= length;
    }
    Some(&before[start..]).filter(|top| !top.is_empty())
}

fn bottom(after: &str) -> Option<&str> {
    if after.starts_with('?') {
        return Some(&after[..1]);
    }
    if let Some(length) = bracket(after.chars(), ['(', ')']) {
        return Some(&after[..length]).filter(|_| !after[length..].starts_with(in_term));
    }
    let bottom = &after[..term(after.chars())];
    let number = letters(bottom) == 0 && !bottom.is_empty() && !bottom.contains(',');
    let letter = letters(bottom) == 1 && !bottom.contains(|c: char| c.is_ascii_digit());
    Some(bottom).filter(|_| (number || letter) && !after[bottom.len()..].starts_with('('))
}

/// `side` without the brackets that only held it together.
fn bare(side: &str) -> &str {
    match bracket(side.chars(), ['(', ')']) {
        Some(length) if length == side.len() => &side[1..length - 1],
        _ => side,
    }
}
