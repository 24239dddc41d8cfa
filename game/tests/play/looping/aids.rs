//! Where a trial starts, and the keys that help to see a level.

use super::HOUND;
use crate::rig::{files, launch, Rig};
use backrooms::host::launch::{parse_at, Launch};
use backrooms::input::{Intents, Key};
use backrooms::screens::Screen;
use backrooms::world::prelude::*;
use backrooms::world::trial::Outset;
use fyrox::keyboard::KeyCode;
use rules::level::grid::Cell;
use std::f32::consts::FRAC_PI_2;

const SEED: u64 = 2;

fn trial(level: u32, outset: Option<Outset>) -> Rig {
    let scene = Some("data/catalogues/levels.rgs".into());
    let mut rig = Rig::start(files(), Launch { scene, outset, ..launch(SEED, level) });
    assert!(!rig.session().data.is_campaign() && rig.play().run.level == level);
    rig
}

fn press(rig: &mut Rig, code: KeyCode) {
    rig.until_ready();
    rig.with_devices(|devices, session, ui| {
        devices.key_down(Some(Key::new(code, None)), session, ui)
    });
    rig.run(3);
}

fn at(place: Point, height: f32) -> Option<Outset> {
    parse_at(&format!("{},{height},{},90,20", place.x, place.z)).ok()
}

#[test]
fn the_eye_starts_where_it_is_asked_to_or_on_the_nearest_floor() {
    let (lane, _) = trial(1, None).lane();
    let mut rig = trial(1, at(lane, 1.7));
    let pose = rig.play().world.player;
    assert!((pose.eye - at_height(lane, 1.7)).norm() < 0.15, "{pose:?}");
    assert!(
        (pose.heading - FRAC_PI_2).abs() < 1e-4 && (pose.pitch.to_degrees() - 20.0).abs() < 0.01
    );
    assert!(pose.aim().x > 0.9 && pose.aim().y < 0.0);

    let grid = rig.play().world.plan.grid.clone();
    let wall = grid.centre(Cell::new(0, grid.cell_at(lane).row));
    for (place, height, within) in
        [(lane, 40.0, 0.01), (wall, 1.7, 9.0), (Point::new(-1e9, 1e9), -5.0, f32::MAX)]
    {
        let mut rig = trial(1, at(place, height));
        rig.wait(0.3);
        let feet = rig.play().world.player.feet;
        assert!(grid.is_open(grid.cell_at(feet.at)) && feet.height.abs() < 0.1, "{feet:?}");
        assert!(feet.at.distance(place) < within, "{feet:?} is far from {place:?}");
    }
    assert!(["1,2,3", "1,2,3,4,NaN", "1,2,3,4,5,6", ""].iter().all(|it| parse_at(it).is_err()));
}

#[test]
fn a_trial_starts_in_a_room_or_facing_an_entity_where_the_map_has_them() {
    let content = crate::rig::content();
    let sites = |level| content.sites(&Default::default(), false, SEED, level).unwrap();
    let level = (4..).find(|&level| !sites(level).rooms.is_empty()).unwrap();
    let (room, mut rig) = (sites(level).rooms.remove(0), trial(level, None));
    let cell_of = |rig: &mut Rig, at| rig.play().world.plan.grid.cell_at(at);
    let foes = rig.play().world.foes.clone();
    let mut played = Vec::from_iter(foes.iter().map(|foe| {
        let graph = &rig.scene().graph;
        let entity = graph.try_get_script_of::<backrooms::world::entities::Entity>(foe.body);
        entity.unwrap().name.to_string()
    }));
    let mut mapped = Vec::from_iter(sites(level).entities.into_iter().map(|it| it.name));
    [&mut played, &mut mapped].into_iter().for_each(|names| names.sort());
    assert_eq!(played, mapped);

    let id = room.prefab.unwrap().resource_uuid();
    let file = rig.engine.resource_manager.uuid_to_resource_path(id).unwrap();
    let mut rig = trial(level, Some(Outset::Beside(file.display().to_string())));
    let pose = rig.play().world.player;
    assert!(room.place.covers(cell_of(&mut rig, pose.feet.at)), "{pose:?}");
    assert!(on_floor(pose.aim()).dot(room.place.ways_in[0].facing.step()) < -0.99);

    let is_hound = |it: &backrooms::world::level::Site<Cell>| it.name == "Hound";
    let level = (1..).find(|&level| sites(level).entities.iter().any(is_hound)).unwrap();
    let mut rig = trial(level, Some(Outset::Beside(HOUND.into())));
    let (pose, foes) = (rig.play().world.player, rig.play().world.foes.clone());
    let way = |foe: &&backrooms::world::play::Foe| on_floor(foe.centre - pose.eye);
    let faced = foes.iter().filter(|foe| way(foe).unit().dot(on_floor(pose.aim())) > 0.98);
    let faced = faced.filter(|foe| foe.exposed).find(|foe| way(foe).length() < 5.5).unwrap();
    assert_eq!(*content.entities[faced.kind].script.name, "Hound");

    let mut rig = trial(1, Some(Outset::Beside("data/prefabs/entities/gunner.rgs".into())));
    assert!(rig.text("Notice").contains("Level 1 has no data/prefabs/entities/gunner.rgs"));
    let (start, position) = (rig.play().world.plan.start.cell, rig.position());
    assert_eq!(cell_of(&mut rig, position), start);
}

#[test]
fn a_trial_flies_through_walls_and_lands_on_open_floor() {
    let mut rig = trial(1, None);
    rig.clear();
    let (near, far) = rig.across_a_wall();
    rig.move_to(at_height(near, 0.0));
    press(&mut rig, KeyCode::F1);
    assert!(rig.text("Flies").contains('✓') && !rig.text("IsSlow").contains('✓'));
    rig.aim_at(at_height(far, 9.0));
    rig.hold(Intents { forward: 1.0, ..Intents::default() }, 0.65);
    rig.wait(0.5);
    let (feet, grid) = (rig.play().world.player.feet, rig.play().world.plan.grid.clone());
    assert!(feet.height > 3.0 && !grid.is_open(grid.cell_at(feet.at)), "{feet:?}");

    press(&mut rig, KeyCode::F1);
    rig.wait(0.5);
    let feet = rig.play().world.player.feet;
    assert!(feet.height.abs() < 0.1 && grid.is_open(grid.cell_at(feet.at)), "{feet:?}");
    rig.move_to(at_height(near, 0.0));
    rig.aim_at(at_height(far, 1.6));
    rig.hold(Intents { forward: 1.0, ..Intents::default() }, 1.0);
    assert!(rig.position().distance(near) < 1.0, "a wall stops it again");
}

#[test]
fn a_trial_cannot_die_until_asked_and_can_slow_time_and_show_minds() {
    let mut rig = trial(1, None);
    rig.clear();
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    rig.aim_at(at_height(from + way, 1.6));
    let hound = rig.spawn("Hound", from + way * 18.0, |_| {});
    rig.until(5.0, |rig| rig.foe(hound).unwrap().is_hunting()).unwrap();
    rig.wait(0.4);
    let covered = |rig: &mut Rig| {
        let before = rig.scene().graph[hound].global_position();
        rig.wait(0.3);
        rig.scene().graph[hound].global_position().metric_distance(&before)
    };
    let usual = covered(&mut rig);
    press(&mut rig, KeyCode::F3);
    assert!((covered(&mut rig) / usual - 0.25).abs() < 0.03);

    assert!(!rig.shows("Minds"));
    press(&mut rig, KeyCode::F4);
    let sheet = rig.ui().find_by_name_from_root("Minds").unwrap().1.children()[0];
    let painted = format!("{:?}", rig.ui()[sheet]);
    assert!(rig.shows("Minds") && painted.contains("chase") && painted.contains("Line {"));

    rig.play().run.vitals.lose(1000.0);
    rig.wait(0.1);
    assert!(rig.screen() == Screen::Playing && rig.has_toast("would have killed you"));
    press(&mut rig, KeyCode::F2);
    rig.play().run.vitals.lose(1000.0);
    rig.wait(0.1);
    assert_eq!(rig.screen(), Screen::GameOver);
}

#[test]
fn the_campaign_has_no_aids() {
    let mut rig = Rig::empty(SEED, 1);
    for key in [KeyCode::F1, KeyCode::F2, KeyCode::F3, KeyCode::F4] {
        press(&mut rig, key);
    }
    assert!(rig.play().aids == Default::default() && !rig.shows("Legend"));
}
