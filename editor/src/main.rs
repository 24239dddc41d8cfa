//! The Fyrox editor with the game's scripts plugged in. Its arguments are files to open.

mod first_settings;
mod long_lists;
mod menu;
mod playing;
mod subprocess;

use backrooms::{data::Files, host::headless::Headless};
use first_settings::first_settings;
use fyrox::core::log::Log;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use menu::GameMenu;
use playing::Playing;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// With this argument it opens no window, and does what `backrooms check` does.
const CHECK: &str = "--check";

fn main() -> ExitCode {
    let is_check = std::env::args_os().nth(1).is_some_and(|argument| argument == CHECK);
    match if is_check { check() } else { open().map(|()| ExitCode::SUCCESS) } {
        Ok(code) => code,
        Err(mistake) => {
            eprintln!("editor: {mistake}");
            ExitCode::from(2)
        }
    }
}

fn check() -> Result<ExitCode, String> {
    Log::enable_writing_to_stdout(false);
    let report = Headless::check(Files::read_folder("data".as_ref())?)?;
    println!("{report}");
    Ok(if report.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn open() -> Result<(), String> {
    if !Path::new("data").is_dir() {
        return Err("there is no data folder here: start it from the top of the project".into());
    }
    let scenes: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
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
    let playing = Playing::new(&mut editor, menu.check_item());
    editor.add_editor_plugin(menu);
    editor.add_editor_plugin(long_lists::LongLists);
    // Before the inspector, which is a plugin too, and must not see the mode that this one undoes.
    editor.plugins.0.insert(0, Some(Box::new(playing)));
    editor.run(event_loop);
    Ok(())
}
