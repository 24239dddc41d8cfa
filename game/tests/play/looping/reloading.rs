//! A saved file shows in the game that is running.

use super::text;
use crate::editing::{edit, script};
use crate::rig::{files, launch, Rig};
use backrooms::data::Files;
use backrooms::host::headless::Headless;
use backrooms::input::Intents;
use backrooms::world::items::Item;
use backrooms::world::prelude::*;
use backrooms::Game;
use std::path::Path;
use std::time::{Duration, Instant};

const PISTOL: &str = "data/prefabs/items/glock_15.rgs";

/// The change is loaded by another thread, so this goes by the clock, and only to give up.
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

#[test]
fn a_saved_prefab_shows_and_a_broken_one_is_named_while_the_last_good_one_stays() {
    let (files, top) = (files(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("reloading"));
    let _ = std::fs::remove_dir_all(&top);
    let write = |path: &str, bytes: &[u8]| {
        std::fs::create_dir_all(top.join(path).parent().unwrap()).unwrap();
        std::fs::write(top.join(path), bytes).unwrap();
    };
    files.paths().iter().for_each(|path| write(path, &files.get(path).unwrap()));
    let mut game = Game::new(Files::read_folder(&top.join("data")).unwrap(), launch(1, 1));
    game.watch(&top.join("data")).unwrap();
    let mut rig = Rig::of(Headless::of(game).unwrap());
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
