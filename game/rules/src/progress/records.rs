//! What outlasts a run.
//!
//! Each record only ever rises. So noting a thing twice does no harm, and two windows that note
//! theirs through `Profile::update` lose nothing, in whatever order.

use super::daily::DailyResult;
use super::date::Date;
use super::stars::Stars;
use crate::profile::Document;
use maths::learning::Learner;
use maths::question::{Topic, MAX_TIER};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A tier is mastered by so many answers in a row, at that tier or above, with one slip at most.
const PROOF: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    stars: BTreeMap<u32, u32>,
    depth: u32,
    /// By the topic's id, so that a topic from a later release is kept.
    mastery: BTreeMap<String, u32>,
    daily: BTreeMap<Date, DailyResult>,
}

impl Document for Records {
    const NAME: &'static str = "records";
    const TITLE: &'static str = "records";
    const VERSION: u32 = 1;

    fn merge(_: &Self, ours: Self, mut theirs: Self) -> Self {
        raise(&mut theirs.depth, ours.depth);
        for (level, stars) in ours.stars {
            raise(theirs.stars.entry(level).or_default(), stars);
        }
        for (topic, tier) in ours.mastery {
            raise(theirs.mastery.entry(topic).or_default(), tier);
        }
        ours.daily.into_iter().for_each(|(date, result)| theirs.note_daily(date, result));
        theirs
    }
}

impl Records {
    /// The campaign's `level` has been finished, in a run that began on `first_level`. A run that
    /// jumped over levels gains no depth.
    pub fn note_level(&mut self, first_level: u32, level: u32, stars: Stars) {
        raise(self.stars.entry(level).or_default(), stars.count());
        if first_level <= self.depth.saturating_add(1) {
            raise(&mut self.depth, level);
        }
    }

    /// Takes in what a run has shown so far.
    pub fn note_learner(&mut self, learner: &Learner) {
        let tries: Vec<_> = learner.first_tries().collect();
        for topic in learner.scores().iter().map(|tally| tally.topic) {
            let mastered = |&tier: &u32| {
                let at = tries.iter().filter(|try_| try_.topic == topic && try_.tier >= tier);
                let wrong: Vec<usize> = at.map(|try_| usize::from(!try_.is_unaided())).collect();
                wrong.windows(PROOF).any(|row| row.iter().sum::<usize>() <= 1)
            };
            if let Some(tier) = (1..=MAX_TIER).rev().find(mastered) {
                raise(self.mastery.entry(topic.id.into()).or_default(), tier);
            }
        }
    }

    /// Keeps how the first try of a day stands, which only ever gets better.
    pub fn note_daily(&mut self, date: Date, result: DailyResult) {
        if self.daily(date).is_none_or(|best| result.beats(best)) {
            self.daily.insert(date, result);
        }
    }

    /// The most that `level` has earned, or `None` if it was never finished.
    pub fn stars(&self, level: u32) -> Option<u32> {
        self.stars.get(&level).map(|&stars| stars.min(3))
    }

    pub fn total_stars(&self) -> u32 {
        self.stars.keys().filter_map(|&level| self.stars(level)).sum()
    }

    /// The deepest level finished, or 0.
    pub fn best_depth(&self) -> u32 {
        self.depth
    }

    /// The hardest tier mastered, or 0. A teacher's questions have only the first.
    pub fn mastery(&self, topic: Topic) -> u32 {
        self.mastery.get(topic.id).map_or(0, |&tier| tier.min(MAX_TIER))
    }

    pub fn daily(&self, date: Date) -> Option<DailyResult> {
        self.daily.get(&date).copied()
    }

    /// The result of each day played, newest first.
    pub fn dailies(&self) -> impl Iterator<Item = (Date, DailyResult)> + '_ {
        self.daily.iter().rev().map(|(&date, &result)| (date, result))
    }

    /// The learner for a new run, who starts at the tiers mastered, as far as each level allows.
    /// A run that is classic, daily or has a named seed starts from `Learner::default()` instead.
    pub fn head_start(&self) -> Learner {
        let tiers = Topic::all().map(|topic| (topic, self.mastery(topic)));
        Learner::starting_at(tiers.filter(|&(_, tier)| tier > 1))
    }
}

fn raise(record: &mut u32, to: u32) {
    *record = to.max(*record);
}
