//! The text of a question, an option or a solution, made fit for the dialog.

use super::dates;
use super::error::Fault;
use super::markup::{self, Unshown};
use maths::number::typed::{invisible, to_ascii};

/// What the dialog has room for.
pub struct Room {
    part: &'static str,
    characters: usize,
    lines: usize,
}

pub const QUESTION: Room = Room { part: "question", characters: 600, lines: 10 };
pub const ANSWER: Room = Room { part: "answer", ..OPTION };
pub const OPTION: Room = Room { part: "option", characters: 80, lines: 1 };
pub const SOLUTION: Room = Room { part: "solution", characters: 400, lines: 8 };

/// The most bytes of a cell that are searched for markup.
const LONGEST_MARKUP: usize = 6000;

/// What is saved in place of text such as `-3 + x`, which a spreadsheet takes for a formula.
const FORMULA_ERRORS: &[&str] =
    &["#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"];

/// An accent, the letters that take it, and those letters with it on.
const ACCENTS: &[(char, &str, &str)] = &[
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{308}', "aeiouyAEIOUY", "äëïöüÿÄËÏÖÜŸ"),
    ('\u{30a}', "aA", "åÅ"),
    ('\u{327}', "cC", "çÇ"),
];

/// How a file's text is to be taken.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    /// Whether the font has a character.
    pub can_draw: &'a dyn Fn(char) -> bool,
    /// The game wrote the file, so what looks like markup or a date is just text.
    pub literal: bool,
}

impl Room {
    /// The text, if it fits and can be drawn.
    pub fn read(&self, cell: &str, pen: Pen) -> Result<String, Fault> {
        let (part, text) = (self.part, self.plain(cell, pen)?);
        let undrawable =
            |&c: &char| !matches!(c, ' ' | '\n') && (c.is_control() || !(pen.can_draw)(c));
        if let Some(character) = text.chars().find(undrawable) {
            return Err(Fault::Undrawable { part, character });
        }
        for (unit, has, most) in [
            ("characters", text.chars().count(), self.characters),
            ("lines", text.lines().count(), self.lines),
        ] {
            if has > most {
                return Err(Fault::TooLong { part, unit, has, most });
            }
        }
        Ok(text)
    }

    /// The text without its markup, unless a spreadsheet has spoilt it.
    pub fn plain(&self, cell: &str, pen: Pen) -> Result<String, Fault> {
        let part = self.part;
        if pen.literal {
            return Ok(cell.into());
        }
        if cell.len() > LONGEST_MARKUP {
            let (has, most) = (cell.chars().count(), self.characters);
            return Err(match cell.contains("<img") {
                true => Fault::Unshown { part, what: Unshown::Picture },
                false => Fault::TooLong { part, unit: "characters", has, most },
            });
        }
        let text = tidy(&markup::plain(cell).map_err(|what| Fault::Unshown { part, what })?);
        let too_narrow = text.len() > 2 && text.bytes().all(|byte| byte == b'#');
        if FORMULA_ERRORS.contains(&text.as_str()) || text.starts_with("Err:5") || too_narrow {
            return Err(Fault::FormulaError { part, cell: text });
        }
        if is_garbled(&text) {
            return Err(Fault::Garbled { part });
        }
        if dates::is_date(&text) {
            return Err(Fault::Date { part, cell: Some(text) });
        }
        Ok(text)
    }
}

/// Whether a word of `text` begins with one of these `stems`, which are in lower case.
pub fn mentions(text: &str, stems: &[&str]) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic() && c != '-');
    words.any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

/// Excel's plain CSV saves `?` for the signs that its code page lacks, as in `90 ? 35` or `?49`.
pub fn may_have_lost_a_sign(question: &str) -> bool {
    let chars: Vec<char> = question.chars().collect();
    let between =
        |w: &[char]| w[0].is_ascii_digit() && w[1..4] == [' ', '?', ' '] && w[4].is_ascii_digit();
    let before = |w: &[char]| w[0] == '?' && w[1].is_ascii_digit();
    (chars.windows(5).any(between) && !question.contains('=')) || chars.windows(2).any(before)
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
    let plain: String = visible
        .map(|c| match c {
            '\n' | '\x0b' | '\u{2028}' | '\u{2029}' => '\n',
            '！'..='～' => to_ascii(c),
            _ if c.is_whitespace() => ' ',
            _ => c,
        })
        .collect();
    let plain = plain.replace('℃', "°C").replace('℉', "°F");
    join_accents(&plain).trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// Text pasted from a PDF can have an accent as a character of its own, after its letter.
fn join_accents(text: &str) -> String {
    let mut joined = String::new();
    for c in text.chars() {
        let accented =
            ACCENTS.iter().find(|(accent, ..)| *accent == c).and_then(|(_, bare, with)| {
                with.chars().nth(bare.chars().position(|letter| joined.ends_with(letter))?)
            });
        if accented.is_some() {
            joined.pop();
        }
        joined.push(accented.unwrap_or(c));
    }
    joined
}
