//! The dates and times that a spreadsheet makes of fractions and ratios.

use super::cell::mentions;

/// What to say of a cell that has become one.
pub const SPOILT: &str = "is a date or a time. A spreadsheet makes one of 3/4 or 2:3. Type it \
    again with a ' in front, and a ratio with spaces.";

/// Short names of months, as spreadsheets save them in the commoner languages.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec mär mrz mai okt dez \
    janv févr mars avr juin juil août déc ene abr ago dic gen mag giu lug set ott fev out mrt mei \
    maj sty lut kwi cze lip sie wrz paź lis gru янв фев мар апр май июн июл авг сен окт ноя дек \
    січ лют бер кві тра чер лип сер вер жов лис гру";

/// The days of 2015 to 2039, as a spreadsheet counts them.
const RECENT_DAYS: std::ops::RangeInclusive<u32> = 42_005..=51_135;

/// Whether all of `text` is a date, such as `03-Apr`, `03/04` or `3/4/2026`.
pub fn is_date(text: &str) -> bool {
    let text = text.to_lowercase();
    let midnight = [" 00:00:00", "t00:00:00", " 00:00", " 0:00"];
    let text = midnight.iter().find_map(|it| text.strip_suffix(it)).unwrap_or(&text);
    let parts: Vec<&str> = text.split(['-', '/', '.', ' ']).filter(|p| !p.is_empty()).collect();
    let within = |part: &str, low, high| part.parse().is_ok_and(|n: u32| low <= n && n <= high);
    let (day, year) = (|part| within(part, 1, 31), |part| within(part, 1900, 2100));
    let month = |part| MONTHS.split(' ').any(|month| month == part);
    let padded = |part: &str| part.len() == 2 && part.starts_with('0');
    let joined = |by| text.matches(by).count() == parts.len() - 1 && !text.contains([' ', '+']);
    match parts[..] {
        // With only a space, it was typed as a date on purpose.
        [a, b] if month(a) || month(b) => {
            text.contains(['-', '.', '/']) && (within(a, 0, 2100) || within(b, 0, 2100))
        }
        [a, b] => joined('/') && day(a) && day(b) && (padded(a) || padded(b)),
        [a, b, c] if month(b) => day(a) && within(c, 0, 2100),
        [a, b, c] if joined('/') || joined('-') || joined('.') => {
            let short_year = c.len() == 2 && (joined('/') || padded(a) || padded(b));
            day(b) && ((year(a) && day(c)) || (day(a) && (year(c) || short_year)))
        }
        _ => false,
    }
}

/// Whether `answer` is a time of day rather than a ratio.
pub fn is_time(answer: &str, question: &str) -> bool {
    let clock = answer.trim_end_matches(['A', 'P', 'M', 'a', 'p', 'm', ' ']);
    let parts: Vec<&str> = clock.split(':').collect();
    let digits = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let timed = mentions(question, "time clock when arriv") && !mentions(question, "ratio simpl");
    parts.len() > 1
        && parts.iter().all(digits)
        && parts[1..].iter().all(|part| part.len() == 2)
        && (timed || clock != answer || parts.iter().any(|part| part.starts_with('0')))
}

/// Whether `text` is the number under which a spreadsheet keeps a recent date.
pub fn is_day_number(text: &str) -> bool {
    text.parse().is_ok_and(|day| RECENT_DAYS.contains(&day))
}

/// Whether `answer` is such a number, to a question about fractions that has nothing large in it.
pub fn was_a_fraction(answer: &str, question: &str) -> bool {
    let about = question.contains(|c| matches!(c, '/' | '¼'..='¾' | '⅐'..='⅞'));
    let is_large = |digits: &str| digits.len() > 2;
    is_day_number(answer)
        && (about || mentions(question, "fraction probabilit"))
        && !question.split(|c: char| !c.is_ascii_digit()).any(is_large)
        && !mentions(question, "thousand million")
}
