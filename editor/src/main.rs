//! The Fyrox editor with the game's scripts plugged in. Its arguments are files to open.

mod check_list;
mod clip_lists;
mod echoes;
mod first_settings;
mod game_data;
mod guides;
mod long_lists;
mod making;
mod menu;
mod panels;
mod playing;
mod preview;
mod saving;
mod scripts_first;
mod snapping;
mod status;
mod submenus;
mod subprocess;
mod tab;
mod waker;
mod wiring;

use first_settings::first_settings;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use menu::GameMenu;
use playing::Playing;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    match open() {
        Ok(()) => ExitCode::SUCCESS,
        Err(mistake) => {
            eprintln!("editor: {mistake}");
            ExitCode::from(2)
        }
    }
}

fn open() -> Result<(), String> {
    if !Path::new("data").is_dir() {
        return Err("there is no data folder here: start it from the top of the project".into());
    }
    let scenes: Vec<PathBuf> =
        std::env::args_os().skip(1).filter(|it| it != status::FLAG).map(PathBuf::from).collect();
    if let Some(missing) = scenes.iter().find(|scene| !scene.is_file()) {
        return Err(format!("there is no file {}", missing.display()));
    }
    let event_loop = EventLoop::new().map_err(|_| "cannot open a window: there is no display")?;
    let startup = StartupData { working_directory: ".".into(), scenes, named_objects: false };
    if !Path::new("settings.ron").exists() {
        first_settings().force_save();
    }
    let mut editor = Editor::new(Some(startup));
    editor.add_game_plugin(backrooms::Game::default());
    let menu = GameMenu::new(&mut editor);
    let playing = Playing::new(&mut editor);
    let making = making::Making::new(&mut editor, menu.root);
    editor.add_editor_plugin(making);
    editor.add_editor_plugin(menu);
    editor.add_editor_plugin(long_lists::LongLists::default());
    add_views(&mut editor, Some(&event_loop));
    // Before the inspector, which is a plugin too, and must not see the mode that this one undoes.
    editor.plugins.0.insert(0, Some(Box::new(playing)));
    editor.plugins.0.insert(0, Some(Box::new(echoes::Echoes)));
    editor.add_editor_plugin(scripts_first::ScriptsFirst);
    editor.add_editor_plugin(submenus::Submenus::default());
    clip_lists::add(&mut editor);
    if std::env::args_os().any(|argument| argument == status::FLAG) {
        editor.add_editor_plugin(status::Status::default());
    }
    editor.run(event_loop);
    Ok(())
}

/// What shows the game in the editor.
fn add_views(editor: &mut Editor, events: Option<&EventLoop<()>>) {
    let data = game_data::GameData::new(waker::Waker::new(editor, events));
    let check_list = check_list::CheckList::new(editor);
    let (preview, wiring) = (preview::Preview::new(editor), wiring::Wiring::new(editor));
    editor.plugins.add(preview).add(data).add(check_list);
    editor.plugins.add(guides::Guides::default()).add(wiring).add(snapping::Snapping::default());
    editor.plugins.add(saving::SteadySaves);
    panels::dock(editor);
}
