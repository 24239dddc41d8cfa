use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::screens::Screen;
use backrooms::world::prelude::*;
use fyrox::event::TouchPhase;
use fyrox::gui::message::KeyCode;
use rules::player::reach::Kind;

/// At an open dialog, with its right answer.
pub fn asked(kind: Kind) -> (Rig, i64) {
    let mut rig = Rig::empty(3, 1);
    let lock = rig.approach(kind);
    rig.press_use();
    assert_eq!(rig.screen(), Screen::Question);
    let answer = rig.play().question(lock).key.whole().unwrap();
    (rig, answer)
}

fn wait_for_play(rig: &mut Rig) {
    rig.until(3.0, |rig| rig.screen() == Screen::Playing).expect("the dialog closes");
}

#[test]
fn a_right_answer_opens_a_chest_once_and_protects() {
    let (mut rig, answer) = asked(Kind::Chest);
    assert_eq!(rig.text("Heading"), "UNLOCK THE CHEST");
    rig.type_text(&format!(" x = {answer} \n\n\n"));
    assert_eq!(rig.text("Feedback"), "✓ CORRECT");
    wait_for_play(&mut rig);
    rig.wait(0.1);
    assert!(rig.text("Protection").contains("2s") && rig.has_toast("Got "));
    rig.press_use();
    let run = rig.play().run.clone();
    assert_eq!((run.tally.chests, run.tally.right, rig.screen()), (1, 1, Screen::Playing));
    assert_eq!(run.inventory.slots().iter().flatten().count(), 2);
}

#[test]
fn a_wrong_answer_costs_fifteen_once_even_when_protected_and_brings_a_new_question() {
    let (mut rig, answer) = asked(Kind::Chest);
    rig.play().run.vitals.protect(1.0);
    let first = rig.text("Question");
    rig.type_text(&format!("{}\n\n\n", answer + 1));
    assert_eq!((rig.text("Feedback").as_str(), rig.health()), ("✗ WRONG — take damage", 85.0));
    rig.type_text("12345\n");
    rig.click("Unlock");
    rig.pass_the_lesson();
    assert!(rig.play().run.vitals.protection > 1.9);
    rig.press_use();
    assert_ne!(rig.text("Question"), first);
    assert_eq!((rig.text("Answer").as_str(), rig.health()), ("", 85.0));
    rig.type_text("7");
    assert_eq!(rig.text("Answer"), "7");
}

#[test]
fn what_is_no_number_gets_a_hint_and_costs_nothing() {
    let (mut rig, answer) = asked(Kind::Chest);
    for text in ["", "abc", "1.5"] {
        rig.type_text(&format!("{text}\n"));
        assert!(
            rig.text("Feedback").len() > 5 && !rig.text("Feedback").contains("WRONG"),
            "{text}"
        );
    }
    assert_eq!((rig.health(), rig.play().run.vitals.protection), (100.0, 0.0));
    (0..6).for_each(|_| rig.repeat_key(KeyCode::Backspace, ""));
    rig.type_text(&format!("{answer}\n"));
    assert_eq!(rig.text("Feedback"), "✓ CORRECT");
}

#[test]
fn cancelling_keeps_the_question_and_earns_nothing() {
    let (mut rig, _) = asked(Kind::Chest);
    let first = rig.text("Question");
    rig.type_text("12");
    rig.tap(Intents { back: true, ..Intents::default() });
    assert_eq!((rig.screen(), rig.play().run.vitals.protection), (Screen::Playing, 0.0));
    rig.press_use();
    assert_eq!((rig.text("Question"), rig.text("Answer")), (first, String::new()));
}

#[test]
fn the_held_use_key_is_not_typed() {
    let (mut rig, _) = asked(Kind::Chest);
    rig.repeat_key(KeyCode::KeyE, "e");
    rig.type_text("4");
    assert_eq!(rig.text("Answer"), "4");
}

#[test]
fn the_keypad_submits_minus_seven() {
    let (mut rig, _) = asked(Kind::Chest);
    rig.game().devices.touch = true;
    rig.wait(0.1);
    for key in ["KeyMinus", "Key7", "Key1", "KeyErase"] {
        rig.click(key);
    }
    assert_eq!(maths::number::read_whole(&rig.text("Answer")), Ok(-7));
    rig.click("Unlock");
    assert_eq!(rig.play().run.tally.wrong, 1);
}

#[test]
fn the_world_stands_still_during_a_question() {
    let mut rig = Rig::start(files(), launch(3, 10));
    rig.approach(Kind::Chest);
    rig.press_use();
    let state = |rig: &mut Rig| {
        let play = rig.play();
        let foes: Vec<_> = play.world.foes.iter().map(|foe| foe.body).collect();
        (
            play.run.vitals,
            foes.iter().map(|&b| rig.scene().graph[b].global_position()).collect::<Vec<_>>(),
        )
    };
    let before = state(&mut rig);
    rig.hold(Intents { forward: 1.0, ..Intents::default() }, 10.0);
    assert_eq!(state(&mut rig), before);
}

#[test]
fn the_exit_opens_and_leads_on_with_five_seconds_of_protection() {
    let (mut rig, answer) = asked(Kind::Exit);
    assert_eq!(rig.text("Heading"), "UNLOCK THE EXIT DOOR");
    rig.type_text(&format!("{answer}\n"));
    rig.until(2.0, |rig| rig.has_toast("Door unlocked — proceed!")).unwrap();
    assert!(rig.until(3.0, |rig| rig.play().run.level == 2).unwrap() > 1.0);
    rig.wait(0.1);
    assert_eq!(rig.text("Level"), format!("LEVEL 2 / {}", rig.last_level()));
    assert!((4.8..=5.0).contains(&rig.play().run.vitals.protection));
}

#[test]
fn dying_of_a_wrong_answer_ends_the_run_and_a_new_one_starts_afresh() {
    let (mut rig, answer) = asked(Kind::Chest);
    rig.play().run.vitals.health = 10.0;
    rig.type_text(&format!("{}\n", answer + 1));
    rig.pass_the_lesson();
    assert_eq!(rig.screen(), Screen::GameOver);
    rig.wait(0.6);
    let button = rig.middle_of("NewRun");
    [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|it| rig.finger(0, it, button));
    assert_eq!(rig.screen(), Screen::GameOver, "a press meant for the dialog is passed over");
    rig.wait(1.5);
    rig.click("NewRun");
    assert_eq!(
        (rig.screen(), rig.health(), rig.play().run.tally.wrong),
        (Screen::Playing, 100.0, 0)
    );
    assert_eq!(rig.play().world.locks.len(), 5);
}

#[test]
fn with_maths_off_a_lock_opens_only_to_an_unbroken_hold() {
    let mut rig = Rig::start(files(), Launch { no_maths: true, ..launch(3, 1) });
    rig.clear();
    let lock = rig.approach(Kind::Chest);
    assert_eq!(rig.text("Prompt"), "[Hold E] Unlock the chest");
    let holding = Intents { use_held: true, use_pressed: true, ..Intents::default() };
    rig.hold(holding.clone(), 1.0);
    assert!(rig.shows("HoldBar"));
    rig.wait(0.1);
    assert!(!rig.shows("HoldBar"));
    rig.hold(holding.clone(), 1.0);
    assert!(rig.play().world.is_locked(lock.node));
    rig.aim_at(at_height(lock.usable.at, 1.0));
    rig.hold(Intents { forward: -1.0, ..holding.clone() }, 1.0);
    assert!(rig.play().world.is_locked(lock.node) && !rig.shows("HoldBar"));
    rig.approach(Kind::Chest);
    rig.hold(holding, 1.6);
    assert_eq!((rig.play().run.tally.chests, rig.screen()), (1, Screen::Playing));
}
