//! Loading and saving documents, whatever the storage does.

use super::document::Document;
use super::reading::{decode, Envelope, Unfit};
use super::storage::{Memory, Storage};
use serde_json::{json, Value};
use std::collections::{BTreeMap, BTreeSet};

/// Copies of one document that can be kept aside.
const MOST_ASIDE: u32 = 1000;
/// Seconds between tries at a save that has failed.
const RETRY_INTERVAL: f32 = 5.0;

/// A document that the storage refused, which lasts at least until the game is closed.
struct Unsaved {
    /// What the storage held when it did.
    base: Value,
    ours: Value,
    cause: String,
    retry: fn(&mut Profile, &str),
}

/// After `Ok`, the file holds nothing that may not be replaced. An error is the cause, with what
/// could be read all the same.
type Stored<D> = Result<D, (String, D)>;

/// A document's name is that of its file, without `.json`.
pub struct Profile {
    storage: Box<dyn Storage>,
    unsaved: BTreeMap<String, Unsaved>,
    next_retry: f32,
    notices: Vec<String>,
}

impl Default for Profile {
    /// A profile that is forgotten with the program.
    fn default() -> Self {
        Self::new(Memory::default())
    }
}

impl Profile {
    pub fn new(storage: impl Storage + 'static) -> Self {
        let (unsaved, next_retry, notices) = Default::default();
        Self { storage: Box::new(storage), unsaved, next_retry, notices }
    }

    /// Puts a layer round the storage, such as one that notes what is read.
    pub fn wrap_storage(&mut self, wrap: impl FnOnce(Box<dyn Storage>) -> Box<dyn Storage>) {
        self.storage = wrap(std::mem::replace(&mut self.storage, Box::new(Memory::default())));
    }

    /// The documents whose names begin with `start`. Copies that are kept aside are none.
    pub fn names(&self, start: &str) -> BTreeSet<String> {
        let stored = self.storage.names().into_iter();
        let stored = stored.filter_map(|file| Some(file.strip_suffix(".json")?.to_owned()));
        let all = stored.chain(self.unsaved.keys().cloned());
        all.filter(|name| name.starts_with(start) && !name.contains('.')).collect()
    }

    /// The default, if there is none that can be read.
    pub fn load<D: Document>(&mut self) -> D {
        self.load_named(D::NAME)
    }

    pub fn load_named<D: Document>(&mut self, name: &str) -> D {
        let stored = self.stored(name);
        self.with_unsaved(name, stored)
    }

    /// Changes the document as it is now, which another window may have saved.
    pub fn update<D: Document, R>(&mut self, change: impl FnOnce(&mut D) -> R) -> R {
        self.update_named(D::NAME, change)
    }

    pub fn update_named<D: Document, R>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut D) -> R,
    ) -> R {
        let _held = self.storage.hold();
        let stored = self.stored::<D>(name);
        // What cannot be read may be precious, and is never written over.
        let (writable, base) = match &stored {
            Ok(base) => (Ok(()), base.clone()),
            Err((cause, base)) => (Err(cause.clone()), base.clone()),
        };
        let mut document = self.with_unsaved(name, stored);
        let result = change(&mut document);
        let was_unsaved = self.unsaved.remove(name).is_some();
        match writable.and_then(|()| self.write(name, &document)) {
            Ok(()) if was_unsaved => self.notify(format!("Saved your {} after all.", D::TITLE)),
            Ok(()) => {}
            Err(cause) => {
                let retry = Self::save_again::<D>;
                self.notify(format!("Did not save your {}: {cause}. You can play on.", D::TITLE));
                let unsaved = Unsaved { base: json!(base), ours: json!(document), cause, retry };
                self.unsaved.insert(name.into(), unsaved);
            }
        }
        result
    }

    /// Why a document is not stored as it now is, if any is not.
    pub fn failure(&self) -> Option<&str> {
        self.unsaved.values().next().map(|unsaved| unsaved.cause.as_str())
    }

    fn save_again<D: Document>(&mut self, name: &str) {
        self.update_named(name, |_: &mut D| ());
    }

    /// Saves the change from `base` to `ours`, and keeps whatever another window has changed.
    pub fn amend<D: Document>(&mut self, base: &D, ours: D) {
        self.update(|stored: &mut D| *stored = D::merge(base, ours, std::mem::take(stored)));
    }

    /// Joins a document from elsewhere to this profile's, which holds where they differ.
    pub fn join<D: Document>(&mut self, name: &str, theirs: D) {
        let base = D::default();
        self.update_named(name, |ours: &mut D| {
            *ours = D::merge(&base, std::mem::take(ours), theirs)
        });
    }

    /// A file from another profile, if it is of this kind and can be read.
    pub fn read_import<D: Document>(&mut self, name: &str, bytes: &[u8]) -> Option<D> {
        let numbered = D::NAME.ends_with('-') && name.starts_with(D::NAME);
        let is_plain =
            name.len() < 100 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let (document, lost) =
            (is_plain && (numbered || name == D::NAME)).then(|| decode(bytes).ok())??;
        if !lost.is_empty() {
            self.notify(format!("Left out of the {} that you loaded: {}.", D::TITLE, brief(&lost)));
        }
        Some(document)
    }

    /// Joins such a file to this profile's. False if it is not of this kind, or cannot be read.
    pub fn import<D: Document>(&mut self, name: &str, bytes: &[u8]) -> bool {
        self.read_import::<D>(name, bytes).map(|theirs| self.join(name, theirs)).is_some()
    }

    /// Deletes a document, and any copies of it that were kept aside.
    pub fn remove(&mut self, name: &str) {
        self.unsaved.remove(name);
        for file in self.storage.names().iter().filter(|file| file.starts_with(&format!("{name}.")))
        {
            if let Err(cause) = self.storage.remove(file) {
                self.notify(format!("Could not delete it: {cause}."));
            }
        }
    }

    /// Replaces a file of an older form by those that `split` makes of it. It stays until all of
    /// them are saved, so `split` may be given it again.
    pub fn split<D: Document>(&mut self, split: impl FnOnce(&mut Self, D)) {
        let (file, before) = (format!("{}.json", D::NAME), self.storage.names());
        if !before.contains(&file) {
            return;
        }
        let stored = self.stored::<D>(D::NAME);
        let is_read = stored.is_ok();
        let old = self.with_unsaved(D::NAME, stored);
        split(self, old);
        let Some(bytes) = self.storage.read(&file).ok().flatten().filter(|_| is_read) else {
            return;
        };
        // A browser may lack the room for both. If it takes the old file again, that can be put back.
        if self.unsaved.is_empty() || self.storage.write(&file, &bytes).is_ok() {
            let _ = self.storage.remove(&file);
        }
        if !self.unsaved.is_empty() && !self.storage.names().contains(&file) {
            self.notices.retain(|notice| !notice.starts_with("Did not save"));
            self.retry();
        }
        if !self.unsaved.is_empty() && self.storage.write(&file, &bytes).is_err() {
            for new in self.storage.names().iter().filter(|name| !before.contains(name)) {
                let _ = self.storage.remove(new);
            }
            let _ = self.storage.write(&file, &bytes);
        }
    }

    /// Every few seconds, tries again to save what the storage has refused.
    pub fn pass_time(&mut self, dt: f32) {
        self.next_retry -= dt;
        if self.next_retry <= 0.0 {
            self.next_retry = RETRY_INTERVAL;
            self.retry();
        }
    }

    /// Only success gets a notice.
    fn retry(&mut self) {
        for (name, retry) in
            Vec::from_iter(self.unsaved.iter().map(|(name, it)| (name.clone(), it.retry)))
        {
            let told = self.notices.len();
            retry(self, &name);
            if self.unsaved.contains_key(&name) {
                self.notices.truncate(told);
            }
        }
    }

    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Lines for the player, each given once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn with_unsaved<D: Document>(&mut self, name: &str, stored: Stored<D>) -> D {
        let unsaved = self.unsaved.get(name).and_then(|Unsaved { base, ours, .. }| {
            D::deserialize(base).ok().zip(D::deserialize(ours).ok())
        });
        match (stored, unsaved) {
            (Ok(stored), Some((base, ours))) => D::merge(&base, ours, stored),
            (Ok(document), None) | (Err(_), Some((_, document))) => document,
            (Err((cause, rescued)), None) => {
                self.notify(format!("Could not read your {}: {cause}.", D::TITLE));
                rescued
            }
        }
    }

    fn write<D: Document>(&mut self, name: &str, document: &D) -> Result<(), String> {
        let envelope = Envelope { version: D::VERSION.into(), data: document };
        let bytes = serde_json::to_vec(&envelope).map_err(|error| error.to_string())?;
        self.storage.write(&format!("{name}.json"), &bytes)
    }

    fn stored<D: Document>(&mut self, name: &str) -> Stored<D> {
        let file = format!("{name}.json");
        let Some(bytes) = self.storage.read(&file).map_err(|cause| (cause, D::default()))? else {
            return Ok(D::default());
        };
        let (problem, rescued) = match decode(&bytes) {
            Ok((document, lost)) if lost.is_empty() => return Ok(document),
            Ok((document, lost)) => {
                (format!("had odd values, which are left out: {}", brief(&lost)), Some(document))
            }
            Err(Unfit::Damaged) => ("is damaged".into(), None),
            Err(Unfit::Newer) => {
                return Err((
                    format!("{file} comes from a newer version of the game"),
                    D::default(),
                ))
            }
        };
        let aside = self.keep_aside(name, &bytes).and_then(|aside| {
            match &rescued {
                Some(document) => self.write(name, document),
                None => self.storage.remove(&file),
            }
            .map(|()| aside)
        });
        let rescued = rescued.unwrap_or_default();
        match aside {
            Ok(aside) => self
                .notify(format!("The file of your {} {problem}. It is kept as {aside}.", D::TITLE)),
            Err(cause) => {
                return Err((
                    format!("{file} {problem}, and cannot be moved aside ({cause})"),
                    rescued,
                ))
            }
        }
        Ok(rescued)
    }

    fn keep_aside(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        for file in (1..=MOST_ASIDE).map(|number| format!("{name}.damaged-{number}.json")) {
            match self.storage.read(&file)? {
                None => return self.storage.write(&file, bytes).map(|()| file),
                Some(kept) if kept == bytes => return Ok(file),
                Some(_) => {}
            }
        }
        Err("too many are there already".into())
    }
}

/// The first few of a list of places in a file.
fn brief(places: &[String]) -> String {
    let shown: Vec<String> =
        places.iter().take(3).map(|it| it.chars().take(60).collect()).collect();
    shown.join(", ") + if places.len() > shown.len() { " and more" } else { "" }
}
