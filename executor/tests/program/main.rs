//! The `backrooms` program, run as a user runs it.

mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod emoji_dash;
#[cfg(target_os = "linux")]
mod key_hunt;
mod racing;
mod seeds;
mod topics;
#[cfg(target_os = "linux")]
mod window;

use std::path::{Path, PathBuf};
use std::process::Command;

/// Starts in a folder with no data in it, so the built-in copy is used.
/// `BACKROOMS_PROGRAM` names another build to test.
fn backrooms(arguments: &str) -> Command {
    let program = std::env::var_os("BACKROOMS_PROGRAM");
    let mut command = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_backrooms").into()));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("BACKROOMS_LOG");
    // Never the saves of whoever runs the tests.
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("home");
    command.env("XDG_DATA_HOME", &home).env("XDG_CONFIG_HOME", &home);
    command
}

fn json_lines(arguments: &str) -> Vec<serde_json::Value> {
    let output = backrooms(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// A copy of the data folder, in a scratch folder of this name.
fn copy_of_data(name: &str) -> PathBuf {
    let folder = scratch(name);
    let files = backrooms::data::Files::read_folder("../data".as_ref()).unwrap();
    for path in files.paths() {
        let copy = folder.join(&path);
        std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
        std::fs::write(copy, files.get(&path).unwrap()).unwrap();
    }
    folder.join("data")
}

#[track_caller]
fn assert_mistake(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    // With no sound card, ALSA prints lines of its own.
    let lines: Vec<&str> = said.lines().filter(|line| !line.starts_with("ALSA lib")).collect();
    assert_eq!((output.status.code(), lines.len()), (Some(2), 1), "{command:?}: {said}");
    assert!(lines[0].contains(cause) && output.stdout.is_empty(), "{command:?}: {said}");
}

/// The recording in `folder` replays to the same state, and does not once `from` is made `to`.
#[track_caller]
fn assert_replays(folder: &Path, from: &str, to: &str) {
    let replay =
        |name: &str| backrooms("replay --headless").arg(folder.join(name)).output().unwrap();
    let (text, same) =
        (std::fs::read_to_string(folder.join("recording")).unwrap(), replay("recording"));
    let said = |output: &std::process::Output| String::from_utf8_lossy(&output.stdout).into_owned();
    assert_eq!(
        said(&same),
        format!("All {} updates match\n", text.lines().count() - 1),
        "{same:?}"
    );

    let update = text.lines().position(|line| line.contains(from)).expect(from);
    std::fs::write(folder.join("changed"), text.replace(from, to)).unwrap();
    let changed = replay("changed");
    let named = said(&changed).split(' ').nth(1).and_then(|number| number.parse::<usize>().ok());
    assert_eq!([same.status.code(), changed.status.code()], [Some(0), Some(1)], "{changed:?}");
    assert!(named >= Some(update), "{changed:?}");
}
