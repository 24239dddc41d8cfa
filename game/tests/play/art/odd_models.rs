//! The ways of writing a glTF file that the engine's own loader gets wrong.

use super::models::import;
use backrooms::drawing::{Paint, Shape};
use backrooms::world::prelude::*;
use base64::prelude::{Engine, BASE64_STANDARD};
use fyrox::scene::animation::{AnimationPlayer, AnimationPoseExt};
use fyrox::scene::mesh::Mesh;
use serde_json::{json, Value};

fn push(model: &mut Value, list: &str, entry: Value) -> usize {
    let list = model[list].as_array_mut().unwrap();
    list.push(entry);
    list.len() - 1
}

/// Adds an accessor, in a buffer of its own.
fn add_bytes(model: &mut Value, kind: &str, number: u32, count: usize, bytes: &[u8]) -> usize {
    let uri = format!("data:;base64,{}", BASE64_STANDARD.encode(bytes));
    let buffer = push(model, "buffers", json!({"byteLength": bytes.len(), "uri": uri}));
    let view = push(model, "bufferViews", json!({"buffer": buffer, "byteLength": bytes.len()}));
    let accessor = json!({"bufferView": view, "componentType": number, "type": kind, "count": count, "min": [0, 0, 0], "max": [1, 1, 1]});
    push(model, "accessors", accessor)
}

fn add<const N: usize>(model: &mut Value, rows: &[[f32; N]]) -> usize {
    let bytes = Vec::from_iter(rows.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
    add_bytes(model, ["SCALAR", "VEC2", "VEC3", "VEC4"][N - 1], 5126, rows.len(), &bytes)
}

fn part(model: &mut Value) -> &mut Value {
    &mut model["meshes"][0]["primitives"][0]
}

/// Adds a mesh of one triangle, with no normals, that is this tall.
fn add_triangle(model: &mut Value, height: f32) -> usize {
    let places = add(model, &[[0.0; 3], [1.0, 0.0, 0.0], [0.0, height, 0.0]]);
    push(model, "meshes", json!({"primitives": [{"attributes": {"POSITION": places}}]}))
}

fn mesh<'a>(scene: &'a Scene, name: &str) -> &'a Mesh {
    scene.graph.find_by_name_from_root(name).expect(name).1.cast().unwrap()
}

fn shape(scene: &Scene, name: &str) -> Shape {
    Shape::of(mesh(scene, name).surfaces()[0].data_ref())
}

#[test]
fn each_node_has_its_own_mesh_however_they_are_shared_and_ordered() {
    let (scene, warnings) = import(|model| {
        let [_, low, high] = [9.0, 2.0, 3.0].map(|height| add_triangle(model, height));
        part(model)["targets"] = json!([{"POSITION": 0}]);
        for (name, mesh) in [("A", high), ("B", high), ("C", low), ("Still", 0)] {
            push(model, "nodes", json!({"name": name, "mesh": mesh}));
        }
        push(model, "nodes", json!({"name": "Twin", "mesh": 0, "skin": 0}));
    })
    .unwrap();
    let heights = ["Skin", "A", "B", "C", "Still", "Twin"].map(|it| shape(&scene, it).reach.y);
    assert_eq!((heights, warnings), ([1.0, 3.0, 3.0, 2.0, 1.0, 1.0], vec![]));
    let parts = |it: &Mesh| (it.surfaces()[0].bones().len(), it.blend_shapes().len());
    let parts = ["Skin", "Still", "Twin", "A"].map(|name| parts(mesh(&scene, name)));
    assert_eq!(parts, [(2, 1), (0, 1), (2, 1), (0, 0)]);
}

#[test]
fn nodes_with_one_name_or_none_can_be_told_apart_by_a_prefab() {
    let (scene, _) = import(|model| {
        for name in [json!("Rock"), json!("Rock"), Value::Null, Value::Null] {
            push(model, "nodes", json!({"name": name, "mesh": 0}));
        }
    })
    .unwrap();
    let names =
        std::collections::BTreeSet::from_iter(scene.graph.linear_iter().map(|it| it.name()));
    assert!(names.len() == scene.graph.node_count() as usize && names.contains("Rock"));
}

#[test]
fn a_mesh_with_no_normals_has_flat_faces_and_keeps_its_texture() {
    for (mode, order) in [(4, &[0, 1, 2, 2, 1, 3][..]), (5, &[0, 1, 2, 3]), (6, &[2, 0, 1, 3])] {
        let (scene, _) = import(|model| {
            let places = add(model, &[[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0; 3], [0.0, 1.0, 0.0]]);
            let uvs = add(model, &[[0.0, 0.0], [1.0, 0.0], [0.0, 0.0], [0.0, 1.0]]);
            let indices = add_bytes(model, "SCALAR", 5121, order.len(), order);
            let attributes = json!({"POSITION": places, "TEXCOORD_0": uvs});
            *part(model) = json!({"attributes": attributes, "indices": indices, "mode": mode});
            model["nodes"][0]["skin"] = Value::Null;
        })
        .unwrap();
        let shape = shape(&scene, "Skin");
        let normal = |index: u32| shape.corners[index as usize].normal;
        let normals = Vec::from_iter(shape.triangles.iter().map(|it| it.map(normal)));
        assert_eq!(normals, [[Vector3::y(); 3], [Vector3::z(); 3]], "mode {mode}");
        assert!(shape.corners.iter().all(|corner| corner.uv == corner.position.xy()));
    }
}

#[test]
fn an_unlit_material_needs_no_light_and_a_moved_texture_is_moved() {
    let (scene, warnings) = import(|model| {
        model["extensionsRequired"] = json!(["KHR_materials_unlit", "KHR_texture_transform"]);
        part(model)["attributes"]["TEXCOORD_1"] = add(model, &[[1.0, 0.5]; 3]).into();
        let turn = std::f32::consts::FRAC_PI_2;
        let mapping = json!({"texCoord": 1, "scale": [2, 6], "rotation": turn, "offset": [10, 20]});
        let material = &mut model["materials"][0];
        material["extensions"] = json!({"KHR_materials_unlit": {}});
        material["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] =
            json!({"KHR_texture_transform": mapping});
    })
    .unwrap();
    let paint = Paint::of(mesh(&scene, "Skin").surfaces()[0].material());
    assert!(paint.glow == 1.0 && paint.texture.is_some() && warnings.is_empty());
    let uv = shape(&scene, "Skin").corners[0].uv;
    assert!((uv - Vector2::new(13.0, 18.0)).amax() < 1e-4, "{uv}");
}

#[test]
fn quantized_and_sparse_places_are_read() {
    let (scene, _) = import(|model| {
        model["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
        let numbers = [0, 0, 0, -32767, 0, 0, 0, 0, 0_i16].map(i16::to_le_bytes);
        let places = add_bytes(model, "VEC3", 5122, 3, numbers.as_flattened());
        let [place, value] = [&[2][..], &[0, 0, 255, 127, 0, 0]].map(|bytes| {
            let accessor = add_bytes(model, "SCALAR", 5121, 1, bytes);
            model["accessors"][accessor]["bufferView"].clone()
        });
        model["accessors"][places]["normalized"] = true.into();
        model["accessors"][places]["sparse"] = json!({"count": 1, "values": {"bufferView": value}, "indices": {"bufferView": place, "componentType": 5121}});
        part(model)["attributes"]["POSITION"] = places.into();
    })
    .unwrap();
    let places = Vec::from_iter(shape(&scene, "Skin").corners.iter().map(|it| it.position));
    assert_eq!(places, [Vector3::zeros(), -Vector3::x(), Vector3::y()]);
}

#[test]
fn what_cannot_be_shown_is_named_with_its_remedy() {
    for (name, remedy) in [
        ("KHR_draco_mesh_compression", "Draco: export it without compression"),
        ("EXT_meshopt_compression", "meshopt: export it without compression"),
        ("EXT_texture_webp", "WebP: export it with PNG or JPEG"),
        ("KHR_texture_basisu", "KTX2: export it with PNG or JPEG"),
        ("ACME_fur", "ACME_fur: export it without that"),
    ] {
        let fault = import(|model| model["extensionsRequired"] = json!([name])).unwrap_err();
        assert!(fault.contains(remedy), "{fault}");
    }
    let warning = |change: fn(&mut Value)| import(change).unwrap().1.concat();
    assert!(warning(|model| part(model)["mode"] = 1.into()).contains("lines are not drawn"));
    assert!(warning(|it| it["images"][0]["uri"] = "a.webp".into()).contains("a.webp is no .png"));
    let lit = |model: &mut Value| {
        model["extensionsRequired"] = json!(["KHR_lights_punctual"]);
        model["nodes"][1]["extensions"] = json!({"KHR_lights_punctual": {"light": 0}});
    };
    assert!(warning(lit).contains("add them in the editor"));
    for list in ["accessors", "bufferViews"] {
        let fault = import(|model| model[list][0]["byteOffset"] = 99_999.into()).unwrap_err();
        assert!(fault.contains("cut short"), "{fault}");
    }
}

/// The tip, so many seconds into a clip with keys at 0, 1 and 2 seconds.
fn tip_at<const N: usize>(seconds: f32, path: &str, between: &str, keys: &[[f32; N]]) -> Node {
    let (mut scene, _) = import(|model| {
        // A bone that is bound in two ways gets a node more, before the tip's.
        push(model, "skins", json!({"joints": [2, 1], "inverseBindMatrices": 4}));
        let (input, output) = (add(model, &[[0.0], [1.0], [2.0]]), add(model, keys));
        model["animations"] = json!([{
            "samplers": [{"input": input, "output": output, "interpolation": between}],
            "channels": [{"sampler": 0, "target": {"node": 2, "path": path}}],
        }]);
    })
    .unwrap();
    let player = scene.graph.linear_iter().find_map(|node| node.cast::<AnimationPlayer>()).unwrap();
    let mut clip = player.animations().iter().next().unwrap().clone();
    assert_eq!(clip.length(), 2.0);
    clip.set_time_position(seconds).tick(0.0);
    clip.pose().apply(&mut scene.graph);
    scene.graph.find_by_name_from_root("Tip").unwrap().1.clone_box()
}

#[test]
fn the_smallest_breath_or_nod_is_played() {
    let breath = [[1.0; 3], [1.02; 3], [1.0; 3]];
    let size = |at, between, keys| tip_at(at, "scale", between, keys).local_transform().scale().x;
    assert!((size(0.5, "LINEAR", &breath[..]) - 1.01).abs() < 1e-5);
    assert_eq!(size(1.5, "STEP", &breath), 1.02);
    // Equal values, which only the first one's slope moves between.
    let spline = [0.0, 1.0, 0.08, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0].map(|it| [it; 3]);
    assert!((size(0.5, "CUBICSPLINE", &spline) - 1.01).abs() < 1e-5);

    // The middle key has the other of its two signs.
    let nod = [0.0, 1.0_f32, 0.0].map(|degrees| turned(degrees.to_radians()).coords);
    let nod: [[f32; 4]; 3] = [nod[0], -nod[1], nod[2]].map(Into::into);
    let turn = tip_at(0.5, "rotation", "LINEAR", &nod).local_transform().rotation().scaled_axis().y;
    assert!((turn.to_degrees() - 0.5).abs() < 0.01, "{turn}");
}
