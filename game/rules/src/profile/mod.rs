//! Saves, settings and records: versioned documents that are never lost.
//!
//! Each is JSON of the form `{"version": 1, "data": …}`. Nothing here fails: what goes wrong
//! becomes a notice for the player, and play goes on.

mod folder;
mod memory;
pub mod migration;
mod reading;

pub use folder::Folder;
pub use memory::Memory;

use reading::{decode, Unfit};
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use serde_json::{json, Value};
use std::collections::BTreeMap;

/// Copies of one document that can be kept aside.
const MOST_ASIDE: u32 = 1000;

/// Named files. An error is the cause, in words for the player.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the whole file, or leaves it as it was.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
    fn remove(&mut self, name: &str) -> Result<(), String>;
    /// Keeps other programs from changing any file, until what it gives is dropped.
    fn hold(&self) -> Option<std::fs::File> {
        None
    }
}

/// Something that is stored whole.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// Its file is this with `.json`.
    const NAME: &'static str;
    /// What the player calls it: "your …".
    const TITLE: &'static str;
    const VERSION: u32;

    /// Takes the data of version `from` to the next. An older file goes through every step as it
    /// loads, and `None` has it kept aside as damaged.
    fn migrate(from: u32, data: Value) -> Option<Value> {
        let _ = from;
        Some(data)
    }

    /// Joins what two windows have each made of `base`. Where both changed a value, ours holds.
    fn merge(base: &Self, ours: Self, theirs: Self) -> Self {
        let merged = merge_values(&json!(base), json!(ours), json!(theirs));
        serde_json::from_value(merged).unwrap_or(ours)
    }
}

fn merge_values(base: &Value, ours: Value, theirs: Value) -> Value {
    match (ours, theirs) {
        (ours, theirs) if ours == *base => theirs,
        (Value::Object(ours), Value::Object(mut theirs)) => {
            theirs.retain(|name, _| ours.contains_key(name) || base.get(name).is_none());
            for (name, own) in ours {
                let merged = match theirs.remove(&name) {
                    Some(other) => merge_values(&base[&name], own, other),
                    None if base.get(&name) == Some(&own) => continue,
                    None => own,
                };
                theirs.insert(name, merged);
            }
            theirs.into()
        }
        (ours, _) => ours,
    }
}

/// A document that the storage refused, which lasts at least until the game is closed.
#[derive(Clone)]
struct Unsaved {
    /// What the storage held when it did.
    base: Value,
    ours: Value,
    retry: fn(&mut Profile),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    #[serde(default)]
    data: T,
}

pub struct Profile {
    storage: Box<dyn Storage>,
    unsaved: BTreeMap<&'static str, Unsaved>,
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
        Self { storage: Box::new(storage), unsaved: BTreeMap::new(), notices: Vec::new() }
    }

    /// Puts a layer round the storage, such as one that notes what is read.
    pub fn wrap_storage(&mut self, wrap: impl FnOnce(Box<dyn Storage>) -> Box<dyn Storage>) {
        self.storage = wrap(std::mem::replace(&mut self.storage, Box::new(Memory::default())));
    }

    /// The default, if there is none that can be read.
    pub fn load<D: Document>(&mut self) -> D {
        let stored = self.stored::<D>();
        let unsaved = self.unsaved.get(D::NAME).and_then(|Unsaved { base, ours, .. }| {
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

    pub fn save<D: Document>(&mut self, document: &D) {
        // What is there now may have been put there since it was loaded, and what cannot be read
        // may be precious.
        let (written, base) = match self.stored::<D>() {
            Ok(stored) => (self.write(document), stored),
            Err((cause, rescued)) => (Err(cause), rescued),
        };
        let was_unsaved = self.unsaved.remove(D::NAME).is_some();
        match written {
            Ok(()) if was_unsaved => self.notify(format!("Saved your {} after all.", D::TITLE)),
            Ok(()) => {}
            Err(cause) => {
                let retry = |profile: &mut Self| profile.update(|_: &mut D| ());
                self.unsaved
                    .insert(D::NAME, Unsaved { base: json!(base), ours: json!(document), retry });
                self.notify(format!("Did not save your {}: {cause}. You can play on.", D::TITLE));
            }
        }
    }

    fn write<D: Document>(&mut self, document: &D) -> Result<(), String> {
        let envelope = Envelope { version: D::VERSION.into(), data: document };
        let bytes = serde_json::to_vec(&envelope).map_err(|error| error.to_string())?;
        self.storage.write(&format!("{}.json", D::NAME), &bytes)
    }

    /// Saves the change from `base` to `ours`, and keeps whatever another window has changed.
    pub fn amend<D: Document>(&mut self, base: &D, ours: D) {
        self.update(|stored: &mut D| *stored = D::merge(base, ours, std::mem::take(stored)));
    }

    /// Joins a file from another profile to this one's, which holds where they differ. False if it
    /// is not this document's, or cannot be read.
    pub fn import<D: Document>(&mut self, name: &str, bytes: &[u8]) -> bool {
        let theirs = decode::<D>(bytes).ok().filter(|_| name == format!("{}.json", D::NAME));
        let Some((theirs, lost)) = theirs else { return false };
        if !lost.is_empty() {
            self.notify(format!("Left out of the {} that you loaded: {}.", D::TITLE, brief(&lost)));
        }
        self.update(|ours: &mut D| *ours = D::merge(&D::default(), std::mem::take(ours), theirs));
        true
    }

    /// Tries once more to save what the storage has refused. Only success gets a notice.
    pub fn retry(&mut self) {
        for (name, Unsaved { retry, .. }) in self.unsaved.clone() {
            let told = self.notices.len();
            retry(self);
            if self.unsaved.contains_key(name) {
                self.notices.truncate(told);
            }
        }
    }

    /// Changes the document as it is now, which another window may have saved.
    pub fn update<D: Document, R>(&mut self, change: impl FnOnce(&mut D) -> R) -> R {
        let _held = self.storage.hold();
        let mut document = self.load();
        let result = change(&mut document);
        self.save(&document);
        result
    }

    /// Lines for the player, each given once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// After `Ok`, the file holds nothing that may not be replaced. An error is the cause, with
    /// what could be read all the same.
    fn stored<D: Document>(&mut self) -> Result<D, (String, D)> {
        let file = format!("{}.json", D::NAME);
        let Some(bytes) = self.storage.read(&file).map_err(|cause| (cause, D::default()))? else {
            return Ok(D::default());
        };
        let (label, problem, rescued) = match decode(&bytes) {
            Ok((document, lost)) if lost.is_empty() => return Ok(document),
            Ok((document, lost)) => (
                "damaged",
                format!("had odd values, which are left out: {}", brief(&lost)),
                Some(document),
            ),
            Err(Unfit::Damaged) => ("damaged", "is damaged".into(), None),
            Err(Unfit::Newer) => ("newer", "comes from a newer version of the game".into(), None),
        };
        let aside = self.keep_aside(&format!("{}.{label}", D::NAME), &bytes).and_then(|aside| {
            match &rescued {
                Some(document) => self.write(document),
                None => self.storage.remove(&file),
            }
            .map(|()| aside)
        });
        match aside {
            Ok(aside) => {
                self.notify(format!(
                    "The file of your {} {problem}. It is kept as {aside}.",
                    D::TITLE
                ));
                Ok(rescued.unwrap_or_default())
            }
            Err(cause) => Err((
                format!("{file} {problem}, and cannot be moved aside ({cause})"),
                rescued.unwrap_or_default(),
            )),
        }
    }

    fn keep_aside(&mut self, stem: &str, bytes: &[u8]) -> Result<String, String> {
        for name in (1..=MOST_ASIDE).map(|number| format!("{stem}-{number}.json")) {
            match self.storage.read(&name)? {
                None => return self.storage.write(&name, bytes).map(|()| name),
                Some(kept) if kept == bytes => return Ok(name),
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
