//! With no guns the game plays the same, and nothing in it looks, sounds or reads like a weapon.

use crate::editing::{edit, named, script};
use crate::faults::{after, names};
use crate::rig::{content, files, launch, Rig};
use backrooms::host::headless::Headless;
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::world::items::{Burst, Item};
use backrooms::world::prelude::*;
use fyrox::gui::text::Text;
use fyrox::scene::{mesh::Mesh, sound::Sound};
use rules::profile::Memory;
use std::collections::BTreeSet;

const WAND: &str = "data/prefabs/no_guns/star_wand.rgs";
const WORDS: &str = "ammo arrow arrows bow bower bullet bullets burns cannon explodes explosion fire \
    fireball fires firing flame flamethrower flash fuel glock grenade gun gunner kill kills molotov \
    pistol rifle rocket rounds rpg scorch shoot shoots shot shots sniper trigger weapon weapons";

#[track_caller]
fn is_harmless(text: &str) {
    let lowered = text.to_lowercase();
    let mut words = lowered.split(|c: char| !c.is_alphabetic());
    assert!(!words.any(|word| WORDS.split_whitespace().any(|it| it == word)), "{text}");
}

fn switch(rig: &mut Rig, no_guns: bool) {
    rig.play().settings.no_guns = no_guns;
    rig.wait(0.1);
}

/// Adds the files of the materials that can be seen and of the sounds that are being played, and the
/// names of the skinned meshes.
fn note_files(rig: &mut Rig, noted: &mut BTreeSet<String>) {
    let mut used: Vec<_> = Vec::new();
    for node in rig.scene().graph.linear_iter().filter(|node| node.global_visibility()) {
        let surfaces = node.cast::<Mesh>().into_iter().flat_map(|mesh| mesh.surfaces());
        let is_skinned = surfaces.clone().any(|surface| !surface.bones().is_empty());
        noted.extend(is_skinned.then(|| node.name_owned()));
        used.extend(surfaces.map(|surface| surface.material().clone().into_untyped()));
        used.extend(node.cast::<Sound>().and_then(Sound::buffer).map(|it| it.into_untyped()));
    }
    used.dedup();
    let paths = used
        .iter()
        .filter_map(|file| Some(rig.session().data.path_of(file)?.display().to_string()));
    noted.extend(paths);
}

/// Uses each item on a Gunner, with a Bower behind it. Gives all that came of it, and the files met.
fn fight(no_guns: bool) -> (Vec<String>, BTreeSet<String>) {
    let (mut outcomes, mut met) = (Vec::new(), BTreeSet::new());
    for item in 0..content().items.len() {
        let mut rig = Rig::empty(3, 1);
        let (start, way) = rig.lane();
        rig.move_to(at_height(start, 0.0));
        switch(&mut rig, no_guns);
        let name = rig.play().content.items[item].script.name.to_string();
        rig.equip(&name);
        for (name, away) in [("Gunner", 6.0), ("Bower", 11.0)] {
            let kind = content().entities.iter().position(|it| *it.script.name == name).unwrap();
            let name = rig.play().content.entities[kind].script.name.to_string();
            rig.spawn(&name, start + way * away, |_| {});
        }
        rig.aim_at(at_height(start + way * 6.0, 1.0));
        rig.fire();
        for _ in 0..40 {
            note_files(&mut rig, &mut met);
            rig.wait(0.1);
        }
        let play = rig.play();
        let foes: Vec<f32> = play.world.foes.iter().map(|foe| foe.health).collect();
        outcomes.push(format!("{foes:?} {:?} {}", play.run.inventory, play.run.vitals.health));
    }
    (outcomes, met)
}

#[test]
fn every_item_does_just_what_its_weapon_does_and_shows_none_of_it() {
    let ((armed, weapons), (unarmed, toys)) = (fight(false), fight(true));
    assert_eq!(armed, unarmed);
    for file in
        ["gunmetal.material", "fireball.material", "glock_15.ogg", "explosion.ogg", "cannon.ogg"]
    {
        let has = |met: &BTreeSet<String>| met.iter().any(|path| path.ends_with(file));
        assert!(has(&weapons) && !has(&toys), "{file}");
    }
    assert!(["Bow", "Cannon"].iter().all(|it| weapons.contains(*it) && !toys.contains(*it)));
    toys.iter().for_each(|path| is_harmless(path));
}

#[test]
fn no_screen_names_a_weapon() {
    let mut start = Launch { touch: true, ..launch(3, 1) };
    start.set("no-guns", "").unwrap();
    let mut rig = Rig::start(files(), start);
    let read = |rig: &mut Rig| {
        let status = rig.status();
        let texts = rig.ui().linear_iter().filter(|it| it.is_globally_visible());
        let texts: Vec<_> = texts.filter_map(|it| it.cast().map(Text::text)).collect();
        assert!(status["no_guns"] == true && !texts.is_empty());
        texts.iter().for_each(|text| is_harmless(&text.replace("No guns", "")));
    };
    read(&mut rig);
    rig.escape();
    read(&mut rig);
    rig.click("ToTitle");
    for touch in [true, false] {
        rig.game().devices.touch = touch;
        rig.wait(0.1);
        read(&mut rig);
    }
    rig.click("Tutorial");
    for _ in 0..16 {
        read(&mut rig);
        rig.tap(Intents { page: 1, ..Intents::default() });
    }
    rig.escape();
    rig.click("Settings");
    for tab in ["Controls", "Keys", "Comfort"] {
        rig.click(tab);
        read(&mut rig);
    }
    rig.play().content.perks.iter().for_each(|perk| is_harmless(&perk.script.description));
}

#[test]
fn a_run_is_switched_either_way_and_loses_nothing() {
    let storage = Memory::default();
    let mut rig = Rig::stored(&storage, launch(3, 1));
    rig.clear();
    rig.equip("RPG");
    rig.tap(Intents { drop: true, ..Intents::default() });
    rig.equip("Sniper");
    let (start, way) = rig.lane();
    rig.spawn("Gunner", start + way, |entity| entity.asleep = true);
    let owned = rig.play().run.inventory.clone();
    let has = |rig: &mut Rig, name| rig.scene().graph.find_by_name_from_root(name).is_some();

    switch(&mut rig, true);
    assert!(["Tuning Fork", "Paper Plane", "Snowballer"].iter().all(|it| has(&mut rig, it)));
    assert!(!["Sniper", "RPG", "Gunner"].iter().any(|it| has(&mut rig, it)));
    assert_eq!((rig.text("Item"), rig.play().world.foes.len()), ("Tuning Fork  4".into(), 1));
    rig.clear();
    rig.go_down_a_level();
    drop(rig);

    let mut rig = Rig::stored(&storage, Launch::default());
    rig.click("Continue");
    assert_eq!(rig.text("Item"), "Tuning Fork  4");
    switch(&mut rig, false);
    assert!(has(&mut rig, "Sniper") && rig.play().run.inventory == owned);
}

#[test]
fn what_a_scene_places_gets_its_stand_in_too() {
    let mut start = Launch { scene: Some("data/scenes/showroom.rgs".into()), ..Launch::default() };
    let counts = |rig: &mut Rig| (rig.play().world.locks.len(), rig.play().world.foes.len());
    let armed = counts(&mut Rig::start(files(), start.clone()));
    start.set("no-guns", "1").unwrap();
    let (mut rig, mut met) = (Rig::start(files(), start), BTreeSet::new());
    note_files(&mut rig, &mut met);
    assert!(counts(&mut rig) == armed && !met.iter().any(|path| path.contains("gunmetal")));
    assert!(rig.scene().graph.find_by_name_from_root("Lamplighter").is_some());
}

#[test]
fn a_weapon_s_new_number_reaches_its_stand_in() {
    let files = files();
    edit(&files, "data/prefabs/effects/explosion.rgs", |graph| {
        *script::<Burst>(graph).radius = 2.0
    });
    edit(&files, "data/prefabs/items/glock_15.rgs", |graph| *script::<Item>(graph).damage = 31.0);
    let mut rig = Rig::start(files, launch(3, 1));
    switch(&mut rig, true);
    let held = script::<Item>(&mut rig.scene().graph).clone();
    assert_eq!((held.name.as_str(), *held.damage), ("Star Wand", 31.0));
}

#[test]
fn check_names_a_stand_in_that_differs_or_shows_its_weapon_and_a_weapon_with_none() {
    names(after(WAND, |graph| *script::<Item>(graph).damage = 9.0), &[WAND, "damage", "glock_15"]);

    let files = files();
    edit(&files, WAND, |graph| {
        let slide = named(graph, "Slide");
        graph[slide].set_visibility(true);
    });
    let catalogue = "data/catalogues/no_guns.rgs";
    let id = |name: &str| {
        let meta = files.get(&format!("data/prefabs/{name}.rgs.meta")).unwrap();
        String::from_utf8(meta).unwrap().split('"').nth(1).unwrap().to_owned()
    };
    let text = String::from_utf8(files.get(catalogue).unwrap()).unwrap();
    let text = text.replace(&id("no_guns/maraca"), &id("items/bandage"));
    files.insert(catalogue, text.replace("ammo = charge", "ammo"));
    let report = Headless::check(files).unwrap();
    let lines = |all: &[_]| Vec::from_iter(all.iter().map(ToString::to_string));
    names(lines(&report.faults), &[catalogue, "bandage.rgs must derive"]);
    names(lines(&report.faults), &[catalogue, "\"ammo\" must have the form"]);
    names(lines(&report.warnings), &[WAND, "Slide", "hide it"]);
    names(lines(&report.warnings), &["assault_rifle.rgs", "has no stand-in"]);
}
