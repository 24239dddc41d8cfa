//! Building one level, step by step.

use super::ambience::start_loop;
use super::population::populate;
use super::scenery::Scenery;
use super::{backed, clear_site, sealed_locks, spawn_player, CHEST_GAP};
use super::{Chest, Features, Look, Maze, Platform, Stamp};
use crate::world::prelude::*;

use rules::level::plan::{Dressing, Lamp, Placed, Plan};
use std::rc::Rc;

/// Metres between a hiding place and its wall, which leaves room for the skirting.
const HIDING_GAP: f32 = 0.08;

/// The prefabs that every level has, whatever its theme, taken apart once.
#[derive(Clone, Debug)]
pub struct LockStamps {
    platform: Stamp,
    chest: Stamp,
    exit: Stamp,
}

impl LockStamps {
    pub fn new(maze: &Maze) -> Self {
        Self {
            platform: Stamp::new(&maze.platform),
            chest: Stamp::new(&maze.chest),
            exit: Stamp::new(&maze.exit),
        }
    }
}

/// Replaces whatever level there is with the one that the run is on.
pub fn build_level(maze: &Maze, tick: &mut Tick) {
    let (content, seed, number) =
        (tick.play.content.clone(), tick.play.run.seed, tick.play.run.level);
    let classic = tick.play.run.classic;
    let (Ok(mut plan), Ok(level)) = (content.plan_as(seed, number, classic), content.level(number))
    else {
        return;
    };
    let own = &match classic {
        true => Features::default(),
        false => level.own.for_lesson(tick.play.lesson()),
    };
    let mut plots = own.plots(&plan, seed, number);
    plots.retain(|plot| tick.play.run.maths || !own.rooms[plot.kind].needs_maths());
    let mut dressing = Dressing::new(seed, number, &plan, &level.look.dressing_kinds);
    for plot in &plots {
        plan.clear(plot, !*own.rooms[plot.kind].script.dark);
        dressing.clear(&plan.grid, plot);
    }
    let per_cent = own.hiding_place.as_ref().map_or(0, |&(_, per_cent)| per_cent);
    let hiding_spots = plan.hiding_spots(seed, number, &plots, per_cent);
    hiding_spots.iter().for_each(|&spot| dressing.make_room(&plan.grid, spot));
    clear_site(tick);
    tick.play.world.reverb = level.look.reverb;
    tick.play.world.parts.unlisted.extend(own.entities.iter().map(|entity| entity.prefab.clone()));

    let mut scenery = Scenery::new(&plan.grid, *maze.wall_height, &level.palette);
    let look = &level.look;
    scenery.lay_shell(tick, [&look.floor, &look.ceiling, &look.wall]);
    place_lamps(look, &plan, &mut scenery, tick);
    for (placed, stamps) in [(&plan.pillars, &look.pillars), (&plan.props, &look.props)] {
        for thing in placed {
            scenery.furnish(tick, &stamps[thing.kind], at_height(thing.at, 0.0), thing.heading());
        }
    }
    let locks = own.locks.as_ref().unwrap_or(&content.locks);
    for (number, root) in (0..).zip(place_locks(locks, look, &plan, &mut scenery, tick)) {
        sealed_locks::seal(tick, maze, root, number);
    }
    dress(look, &dressing, &mut scenery, tick);
    own.set_out(tick, &mut scenery, &plan, &plots);
    for ((piece, _), spot) in own.hiding_place.iter().cycle().zip(hiding_spots) {
        let place = backed(&plan.grid, spot, &piece.fabric, HIDING_GAP);
        piece.set_out(tick, &mut scenery, place, false);
    }
    let mut start =
        (at_height(plan.grid.centre(plan.start.cell), 0.0), plan.start.facing.step().heading());
    // An entity there sleeps until it is hit, and a player marks the start.
    for (piece, at, heading) in &content.exhibits {
        start = piece.set_out(tick, &mut scenery, (*at, *heading), true).unwrap_or(start);
    }
    scenery.finish(tick, &plan.thoroughfares());
    tick.play.world.terrain.set_rooms(&plots);
    let thoroughfares = plan.thoroughfares_round(&plots);
    if let Some(clip) = &look.ambience {
        start_loop(tick, clip, crate::world::sound::EFFECTS_BUS, 1.0);
    }

    spawn_player(tick, &maze.player, start.0, start.1);
    tick.play.run.vitals.protect(*content.player.start_protection);
    populate(tick, level, &plan, &plots);
    (tick.play.world.plan, tick.play.world.thoroughfares) = (plan, thoroughfares);
    tick.play.toast(format!("Level {number}: {}", level.name), Tone::Plain);
}

fn place_lamps<'a>(look: &'a Look, plan: &Plan, scenery: &mut Scenery<'a>, tick: &mut Tick) {
    for &(cell, lamp) in &plan.lamps {
        let stamp = match lamp {
            Lamp::Steady => &look.lamp,
            Lamp::Flickering => &look.flickering_lamp,
            Lamp::Dead => &look.dead_lamp,
        };
        scenery.place(tick, stamp, at_height(plan.grid.centre(cell), 0.0), 0.0);
    }
}

fn dress<'a>(look: &'a Look, dressing: &Dressing, scenery: &mut Scenery<'a>, tick: &mut Tick) {
    let mut place = |stamps: &'a [Rc<Stamp>], things: &[Placed]| {
        for thing in things {
            scenery.place(tick, &stamps[thing.kind], at_height(thing.at, 0.0), thing.heading());
        }
    };
    place(&look.on_walls, &dressing.walls);
    place(&look.on_floors, &dressing.floors);
    place(&look.on_ceilings, &dressing.ceilings);
    look.trims.chunks(1).for_each(|trim| place(trim, &dressing.faces));
    look.fixtures.chunks(1).for_each(|fixture| place(fixture, &dressing.cells));
    place(std::slice::from_ref(&look.trail), &dressing.trail);
}

/// Gives them in the order of their numbers.
fn place_locks<'a>(
    locks: &'a LockStamps,
    look: &'a Look,
    plan: &Plan,
    scenery: &mut Scenery<'a>,
    tick: &mut Tick,
) -> Vec<Handle<Node>> {
    let grid = &plan.grid;
    let LockStamps { platform, chest, exit, .. } = locks;
    let (at, heading) = backed(grid, plan.exit, exit, 0.0);
    let mut placed = vec![scenery.furnish(tick, exit, at, heading)];
    scenery.place(tick, &look.exit_surround, at, heading);

    let mut decks = Vec::new();
    for &spot in &plan.platforms {
        let (at, heading) = backed(grid, spot, platform, 0.0);
        let root = scenery.furnish(tick, platform, at, heading);
        let deck = tick.script_in::<Platform>(root).map(|platform| *platform.chest_spot);
        decks.extend(deck.map(|deck| (spot.cell, tick.position_of(deck))));
    }
    // The exit is lock 0.
    for (number, planned) in (1..).zip(&plan.chests) {
        let deck = decks.iter().find(|(cell, _)| *cell == planned.spot.cell);
        let (at, heading) = backed(grid, planned.spot, chest, CHEST_GAP);
        let root = scenery.furnish(tick, chest, deck.map_or(at, |&(_, at)| at), heading);
        if let Some(chest) = tick.script_in::<Chest>(root) {
            chest.fill(number, planned.loot);
        }
        placed.push(root);
    }
    placed
}
