//! The director, and the stalker that it sends.

use super::{called, confront, keep_only};
use crate::dread::hide;
use crate::rig::{files, launch, Rig};
use backrooms::host::headless::STEP;
use backrooms::{screens::Screen, world::play::Foe, world::prelude::*};
use rules::player::reach::Kind;

const NAME: &str = "The Examiner";

fn alone(level: u32) -> Rig {
    let mut rig = Rig::start(files(), launch(1, level));
    keep_only(&mut rig, Handle::NONE);
    rig
}

fn visit(rig: &mut Rig) -> (f32, Handle<Node>) {
    let waited = rig.until(120.0, |rig| called(rig, NAME).is_some()).expect("it comes");
    rig.wait(0.1);
    (waited, called(rig, NAME).unwrap())
}

/// Looks at it down a lane, until its coming is no longer news.
fn behold(rig: &mut Rig, body: Handle<Node>) {
    confront(rig, body, 12.0);
    rig.wait(4.2);
}

fn answer_in_dialog(rig: &mut Rig, off: i64) {
    let lock = rig.campaign().question.asking().expect("a question");
    let answer = rig.play().question(lock).key.whole().unwrap() + off;
    rig.type_text(&format!("{answer}\n"));
    rig.until(3.0, |rig| rig.screen() != Screen::Question).expect("the dialog closes");
}

#[test]
fn the_lamps_fail_and_it_arrives_out_of_sight_and_hunts() {
    let mut rig = alone(5);
    let lamps = rig.play().stage.lamps();
    let (_, body) = visit(&mut rig);
    assert!(rig.play().stage.lamps() < lamps * 0.6 && !rig.foe(body).unwrap().exposed);
    rig.until(30.0, |rig| rig.health() < 100.0).expect("it strikes");
}

#[test]
fn a_shot_buys_ten_seconds_and_never_kills() {
    let mut rig = alone(6);
    let (_, body) = visit(&mut rig);
    confront(&mut rig, body, 8.0);
    let Foe { health, centre, .. } = rig.foe(body).unwrap();
    rig.aim_at(centre);
    rig.fire();
    rig.wait(0.3);
    let stood = rig.foe(body).unwrap().centre;
    let has_moved = |rig: &mut Rig| rig.foe(body).unwrap().centre.metric_distance(&stood) > 0.5;
    let bought = rig.until(20.0, has_moved).unwrap();
    assert!((9.0..11.0).contains(&bought), "{bought} s");
    assert_eq!(rig.foe(body).unwrap().health, health);
}

#[test]
fn a_right_answer_banishes_it_and_a_wrong_one_changes_nothing() {
    let mut rig = alone(3);
    let (_, body) = visit(&mut rig);
    behold(&mut rig, body);
    rig.answer(Kind::Chest, 1);
    rig.pass_the_lesson();
    assert!(rig.foe(body).is_some());
    rig.answer(Kind::Chest, 0);
    assert!(rig.foe(body).is_none() && rig.has_toast("banished"));
    assert_eq!(rig.play().run.tally.kills, 0);
    assert!(visit(&mut rig).0 > 38.0);
}

#[test]
fn its_first_visit_is_harmless_and_teaches() {
    let mut rig = alone(3);
    let (_, body) = visit(&mut rig);
    let looks_and_learns = |rig: &mut Rig| {
        let centre = rig.foe(body).unwrap().centre;
        rig.aim_at(centre);
        rig.has_toast("right answer")
    };
    rig.until(25.0, looks_and_learns).expect("a hint");
    rig.until(60.0, |rig| rig.foe(body).is_none()).expect("it leaves");
    assert_eq!(rig.health(), 100.0);
}

#[test]
fn it_is_seen_before_it_is_banished_and_the_two_are_never_news_together() {
    let mut rig = alone(3);
    let (_, body) = visit(&mut rig);
    rig.play().world.maths.right += 1;
    rig.wait(0.5);
    assert!(rig.foe(body).is_some() && !rig.has_toast("banish"));
    confront(&mut rig, body, 10.0);
    rig.until(1.0, |rig| rig.has_toast("Any right answer")).expect("a hint");
    rig.play().world.maths.right += 1;
    let waited = rig.until(5.0, |rig| rig.has_toast("is banished")).expect("the answer counts");
    assert!(waited > 3.0 && !rig.has_toast("Any right answer") && rig.foe(body).is_none());
}

#[test]
fn hidden_from_it_one_is_offered_a_question_that_sends_it_away() {
    let mut rig = alone(4);
    let place = hide(&mut rig);
    rig.fire();
    assert_eq!((rig.screen(), rig.text("Prompt").as_str()), (Screen::Playing, "[E] Get out"));
    let (_, body) = visit(&mut rig);
    rig.until(25.0, |rig| rig.play().world.hiding.question.is_some()).expect("it is seen");
    let is_at_the_door =
        |rig: &mut Rig| on_floor(rig.foe(body).unwrap().centre).distance(place.front) < 2.0;
    rig.until(15.0, is_at_the_door).expect("it prowls");
    rig.wait(3.6);
    assert!(rig.text("Prompt").starts_with("[F] Answer") && rig.health() == 100.0);
    let offered = rig.play().world.maths.offered;
    rig.fire();
    assert_eq!(rig.text("Heading"), "SEND THE EXAMINER AWAY");
    let own = rig.play().world.player.body;
    assert!(rig.scene().graph[own].global_position().y.abs() < 0.05, "the body has sunk");
    answer_in_dialog(&mut rig, 1);
    rig.pass_the_lesson();
    assert!(rig.foe(body).is_some() && rig.play().world.player.is_hidden);
    rig.fire();
    answer_in_dialog(&mut rig, 0);
    rig.wait(0.2);
    assert!(rig.foe(body).is_none() && rig.has_toast("banished"));
    let (maths, answers) = (rig.play().world.maths, rig.play().run.learner.answers().len());
    assert_eq!((maths.offered, maths.solved, answers), (offered + 1, 1, 2));
    assert_eq!(rig.text("Prompt"), "[E] Get out");
}

#[test]
fn all_falls_silent_before_it_comes_unless_jumpscares_are_off() {
    for startles in [true, false] {
        let mut rig = alone(3);
        rig.play().settings.jumpscares = startles;
        let mut silent = 0.0;
        let has_come = |rig: &mut Rig| {
            silent += STEP * f32::from(rig.play().world.silence == 1.0);
            called(rig, NAME).is_some()
        };
        rig.until(30.0, has_come).expect("it comes");
        assert!((silent - 2.4 * f32::from(startles)).abs() < 0.1, "{silent} s");
        assert_eq!(rig.play().world.silence, 0.0);
    }
}

#[test]
fn peaceful_mode_sends_it_away_for_good_and_brings_the_lamps_back() {
    let mut rig = alone(3);
    visit(&mut rig);
    rig.play().settings.peaceful = true;
    rig.wait(0.1);
    assert_eq!(rig.until(60.0, |rig| !rig.play().world.foes.is_empty()), None);
    assert_eq!(rig.play().stage.lamps(), 1.0);
}

#[test]
fn each_death_after_the_first_softens_attacks_until_the_next_level() {
    fn harm(rig: &mut Rig) -> f32 {
        rig.clear();
        let before = rig.health();
        rig.until(10.0, |rig| rig.play().attack_player(80.0, Point::default())).expect("a hit");
        (before - rig.health()).round()
    }
    let mut rig = Rig::start(files(), launch(1, 7));
    let mut harms = vec![harm(&mut rig)];
    for _ in 0..16 {
        rig.play().run.vitals.lose(1000.0);
        rig.until(5.0, |rig| rig.screen() == Screen::GameOver).expect("game over");
        rig.wait(1.1);
        rig.click("Retry");
        rig.wait(0.1);
        assert_eq!(rig.has_toast("Mercy"), harms.len() > 1);
        harms.push(harm(&mut rig));
    }
    assert_eq!(harms[..5], [80.0, 80.0, 64.0, 51.0, 41.0]);
    assert_eq!(harms[15..], [4.0, 4.0]);
    rig.go_down_a_level();
    assert_eq!(harm(&mut rig), 80.0);
}
