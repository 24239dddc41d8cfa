//! Turning the run that is being played into a checkpoint, and back.

use crate::base::prelude::*;
use crate::world::content::id_of;
use crate::world::play::Play;
use rules::player::inventory::{Inventory, Stack};
use rules::progress::{Checkpoint, Owned, Tally};

/// That of a run that has just been begun.
pub fn first(play: &mut Play) -> Checkpoint {
    let (id, first_level, classic) = (play.luck.gen(), play.run.level, play.run.classic);
    let mut saved =
        Checkpoint { id, first_level, classic, class: play.class, ..Default::default() };
    take(&mut saved, play);
    keep_learning(&mut saved, play);
    saved
}

pub fn take(saved: &mut Checkpoint, play: &Play) {
    let run = &play.run;
    (saved.seed, saved.level, saved.maths) = (run.seed, run.level, run.maths);
    (saved.health, saved.tally) = (run.vitals.health, run.tally);
    let owned = |stack: Stack| Owned {
        item: id_of(&play.content.items[stack.item].prefab),
        supply: stack.supply,
    };
    saved.slots = run.inventory.slots().iter().map(|slot| slot.map(owned)).collect();
    saved.perks = run.perks.iter().map(|&perk| id_of(&play.content.perks[perk].prefab)).collect();
    saved.active_slot = run.inventory.active();
}

/// Answers and time count even if the level has to be played again.
pub fn keep_learning(saved: &mut Checkpoint, play: &Play) {
    let Tally { seconds, right, wrong, .. } = play.run.tally;
    saved.tally = Tally { seconds, right, wrong, ..saved.tally };
    (saved.learner, saved.pack) = (play.run.learner.clone(), play.course.pack.clone());
    saved.selection = Some(play.course.selection.clone());
}

pub fn restore(saved: &Checkpoint, play: &mut Play) {
    play.begin_run(saved.seed, saved.level.clamp(1, play.content.last_level().max(1)), saved.maths);
    // An item that the designers have since removed leaves its slot empty.
    let stack = |slot: usize| {
        let owned = saved.slots.get(slot)?.as_ref()?;
        let item = play.content.items.iter().position(|item| id_of(&item.prefab) == owned.item)?;
        Some(Stack { item, supply: owned.supply })
    };
    let inventory = Inventory::from_slots(std::array::from_fn(stack), saved.active_slot);
    let perk = |id: &String| play.content.perks.iter().position(|perk| id_of(&perk.prefab) == *id);
    let perks = saved.perks.iter().filter_map(perk).collect();
    let run = &mut play.run;
    (run.perks, run.classic) = (perks, saved.classic);
    (run.inventory, run.tally, run.learner) = (inventory, saved.tally, saved.learner.clone());
    // Never less than a new run has, or a level that was begun nearly dead could not be won.
    run.vitals.health = saved.health.max(run.vitals.health).min(run.vitals.limits.max_health);
}
