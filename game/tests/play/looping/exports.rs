//! An export holds what the game uses, and nothing else.

use super::{check, id_of, replace, text, HOUND};
use crate::rig::files;
use backrooms::data::{Files, Ids};
use backrooms::world::prelude::*;

#[test]
fn strays_and_unlisted_prefabs_are_left_out_and_what_remains_is_whole() {
    let (files, before) = (files(), files().used());
    for stray in ["data/big.psd", "data/ui/hud.ui.orig", "data/textures/spare.png", "data/a.bin"] {
        files.insert(stray, "stray");
    }
    files.insert("data/prefabs/entities/draft.rgs", text(&files, HOUND));
    let used = files.used();
    assert!(used.pack() == before.pack());
    assert!(used.get("data/fonts/LICENSE.txt").is_some());
    assert!(Ids::read(&used).registered.values().all(|path| used.get(path).is_some()));
    let [faults, warnings] = check(used);
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(!warnings.iter().any(|warning| warning.contains("nothing lists")), "{warnings:#?}");
}

#[test]
fn a_model_brings_the_files_that_it_names_and_a_binary_prefab_those_it_points_to() {
    let (files, id) = (files(), Uuid::from_u128(7));
    let (model, catalogue) = ("data/models/cat/cat.gltf", "data/catalogues/entities.rgs");
    files.insert(
        model,
        r#"{"images":[{"uri":"maps/cat%20fur.png"}],"buffers":[{"uri":"cat.bin"}]}"#,
    );
    files.insert(&format!("{model}.meta"), format!("(resource_id: \"{id}\")"));
    for part in
        ["cat/maps/cat fur.png", "cat/cat.bin", "cat/cat.blend", "dog/cat.bin", "cat/fur.png"]
    {
        files.insert(&format!("data/models/{part}"), "");
    }
    replace(&files, catalogue, &id_of(&files, HOUND), &id.to_string());
    let binary = Visitor::load_from_memory(&files.get(catalogue).unwrap()).unwrap();
    files.insert(catalogue, binary.save_binary_to_vec().unwrap());

    let is_new = |path: &String| ["cat/", "dog/"].iter().any(|folder| path.contains(folder));
    let kept = Vec::from_iter(files.used().paths().into_iter().filter(is_new));
    let expected = ["cat.bin", "cat.gltf", "cat.gltf.meta", "maps/cat fur.png"];
    assert_eq!(kept, expected.map(|name| format!("data/models/cat/{name}")));
}

#[test]
fn a_stray_file_is_not_even_read() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("strays");
    std::fs::create_dir_all(&folder).unwrap();
    ["wall.psd", "wall.PNG"]
        .iter()
        .for_each(|name| std::fs::write(folder.join(name), "1").unwrap());
    let files = Files::read_folder(&folder).unwrap();
    assert_eq!(
        ["data/wall.psd", "data/wall.PNG"].map(|path| files.get(path).unwrap().len()),
        [0, 1]
    );
}
