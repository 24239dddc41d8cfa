//! Homework on a device that pupils share. Each has documents of their own, under a name and a
//! secret word, and their own runs, records and settings never hear of it.

use super::checkpoint::Checkpoint;
use crate::profile::{migration, Document, Profile};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One pupil's go at one homework. Its run has the homework's id for a seed, and no questions of
/// its own, as the link brings them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assignment {
    pub code: Option<HandedIn>,
    pub run: Checkpoint,
}

/// A code, kept so that it can be seen again with no link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HandedIn {
    /// The id of the run that it came from.
    pub run: u32,
    pub title: String,
    pub goal: u32,
    pub right: u32,
    pub asked: u32,
    pub name: String,
    pub code: String,
}

impl Document for Assignment {
    const NAME: &'static str = "homework-";
    const TITLE: &'static str = "homework";
    const VERSION: u32 = 1;

    fn merge(base: &Self, ours: Self, theirs: Self) -> Self {
        let code = [theirs.code, ours.code].into_iter().flatten().max_by_key(|code| code.asked);
        Self { code, run: Checkpoint::merge(&base.run, ours.run, theirs.run) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    /// What the names of their documents begin with.
    pub key: String,
}

impl Pupil {
    /// Work that was handed in under their name with no secret word becomes theirs.
    pub fn adopt_unlocked_work(&self, profile: &mut Profile) {
        let unlocked = Self::new(&self.name, "");
        for work in unlocked.work(profile).into_iter().filter(|_| *self != unlocked) {
            self.take_over(profile, &unlocked, work);
        }
    }

    /// Who owns the work that was begun with no name.
    pub fn nobody() -> Self {
        Self::new("", "")
    }

    /// Letter case and spaces count in neither.
    pub fn new(name: &str, secret: &str) -> Self {
        let sum = |text: &str| crc32fast::hash(text.to_lowercase().replace(' ', "").as_bytes());
        let key = format!(
            "{}{:08x}{:08x}-",
            Assignment::NAME,
            sum(name),
            sum(&format!("{secret}\n{name}"))
        );
        Self { name: name.into(), key }
    }

    /// Whether any pupil has work here.
    pub fn is_any(profile: &Profile) -> bool {
        !profile.names(Assignment::NAME).is_empty()
    }

    fn document(&self, run: &Checkpoint) -> String {
        format!("{}{}", self.key, run.id)
    }

    /// All of theirs, with the most answers first.
    pub fn work(&self, profile: &mut Profile) -> Vec<Assignment> {
        let names = profile.names(&self.key);
        let mut all: Vec<Assignment> = names.iter().map(|name| profile.load_named(name)).collect();
        all.retain(|work| *work != Assignment::default());
        all.sort_by_key(|work| std::cmp::Reverse(work.run.tally.asked()));
        all
    }

    /// Saves what has changed since `base`. Another window may have it open too.
    pub fn save(&self, profile: &mut Profile, base: Option<&Checkpoint>, mut work: Assignment) {
        let mut base = Assignment { code: None, run: base.cloned().unwrap_or_default() };
        (base.run.pack, work.run.pack) = (None, None);
        profile.update_named(&self.document(&work.run), |stored: &mut Assignment| {
            *stored = Assignment::merge(&base, work, std::mem::take(stored));
        });
    }

    pub fn take_over(&self, profile: &mut Profile, from: &Self, work: Assignment) {
        let old = from.document(&work.run);
        self.save(profile, None, work);
        if profile.is_all_saved() {
            profile.remove(&old);
        }
    }

    /// Deletes all of their work from this device.
    pub fn remove(&self, profile: &mut Profile) {
        profile.names(&self.key).iter().for_each(|name| profile.remove(name));
    }

    /// Gives each run of a `homework.json` to the name that handed it in, or else to nobody.
    pub fn upgrade(profile: &mut Profile) {
        profile.split(Self::take_in);
    }

    /// Joins a file of another profile to the work here. False if it holds none.
    pub fn import(profile: &mut Profile, name: &str, bytes: &[u8]) -> bool {
        profile.read_import(name, bytes).map(|all| Self::take_in(profile, all)).is_some()
            || profile.import::<Assignment>(name, bytes)
    }

    fn take_in(profile: &mut Profile, AllHomework { runs, mut handed_in }: AllHomework) {
        let mut keep = |code: Option<HandedIn>, run| {
            let owner = Self::new(code.as_ref().map_or("", |code| &code.name), "");
            owner.save(profile, None, Assignment { code, run });
        };
        for run in runs {
            let code = handed_in.iter().position(|code| code.run == run.id);
            keep(code.map(|at| handed_in.remove(at)), run);
        }
        for code in handed_in {
            let run = Checkpoint { id: code.run, ..Checkpoint::default() };
            keep(Some(code), run);
        }
    }
}

/// Every pupil's work in one file, as version 1 of `homework.json` has it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct AllHomework {
    runs: Vec<Checkpoint>,
    handed_in: Vec<HandedIn>,
}

impl Document for AllHomework {
    const NAME: &'static str = "homework";
    const TITLE: &'static str = "homework";
    const VERSION: u32 = 2;

    fn migrate(_: u32, mut data: Value) -> Option<Value> {
        let mut runs = data.pointer_mut("/saves/runs").map_or(Value::Array(vec![]), Value::take);
        runs.as_array_mut().into_iter().flatten().for_each(migration::run);
        data.as_object_mut()?.insert("runs".into(), runs);
        Some(data)
    }
}
