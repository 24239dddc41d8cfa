//! The real editor with no window, on a copy of the data.

use super::kinds::{Kind, Source};
use super::levels::{self, Place};
use super::model::{self, Front, ModelFile};
use super::new_thing::{make, Order};
use super::project::{in_tab, text_of, Done, Outcome, Project};
use backrooms::data::{Files, Report};
use backrooms::host::headless::Headless;
use backrooms::world::{art::EntityClips, entities::Entity, level::Level, prelude::*};
use fyrox::core::log::Log;
use fyroxed_base::scene::{container::EditorSceneEntry, GameScene};
use fyroxed_base::{Editor, Message};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The editor works in the current folder, so a test runs again as a process of its own, in a copy.
fn in_a_copy(test: fn(Designer)) {
    const IS_INSIDE: &str = "BACKROOMS_TEST_IN_A_COPY";
    if std::env::var_os(IS_INSIDE).is_some() {
        Log::enable_writing_to_stdout(false);
        let mut editor = Editor::new(None);
        editor.add_game_plugin(backrooms::Game::default());
        editor.engine.resource_manager.update_or_load_registry();
        return test(Designer(editor));
    }
    let (program, name) =
        (std::env::current_exe().unwrap(), std::thread::current().name().unwrap().to_owned());
    let folder = program.with_file_name(name.replace(':', "_"));
    let _ = std::fs::remove_dir_all(&folder);
    let files = Files::read_folder("../data".as_ref()).unwrap();
    for path in files.paths() {
        std::fs::create_dir_all(folder.join(&path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(&path), files.get(&path).unwrap()).unwrap();
    }
    let mut again = Command::new(program);
    let output =
        again.args(["--exact", &name]).env(IS_INSIDE, "").current_dir(&folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains("1 passed"), "{said}{}", String::from_utf8_lossy(&output.stderr));
    std::fs::remove_dir_all(folder).unwrap();
}

struct Designer(Editor);

impl Designer {
    /// Also does what the editor's loop would with the messages about tabs and commands.
    fn change(&mut self, work: impl FnOnce(&mut Project) -> Outcome) -> Outcome<Done> {
        let editor = &mut self.0;
        let outcome = Project::change(editor, work);
        for message in Vec::from_iter(editor.message_receiver.try_iter()) {
            let Editor { engine, settings, scenes, message_sender, scene_viewer, .. } = editor;
            match message {
                Message::AddScene { scene, path } => {
                    let (path, sender) = (Some(path), message_sender.clone());
                    let tab = EditorSceneEntry::new_game_scene(
                        scene,
                        path,
                        engine,
                        settings,
                        sender,
                        scene_viewer,
                        None,
                    );
                    scenes.add_and_select(tab);
                }
                Message::SetCurrentScene(tab) => assert!(scenes.set_current_scene(tab)),
                Message::DoCommand(command) => {
                    let tab = scenes.current_scene_entry_mut();
                    tab.controller.do_command(
                        &mut tab.command_stack,
                        command,
                        &mut tab.selection,
                        engine,
                    );
                }
                _ => {}
            }
        }
        outcome
    }

    fn make(&mut self, kind: Kind, name: &str, source: &str, model: &str) -> Outcome<Done> {
        let levels = levels::names(&self.0)?;
        let mut sources = kind.sources(&levels)?.into_iter();
        let source: Source = sources.find(|it| it.to_string().starts_with(source)).unwrap();
        let model = ModelFile::typed(model, Front::ALL[0]);
        let place = Place::all(kind, &levels).swap_remove(usize::from(kind != Kind::Theme));
        self.change(|project| {
            make(&Order { kind, name: name.into(), source, model, place }, project)
        })
    }

    fn graph(&mut self, path: &str) -> &mut Graph {
        let (scene, _) = in_tab(&self.0, path.as_ref()).unwrap();
        &mut self.0.engine.scenes[scene].graph
    }

    fn text_in_front(&mut self) -> String {
        let tab = self.0.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().unwrap();
        text_of(&mut tab.make_purified_scene(&mut self.0.engine)).unwrap()
    }

    fn undo(&mut self) {
        let tab = self.0.scenes.current_scene_entry_mut();
        tab.controller.undo(&mut tab.command_stack, &mut tab.selection, &mut self.0.engine);
    }
}

/// The editor puts back what its commands have taken out only as a tab closes.
impl Drop for Designer {
    fn drop(&mut self) {
        for tab in self.0.scenes.iter_mut() {
            tab.controller.on_destroy(
                &mut tab.command_stack,
                &mut self.0.engine,
                &mut tab.selection,
            );
        }
    }
}

fn data() -> Files {
    Files::read_folder("data".as_ref()).unwrap()
}

fn assert_passes_check() {
    let Report { faults, warnings, .. } = Headless::check(data()).unwrap();
    assert!(faults.is_empty() && warnings.is_empty(), "{faults:#?} {warnings:#?}");
}

fn script<T: ScriptTrait + Clone>(graph: &Graph) -> T {
    graph.linear_iter().find_map(|node| node.try_get_script().cloned()).unwrap()
}

#[test]
fn levels_have_the_numbers_that_the_game_gives_them() {
    in_a_copy(|designer| {
        let mut game = Headless::start(data(), Default::default()).unwrap();
        let listed = levels::names(&designer.0).unwrap().into_iter().map(|it| it.name);
        assert!(listed.eq(game.play().content.levels.iter().map(|it| it.name.clone())));
    });
}

#[test]
fn one_of_each_kind_and_every_entity_in_anothers_body_pass_check() {
    in_a_copy(|mut designer| {
        for kind in Kind::ALL {
            designer.make(kind, &format!("New {kind:?}"), "", "").unwrap();
        }
        let entities = Kind::Entity.sources(&[]).unwrap();
        let mut models =
            Vec::from_iter(data().paths().into_iter().filter(|it| it.ends_with(".glb")));
        models.reverse();
        for (source, model) in entities.iter().zip(models.iter().cycle()) {
            designer
                .make(Kind::Entity, &format!("Other {source}"), &source.to_string(), model)
                .unwrap();
        }
        designer.make(Kind::Weapon, "Dog Gun", "Glock 15", "data/models/hound.glb").unwrap();
        // Nothing that was made is unused, or shows a gun when it should not.
        assert_passes_check();
        let entity: Entity = script(designer.graph("data/prefabs/entities/new_entity.rgs"));
        assert_eq!((entity.name.as_str(), *entity.first_level), ("New Entity", 2));
        let names = levels::names(&designer.0).unwrap();
        let last = Vec::from_iter(names[names.len() - 2..].iter().map(|it| it.name.as_str()));
        assert_eq!(last, ["New Theme", "New Level"]);
    });
}

#[test]
fn a_tab_keeps_its_unsaved_changes_and_undo_takes_a_model_back() {
    in_a_copy(|mut designer| {
        designer.change(|project| project.open(levels::TABLE.as_ref(), levels::last)).unwrap();
        let second = levels::names(&designer.0).unwrap().swap_remove(1).name;
        let level = |graph: &Graph| graph.find_by_name_from_root(&second).unwrap().0;
        let graph = designer.graph(levels::TABLE);
        let node = level(graph);
        *graph[node].try_get_script_mut::<Level>().unwrap().chests = 29;
        let rooms = graph[node].try_get_script::<Level>().unwrap().rooms.len();
        designer.make(Kind::Room, "Den", "Empty", "").unwrap();
        let saved = super::project::load(&designer.0, levels::TABLE.as_ref()).unwrap().graph;
        let facts = [&*designer.graph(levels::TABLE), &saved].map(|graph| {
            let level = graph[level(graph)].try_get_script::<Level>().unwrap();
            (*level.chests == 29, level.rooms.len())
        });
        assert_eq!(facts, [(true, rooms + 1), (false, rooms + 1)]);

        let hound = "data/prefabs/entities/hound.rgs";
        designer.change(|project| project.open(hound.as_ref(), |_, _| None)).unwrap();
        let nodes = |designer: &mut Designer| {
            let text = designer.text_in_front();
            let own = text.lines().filter(|it| it.contains("<f32:") || it.contains("Name<"));
            Vec::from_iter(own.map(String::from))
        };
        let before = nodes(&mut designer);
        let model = ModelFile::typed("data/models/faceling.glb", Front::ALL[0]).unwrap();
        designer.change(|project| model::set_in_front(&model, project)).unwrap();
        let graph = designer.graph(hound);
        let (entity, clips): (Entity, EntityClips) = (script(graph), script(graph));
        assert_eq!([clips.walk.as_str(), graph[*clips.head].name()], ["Walk", "Head"]);
        assert!(graph[*entity.health_bar].local_transform().position().y > 2.0);
        designer.undo();
        assert_eq!(nodes(&mut designer), before);
    });
}

#[test]
fn a_mistake_is_named_and_changes_no_file() {
    in_a_copy(|mut designer| {
        std::fs::write("broken.glb", "glTF and no more").unwrap();
        std::fs::write("lost.gltf", r#"{"images": [{"uri": "my%20skin.png"}]}"#).unwrap();
        std::fs::write("up.gltf", r#"{"images": [{"uri": "../skin.png"}]}"#).unwrap();
        let before = data().pack();
        for (kind, name, model, cause) in [
            (Kind::Entity, "skin stealer", "", "skin_stealer.rgs has that name"),
            (Kind::Entity, "Base", "", "base.rgs has that name"),
            (Kind::Level, "the lobby", "", "Level 1 is called The Lobby"),
            (Kind::Room, "?", "", "needs a letter"),
            (Kind::Entity, "Wolf", "wolf.glb", "no file wolf.glb"),
            (Kind::Entity, "Wolf", "wolf.blend", "Export it"),
            (Kind::Entity, "Wolf", "broken.glb", "broken.glb cannot be read"),
            (Kind::Weapon, "Wolf", "lost.gltf", "my skin.png"),
            (Kind::Weapon, "Wolf", "up.gltf", "outside its folder"),
        ] {
            let mistake = designer.make(kind, name, "", model).unwrap_err();
            assert!(mistake.contains(cause), "{mistake}");
        }
        assert!(data().pack() == before);
        let outside = PathBuf::from("My Wolf.glb");
        std::fs::copy("data/models/hound.glb", &outside).unwrap();
        designer.make(Kind::Entity, "Wolf", "", "\"My Wolf.glb\"").unwrap();
        assert!(Path::new("data/models/my_wolf.glb.meta").exists());
    });
}
