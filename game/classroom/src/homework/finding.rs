//! Finds the codes in a heap of messages, whatever mail and chat programs have done to them.

use super::code::{self, GROUP, LONGEST, PREFIX};
use super::error::HomeworkError;
use super::work::Work;
use crate::code::Unread;

const MOST_MEGABYTES: usize = 2;
const MOST_CODES: usize = 1000;
/// What a hand may put between groups.
const BETWEEN: [char; 6] = ['-', ' ', '_', '.', ',', '/'];
/// A reply quotes lines with >, mail wraps them with =, and chat escapes dashes with \.
const ADDED: [char; 4] = ['\n', '>', '=', '\\'];
/// Groups in a row that are taken for a code whose start is lost.
const STRAY_GROUPS: usize = 4;

pub(super) struct Found {
    /// From 1.
    pub line: u32,
    pub work: Result<Work, Unread>,
}

/// For each whole code in `text`, the id of the homework that it is for.
pub fn homework_ids(text: &str) -> Result<Vec<u32>, HomeworkError> {
    Ok(find(text)?.into_iter().filter_map(|found| Some(found.work.ok()?.homework)).collect())
}

/// In the order of the text.
pub(super) fn find(text: &str) -> Result<Vec<Found>, HomeworkError> {
    if text.len() > MOST_MEGABYTES << 20 {
        return Err(HomeworkError::LongText { megabytes: MOST_MEGABYTES });
    }
    let plain: String = text.chars().filter_map(plain).collect();
    let (mut rest, mut found, mut line) = (plain.as_str(), Vec::new(), 1);
    let lines = |text: &str| text.matches('\n').count() as u32;
    loop {
        let (before, after) = rest.split_at(next_start(rest));
        let strays = (line..).zip(before.split('\n')).filter(|(_, text)| has_stray(text));
        found.extend(strays.map(|(line, _)| Found { line, work: Err(Unread::Damaged) }));
        line += lines(before);
        if found.len() > MOST_CODES {
            return Err(HomeworkError::ManyCodes(MOST_CODES));
        }
        let Some(body) = after.strip_prefix(PREFIX) else { return Ok(found) };
        let (work, end) = read(body);
        found.push(Found { line, work });
        (line, rest) = (line + lines(&body[..end]), &body[end..]);
    }
}

/// ASCII capitals, with one kind of dash, space and line break, and nothing unseen.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            return None
        }
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '\n' => c,
        _ if c.is_whitespace() => ' ',
        // The full-width forms that East Asian keyboards type.
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8).to_ascii_uppercase(),
        _ if c.is_ascii() => c.to_ascii_uppercase(),
        _ => '?',
    })
}

/// The letters and digits that a text begins with, each with its place.
fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    let kept = text.char_indices().filter(|(_, c)| !BETWEEN.contains(c) && !ADDED.contains(c));
    kept.take_while(|(_, c)| c.is_ascii_alphanumeric()).take(LONGEST)
}

/// Where the next code begins, or the text's end. With no dash, the prefix may be only a word, so
/// the version has to follow: a zero, and a digit, A or B.
fn next_start(text: &str) -> usize {
    let is_start = |&at: &usize| {
        let body = &text[at + PREFIX.len()..];
        let mut first = symbols(body).map(|(_, symbol)| symbol);
        body.starts_with('-')
            || matches!(
                [first.next(), first.next()],
                [Some('0' | 'O'), Some('0'..='9' | 'A' | 'B')]
            )
    };
    text.match_indices(PREFIX).map(|(at, _)| at).find(is_start).unwrap_or(text.len())
}

/// What follows a prefix, and where the code in it ends.
fn read(text: &str) -> (Result<Work, Unread>, usize) {
    let (places, symbols): (Vec<usize>, String) = symbols(text).unzip();
    match code::read(&symbols) {
        Ok((version, body, count)) => {
            (Work::from_bytes(version, &body).ok_or(Unread::Damaged), places[count - 1] + 1)
        }
        Err(why) => (Err(why), end_of_damage(&text[..next_start(text)])),
    }
}

/// A damaged code goes on to the next line only if it was broken after a dash.
fn end_of_damage(text: &str) -> usize {
    let mut ends = text.match_indices('\n').map(|(at, _)| at);
    ends.find(|&at| !text[..at].trim_end_matches(' ').ends_with(['-', '='])).unwrap_or(text.len())
}

/// Words and numbers can have a group's length too, but they do not mix letters with digits.
fn has_stray(line: &str) -> bool {
    let is_group = |it: &&str| it.len() == GROUP && it.bytes().all(|c| c.is_ascii_alphanumeric());
    let is_mixed = |it: &&str| it.contains(char::is_numeric) && it.contains(char::is_alphabetic);
    let words = line.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words: Vec<&str> = words.collect();
    words.windows(STRAY_GROUPS).any(|run| run.iter().all(is_group) && run.iter().any(is_mixed))
}
