//! What perks do, and which are offered. The perks themselves are prefabs.

use crate::seed::{substream, Choose, Concern};

const OFFERED: usize = 3;

/// The perks held: each one's effect and amount. The effects are those that the inspector offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Perks<E>(pub Vec<(E, f32)>);

impl<E: PartialEq> Perks<E> {
    /// The amounts of every perk with `effect` multiplied together, which is 1 if there is none.
    pub fn factor(&self, effect: E) -> f32 {
        self.0.iter().filter(|perk| perk.0 == effect).map(|perk| perk.1.max(0.0)).product()
    }

    pub fn has(&self, effect: E) -> bool {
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
