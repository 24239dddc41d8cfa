//! Brings the questions and answers in older files to today's form.

use maths::number::notation::num;
use serde_json::{json, Map, Value};

fn list(value: Option<Value>) -> Vec<Value> {
    match value {
        Some(Value::Array(items)) => items,
        _ => Vec::new(),
    }
}

fn fields(value: Option<Value>) -> Map<String, Value> {
    match value {
        Some(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

/// From a syllabus of categories, and the other topics that were kept beside it.
pub fn selection(syllabus: Option<Value>, others: Option<Value>) -> Value {
    let (mut selection, others) = (fields(syllabus), list(others));
    let categories = match selection.remove("categories") {
        None => maths::question::Topic::categories().map(|topic| json!(topic)).collect(),
        categories => list(categories),
    };
    selection.insert("topics".into(), [categories, others].concat().into());
    selection.into()
}

/// From a run that held its pack, and the two question systems' choices side by side.
pub fn run(run: &mut Value) {
    let Some(run) = run.as_object_mut() else { return };
    let mut take = |name: &str| run.remove(name).filter(|value| !value.is_null());
    let others = fields(take("extras")).remove("topics");
    let selection = take("syllabus").map(|syllabus| selection(Some(syllabus), others));
    let (pack, learner) = (take("pack").map(pack), learner(take("learner")));
    let new = [("selection", json!(selection)), ("entries", json!(pack)), ("learner", learner)];
    run.extend(new.map(|(name, value)| (name.into(), value)));
}

/// From one that kept whole answers as numbers, apart from the others.
fn learner(old: Option<Value>) -> Value {
    let mut old = fields(old);
    let mut paces = fields(old.remove("paces"));
    paces.extend(fields(old.remove("other_paces")));
    let mut others = list(old.remove("others")).into_iter().peekable();
    let tiers = list(old.remove("tiers")).into_iter().chain(std::iter::repeat(json!(1)));
    let mut answers = Vec::new();
    for ((before, attempt), tier) in (0..).zip(list(old.remove("attempts"))).zip(tiers) {
        while let Some(other) = others.next_if(|it| it["after"].as_u64() <= Some(before)) {
            answers.extend(fields(Some(other)).remove("answer"));
        }
        let mut answer = fields(Some(attempt));
        let right = answer.get("answer") == answer.get("given");
        for name in ["answer", "given"] {
            let whole = answer.get(name).and_then(Value::as_f64).filter(|it| it.fract() == 0.0);
            let whole = answer.get(name).and_then(Value::as_i64).or(whole.map(|it| it as i64));
            answer.insert(name.into(), json!(whole.map(num)));
        }
        answer.extend([("right".into(), right.into()), ("tier".into(), tier)]);
        answers.push(answer.into());
    }
    answers.extend(others.filter_map(|other| fields(Some(other)).remove("answer")));
    json!({ "paces": paces, "answers": answers })
}

/// From one that kept whole answers as numbers.
fn pack(old: Value) -> Value {
    let mut entries = list(fields(Some(old)).remove("entries"));
    for answer in entries.iter_mut().filter_map(|entry| entry.get_mut("answer")) {
        if answer.is_number() {
            *answer = answer.to_string().into();
        }
    }
    entries.into()
}
