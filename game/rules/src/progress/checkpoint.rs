//! A run as it was at the start of a level, with all that has been answered since.

use super::date::Date;
use crate::player::inventory::Supply;
use crate::profile::Document;
use maths::learning::{Learner, Pack, Selection};
use serde::{Deserialize, Serialize};

/// The answers come last, where a file that is cut short loses the least.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    /// Tells two runs of one seed apart.
    pub id: u32,
    pub seed: u64,
    pub first_level: u32,
    pub level: u32,
    pub maths: bool,
    /// Its questions came from a teacher's link or the command line.
    pub class: bool,
    /// It has no seals, vaults, rooms or Examiner.
    pub classic: bool,
    /// It is over, and is kept for its report.
    pub escaped: bool,
    /// The day whose descent it is.
    pub daily: Option<Date>,
    /// A descent that is not the day's first try, and so sets no record.
    pub practice: bool,
    /// The id of the track, if it is raced against ghosts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<u32>,
    /// The code of the challenge that its level or descent makes so far, and the tally's seconds
    /// as that began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<(String, f64)>,
    pub tally: Tally,
    /// With none, it is whatever the settings say.
    pub selection: Option<Selection>,
    /// The document that holds its pack, which many runs may share.
    pub pack_name: Option<String>,
    /// [`Saves`](super::Saves) takes it out as it saves, and puts it back as it opens.
    #[serde(rename = "entries", skip_serializing_if = "Option::is_none")]
    pub pack: Option<Pack>,
    pub health: f32,
    pub slots: Vec<Option<Owned>>,
    pub active_slot: usize,
    /// By the ids of their prefabs.
    pub perks: Vec<String>,
    pub learner: Learner,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owned {
    /// The id of the item's prefab, which outlasts a new name or a new place in the catalogue.
    pub item: String,
    pub supply: Supply,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub seconds: f64,
    pub chests: u32,
    pub kills: u32,
    /// Uses of any item.
    pub shots: u32,
    pub right: u32,
    pub wrong: u32,
}

impl Tally {
    pub fn asked(self) -> u32 {
        self.right.saturating_add(self.wrong)
    }
}

impl Document for Checkpoint {
    const NAME: &'static str = "run-";
    const TITLE: &'static str = "progress";
    const VERSION: u32 = 1;

    /// Takes both windows' answers and time, and the further level.
    fn merge(base: &Self, ours: Self, mut theirs: Self) -> Self {
        let none = Self::default();
        if ours == *base && theirs != none {
            return theirs;
        } else if theirs == none {
            return ours;
        }
        let (base, mut learner) =
            ((*base != none).then_some(base), std::mem::take(&mut theirs.learner));
        let known = learner.answers().len();
        learner.catch_up(&ours.learner, base.map(|base| &base.learner));
        let fresh = &learner.answers()[known..];
        let right = fresh.iter().filter(|answer| answer.right).count() as u32;
        let since = base.unwrap_or(&theirs).tally.seconds;
        let seconds = theirs.tally.seconds + (ours.tally.seconds - since).max(0.0);
        let wrong = theirs.tally.wrong.saturating_add(fresh.len() as u32 - right);
        let right = theirs.tally.right.saturating_add(right);
        let course = |run: &Self| (run.pack_name.clone(), run.selection.clone());
        let is_ours = base.is_none_or(|base| course(base) != course(&ours));
        let (pack_name, selection) = course(if is_ours { &ours } else { &theirs });
        let escaped = ours.escaped || theirs.escaped;
        let further = if ours.level > theirs.level { ours } else { theirs };
        let tally = Tally { seconds, right, wrong, ..further.tally };
        Self { learner, tally, pack_name, selection, escaped, ..further }
    }
}
