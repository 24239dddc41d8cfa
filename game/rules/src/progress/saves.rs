//! Every run that the player has begun, and not deleted.
//!
//! Each run is a document of its own, and so is each teacher's pack. A list of the runs spares
//! reading them all, and is made again from them if it is lost.

use super::checkpoint::{Checkpoint, Tally};
use super::date::Date;
use crate::profile::{migration, Document, Profile};
use maths::learning::{Course, Pack};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A run's seed, and what tells it from others of that seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(u64, u32);

impl RunId {
    fn name(self) -> String {
        format!("{}{}-{}", Checkpoint::NAME, self.0, self.1)
    }
}

/// What the list knows of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: RunId,
    pub first_level: u32,
    pub level: u32,
    pub maths: bool,
    pub class: bool,
    pub classic: bool,
    pub escaped: bool,
    pub daily: Option<Date>,
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<u32>,
    pub tally: Tally,
    /// The name of its pack, or else a sum of its selection.
    course: String,
}

impl Summary {
    pub fn of(run: &Checkpoint) -> Self {
        let Checkpoint { first_level, level, maths, class, classic, escaped, race, .. } = *run;
        let (id, daily, practice, tally) =
            (RunId(run.seed, run.id), run.daily, run.practice, run.tally);
        let course = run.pack_name.clone().unwrap_or_else(|| sum_of(&run.selection));
        Self {
            id,
            first_level,
            level,
            maths,
            class,
            classic,
            escaped,
            daily,
            practice,
            race,
            tally,
            course,
        }
    }

    pub fn seed(&self) -> u64 {
        self.id.0
    }

    pub fn has_pack(&self) -> bool {
        self.course.starts_with(StoredPack::NAME)
    }
}

/// The run that was played last comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saves(pub Vec<Summary>);

impl Document for Saves {
    const NAME: &'static str = "runs";
    const TITLE: &'static str = "progress";
    const VERSION: u32 = 1;

    fn merge(_: &Self, mut ours: Self, mut theirs: Self) -> Self {
        theirs.0.retain(|run| ours.0.iter().all(|own| own.id != run.id));
        ours.0.append(&mut theirs.0);
        ours
    }
}

impl Saves {
    /// The list, brought in line with the runs that there are.
    pub fn load(profile: &mut Profile) -> Self {
        let (mut saves, mut names) = (profile.load::<Self>(), profile.names(Checkpoint::NAME));
        let listed = saves.0.len();
        saves.0.retain(|run| names.remove(&run.id.name()));
        let kept = saves.0.len();
        for name in names {
            let run = Summary::of(&profile.load_named(&name));
            saves.0.extend((run.id.name() == name).then_some(run));
        }
        if [kept, saves.0.len()] != [listed; 2] {
            profile.update(|stored: &mut Self| stored.clone_from(&saves));
        }
        saves
    }

    /// The latest campaign that is not over. With a teacher's `link`, which is a course, a seed and
    /// whether it has maths, only a run that the link began will do.
    pub fn to_continue(&self, link: Option<(&Course, Option<u64>, bool)>) -> Option<&Summary> {
        let link = link.map(|(course, seed, maths)| {
            let selection = || sum_of(&course.selection);
            (course.pack.as_ref().map_or_else(selection, pack_name), seed, maths)
        });
        let suits = |run: &Summary| {
            link.as_ref().is_none_or(|(course, seed, maths)| {
                let same = run.course == *course && run.maths == *maths;
                run.class && same && seed.is_none_or(|seed| seed == run.seed())
            })
        };
        let is_campaign = |run: &Summary| run.daily.is_none() && run.race.is_none();
        self.0.iter().find(|run| !run.escaped && is_campaign(run) && suits(run))
    }

    /// A run as it is now, with its pack, unless it has been deleted.
    pub fn open(profile: &mut Profile, id: RunId) -> Option<Checkpoint> {
        let mut run: Checkpoint = profile.load_named(&id.name());
        if let Some(name) = &run.pack_name {
            run.pack = profile.load_named::<StoredPack>(name).0;
            if run.pack.is_none() {
                profile
                    .notify("This run's own questions are missing. Load their file again.".into());
            }
        }
        (run != Checkpoint::default()).then_some(Checkpoint { seed: id.0, id: id.1, ..run })
    }

    /// Saves what has changed in `run` since it was `base`, and puts it first. Another window may
    /// be playing it too.
    pub fn save(profile: &mut Profile, base: Option<&Checkpoint>, run: &mut Checkpoint) {
        let is_new = base.is_none_or(|base| base.pack != run.pack);
        if is_new {
            run.pack_name = run.pack.as_ref().map(pack_name);
        }
        if let Some((name, pack)) = run.pack_name.as_ref().zip(run.pack.as_ref()) {
            if is_new || !profile.names(name).contains(name) {
                profile.update_named(name, |it: &mut StoredPack| it.0 = Some(pack.clone()));
            }
        }
        let base = Checkpoint { pack: None, ..base.cloned().unwrap_or_default() };
        let id = RunId(run.seed, run.id);
        let summary = profile.update_named(&id.name(), |stored: &mut Checkpoint| {
            let ours = Checkpoint { pack: None, ..run.clone() };
            *stored = Checkpoint::merge(&base, ours, std::mem::take(stored));
            Summary::of(stored)
        });
        profile.amend(&Self::default(), Self(vec![summary]));
        if is_new && base.pack_name.is_some() {
            Self::drop_unused_packs(profile);
        }
    }

    pub fn delete(profile: &mut Profile, id: RunId) {
        profile.remove(&id.name());
        Self::drop_unused_packs(profile);
    }

    fn drop_unused_packs(profile: &mut Profile) {
        let (mut unused, saves) = (profile.names(StoredPack::NAME), Self::load(profile));
        unused.retain(|name| saves.0.iter().all(|run| run.course != *name));
        // A run that cannot be read, such as a newer version's, may need any of them.
        if saves.0.len() == profile.names(Checkpoint::NAME).len() {
            unused.iter().for_each(|name| profile.remove(name));
        }
    }

    /// Gives each run of a `saves.json` a document of its own.
    pub fn upgrade(profile: &mut Profile) {
        profile.split(|profile, all: AllRuns| Self::take_in(profile, all.runs));
    }

    /// Joins a file of another profile to these runs. False if it is none of theirs.
    pub fn import(profile: &mut Profile, name: &str, bytes: &[u8]) -> bool {
        let all = profile.read_import::<AllRuns>(name, bytes).map(|all| all.runs);
        let runs = all.or_else(|| Some(vec![profile.read_import(name, bytes)?]));
        runs.map(|runs| Self::take_in(profile, runs)).is_some()
            || profile.import::<StoredPack>(name, bytes)
            || profile.import::<Self>(name, bytes)
    }

    /// New ones go after those that are here.
    fn take_in(profile: &mut Profile, runs: Vec<Checkpoint>) {
        let (mut summaries, mut packs) = (Vec::new(), profile.names(StoredPack::NAME));
        for mut run in runs {
            if let Some(pack) = run.pack.take() {
                let name = run.pack_name.insert(pack_name(&pack));
                if packs.insert(name.clone()) {
                    profile.join(name, StoredPack(Some(pack)));
                }
            }
            let name = RunId(run.seed, run.id).name();
            profile.join(&name, run);
            summaries.push(Summary::of(&profile.load_named(&name)));
        }
        profile.update(|saves: &mut Self| {
            for summary in summaries {
                match saves.0.iter_mut().find(|run| run.id == summary.id) {
                    Some(run) => *run = summary,
                    None => saves.0.push(summary),
                }
            }
        });
    }
}

/// Its name follows from its questions.
#[derive(Clone, Default, Serialize, Deserialize)]
struct StoredPack(Option<Pack>);

impl Document for StoredPack {
    const NAME: &'static str = "pack-";
    const TITLE: &'static str = "questions";
    const VERSION: u32 = 1;
}

fn sum_of<T: Serialize>(value: &T) -> String {
    let bytes = serde_json::to_vec(value).unwrap_or_default();
    format!("{:08x}-{}", crc32fast::hash(&bytes), bytes.len())
}

fn pack_name(pack: &Pack) -> String {
    format!("{}{}", StoredPack::NAME, sum_of(pack))
}

/// All the runs in one file, as versions 1 and 2 of `saves.json` have them.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct AllRuns {
    runs: Vec<Checkpoint>,
}

impl Document for AllRuns {
    const NAME: &'static str = "saves";
    const TITLE: &'static str = "progress";
    const VERSION: u32 = 3;

    fn migrate(from: u32, mut data: Value) -> Option<Value> {
        for run in data.get_mut("runs")?.as_array_mut()?.iter_mut().filter(|run| run.is_object()) {
            match from {
                1 => run["classic"] = true.into(),
                _ => migration::run(run),
            }
        }
        Some(data)
    }
}
