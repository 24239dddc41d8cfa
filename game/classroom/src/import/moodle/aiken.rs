//! Aiken: a question, lettered options, and `ANSWER: B`.

use crate::import::draft::{Draft, Drafts};
use crate::import::error::Fault;

pub fn read(text: &str) -> Option<Drafts> {
    let lines = || (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let starts = |(_, line): (u32, &str)| option(line).is_some_and(|(letter, _)| letter == 'A');
    if !lines().any(|(_, line)| key(line).is_some()) || !lines().any(starts) {
        return None;
    }
    let mut drafts = Drafts::new();
    let (mut start, mut question, mut options) = (0, Vec::new(), Vec::new());
    for (number, line) in lines() {
        if let Some(letter) = key(line) {
            let right = options.iter().position(|&(label, _)| label == letter);
            let texts = options.drain(..).map(|(_, text): (char, &str)| text.into()).collect();
            let draft = match right {
                Some(right) => Draft::among(&question.join("\n"), texts, &[right]),
                None => Err(Fault::NoSuchOption(letter.into())),
            };
            drafts.push((if question.is_empty() { number } else { start }, draft));
            question.clear();
        } else if let Some(option) = option(line).filter(|_| !question.is_empty()) {
            options.push(option);
        } else {
            if !options.is_empty() {
                drafts.push((start, Err(Fault::NoAnswerLine)));
                (question, options) = Default::default();
            }
            start = if question.is_empty() { number } else { start };
            question.push(line);
        }
    }
    drafts.extend((!question.is_empty()).then_some((start, Err(Fault::NoAnswerLine))));
    Some(drafts)
}

/// `A. text` or `A) text`.
fn option(line: &str) -> Option<(char, &str)> {
    let letter = line.chars().next().filter(char::is_ascii_alphabetic)?;
    let text = line[1..].strip_prefix(['.', ')'])?.strip_prefix([' ', '\t'])?;
    Some((letter.to_ascii_uppercase(), text.trim()))
}

fn key(line: &str) -> Option<char> {
    let (word, letter) = line.split_once(':')?;
    let letter: char = letter.trim().parse().ok().filter(char::is_ascii_alphabetic)?;
    word.trim().eq_ignore_ascii_case("answer").then_some(letter.to_ascii_uppercase())
}
