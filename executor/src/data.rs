//! Finding the data, and the subcommands that are about it.

use crate::output::{say, Mistake};
use backrooms::data::{Fault, Files};
use backrooms::host::export::prepare_for_web;
use backrooms::host::headless::Headless;
use backrooms::host::launch::Launch;
use backrooms::Game;
use rules::profile::Profile;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

/// Each file's path and its deflated content.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/data.rs"));

fn inflate(&(path, deflated): &(&'static str, &[u8])) -> Result<(&'static str, Vec<u8>), Mistake> {
    let mut bytes = miniz_oxide::inflate::decompress_to_vec(deflated)
        .map_err(|error| format!("the program is damaged, in its copy of {path}: {error}"))?;
    bytes.shrink_to_fit();
    Ok((path, bytes))
}

/// The folder that `--data` names, if it was given.
pub struct Source(pub Option<PathBuf>);

impl Source {
    /// `None` if the built-in copy is to be used.
    pub fn folder(&self) -> Option<PathBuf> {
        let beside = std::env::current_exe().ok().map(|program| program.with_file_name("data"));
        // Plenty of folders are called `data`; only one that holds a Fyrox project counts.
        let is_ours = |folder: &PathBuf| {
            ["resources.registry", "scenes/campaign.rgs"].iter().any(|f| folder.join(f).is_file())
        };
        self.0.clone().or_else(|| beside.into_iter().chain(["data".into()]).find(is_ours))
    }

    /// Like [`Source::folder`], but refuses a `--data` that is no folder.
    pub fn named_folder(&self) -> Result<Option<PathBuf>, Mistake> {
        match self.folder() {
            Some(folder) if !folder.is_dir() => {
                Err(format!("--data: {} is not a folder", folder.display()))
            }
            folder => Ok(folder),
        }
    }

    pub fn files(&self) -> Result<Files, Mistake> {
        match self.named_folder()? {
            Some(folder) => Files::read_folder(&folder),
            None => BUILT_IN.iter().map(inflate).collect(),
        }
    }

    pub fn game(
        &self,
        launch: Launch,
        profile: Profile,
        record: Option<&Path>,
    ) -> Result<Game, Mistake> {
        let is_tried = launch.scene.is_some() || launch.outset.is_some();
        // Nobody can have changed the built-in copy, so it loads as the web's does: when needed.
        let is_export = self.folder().is_none() && !is_tried && record.is_none();
        let mut game = if is_export { Game::exported } else { Game::new }(self.files()?, launch);
        game.profile = profile;
        record.map_or(Ok(()), |file| crate::replay::record(&mut game, file))?;
        Ok(game)
    }

    pub fn start(&self, launch: Launch) -> Result<Headless, Mistake> {
        Headless::start(self.files()?, launch).map_err(|failure| failure.to_string())
    }
}

pub fn check(source: &Source, json: bool) -> Result<ExitCode, Mistake> {
    let report = Headless::check(source.files()?)?;
    if json {
        for (severity, list) in [("warning", &report.warnings), ("fault", &report.faults)] {
            for Fault { file, node, field, problem } in list {
                say(json!({
                    "severity": severity, "file": file, "node": node, "field": field,
                    "problem": problem
                }));
            }
        }
    } else {
        say(&report);
    }
    Ok(if report.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Loading has brought the registry up to date, which the web build cannot do for itself.
pub fn pack(source: &Source, to: &Path, binary: bool) -> Result<ExitCode, Mistake> {
    let mut game = source.start(Launch::default())?;
    let files = game.game().loader.files.used();
    if binary {
        prepare_for_web(&files, &game.session().data.content)?;
    }
    let written = if to.is_dir() { fill(to, &files) } else { fs::write(to, files.pack()) };
    written.map_err(|error| format!("cannot write {}: {error}", to.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn fill(folder: &Path, files: &Files) -> io::Result<()> {
    if fs::read_dir(folder)?.next().is_some() {
        return Err(io::ErrorKind::DirectoryNotEmpty.into());
    }
    for path in files.paths() {
        let copy = folder.join(path.strip_prefix("data/").unwrap_or(&path));
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(copy, files.get(&path).unwrap_or_default())?;
    }
    Ok(())
}
