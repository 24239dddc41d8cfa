//! Moodle's Aiken: a question, lettered options, and `ANSWER: B`.

use super::draft::{no_such_option, Draft, Drafts};
use crate::import::error::Fault;
use crate::import::text::cell::{lettered, place};

const NO_KEY: &str = "options from A on, and then a line such as ANSWER: B, must follow this.";
const KEY: [&str; 5] = ["answer", "ans", "correct answer", "correct", "answers"];
const SOLUTION: [&str; 3] = ["explanation", "solution", "feedback"];

/// Each question has the number of the line on which it starts.
pub fn read(text: &str) -> Option<Drafts> {
    let lines: Vec<(u32, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
    let is_key = |(_, line): &(u32, &str)| after(line, &KEY).is_some();
    if !lines.iter().any(is_key) || !lines.iter().any(|(_, line)| option(line, 0).is_some()) {
        return None;
    }
    let (mut drafts, mut rest) = (Drafts::new(), &lines[..]);
    while let Some(start) = rest.iter().position(|(_, line)| !line.is_empty()) {
        let (number, first) = rest[start];
        rest = &rest[start..];
        if let Some((solution, (_, last))) = after(first, &SOLUTION).zip(drafts.last_mut()) {
            last.iter_mut().for_each(|draft| draft.solution += solution);
            rest = &rest[1..];
            continue;
        }
        let (draft, length) = question(rest);
        drafts.push((number, draft));
        rest = &rest[length..];
    }
    Some(drafts)
}

/// The question that begins `lines`, and how many of them it takes.
fn question(lines: &[(u32, &str)]) -> (Result<Draft, Fault>, usize) {
    let (mut text, mut options, mut parted) = (Vec::new(), Vec::new(), false);
    for (at, &(_, line)) in lines.iter().enumerate() {
        if let Some(key) = after(line, &KEY) {
            let right = right(key, &options).ok_or_else(|| no_such_option(key));
            let draft = right.and_then(|right| Draft::among(&text.join("\n"), options, &[right]));
            return (draft, at + 1);
        } else if line.is_empty() {
            parted = true;
        } else if let Some(option) = option(line, options.len()).filter(|_| at > 0) {
            options.push(option.to_string());
        } else if options.is_empty() && !parted {
            text.push(line);
        } else {
            return (Err(NO_KEY.into()), at);
        }
    }
    (Err(NO_KEY.into()), lines.len())
}

fn option(line: &str, wanted: usize) -> Option<&str> {
    let is_letter = line.trim_start_matches('(').starts_with(char::is_alphabetic);
    lettered(line).filter(|&(place, _)| is_letter && place == wanted).map(|(_, text)| text)
}

/// What follows one of these `names` and a colon.
fn after<'a>(line: &'a str, names: &[&str]) -> Option<&'a str> {
    let (name, rest) = line.split_once(':')?;
    names.contains(&name.trim().to_lowercase().as_str()).then(|| rest.trim())
}

/// The place of `B`, `(b)` or `B.`, or of `B. 27` if that is the option.
fn right(key: &str, options: &[String]) -> Option<usize> {
    let repeated = lettered(key).filter(|&(at, text)| options.get(at).is_some_and(|it| it == text));
    let letter =
        key.trim_matches(['(', ')', '.', ' ']).parse().ok().filter(char::is_ascii_alphabetic);
    letter.and_then(place).or(repeated.map(|(at, _)| at)).filter(|&at| at < options.len())
}
