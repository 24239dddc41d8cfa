//! A glTF file with all that it names read in, and the numbers in its buffers.

use crate::files::pictures::judge_size;
use base64::prelude::{Engine, BASE64_URL_SAFE_NO_PAD};
use fyrox::asset::io::ResourceIo;
use percent_encoding::percent_decode_str;
use serde_json::{json, Value};
use std::collections::BTreeSet;
use std::path::{Component, Path};

/// One magenta texel, as a TGA file. It stands in for a picture that is missing.
const MAGENTA: [u8; 21] = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 255, 0, 255];
/// The format's codes for kinds of number.
pub const BYTE: u64 = 5121;
pub const FLOAT: u64 = 5126;
/// The most entries of a list that takes no room in the file.
const LONGEST: usize = 1 << 24;
pub const DAMAGED: &str = "its numbers are cut short or point to nothing: export it again";

/// By how their names begin: the extensions that a file may require, and those that it may not.
const OBEYED: [&str; 6] = [
    "KHR_materials_",
    "KHR_texture_transform",
    "KHR_mesh_quantization",
    "KHR_lights_punctual",
    "KHR_animation_pointer",
    "EXT_mesh_gpu_instancing",
];
const REFUSED: [(&str, &str); 4] = [
    ("draco", "its meshes are compressed with Draco: export it without compression"),
    ("meshopt", "its meshes are compressed with meshopt: export it without compression"),
    ("webp", "its textures are WebP: export it with PNG or JPEG textures"),
    ("basisu", "its textures are KTX2: export it with PNG or JPEG textures"),
];

/// Up to four numbers each.
pub type Rows = Vec<[f32; 4]>;

pub struct GltfFile {
    pub json: Value,
    pub warnings: BTreeSet<String>,
    /// The last holds what has been added.
    buffers: Vec<Vec<u8>>,
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The objects in one of an object's lists.
pub fn objects<'a>(holder: &'a mut Value, name: &str) -> impl Iterator<Item = &'a mut Value> {
    let all = holder.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten();
    all.filter(|entry| entry.is_object())
}

pub fn remove(holder: &mut Value, name: &str) -> Value {
    holder.as_object_mut().and_then(|fields| fields.remove(name)).unwrap_or_default()
}

/// Adds an entry to one of an object's lists, and gives its place.
pub fn push(holder: &mut Value, name: &str, entry: Value) -> usize {
    let mut all = if let Value::Array(all) = holder[name].take() { all } else { Vec::new() };
    all.push(entry);
    holder[name] = all.into();
    list(&holder[name]).len() - 1
}

pub fn whole(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

/// The engine reads only this kind of base64.
fn inline(bytes: &[u8]) -> Value {
    format!("data:;base64,{}", BASE64_URL_SAFE_NO_PAD.encode(bytes)).into()
}

fn unfit(error: impl std::fmt::Display) -> String {
    format!("it is not a glTF file that the engine reads ({error}): export it again as glTF 2.0")
}

impl GltfFile {
    pub async fn read(path: &Path, io: &dyn ResourceIo) -> Result<Self, String> {
        let bytes = io.load_file(path).await.map_err(|error| error.to_string())?;
        let glb = bytes.starts_with(b"glTF").then(|| gltf::Glb::from_slice(&bytes));
        let glb = glb.transpose().map_err(unfit)?;
        let text = glb.as_ref().map_or(&bytes[..], |glb| &glb.json);
        let json = Value::Object(serde_json::from_slice(text).map_err(unfit)?);
        let mut file = Self { json, warnings: BTreeSet::new(), buffers: Vec::new() };
        for name in list(&remove(&mut file.json, "extensionsRequired")) {
            check_extension(name.as_str().unwrap_or_default())?;
        }
        for buffer in list(&remove(&mut file.json, "buffers")) {
            file.buffers.push(match buffer["uri"].as_str() {
                Some(uri) => fetch(path, uri, io).await.map_err(|it| format!("its file {it}"))?,
                None => glb.iter().flat_map(|glb| glb.bin.as_deref()).flatten().copied().collect(),
            });
        }
        if !list(&file.json["bufferViews"]).iter().all(|view| file.bytes(view).is_some()) {
            return Err(DAMAGED.into());
        }
        file.buffers.push(Vec::new());
        // The engine forgets a texture that is a file of its own.
        let is_used = list(&file.json["textures"]).iter().flat_map(|it| whole(&it["source"]));
        let is_used: BTreeSet<_> = is_used.collect();
        for (index, image) in list(&file.json["images"].clone()).iter().enumerate() {
            let own = file.bytes(file.get("bufferViews", &image["bufferView"])).map(<[u8]>::to_vec);
            let bytes = match image["uri"].as_str() {
                None => own.unwrap_or_default(),
                Some(uri) => fetch(path, uri, io).await.unwrap_or_else(|problem| {
                    let warning = format!("its texture {problem}, and shows as magenta");
                    file.warnings.extend(is_used.contains(&index).then_some(warning));
                    MAGENTA.into()
                }),
            };
            let name = image["name"].as_str().map_or(index.to_string(), |name| format!("{name:?}"));
            let named = |problem| format!("its texture {name} {problem}");
            file.warnings.extend(judge_size(&bytes).map_err(named)?.map(named));
            if image["uri"].is_string() {
                file.json["images"][index]["uri"] = inline(&bytes);
            }
        }
        Ok(file)
    }

    pub fn warn(&mut self, is_so: bool, warning: &str) {
        self.warnings.extend(is_so.then(|| warning.into()));
    }

    /// The entry that an index points to in one of the file's lists, or null.
    pub fn get(&self, name: &str, index: &Value) -> &Value {
        &self.json[name][whole(index).unwrap_or(usize::MAX)]
    }

    fn bytes(&self, view: &Value) -> Option<&[u8]> {
        let buffer = self.buffers.get(whole(&view["buffer"])?)?;
        buffer.get(whole(&view["byteOffset"]).unwrap_or(0)..)?.get(..whole(&view["byteLength"])?)
    }

    /// The rows of an accessor, however they are stored, and how many numbers each has.
    pub fn rows(&self, index: &Value) -> Result<(Rows, usize), String> {
        let (own, kinds) = (self.get("accessors", index), ["SCALAR", "VEC2", "VEC3", "VEC4"]);
        let read = || {
            let width = kinds.iter().position(|&kind| own["type"] == kind)? + 1;
            let count = whole(&own["count"]).filter(|count| (1..=LONGEST).contains(count))?;
            let mut rows = match own["bufferView"] {
                Value::Null => vec![[0.0; 4]; count],
                _ => self.numbers(own, own, count, width)?,
            };
            let (sparse, places) = (&own["sparse"], &own["sparse"]["indices"]);
            if let Some(count) = whole(&sparse["count"]) {
                let values = self.numbers(&sparse["values"], own, count, width)?;
                for (place, value) in self.numbers(places, places, count, 1)?.iter().zip(values) {
                    *rows.get_mut(place[0] as usize)? = value;
                }
            }
            Some((rows, width))
        };
        read().ok_or(DAMAGED.into())
    }

    fn numbers(&self, place: &Value, form: &Value, count: usize, width: usize) -> Option<Rows> {
        type Read = fn(&[u8]) -> f32;
        let (size, most, read): (usize, f32, Read) = match form["componentType"].as_u64()? {
            5120 => (1, 127.0, |it| f32::from(it[0] as i8)),
            BYTE => (1, 255.0, |it| f32::from(it[0])),
            5122 => (2, 32767.0, |it| f32::from(i16::from_le_bytes([it[0], it[1]]))),
            5123 => (2, 65535.0, |it| f32::from(u16::from_le_bytes([it[0], it[1]]))),
            5125 => (4, 1.0, |it| u32::from_le_bytes([it[0], it[1], it[2], it[3]]) as f32),
            FLOAT => (4, 1.0, |it| f32::from_le_bytes([it[0], it[1], it[2], it[3]])),
            _ => return None,
        };
        let view = self.get("bufferViews", &place["bufferView"]);
        let bytes = self.bytes(view)?.get(whole(&place["byteOffset"]).unwrap_or(0)..)?;
        let stride = whole(&view["byteStride"]).unwrap_or(0).max(size * width);
        let unit = if form["normalized"] == true { most } else { 1.0 };
        let row = |index: usize| {
            let mut parts =
                bytes.get(index.checked_mul(stride)?..)?.get(..size * width)?.chunks(size);
            Some(std::array::from_fn(|_| parts.next().map_or(0.0, read) / unit))
        };
        (0..count).map(row).collect()
    }

    /// Adds an accessor of bytes or floats, and gives its index.
    pub fn add(&mut self, rows: &Rows, width: usize, kind: u64) -> Value {
        let buffer = self.buffers.len() - 1;
        let (added, numbers) = (&mut self.buffers[buffer], rows.iter().flat_map(|it| &it[..width]));
        let offset = added.len();
        match kind {
            BYTE => added.extend(numbers.map(|&number| number as u8)),
            _ => added.extend(numbers.flat_map(|number| number.to_le_bytes())),
        }
        let view =
            json!({"buffer": buffer, "byteOffset": offset, "byteLength": added.len() - offset});
        // Bounds are asked for, and never used.
        let accessor = json!({
            "bufferView": push(&mut self.json, "bufferViews", view), "count": rows.len(),
            "componentType": kind, "type": format!("VEC{width}"), "min": [0, 0, 0], "max": [0, 0, 0],
        });
        push(&mut self.json, "accessors", accessor).into()
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        let mut json = self.json.clone();
        let buffer = |bytes: &Vec<u8>| json!({"byteLength": bytes.len(), "uri": inline(bytes)});
        json["buffers"] = self.buffers.iter().map(buffer).collect();
        let bytes = json.to_string().into_bytes();
        gltf::Gltf::from_slice(&bytes).map_err(unfit).map(|_| bytes)
    }
}

fn check_extension(name: &str) -> Result<(), String> {
    match REFUSED.iter().find(|(part, _)| name.contains(part)) {
        Some((_, problem)) => Err(format!("{problem} ({name})")),
        None if OBEYED.iter().any(|start| name.starts_with(start)) => Ok(()),
        None => Err(format!("it requires the extension {name}: export it without that")),
    }
}

/// What a model has inline, or names in its folder or, as the engine looks, in one above it.
async fn fetch(model: &Path, uri: &str, io: &dyn ResourceIo) -> Result<Vec<u8>, String> {
    if let Some((_, content)) = uri.split_once(',').filter(|_| uri.starts_with("data:")) {
        let content = content.trim_end_matches('=').replace('+', "-").replace('/', "_");
        return BASE64_URL_SAFE_NO_PAD.decode(content).map_err(|_| "is damaged".into());
    }
    let name = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    if !crate::files::usage::is_readable(&name) {
        return Err(format!("{name} is no .png, .jpg or .bin"));
    }
    for folder in model.ancestors().skip(1).filter(|folder| folder.file_name().is_some()) {
        let mut path = folder.to_owned();
        for part in Path::new(&name).components() {
            match part {
                Component::Normal(part) => path.push(part),
                Component::ParentDir => drop(path.pop()),
                _ => {}
            }
        }
        if let Ok(content) = io.load_file(&path).await {
            return Ok(content);
        }
    }
    Err(format!("{name} is missing"))
}
