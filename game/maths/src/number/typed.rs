//! What keyboards and pasting make of digits, signs and separators.

use super::hint::Hint;

/// No answer is longer than this, in characters.
const LONGEST: usize = 200;

const VULGAR: [(char, &str); 18] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅕', "1/5"),
    ('⅖', "2/5"),
    ('⅗', "3/5"),
    ('⅘', "4/5"),
    ('⅙', "1/6"),
    ('⅚', "5/6"),
    ('⅐', "1/7"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
    ('⅑', "1/9"),
    ('⅒', "1/10"),
];

/// `text` in the ASCII digits, signs and separators, with single spaces.
pub fn tidy(text: &str) -> Result<String, Hint> {
    let mut plain = String::new();
    for c in text.trim().chars().filter(|&c| !invisible(c)).take(LONGEST + 1) {
        match (c, VULGAR.iter().find(|(vulgar, _)| *vulgar == c)) {
            (_, Some((_, fraction))) => plain.extend([" ", fraction]),
            ('⁄' | '∕', _) => plain.push('/'),
            ('∶', _) => plain.push(':'),
            ('≈', _) => plain.push('='),
            ('⋅' | '∙' | '‧', _) => plain.push('·'),
            _ => plain.push(to_ascii(c)),
        }
    }
    if plain.chars().count() > LONGEST {
        return Err(Hint::TooLarge);
    }
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(plain).filter(|plain| !plain.is_empty()).ok_or(Hint::Empty)
}

/// Zero-width and direction marks, which come along with pasted text.
pub fn invisible(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202c}' | '\u{2060}' | '\u{feff}')
}

/// What other keyboards type for the ASCII digits, signs and separators.
pub fn to_ascii(c: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (c as u32 - from as u32) as u8);
    match c {
        '！'..='～' => shifted('！', b'!'),
        // Arabic, Persian and Devanagari digits.
        '\u{660}'..='\u{669}' => shifted('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', b'0'),
        '\u{966}'..='\u{96f}' => shifted('\u{966}', b'0'),
        '\u{2010}'..='\u{2015}' | '−' | '˗' | '⁃' | '⁻' | '₋' | '➖' | '﹘' | '﹣' => {
            '-'
        }
        '\u{58a}' | '\u{5be}' | '\u{2e3a}' | '\u{2e3b}' => '-',
        // The minus key of a Japanese keyboard types a long-vowel mark.
        'ー' | 'ｰ' => '-',
        '﹢' | '➕' => '+',
        '。' => '.',
        '、' => ',',
        '’' => '\'',
        c if c.is_whitespace() => ' ',
        c => c,
    }
}

/// The digits of `1234567`, or of `1,234,567` with any one separator.
pub fn ungroup(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return Some(text.into());
    };
    let groups: Vec<&str> = text.split(separator).collect();
    let digits = groups.concat();
    let regular = (1..=3).contains(&groups[0].len())
        && !text.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3)
        && digits.chars().all(|c| c.is_ascii_digit());
    regular.then_some(digits)
}
