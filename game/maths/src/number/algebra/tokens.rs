//! The numbers, letters and signs of typed algebra, however a keyboard spells them.

use crate::number::notation::raised;
use crate::number::typed::{invisible, tidy};

/// The most characters of an answer, apart from its spaces.
pub const LONGEST: usize = 80;

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Each spelling of a sign, the longer first.
const SPELLINGS: [(&str, char); 21] = [
    ("+/-", '±'),
    ("<=", '≤'),
    ("=<", '≤'),
    (">=", '≥'),
    ("=>", '≥'),
    ("sqrt", '√'),
    ("root", '√'),
    ("pi", 'π'),
    ("⩽", '≤'),
    ("≦", '≤'),
    ("⩾", '≥'),
    ("≧", '≥'),
    ("-", '−'),
    ("*", '×'),
    ("·", '×'),
    ("∗", '×'),
    ("÷", '/'),
    ("[", '('),
    ("{", '('),
    ("]", ')'),
    ("}", ')'),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Digits, perhaps with a point.
    Number(String),
    Letter(char),
    Index(i64),
    And,
    Or,
    /// Any other character, which may be none that algebra has.
    Sign(char),
}

/// Any text has tokens, so that half an answer can be shown.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let plain = plain(text);
    let (mut rest, mut tokens) = (plain.trim_end_matches(['.', ' ']), Vec::new());
    while !rest.is_empty() {
        let begins_word = !matches!(tokens.last(), Some(Token::Letter(_)));
        let trimmed = rest.trim_start();
        let (token, length) = next(trimmed, begins_word || trimmed != rest);
        // At the start of a side, `+-` can only be ±.
        match (&token, &tokens[..]) {
            (Token::Sign('−'), [Token::Sign('+')] | [.., Token::Sign('='), Token::Sign('+')]) => {
                tokens.pop();
                tokens.push(Token::Sign('±'));
            }
            _ => tokens.push(token),
        }
        rest = &trimmed[length..];
    }
    tokens
}

/// In ASCII where there is any, with `x^(2)` for `x²` and `(1/2)x` for `½x`.
fn plain(text: &str) -> String {
    let (mut plain, mut was_raised) = (String::new(), false);
    for c in text.chars().filter(|&c| !invisible(c)) {
        let digit = RAISED.chars().zip('0'..).chain([('⁻', '-')]).find(|pair| pair.0 == c);
        if let Some((_, digit)) = digit {
            match was_raised {
                true => drop(plain.pop()),
                false => plain += "^(",
            }
            plain.extend([digit, ')']);
        } else {
            let tidied = tidy(c.encode_utf8(&mut [0; 4])).unwrap_or(" ".into());
            let is_fraction = tidied.len() > 1 && tidied.contains('/');
            let is_mixed = plain.trim_end().ends_with(|c: char| c.is_ascii_digit());
            plain += &match c {
                'ˆ' => "^".into(),
                _ if is_fraction && is_mixed => format!(" {tidied}"),
                _ if is_fraction => format!("({tidied})"),
                _ => tidied,
            };
        }
        was_raised = digit.is_some();
    }
    plain.replace("**", "^")
}

/// The token that `text` begins with, and its length.
fn next(text: &str, begins_word: bool) -> (Token, usize) {
    let starts =
        |word: &str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let is_word = |word: &str| {
        begins_word && starts(word) && !text[word.len()..].starts_with(char::is_alphabetic)
    };
    let first = text.chars().next().unwrap_or(' ');
    if let Some((spelling, sign)) = SPELLINGS.into_iter().find(|it| starts(it.0)) {
        (if sign == 'π' { Token::Letter(sign) } else { Token::Sign(sign) }, spelling.len())
    } else if is_word("and") {
        (Token::And, 3)
    } else if is_word("or") {
        (Token::Or, 2)
    } else if let Some(found) = number(text).or_else(|| index(text)) {
        found
    } else if first.is_ascii_alphabetic() || ('α'..='ω').contains(&first) {
        (Token::Letter(first), first.len_utf8())
    } else {
        (Token::Sign(first), first.len_utf8())
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// A comma is a decimal mark, unless it might part thousands.
fn number(text: &str) -> Option<(Token, usize)> {
    let whole = digits(text);
    let places = text[whole..].strip_prefix(['.', ',']).map_or(0, digits);
    let is_unclear = text[whole..].starts_with(',') && (places == 3 || whole == 0);
    let length = if places == 0 || is_unclear { whole } else { whole + 1 + places };
    let zero = if whole == 0 { "0" } else { "" };
    (length > 0)
        .then(|| (Token::Number(zero.to_owned() + &text[..length].replace(',', ".")), length))
}

/// `^2`, `^-2` or `^(2)`.
fn index(text: &str) -> Option<(Token, usize)> {
    let after = text.strip_prefix('^')?.trim_start();
    let inside = after.strip_prefix(['(', '{']);
    let signed = inside.unwrap_or(after);
    let sign = usize::from(signed.starts_with('-'));
    let (Token::Number(_), length) = number(&signed[sign..])? else { return None };
    let (index, mut rest) = signed.split_at(sign + length);
    let index: i64 = index.parse().ok()?;
    if inside.is_some() {
        rest = rest.strip_prefix([')', '}'])?;
    } else if index.unsigned_abs() == 1 && rest.starts_with('/') {
        // Whoever types `x^1/2` means a root.
        return None;
    }
    Some((Token::Index(index), text.len() - rest.len()))
}

/// Typed algebra as a textbook would print it, even if it is not finished.
pub fn spelt(text: &str) -> String {
    written(&tokens(text))
}

pub(super) fn written(tokens: &[Token]) -> String {
    let (mut text, mut last) = (String::new(), None);
    for token in tokens {
        let follows_value = matches!(
            last,
            Some(&(Token::Number(_) | Token::Letter(_) | Token::Index(_) | Token::Sign(')')))
        );
        text += &match (last, token) {
            (Some(Token::Number(_)), Token::Number(digits)) => format!(" {digits}"),
            (_, Token::Number(digits)) => digits.clone(),
            // Side by side, two indices would look like one.
            (Some(Token::Index(_)), Token::Index(index)) => format!("^{index}"),
            (_, Token::Index(index)) => raised(*index),
            (_, Token::And) => " and ".into(),
            (_, Token::Or) => " or ".into(),
            (_, Token::Sign(sign)) if "=<>≤≥×".contains(*sign) => format!(" {sign} "),
            (_, Token::Sign(sign)) if follows_value && "+−±".contains(*sign) => {
                format!(" {sign} ")
            }
            (_, Token::Sign(c) | Token::Letter(c)) => c.to_string(),
        };
        last = Some(token);
    }
    text.trim().into()
}
