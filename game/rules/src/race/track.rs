//! What is raced, with all that gives two players the same chances on it.

use crate::player::inventory::Supply;
use crate::progress::{Checkpoint, Daily, DailyResult, Date, Owned};
use maths::learning::{Learner, Selection};
use maths::question::{Topic, MAX_TIER};

#[derive(Clone, Debug, PartialEq)]
pub enum Track {
    /// That day's descent, but for so many levels at its start.
    Daily {
        date: Date,
        skipped: u32,
    },
    Level(Setup),
}

/// One level of the campaign, and how the player came to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub seed: u64,
    pub level: u32,
    pub maths: bool,
    pub classic: bool,
    pub(super) hardest_tier: u32,
    /// Each chosen topic, with the learner's pace in it.
    pub(super) topics: Vec<(Topic, u32)>,
    pub(super) health: u32,
    /// Items and perks go by the [`short`] sums of their prefabs' ids.
    pub(super) items: Vec<(u16, Supply)>,
    pub(super) perks: Vec<u16>,
}

pub(super) fn short(id: &str) -> u16 {
    crc32fast::hash(id.as_bytes()) as u16
}

impl Track {
    /// That of the level or the descent that `run` is at the start of.
    pub fn of(run: &Checkpoint) -> Self {
        if let Some(date) = run.daily {
            return Self::Daily {
                date,
                skipped: Daily::new(date).place(run.first_level) as u32 - 1,
            };
        }
        let Checkpoint { seed, level, maths, classic, .. } = *run;
        let selection = run.selection.clone().unwrap_or_default();
        Self::Level(Setup {
            seed,
            level,
            maths,
            classic,
            hardest_tier: selection.hardest_tier.clamp(1, MAX_TIER),
            topics: selection.chosen().map(|topic| (topic, run.learner.pace(topic))).collect(),
            health: run.health.ceil() as u32,
            items: run.slots.iter().flatten().map(|it| (short(&it.item), it.supply)).collect(),
            perks: run.perks.iter().map(|perk| short(perk)).collect(),
        })
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Daily { date, .. } => Daily::new(*date).seed,
            Self::Level(setup) => setup.seed,
        }
    }

    /// The campaign's levels, in the order of play. There is at least one.
    pub fn levels(&self) -> Vec<u32> {
        match self {
            Self::Daily { date, skipped } => Daily::new(*date).levels[*skipped as usize..].into(),
            Self::Level(setup) => vec![setup.level],
        }
    }

    pub fn selection(&self) -> Selection {
        match self {
            Self::Daily { .. } => Selection::default(),
            Self::Level(it) => Selection::new(it.topics.iter().map(|it| it.0), it.hardest_tier),
        }
    }

    /// By the daily descent's rules, from the answers on its own levels.
    pub fn result(&self, learner: &Learner, cleared: u32, seconds: f32) -> DailyResult {
        let levels = self.levels();
        let own = learner.first_tries().filter(|answer| levels.contains(&answer.level));
        DailyResult::of(own, cleared, seconds)
    }
}

impl Setup {
    /// Starts the `fresh` run as the challenger started. `ids` are those of the game's items and
    /// perks, and the result is `None` if one that the challenger had is not among them.
    pub fn outfit(&self, fresh: Checkpoint, ids: &[String]) -> Option<Checkpoint> {
        let id = |sum: &u16| ids.iter().find(|id| short(id) == *sum).cloned();
        let slot =
            |(sum, supply): &(u16, Supply)| Some(Some(Owned { item: id(sum)?, supply: *supply }));
        Some(Checkpoint {
            maths: self.maths,
            classic: self.classic,
            health: self.health as f32,
            slots: self.items.iter().map(slot).collect::<Option<_>>()?,
            perks: self.perks.iter().map(id).collect::<Option<_>>()?,
            learner: Learner::paced(self.topics.iter().copied()),
            ..fresh
        })
    }
}
