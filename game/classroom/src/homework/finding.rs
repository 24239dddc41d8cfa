//! Finds the codes in a heap of messages, whatever mail and chat programs have done to them.

use super::code::{self, Unread, GROUP, LONGEST, PREFIX};
use super::work::Work;

/// Groups in a row that are taken for a code whose start is lost.
const STRAY_GROUPS: usize = 4;

pub(super) struct Found {
    /// From 1.
    pub line: u32,
    pub work: Result<Work, Unread>,
}

/// In the order of the text.
pub(super) fn find(text: &str) -> Vec<Found> {
    let plain: String = text.chars().filter_map(plain).collect();
    let (mut found, mut line) = (Vec::new(), 1);
    let lines = |text: &str| text.matches('\n').count() as u32;
    for (index, part) in plain.split(&format!("{PREFIX}-")).enumerate() {
        let mut rest = part;
        if index > 0 {
            let (work, end) = read(part);
            found.push(Found { line, work });
            (line, rest) = (line + lines(&part[..end]), &part[end..]);
        }
        for (below, text) in (0..).zip(rest.split('\n')) {
            let stray = Found { line: line + below, work: Err(Unread::Damaged) };
            found.extend(text.split(' ').any(is_stray).then_some(stray));
        }
        line += lines(rest);
    }
    found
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

/// What follows a prefix, and where the code in it ends.
fn read(text: &str) -> (Result<Work, Unread>, usize) {
    // A reply quotes lines with >, mail wraps them with =, and chat escapes dashes with \.
    let kept = text.char_indices().filter(|&(_, c)| !" \n->=\\".contains(c));
    let kept = kept.take_while(|(_, c)| c.is_ascii_alphanumeric()).take(LONGEST);
    let (places, symbols): (Vec<usize>, String) = kept.unzip();
    match code::read(&symbols) {
        Ok((body, count)) => {
            (Work::from_bytes(&body).ok_or(Unread::Damaged), places[count - 1] + 1)
        }
        Err(why) => (Err(why), end_of_damage(text)),
    }
}

/// A damaged code goes on to the next line only if it was broken after a dash.
fn end_of_damage(text: &str) -> usize {
    let mut ends = text.match_indices('\n').map(|(at, _)| at);
    ends.find(|&at| !text[..at].trim_end_matches(' ').ends_with(['-', '='])).unwrap_or(text.len())
}

fn is_stray(word: &str) -> bool {
    let is_group = |it: &&str| it.len() == GROUP && it.bytes().all(|c| c.is_ascii_alphanumeric());
    let groups: Vec<&str> = word.split('-').filter(is_group).collect();
    let has = |kind: fn(&u8) -> bool| groups.iter().any(|group| group.as_bytes().iter().any(kind));
    groups.len() >= STRAY_GROUPS && has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic)
}
