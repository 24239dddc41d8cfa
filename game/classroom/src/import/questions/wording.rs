//! The text of a question, an option or a solution, made fit for the dialog.

use crate::import::error::{quoted, Fault};
use crate::import::text::notation::PICTURE;
use crate::import::text::{dates, html, latex};
use maths::number::typed::{invisible, to_ascii};

/// The most bytes of a cell that are searched for markup.
const LONGEST_MARKUP: usize = 6000;

/// Text pasted from a PDF can have an accent after its letter. Here is each accent, the letters
/// that take it, and those letters with it on.
const ACCENTS: &[(char, &str, &str)] = &[
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{308}', "aeiouyAEIOUY", "äëïöüÿÄËÏÖÜŸ"),
    ('\u{30a}', "aA", "åÅ"),
    ('\u{327}', "cC", "çÇ"),
];

/// The text of a question's `part` without its markup, unless a spreadsheet has spoilt it.
pub fn plain(cell: &str, part: &str) -> Result<String, Fault> {
    let of_part = |fault: &str| format!("the {part} {fault}");
    if cell.len() > LONGEST_MARKUP {
        let long = format!("has {} characters, which is far too many.", cell.chars().count());
        return Err(of_part(if cell.contains("<img") { PICTURE } else { &long }));
    }
    let text = html::plain(cell).and_then(|text| latex::plain(&text));
    let text = tidy(&text.map_err(|fault| of_part(&fault))?);
    let fault = if is_formula_error(&text) {
        "is a spreadsheet error. Type it again with a ' in front."
    } else if is_garbled(&text) {
        "has a damaged character. Retype it, and save as CSV UTF-8."
    } else if dates::is_date(&text) {
        dates::SPOILT
    } else {
        return Ok(text);
    };
    Err(format!("the {part} {} {fault}", quoted(&text)))
}

/// `#NAME?` is saved in place of text such as `-3 + x`, and `####` for a column too narrow.
fn is_formula_error(text: &str) -> bool {
    let name = text.strip_prefix('#').filter(|it| it.len() > 1 && !it.contains([' ', '=']));
    let is_error = |it: &str| it.ends_with(['!', '?', '#']) || ["N/A", "NV"].contains(&it);
    name.is_some_and(is_error) || text.starts_with("Err:5")
}

/// One bad byte has UTF-8 read as Windows-1252, which makes `Ã—` of `×` and `âˆ’` of `−`.
fn is_garbled(text: &str) -> bool {
    let split = |pair| matches!(pair, ('Â' | 'Ã', '¡'..='¿' | '—') | ('â', '€' | 'ˆ' | '‰' | '‚'));
    // Another alphabet's code page gives whole words of accented letters.
    let accented = |c: char| ('À'..='ÿ').contains(&c) && c.is_alphabetic();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.len() >= 8 && word.chars().all(accented))
        || text.contains(char::REPLACEMENT_CHARACTER)
        || text.chars().zip(text.chars().skip(1)).any(split)
}

/// With plain spaces and line ends, and nothing that cannot be seen.
fn tidy(cell: &str) -> String {
    let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    let visible = guarded.unwrap_or(cell).chars().filter(|&c| !invisible(c) && c != '\u{ad}');
    let mut plain = String::new();
    for c in visible {
        let accent = ACCENTS.iter().find(|(accent, ..)| *accent == c);
        let mut letters = accent.iter().flat_map(|(_, bare, with)| bare.chars().zip(with.chars()));
        let accented = letters.find(|&(bare, _)| plain.ends_with(bare));
        let c = accented.and_then(|(_, with)| plain.pop().and(Some(with))).unwrap_or(c);
        plain.push(match c {
            '\n' | '\x0b' | '\u{2028}' | '\u{2029}' => '\n',
            _ if c.is_whitespace() || ('！'..='～').contains(&c) => to_ascii(c),
            _ => c,
        });
    }
    let plain = plain.replace('℃', "°C").replace('℉', "°F");
    plain.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}
