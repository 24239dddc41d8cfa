//! Playing, in a window or with none.

use crate::arguments::{checked, Play};
use crate::data::Source;
use crate::output::{fail, note, say, Mistake};
use backrooms::host::{headless::Headless, launch::Launch, status::status};
use backrooms::modes::ModeName;
use backrooms::world::trial::Outset;
use backrooms::{Companion, Game};
use fyrox::dpi::{LogicalSize, PhysicalSize};
use fyrox::engine::GraphicsContextParams;
use fyrox::window::WindowAttributes;
use rules::profile::{Folder, Profile};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub const TITLE: &str = "Backrooms: Math Escape";
const STATUS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Each frame waits for the display.
    Display,
    /// No frame waits, and the window is 1280×720 pixels on any display.
    Unlimited,
}

pub fn play(source: &Source, folder: Option<PathBuf>, options: Play) -> Result<ExitCode, Mistake> {
    let scene = options.override_scene.as_deref().map(in_data);
    let shown_in = scene.as_deref().and_then(mode_of);
    let launch = options.start.launch(options.level, options.homework.as_deref())?;
    let mode = options.start.kind.mode.or(shown_in).unwrap_or(launch.mode);
    if scene.is_some() && mode != shown_in.unwrap_or_default() {
        return Err("--override-scene names a file of another mode: leave out --mode".into());
    }
    let beside = options.beside.as_deref().map(in_data);
    let outset = options.at.or(beside.map(Outset::Beside));
    if outset.is_some() && mode != ModeName::Backrooms {
        return Err("--at and --beside are for the campaign's levels, and no side mode".into());
    }
    let launch = checked(Launch { mode, scene: scene.clone(), outset, ..launch })?;
    let downloads = dirs::download_dir().filter(|downloads| folder.is_none() && downloads.is_dir());
    let usual = || dirs::data_dir().unwrap_or_default().join("backrooms-math-escape");
    let folder = folder.unwrap_or_else(usual);
    let reports = downloads.unwrap_or(folder.clone());
    let mut reported = Instant::now();
    let mut game =
        source.game(launch, Profile::new(Folder(folder)), options.start.record.as_deref())?;
    if let Some(scene) = scene.filter(|scene| game.loader.files.get(scene).is_none()) {
        note(&format!("--override-scene does nothing, as {scene} is not in the data folder"));
    }
    let beside = options.beside.as_deref().map(in_data);
    if let Some(file) = beside.filter(|file| game.loader.files.get(file).is_none()) {
        return Err(format!("--beside: {file} is not in the data folder"));
    }
    if let Some(Err(problem)) = source.folder().map(|data| game.watch(&data)) {
        note(&problem);
    }
    open(
        game,
        Pace::Display,
        Box::new(move |game, ui| {
            if let Some(session) = game.session() {
                crate::commands::run(session, ui, &reports);
            }
            if options.status && reported.elapsed() >= STATUS_INTERVAL {
                reported = Instant::now();
                say(status(game, ui));
            }
            None
        }),
    )
}

/// The editor names a file by its whole path.
fn in_data(path: &str) -> String {
    let path = format!("/{}", path.replace('\\', "/"));
    path[path.rfind("/data/").unwrap_or(0) + 1..].to_owned()
}

/// The side mode that a file belongs to.
fn mode_of(path: &str) -> Option<ModeName> {
    let modes = [("/key_hunt", ModeName::KeyHunt), ("/emoji_dash", ModeName::EmojiDash)];
    modes.into_iter().find(|(name, _)| path.contains(name)).map(|(_, mode)| mode)
}

/// Has `pilot` give the intents of each update, until it ends the program.
pub fn drive(game: Game, headless: bool, mut pilot: Companion) -> Result<ExitCode, Mistake> {
    if !headless {
        return open(game, Pace::Display, pilot);
    }
    let (mut game, no_ui) = (Headless::of(game).map_err(|it| it.to_string())?, Default::default());
    game.go_unseen();
    loop {
        let intents = pilot(game.game(), &no_ui);
        game.step(intents.unwrap_or_default());
    }
}

pub fn open(mut game: Game, pace: Pace, mut companion: Companion) -> Result<ExitCode, Mistake> {
    game.companion = Some(Box::new(move |game, ui| match game.failure() {
        Some(failure) => fail(&failure.to_string()),
        None => companion(game, ui),
    }));
    let window_attributes = WindowAttributes::default()
        .with_title(TITLE)
        .with_inner_size(LogicalSize::new(1280, 720))
        .with_min_inner_size(LogicalSize::new(320, 320));
    #[cfg(windows)]
    let window_attributes = crate::windows::with_icon(window_attributes);
    let vsync = pace == Pace::Display;
    let window_attributes = match pace {
        Pace::Display => window_attributes,
        Pace::Unlimited => {
            window_attributes.with_inner_size(PhysicalSize::new(1280, 720)).with_resizable(false)
        }
    };
    explain_missing_graphics();
    backrooms::host::launch::run(
        game,
        GraphicsContextParams { window_attributes, vsync, ..Default::default() },
    )?;
    Ok(ExitCode::SUCCESS)
}

/// The engine and its window library panic where the system lacks what they need.
fn explain_missing_graphics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let place = panic.location().map_or("", |location| location.file());
        let starting =
            ["glutin", "xkbcommon", "fyrox-graphics-gl"].iter().any(|name| place.contains(name));
        if starting || message.contains("Unable to initialize graphics context") {
            fail(&format!("cannot start OpenGL 3.3 in a window: {message}"));
        }
        usual(panic);
    }));
}
