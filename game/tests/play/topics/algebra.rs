//! Answers in letters, by keyboard, finger and gamepad.

use super::ask;
use crate::gamepad::{pick, press};
use crate::rig::{files, launch, Rig};
use backrooms::{host::launch::Launch, screens::Screen};
use gilrs::Button;
use maths::question::Question;

/// A question, its answer, what is typed, and how that is typeset.
const KINDS: [(&str, &str, &str, &str); 4] = [
    ("Expand (x + 3)(x − 1).", "x^2+2x-3", "x²+2x−3", "x² + 2x − 3"),
    ("Simplify a^5 × a^7.", "a^12", "a^12", "a¹²"),
    ("Make r the subject of A = kr² + b.", "r=sqrt((A-b)/k)", "r=√((A−b)/k)", "r = √((A − b)/k)"),
    ("Solve x² ≥ 9.", "x<=-3 or x>=3", "x≥3 or x≤−3", "x ≥ 3 or x ≤ −3"),
];

fn file(question: &str, answer: &str) -> String {
    format!("question,answer\n\"{question}\",\"{answer}\"")
}

/// The names of the keys that type `text`.
fn keys(question: &Question, text: &str) -> Vec<String> {
    let symbols = question.symbols();
    let key = |c: char| match symbols.iter().position(|it| it.trim().starts_with(c)) {
        Some(place) => format!("Symbol{}", place + 1),
        None if c == '−' => "KeyMinus".into(),
        None => format!("Key{c}"),
    };
    text.replace(" or ", "o").chars().map(key).collect()
}

#[test]
fn the_keypad_enters_algebra_on_a_phone_both_ways_up() {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, 1) });
    rig.clear();
    for (turn, (prompt, answer, typed, typeset)) in KINDS.into_iter().enumerate() {
        let (width, height) = [(640.0, 360.0), (360.0, 640.0)][turn % 2];
        rig.resize(width, height);
        let (_, question) = ask(&mut rig, &file(prompt, answer));
        rig.run(3);
        assert_eq!(Some(rig.text("Preview")), question.key.instruction());
        keys(&question, typed).iter().for_each(|key| rig.click(key));
        let last = format!("Symbol{}", question.symbols().len());
        [&last, "KeyErase"].iter().for_each(|key| rig.click(key));
        rig.run(2);
        assert_eq!([rig.text("Answer"), rig.text("Preview")], [typed, typeset]);
        rig.click("Unlock");
        assert_eq!(rig.text("Feedback"), "✓ CORRECT", "{typed}");
        rig.until(3.0, |rig| rig.screen() != Screen::Question).unwrap();
    }
}

#[test]
fn a_gamepad_enters_algebra() {
    let mut rig = Rig::empty(3, 1);
    press(&mut rig, Button::DPadUp);
    let (_, question) = ask(&mut rig, &file("Solve 2x + 1 ≤ 7.", "x <= 3"));
    rig.run(3);
    keys(&question, "3≥x").iter().for_each(|key| pick(&mut rig, key));
    pick(&mut rig, "Unlock");
    assert_eq!(rig.play().run.tally.right, 1);
}

#[test]
fn a_hint_stands_in_the_place_of_the_typeset_answer_until_more_is_typed() {
    let mut rig = Rig::empty(3, 1);
    ask(&mut rig, &file("Factorise 4x + 8.", "4(x + 2)"));
    rig.run(3);
    assert_eq!(rig.text("Preview"), "Answer as a product\nType ^2 for ²");
    rig.type_text("2(2x+4)\n");
    rig.run(3);
    assert_eq!(rig.text("Feedback"), "Equal, but a bracket still has a factor.");
    assert!(rig.shows("Feedback") && !rig.shows("Preview") && rig.health() == 100.0);
    rig.type_text("4(X+2");
    rig.run(3);
    assert!(rig.shows("Preview") && !rig.shows("Feedback"));
    rig.type_text("\n");
    assert_eq!(rig.text("Feedback"), "A bracket has no partner.");
    rig.type_text(")\n");
    assert_eq!((rig.play().run.tally.right, rig.play().run.tally.wrong), (1, 0));
}
