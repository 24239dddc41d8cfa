//! Loads prefabs and layouts for a game that loads each level when it comes to it.
//!
//! The engine's own loaders search every field of every node for files to wait for, which takes as
//! long as reading them. These wait only for fonts, and for the files that nodes are instances of,
//! so what they load is fit for use only once nothing at all is loading.

use crate::files::usage::is_kind;
use crate::world::level::Postponing;
use crate::world::prelude::*;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{io::ResourceIo, manager::ResourceManager, state::LoadError};
use fyrox::core::{futures::future::try_join_all, uuid::Uuid};
use fyrox::graph::NodeMapping;
use fyrox::gui::{font::FontResource, loader::UserInterfaceLoader, text_box::TextBox};
use fyrox::resource::model::{loader::ModelLoader, Model};
use std::{path::PathBuf, sync::Arc};

pub(super) fn install(manager: &ResourceManager) {
    let postponing = Arc::new(Postponing::new(manager));
    let loaders = manager.state().loaders.clone();
    let loaders = &mut *loaders.lock();
    let prefabs = loaders.find::<ModelLoader>().map(|own| ModelLoader {
        resource_manager: manager.clone(),
        serialization_context: own.serialization_context.clone(),
        dyn_type_constructors: own.dyn_type_constructors.clone(),
        default_import_options: own.default_import_options.clone(),
    });
    let layouts = loaders.find::<UserInterfaceLoader>().map(|own| UserInterfaceLoader {
        resource_manager: manager.clone(),
        constructors: own.constructors.clone(),
        dyn_type_constructors: own.dyn_type_constructors.clone(),
    });
    if let Some((prefabs, layouts)) = prefabs.zip(layouts) {
        loaders.try_replace::<ModelLoader, _>(Prefabs(Arc::new(prefabs), postponing));
        loaders.try_replace::<UserInterfaceLoader, _>(Layouts(Arc::new(layouts)));
    }
}

struct Prefabs(Arc<ModelLoader>, Arc<Postponing>);

impl ResourceLoader for Prefabs {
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
        let (own, postponing) = (self.0.clone(), self.1.clone());
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let mut scene = read_prefab(&bytes, &own, postponing).map_err(LoadError::new)?;
            let parents = Vec::from_iter(scene.graph.linear_iter().filter_map(|it| it.resource()));
            try_join_all(parents).await?;
            scene.resolve();
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
        })
    }
}

/// Only the nodes: the game takes no sky or setting from a file.
fn read_prefab(
    bytes: &[u8],
    own: &ModelLoader,
    postponing: Arc<Postponing>,
) -> Result<Scene, VisitError> {
    let mut visitor = Visitor::load_from_memory(bytes)?;
    visitor.blackboard.register(own.serialization_context.clone());
    visitor.blackboard.register(own.dyn_type_constructors.clone());
    visitor.blackboard.register(Arc::new(own.resource_manager.clone()));
    visitor.blackboard.register(postponing);
    let mut scene = Scene::default();
    scene.set_skybox(None);
    let mut region = visitor.enter_region("Scene")?;
    scene.graph.visit("Graph", &mut region)?;
    Ok(scene)
}

struct Layouts(Arc<UserInterfaceLoader>);

impl ResourceLoader for Layouts {
    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let own = self.0.clone();
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let mut layout = read_layout(&bytes, &own).map_err(LoadError::new)?;
            let parents = Vec::from_iter(layout.linear_iter().filter_map(|it| it.resource()));
            try_join_all(parents).await?;
            // A text that is measured with no font has no lines, and a caret in it then panics.
            try_join_all(Vec::from_iter(layout.linear_iter().filter_map(font_of))).await?;
            layout.resolve();
            Ok(LoaderPayload::new(layout))
        })
    }
}

fn font_of(widget: &UiNode) -> Option<FontResource> {
    widget.cast().map(Text::font).or(widget.cast().map(TextBox::font))
}

fn read_layout(bytes: &[u8], own: &UserInterfaceLoader) -> Result<UserInterface, VisitError> {
    let mut layout = UserInterface::new(Vector2::repeat(100.0));
    let mut visitor = Visitor::load_from_memory(bytes)?;
    visitor.blackboard.register(own.constructors.clone());
    visitor.blackboard.register(own.dyn_type_constructors.clone());
    visitor.blackboard.register(Arc::new(own.resource_manager.clone()));
    visitor.blackboard.register(Arc::new(layout.sender()));
    layout.visit("Ui", &mut visitor)?;
    Ok(layout)
}
