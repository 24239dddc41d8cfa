//! The use key.

use crate::world::physics::cast;
use crate::world::play::{Lock, World};
use crate::world::prelude::*;
use rules::level::point::turn;
use rules::player::reach::{choose, Kind};

/// Radians to either side of the view within which a switch can be used.
const FACED: f32 = 0.8;
/// Metres beyond its reach from which a switch that is aimed at is taken, in place of a nearer one.
const STRETCH: f32 = 1.5;

/// True if the key has something to act on, or had in the last update.
pub fn update(tick: &mut Tick, hold_time: f32) -> bool {
    let play = &mut *tick.play;
    let (world, intents) = (&mut play.world, &play.intents);
    let locks: Vec<Lock> = world
        .locks
        .iter()
        .copied()
        .filter(|lock| world.parts.foes.seal_on(lock.node).is_none())
        .filter(|&lock| !is_shut_off(&tick.scene.graph, world, lock))
        .collect();
    let locks = faced(world, locks);
    let usables = locks.iter().map(|lock| lock.usable);
    let chosen = choose(&world.plan.grid, world.player.feet.at, usables);
    let before = world.in_reach.take();
    let Some(lock) = chosen.filter(|_| play.opens_locks).map(|index| locks[index]) else {
        return before.is_some();
    };
    let mut held = 0.0;
    let asks = lock.usable.kind != Kind::Pickup && !world.habits.is_trap(lock);
    if !asks {
        held = f32::from(intents.use_pressed);
    } else if play.run.maths {
        play.events.extend(intents.use_pressed.then_some(Event::Ask(lock)));
    } else if intents.use_held {
        let so_far = before.filter(|(same, _)| *same == lock).map_or(0.0, |(_, held)| held);
        held = so_far + tick.dt / hold_time;
    }
    if held >= 1.0 {
        world.unlock(lock.node);
        world.maths.right += u32::from(asks);
    } else {
        world.in_reach = Some((lock, held));
    }
    true
}

/// Leaves out every switch but the one that is looked at most squarely. That one also goes before
/// whatever lies on the floor.
fn faced(world: &World, mut locks: Vec<Lock>) -> Vec<Lock> {
    let (pose, is_switch) =
        (&world.player, |it: &Lock| it.usable.kind == Kind::Pickup && world.label(*it).is_some());
    let beyond = |lock: &Lock| lock.usable.at.distance(pose.feet.at) - lock.usable.reach;
    let aside = |lock: &Lock| turn(pose.heading, (lock.usable.at - pose.feet.at).heading()).abs();
    let mut switches: Vec<Lock> = locks.extract_if(.., |lock| is_switch(lock)).collect();
    switches.retain(|it| {
        aside(it) < FACED
            && beyond(it) <= STRETCH
            && world.plan.grid.sees(pose.feet.at, it.usable.at)
    });
    let any_in_reach = switches.iter().any(|lock| beyond(lock) <= 0.0);
    let aimed = switches.into_iter().min_by(|a, b| aside(a).total_cmp(&aside(b)));
    if let Some(mut aimed) = aimed.filter(|_| any_in_reach) {
        aimed.usable.reach += STRETCH;
        locks.retain(|lock| lock.usable.kind != Kind::Pickup);
        locks.push(aimed);
    }
    locks
}

/// The grid knows nothing of a room's walls and doors, so those take a ray.
fn is_shut_off(graph: &Graph, world: &World, lock: Lock) -> bool {
    let (pose, at) = (&world.player, lock.usable.at);
    let in_room = |at| world.terrain.is_in_room(world.plan.grid.cell_at(at));
    if pose.feet.at.distance(at) > lock.usable.reach + STRETCH
        || !(in_room(at) || in_room(pose.feet.at))
    {
        return false;
    }
    // The ray stops short of the thing's own collider.
    let (lift, own) = match (world.label(lock), lock.usable.kind) {
        (Some(_), _) => (0.0, 0.1),
        (None, Kind::Pickup) => (0.4, 0.1),
        (None, _) => (1.2, 0.4),
    };
    let way = at_height(at, lock.height + lift) - pose.eye;
    cast(graph, pose.eye, way, way.norm() - own, |_| false).is_some()
}
