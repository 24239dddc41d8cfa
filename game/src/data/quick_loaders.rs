//! Loads prefabs and layouts for a game that loads each level when it comes to it.
//!
//! The engine's own loaders search every field of every node for files to wait for, which takes as
//! long as reading them. These wait only for fonts, and for the files that nodes are instances of,
//! so what they load is fit for use only once nothing at all is loading.

use crate::files::{replace_loader, usage::is_kind};
use crate::world::level::{Postponing, PutOff};
use crate::world::prelude::*;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{io::ResourceIo, manager::ResourceManager, state::LoadError};
use fyrox::core::futures::future::try_join_all;
use fyrox::graph::NodeMapping;
use fyrox::gui::{font::FontResource, loader::UserInterfaceLoader, text_box::TextBox};
use fyrox::resource::model::{loader::ModelLoader, Model};
use std::{path::PathBuf, sync::Arc};

pub(super) fn install(manager: &ResourceManager, put_off: Arc<PutOff>) {
    let postponing = Arc::new(Postponing::new(manager, put_off));
    replace_loader(manager, move |own, path, io| load_prefab(own, path, io, postponing.clone()));
    replace_loader(manager, load_layout);
}

/// Only the nodes: the game takes no sky or setting from a file.
fn load_prefab(
    own: &ModelLoader,
    path: PathBuf,
    io: Arc<dyn ResourceIo>,
    postponing: Arc<Postponing>,
) -> BoxedLoaderFuture {
    if !is_kind(&path.to_string_lossy(), &["rgs"]) {
        return own.load(path, io);
    }
    let (scripts, types) = (own.serialization_context.clone(), own.dyn_type_constructors.clone());
    let manager = Arc::new(own.resource_manager.clone());
    let read = move |bytes: Vec<u8>| -> Result<Scene, VisitError> {
        let (mut scene, mut visitor) = (Scene::default(), Visitor::load_from_memory(&bytes)?);
        visitor.blackboard.register(scripts);
        visitor.blackboard.register(types);
        visitor.blackboard.register(manager);
        visitor.blackboard.register(postponing);
        scene.set_skybox(None);
        scene.graph.visit("Graph", &mut *visitor.enter_region("Scene")?)?;
        Ok(scene)
    };
    Box::pin(async move {
        let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
        let mut scene = read(bytes).map_err(LoadError::new)?;
        let parents = Vec::from_iter(scene.graph.linear_iter().filter_map(|it| it.resource()));
        try_join_all(parents).await?;
        scene.resolve();
        Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
    })
}

fn load_layout(
    own: &UserInterfaceLoader,
    path: PathBuf,
    io: Arc<dyn ResourceIo>,
) -> BoxedLoaderFuture {
    let (widgets, types) = (own.constructors.clone(), own.dyn_type_constructors.clone());
    let manager = Arc::new(own.resource_manager.clone());
    let read = move |bytes: Vec<u8>| -> Result<UserInterface, VisitError> {
        let mut layout = UserInterface::new(Vector2::repeat(100.0));
        let mut visitor = Visitor::load_from_memory(&bytes)?;
        visitor.blackboard.register(widgets);
        visitor.blackboard.register(types);
        visitor.blackboard.register(manager);
        visitor.blackboard.register(Arc::new(layout.sender()));
        layout.visit("Ui", &mut visitor).map(|()| layout)
    };
    Box::pin(async move {
        let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
        let mut layout = read(bytes).map_err(LoadError::new)?;
        let parents = Vec::from_iter(layout.linear_iter().filter_map(|it| it.resource()));
        try_join_all(parents).await?;
        // A text that is measured with no font has no lines, and a caret in it then panics.
        try_join_all(Vec::from_iter(layout.linear_iter().filter_map(font_of))).await?;
        layout.resolve();
        Ok(LoaderPayload::new(layout))
    })
}

fn font_of(widget: &UiNode) -> Option<FontResource> {
    widget.cast().map(Text::font).or(widget.cast().map(TextBox::font))
}
