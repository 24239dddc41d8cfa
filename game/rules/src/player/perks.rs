//! What perks do, and which are offered. The perks themselves are prefabs.

use crate::seed::{substream, Choose, Concern};
use strum_macros::{EnumIter, EnumString, IntoStaticStr};

const OFFERED: usize = 3;

/// The one thing that a perk changes. Most multiply it by the perk's amount, and are looked up
/// with [`Perks::factor`]. The last three are looked up with [`Perks::has`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
pub enum PerkEffect {
    #[default]
    WalkSpeed,
    /// How far a sprint is heard.
    SprintNoise,
    /// How far a shot is heard.
    ShotNoise,
    /// How far off entities can see the player.
    SeenFrom,
    DamageTaken,
    /// What healing items give.
    Healing,
    /// The ammunition in chests and drops.
    AmmoFound,
    /// How far a solved seal's burst reaches.
    BurstRadius,
    /// How long a burst stuns.
    BurstStun,
    /// How fast the wearers of seals move.
    WearerSpeed,
    /// How long a right answer keeps the Examiner away.
    BanishTime,
    /// The HUD points to the nearest shut chest.
    ChestCompass,
    /// The first wrong answer of each level costs nothing.
    ForgivenAnswer,
    /// Each vault starts with one clue found.
    FreeClue,
}

/// The perks held, collected from each one's effect and amount.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Perks(Vec<(PerkEffect, f32)>);

impl FromIterator<(PerkEffect, f32)> for Perks {
    fn from_iter<I: IntoIterator<Item = (PerkEffect, f32)>>(perks: I) -> Self {
        Self(perks.into_iter().collect())
    }
}

impl Perks {
    /// The amounts of every perk with `effect` multiplied together, which is 1 if there is none.
    pub fn factor(&self, effect: PerkEffect) -> f32 {
        self.0.iter().filter(|perk| perk.0 == effect).map(|perk| perk.1.max(0.0)).product()
    }

    pub fn has(&self, effect: PerkEffect) -> bool {
        self.0.iter().any(|perk| perk.0 == effect)
    }
}

/// Three of the `catalogue` that are not `held`, for the level's `index`th vault or room. Late in
/// a run there may be fewer, or none.
pub fn offer_perks<T>(
    catalogue: &[T],
    held: impl Fn(&T) -> bool,
    seed: u64,
    level: u32,
    index: u32,
) -> Vec<&T> {
    let mut perks: Vec<&T> = catalogue.iter().collect();
    substream(seed, level, Concern::Perks, index).shuffle(&mut perks);
    perks.into_iter().filter(|perk| !held(perk)).take(OFFERED).collect()
}
