//! The topics and tiers that may be asked.

use crate::question::{Topic, MAX_TIER};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Every topic's tiers are spread over the levels from its first to this one.
pub const DEEPEST_LEVEL: u32 = 50;

/// How many tiers above its own a level lets a strong player go in a category.
const HEADROOM: u32 = 2;

/// The generated questions that a player or teacher has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Selection {
    /// In any order. An empty list counts as the nine categories.
    pub topics: Vec<Topic>,
    /// A tier outside `1..=MAX_TIER` counts as the nearest one inside.
    pub hardest_tier: u32,
}

impl Default for Selection {
    fn default() -> Self {
        Self::new(Topic::categories(), MAX_TIER)
    }
}

/// A list of topics, with every tier allowed.
impl FromStr for Selection {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        Ok(Self::new(Self::read_topics(list)?, MAX_TIER))
    }
}

impl Selection {
    /// The topics are put in their usual order, each once.
    pub fn new(topics: impl IntoIterator<Item = Topic>, hardest_tier: u32) -> Self {
        let topics: BTreeSet<_> = topics.into_iter().filter(|&it| it != Topic::PACK).collect();
        Self { topics: topics.into_iter().collect(), hardest_tier }
    }

    /// Reads a list such as `pythagoras, powers`: the ids or names of topics or strands in any
    /// letter case, `all` for the nine categories, or `everything`.
    pub fn read_topics(list: &str) -> Result<Vec<Topic>, String> {
        Self::read_grouping(list, |_| true)
    }

    /// Likewise, but a name for several topics stands only for those that `is_grouped`.
    pub fn read_grouping(list: &str, is_grouped: fn(&Topic) -> bool) -> Result<Vec<Topic>, String> {
        let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' ', ',', '\'', '’'], "");
        let called = |name: &str| -> Vec<Topic> {
            let name = plain(name);
            let own = |topic: &Topic| [topic.id, topic.name].map(plain).contains(&name);
            let grouped = |topic: &Topic| match &*name {
                "all" => topic.is_category(),
                name => name == "everything" || name == topic.strand.id(),
            };
            let one = Topic::all().find(own);
            one.map_or_else(
                || Topic::all().filter(grouped).filter(is_grouped).collect(),
                |topic| vec![topic],
            )
        };
        let names: Vec<&str> =
            list.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()).collect();
        let (mut chosen, mut rest) = (BTreeSet::new(), &names[..]);
        while let [name, after @ ..] = rest {
            // A topic's name may have a comma in it.
            let joined = after.first().map(|next| called(&format!("{name}{next}")));
            let (topics, used) =
                joined.filter(|it| !it.is_empty()).map_or((called(name), 1), |it| (it, 2));
            if topics.is_empty() {
                return Err(format!(
                    "{name:?} is not a category. Choose from these, with commas: {}.",
                    ids()
                ));
            }
            chosen.extend(topics);
            rest = &rest[used..];
        }
        if chosen.is_empty() {
            return Err(format!("No category is named. Choose from: {}.", ids()));
        }
        Ok(chosen.into_iter().collect())
    }

    pub fn read_tier(text: &str) -> Result<u32, String> {
        let tier = text.trim().parse().ok().filter(|tier| (1..=MAX_TIER).contains(tier));
        tier.ok_or_else(|| {
            format!("{text:?} is not a tier. Choose a whole number from 1 to {MAX_TIER}.")
        })
    }

    /// Its topics as [`Selection::read_topics`] reads them.
    pub fn list(&self) -> String {
        let chosen: Vec<Topic> = self.chosen().collect();
        if chosen == Self::default().topics {
            return "all".into();
        }
        chosen.iter().map(|topic| topic.id).collect::<Vec<_>>().join(",")
    }

    /// Whether `topic` is among the chosen.
    pub fn includes(&self, topic: Topic) -> bool {
        if self.topics.iter().all(|&topic| topic == Topic::PACK) {
            return topic.is_category();
        }
        self.topics.contains(&topic)
    }

    /// The chosen topics in their usual order.
    pub fn chosen(&self) -> impl Iterator<Item = Topic> + '_ {
        Topic::all().filter(|&topic| self.includes(topic))
    }

    pub(super) fn capped(&self, tier: u32) -> u32 {
        tier.min(self.hardest_tier).max(1)
    }

    /// From the tier that `level` asks of a newcomer to the hardest that it allows. The other
    /// topics are set for a lesson and not a whole campaign, so any level allows all their tiers.
    pub(super) fn tiers(&self, topic: Topic, level: u32) -> RangeInclusive<u32> {
        let first = topic.first_level.unwrap_or(1);
        let since = level.clamp(first, DEEPEST_LEVEL) - first;
        let usual = 1 + since * MAX_TIER / (DEEPEST_LEVEL + 1 - first);
        let hardest = if topic.is_category() { usual + HEADROOM } else { MAX_TIER };
        self.capped(usual)..=self.capped(MAX_TIER.min(hardest))
    }

    /// Whether categories arrive level by level, as they do when nothing else is chosen.
    pub(super) fn is_staged(&self) -> bool {
        self.chosen().all(|topic| topic.is_category())
    }

    /// The chosen topics that have arrived by `level`, or all the chosen if none has.
    pub fn on_offer(&self, level: u32) -> Vec<Topic> {
        let staged = self.is_staged();
        let (arrived, to_come): (Vec<_>, Vec<_>) =
            self.chosen().partition(|&topic| !staged || topic.first_level <= Some(level.max(1)));
        if arrived.is_empty() {
            to_come
        } else {
            arrived
        }
    }
}

fn ids() -> String {
    Topic::all().map(|topic| topic.id).collect::<Vec<_>>().join(", ")
}
