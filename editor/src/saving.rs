//! Fyrox saves where the editor's camera is listening from, and whether the tab is in front. This
//! keeps both out of the file, so that a save changes only the lines that were edited.

use fyrox::core::pool::Handle;
use fyrox::scene::graph::{Graph, NodePool};
use fyrox::scene::node::{NodeTrait, SyncContext};
use fyrox::scene::sound::listener::Listener;
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor};

pub struct SteadySaves;

impl EditorPlugin for SteadySaves {
    /// Every save calls this first. The next update puts both back.
    fn on_leave_preview_mode(&mut self, editor: &mut Editor) {
        for tab in editor.scenes.iter().filter_map(|it| it.controller.downcast_ref::<GameScene>()) {
            let Graph { physics, physics2d, sound_context, .. } =
                &mut editor.engine.scenes[tab.scene].graph;
            sound_context.state().pause(false);
            let nodes = &NodePool::new();
            let context =
                &mut SyncContext { nodes, physics, physics2d, sound_context, switches: None };
            Listener::default().sync_native(Handle::NONE, context);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game_data::GameData;
    use fyrox::engine::ApplicationLoopController;
    use fyrox::walkdir::WalkDir;
    use fyroxed_base::{plugin::EditorPlugin, Editor, Message, StartupData};
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    /// One of each kind that the views treat differently. With `ALL_FILES` set, it is every one.
    const SAMPLE: [&str; 6] = [
        "data/catalogues/levels.rgs",
        "data/themes/static.rgs",
        "data/prefabs/rooms/managers_office.rgs",
        "data/prefabs/entities/hound.rgs",
        "data/prefabs/items/glock_19.rgs",
        "data/ui/pause.ui",
    ];
    /// Enough for a level to be built, the camera moved to it, and a floor laid.
    const UPDATES: u32 = 3;

    /// Opens, saves and closes each file, and then ends the editor.
    struct Saver {
        waiting: Vec<PathBuf>,
        open: Option<(PathBuf, u32)>,
    }

    impl EditorPlugin for Saver {
        fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
            let (tab, sender) = (editor.scenes.current_scene_entry_ref(), &editor.message_sender);
            match &mut self.open {
                _ if GameData::of(editor).report.is_none() => {}
                None => {
                    let next = self.waiting.pop();
                    sender.send(
                        next.clone().map_or(Message::Exit { force: true }, Message::LoadScene),
                    );
                    self.open = next.map(|path| (path, UPDATES));
                }
                Some((path, _)) if tab.path.as_ref() != Some(path) => {}
                Some((path, 0)) => {
                    // Or a save that failed would pass.
                    fs::write(&path, "").unwrap();
                    sender.send(Message::SaveScene { id: tab.id, path: path.clone() });
                    sender.send(Message::CloseScene(tab.id));
                    self.open = None;
                }
                Some((_, updates)) => *updates -= 1,
            }
        }
    }

    #[test]
    fn opening_and_saving_a_shipped_file_changes_no_line_of_it() {
        let project = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let copy = env::temp_dir().join(format!("backrooms-saving-{}", std::process::id()));
        let mut files = Vec::new();
        for entry in WalkDir::new(project.join("data")).into_iter().flatten() {
            let path = entry.path().strip_prefix(project).unwrap();
            match entry.file_type().is_dir() {
                true => fs::create_dir_all(copy.join(path)).unwrap(),
                false => drop(fs::copy(entry.path(), copy.join(path)).unwrap()),
            }
            let opens = path.extension().is_some_and(|kind| kind == "rgs" || kind == "ui");
            let is_wanted =
                env::var_os("ALL_FILES").is_some() || SAMPLE.iter().any(|it| path == *it);
            files.extend((opens && is_wanted).then(|| path.to_owned()));
        }
        assert!(files.len() >= SAMPLE.len());
        env::set_current_dir(&copy).unwrap();

        let startup =
            StartupData { working_directory: ".".into(), scenes: vec![], named_objects: false };
        let mut editor = Editor::new(Some(startup));
        editor.add_game_plugin(backrooms::Game::default());
        crate::add_views(&mut editor, None);
        editor.add_editor_plugin(Saver { waiting: files.clone(), open: None });
        editor.run_headless();

        files.retain(|path| fs::read(project.join(path)).unwrap() != fs::read(path).unwrap());
        assert!(
            files.is_empty(),
            "save these in the editor, or take them from {copy:?}: {files:?}"
        );
        fs::remove_dir_all(copy).unwrap();
    }
}
