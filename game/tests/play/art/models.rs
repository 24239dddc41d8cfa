//! Bringing a model in.

use super::worm;
use backrooms::data::Files;
use backrooms::drawing::{Paint, Palette};
use backrooms::world::art::{model_warnings, read_models};
use backrooms::world::prelude::*;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::executor::block_on;
use fyrox::resource::{gltf::GltfLoader, model::Model};
use fyrox::scene::mesh::Mesh;
use serde_json::{json, Value};
use std::sync::Arc;

/// The paint of the worm after a change, and the warnings.
fn load(change: impl FnOnce(&mut Value)) -> Result<(Paint, Vec<String>), String> {
    let (scene, warnings) = import(change)?;
    let mesh = scene.graph.linear_iter().find_map(|node| node.cast::<Mesh>()).unwrap();
    Ok((Paint::of(mesh.surfaces()[0].material()), warnings))
}

/// The worm after a change, and the warnings.
pub fn import(change: impl FnOnce(&mut Value)) -> Result<(Scene, Vec<String>), String> {
    let (files, mut model) = (Arc::new(Files::default()), worm::model());
    change(&mut model);
    worm::add_to(&files, worm::PATH, &model);
    let manager = ResourceManager::new(files.clone(), Default::default());
    manager.add_loader(GltfLoader {
        resource_manager: manager.clone(),
        default_import_options: Default::default(),
    });
    read_models(&manager);
    manager.update_or_load_registry();
    let model =
        block_on(manager.request::<Model>(worm::PATH)).map_err(|error| error.to_string())?;
    let scene = model.data_ref().get_scene().clone();
    Ok((scene, model_warnings(&files, worm::PATH)))
}

fn texel(paint: &Paint) -> Vec<u8> {
    paint.texture.as_ref().unwrap().data_ref().data()[..3].to_vec()
}

#[test]
fn a_model_has_the_texture_that_lies_beside_it_and_its_colour_as_the_eye_sees_it() {
    let (paint, warnings) = load(|_| {}).unwrap();
    assert_eq!((texel(&paint), warnings), (vec![0, 255, 0], vec![]));
    let colour = paint.colour(&Palette::default());
    assert!(
        (colour.xyz() - Vector3::new(1.0, 0.5, 0.0)).amax() < 0.01 && colour.w == 1.0,
        "{colour}"
    );
}

#[test]
fn a_mesh_with_no_material_is_white_and_one_that_gives_light_glows() {
    let bare = |model: &mut Value| {
        drop(model["meshes"][0]["primitives"][0].as_object_mut().unwrap().remove("material"))
    };
    let (paint, _) = load(bare).unwrap();
    assert!(
        paint.texture.is_none()
            && paint.glow == 0.0
            && paint.colour(&Palette::default()).min() == 1.0
    );
    assert_eq!(
        load(|model| model["materials"][0]["emissiveFactor"] = json!([1, 0, 0])).unwrap().0.glow,
        1.0
    );
}

#[test]
fn what_is_missing_or_will_not_show_is_named() {
    let (paint, warnings) = load(|model| model["images"][0]["uri"] = "lost.png".into()).unwrap();
    assert!(texel(&paint) == [255, 0, 255] && warnings[0].contains("lost.png is missing"));
    let coloured =
        |model: &mut Value| model["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = 0.into();
    assert!(load(coloured).unwrap().1[0].contains("vertex colours"));
    assert!(load(|model| model["buffers"][0]["uri"] = "worm.bin".into())
        .unwrap_err()
        .contains("worm.bin is missing"));
    assert!(load(|model| *model = json!([1])).unwrap_err().contains("not a glTF file"));
}
