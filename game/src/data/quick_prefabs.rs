//! Loads prefabs and scenes for a game that loads each level when it comes to it.
//!
//! The engine's own loader searches every field of every node for files to wait for, which takes as
//! long as reading them. This one waits only for the prefabs that nodes are instances of, so a prefab
//! is fit for use only once nothing at all is loading.

use crate::files::usage::is_kind;
use crate::world::level::Postponing;
use crate::world::prelude::*;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{io::ResourceIo, manager::ResourceManager, state::LoadError};
use fyrox::core::uuid::Uuid;
use fyrox::graph::NodeMapping;
use fyrox::resource::model::{loader::ModelLoader, Model};
use std::{path::PathBuf, sync::Arc};

pub(super) fn install(manager: &ResourceManager) {
    let loaders = manager.state().loaders.clone();
    let loaders = &mut *loaders.lock();
    let Some(own) = loaders.find::<ModelLoader>() else { return };
    let copy = ModelLoader {
        resource_manager: own.resource_manager.clone(),
        serialization_context: own.serialization_context.clone(),
        dyn_type_constructors: own.dyn_type_constructors.clone(),
        default_import_options: own.default_import_options.clone(),
    };
    loaders.try_replace::<ModelLoader, _>(QuickLoader(Arc::new(copy)));
}

struct QuickLoader(Arc<ModelLoader>);

impl ResourceLoader for QuickLoader {
    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        if !is_kind(&path.to_string_lossy(), &["rgs"]) {
            return self.0.load(path, io);
        }
        let own = self.0.clone();
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let mut scene = read(&bytes, &own).map_err(LoadError::new)?;
            let parents: Vec<_> =
                scene.graph.linear_iter().filter_map(|it| it.resource()).collect();
            for parent in parents {
                parent.await?;
            }
            scene.resolve();
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
        })
    }
}

/// Only the nodes: the game takes no sky or setting from a file.
fn read(bytes: &[u8], own: &ModelLoader) -> Result<Scene, VisitError> {
    let mut visitor = Visitor::load_from_memory(bytes)?;
    visitor.blackboard.register(own.serialization_context.clone());
    visitor.blackboard.register(own.dyn_type_constructors.clone());
    visitor.blackboard.register(Arc::new(own.resource_manager.clone()));
    visitor.blackboard.register(Arc::new(Postponing::new(&own.resource_manager)));
    let mut scene = Scene::default();
    scene.set_skybox(None);
    let mut region = visitor.enter_region("Scene")?;
    scene.graph.visit("Graph", &mut region)?;
    Ok(scene)
}
