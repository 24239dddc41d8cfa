//! What a designer makes either works in play, or `check` says why not.

use super::{check, text, HOUND};
use crate::editing::{edit, named, save, script, Editor};
use crate::faults::names;
use crate::rig::{files, Rig};
use backrooms::data::Files;
use backrooms::host::launch::Launch;
use backrooms::world::prelude::*;
use backrooms::world::{entities::Entity, kit::QuestionLock, level::Level};
use fyrox::graph::constructor::VariantResult;
use fyrox::scene::node::constructor::new_node_constructor_container;
use fyrox::scene::rigidbody::RigidBody;

const OFFICE: &str = "data/prefabs/rooms/managers_office.rgs";
const SAMPLER: &str = "data/prefabs/props/test_sampler.rgs";

/// Saves a prefab with one of everything in the editor's Create menu, and gives their names.
fn save_sampler(files: &Files) -> Vec<String> {
    let (mut scene, mut kinds) = (Scene::new(), Vec::new());
    for constructor in new_node_constructor_container().map().values() {
        for variant in &constructor.variants {
            let node = match (variant.constructor)(&mut scene.graph) {
                VariantResult::Owned(node) => scene.graph.add_node(node),
                VariantResult::Handle(node) => node,
            };
            let kind = format!("{}/{}", constructor.group, variant.name);
            scene.graph[node].set_name(&kind);
            scene.graph[node].local_transform_mut().set_position(Vector3::y() * 2.0);
            kinds.push(kind);
        }
    }
    save(files, SAMPLER, scene);
    kinds
}

#[test]
fn every_kind_of_node_in_the_create_menu_is_drawn_or_obeyed_or_named() {
    let files = files();
    let kinds = save_sampler(&files);
    let [faults, warnings] = check(Files::unpack(&files.pack()).unwrap());
    assert!(faults.is_empty() && kinds.len() > 25, "{faults:#?}");

    let mut rig = Rig::start(files, Launch { scene: Some(SAMPLER.into()), ..Launch::default() });
    rig.wait(1.0);
    let stage = rig.play().stage.clone();
    let graph = &rig.scene().graph;
    for kind in kinds {
        let place = format!("{SAMPLER}, node {kind:?}: ");
        let is_named = warnings.iter().any(|warning| warning.starts_with(&place));
        let works = graph.find_by_name_from_root(&kind).is_some_and(|(handle, node)| {
            let sight = stage.sight_of(graph, handle).unwrap();
            let has_fallen = node.cast::<RigidBody>().is_some() && node.global_position().y < 1.9;
            // These only hold or drive other nodes, which the engine does for any that is enabled.
            let drivers = ["Pivot", "Empty", "Sound", "Joint", "Ragdoll", "Animation"];
            let drives = drivers.iter().any(|word| kind.contains(word)) && !kind.contains("2D");
            !sight.corners.is_empty()
                || !sight.lights.is_empty()
                || has_fallen
                || (drives && node.is_globally_enabled())
        });
        assert!(is_named || works, "{kind}: {warnings:#?}");
    }
}

#[test]
fn gravity_and_an_absurd_size_are_warnings() {
    let files = files();
    edit(&files, HOUND, |graph| {
        *graph.physics.gravity = Vector3::zeros();
        let figure = named(graph, "Figure");
        graph[figure].local_transform_mut().set_scale(Vector3::repeat(100.0));
    });
    let [faults, warnings] = check(files);
    assert!(faults.is_empty(), "{faults:#?}");
    names(warnings.clone(), &[HOUND, "gravity is not obeyed"]);
    names(warnings, &[HOUND, "node", "m across"]);
}

#[test]
fn a_faulty_prefab_that_nothing_uses_is_a_warning_until_it_is_tried() {
    let files = files();
    let [slow, cut] = ["slow", "cut"].map(|name| format!("data/prefabs/entities/test_{name}.rgs"));
    let mut scene = Editor::open(&files).load(HOUND);
    *script::<Entity>(&mut scene.graph).speed = -1.0;
    save(&files, &slow, scene);
    files.insert(&cut, &text(&files, HOUND)[..500]);

    let [faults, warnings] = check(Files::unpack(&files.pack()).unwrap());
    assert!(faults.is_empty(), "{faults:#?}");
    names(warnings.clone(), &[&slow, "field speed"]);
    names(warnings.clone(), &[&slow, "nothing lists or uses it"]);
    names(warnings, &[&cut, "cannot be read"]);

    let launch = Launch { scene: Some(slow.clone()), ..Launch::default() };
    let failure = backrooms::host::headless::Headless::start(files, launch).err().unwrap();
    names(vec![failure.to_string()], &[&slow, "field speed"]);
}

#[test]
fn the_shipped_data_has_no_warning() {
    assert_eq!(check(files()), [Vec::<String>::new(), Vec::new()]);
}

#[test]
fn what_cannot_be_hit_seen_opened_or_fitted_is_a_warning() {
    let (files, levels) = (files(), "data/catalogues/levels.rgs");
    edit(&files, HOUND, |graph| {
        let figure = named(graph, "Figure");
        graph[figure].local_transform_mut().set_scale(Vector3::repeat(2.5));
    });
    edit(&files, OFFICE, |graph| {
        let lock = graph.find_from_root(&mut |node| node.has_script::<QuestionLock>()).unwrap().0;
        graph[lock].set_position(Vector3::new(0.0, 1.4, 0.0));
    });
    edit(&files, levels, |graph| {
        let level = script::<Level>(graph);
        (*level.size, *level.chests) = (9, 30);
    });
    let [faults, warnings] = check(files);
    assert!(faults.is_empty(), "{faults:#?}");
    names(warnings.clone(), &[HOUND, "outside its colliders"]);
    names(warnings.clone(), &[HOUND, "health bar inside its body"]);
    names(warnings.clone(), &[OFFICE, "can never be opened", "Lock"]);
    names(warnings, &[levels, "field chests", "asks for 30"]);
}

#[test]
fn a_large_picture_is_a_warning_and_a_huge_one_is_refused_by_its_header() {
    // A grey TGA.
    let header =
        |[low, high]: [u8; 2]| vec![0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, low, high, 1, 0, 8, 0];
    let carpet = "data/textures/carpet.png";
    let with = |picture: Vec<u8>| {
        let files = files();
        files.insert(carpet, picture);
        check(files)
    };
    let [faults, warnings] = with([header(3000_u16.to_le_bytes()), vec![90; 3000]].concat());
    assert!(faults.is_empty(), "{faults:#?}");
    names(warnings, &[carpet, "3000 × 1 pixels"]);
    let [faults, _] = with(header(16384_u16.to_le_bytes()));
    names(faults, &[carpet, "16384 × 1 pixels", "the limit is 4096"]);
}
