//! What a vault or a puzzle room gives, for the rest of the run.

use super::play::Play;
use super::prelude::*;
use rules::player::perks::{offer_perks, Perks};

choice! {
    /// The one thing that a perk changes. All but the last three multiply it by the perk's amount.
    #[type_uuid(id = "3f0b8a54-7c1d-4e26-9b5a-d81e60c4a7f2")]
    pub enum Boon {
        #[default]
        WalkSpeed,
        /// How far a sprint is heard.
        SprintNoise,
        /// How far a shot is heard.
        ShotNoise,
        /// How far off entities see the player.
        SeenFrom,
        DamageTaken,
        /// The health in drops.
        Healing,
        /// The ammo in chests and drops.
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
}

script! {
    /// A gift that lasts the run. List its prefab in the catalogue of perks.
    #[type_uuid(id = "b7e2d913-05a8-4c7f-8e34-6a9f1c2d5b80")]
    pub struct Perk {
        /// Shown where it is offered. Two short words fit.
        pub name: Tunable<String>,
        /// What it does, in a few words.
        pub description: Tunable<String>,
        /// One character that stands for it in the HUD.
        pub emblem: Tunable<String>,
        /// What it changes.
        pub boon: Tunable<Boon>,
        /// What it multiplies that by. Perks with one boon multiply each other.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
        pub amount: Tunable<f32>,
    }
}

impl ScriptTrait for Perk {}

impl Play {
    /// By its place in the catalogue.
    pub(crate) fn perk(&self, perk: usize) -> &Perk {
        &self.content.perks[perk].script
    }

    /// What the perks that are held come to.
    pub fn perks(&self) -> Perks<Boon> {
        let held = self.run.perks.iter().map(|&perk| self.perk(perk));
        Perks(held.map(|perk| (*perk.boon, *perk.amount)).collect())
    }

    /// Up to three that are not held, for the level's `index`th vault or room.
    pub fn offer_perks(&self, index: u32) -> Vec<usize> {
        let (all, run) = (Vec::from_iter(0..self.content.perks.len()), &self.run);
        let offered =
            offer_perks(&all, |perk| run.perks.contains(perk), run.seed, run.level, index);
        offered.into_iter().copied().collect()
    }

    pub fn grant_perk(&mut self, perk: usize) {
        if self.run.perks.contains(&perk) {
            return;
        }
        self.run.perks.push(perk);
        let (Perk { name, description, emblem, .. }, content) =
            (self.perk(perk), self.content.clone());
        self.toast(format!("{} {}: {}", **emblem, **name, **description), Tone::Good);
        self.sound(&content.sounds.pickup, None, 1.0);
    }
}
