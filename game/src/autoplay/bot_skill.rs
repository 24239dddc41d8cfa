//! How much of the maths a bot takes up, how well it does it, and how fast.

use crate::base::prelude::*;
use rules::seed::{substream, Concern, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// It goes straight for the exit, and fights and heals as it must.
    Runner,
    /// It also takes up chests, seals, vaults and rooms.
    Scholar,
    /// Like the scholar, but it shoots a seal's plates at random.
    Sprayer,
}

#[derive(Clone, Debug)]
pub struct BotSkill {
    /// With none, it opens the chests that are near its way, and takes up nothing else.
    pub style: Option<Style>,
    /// Seconds for a typed answer. A plate or a puzzle's move takes a quarter of that.
    pub think: f32,
    /// It knows no entity's rule, and only shoots.
    pub reckless: bool,
    /// The share of its answers that are right.
    accuracy: f64,
    pub(super) rng: Stream,
}

impl BotSkill {
    pub fn new(style: Option<Style>, per_cent_right: u32, think: f32, seed: u64) -> Self {
        let accuracy = f64::from(per_cent_right.min(100)) / 100.0;
        Self { style, think, reckless: false, accuracy, rng: substream(seed, 0, Concern::Minds, 1) }
    }

    pub(super) fn takes_up_maths(&self) -> bool {
        matches!(self.style, Some(Style::Scholar | Style::Sprayer))
    }

    /// Whether it gets the next one right.
    pub(super) fn knows(&mut self) -> bool {
        self.rng.gen_bool(self.accuracy)
    }
}
