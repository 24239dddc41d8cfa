//! Sets out a level's entities.

use crate::world::content::{script_of, Content, NamedLevel};
use crate::world::entities::Entity;
use crate::world::prelude::*;
use rules::level::plan::{Placed, Plan, Plot};

fn kind_of(content: &Content, prefab: &Prefab) -> Option<usize> {
    content.entities.iter().position(|it| prefab.is_some() && it.prefab == **prefab)
}

/// The plan's entities, by their places in the catalogue and then in the level's own list. Unless
/// the run is classic, the first level's newcomer stands in for any type that a later level brings in.
pub(super) fn drawn(content: &Content, number: u32, classic: bool, plan: &Plan) -> Vec<Placed> {
    let newcomer = |level: &NamedLevel| kind_of(content, &level.level.newcomer);
    let later = content.levels.iter().skip(number as usize).filter(|_| !classic);
    let to_come = Vec::from_iter(later.filter_map(newcomer));
    let stand_in = content.levels.first().and_then(newcomer);
    let has_own = !classic && content.level(number).is_ok_and(|it| !it.own.entities.is_empty());
    let kind = |drawn: usize| match has_own {
        true => content.entities.len() + drawn,
        false => stand_in.filter(|_| to_come.contains(&drawn)).unwrap_or(drawn),
    };
    plan.entities.iter().map(|&it| Placed { kind: kind(it.kind), ..it }).collect()
}

/// Unless the run is classic, the level's newcomer is added, so that rules come in one at a time.
pub(super) fn populate(tick: &mut Tick, level: &NamedLevel, plan: &Plan, plots: &[Plot]) {
    let (content, classic) = (tick.play.content.clone(), tick.play.run.classic);
    for entity in drawn(&content, tick.play.run.level, classic, plan) {
        spawn_entity(tick, entity.kind, entity.at, entity.heading());
    }
    let newcomer = &level.level.newcomer;
    if let Some(script) = script_of::<Entity>(newcomer).filter(|_| !classic) {
        let unlisted = &mut tick.play.world.parts.unlisted;
        let kind = kind_of(&content, newcomer).unwrap_or_else(|| {
            unlisted.push((**newcomer).clone());
            content.entities.len() + unlisted.len() - 1
        });
        for placed in plan.for_a_newcomer(plots, *script.pack) {
            spawn_entity(tick, kind, placed.at, placed.heading());
        }
    }
}

pub fn spawn_entity(tick: &mut Tick, kind: usize, at: Point, heading: f32) -> Handle<Node> {
    let listed = tick.play.content.entities.iter().map(|entity| &entity.prefab);
    let prefab = listed.chain(&tick.play.world.parts.unlisted).nth(kind).cloned().flatten();
    let root = tick.spawn(&prefab, at_height(at, 0.0), UnitQuaternion::identity());
    if let Some(entity) = tick.script_in::<Entity>(root) {
        entity.place(kind, heading);
    }
    root
}
