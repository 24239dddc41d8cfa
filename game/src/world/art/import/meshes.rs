//! Writes a model's nodes and meshes in the one form that the engine reads rightly.

use super::file::{list, objects, remove, whole, GltfFile, Rows, BYTE, DAMAGED, FLOAT};
use crate::world::prelude::*;
use serde_json::{json, Value};
use std::collections::{BTreeMap, BTreeSet};

/// The format's codes for ways to join corners. Those below are points and lines.
const TRIANGLES: usize = 4;
const STRIP: usize = 5;

pub fn simplify(file: &mut GltfFile) -> Result<(), String> {
    let mut meshes = remove(&mut file.json, "meshes");
    for mesh in meshes.as_array_mut().into_iter().flatten().filter(|mesh| mesh.is_object()) {
        let (parts, lines): (Vec<_>, Vec<_>) = (list(&mesh["primitives"]).iter())
            .partition(|part| whole(&part["mode"]).is_none_or(|mode| mode >= TRIANGLES));
        file.warn(!lines.is_empty(), "its loose points and lines are not drawn: give them faces");
        let parts = parts.into_iter().map(|part| plain_part(file, part));
        mesh["primitives"] = parts.collect::<Result<_, _>>()?;
    }
    // The engine lists meshes by node and looks them up by mesh, so each node gets its own.
    let mut own = Vec::new();
    for node in objects(&mut file.json, "nodes") {
        let Some(index) = whole(&node["mesh"]) else { continue };
        node["mesh"] = own.len().into();
        own.push(meshes.get(index).ok_or(DAMAGED)?.clone());
    }
    file.json["meshes"] = own.into();
    name_apart(file);

    let nodes = list(&file.json["nodes"]);
    let [lights, copies] = ["KHR_lights_punctual", "EXT_mesh_gpu_instancing"]
        .map(|name| nodes.iter().any(|node| node["extensions"][name].is_object()));
    file.warn(lights, "its lights are left out: add them in the editor");
    file.warn(copies, "a mesh's GPU instances show as one: export it without GPU instancing");
    let scenes = list(&file.json["scenes"]).len();
    file.warn(scenes > 1, "all its scenes show at once: export only the one that you want");
    Ok(())
}

/// A prefab finds a model's nodes again by name, and would take one namesake's mesh for another's.
/// The engine tells namesakes apart only by what is above them.
fn name_apart(file: &mut GltfFile) {
    let mut parents = BTreeMap::new();
    for (index, node) in list(&file.json["nodes"]).iter().enumerate() {
        parents.extend(list(&node["children"]).iter().flat_map(whole).map(|child| (child, index)));
    }
    let mut taken = BTreeSet::new();
    for (index, node) in objects(&mut file.json, "nodes").enumerate() {
        let name = node["name"].as_str().unwrap_or_default().to_owned();
        if !taken.insert((parents.get(&index), name.clone())) {
            node["name"] = format!("{name}#{index}").into();
        }
    }
}

/// With floats for all but its bones, with normals, and with its texture's mapping as its UV map.
fn plain_part(file: &mut GltfFile, part: &Value) -> Result<Value, String> {
    let own = &part["attributes"];
    file.warn(
        !own["COLOR_0"].is_null(),
        "its vertex colours are not drawn: bake them to a texture",
    );
    file.warn(!own["JOINTS_1"].is_null(), "only four bones bend a vertex: export it with four");
    let (places, _) = file.rows(&own["POSITION"])?;
    let order: Vec<usize> = match &part["indices"] {
        Value::Null => (0..places.len()).collect(),
        indices => file.rows(indices)?.0.iter().map(|row| row[0] as usize).collect(),
    };
    if order.len() < 3 || order.iter().any(|&index| index >= places.len()) {
        return Err(DAMAGED.into());
    }
    // With no normals each face is flat, and so needs corners of its own.
    let corners = own["NORMAL"].is_null().then(|| triangles(&order, whole(&part["mode"])));
    let look = &file.get("materials", &part["material"])["pbrMetallicRoughness"];
    let texture = look["baseColorTexture"].clone();
    let mapping = &texture["extensions"]["KHR_texture_transform"];
    let uv_map = whole(&mapping["texCoord"]).or(whole(&texture["texCoord"])).unwrap_or(0);
    let mut copy = |source: &Value| {
        let mut copy = json!({});
        for name in ["POSITION", "NORMAL", "TANGENT", "TEXCOORD_0", "JOINTS_0", "WEIGHTS_0"] {
            let is_uv = name == "TEXCOORD_0";
            let stored = if is_uv { format!("TEXCOORD_{uv_map}") } else { name.into() };
            let Some(accessor) = source.get(stored) else { continue };
            let (mut rows, width) = file.rows(accessor)?;
            let kind = if name == "JOINTS_0" { BYTE } else { FLOAT };
            if rows.len() != places.len() {
                return Err(DAMAGED.to_owned());
            } else if kind == BYTE && rows.as_flattened().iter().any(|&bone| bone > 255.0) {
                return Err("a mesh has over 256 bones: export only those that deform it".into());
            } else if is_uv {
                map_texture(&mut rows, mapping);
            }
            if let Some(corners) = &corners {
                rows = corners.as_flattened().iter().map(|&index| rows[index]).collect();
            }
            copy[name] = file.add(&rows, width, kind);
        }
        Ok(copy)
    };
    let mut plain = part.clone();
    plain["attributes"] = copy(own)?;
    for target in objects(&mut plain, "targets") {
        *target = copy(target)?;
    }
    if let Some(corners) = corners {
        let normals = |corners: &[usize; 3]| {
            let [a, b, c] = corners.map(|index| Vector3::from_column_slice(&places[index][..3]));
            let normal = (b - a).cross(&(c - a)).try_normalize(0.0).unwrap_or(Vector3::y());
            [normal.push(0.0).into(); 3]
        };
        plain["attributes"]["NORMAL"] =
            file.add(&corners.iter().flat_map(normals).collect(), 3, FLOAT);
        (plain["indices"], plain["mode"]) = (Value::Null, TRIANGLES.into());
    }
    Ok(plain)
}

fn triangles(order: &[usize], mode: Option<usize>) -> Vec<[usize; 3]> {
    let each = 0..order.len() - 2;
    let places: Vec<_> = match mode.unwrap_or(TRIANGLES) {
        TRIANGLES => each.step_by(3).map(|i| [i, i + 1, i + 2]).collect(),
        STRIP => each.map(|i| [i, i + 1 + i % 2, i + 2 - i % 2]).collect(),
        _ => each.map(|i| [i + 1, i + 2, 0]).collect(),
    };
    places.into_iter().map(|places| places.map(|place| order[place])).collect()
}

fn map_texture(uvs: &mut Rows, mapping: &Value) {
    let number = |value: &Value, usual| value.as_f64().map_or(usual, |number| number as f32);
    let pair = |name: &str, usual| [0, 1].map(|axis| number(&mapping[name][axis], usual));
    let ([left, top], [width, height]) = (pair("offset", 0.0), pair("scale", 1.0));
    let (sin, cos) = number(&mapping["rotation"], 0.0).sin_cos();
    for uv in uvs {
        let (u, v) = (uv[0] * width, uv[1] * height);
        (uv[0], uv[1]) = (left + u * cos + v * sin, top + v * cos - u * sin);
    }
}
