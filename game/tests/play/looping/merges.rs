//! Files that the engine would misread without a word, or wait on for ever.

use super::{check, id_of, replace, text, HOUND};
use crate::faults::names;
use crate::rig::files;

const LEVELS: &str = "data/catalogues/levels.rgs";

#[test]
fn conflict_markers_are_named_by_line_in_every_kind_of_text_file() {
    let files = files();
    let paths = [
        LEVELS,
        "data/ui/hud.ui",
        "data/materials/world/carpet.material",
        "data/shaders/surface.shader",
        "data/sounds/door.ogg.meta",
    ];
    for path in paths {
        replace(&files, path, "\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");
    }
    let [faults, _] = check(files);
    assert_eq!(faults.len(), paths.len(), "{faults:#?}");
    for path in paths {
        names(faults.clone(), &[path, "line 2 is a git conflict marker"]);
    }
}

#[test]
fn what_a_careless_merge_leaves_is_named() {
    let files = files();
    let cases = [
        ("world/chest", "Root[", "Root[]{}\nRoot[", "Root is there twice"),
        ("world/exit", "Index<u32:", "Index<u32:7>Index<u32:", "Index is there twice"),
        ("world/wall", "Records[Length<u32:", "Records[Length<u32:1", "Records should hold"),
        ("world/floor", "Pool[]", "HEAD\nPool[]", "'P' stands where '[' should"),
        ("world/ceiling", "Generation<u32:1", "Generation<u32:1 000", "has a space in it"),
        ("items/rpg", "\n}", "\n}\n}", "more follows the end"),
        ("items/sniper", "FTAX", "\u{feff}FTAX", "byte order mark"),
    ];
    let path = |name| format!("data/prefabs/{name}.rgs");
    cases.iter().for_each(|(name, from, to, _)| replace(&files, &path(name), from, to));
    let [faults, _] = check(files);
    cases.iter().for_each(|(name, .., said)| names(faults.clone(), &[&path(name), said]));
}

#[test]
fn a_field_or_script_that_would_be_dropped_is_named_and_windows_line_ends_are_fine() {
    let (files, rpg) = (files(), "data/prefabs/items/rpg.rgs");
    replace(&files, LEVELS, "Chests[Value<u32", "Chests[Value<f32");
    replace(&files, LEVELS, "Loops[", "Lops[");
    replace(&files, "data/catalogues/pillars.rgs", "61ad3135", "00000000");
    files.insert(rpg, text(&files, rpg).replace('\n', "\r\n"));
    let [faults, _] = check(files);
    names(faults.clone(), &[LEVELS, "The Lobby", "field Chests", "would be ignored"]);
    names(faults.clone(), &[LEVELS, "field Lops", "would be ignored"]);
    names(faults.clone(), &["pillars.rgs", "a script that the game cannot load"]);
    assert!(!faults.iter().any(|fault| fault.contains(rpg)), "{faults:#?}");
}

#[test]
fn a_prefab_that_derives_from_itself_is_named_as_such() {
    let base = "data/prefabs/entities/base.rgs";
    let alone = files();
    replace(&alone, HOUND, &id_of(&alone, base), &id_of(&alone, HOUND));
    let [faults, _] = check(alone);
    assert_eq!(faults.len(), 1, "{faults:#?}");
    names(faults, &[HOUND, "derives from itself"]);

    let ring = files();
    ring.insert(base, text(&ring, HOUND).replace(&id_of(&ring, base), &id_of(&ring, HOUND)));
    let [faults, _] = check(ring);
    names(faults.clone(), &[&format!("{HOUND}: "), "itself", &format!("by way of {base}")]);
    names(faults, &[&format!("{base}: "), "itself", &format!("by way of {HOUND}")]);
}

#[test]
fn a_file_of_a_kind_that_the_engine_cannot_read_is_named_as_such() {
    let files = files();
    let rename = |from: &str, to: &str| files.insert(to, files.remove(from).unwrap());
    rename("data/sounds/door.ogg", "data/sounds/door.mp3");
    rename("data/textures/carpet.png", "data/textures/rug.webp");
    rename("data/textures/carpet.png.meta", "data/textures/rug.webp.meta");
    let [faults, _] = check(files);
    names(faults.clone(), &["exit.rgs", "field sound", "door.mp3", "convert it to .ogg or .wav"]);
    names(faults.clone(), &["carpet.material", "rug.webp", "convert it to .png"]);
    assert!(!faults.iter().any(|fault| fault.contains(".meta")), "{faults:#?}");
}

#[test]
fn a_field_that_a_file_lacks_is_its_parent_s_or_else_that_of_a_new_script() {
    use crate::editing::{edit, script};
    use backrooms::world::{entities::Entity, kit::Zone, prelude::*};

    let (files, base) = (files(), "data/prefabs/entities/base.rgs");
    edit(&files, base, |graph| {
        *script::<Entity>(graph).speed = 7.25;
        let root = graph.root();
        let holder = fyrox::scene::base::BaseBuilder::new().with_script(Zone::default());
        let holder = fyrox::scene::pivot::PivotBuilder::new(holder).build(graph);
        graph.link_nodes(holder, root);
        // The engine leaves a field that is not marked as changed out of the file.
        script::<Zone>(graph).width = Tunable::new_non_modified(9.0);
    });
    edit(&files, HOUND, |graph| script::<Entity>(graph).speed = Tunable::new_non_modified(1.0));
    edit(&files, base, |graph| assert_eq!(*script::<Zone>(graph).width, 2.0));
    edit(&files, HOUND, |graph| assert_eq!(*script::<Entity>(graph).speed, 7.25));
}
