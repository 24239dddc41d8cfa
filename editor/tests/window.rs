//! The real editor on a virtual display, worked by real keys and clicks, on a copy of the data.
#![cfg(target_os = "linux")]

// Only its display is used here.
#[allow(dead_code)]
#[path = "../../executor/tests/program/desktop.rs"]
mod desktop;

use backrooms::data::Files;
use backrooms::host::headless::Headless;
use desktop::{eventually, Desktop, Process};
use fyrox::resource::texture::Texture;
use fyroxed_base::settings::SettingsData;
use serde_json::Value;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const EDITOR: &str = env!("CARGO_BIN_EXE_editor");

fn backrooms(arguments: &str) -> Command {
    let mut command = Command::new(Path::new(EDITOR).with_file_name("backrooms"));
    command.args(arguments.split_whitespace());
    command
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("editor").join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// A program that writes its status to a file, a line at a time.
struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    lines: BufReader<File>,
    line: String,
    status: Value,
}

impl<'a> Window<'a> {
    fn find(desktop: &'a Desktop, title: &str, file: &Path) -> Self {
        let search = ["search", "--onlyvisible", "--name", title];
        let id = eventually(title, || desktop.run("xdotool", &search));
        let lines = BufReader::new(File::open(file).unwrap());
        Self { desktop, id, lines, line: String::new(), status: Value::Null }
    }

    fn xdotool(&self, arguments: &[&str]) {
        self.desktop.run("xdotool", arguments).expect("xdotool works");
    }

    fn latest(&mut self) -> &Value {
        let mut last = None;
        while self.lines.read_line(&mut self.line).unwrap() > 0 && self.line.ends_with('\n') {
            last = Some(std::mem::take(&mut self.line)).filter(|it| it.starts_with('{')).or(last);
        }
        if let Some(line) = last {
            self.status = serde_json::from_str(&line).unwrap();
        }
        &self.status
    }

    fn wait(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || Some(self.latest()).filter(|it| holds(it)).cloned())
    }

    /// A menu or a window is laid out a frame after it shows, so the pointer follows the widget
    /// until the editor has seen it there.
    fn click(&mut self, widget: &str) {
        eventually(widget, || {
            let status = self.latest().clone();
            let [x, y, width, height]: [f32; 4] =
                serde_json::from_value(status["widgets"][widget].clone()).ok()?;
            let middle = [x + width / 2.0, y + height / 2.0].map(f32::floor);
            let [x, y] = middle.map(|it| it.to_string());
            if status["cursor"] == serde_json::json!(middle) {
                return Some(());
            }
            self.xdotool(&["mousemove", "--window", &self.id, &x, &y]);
            None
        });
        self.xdotool(&["click", "1"]);
    }

    fn type_into(&mut self, field: &str, text: &str) {
        self.wait("the focus", |status| status["focus"] == field);
        self.xdotool(&["type", text]);
        self.wait(text, |status| status["texts"][field] == text);
    }
}

/// A project with a copy of the data, whose Play button starts the game that has been built.
fn project(name: &str) -> PathBuf {
    let folder = scratch(name);
    let files = Files::read_folder("../data".as_ref()).unwrap();
    for path in files.paths() {
        std::fs::create_dir_all(folder.join(&path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(&path), files.get(&path).unwrap()).unwrap();
    }
    let game = backrooms("").get_program().to_str().unwrap().to_owned();
    assert!(Path::new(&game).exists(), "the game is not built: use scripts/test desktop");
    let mut settings = SettingsData::default();
    settings.graphics.quality = fyrox::renderer::QualitySettings::low();
    settings.windows.window_maximized = false;
    settings.windows.window_size = [1000.0, 640.0].into();
    let profile = &mut settings.build.profiles[settings.build.selected_profile];
    let run = &mut profile.run_command;
    let script = r#"exec "$0" --status "$@" >game.jsonl"#;
    (run.command, run.args) = ("sh".into(), vec!["-c".into(), script.into(), game]);
    run.skip_passthrough_marker = true;
    let mut build = run.clone();
    (build.command, build.args) = ("true".into(), vec![]);
    profile.build_commands = vec![build];
    std::fs::write(folder.join("settings.ron"), ron::to_string(&settings).unwrap()).unwrap();
    folder
}

fn open<'a>(desktop: &'a Desktop, project: &Path, file: &str) -> (Process, Window<'a>) {
    let (mut command, home) = (Command::new(EDITOR), scratch("home"));
    command.args(["--status", file]).current_dir(project);
    command.env("DISPLAY", &desktop.display).env_remove("WAYLAND_DISPLAY");
    command.env("XDG_DATA_HOME", &home).env("XDG_CONFIG_HOME", &home);
    let statuses = project.join("editor.jsonl");
    command.stdout(File::create(&statuses).unwrap()).stderr(Stdio::null());
    let process = Process(command.spawn().unwrap());
    let mut editor = Window::find(desktop, "FyroxEd", &statuses);
    editor.wait("a tab", |it| it["tab"].is_string() && it["widgets"]["Please wait..."].is_null());
    (process, editor)
}

#[test]
fn each_level_that_is_selected_is_shown_and_changes_nothing() {
    let desktop = Desktop::new(&[]);
    let (_process, mut editor) = open(&desktop, &project("levels"), "data/catalogues/levels.rgs");
    editor.xdotool(&["windowsize", "--sync", &editor.id, "1000", "1000"]);
    editor
        .wait("room for the rows", |it| it["widgets"]["Play from here"][1].as_f64() > Some(800.0));
    for (row, heading) in [
        ("Habitable Zone (13:1)", "Level 2: Habitable Zone"),
        ("The Lobby (12:1)", "Level 1: The Lobby"),
    ] {
        editor.click(row);
        let shown = editor.wait(heading, |status| status["texts"]["PreviewHeading"] == heading);
        assert_eq!(shown["unsaved"], false);
    }
}

#[test]
fn a_monster_is_made_from_a_blender_file_and_met_in_the_game() {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let (desktop, project) = (Desktop::new(&[]), project("monster"));
    // Blender exported this one.
    std::fs::copy("../data/models/lurker.glb", project.join("art.glb")).unwrap();
    // The game ends with its display.
    let (_process, mut editor) = open(&desktop, &project, "data/rules/empty.rgs");

    for item in ["Game", "New", "Entity..."] {
        editor.click(item);
    }
    editor.type_into("Name", "Stalker");
    editor.click("Model");
    editor.type_into("Model", "art.glb");
    editor.xdotool(&["key", "Return"]);
    let opened = editor.wait("its numbers, with no scrolling", |status| {
        status["tab"] == "data/prefabs/entities/stalker.rgs"
            && status["widgets"]["Description"].is_array()
    });
    let note = opened["texts"]["Note"].as_str().unwrap();
    assert!(note.contains("Clips: Stand, Walk, Run, Warn, Strike, Hit, Die"), "{note}");

    editor.xdotool(&["key", "F5"]);
    let mut game = Window::find(&desktop, "Math Escape", &project.join("game.jsonl"));
    game.xdotool(&["windowsize", "--sync", &game.id, "640", "360"]);
    game.wait("play", |status| status["screen"] == "playing" && status["captured"] == true);
    // It stands ahead, and only shots that meet its colliders end it.
    eventually("its end", || {
        let status = game.latest().clone();
        let mut texts = status["texts"].as_object()?.values().filter_map(Value::as_str);
        let is_over = texts.any(|text| text.contains("Stalker fades away"));
        game.xdotool(&["mousedown", "1", "sleep", "0.05", "mouseup", "1"]);
        is_over.then_some(())
    });
    drop((_process, desktop));

    let files = Files::read_folder(&project.join("data")).unwrap();
    let portrait = files.get("data/textures/portraits/stalker.png").unwrap();
    let portrait = Texture::load_from_memory(&portrait, Default::default()).unwrap();
    // The backdrop is yellow, and the creature is not.
    let pixels = Vec::from_iter(portrait.mip_level_data(0).chunks(4));
    let of_creature = pixels.iter().filter(|it| it[0].saturating_sub(it[2]) < 60).count();
    assert!((pixels.len() / 20..pixels.len() * 3 / 4).contains(&of_creature), "{of_creature}");
    let report = Headless::check(files).unwrap();
    assert!(report.faults.is_empty() && report.warnings.is_empty(), "{report}");
}
