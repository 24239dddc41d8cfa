//! Watches the data folder, and shows each change in the game that is running.
//!
//! The game stands still while a change loads, so no script ever meets one that is half done.

use super::{Game, Host, Phase};
use crate::data::Reload;
use crate::files::{Changes, Files};
use crate::session::Failure;
use fyrox::core::notify::{self, Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{channel, Receiver};
use std::time::{Duration, Instant};

/// How long the folder must be left alone, so that no file is read half written. One that is read
/// too soon is read again when its writer goes on.
const QUIET: Duration = Duration::from_millis(20);
/// How many files or changed fields a notice names.
const NAMED: usize = 2;

/// Dropping it ends the watching.
pub(super) struct Watch {
    _watcher: RecommendedWatcher,
    folder: PathBuf,
    events: Receiver<(Instant, Vec<PathBuf>)>,
    /// The files and folders that have been touched, and when the last was.
    touched: BTreeSet<PathBuf>,
    last: Instant,
}

impl Watch {
    fn new(folder: &Path) -> notify::Result<Self> {
        // Some systems name a file only by its true path.
        let (folder, (sender, events)) = (folder.canonicalize()?, channel());
        let all = vec![folder.clone()];
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let paths = match event {
                // Reading a file is an event too.
                Ok(event) if event.kind.is_access() => return,
                Ok(event) if !event.need_rescan() => event.paths,
                _ => all.clone(),
            };
            let _ = sender.send((Instant::now(), paths));
        })?;
        watcher.watch(&folder, RecursiveMode::Recursive)?;
        Ok(Self {
            _watcher: watcher,
            folder,
            events,
            touched: BTreeSet::new(),
            last: Instant::now(),
        })
    }

    /// What has been touched since the last call, once the folder is quiet.
    fn changes(&mut self, played: &Files) -> Result<Changes, String> {
        for (when, paths) in self.events.try_iter() {
            self.touched.extend(paths);
            self.last = when;
        }
        let mut changes = Changes::new();
        if self.last.elapsed() >= QUIET {
            for path in &self.touched {
                changes.append(&mut played.read_again(&self.folder, path)?);
            }
            self.touched.clear();
        }
        Ok(changes)
    }
}

impl Game {
    /// Plays each change to `folder`, which the game's files were read from, as it is saved.
    /// Does nothing while a recording is made or played, since that holds for one set of data.
    pub fn watch(&mut self, folder: &Path) -> Result<(), String> {
        if self.recording.is_none() {
            let unwatched =
                |error| format!("changes to {} will not show: {error}", folder.display());
            self.watch = Some(Watch::new(folder).map_err(unwatched)?);
        }
        Ok(())
    }

    pub(super) fn take_changes(&mut self, host: &mut Host) {
        let is_ready = matches!(self.phase, Phase::Ready(..)) && !self.waiting.is_on();
        let Some(watch) = self.watch.as_mut().filter(|_| is_ready && self.recording.is_none())
        else {
            return;
        };
        let shown = match watch.changes(&self.loader.files).map(|it| self.loader.reload(it)) {
            Ok(None) => return,
            Ok(Some(reload)) => reload.map_err(Failure::Data).and_then(|it| self.show(it, host)),
            Err(problem) => Err(Failure::Other(problem)),
        };
        self.idle.wake();
        if let Some(session) = self.session() {
            session.screens.notices.fault = shown.err().map(|failure| failure.to_string());
        }
    }

    fn show(&mut self, reload: Reload, host: &mut Host) -> Result<(), Failure> {
        let Phase::Ready(session, scene) = &mut self.phase else { return Ok(()) };
        let scripted = host.scripts.scripted_scenes.iter().find(|it| it.handle == *scene);
        let (scene, ui) = (&mut host.scenes[*scene], host.uis.first_mut());
        let is_tuned = reload.tuning.as_ref().zip(scripted).is_some_and(|(tuning, scripted)| {
            session.tune(&self.loader, tuning, scene, ui, &scripted.message_sender)
        });
        if !is_tuned {
            let loaded = self.loader.open(self.launch.trial()).map_err(Failure::Data);
            if let Err(failure) = loaded.and_then(|loaded| session.reload(loaded, scene, ui)) {
                self.loader.undo(reload);
                return Err(failure);
            }
        }
        session.tell(news_of(&reload, is_tuned));
        Ok(())
    }
}

fn news_of(Reload { files, tuning, warnings, .. }: &Reload, is_tuned: bool) -> String {
    let files = few(files.iter().map(|path| path.rsplit('/').next().unwrap_or(path).to_owned()));
    let fields = few(tuning.iter().flat_map(|it| &it.tweaks).map(ToString::to_string));
    let news = match is_tuned {
        true if fields.is_empty() => format!("✓ Reloaded {files}"),
        true => format!("✓ Reloaded {files}: {fields}"),
        false => format!("✓ Reloaded {files}, and built the level again"),
    };
    warnings.first().map_or(news.clone(), |warning| format!("{news}\nWarning: {warning}"))
}

/// The first that differ, and how many more do.
fn few(all: impl Iterator<Item = String>) -> String {
    let mut seen = BTreeSet::new();
    let mut all = Vec::from_iter(all.filter(|it| seen.insert(it.clone())));
    let more = all.drain(NAMED.min(all.len())..).count();
    all.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}
