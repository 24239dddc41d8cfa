//! First looks at a cell: whether it is a number, an answer or a lettered option.

use maths::number::typed::to_ascii;
use maths::number::Hint;
use maths::question::Key;

/// No number, ratio or list is longer than this, in bytes.
pub const LONGEST_ANSWER: usize = 200;

/// In ASCII, and without the `'7` and `="7"` that keep a cell as text.
pub fn bare(cell: &str) -> String {
    unguarded(cell).chars().map(to_ascii).collect::<String>().trim().into()
}

pub fn unguarded(cell: &str) -> &str {
    let cell = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    cell.trim_start_matches('\'')
}

/// A number that is known to be whole and under a thousand, so that any mark is a decimal one.
pub fn small(cell: &str) -> Option<u32> {
    let text = bare(cell);
    let text = text.strip_suffix("E+00").unwrap_or(&text);
    let (whole, tail) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| tail.bytes().all(|byte| byte == b'0'))
}

/// Whether a cell is meant as an answer of numbers, even if it proves faulty.
pub fn is_answer(cell: &str) -> bool {
    cell.len() <= LONGEST_ANSWER
        && cell.contains(char::is_numeric)
        && !matches!(Key::read_numbers(&bare(cell)), Err(Hint::Number | Hint::Empty))
}

/// The two choices that an answer such as `TRUE` is one of, and which.
pub fn opposites(answer: &str) -> Option<([&'static str; 2], usize)> {
    let among = |pair: [&'static str; 2]| {
        Some((pair, pair.iter().position(|word| word.eq_ignore_ascii_case(answer))?))
    };
    [["True", "False"], ["Yes", "No"]].into_iter().find_map(among)
}

/// 2 for `3`, `c` or `C`.
pub fn place(label: char) -> Option<usize> {
    "123456789".find(label).or("abcdefghi".find(label.to_ascii_lowercase()))
}

/// The place and the text of `C) 30`, `(c) 30`, `C. 30` or `3) 30`.
pub fn lettered(option: &str) -> Option<(usize, &str)> {
    let mut rest = option.strip_prefix('(').unwrap_or(option).chars();
    let label = rest.next()?;
    let mark = if rest.as_str().starts_with(" )") { rest.nth(1)? } else { rest.next()? };
    let (spaced, text) = (rest.as_str().starts_with([' ', '\t']), rest.as_str().trim());
    let is_label = match mark {
        ')' => spaced || !option.starts_with('('),
        '.' => spaced || label.is_ascii_uppercase(),
        ':' => spaced && label.is_ascii_uppercase(),
        _ => false,
    };
    Some((place(label)?, text)).filter(|_| is_label && !text.is_empty())
}

/// Whether a word of `text` begins with one of the `stems`, which are in lower case with spaces
/// between them.
pub fn mentions(text: &str, stems: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic() && c != '-');
    words.any(|word| stems.split(' ').any(|stem| word.starts_with(stem)))
}
