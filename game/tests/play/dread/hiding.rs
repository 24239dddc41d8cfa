use super::{face_hideout, hide};
use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::world::kit::Hideout;
use backrooms::world::prelude::*;
use rules::ai::mind::State;
use rules::level::point::turn;
use rules::player::reach::Kind;

fn is_hidden(rig: &mut Rig) -> bool {
    rig.play().world.player.is_hidden
}

/// It has no rule: it sees, chases and strikes.
fn hunter(rig: &mut Rig, place: &Hideout) -> Handle<Node> {
    let at = place.front + Point::from_heading(place.heading) * 3.6;
    let body = rig.spawn("Faceling", at, |it| (*it.speed, *it.reaction) = (1.5, 0.1));
    rig.wait(0.05);
    body
}

#[test]
fn each_kind_is_got_into_seen_out_of_and_left_and_a_classic_run_has_none() {
    for (level, kind) in [(1, "locker"), (8, "wardrobe"), (6, "shed")] {
        let mut rig = Rig::empty(4, level);
        assert!(rig.play().world.hiding.places.len() >= 3);
        face_hideout(&mut rig);
        assert_eq!(rig.text("Prompt"), format!("[E] Hide in the {kind}"));
        let place = hide(&mut rig);
        assert_eq!(rig.text("Prompt"), "[E] Get out");
        let restless = Intents {
            forward: 1.0,
            jump: true,
            fire_pressed: true,
            drop: true,
            look: [0.1, 0.1],
            ..Intents::default()
        };
        rig.hold(restless, 1.0);
        let pose = rig.play().world.player;
        assert!(pose.eye.metric_distance(&place.eye) < 0.01 && rig.play().run.tally.shots == 0);
        assert!(turn(place.heading, pose.heading).abs() < 0.8 && pose.pitch < 0.31);
        rig.press_use();
        assert!(!is_hidden(&mut rig) && rig.position().distance(place.front) < 0.05);
        // The body is solid again.
        rig.aim_at(place.eye);
        rig.hold(Intents { forward: 1.0, ..Intents::default() }, 1.0);
        assert!(rig.position().distance(on_floor(place.eye)) > 0.5);
        rig.tap(Intents { jump: true, ..Intents::default() });
        rig.wait(1.0);
        assert!(rig.play().world.player.feet.height < 0.05, "it has its weight again");
    }
    let mut classic = Rig::start(files(), Launch { classic: true, ..launch(4, 1) });
    assert!(classic.play().world.hiding.places.is_empty());
}

#[test]
fn a_double_press_stays_in_and_what_lies_before_it_is_used_first() {
    let mut rig = Rig::empty(4, 1);
    face_hideout(&mut rig);
    rig.equip("Glock 19");
    rig.tap(Intents { drop: true, ..Intents::default() });
    rig.wait(1.0);
    assert_eq!(rig.play().world.in_reach.map(|it| it.0.usable.kind), Some(Kind::Pickup));
    rig.press_use();
    assert!(!is_hidden(&mut rig));
    rig.press_use();
    rig.press_use();
    assert!(is_hidden(&mut rig));
}

#[test]
fn an_entity_that_comes_later_never_finds_a_hidden_player() {
    let mut rig = Rig::empty(4, 1);
    let place = hide(&mut rig);
    let body = hunter(&mut rig, &place);
    let hunts = |rig: &mut Rig| rig.foe(body).unwrap().state == State::Chase;
    assert_eq!(rig.until(8.0, hunts), None);
    assert!(is_hidden(&mut rig) && rig.health() == 100.0);
}

#[test]
fn one_that_watched_the_player_get_in_pulls_them_out() {
    let mut rig = Rig::empty(4, 1);
    let place = face_hideout(&mut rig);
    let body = hunter(&mut rig, &place);
    rig.until(3.0, |rig| rig.foe(body).unwrap().state == State::Chase).expect("a chase");
    rig.press_use();
    assert!(is_hidden(&mut rig));
    rig.until(8.0, |rig| !is_hidden(rig)).expect("it comes");
    assert!(rig.health() == 100.0 && rig.has_toast("saw you get in"));
    rig.until(8.0, |rig| rig.health() < 100.0).expect("it strikes");
}
