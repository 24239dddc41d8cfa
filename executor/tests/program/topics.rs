//! The commands, with topics beyond the nine categories.

use crate::{assert_mistake, backrooms, json_lines};
use serde_json::Value;

fn marked(text: &str, key: &str) -> String {
    let output = backrooms("questions").args(["--try", text, "--answer", key]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

#[test]
fn every_listed_topic_can_be_asked_and_its_answers_have_the_documented_fields() {
    let (topics, mut illustrated) = (json_lines("topics --json"), 0);
    let listed = String::from_utf8(backrooms("topics").output().unwrap().stdout).unwrap();
    assert_eq!((topics.len(), listed.lines().count()), (59, 59));
    for topic in &topics {
        let id = topic["id"].as_str().unwrap();
        assert!(topic["name"].is_string() && topic["strand"].is_string() && listed.contains(id));
        let sheet = json_lines(&format!("questions --categories {id} --seed 1 --level 25 --json"));
        for question in &sheet {
            let answer = &question["answer"];
            let is_text = answer.as_str().is_some_and(|text| text.parse::<i64>().is_err());
            assert!(question["category"] == id && (answer.is_i64() || is_text), "{question}");
            let choices = question.get("choices").and_then(Value::as_array);
            assert!(choices.is_none_or(|choices| choices.contains(answer)), "{question}");
        }
        let svg = |question: &Value| {
            question["diagram"].as_str().is_some_and(|it| it.starts_with("<svg"))
        };
        illustrated += usize::from(sheet.iter().any(svg));
    }
    assert_eq!(illustrated, 20);
}

#[test]
fn a_trial_answer_is_marked_as_the_dialog_would() {
    for (text, key, mark) in [
        ("0.75", "3/4", "right"),
        ("6/8", "0.75", "right"),
        ("-1 1/2", "-1.5", "right"),
        ("4:6", "2:3", "right"),
        ("0, 5", "5 or 0", "right"),
        ("18 cm", "18", "right"),
        ("2, 1", "(1, 2)", "wrong"),
        ("4/3", "3/4", "wrong"),
        ("18 kg", "18 cm", "unreadable"),
        ("1/0", "3/4", "unreadable"),
        ("", "3/4", "unreadable"),
    ] {
        assert_eq!(marked(text, key), mark, "{text} for {key}");
    }
    assert_mistake(&mut backrooms("questions --try 1 --answer 1,000"), "one reading");
    assert_mistake(&mut backrooms("questions --answer 1"), "--try");
}

#[test]
fn prices_carry_the_named_currency() {
    let sheet = json_lines("questions --categories interest --currency gbp --seed 1 --json");
    let prompts: String = sheet.iter().flat_map(|question| question["prompt"].as_str()).collect();
    assert!(prompts.contains('£') && !prompts.contains(['$', '¤']), "{prompts}");
    assert_mistake(&mut backrooms("questions --currency shells"), "shells");
}

#[test]
fn the_bot_opens_every_chest_of_a_level_with_any_topics() {
    let flags = "--seed 3 --levels 1-1 --categories everything --all-chests --retry --headless";
    let level = json_lines(&format!("autoplay {flags} --json")).remove(0);
    assert!(level["outcome"] == "escaped" && level["chests"].as_u64() > Some(0), "{level}");
}
