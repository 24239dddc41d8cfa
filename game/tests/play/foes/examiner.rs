//! The director, and the stalker that it sends.

use super::{called, confront, keep_only};
use crate::rig::{files, launch, Rig};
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
    rig.until(25.0, |rig| rig.has_toast("right answer")).expect("a hint");
    rig.until(60.0, |rig| rig.foe(body).is_none()).expect("it leaves");
    assert_eq!(rig.health(), 100.0);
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
