//! The engine takes linear colours for sRGB, and knows no material but the plainest.

use super::file::{list, objects, push, remove, GltfFile};
use crate::world::prelude::*;
use fyrox::scene::mesh::Mesh;
use serde_json::{json, Value};

fn is_unlit(material: &Value) -> bool {
    material["extensions"]["KHR_materials_unlit"].is_object()
}

pub fn simplify(file: &mut GltfFile) {
    // The engine makes mipmaps only for a filter that asks for them.
    objects(&mut file.json, "samplers").for_each(|sampler| drop(remove(sampler, "minFilter")));
    for material in objects(&mut file.json, "materials") {
        if is_unlit(material) {
            // Any is there only for programs that cannot leave a surface unlit.
            remove(material, "emissiveFactor");
        }
        let older = &material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
        if older.is_object() {
            let colour = older.get("diffuseFactor").cloned().unwrap_or(json!([1, 1, 1, 1]));
            material["pbrMetallicRoughness"] = json!({
                "baseColorFactor": colour, "baseColorTexture": older["diffuseTexture"],
                "metallicFactor": 0,
            });
        }
        let is_opaque = material["alphaMode"] != "BLEND";
        let factor = material.pointer_mut("/pbrMetallicRoughness/baseColorFactor");
        if let Some([colour @ .., alpha]) =
            factor.and_then(Value::as_array_mut).map(|it| &mut it[..])
        {
            for part in colour {
                *part = part.as_f64().unwrap_or(1.0).clamp(0.0, 1.0).powf(1.0 / 2.2).into();
            }
            if is_opaque {
                *alpha = 1.0.into();
            }
        }
    }
    // The engine leaves out a mesh that has no material.
    let plain =
        push(&mut file.json, "materials", json!({"pbrMetallicRoughness": {"metallicFactor": 0}}));
    for part in objects(&mut file.json, "meshes").flat_map(|mesh| objects(mesh, "primitives")) {
        if part["material"].is_null() {
            part["material"] = plain.into();
        }
    }
}

/// An unlit material is one that glows fully.
pub fn light_unlit(file: &GltfFile, nodes: &[Handle<Node>], graph: &Graph) {
    for (node, &handle) in list(&file.json["nodes"]).iter().zip(nodes) {
        let surfaces = graph[handle].cast::<Mesh>().map_or(&[][..], Mesh::surfaces);
        let parts = list(&file.get("meshes", &node["mesh"])["primitives"]);
        for (surface, part) in surfaces.iter().zip(parts) {
            if is_unlit(file.get("materials", &part["material"])) {
                surface.material().data_ref().set_property("glow", 1.0);
            }
        }
    }
}
