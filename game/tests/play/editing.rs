//! Changing a copy of the data as the editor would: open a file, change it, save it.

use crate::rig::Rig;
use backrooms::data::Files;
use backrooms::world::prelude::*;
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::core::futures::executor::block_on;
use fyrox::scene::SceneLoader;

/// The files as the editor sees them, with a registry and the game's scripts.
pub struct Editor(Rig);

impl Editor {
    pub fn open(files: &Files) -> Self {
        Self(Rig::start(Files::unpack(&files.pack()).unwrap(), Default::default()))
    }

    pub fn file<T: TypedResourceData>(&self, path: &str) -> Resource<T> {
        self.0.engine.resource_manager.request(path)
    }

    pub fn load(&self, path: &str) -> Scene {
        let engine = &self.0.engine;
        let (manager, scripts) =
            (engine.resource_manager.clone(), engine.serialization_context.clone());
        let io = manager.resource_io();
        let loading = SceneLoader::from_file(path, &*io, scripts, Default::default(), manager);
        block_on(block_on(loading).unwrap().0.finish())
    }
}

/// Also gives a new file its `.meta` file.
pub fn save(files: &Files, path: &str, mut scene: Scene) {
    let mut visitor = Visitor::new();
    scene.set_skybox(None);
    scene.save("Scene", &mut visitor).unwrap();
    files.insert(path, visitor.save_ascii_to_string());
    let meta = format!("{path}.meta");
    if files.get(&meta).is_none() {
        files.insert(&meta, format!("(resource_id: \"{}\")", Uuid::new_v4()));
    }
}

pub fn edit(files: &Files, path: &str, change: impl FnOnce(&mut Graph)) {
    let editor = Editor::open(files);
    let mut scene = editor.load(path);
    change(&mut scene.graph);
    save(files, path, scene);
}

pub fn script<T: ScriptTrait>(graph: &mut Graph) -> &mut T {
    graph.linear_iter_mut().find_map(|node| node.try_get_script_mut()).unwrap()
}

pub fn named(graph: &Graph, name: &str) -> Handle<Node> {
    graph.find_by_name_from_root(name).expect(name).0
}
