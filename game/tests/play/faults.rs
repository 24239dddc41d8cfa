//! What designers really do to the data, and what they are told.

use crate::editing::{edit, named, script, Editor};
use crate::rig::files;
use backrooms::data::Files;
use backrooms::host::headless::Headless;
use backrooms::session::Failure;
use backrooms::world::entities::Entity;
use backrooms::world::items::Item;
use backrooms::world::level::{Catalogue, Level, Maze};
use backrooms::world::prelude::*;

const CHEST: &str = "data/prefabs/world/chest.rgs";
const HOUND: &str = "data/prefabs/entities/hound.rgs";
const ENTITIES: &str = "data/catalogues/entities.rgs";

pub fn faults(change: impl FnOnce(&Files)) -> Vec<String> {
    let files = files();
    change(&files);
    match Headless::start(files, Default::default()) {
        Ok(_) => vec![],
        Err(Failure::Data(faults)) => faults.iter().map(ToString::to_string).collect(),
        Err(other) => panic!("{other}"),
    }
}

pub fn after(path: &str, change: impl FnOnce(&mut Graph)) -> Vec<String> {
    faults(|files| edit(files, path, change))
}

#[track_caller]
pub fn names(faults: Vec<String>, parts: &[&str]) {
    let says_all =
        |fault: &String| parts.iter().all(|part| fault.contains(part)) && !fault.contains('\n');
    assert!(faults.iter().any(says_all), "{parts:?} not in {faults:#?}");
}

#[test]
fn the_shipped_data_has_no_faults_and_its_registry_is_current() {
    assert_eq!(faults(|_| {}), Vec::<String>::new());
    let registry = |files: &Files| backrooms::data::Ids::read(files).registered;
    let mut game = Headless::start(files(), Default::default()).unwrap();
    assert_eq!(registry(&game.game().loader.files), registry(&files()));
}

#[test]
fn a_deleted_child() {
    let faults = after(CHEST, |graph| graph.remove_node(named(graph, "Lid")));
    assert_eq!(
        faults,
        [format!("{CHEST}, node \"Chest\", field lid: points to a node that has been deleted")]
    );
    let player = "data/prefabs/player.rgs";
    names(
        after(player, |graph| graph.remove_node(named(graph, "Collider"))),
        &[player, "no collider"],
    );
    let floor = "data/prefabs/world/floor.rgs";
    names(
        after(floor, |graph| graph.remove_node(named(graph, "Collider"))),
        &["field floor", "collider"],
    );
}

#[test]
fn an_empty_reference() {
    let campaign = "data/scenes/campaign.rgs";
    names(
        after(campaign, |graph| *script::<Maze>(graph).chest = None),
        &[campaign, "Campaign", "field chest", "empty"],
    );
    let rpg = "data/prefabs/items/rpg.rgs";
    names(
        after(rpg, |graph| *script::<Item>(graph).projectile = None),
        &[rpg, "RPG", "field projectile"],
    );
}

#[test]
fn zero_negative_and_not_a_number() {
    for speed in [0.0, -3.0, f32::NAN] {
        names(
            after(HOUND, |graph| *script::<Entity>(graph).speed = speed),
            &[HOUND, "Hound", "field speed", "from 0.1 to 15"],
        );
    }
    let levels = "data/catalogues/levels.rgs";
    names(after(levels, |graph| *script::<Level>(graph).size = 0), &[levels, "field size"]);
}

#[test]
fn an_empty_catalogue_an_empty_entry_and_the_wrong_kind_of_prefab() {
    names(
        after(ENTITIES, |graph| script::<Catalogue>(graph).prefabs.clear()),
        &[ENTITIES, "field prefabs", "empty"],
    );
    names(
        after(ENTITIES, |graph| script::<Catalogue>(graph).prefabs.push(None)),
        &[ENTITIES, &format!("entry {}", crate::rig::content().entities.len()), "empty"],
    );
    let chest = Some(Editor::open(&files()).file(CHEST));
    names(
        after(ENTITIES, |graph| script::<Catalogue>(graph).prefabs.push(chest)),
        &[CHEST, "no Entity script"],
    );
}

#[test]
fn a_name_that_the_font_cannot_draw() {
    names(
        after(HOUND, |graph| *script::<Entity>(graph).name = "犬".into()),
        &[HOUND, "cannot draw '犬'"],
    );
}

#[test]
fn a_file_renamed_with_its_meta_file_still_works_and_without_it_is_named() {
    let rename = |files: &Files, suffix: &str| {
        let bytes = files.remove(&format!("{HOUND}{suffix}")).unwrap();
        files.insert(&format!("data/prefabs/entities/dog.rgs{suffix}"), bytes);
    };
    assert!(
        faults(|files| ["", ".meta"].iter().for_each(|suffix| rename(files, suffix))).is_empty()
    );
    names(faults(|files| rename(files, "")), &[ENTITIES, "field prefabs", HOUND, "missing"]);
}

#[test]
fn a_file_copied_with_its_meta_file() {
    let copy = "data/prefabs/entities/wolf.rgs";
    let faults = faults(|files| {
        for suffix in ["", ".meta"] {
            files.insert(
                &format!("{copy}{suffix}"),
                files.get(&format!("{HOUND}{suffix}")).unwrap(),
            );
        }
    });
    names(faults, &[HOUND, copy, "same id"]);
}

const ONE_OF_EACH: [&str; 9] = [
    CHEST,
    "data/prefabs/entities/base.rgs",
    "data/scenes/campaign.rgs",
    "data/ui/hud.ui",
    "data/materials/world/carpet.material",
    "data/shaders/surface.shader",
    "data/textures/portraits/hound.png",
    "data/sounds/door.ogg",
    "data/fonts/DejaVuSansMono.ttf",
];

#[test]
fn a_missing_file_of_any_kind_is_named() {
    for path in ONE_OF_EACH {
        names(faults(|files| drop(files.remove(path))), &[path, "missing"]);
    }
}

#[test]
fn a_broken_file_of_any_kind_is_named() {
    type Breakage = fn(&[u8]) -> &[u8];
    let breakages: [Breakage; 3] =
        [|_| &[], |_| b"<<<<<<< HEAD\n", |whole| &whole[..whole.len() / 7]];
    for broken in breakages {
        let spoil = |files: &Files, path| files.insert(path, broken(&files.get(path).unwrap()));
        let faults = faults(|files| ONE_OF_EACH.into_iter().for_each(|path| spoil(files, path)));
        for path in ONE_OF_EACH {
            names(faults.clone(), &[&format!("{path}: cannot be read")]);
        }
    }
}

#[test]
fn a_sound_that_is_too_short_for_the_engine() {
    let header =
        b"RIFF\xa4\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0";
    let tick = [&header[..], b"data\x80\0\0\0", &[0; 128]].concat();
    let faults = faults(|files| files.insert("data/sounds/door.ogg", tick));
    names(faults, &["data/sounds/door.ogg: is too short"]);
}

#[test]
fn an_emptied_meta_file() {
    let faults = faults(|files| files.insert(&format!("{HOUND}.meta"), ""));
    names(faults, &[ENTITIES, HOUND, ".meta file is missing, empty or new"]);
}

#[test]
fn a_widget_that_the_game_needs() {
    let hud = "data/ui/hud.ui";
    let faults = faults(|files| {
        let text = String::from_utf8(files.get(hud).unwrap()).unwrap();
        files.insert(hud, text.replace("HealthFill", "HealthFull"));
    });
    names(faults, &[hud, "HealthFill"]);
}

#[test]
fn a_pack_holds_every_file_and_a_cut_one_is_refused() {
    let pack = files().pack();
    assert_eq!(Files::unpack(&pack).unwrap().pack(), pack);
    assert!(Files::unpack(&pack[..pack.len() - 1]).is_none() && Files::unpack(b"<html>").is_none());
}
