//! Brings a model from anywhere into the data folder, with the files that it names.

use crate::making::names::{free_path, numbered, short, stem_of};
use crate::making::project::{Outcome, Project};
use backrooms::world::prelude::*;
use fyrox::walkdir::WalkDir;
use serde_json::Value;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

pub const FOLDER: &str = "data/models";
pub const EXTENSIONS: &[&str] = &["glb", "gltf", "fbx"];
const PICTURES: &[&str] = &["png", "jpg", "jpeg", "tga", "bmp", "gif", "tif", "tiff", "dds"];
/// In megabytes. The whole game is a small part of this.
const LARGEST: u64 = 100;

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read(path: &Path) -> Outcome<Vec<u8>> {
    let name = path.display();
    match std::fs::metadata(path) {
        Ok(file) if file.len() > LARGEST << 20 => Err(format!("{name} is over {LARGEST} MB.")),
        Ok(file) if file.is_file() => {
            std::fs::read(path).map_err(|error| format!("{name} cannot be read: {error}"))
        }
        _ => Err(format!("There is no file {name}.")),
    }
}

pub fn import(path: &Path, project: &mut Project) -> Outcome<ModelResource> {
    let (name, kind) = (path.display(), extension(path));
    if kind == "blend" {
        return Err("Export it from Blender first, with File > Export > glTF 2.0.".into());
    } else if !EXTENSIONS.contains(&kind.as_str()) {
        return Err(format!("{name} is not a .glb, .gltf or .fbx file."));
    }
    let bytes = read(path)?;
    let inside = match in_data(path) {
        Some(inside) => inside,
        None => copy(path, &bytes, project)?,
    };
    project.register(&inside)?;
    project
        .request(&inside)
        .map_err(|mistake| mistake.replacen(&*inside.to_string_lossy(), &name.to_string(), 1))
}

fn in_data(path: &Path) -> Option<PathBuf> {
    let (data, path) = (Path::new("data").canonicalize().ok()?, path.canonicalize().ok()?);
    Some(Path::new("data").join(path.strip_prefix(data).ok()?))
}

/// One that names other files gets a folder of its own. No file is written over.
fn copy(path: &Path, bytes: &[u8], project: &mut Project) -> Outcome<PathBuf> {
    let stem = stem_of(&path.file_stem().unwrap_or_default().to_string_lossy());
    let stem = if stem.is_empty() { "model".into() } else { stem };
    let ending = format!(".{}", extension(path));
    let from = path.parent().filter(|it| *it != Path::new("")).unwrap_or(".".as_ref());
    let parts = if ending == ".fbx" { fbx_parts(from, bytes) } else { gltf_parts(bytes)? };
    let copy = if parts.is_empty() {
        let is_usable =
            |it: &PathBuf| !it.exists() || std::fs::read(it).is_ok_and(|it| it == bytes);
        numbered(FOLDER.as_ref(), &stem, &ending).find(is_usable).unwrap_or_default()
    } else {
        let folder = free_path(FOLDER.as_ref(), &stem, "");
        for part in parts {
            let bytes =
                read(&from.join(&part)).map_err(|it| format!("{it} The model needs it."))?;
            let place = if ending == ".fbx" { part.file_name().map(Path::new) } else { None };
            project.add(&folder.join(place.unwrap_or(&part)), bytes)?;
        }
        folder.join(format!("{stem}{ending}"))
    };
    if !copy.exists() {
        project.add(&copy, bytes)?;
        project.say(format!("Copied to {}", short(&copy)));
    }
    Ok(copy)
}

/// The pictures and buffers that are not inside it.
fn gltf_parts(bytes: &[u8]) -> Outcome<Vec<PathBuf>> {
    // A binary file's JSON follows two headers. The loader says what is wrong with a broken one.
    let text = if bytes.starts_with(b"glTF") { bytes.get(20..).unwrap_or_default() } else { bytes };
    let json = serde_json::Deserializer::from_slice(text).into_iter::<Value>().next();
    let json = json.and_then(Result::ok).unwrap_or_default();
    let entries = ["buffers", "images"].into_iter().filter_map(|it| json[it].as_array()).flatten();
    let names = entries.filter_map(|it| it["uri"].as_str()).filter(|it| !it.starts_with("data:"));
    let part = |name: &str| {
        let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
        let steps = Path::new(&*name).components().filter(|step| *step != Component::CurDir);
        let path = PathBuf::from_iter(steps);
        match path.components().all(|step| matches!(step, Component::Normal(_))) {
            true => Ok(path),
            false => Err(format!(
                "The model needs {name}, which is outside its folder. Export it as one .glb file."
            )),
        }
    };
    let mut parts: Vec<_> = names.map(part).collect::<Outcome<_>>()?;
    parts.sort();
    parts.dedup();
    Ok(parts)
}

/// The pictures near it whose names it holds. The engine looks for them by name, beside the model.
fn fbx_parts(folder: &Path, bytes: &[u8]) -> Vec<PathBuf> {
    let text = String::from_utf8_lossy(bytes);
    let near = WalkDir::new(folder).max_depth(2).into_iter().flatten().map(|it| it.into_path());
    let is_named = |path: &PathBuf| {
        PICTURES.contains(&extension(path).as_str())
            && path.file_name().is_some_and(|name| text.contains(&*name.to_string_lossy()))
    };
    let named = near.filter(is_named).filter_map(|it| Some(it.strip_prefix(folder).ok()?.into()));
    // Of namesakes, the nearest.
    let mut parts: Vec<PathBuf> = named.collect();
    parts.sort_by_key(|it| (it.file_name().map(OsString::from), it.components().count()));
    parts.dedup_by(|a, b| a.file_name() == b.file_name());
    parts
}
