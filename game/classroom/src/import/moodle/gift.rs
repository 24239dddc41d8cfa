//! GIFT: paragraphs such as `::title:: question {=right ~wrong}`.

use crate::import::draft::{Draft, Drafts};
use crate::import::error::Fault;

/// What a backslash protects. While the marks are read, each stands aside as a noncharacter.
const ESCAPED: [char; 8] = ['\\', ':', '#', '=', '{', '}', '~', 'n'];
const STAND_INS: [char; 8] = [
    '\u{fdd0}', '\u{fdd1}', '\u{fdd2}', '\u{fdd3}', '\u{fdd4}', '\u{fdd5}', '\u{fdd6}', '\u{fdd7}',
];

pub fn read(text: &str) -> Option<Drafts> {
    let paragraphs = paragraphs(text);
    // A table may have braces too, round a set or in LaTeX, but not with these marks after them.
    let marked = |text: &str| {
        let inside = braces(text).map_or("", |(_, inside, _)| inside);
        text.starts_with("::") || inside.starts_with(['=', '~', '#']) || truth(inside).is_some()
    };
    let count = paragraphs.iter().filter(|(_, text)| marked(text)).count();
    let draft = |(line, text): &(u32, String)| (*line, question(text));
    (count > 0).then(|| paragraphs.iter().map(draft).collect())
}

/// Each with its first line's number, and without comments and categories.
fn paragraphs(text: &str) -> Vec<(u32, String)> {
    let (mut all, mut open) = (Vec::<(u32, String)>::new(), false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.starts_with("//") || line.starts_with("$CATEGORY:") {
            continue;
        }
        match all.last_mut() {
            _ if line.is_empty() => {}
            Some((_, text)) if open => *text += &format!("\n{}", protected(line)),
            _ => all.push((number, protected(line))),
        }
        open = !line.is_empty();
    }
    all
}

fn protected(line: &str) -> String {
    let pairs = ESCAPED.iter().zip(STAND_INS);
    pairs.fold(line.into(), |line, (c, with)| line.replace(&format!("\\{c}"), &with.to_string()))
}

/// Without the name of its format, and with its escaped characters back.
fn restored(text: &str) -> String {
    let formats = ["[html]", "[moodle]", "[plain]", "[markdown]"];
    let text = formats.iter().fold(text.trim(), |text, format| text.trim_start_matches(format));
    let back = |c| match STAND_INS.iter().position(|&stand_in| stand_in == c) {
        Some(at) if ESCAPED[at] == 'n' => '\n',
        Some(at) => ESCAPED[at],
        None => c,
    };
    text.trim().chars().map(back).collect()
}

/// What is before, inside and after the answer's braces.
fn braces(text: &str) -> Option<(&str, &str, &str)> {
    // Moodle wants LaTeX's braces escaped, but people forget.
    let opens = |&(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(['=', '~', '#']);
    let (at, _) = text.match_indices('{').find(opens).or(text.rmatch_indices('{').next())?;
    let (inside, after) = text[at + 1..].split_once('}')?;
    Some((&text[..at], inside.trim(), after))
}

fn truth(inside: &str) -> Option<&'static str> {
    match inside.split('#').next()?.trim() {
        "T" | "TRUE" => Some("True"),
        "F" | "FALSE" => Some("False"),
        _ => None,
    }
}

fn question(text: &str) -> Result<Draft, Fault> {
    let titled = text.strip_prefix("::").and_then(|rest| rest.split_once("::"));
    let text = titled.map_or(text, |(_, text)| text);
    let (before, inside, after) = braces(text).ok_or(Fault::NoAnswer)?;
    if inside.contains('{') || after.contains('{') {
        return Err(Fault::SeveralBraces);
    }
    let blank = if after.trim().is_empty() { "" } else { "_____" };
    let question = restored(&format!("{before}{blank}{after}"));
    let (inside, general) = inside.rsplit_once("####").unwrap_or((inside, ""));
    let numerical = inside.strip_prefix('#');
    let answers = answers(numerical.unwrap_or(inside));
    let right = || answers.iter().filter(|answer| answer.right);
    let mut draft = if inside.trim().is_empty() {
        Err(Fault::Unaskable("an essay".into()))
    } else if let Some(truth) = truth(inside) {
        Ok(Draft::typed(&question, truth))
    } else if numerical.is_some() {
        let exact: Result<_, _> = right().map(|answer| exact(&answer.text)).collect();
        Draft::accepting(&question, exact?).map(|draft| Draft { exact: true, ..draft })
    } else if inside.contains('~') {
        let places: Vec<usize> = (0..answers.len()).filter(|&at| answers[at].right).collect();
        if places.is_empty() && inside.contains("~%") {
            return Err(Fault::SeveralRight);
        }
        Draft::among(&question, answers.iter().map(|answer| answer.text.clone()).collect(), &places)
    } else if inside.contains("->") {
        Err(Fault::Unaskable("matching".into()))
    } else {
        Draft::accepting(&question, right().map(|answer| answer.text.clone()).collect())
    }?;
    draft.solution = restored(general);
    Ok(draft)
}

struct Answer {
    text: String,
    /// Whether it earns full marks.
    right: bool,
}

fn answers(inside: &str) -> Vec<Answer> {
    let inside = inside.replace('=', "~=");
    let answer = |(at, text): (usize, &str)| {
        let marked = text.strip_prefix('=');
        let text = marked.unwrap_or(text).split('#').next()?.trim();
        let weighted = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let right = weighted.map_or(marked.is_some() || at == 0, |(weight, _)| weight == "100");
        let text = restored(weighted.map_or(text, |(_, text)| text));
        (!text.is_empty()).then_some(Answer { text, right })
    };
    inside.split('~').enumerate().filter_map(answer).collect()
}

/// The number in `42` or `42:0`. The game has no margins, and would mark wrong what Moodle allows.
fn exact(answer: &str) -> Result<String, Fault> {
    let (value, margin) = answer.split_once(':').unwrap_or((answer, "0"));
    let places = value.trim().split_once('.').map_or(0, |(_, decimals)| decimals.len());
    // Within half of the last digit, only this one number has so few digits.
    let widest = 0.500_001 * 0.1_f64.powi(places.min(20) as i32);
    match answer.split_once("..") {
        Some((low, high)) if low.trim() == high.trim() => Ok(low.trim().into()),
        None if margin.trim().parse().is_ok_and(|margin: f64| margin <= widest) => {
            Ok(value.trim().into())
        }
        _ => Err(Fault::Margin(answer.into())),
    }
}
