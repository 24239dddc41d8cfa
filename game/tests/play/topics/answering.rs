//! Every kind of answer, by keyboard, finger and gamepad.

use super::{ask, only, right_place, CHOICES};
use crate::gamepad::{pick, press};
use crate::rig::{files, launch, Rig};
use backrooms::autoplay::RecordingEnd;
use backrooms::{
    host::headless::Headless, host::launch::Launch, input::Intents, screens::Screen, Game,
};
use fyrox::gui::message::KeyCode;
use gilrs::Button;
use rules::player::reach::Kind;

/// A question, its answer, the keypad's keys for an equal one, and what they type.
const KINDS: [(&str, &str, &str, &str); 8] = [
    ("Half of 3/2?", "3/4", "6 Over 8", "6/8"),
    ("Half of −7?", "-3.5", "3 Point 5 Minus", "−3.5"),
    ("Write 7/4 as a mixed number.", "1 3/4", "1 Space 3 Over 4", "1 3/4"),
    ("Write 0.03 in standard form.", "3 × 10^-2", "3 Power Minus 2", "3×10^−2"),
    ("Simplify 4 : 6.", "2:3", "2 Colon Erase Colon 3", "2 : 3"),
    ("Where is the point?", "(-1, -2)", "Minus 1 Comma 2 Minus", "−1, −2"),
    ("Solve x(2x + 1) = 0.", "0 or -1/2", "1 Over 2 Minus Comma 0", "−1/2, 0"),
    ("Half of 1/2 of 8?", "2", "2", "2"),
];

fn file(question: &str, answer: &str) -> String {
    format!("question,answer\n\"{question}\",\"{answer}\"")
}

fn six_choices() -> String {
    format!("{CHOICES}Which is the largest?,7/8,1/2,2/3,3/4,0.8,a half")
}

fn phone() -> Rig {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, 1) });
    rig.clear();
    rig.resize(640.0, 360.0);
    rig
}

fn tally(rig: &mut Rig) -> (u32, u32) {
    (rig.play().run.tally.right, rig.play().run.tally.wrong)
}

#[test]
fn the_keypad_enters_every_kind() {
    for (question, answer, keys, typed) in KINDS {
        let mut rig = phone();
        ask(&mut rig, &file(question, answer));
        keys.split(' ').for_each(|key| rig.click(&format!("Key{key}")));
        assert_eq!(rig.text("Answer"), typed);
        rig.click("Unlock");
        assert_eq!(rig.text("Feedback"), "✓ CORRECT", "{typed}");
    }
}

#[test]
fn the_keyboard_enters_every_kind() {
    for (question, answer, _, typed) in KINDS {
        let mut rig = Rig::empty(3, 1);
        ask(&mut rig, &file(question, answer));
        assert!(!rig.shows("Keypad") && !rig.shows("Choices"));
        rig.type_text(&format!("{}\n", typed.replace('−', "-").replace('×', "x")));
        assert_eq!(rig.text("Feedback"), "✓ CORRECT", "{typed}");
    }
}

#[test]
fn a_gamepad_enters_a_ratio_and_picks_a_choice() {
    let mut rig = Rig::empty(3, 1);
    press(&mut rig, Button::DPadUp);
    let (lock, _) = ask(&mut rig, &file("Simplify 4 : 6.", "2:3"));
    rig.run(3);
    ["Key2", "KeyColon", "Key3"].iter().for_each(|key| pick(&mut rig, key));
    assert_eq!(rig.text("Answer"), "2 : 3");
    rig.session().open_pack(crate::learning::pack(&six_choices()));
    rig.run(6);
    let right = format!("Pick{}", right_place(&rig.play().question(lock).clone()) + 1);
    pick(&mut rig, &right);
    assert_eq!(tally(&mut rig), (0, 0));
    press(&mut rig, Button::South);
    assert_eq!(tally(&mut rig), (1, 0));
}

#[test]
fn another_form_or_unit_gets_a_hint_that_costs_nothing() {
    for (question, answer, typed, hint) in [
        ("Simplify 12/16.", "3/4", "6/8", "Nearly. Give it in its simplest form."),
        ("How long is it?", "2.5 cm", "2.5 kg", "The answer is in cm."),
        ("Where is it?", "(1, 2)", "1", "Type two numbers, like 3, −2."),
    ] {
        let mut rig = Rig::empty(3, 1);
        ask(&mut rig, &file(question, answer));
        rig.type_text(&format!("{typed}\n"));
        rig.wait(2.0);
        assert_eq!([rig.text("Feedback"), rig.text("Answer")], [hint, typed]);
        assert_eq!((rig.health(), tally(&mut rig)), (100.0, (0, 0)));
    }
}

#[test]
fn a_letter_or_an_arrow_picks_a_choice_and_only_enter_answers() {
    let mut rig = Rig::empty(3, 1);
    let (_, question) = ask(&mut rig, &six_choices());
    let shown: Vec<String> = (1..=6).map(|place| rig.text(&format!("Option{place}"))).collect();
    assert!(shown == question.key.choices() && !rig.shows("Answer"));
    // The use key, still held, is the fifth choice's letter.
    rig.repeat_key(KeyCode::KeyE, "e");
    rig.wait(0.1);
    rig.type_text("3\n");
    assert_eq!(rig.text("Feedback"), "Pick one of the choices.");
    rig.type_text("B");
    rig.repeat_key(KeyCode::ArrowDown, "");
    rig.wait(0.1);
    assert!(rig.shows("Picked3") && !rig.shows("Picked2") && tally(&mut rig) == (0, 0));
    rig.type_text(&format!("{}\nab\n", char::from(b'a' + right_place(&question) as u8)));
    assert_eq!(tally(&mut rig), (1, 0));
}

#[test]
fn a_wrong_choice_is_tapped_confirmed_and_then_shown_in_the_lesson() {
    let mut rig = phone();
    let (_, question) = ask(&mut rig, &six_choices());
    let wrong = (right_place(&question) + 1) % 6;
    rig.click(&format!("Pick{}", right_place(&question) + 1));
    rig.click(&format!("Pick{}", wrong + 1));
    assert!(!rig.shows("Keypad") && tally(&mut rig) == (0, 0));
    rig.click("Unlock");
    rig.until(3.0, |rig| rig.screen() == Screen::Lesson).unwrap();
    let given = &question.key.choices()[wrong];
    assert_eq!(rig.text("Verdict"), format!("The answer is 7/8. You gave {given}."));
    assert_eq!(rig.health(), 85.0);
    rig.pass_the_lesson();
    rig.press_use();
    assert!((1..=6).all(|place| !rig.shows(&format!("Picked{place}"))));
}

#[test]
fn an_integer_question_after_a_choice_has_its_usual_dialog_back() {
    let mut rig = phone();
    let (lock, _) = ask(&mut rig, &six_choices());
    rig.escape();
    only(&mut rig, "arithmetic", 1);
    rig.press_use();
    assert!(rig.shows("Key1") && !rig.shows("KeyOver") && !rig.shows("Choices"));
    let answer = rig.play().question(lock).key.whole().unwrap();
    rig.type_text(&format!("{answer}\n"));
    assert_eq!(tally(&mut rig), (1, 0));
}

#[test]
fn the_keypad_has_only_the_signs_of_the_form_that_is_asked_for() {
    let mut rig = phone();
    for (question, answer, signs) in [
        ("Write 7/4 as a mixed number.", "1 3/4", "Over Space"),
        ("Write 0.03 in standard form.", "3 × 10^-2", "Point Power"),
        ("Write 3/4 as a decimal.", "0.75", "Point"),
        ("Half of 3/2?", "3/4", "Point Over Space Power"),
    ] {
        ask(&mut rig, &file(question, answer));
        let all = ["Point", "Over", "Space", "Power", "Colon", "Comma"].into_iter();
        assert_eq!(
            Vec::from_iter(all.filter(|it| rig.shows(&format!("Key{it}")))).join(" "),
            signs
        );
        rig.escape();
    }
}

#[test]
fn what_is_typed_after_a_hint_replaces_the_text_and_at_no_other_time() {
    let mut rig = phone();
    ask(&mut rig, &file("Where is it?", "(1, 2)"));
    ["Key7", "Unlock", "Key7"].iter().for_each(|key| rig.click(key));
    assert_eq!(rig.text("Answer"), "7");
    ["Key7", "Unlock"].iter().for_each(|key| rig.click(key));
    assert_eq!(rig.text("Answer"), "77");
    rig.type_text("1");
    // As a click beside the field does.
    let root = rig.ui().root();
    rig.ui().send(root, fyrox::gui::widget::WidgetMessage::Focus);
    rig.wait(0.1);
    rig.type_text(", 2\n");
    assert_eq!(tally(&mut rig), (1, 0));
}

#[test]
fn the_bot_s_answers_of_every_kind_replay_in_another_window() {
    use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Habits};
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("topics-recording");
    let mut chosen = launch(3, 1);
    chosen.set("categories", "quadratics,inequalities,adding-fractions,coordinates").unwrap();
    chosen.set("no-entities", "").unwrap();
    let mut game = Game::new(files(), chosen);
    game.record(std::fs::File::create(&file).unwrap(), "this".into()).unwrap();
    let mut rig = Rig::of(Headless::of(game).unwrap());
    rig.ui_interval = 30;
    let habits = Habits { thorough: true, ..Habits::default() };
    let mut bot = Autoplayer::with_skill(habits, BotSkill::new(None, 70, 0.0, 3), rig.play());
    while bot.review(rig.session()).is_none() {
        let intents = bot.intents(rig.session());
        rig.step(intents);
    }
    rig.step(Intents::default());
    let answers = rig.play().run.learner.answers().to_vec();
    assert!(answers.len() >= 3 && answers.iter().all(|it| !it.topic.is_category()));

    let mut again = crate::replay::replay(&std::fs::read_to_string(file).unwrap());
    assert!(matches!(again.game().recording_end(), Some(RecordingEnd::Matched(_))));
    assert_eq!(again.play().run.learner.answers(), answers);
}

#[test]
fn the_bot_answers_every_topic_rightly_or_wrongly_as_it_means_to() {
    use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Habits};
    let mut rig = Rig::empty(3, 45);
    rig.ui_interval = 30;
    let lock = rig.approach(Kind::Chest);
    rig.press_use();
    for (topic, tier) in super::showing::every_topic_and_tier() {
        only(&mut rig, topic.id, tier);
        let question = rig.play().question(lock).clone();
        let marks = [100, 0].map(|accuracy| {
            let bot_skill = BotSkill::new(None, accuracy, 0.0, 3);
            let mut bot = Autoplayer::with_skill(Habits::default(), bot_skill, rig.play());
            question.mark(&bot.intents(rig.session()).answer.unwrap())
        });
        use maths::question::Verdict::{Right, Wrong};
        assert!(matches!(marks, [Right, Wrong(_)]), "{marks:?} for {question:?}");
    }
}
