//! The data folder as the game would load it. It is loaded and checked again, on a thread of its
//! own, whenever a file changes.

use crate::waker::Waker;
use backrooms::data::{Files, Loaded, Loader, Report};
use backrooms::host::headless::Headless;
use fyrox::engine::ApplicationLoopController;
use fyrox::walkdir::WalkDir;
use fyroxed_base::{plugin::EditorPlugin, Editor, Message};
use std::time::{Duration, Instant, SystemTime};
use std::{panic::catch_unwind, thread::JoinHandle};

/// Between looks at the folder, which other programs may write to.
const LOOK_EVERY: Duration = Duration::from_secs(1);

const GAVE_UP: &str = "the engine gave up on a file";

type Load = Result<(Report, Loader), String>;

/// A file as it stands in its tab, saved or not.
#[derive(Clone, PartialEq)]
pub struct Draft {
    pub path: String,
    pub text: String,
}

pub struct GameData {
    waker: Waker,
    /// Of the last load. The error says why there was none.
    pub report: Option<Result<Report, String>>,
    /// The campaign, from the last load that had no fault.
    pub campaign: Option<Loaded>,
    /// That load, until the preview takes it. With the path of its draft.
    pub fresh: Option<(Loader, Option<String>)>,
    /// How many loads have ended.
    pub loads: u32,
    draft: Option<Draft>,
    is_stale: bool,
    loading: Option<(JoinHandle<Load>, Option<String>)>,
    /// How many files the folder had and its latest change, and when that was looked at.
    seen: Option<((usize, Option<SystemTime>), Instant)>,
}

impl GameData {
    pub fn new(waker: Waker) -> Self {
        let (report, campaign, fresh, loads, draft, is_stale, loading, seen) = Default::default();
        Self { waker, report, campaign, fresh, loads, draft, is_stale, loading, seen }
    }

    pub fn of(editor: &Editor) -> &Self {
        editor.plugins.get()
    }

    /// Has this loaded in place of its file, until another is given.
    pub fn set_draft(&mut self, draft: Option<Draft>) {
        self.is_stale |= draft != self.draft;
        self.draft = draft;
    }

    pub fn is_loading(&self) -> bool {
        self.is_stale || self.loading.is_some()
    }

    fn look_at_folder(&mut self) {
        if self.seen.is_some_and(|(_, when)| when.elapsed() < LOOK_EVERY) {
            return;
        }
        let files = WalkDir::new("data").into_iter().flatten();
        // The editor writes the registry whenever it is woken.
        let files =
            files.filter(|it| it.file_type().is_file() && it.file_name() != "resources.registry");
        let times = Vec::from_iter(files.filter_map(|it| it.metadata().ok()?.modified().ok()));
        let now = (times.len(), times.into_iter().max());
        self.is_stale |= self.seen.is_none_or(|(before, _)| before != now);
        self.seen = Some((now, Instant::now()));
    }

    fn take_load(&mut self) {
        let Some((thread, draft)) = self.loading.take_if(|(it, _)| it.is_finished()) else {
            return;
        };
        let loaded = thread.join().unwrap_or_else(|_| Err(GAVE_UP.into()));
        self.loads += 1;
        self.waker.rest();
        self.report = Some(loaded.map(|(report, loader)| {
            if let Ok(campaign) = loader.open(Default::default()) {
                (self.campaign, self.fresh) = (Some(campaign), Some((loader, draft)));
            }
            report
        }));
    }
}

fn load(draft: Option<Draft>) -> Load {
    let files = Files::read_folder("data".as_ref())?;
    draft.iter().for_each(|draft| files.insert(&draft.path, draft.text.as_str()));
    Headless::check_with(Loader::new(files, draft.as_ref().map(|draft| draft.path.as_str())))
}

impl EditorPlugin for GameData {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        if let (Message::SaveScene { .. }, Some((_, when))) = (message, &mut self.seen) {
            *when -= LOOK_EVERY;
        }
    }

    fn on_post_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        self.take_load();
        self.look_at_folder();
        if self.loading.is_none() && std::mem::take(&mut self.is_stale) {
            let draft = self.draft.clone();
            let path = draft.as_ref().map(|draft| draft.path.clone());
            let waker = self.waker.clone();
            let thread = std::thread::spawn(move || {
                let loaded = catch_unwind(|| load(draft));
                waker.wake();
                loaded.unwrap_or_else(|_| Err(GAVE_UP.into()))
            });
            self.loading = Some((thread, path));
        }
    }

    /// Or the editor could sleep before the preview had taken it.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.fresh.is_some()
    }
}
