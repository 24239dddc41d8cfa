//! How hard one topic is for one player.
//!
//! It is a staircase: a right answer climbs one step and a wrong one goes down three, so it
//! stands still where three answers in four are right. A right answer after a hint stays on its step.

use super::answer::Answer;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

const STEPS_IN_TIER: u32 = 4;
const UP: u32 = 1;
const DOWN: u32 = 3;

/// The methods take `tiers`, from the level's usual tier to the hardest that it allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pace {
    step: u32,
    /// Below the usual tier. Anyone else is carried up as the levels deepen.
    behind: bool,
    /// The tier of the last question, if it was answered wrongly.
    missed: Option<u32>,
}

impl Pace {
    /// At the foot of `tier`.
    pub fn at(tier: u32) -> Self {
        Self { step: tier.saturating_mul(STEPS_IN_TIER), ..Self::default() }
    }

    /// All of it as one small number. Links hold these, so what one means never changes.
    pub fn number(self) -> u32 {
        self.missed.unwrap_or(0).min(7) << 7 | self.step.min(63) << 1 | u32::from(self.behind)
    }

    pub fn numbered(number: u32) -> Self {
        let missed = Some(number >> 7 & 7).filter(|&tier| tier > 0);
        Self { step: number >> 1 & 63, behind: number & 1 == 1, missed }
    }

    pub fn is_missed(self) -> bool {
        self.missed.is_some()
    }

    /// The tier to ask next.
    pub fn tier(self, tiers: RangeInclusive<u32>) -> u32 {
        let easier = self.missed.map_or(u32::MAX, |tier| tier.saturating_sub(1));
        (self.step_within(&tiers) / STEPS_IN_TIER).min(easier).max(1)
    }

    pub fn mark(&mut self, answer: &Answer, tiers: RangeInclusive<u32>) {
        let (step, right) = (self.step_within(&tiers), answer.right);
        self.step = if right {
            step + UP * u32::from(answer.is_unaided())
        } else {
            (step - DOWN).max(STEPS_IN_TIER)
        };
        self.behind = self.step / STEPS_IN_TIER < *tiers.start();
        self.missed = (!right).then_some(answer.tier);
    }

    /// Steps beyond either end are not kept, or a long streak would take as long to undo.
    fn step_within(self, tiers: &RangeInclusive<u32>) -> u32 {
        let lowest = if self.behind { 1 } else { *tiers.start() };
        self.step.clamp(lowest * STEPS_IN_TIER, (tiers.end() + 1) * STEPS_IN_TIER - 1)
    }
}
