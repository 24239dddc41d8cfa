//! Questions on paper, with room to work and a key on a page of its own.

use html_escape::encode_text;
use maths::learning::Course;
use maths::number::{stacked, Piece};
use maths::question::{Question, Topic, MAX_TIER};
use maths::random::{keyed, Choose, Stream, QUESTIONS};
use std::collections::{BTreeMap, BTreeSet};

/// How often a topic is asked for a question that the sheet does not have yet.
const TRIES: usize = 60;
/// How often it is asked for another kind than its last, before the same kind will do.
const TRIES_FOR_A_CHANGE: usize = 4;
/// A question longer than this, in characters, takes both columns.
const NARROW: usize = 260;
/// The room in one column of a sheet of A4, in millimetres.
const COLUMN: f64 = 79.0;
/// Choices no longer than this stand two to a line.
const SHORT_CHOICE: usize = 14;

/// A sheet of questions to print.
#[derive(Clone, Debug)]
pub struct Worksheet {
    title: String,
    questions: Vec<Question>,
}

impl Worksheet {
    /// The most generated questions on one sheet.
    pub const LONGEST: u32 = 200;

    /// All of a pack's questions, once each and in its order. With no pack, `count` questions that
    /// take the topics in turn and rise from the first tier to the hardest chosen.
    pub fn new(title: &str, course: &Course, count: u32, seed: u64) -> Self {
        let mut rng = keyed(seed, 0, QUESTIONS, 0);
        let questions = match &course.pack {
            Some(pack) => pack.entries().iter().map(|entry| entry.dealt(&mut rng)).collect(),
            None => generated(course, count.clamp(1, Self::LONGEST), &mut rng),
        };
        let title = Some(title.trim()).filter(|title| !title.is_empty()).unwrap_or("Worksheet");
        Self { title: title.into(), questions }
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// A whole web page, with no script and nothing to fetch.
    pub fn html(&self) -> String {
        let (title, style) = (encode_text(&self.title), include_str!("paper.css"));
        let numbered = || (1..).zip(&self.questions);
        let questions: String = numbered().map(|(number, it)| asked(number, it)).collect();
        let answers: String = numbered().map(|(number, it)| answer(number, it)).collect();
        format!(
            "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
             <title>{title}</title><style>{style}</style></head><body><main>\n\
             <section class=\"sheet\"><h1>{title}</h1>\
             <p class=\"pupil\"><span>Name</span><span>Class</span><span>Date</span></p>\n\
             <ol class=\"questions\">\n{questions}</ol></section>\n\
             <section class=\"key\"><h2>Key: {title}</h2><ol>\n{answers}</ol></section>\n\
             </main></body></html>\n"
        )
    }
}

fn generated(course: &Course, count: u32, rng: &mut Stream) -> Vec<Question> {
    let mut topics: Vec<Topic> = course.selection.chosen().collect();
    if topics.len() > count as usize {
        // Otherwise a short sheet would never reach the last of them.
        rng.shuffle(&mut topics);
    }
    let hardest = course.selection.hardest_tier.clamp(1, MAX_TIER);
    let (mut asked, mut kinds) = (BTreeSet::new(), BTreeMap::new());
    let mut draw = |(place, topic): (u32, &Topic)| {
        let tier = 1 + place * hardest / count;
        let fresh = (0..TRIES).find_map(|tries| {
            let question = topic.ask(tier, rng);
            let kind = question.prompt.replace(|c: char| !c.is_alphabetic(), "");
            let changes = kinds.get(topic) != Some(&kind) || tries >= TRIES_FOR_A_CHANGE;
            let drawn = question.diagram.as_ref().map(|diagram| diagram.words().to_string());
            let new =
                changes && asked.insert((question.prompt.clone(), drawn, question.key.text()));
            new.then(|| {
                kinds.insert(*topic, kind);
                question
            })
        });
        fresh.unwrap_or_else(|| topic.ask(tier, rng)).priced(course.currency)
    };
    (0..count).zip(topics.iter().cycle()).map(&mut draw).collect()
}

fn asked(number: u32, question: &Question) -> String {
    let diagram = question.diagram.as_ref().map(|diagram| diagram.printed(COLUMN));
    let (diagram, width) = diagram.map(|it| (it.svg, it.width)).unwrap_or_default();
    let wide = if question.prompt.chars().count() > NARROW { " class=\"wide\"" } else { "" };
    let (prompt, reply) = (typeset(&unbroken(&question.prompt)), reply(question));
    format!(
        "<li{wide}><b class=\"number\">{number}</b><div><p class=\"prompt\">{prompt}</p>\
         <div class=\"room\" style=\"--diagram:{width:.1}mm\">{diagram}</div>{reply}</div></li>\n"
    )
}

/// So that no line ends in the middle of `y = 25`.
fn unbroken(text: &str) -> String {
    let bind = |text: String, sign: &char| {
        text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"))
    };
    ['=', '≈', ':'].iter().fold(text.into(), bind)
}

/// Boxes to tick, or a line to write on, unless the answer is drawn.
fn reply(question: &Question) -> String {
    let choices = question.key.choices();
    if question.board().is_some() {
        return String::new();
    }
    if choices.is_empty() {
        return match question.key.instruction() {
            Some(form) => format!("<p class=\"line long\">{}:</p>", encode_text(&form)),
            None => "<p class=\"line\">Answer</p>".into(),
        };
    }
    let short = choices.iter().all(|choice| choice.chars().count() <= SHORT_CHOICE);
    let item = |(letter, choice): (char, &String)| {
        format!("<li><b>{letter}</b><span>{}</span></li>", typeset(choice))
    };
    let items: String = ('A'..).zip(choices).map(item).collect();
    format!("<ul class=\"choices{}\">{items}</ul>", if short { " short" } else { "" })
}

fn answer(number: u32, question: &Question) -> String {
    let answer = question.key.to_string();
    let letter = ('A'..).zip(question.key.choices()).find(|(_, choice)| **choice == answer);
    let letter = letter.map(|(letter, _)| format!("({letter}) ")).unwrap_or_default();
    let steps: String =
        question.solution.lines().map(|it| format!("<p>{}</p>", typeset(&unbroken(it)))).collect();
    format!(
        "<li><b class=\"number\">{number}</b><div><p class=\"answer\">{letter}{}</p>{steps}</div></li>\n",
        typeset(&answer)
    )
}

/// Text with its fractions stacked. The slash stays, unseen, for screen readers and for copying.
fn typeset(text: &str) -> String {
    let piece = |piece: Piece| match piece {
        Piece::Text(text) => encode_text(text).into_owned(),
        Piece::Fraction(top, bottom) => format!(
            "<span class=\"fraction\"><span>{}</span><i>/</i><span>{}</span></span>",
            encode_text(top),
            encode_text(bottom)
        ),
    };
    stacked(text).into_iter().map(piece).collect()
}
