//! What is kept from one visit to the next.

use rules::emoji_dash::{Options, Results};
use rules::profile::Document;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub options: Options,
    pub results: Results,
    /// Where the player left off.
    pub climb: Option<Climb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Climb {
    pub seed: u64,
    pub level: u32,
}

impl Document for Record {
    const NAME: &'static str = "emoji-dash";
    const TITLE: &'static str = "Emoji Dash options and results";
    const VERSION: u32 = 1;

    fn merge(base: &Self, ours: Self, mut theirs: Self) -> Self {
        for &finish in ours.results.rows() {
            theirs.results.add(finish);
        }
        Self {
            options: if ours.options == base.options { theirs.options } else { ours.options },
            climb: if ours.climb == base.climb { theirs.climb } else { ours.climb },
            ..theirs
        }
    }
}
