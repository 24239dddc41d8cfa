//! What entities do with no wiring, as in a classic run.

use crate::rig::{files, launch, Rig};
use backrooms::drawing::Tint;
use backrooms::input::Intents;
use backrooms::world::entities::Attack;
use backrooms::world::prelude::*;
use rules::ai::mind::State;

fn names(rig: &mut Rig) -> Vec<String> {
    rig.play().content.entities.iter().map(|entity| (*entity.script.name).clone()).collect()
}

/// The player at the start of a long corridor, facing along it.
fn corridor(level: u32) -> (Rig, Point, Point) {
    let mut rig = Rig::empty(2, level);
    let (from, way) = rig.lane();
    let from = from + way * 5.5;
    rig.move_to(at_height(from, 0.0));
    rig.aim_at(at_height(from + way, 1.6));
    (rig, from, way)
}

fn state(rig: &mut Rig, body: Handle<Node>) -> State {
    rig.foe(body).unwrap().state
}

fn joints(rig: &mut Rig, body: Handle<Node>) -> Vec<UnitQuaternion<f32>> {
    let limbs = rig
        .scene()
        .graph
        .traverse_iter(body)
        .filter(|(_, node)| ["Arm", "Limb", "Head"].iter().any(|it| node.name().contains(it)));
    limbs.map(|(_, node)| **node.local_transform().rotation()).collect()
}

#[test]
fn each_warns_with_a_sound_and_a_movement_and_then_hurts() {
    let (mut rig, from, way) = corridor(1);
    assert!(names(&mut rig).contains(&"Gunner".into()));
    rig.play().stage.watch_all();
    for (kind, name) in names(&mut rig).iter().enumerate() {
        rig.clear();
        let script = rig.play().content.entities[kind].script.clone();
        let body = rig.spawn(name, from + way * 8.0, |entity| *entity.jumpscare_chance = 0);
        let warns = |event: &Event| matches!(event, Event::Sound { clip, at: Some(_), .. } if Some(clip) == script.warning_sound.as_ref());
        rig.until(15.0, |rig| rig.play().events.iter().any(warns)).expect(name);
        let before = joints(&mut rig, body);
        rig.wait(0.3);
        let moved = before
            .iter()
            .zip(joints(&mut rig, body))
            .map(|(a, b)| a.angle_to(&b))
            .fold(0.0, f32::max);
        assert!(moved > 0.3 && rig.health() == 100.0, "{name} moved {moved}");
        rig.until(3.0, |rig| rig.health() < 100.0).expect(name);
        assert_eq!(rig.health(), 100.0 - *script.damage, "{name}");
        // The red may have to wait for its turn to flash.
        rig.until(0.4, |rig| rig.shows("HurtFlash") && rig.shows("HurtDirection")).expect(name);
    }
}

#[test]
fn a_sidestep_after_the_warning_dodges_each_of_them() {
    let (mut rig, from, way) = corridor(50);
    for (kind, name) in names(&mut rig).iter().enumerate() {
        rig.clear();
        rig.move_to(at_height(from, 0.0));
        let script = rig.play().content.entities[kind].script.clone();
        let body = rig.spawn(name, from + way * 9.0, |entity| *entity.recovery = 10.0);
        rig.until(15.0, |rig| state(rig, body) == State::Attack).expect(name);
        // A shot is aimed as it leaves, so that is the moment to move.
        rig.wait(if *script.attack == Attack::Ranged { *script.wind_up } else { 0.0 } + 0.15);
        let centre = rig.foe(body).unwrap().centre;
        rig.aim_at(centre);
        rig.hold(Intents { sideways: 1.0, ..Intents::default() }, 0.45);
        rig.wait(2.0);
        assert_eq!(rig.health(), 100.0, "{name}");
    }
}

#[test]
fn none_sees_strikes_or_shoots_through_a_wall() {
    let mut rig = Rig::empty(2, 50);
    let (here, there) = rig.across_a_wall();
    rig.move_to(at_height(here, 0.0));
    for name in names(&mut rig) {
        let body = rig.spawn(&name, there, |entity| (*entity.reach, *entity.speed) = (30.0, 1e-4));
        rig.wait(4.0);
        assert!(matches!(state(&mut rig, body), State::Patrol | State::Hide), "{name}");
        assert_eq!(rig.health(), 100.0);
        rig.clear();
    }
}

#[test]
fn an_attack_that_has_begun_does_not_follow_the_player_behind_a_wall() {
    let mut rig = Rig::empty(2, 50);
    let (here, there) = rig.across_a_wall();
    for name in ["Bower", "Snatcher"] {
        rig.move_to(at_height(there - Point::new(0.0, 1.5), 0.0));
        let body = rig.spawn(name, there + Point::new(3.0, 0.0), |entity| *entity.reach = 30.0);
        rig.until(5.0, |rig| state(rig, body) == State::Attack).expect(name);
        rig.move_to(at_height(here, 0.0));
        rig.wait(1.6);
        assert_eq!(rig.health(), 100.0, "{name}");
        rig.clear();
    }
}

#[test]
fn in_a_crowded_noisy_level_none_enters_a_wall_or_the_floor() {
    let mut rig = Rig::start(files(), launch(5, 50));
    rig.ui_interval = 60;
    let first: Vec<_> = rig.play().world.foes.iter().map(|foe| (foe.body, foe.centre)).collect();
    for update in 0..60 * 90 {
        rig.play().run.vitals.protect(1.0);
        rig.play().world.player.pitch = -1.4;
        rig.step(Intents { fire_pressed: update % 60 == 0, ..Intents::default() });
        let world = &rig.play().world;
        for foe in &world.foes {
            let open = world.plan.grid.is_open(world.plan.grid.cell_at(on_floor(foe.centre)));
            assert!(open && (0.4..3.2).contains(&foe.centre.y), "{foe:?}");
        }
    }
    let roamed =
        first.iter().filter(|(body, at)| rig.foe(*body).unwrap().centre.metric_distance(at) > 3.0);
    assert!(roamed.count() >= first.len() / 2);
}

#[test]
fn no_corner_of_a_platform_is_safe_from_any_of_them() {
    let mut rig = Rig::empty(4, 14);
    let plan = rig.play().world.plan.clone();
    for (turn, name) in names(&mut rig).iter().enumerate() {
        for spot in &plan.platforms {
            let (centre, ahead) = (plan.grid.centre(spot.cell), spot.facing.step());
            let side = ahead.right() * if turn % 2 == 0 { 1.0 } else { -1.0 };
            rig.clear();
            rig.move_to(at_height(centre - ahead * 2.2 + side * 1.15, 1.1));
            assert!(rig.play().world.player.feet.height > 1.0);
            rig.spawn(name, centre - side * 5.0 - ahead * 0.3, |entity| *entity.view_angle = 360.0);
            rig.until(20.0, |rig| rig.health() < 100.0)
                .unwrap_or_else(|| panic!("{name}, {spot:?}"));
        }
    }
}

#[test]
fn protection_turns_attacks_aside() {
    let (mut rig, from, way) = corridor(1);
    rig.play().run.vitals.protect(5.0);
    rig.spawn("Hound", from + way * 3.0, |_| {});
    assert!(rig.until(9.0, |rig| rig.health() < 100.0).unwrap() > 4.9);
}

#[test]
fn a_killed_one_flashes_fades_and_comes_back_out_of_sight() {
    let (mut rig, from, way) = corridor(1);
    rig.equip("Sniper");
    let body = rig.spawn("Faceling", from + way * 8.0, |_| {});
    rig.aim_at(at_height(from + way * 8.0, 1.2));
    rig.fire();
    let tints = |rig: &mut Rig| -> Vec<Tint> {
        rig.scene()
            .graph
            .traverse_iter(body)
            .filter_map(|(_, node)| node.try_get_script().copied())
            .collect()
    };
    assert!(tints(&mut rig).iter().any(|tint| tint.flash > 0.3));
    assert!(rig.has_toast("It will return"));
    rig.until(4.0, |rig| tints(rig).iter().any(|tint| tint.opacity < 0.7)).expect("it fades");
    rig.wait(1.0);
    assert!(!rig.scene().graph.is_valid_handle(body));
    assert!(rig.until(60.0, |rig| !rig.play().world.foes.is_empty()).unwrap() > 30.0);
    let back = rig.play().world.foes[0];
    assert!(!rig.play().world.plan.grid.sees(from, on_floor(back.centre)) && back.health == 36.0);
}

#[test]
fn they_grow_with_the_level() {
    let measure = |level| {
        let (mut rig, from, way) = corridor(level);
        let body = rig.spawn("Skin-Stealer", from + way * 20.0, |_| {});
        let arrival = rig.until(15.0, |rig| rig.health() < 100.0).unwrap();
        (rig.foe(body).unwrap().health, arrival, 100.0 - rig.health())
    };
    let (early, late) = (measure(1), measure(50));
    assert!(late.0 > early.0 * 1.5 && late.1 < early.1 - 0.3 && late.2 > early.2 * 1.5);
}

#[test]
fn the_hound_hears_the_moth_sees_the_flash_and_the_partygoer_calls() {
    let (mut rig, from, way) = corridor(50);
    let blind = |entity: &mut backrooms::world::entities::Entity| {
        (*entity.sight, *entity.speed) = (1.0, 1e-4)
    };
    let [hound, moth, faceling] = [("Hound", 40.0), ("Deathmoth", 60.0), ("Faceling", 22.0)]
        .map(|(name, far)| rig.spawn(name, from + way * far, blind));
    rig.aim_at(at_height(from + way, 5.0));
    rig.fire();
    let states = [hound, moth, faceling].map(|body| state(&mut rig, body));
    assert_eq!(states, [State::Investigate, State::Investigate, State::Patrol]);
    rig.spawn("Partygoer", from + way * 10.0, |_| {});
    rig.until(2.0, |rig| state(rig, faceling) == State::Investigate).unwrap();
}

#[test]
fn a_close_hit_can_set_off_a_jumpscare_that_passes() {
    let (mut rig, from, way) = corridor(1);
    rig.spawn("Smiler", from + way * 3.0, |entity| *entity.jumpscare_chance = 100);
    rig.until(5.0, |rig| rig.campaign().hit_effects.is_scaring()).unwrap();
    assert!(rig.shows("JumpscareFace") && rig.shows("JumpscareFlash") && !rig.shows("HurtFlash"));
    rig.wait(1.0);
    assert!(!rig.shows("JumpscareFace") && !rig.shows("JumpscareFlash"));
}

#[test]
fn nothing_hunts_until_the_player_has_taken_control() {
    let game = backrooms::host::headless::Headless::start(files(), launch(1234, 1));
    let mut rig = Rig::of(game.unwrap_or_else(|failure| panic!("{failure}")));
    rig.ui_interval = 30;
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    rig.spawn("Hound", from + way * 4.0, |_| {});
    let is_hunted = |rig: &mut Rig| {
        rig.play().world.foes.iter().any(|it| matches!(it.state, State::Chase | State::Attack))
    };
    assert_eq!((rig.until(60.0, is_hunted), rig.health()), (None, 100.0));
    rig.spawn("Hound", from + way * 4.0, |_| {});
    rig.step(Intents { look: [0.01, 0.0], ..Intents::default() });
    assert!(rig.until(20.0, |rig| rig.health() < 100.0).unwrap() > 4.5, "the protection was kept");
}
