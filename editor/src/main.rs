//! The Fyrox editor with the game's scripts plugged in. Its arguments are files to open.

mod first_settings;

use first_settings::first_settings;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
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
    editor.run(event_loop);
    Ok(())
}
