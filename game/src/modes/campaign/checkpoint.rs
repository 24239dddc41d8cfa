//! A run as it was at the start of a level, with all that has been answered since.

use crate::base::prelude::*;
use crate::world::content::Entry;
use crate::world::play::{Play, Tally};
use maths::learning::{Course, Learner, Pack, Selection};
use rules::player::inventory::{Inventory, Stack, Supply};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    /// Tells two runs of one seed apart.
    pub id: u32,
    pub seed: u64,
    pub first_level: u32,
    pub level: u32,
    pub maths: bool,
    pub health: f32,
    pub slots: Vec<Option<Owned>>,
    pub active_slot: usize,
    pub tally: Tally,
    pub learner: Learner,
    pub pack: Option<Pack>,
    /// With none, it is whatever the settings say.
    pub selection: Option<Selection>,
    /// Its questions came from a teacher's link or the command line.
    pub class: bool,
    /// It has only what the first release had.
    pub classic: bool,
    /// It is over, and is kept for its report.
    pub escaped: bool,
    /// The day whose descent it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<rules::progress::Date>,
    /// By the ids of their prefabs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub perks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owned {
    /// The id of the item's prefab, which outlasts a new name or a new place in the catalogue.
    pub item: String,
    pub supply: Supply,
}

fn id_of<T>(entry: &Entry<T>) -> String {
    let prefab = entry.prefab.as_ref();
    prefab.map(|prefab| prefab.resource_uuid().to_string()).unwrap_or_default()
}

impl Checkpoint {
    pub(super) fn first(play: &mut Play) -> Self {
        Self {
            id: play.luck.gen(),
            first_level: play.run.level,
            classic: play.run.classic,
            ..Self::default()
        }
    }

    /// Whether it asks just what `play` does.
    pub(super) fn follows(&self, Play { course, .. }: &Play) -> bool {
        let same = self.selection.as_ref() == Some(&course.selection);
        self.pack == course.pack && (self.pack.is_some() || same)
    }

    /// Takes in what another window has made of `base`: its answers, and its level if that is further.
    pub(super) fn catch_up(&mut self, other: Self, base: Option<&Self>) {
        let mut learner = std::mem::take(&mut self.learner);
        let known = learner.answers().len();
        learner.catch_up(&other.learner, base.map(|base| &base.learner));
        let fresh = &learner.answers()[known..];
        let right = fresh.iter().filter(|answer| answer.right).count() as u32;
        let since = base.map_or(self.tally.seconds, |base| base.tally.seconds);
        let seconds = self.tally.seconds + (other.tally.seconds - since).max(0.0);
        let (right, wrong) = (
            self.tally.right.saturating_add(right),
            self.tally.wrong.saturating_add(fresh.len() as u32 - right),
        );
        let same_course = base
            .is_some_and(|base| (&base.pack, &base.selection) == (&other.pack, &other.selection));
        let source = if same_course { &*self } else { &other };
        let (pack, selection) = (source.pack.clone(), source.selection.clone());
        let escaped = self.escaped || other.escaped;
        let further = if other.level > self.level { other } else { std::mem::take(self) };
        let tally = Tally { seconds, right, wrong, ..further.tally };
        *self = Self { learner, tally, pack, selection, escaped, ..further };
    }

    pub(super) fn take(&mut self, play: &Play) {
        let run = &play.run;
        (self.seed, self.level, self.maths) = (run.seed, run.level, run.maths);
        (self.health, self.tally) = (run.vitals.health, run.tally);
        let owned = |stack: Stack| Owned {
            item: id_of(&play.content.items[stack.item]),
            supply: stack.supply,
        };
        self.slots = run.inventory.slots().iter().map(|slot| slot.map(owned)).collect();
        self.perks = run.perks.iter().map(|&perk| id_of(&play.content.perks[perk])).collect();
        self.active_slot = run.inventory.active();
    }

    /// Answers and time count even if the level has to be played again.
    pub(super) fn keep_learning(&mut self, play: &Play) {
        let Tally { seconds, right, wrong, .. } = play.run.tally;
        self.tally = Tally { seconds, right, wrong, ..self.tally };
        (self.learner, self.pack) = (play.run.learner.clone(), play.course.pack.clone());
        self.selection = Some(play.course.selection.clone());
    }

    pub(super) fn course(&self, play: &Play) -> Course {
        let selection = self.selection.as_ref().unwrap_or(&play.settings.selection);
        Course::new(selection.clone(), self.pack.clone())
    }

    pub(super) fn restore(&self, play: &mut Play) {
        play.begin_run(
            self.seed,
            self.level.clamp(1, play.content.last_level().max(1)),
            self.maths,
        );
        // An item that the designers have since removed leaves its slot empty.
        let stack = |slot: usize| {
            let owned = self.slots.get(slot)?.as_ref()?;
            let item = play.content.items.iter().position(|item| id_of(item) == owned.item)?;
            Some(Stack { item, supply: owned.supply })
        };
        let inventory = Inventory::from_slots(std::array::from_fn(stack), self.active_slot);
        let perk = |id: &String| play.content.perks.iter().position(|perk| id_of(perk) == *id);
        let perks = self.perks.iter().filter_map(perk).collect();
        let run = &mut play.run;
        (run.perks, run.classic) = (perks, self.classic);
        (run.inventory, run.tally, run.learner) = (inventory, self.tally, self.learner.clone());
        // Never less than a new run has, or a level that was begun nearly dead could not be won.
        run.vitals.health = self.health.max(run.vitals.health).min(run.vitals.limits.max_health);
    }
}
