//! `backrooms questions` and `backrooms topics`.

use crate::arguments::{checked, Questions};
use crate::data::Source;
use crate::output::{say, Mistake};
use backrooms::host::launch::Launch;
use classroom::import::{Reading, Say};
use maths::learning::{Course, Selection};
use maths::number::read_whole;
use maths::question::{Key, Question, Topic, Verdict};
use serde_json::{json, Value};
use std::process::ExitCode;

/// The levels that every game has. Only its data can tell of more.
const USUAL_LEVELS: u32 = 50;

pub fn print(source: &Source, options: Questions) -> Result<ExitCode, Mistake> {
    if let Some(text) = options.trial {
        say(trial(&text, options.answer, options.prompt.unwrap_or_default()));
        return Ok(ExitCode::SUCCESS);
    }
    let level = options.level.unwrap_or(1);
    let seed = options.seed.unwrap_or_else(backrooms::host::launch::fresh_seed);
    let course = course(source, checked(options.course.added_to(Launch::default()))?, level)?;
    let sheet = course.sheet(seed, level, options.count);
    if options.json {
        sheet.iter().for_each(|question| say(as_json(question)));
        return Ok(ExitCode::SUCCESS);
    }
    let indented = |text: &str| text.replace('\n', "\n     ");
    say(format!("Worksheet for level {level} (seed {seed})\n"));
    for (number, question) in (1..).zip(&sheet) {
        let diagram = question.diagram.iter().map(|diagram| {
            // To read a grid is part of the question, which its description would answer.
            format!("\n{}", diagram.in_characters().unwrap_or(format!("[{}]", diagram.words())))
        });
        let choices = question.key.choices().iter().map(|choice| format!("\n○ {choice}"));
        let asked = question.prompt.clone() + &diagram.chain(choices).collect::<String>();
        say(format!("{number:3}. {}\n", indented(&asked)));
    }
    say("Key\n");
    for (number, question) in (1..).zip(&sheet) {
        say(format!("{number:3}. {}\n     {}\n", question.key, indented(&question.solution)));
    }
    Ok(ExitCode::SUCCESS)
}

fn trial(text: &str, key: Option<Key>, prompt: String) -> String {
    let question = key.map(|key| Question::new(Topic::PACK, 1, prompt, key, String::new()));
    match question.map(|question| question.mark(text)) {
        None => read_whole(text).map_or("unreadable".into(), |answer| answer.to_string()),
        Some(Verdict::Right) => "right".into(),
        Some(Verdict::Wrong(_)) => "wrong".into(),
        Some(Verdict::Hint(_)) => "unreadable".into(),
    }
}

/// Loading the game takes a second or two, so it is left for what only the game can judge: a
/// level or a character that a designer may have added.
fn course(source: &Source, launch: Launch, level: u32) -> Result<Course, Mistake> {
    source.named_folder()?;
    let pack = launch.pack.as_ref().map(|file| {
        let reading = Reading::of(file.bytes.as_ref().ok()?, &Say::default()).ok()?;
        reading.pack().filter(|_| reading.faults.is_empty())
    });
    if level > USUAL_LEVELS || pack == Some(None) {
        let mut game = source.start(launch)?;
        game.play().content.level(level)?;
        return Ok(Course { currency: game.play().prices(), ..game.play().course.clone() });
    }
    let mut course = Course::new(launch.selection(&Selection::default()), pack.flatten());
    course.currency = launch.currency.unwrap_or_default();
    Ok(course)
}

fn as_json(Question { topic, tier, prompt, key, solution, diagram, .. }: &Question) -> Value {
    // A choice that is a plain integer is a number too, as the answer and among the choices.
    let value = |text: &str| {
        let plain = text.replace('−', "-");
        let whole = plain.parse::<i64>().ok().filter(|whole| whole.to_string() == plain);
        whole.map_or(json!(text), Value::from)
    };
    let answer = match (key.value().whole(), key.choices()) {
        (Some(whole), _) => whole.into(),
        (None, []) => key.text().replace('−', "-").into(),
        (None, _) => value(&key.text()),
    };
    let mut object = json!({ "category": topic.id, "tier": tier, "prompt": prompt, "answer": answer, "solution": solution });
    if !key.choices().is_empty() {
        object["choices"] = key.choices().iter().map(|choice| value(choice)).collect();
    }
    if let Some(unit) = key.unit() {
        object["unit"] = unit.into();
    }
    if let Some(diagram) = diagram {
        object["diagram"] = diagram.svg().into();
        if let Some(board) = diagram.board() {
            object["pointing"] = board.aim.id().into();
        }
    }
    object
}

pub fn list_topics(json: bool) -> ExitCode {
    let width = Topic::all().map(|topic| topic.id.len()).max().unwrap_or(0);
    let mut topics: Vec<Topic> = Topic::all().collect();
    topics.sort_by_key(|topic| topic.strand);
    for topic in topics {
        let (id, name, strand, year) = (topic.id, topic.name, topic.strand.id(), topic.year);
        if json {
            let seal = if topic.seal.is_some() { "worked" } else { "plain" };
            say(json!({ "id": id, "name": name, "strand": strand, "year": year, "seal": seal }));
        } else {
            say(format!("{id:width$}  {strand:8}  year {year:<2}  {name}"));
        }
    }
    ExitCode::SUCCESS
}
