//! The nine slots.

use serde::{Deserialize, Serialize};

pub const SLOTS: usize = 9;

/// What is left to use of an item.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Supply {
    /// Never runs out, and cannot be dropped.
    Endless,
    /// Rounds, or seconds of fuel. The weapon stays when they are gone.
    Ammo(f32),
    /// Copies of something that is used up. The slot is freed with the last one.
    Count(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stack {
    /// The item's place in the catalogue.
    pub item: usize,
    pub supply: Supply,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        matches!(self.supply, Supply::Ammo(left) if left <= 0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingHeld,
    Endless,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inventory {
    slots: [Option<Stack>; SLOTS],
    active: usize,
}

impl Inventory {
    pub fn from_slots(slots: [Option<Stack>; SLOTS], active: usize) -> Self {
        Self { slots, active: active.min(SLOTS - 1) }
    }

    pub fn slots(&self) -> &[Option<Stack>; SLOTS] {
        &self.slots
    }

    pub fn active(&self) -> usize {
        self.active
    }

    pub fn held(&self) -> Option<Stack> {
        self.slots[self.active]
    }

    pub fn select(&mut self, slot: usize) {
        if slot < SLOTS {
            self.active = slot;
        }
    }

    /// Moves on (or back, if negative) by that many filled slots, wrapping round.
    pub fn scroll(&mut self, steps: i32) {
        let stride = if steps > 0 { 1 } else { SLOTS - 1 };
        for _ in 0..steps.unsigned_abs() {
            let mut others = (1..=SLOTS).map(|n| (self.active + n * stride) % SLOTS);
            self.active = others.find(|&slot| self.slots[slot].is_some()).unwrap_or(self.active);
        }
    }

    /// Joins a stack of the same item, or takes the first free slot. With neither, the stack
    /// comes back.
    pub fn add(&mut self, stack: Stack) -> Result<(), Stack> {
        if let Some(owned) = self.slots.iter_mut().flatten().find(|s| s.item == stack.item) {
            match (&mut owned.supply, stack.supply) {
                (Supply::Ammo(left), Supply::Ammo(more)) => *left += more,
                (Supply::Count(left), Supply::Count(more)) => *left = left.saturating_add(more),
                _ => {}
            }
            return Ok(());
        }
        *self.slots.iter_mut().find(|slot| slot.is_none()).ok_or(stack)? = Some(stack);
        Ok(())
    }

    /// Uses up `ammo` of the held weapon, or one copy of a held item. False if there is none.
    pub fn spend(&mut self, ammo: f32) -> bool {
        let Some(stack) = self.slots[self.active].as_mut().filter(|stack| !stack.is_empty()) else {
            return false;
        };
        match &mut stack.supply {
            Supply::Endless => {}
            // What rounding leaves of the fuel must not count as one more burst.
            Supply::Ammo(left) if *left - ammo < 1e-3 => *left = 0.0,
            Supply::Ammo(left) => *left -= ammo,
            Supply::Count(0 | 1) => self.vacate(),
            Supply::Count(left) => *left -= 1,
        }
        true
    }

    pub fn drop_held(&mut self) -> Result<Stack, Refusal> {
        let stack = self.held().ok_or(Refusal::NothingHeld)?;
        if stack.supply == Supply::Endless {
            return Err(Refusal::Endless);
        }
        self.vacate();
        Ok(stack)
    }

    /// What a thief gets: the held item, or else the last that can be lost.
    pub fn surrender(&mut self) -> Option<Stack> {
        let can_go =
            |&slot: &usize| self.slots[slot].is_some_and(|it| it.supply != Supply::Endless);
        match std::iter::once(self.active).chain((0..SLOTS).rev()).find(can_go)? {
            slot if slot == self.active => self.drop_held().ok(),
            slot => self.slots[slot].take(),
        }
    }

    /// Empties the active slot and goes back to the first filled one, so that a weapon is in hand
    /// and the next click does not use up something else.
    fn vacate(&mut self) {
        self.slots[self.active] = None;
        self.active = self.slots.iter().position(Option::is_some).unwrap_or(0);
    }
}
