//! In a review, wearers of seals come to the player, one after another.

use crate::world::entities::Entity;
use crate::world::level::{hiding_places, spawn_entity};
use crate::world::prelude::*;
use rules::seed::Choose;

/// Steps from the player at which one arrives, and where all of those are in view.
const ARRIVES: [std::ops::RangeInclusive<u32>; 2] = [2..=3, 4..=9];
/// Seconds between two looks at whether there is one, and whether it knows the way.
const INTERVAL: f32 = 1.5;

#[derive(Default)]
pub(crate) struct Reviewer {
    pub is_wanted: bool,
    body: Handle<Node>,
    wait: f32,
}

impl Reviewer {
    pub fn update(tick: &mut Tick, prefab: &Option<ModelResource>) {
        let play = &mut *tick.play;
        let may_come = play.has_control && !play.settings.peaceful;
        let (feet, own) = (play.world.player.feet, &mut play.world.parts.foes.reviewer);
        own.wait -= tick.dt;
        if own.wait > 0.0 || !(own.is_wanted && may_come) || prefab.is_none() {
            return;
        }
        own.wait = INTERVAL;
        let body = own.body;
        match tick.life(body) {
            Some(life) => life.handling.lure = Some(feet),
            None => Self::send(tick, prefab),
        }
    }

    fn send(tick: &mut Tick, prefab: &Option<ModelResource>) {
        let (listed, world) = (tick.play.content.entities.len(), &mut tick.play.world);
        let hidden = |steps| hiding_places(world, world.thoroughfares.open_cells(), steps);
        let places = ARRIVES.into_iter().map(hidden).find(|it| !it.is_empty()).unwrap_or_default();
        let Some(&at) = world.minds.pick(&places) else { return };
        let kind = listed + world.parts.unlisted.len();
        world.parts.unlisted.push(prefab.clone());
        let root = spawn_entity(tick, kind, at, 0.0);
        if let Some(entity) = tick.script_in::<Entity>(root) {
            *entity.stays_dead = true;
        }
        let body = tick.scene.graph.find(root, &mut |node| node.has_script::<Entity>());
        tick.play.world.parts.foes.reviewer.body = body.map_or(Handle::NONE, |(body, _)| body);
    }
}
