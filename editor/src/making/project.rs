//! The files of the data folder, and the tabs in which some of them are open.

use backrooms::world::prelude::*;
use fyrox::asset::{io::FsResourceIo, Resource, TypedResourceData};
use fyrox::core::{append_extension, futures::executor::block_on};
use fyrox::scene::SceneLoader;
use fyroxed_base::command::{Command, CommandGroup, CommandTrait};
use fyroxed_base::scene::commands::{ChangeSelectionCommand, GameSceneContext};
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::{world::selection::GraphSelection, Editor, Message};
use std::path::{Path, PathBuf};

/// The error is a sentence for the designer.
pub type Outcome<T = ()> = Result<T, String>;

#[derive(Debug, Default)]
pub struct Done {
    pub lines: Vec<String>,
    /// Another tab is about to come to the front.
    pub opens_tab: bool,
}

pub struct Project<'a> {
    pub editor: &'a mut Editor,
    done: Done,
    added: Vec<PathBuf>,
    /// What is sent to the editor afterwards.
    messages: Vec<Message>,
}

/// With every file that it uses.
pub fn load(editor: &Editor, path: &Path) -> Outcome<Scene> {
    let engine = &editor.engine;
    let loading = SceneLoader::from_file(
        path,
        &FsResourceIo,
        engine.serialization_context.clone(),
        engine.dyn_type_constructors.clone(),
        engine.resource_manager.clone(),
    );
    let (loader, _) =
        block_on(loading).map_err(|error| format!("{} cannot be read: {error}", path.display()))?;
    Ok(block_on(loader.finish()))
}

/// The scene of the tab that has this file open, and the top node of the file in it.
pub fn in_tab(editor: &Editor, path: &Path) -> Option<(Handle<Scene>, Handle<Node>)> {
    let tab = editor.scenes.iter().find(|tab| tab.path.as_deref() == Some(path))?;
    tab.controller.downcast_ref::<GameScene>().map(|it| (it.scene, it.scene_content_root))
}

pub fn text_of(scene: &mut Scene) -> Outcome<String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| format!("It cannot be saved: {error}"))?;
    Ok(visitor.save_ascii_to_string())
}

fn unwritable(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{} cannot be written: {error}", path.display())
}

impl<'a> Project<'a> {
    /// If `work` fails before anything has listed the files that it added, they are removed.
    pub fn change(
        editor: &'a mut Editor,
        work: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome<Done> {
        let (added, messages) = Default::default();
        let mut project = Self { editor, done: Done::default(), added, messages };
        if let Err(mistake) = work(&mut project) {
            project.remove_added();
            return Err(mistake);
        }
        project.messages.into_iter().for_each(|it| project.editor.message_sender.send(it));
        Ok(project.done)
    }

    pub fn say(&mut self, line: impl Into<String>) {
        self.done.lines.push(line.into());
    }

    pub fn send(&mut self, message: Message) {
        self.messages.push(message);
    }

    pub fn request<T: TypedResourceData>(&self, path: &Path) -> Outcome<Resource<T>> {
        let manager = &self.editor.engine.resource_manager;
        let file = manager.try_request::<T>(path);
        let file = file.ok_or_else(|| format!("{} is not of the right kind.", path.display()))?;
        block_on(file).map_err(|error| format!("{} cannot be read: {error}", path.display()))
    }

    /// Has `write` make a new file, and gives that its `.meta` file and its line in the registry.
    pub fn add_with<E: std::fmt::Display>(
        &mut self,
        path: &Path,
        write: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Outcome {
        if path.exists() {
            return Err(format!("{} exists already.", path.display()));
        }
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
        self.added.push(path.into());
        write(path).map_err(|error| unwritable(path, error))?;
        self.register(path)
    }

    pub fn add(&mut self, path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
        self.add_with(path, |path| std::fs::write(path, bytes))
    }

    /// By way of a draft, so that a full disk spoils nothing.
    pub fn rewrite(&self, path: &Path, text: String) -> Outcome {
        let draft = append_extension(path, "draft");
        let written = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path));
        if let Err(error) = written {
            let _ = std::fs::remove_file(draft);
            return Err(unwritable(path, error));
        }
        self.editor.engine.resource_manager.state().try_reload_resource_from_path(path);
        Ok(())
    }

    /// A file that has an id keeps it, and so does one that takes the place of a deleted file.
    pub fn register(&self, path: &Path) -> Outcome {
        let state = self.editor.engine.resource_manager.state();
        if !state.is_supported_resource(path) {
            return Ok(());
        }
        let mut registry = state.resource_registry.lock();
        let name = registry.normalize_path(path);
        if registry.modify().read_metadata(name.clone()).is_err() {
            let id = registry.path_to_uuid(&name).unwrap_or_else(Uuid::new_v4);
            registry.modify().write_metadata(id, name).map_err(|error| unwritable(path, error))?;
        }
        Ok(())
    }

    /// Carries out commands on a scene that is in no tab.
    pub fn run(&self, commands: Vec<Command>, scene: &mut Scene) {
        let (engine, mut root) = (&self.editor.engine, scene.graph.root());
        let mut group = CommandGroup::from(commands);
        GameSceneContext::exec(
            &mut Selection::default(),
            scene,
            &mut root,
            &mut Default::default(),
            self.editor.message_sender.clone(),
            engine.resource_manager.clone(),
            engine.serialization_context.clone(),
            |context| {
                group.execute(context);
                group.finalize(context);
            },
        );
    }

    /// Makes one change to a file as it is saved, and to its tab if it has one. So the game gets
    /// this change at once, and the tab's other changes are neither saved nor lost.
    pub fn edit(
        &mut self,
        path: &Path,
        name: &str,
        change: impl Fn(&mut Graph, Handle<Node>) -> Outcome<Command>,
    ) -> Outcome {
        let mut saved = load(self.editor, path)?;
        let root = saved.graph.root();
        let tab = in_tab(self.editor, path);
        match change(&mut saved.graph, root) {
            Ok(command) => {
                self.run(vec![command], &mut saved);
                self.rewrite(path, text_of(&mut saved)?)?;
            }
            Err(_) if tab.is_some() => self.say(format!("Save {} to play it.", path.display())),
            Err(mistake) => return Err(mistake),
        }
        self.added.clear();
        let Editor { scenes, engine, .. } = &mut *self.editor;
        let entry = scenes.iter_mut().find(|tab| tab.path.as_deref() == Some(path));
        if let Some((entry, (scene, root))) = entry.zip(tab) {
            let command = change(&mut engine.scenes[scene].graph, root)?;
            let command = Command::new(CommandGroup::from(vec![command]).with_custom_name(name));
            let (stack, selection) = (&mut entry.command_stack, &mut entry.selection);
            entry.controller.do_command(stack, command, selection, engine);
            self.send(Message::ForceSync);
        }
        Ok(())
    }

    /// Brings a file's tab to the front, with the node that `find` gives selected.
    pub fn open(
        &mut self,
        path: &Path,
        find: impl FnOnce(&Graph, Handle<Node>) -> Option<Handle<Node>>,
    ) -> Outcome {
        let scenes = &self.editor.scenes;
        let front = scenes.current_scene_entry_ref().id;
        let tab = scenes.iter().find(|tab| tab.path.as_deref() == Some(path)).map(|tab| tab.id);
        self.done.opens_tab = tab != Some(front);
        let node = if let Some((tab, (scene, root))) = tab.zip(in_tab(self.editor, path)) {
            self.messages.extend((tab != front).then_some(Message::SetCurrentScene(tab)));
            find(&self.editor.engine.scenes[scene].graph, root)
        } else {
            let scene = load(self.editor, path)?;
            let node = find(&scene.graph, scene.graph.root());
            self.send(Message::AddScene { scene, path: path.into() });
            node
        };
        let selection = Selection::new(GraphSelection::single_or_empty(node.unwrap_or_default()));
        self.send(Message::DoCommand(Command::new(ChangeSelectionCommand::new(selection))));
        Ok(())
    }

    fn remove_added(&self) {
        let state = self.editor.engine.resource_manager.state();
        let mut registry = state.resource_registry.lock();
        for path in &self.added {
            // Either may never have been written. Only an empty folder goes.
            let _ = std::fs::remove_file(path);
            let name = registry.normalize_path(path);
            let _ = registry.modify().remove_metadata(name);
            let _ = path.parent().map(std::fs::remove_dir);
        }
    }
}
