//! A small glTF model: an upright triangle whose tip is on a bone of its own.

use backrooms::data::Files;
use backrooms::world::prelude::*;
use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::{json, Value};

pub const PATH: &str = "data/models/worm.gltf";
/// Each clip lasts a second, and holds the tip at a height of its own. At rest it is at 1 m.
pub const CLIPS: [(&str, f32); 7] = [
    ("Stand", 1.1),
    ("Walk", 1.2),
    ("Run", 1.3),
    ("Warn", 1.4),
    ("Strike", 1.5),
    ("Hit", 1.6),
    ("Die", 0.3),
];

pub fn model() -> Value {
    let (mut bytes, mut views, mut accessors) = (Vec::new(), Vec::new(), Vec::new());
    let mut add = |kind: &str, count: usize, numbers: &[f32]| {
        let data: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        views.push(json!({"buffer": 0, "byteOffset": bytes.len(), "byteLength": data.len()}));
        bytes.extend(data);
        accessors.push(json!({"bufferView": accessors.len(), "componentType": 5126, "type": kind, "count": count, "min": [0, 0, 0], "max": [1, 1, 1]}));
        accessors.len() - 1
    };
    let attributes = json!({
        "POSITION": add("VEC3", 3, &[-0.3, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0, 1.0, 0.0]),
        "TEXCOORD_0": add("VEC2", 3, &[0.0, 0.0, 1.0, 0.0, 0.5, 1.0]),
        "WEIGHTS_0": add("VEC4", 3, &[1.0, 0.0, 0.0, 0.0].repeat(3)),
        "JOINTS_0": add("VEC4", 3, &[0, 0, 1].map(f32::from_bits)),
    });
    let unbinds = [0.0, -1.0].map(|y| Matrix4::new_translation(&(Vector3::y() * y)));
    let unbinds = add("MAT4", 2, &[unbinds[0].as_slice(), unbinds[1].as_slice()].concat());
    let times = add("SCALAR", 2, &[0.0, 1.0]);
    let clips = CLIPS.map(|(name, height)| json!({
        "name": name,
        "samplers": [{"input": times, "output": add("VEC3", 2, &[0.0, height, 0.0, 0.2, height, 0.0])}],
        "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}],
    }));
    // Those are bytes.
    accessors[3]["componentType"] = 5121.into();
    json!({
        "asset": {"version": "2.0"},
        "nodes": [
            {"name": "Skin", "mesh": 0, "skin": 0},
            {"name": "Foot", "children": [2]},
            {"name": "Tip", "translation": [0, 1, 0]},
        ],
        "meshes": [{"primitives": [{"attributes": attributes, "material": 0}]}],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": unbinds}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "baseColorFactor": [1, 0.218, 0, 0.5]}}],
        "textures": [{"source": 0}],
        "images": [{"uri": "../skins/worm%20skin.tga"}],
        "animations": clips,
        "buffers": [{"byteLength": bytes.len(), "uri": format!("data:;base64,{}", BASE64_STANDARD.encode(&bytes))}],
        "bufferViews": views,
        "accessors": accessors,
    })
}

/// Adds it with its texture, which is one green texel.
pub fn add_to(files: &Files, path: &str, model: &Value) {
    files.insert(path, model.to_string());
    files.insert(&format!("{path}.meta"), format!("(resource_id: \"{}\")", Uuid::new_v4()));
    files.insert(
        "data/skins/worm skin.tga",
        [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 0, 255, 0],
    );
}
