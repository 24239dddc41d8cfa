//! Moodle's GIFT: paragraphs such as `::title:: question {=right ~wrong}`.
//!
//! GIFT wants a backslash before each of its own signs, and people forget. Such a sign is taken
//! as text where it can be nothing else, and is a fault where it could also mark an answer.

use super::draft::{unaskable, Draft, Drafts, NO_ANSWER, SEVERAL_RIGHT};
use crate::import::error::Fault;
use crate::import::text::cell::is_answer;
use crate::import::text::markdown;
use crate::import::text::notation::{closing_brace, GAP};
use std::ops::RangeFrom;

/// While the marks are read, a sign with a backslash stands aside as a noncharacter.
const SIGNS: &str = "\\:#={}~";
const STAND_INS: RangeFrom<char> = '\u{fdd0}'..;
const MARKS: [char; 3] = ['=', '~', '#'];
/// LaTeX commands that begin like GIFT's `\n`.
const NO_NEWLINE: [&str; 7] = ["e", "eq", "ot", "otin", "eg", "leq", "geq"];
const LOOSE_EQUALS: &str = "an = in the braces may mark an answer or be text. Write \\= for text.";

/// Each question has the number of the line on which it starts.
pub fn read(text: &str) -> Option<Drafts> {
    let paragraphs = paragraphs(text);
    let ends = |inside: &str, after: &str| truth(inside).is_none() || after.trim().len() < 2;
    let marks = |&(_, inside, after): &Block| is_answers(inside) && ends(inside, after);
    let is_marked = |text: &str| text.starts_with("::") || blocks(text).iter().any(marks);
    let marked = paragraphs.iter().filter(|(_, text)| is_marked(text)).count();
    // A table may have braces too, but more of its lines end in a cell with an answer.
    let lines = text.lines().filter(|line| !line.trim().starts_with(['=', '~', '#', '/']));
    let rows = lines.filter_map(|it| it.rsplit_once([',', ';', '\t', '|']));
    let is_gift = marked > 0 && marked >= rows.filter(|(_, last)| is_answer(last)).count();
    is_gift.then(|| paragraphs.iter().map(|(line, text)| (*line, question(text))).collect())
}

/// Each with its first line's number, and without comments and categories.
fn paragraphs(text: &str) -> Vec<(u32, String)> {
    let (mut all, mut open) = (Vec::<(u32, String)>::new(), false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.starts_with("//") || line.starts_with("$CATEGORY:") {
            continue;
        }
        let line = SIGNS.chars().zip(STAND_INS).fold(line.to_string(), |line, (sign, stand_in)| {
            line.replace(&format!("\\{sign}"), &stand_in.to_string())
        });
        match all.last_mut() {
            _ if line.is_empty() => {}
            Some((_, text)) if open => *text += &format!("\n{line}"),
            _ => all.push((number, line.clone())),
        }
        open = !line.is_empty();
    }
    all
}

/// The name of the format in front of `text`, and the rest.
fn formatted(text: &str) -> Option<(&'static str, &str)> {
    let formats = ["[html]", "[moodle]", "[plain]", "[markdown]"];
    formats.into_iter().find_map(|name| Some((name, text.trim().strip_prefix(name)?)))
}

/// As HTML and LaTeX, given the format of its question.
fn restored(text: &str, format: &str) -> String {
    let (format, text) = formatted(text).unwrap_or((format, text));
    let has_latex = text.replace("\\n", "").contains('\\');
    let mut pieces = text.split("\\n");
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let word = piece.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default();
        let is_command = NO_NEWLINE.contains(&word) || (has_latex && !word.is_empty());
        text.extend([if is_command { "\\n" } else { "\n" }, piece]);
    }
    let sign = |c| SIGNS.chars().zip(STAND_INS).find(|it| it.1 == c).map_or(c, |it| it.0);
    let text: String = text.trim().chars().map(sign).collect();
    match format {
        "[markdown]" => markdown::html(&text),
        "[plain]" => html_escape::encode_text(&text).into(),
        _ => text,
    }
}

/// What is before, inside and after a pair of braces.
type Block<'a> = (&'a str, &'a str, &'a str);

/// The outermost braces, but for those round the argument of a LaTeX command.
fn blocks(text: &str) -> Vec<Block<'_>> {
    let (mut all, mut from, mut in_latex) = (Vec::new(), 0, false);
    while let Some(start) = text[from..].find('{').map(|at| from + at) {
        let Some(end) = closing_brace(&text[start..]).map(|at| start + at) else { break };
        let (between, inside) = (&text[from..start], text[start + 1..end].trim());
        let command = between.trim_end_matches(char::is_alphabetic).ends_with('\\');
        in_latex = command || between.ends_with(['^', '_']) || (in_latex && between.is_empty());
        if !in_latex || inside.starts_with(MARKS) {
            all.push((&text[..start], inside, &text[end + 1..]));
        }
        from = end + 1;
    }
    all
}

fn is_answers(inside: &str) -> bool {
    let choice = inside.contains('~') && inside.contains(['=', '%']);
    inside.starts_with(MARKS) || choice || truth(inside).is_some()
}

fn truth(inside: &str) -> Option<&'static str> {
    match inside.split('#').next()?.trim() {
        "T" | "TRUE" | "True" | "true" => Some("True"),
        "F" | "FALSE" | "False" | "false" => Some("False"),
        _ => None,
    }
}

fn question(text: &str) -> Result<Draft, Fault> {
    let titled = text.strip_prefix("::").and_then(|rest| rest.split_once("::"));
    let text = titled.map_or(text, |(_, text)| text);
    let (format, text) = formatted(text).unwrap_or(("", text));
    let mut all = blocks(text);
    if all.iter().any(|(_, inside, _)| is_answers(inside)) {
        all.retain(|(_, inside, _)| is_answers(inside));
    }
    let (before, inside, after) = match all[..] {
        [block] => block,
        [] if text.contains('{') => Err("the answer is missing, or a { is not closed.")?,
        [] => Err(NO_ANSWER)?,
        _ => Err("it has two answers in braces. Leave an empty line between questions.")?,
    };
    let gap = if after.trim().is_empty() { "" } else { GAP };
    let question = restored(&format!("{before}{gap}{after}"), format);
    let (inside, general) = inside.rsplit_once("####").unwrap_or((inside, ""));
    let draft = if inside.trim().is_empty() {
        Err(unaskable("essay"))
    } else if let Some(truth) = truth(inside) {
        Ok(Draft::typed(&question, truth))
    } else {
        answered(&question, inside, format)
    };
    Ok(Draft { solution: restored(general, format), ..draft? })
}

fn answered(question: &str, inside: &str, format: &str) -> Result<Draft, Fault> {
    let numbers = inside.strip_prefix('#');
    let (inside, is_choice) =
        (numbers.unwrap_or(inside), numbers.is_none() && inside.contains('~'));
    let (pieces, unsure) = pieces(inside.trim())?;
    let (mut texts, mut right, mut has_shares) = (Vec::new(), Vec::new(), false);
    for piece in pieces.iter().filter(|piece| !piece.is_empty()) {
        let text = piece.trim_start_matches(['=', '~']).split('#').next().unwrap_or("").trim();
        let weighted = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(weight, text)| Some((weight.parse().ok()?, text)));
        let is_right = piece.starts_with('=') || !(is_choice || piece.starts_with('~'));
        let (weight, text) = weighted.unwrap_or((if is_right { 100.0 } else { 0.0 }, text));
        right.extend((weight >= 100.0).then_some(texts.len()));
        has_shares |= weight > 0.0;
        texts.push(restored(text, format));
    }
    let accepted = right.iter().map(|&at| texts[at].clone());
    if inside.contains("->") && !is_choice {
        Err(unaskable("matching"))
    } else if unsure && right.len() > 1 {
        Err(LOOSE_EQUALS.into())
    } else if right.is_empty() && has_shares {
        Err(SEVERAL_RIGHT.into())
    } else if is_choice {
        Draft::among(question, texts, &right)
    } else if numbers.is_none() {
        Draft::accepting(question, accepted.collect())
    } else {
        let parted = |text: String| {
            let (value, margin) = text.split_once(':').unwrap_or((&text, "0"));
            let point = value.split_once("..").filter(|(low, high)| low == high);
            (point.map_or(value, |(low, _)| low).trim().to_string(), margin.trim().to_string())
        };
        let (values, margins) = accepted.map(parted).unzip();
        Ok(Draft { exact: !inside.contains(','), margins, ..Draft::accepting(question, values)? })
    }
}

/// Each answer with its mark, and whether one of the marks may be the equals sign of a sum.
fn pieces(inside: &str) -> Result<(Vec<&str>, bool), Fault> {
    let line_each = inside.lines().filter(|line| line.starts_with(['=', '~'])).count() > 1;
    let (mut pieces, mut start, mut unsure, is_choice) =
        (Vec::new(), 0, false, inside.contains('~'));
    for (at, mark) in inside.match_indices(['=', '~']) {
        let before = &inside[start..at];
        let inner = mark == "=" && at > 0 && !before.ends_with('\n');
        let as_in_a_sum = inner && (inside[at..].starts_with("= ") || !before.ends_with(' '));
        if as_in_a_sum && line_each {
            continue;
        }
        let in_feedback = inner && before.contains('#');
        if as_in_a_sum && in_feedback {
            return Err(LOOSE_EQUALS.into());
        }
        unsure |= as_in_a_sum || (in_feedback && is_choice);
        pieces.push(before);
        start = at;
    }
    pieces.push(&inside[start..]);
    Ok((pieces, unsure))
}
