//! Imports a glTF model, in the game and in the editor.
//!
//! The engine's loader gets much of the format wrong. So it is given a plainer copy of the file,
//! and what it would still lose is added to the model that it makes.

mod clips;
mod file;
mod materials;
mod meshes;

use crate::files::{replace_loader, Files};
use crate::world::prelude::*;
use file::{list, GltfFile};
use fyrox::asset::{io::ResourceIo, loader::LoaderPayload};
use fyrox::asset::{manager::ResourceManager, state::LoadError};
use fyrox::core::futures::FutureExt;
use fyrox::graph::NodeMapping;
use fyrox::resource::{gltf::GltfLoader, model::Model};
use std::path::{Path, PathBuf};

/// Call this before any model is loaded.
pub fn read_models(manager: &ResourceManager) {
    replace_loader(manager, |engines: &GltfLoader, path, io| {
        let manager = engines.resource_manager.clone();
        Box::pin(async move {
            let (file, clips) = simplify(&path, &*io).await.map_err(LoadError::new)?;
            let model = load(path, file.to_bytes().map_err(LoadError::new)?, manager).await?;
            let mut scene = model.data_ref().get_scene().clone();
            let nodes = nodes_of(&file, &scene.graph);
            materials::light_unlit(&file, &nodes, &scene.graph);
            clips::add(&clips, &nodes, &mut scene.graph);
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseNames, scene)))
        })
    });
}

/// What will not show of a glTF file that loads.
pub fn model_warnings(files: &Files, path: &str) -> Vec<String> {
    // Files that are in memory never keep anyone waiting.
    let simplified = simplify(path.as_ref(), files).now_or_never().and_then(Result::ok);
    simplified.into_iter().flat_map(|(file, _)| file.warnings).collect()
}

async fn simplify(
    path: &Path,
    io: &dyn ResourceIo,
) -> Result<(GltfFile, Vec<Vec<clips::Motion>>), String> {
    let mut file = GltfFile::read(path, io).await?;
    materials::simplify(&mut file);
    meshes::simplify(&mut file)?;
    clips::take(&mut file).map(|clips| (file, clips))
}

/// The engine shows what a loader has made only to a resource manager, so this has one of its own.
async fn load(
    path: PathBuf,
    bytes: Vec<u8>,
    resource_manager: ResourceManager,
) -> Result<ModelResource, LoadError> {
    let files = Files::default();
    files.write_file_sync(&path, &bytes).map_err(LoadError::new)?;
    let (own, id) = (files.into_manager(resource_manager.task_pool()), Uuid::new_v4());
    own.add_loader(GltfLoader { resource_manager, default_import_options: Default::default() });
    own.state().resource_registry.lock().modify().register(id, path);
    let model = own.state().request_uuid(id);
    model.await.map(Into::into)
}

/// In the file's order. A bone of several skins is followed by children that the engine has added.
fn nodes_of(file: &GltfFile, graph: &Graph) -> Vec<Handle<Node>> {
    let mut made = graph.pair_iter().skip(1);
    let next = |node: &serde_json::Value| {
        let (handle, own) = made.next()?;
        let added = own.children().len().saturating_sub(list(&node["children"]).len());
        made.by_ref().take(added).for_each(drop);
        Some(handle)
    };
    list(&file.json["nodes"]).iter().map_while(next).collect()
}
