//! Watches the data folder, and loads and checks each change on a thread of its own.
//!
//! All the data is loaded afresh, apart from what is being played, so a fault can spoil nothing.

use super::headless::Headless;
use crate::data::{Files, Loader};
use crate::files::usage::{Usage, REGISTRY};
use fyrox::core::notify::{self, Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::sync::mpsc::{channel, Receiver};
use std::{path::Path, sync::Arc, time::Duration};

/// How long the folder must be left alone, so that no file is read half written.
const QUIET: Duration = Duration::from_millis(150);

/// The folder as it now is, loaded and checked.
pub(super) type Change = Result<Loader, String>;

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
        let folder = folder.to_owned();
        let follow = move || {
            let trial = trial.as_deref();
            let mut last = Some(digest(&played, trial));
            drop(played);
            while stirs.recv().is_ok() {
                while stirs.recv_timeout(QUIET).is_ok() {}
                let files = Files::read_folder(&folder);
                let now = files.as_ref().ok().map(|files| digest(files, trial));
                if std::mem::replace(&mut last, now) != now {
                    let _ = done.send(files.and_then(|it| Headless::load(Loader::new(it, trial))));
                }
            }
        };
        // The web has no folder, and its loaders cannot go to a thread.
        #[cfg(target_arch = "wasm32")]
        drop(follow);
        #[cfg(not(target_arch = "wasm32"))]
        std::thread::spawn(follow);
        Ok(Self { _watcher: watcher, changes })
    }

    pub fn latest(&self) -> Option<Change> {
        self.changes.try_iter().last()
    }
}

/// Of the files in use, so that saving any other leaves the level alone.
fn digest(files: &Files, trial: Option<&str>) -> u64 {
    let files = files.contents();
    let used = Usage::read(&files).used(&files, trial);
    let used = used.iter().filter(|path| *path != REGISTRY);
    crate::base::hash(Vec::from_iter(used.map(|path| (path, &files[path]))))
}
