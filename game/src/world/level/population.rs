//! Sets out a level's entities.

use crate::world::content::{script_of, NamedLevel};
use crate::world::entities::Entity;
use crate::world::prelude::*;
use rules::level::plan::{Plan, Plot};

/// Unless the run is classic, the rules come in one at a time: the level's newcomer is added, and
/// the first level's stands in for any type that a later level brings in.
pub(super) fn populate(tick: &mut Tick, level: &NamedLevel, plan: &Plan, plots: &[Plot]) {
    let (content, classic) = (tick.play.content.clone(), tick.play.run.classic);
    let listed = |prefab: &Prefab| {
        content.entities.iter().position(|it| prefab.is_some() && it.prefab == **prefab)
    };
    let later = content.levels.iter().skip(tick.play.run.level as usize).filter(|_| !classic);
    let to_come = Vec::from_iter(later.filter_map(|it| listed(&it.level.newcomer)));
    let stand_in = content.levels.first().and_then(|it| listed(&it.level.newcomer));
    for entity in &plan.entities {
        let kind = match classic || level.own.entities.is_empty() {
            true => stand_in.filter(|_| to_come.contains(&entity.kind)).unwrap_or(entity.kind),
            false => content.entities.len() + entity.kind,
        };
        spawn_entity(tick, kind, entity.at, entity.heading());
    }
    let newcomer = &level.level.newcomer;
    if let Some(script) = script_of::<Entity>(newcomer).filter(|_| !classic) {
        let unlisted = &mut tick.play.world.parts.unlisted;
        let kind = listed(newcomer).unwrap_or_else(|| {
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
