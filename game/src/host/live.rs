//! Watches the data folder, and loads and checks each change on a thread of its own.
//!
//! All the data is loaded afresh, apart from what is being played, so a fault can spoil nothing.

use super::headless::Headless;
use super::{Game, Launch};
use crate::data::{Files, Loading};
use crate::files::usage::{Usage, REGISTRY};
use crate::session::Failure;
use fyrox::core::notify::{self, Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::{sync::Arc, time::Duration};

/// How long the folder must be left alone, so that no file is read half written.
const QUIET: Duration = Duration::from_millis(150);

/// The folder as it now is, loaded and checked.
pub(super) type Change = Result<(Arc<Files>, Loading), Failure>;

/// Dropping it ends the thread.
pub(super) struct Watch {
    _watcher: RecommendedWatcher,
    changes: Receiver<Change>,
}

impl Watch {
    /// `played` is what was read from `folder` at the start.
    pub fn new(folder: &Path, played: Arc<Files>, trial: Option<String>) -> notify::Result<Self> {
        let ((wake, stirs), (done, changes)) = (channel(), channel());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Reading the folder is an event too.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = wake.send(());
            }
        })?;
        watcher.watch(folder, RecursiveMode::Recursive)?;
        let loader = Loader { folder: folder.into(), trial, done };
        std::thread::spawn(move || loader.run(played, &stirs));
        Ok(Self { _watcher: watcher, changes })
    }

    pub fn latest(&self) -> Option<Change> {
        self.changes.try_iter().last()
    }
}

struct Loader {
    folder: PathBuf,
    trial: Option<String>,
    done: Sender<Change>,
}

impl Loader {
    fn run(&self, played: Arc<Files>, stirs: &Receiver<()>) {
        let mut last = Some(self.digest(&played));
        drop(played);
        while stirs.recv().is_ok() {
            while stirs.recv_timeout(QUIET).is_ok() {}
            let files = Files::read_folder(&self.folder);
            let digest = files.as_ref().ok().map(|files| self.digest(files));
            if std::mem::replace(&mut last, digest) != digest {
                let _ = self.done.send(files.and_then(|f| self.load(f)).map_err(Failure::Other));
            }
        }
    }

    /// Of the files in use, so that saving any other leaves the level alone.
    fn digest(&self, files: &Files) -> u64 {
        let (files, mut hasher) = (files.contents(), DefaultHasher::new());
        let used = Usage::read(&files).used(&files, self.trial.as_deref());
        for path in used.iter().filter(|path| *path != REGISTRY) {
            (path, &files[path]).hash(&mut hasher);
        }
        hasher.finish()
    }

    fn load(&self, files: Files) -> Result<(Arc<Files>, Loading), String> {
        let mut game = Game::new(files, Launch { scene: self.trial.clone(), ..Launch::default() });
        let (files, survey) = (game.files(), std::mem::take(&mut game.survey));
        let spare = Headless::unstarted(game, None)?;
        let mut loading = Loading::after(survey, &spare.engine.resource_manager);
        while loading.finish().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok((files, loading))
    }
}
