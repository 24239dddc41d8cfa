//! The rules, for the teacher's desk in `page/`. Values cross as JSON, whose shapes are in
//! `page/rules.js`, and an error is a sentence for the teacher.

mod handout;
mod questions;

use classroom::homework::{homework_ids, Homework};
use classroom::import::{Reading, Role};
use classroom::worksheet::Worksheet;
use maths::number::{stacked, Currency, Piece};
use maths::question::{Topic, MAX_TIER};
use questions::{Questions, Shown};
use serde::de::DeserializeOwned;
use serde_json::{json, Value};
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;

fn sentence(error: impl ToString) -> String {
    error.to_string()
}

fn parsed<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(sentence)
}

/// What there is to choose from, and the limits.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let mut topics: Vec<Topic> = Topic::all().collect();
    topics.sort_by_key(|topic| (topic.strand, topic.year));
    let topic = |it: &Topic| json!({ "id": it.id, "name": it.name, "strand": it.strand.name(), "year": it.year });
    json!({
        "topics": topics.iter().map(topic).collect::<Value>(),
        "currencies": Currency::ALL.iter().map(|it| it.sign()).collect::<Value>(),
        "roles": Role::iter().map(|role| json!([role, role.label()])).collect::<Value>(),
        "tiers": MAX_TIER,
        "largestFile": Reading::LARGEST,
        "largestGoal": Homework::LARGEST_GOAL,
        "longestTitle": Homework::LONGEST_TITLE,
        "longestSheet": Worksheet::LONGEST,
    })
    .to_string()
}

/// Runs of text, and fractions as their top and bottom.
#[wasm_bindgen]
pub fn pieces(text: &str) -> String {
    let piece = |piece| match piece {
        Piece::Text(text) => json!(text),
        Piece::Fraction(top, bottom) => json!([top, bottom]),
    };
    stacked(text).into_iter().map(piece).collect::<Value>().to_string()
}

#[wasm_bindgen]
pub fn sample(topic: &str, tier: u32, number: u32, currency: &str) -> Result<String, String> {
    let problem = topic.parse::<Topic>()?.numbered(tier, number);
    Ok(json!(Shown::from(problem.priced(currency.parse()?))).to_string())
}

/// What a file holds. Its `pack` is the good rows, as a file that has one reading.
#[wasm_bindgen]
pub fn read(bytes: &[u8], say: &str) -> Result<String, String> {
    let reading = Reading::of(bytes, &parsed(say)?).map_err(sentence)?;
    let mut answer = json!(reading);
    answer["pack"] = json!(reading.pack().map(|pack| text(classroom::import::to_csv(&pack))));
    Ok(answer.to_string())
}

/// A homework's link and QR code. `game` is the game's address.
#[wasm_bindgen]
pub fn set(questions: &str, terms: &str, game: &str) -> Result<String, String> {
    let programme = parsed::<Questions>(questions)?.programme()?;
    let homework = parsed::<handout::Terms>(terms)?.homework(programme).map_err(sentence)?;
    Ok(handout::of(&homework, game).to_string())
}

/// The class's marks, from any text with codes in it. `shown` has the missed questions in full.
#[wasm_bindgen]
pub fn mark(link: &str, codes: &str) -> Result<String, String> {
    let homework = Homework::from_link(link).map_err(sentence)?;
    let class = homework.mark(codes).map_err(sentence)?;
    let shown = class.missed.iter().map(|missed| Shown::from(missed.question.clone()));
    let mut answer = json!(class);
    answer["name"] = json!(homework.name());
    answer["shown"] = json!(shown.collect::<Vec<_>>());
    answer["csv"] = json!(text(class.to_csv()));
    Ok(answer.to_string())
}

/// How many of the codes are for each of the links.
#[wasm_bindgen]
pub fn count_codes(links: &str, codes: &str) -> Result<String, String> {
    // Marking is what tells of a faulty link, or of too much text.
    let ids = homework_ids(codes).unwrap_or_default();
    let count = |link: &String| {
        let own = Homework::from_link(link).ok().map(|homework| homework.id());
        ids.iter().filter(|&&id| Some(id) == own).count()
    };
    Ok(parsed::<Vec<String>>(links)?.iter().map(count).collect::<Value>().to_string())
}

/// A whole page of HTML.
#[wasm_bindgen]
pub fn worksheet(questions: &str, title: &str, count: u32, seed: u32) -> Result<String, String> {
    let programme = parsed::<Questions>(questions)?.programme()?;
    Ok(Worksheet::new(title, &programme, count, seed.into()).html())
}

fn text(csv: Vec<u8>) -> String {
    String::from_utf8_lossy(&csv).into_owned()
}
