//! A saved file shows in the game that is running.

use super::{text, HOUND};
use crate::editing::{edit, named, script};
use crate::rig::{files, launch, Rig};
use backrooms::data::Files;
use backrooms::host::headless::Headless;
use backrooms::input::Intents;
use backrooms::world::prelude::*;
use backrooms::Game;
use backrooms::{drawing::Palette, world::entities::Entity, world::items::Item};
use std::path::Path;
use std::time::{Duration, Instant};

const PISTOL: &str = "data/prefabs/items/glock_15.rgs";
const BASE: &str = "data/prefabs/entities/base.rgs";
const LEVELS: &str = "data/catalogues/levels.rgs";

/// The system tells of a change in its own time, so this goes by the clock, and only to give up.
#[track_caller]
fn play_until(rig: &mut Rig, done: impl Fn(&mut Rig) -> bool) {
    let start = Instant::now();
    while !done(rig) {
        assert!(start.elapsed().as_secs() < 120, "{}", rig.status()["texts"]);
        rig.step(Intents::default());
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn says(rig: &mut Rig, words: &str) -> bool {
    rig.status()["texts"].to_string().contains(words)
}

/// Plays level 1 from a copy of the data, and gives a way to save a file there.
fn watching(name: &str, files: &Files) -> (Rig, impl Fn(&str, &[u8])) {
    let top = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&top);
    let data = top.join("data");
    let write = move |path: &str, bytes: &[u8]| {
        std::fs::create_dir_all(top.join(path).parent().unwrap()).unwrap();
        std::fs::write(top.join(path), bytes).unwrap();
    };
    files.paths().iter().for_each(|path| write(path, &files.get(path).unwrap()));
    let mut game = Game::new(Files::read_folder(&data).unwrap(), launch(1, 1));
    game.watch(&data).unwrap();
    (Rig::of(Headless::of(game).unwrap()), write)
}

#[test]
fn a_saved_number_or_colour_shows_while_the_level_goes_on_and_a_shape_builds_it_again() {
    let files = files();
    let (mut rig, write) = watching("tuning", &files);
    rig.play().run.vitals.protect(1000.0);
    let (_, far) = rig.lane();
    let (hound, level) = (rig.spawn("Hound", far, |_| {}), rig.play().world.root);
    let save = |rig: &mut Rig, path, change: &dyn Fn(&mut Graph), news| {
        edit(&files, path, change);
        write(path, &files.get(path).unwrap());
        play_until(rig, |rig| says(rig, news));
    };
    let entity = |rig: &mut Rig| rig.scene().graph[hound].try_get_script::<Entity>().cloned();

    save(&mut rig, HOUND, &|graph| *script::<Entity>(graph).damage = 77.0, "→ 77");
    assert!(says(&mut rig, "hound.rgs: Damage") && *entity(&mut rig).unwrap().damage == 77.0);
    // The Hound inherits this one.
    save(&mut rig, BASE, &|graph| *script::<Entity>(graph).grows_until = 7, "Grows Until 50 → 7");
    assert_eq!(*entity(&mut rig).unwrap().grows_until, 7);
    let light = |rig: &mut Rig| format!("{:?}", rig.play().world.light);
    let before = light(&mut rig);
    let redden = |graph: &mut Graph| {
        let palettes = graph.linear_iter_mut().filter_map(|it| it.try_get_script_mut::<Palette>());
        palettes.for_each(|palette| *palette.lamp = Color::RED);
    };
    save(&mut rig, LEVELS, &redden, "levels.rgs: Lamp");
    assert!(light(&mut rig) != before);
    assert_eq!(rig.play().world.root, level);

    let remove = |graph: &mut Graph| graph.remove_node(named(graph, "Rule"));
    save(&mut rig, HOUND, &remove, "built the level again");
    rig.wait(0.1);
    assert_ne!(rig.play().world.root, level);
}

#[test]
fn a_saved_prefab_shows_and_a_broken_one_is_named_while_the_last_good_one_stays() {
    let files = files();
    let (mut rig, write) = watching("reloading", &files);
    rig.play().run.vitals.protect(1000.0);
    let (stood, _) = rig.lane();
    rig.move_to(at_height(stood, 0.0));
    rig.wait(0.2);

    edit(&files, PISTOL, |graph| *script::<Item>(graph).name = "Peashooter".into());
    let good = text(&files, PISTOL);
    write(PISTOL, good.as_bytes());
    play_until(&mut rig, |rig| says(rig, "Peashooter"));
    rig.wait(0.2);
    assert!((rig.position() - stood).length() < 0.1);

    write(PISTOL, good.replacen('\n', "\n<<<<<<< HEAD\n", 1).as_bytes());
    play_until(&mut rig, |rig| says(rig, PISTOL) && says(rig, "conflict marker"));
    assert!(says(&mut rig, "Peashooter") && (rig.position() - stood).length() < 0.1);

    write(PISTOL, good.as_bytes());
    play_until(&mut rig, |rig| !says(rig, PISTOL));
}
