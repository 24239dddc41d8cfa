//! Building one level, step by step.

use super::ambience::start_ambience;
use super::scenery::Scenery;
use super::{Chest, Look, Maze, Platform, Stamp};
use crate::entities::Entity;
use crate::play::World;
use crate::prelude::*;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use rules::plan::{Dressing, Lamp, Placed, Plan, Spot};
use std::rc::Rc;

/// Metres between a chest and the wall behind it.
const CHEST_GAP: f32 = 0.5;

/// The prefabs that every level has, whatever its theme, taken apart once.
#[derive(Clone, Debug)]
pub struct Kit {
    platform: Stamp,
    chest: Stamp,
    exit: Stamp,
}

impl Kit {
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
    let (Ok(plan), Ok(level)) = (content.plan(seed, number), content.level(number)) else {
        return;
    };
    // The old level goes first, so that two are never in memory at once.
    tick.remove(tick.play.world.root);
    tick.play.stage.show(None);
    let root =
        PivotBuilder::new(BaseBuilder::new().with_name("Level")).build(&mut tick.scene.graph);
    tick.play.world = World { root: root.to_base(), ..World::new(seed, number) };

    let mut scenery = Scenery::new(&plan.grid, *maze.wall_height, &level.palette);
    let look = &level.look;
    place_shell(look, &plan, &mut scenery, tick);
    for (placed, stamps) in [(&plan.pillars, &look.pillars), (&plan.props, &look.props)] {
        for thing in placed {
            scenery.furnish(tick, &stamps[thing.kind], at_height(thing.at, 0.0), thing.heading());
        }
    }
    place_locks(&content.kit, look, &plan, &mut scenery, tick);
    dress(look, &Dressing::new(seed, number, &plan, &look.wardrobe), &mut scenery, tick);
    let mut start = (at_height(plan.grid.centre(plan.start.cell), 0.0), heading(plan.start));
    for exhibit in &content.exhibits {
        exhibit.place(tick, &mut scenery, &mut start);
    }
    let thoroughfares = plan.thoroughfares();
    scenery.finish(tick, &thoroughfares);
    if let Some(clip) = &look.ambience {
        start_ambience(tick, clip);
    }

    tick.spawn(&maze.player, start.0, UnitQuaternion::identity());
    tick.play.world.player.feet = on_floor(start.0).into();
    tick.play.world.player.heading = start.1;
    tick.play.run.vitals.protect(*content.player.start_protection);
    for entity in &plan.entities {
        spawn_entity(tick, entity.kind, entity.at, entity.heading());
    }
    (tick.play.world.plan, tick.play.world.thoroughfares) = (plan, thoroughfares);
    tick.play.toast(format!("Level {number}: {}", level.name), Tone::Plain);
}

pub fn spawn_entity(tick: &mut Tick, kind: usize, at: Point, heading: f32) -> Handle<Node> {
    let prefab = tick.play.content.entities[kind].prefab.clone();
    let root = tick.spawn(&prefab, at_height(at, 0.0), UnitQuaternion::identity());
    if let Some(entity) = tick.script_in::<Entity>(root) {
        entity.place(kind, heading);
    }
    root
}

fn heading(spot: Spot) -> f32 {
    spot.facing.step().heading()
}

fn place_shell<'a>(look: &'a Look, plan: &Plan, scenery: &mut Scenery<'a>, tick: &mut Tick) {
    let grid = &plan.grid;
    let Look { wall, floor, ceiling, .. } = look;
    let mut place =
        |stamp: &'a Stamp, cell| scenery.place(tick, stamp, at_height(grid.centre(cell), 0.0), 0.0);
    for cell in grid.open.cells() {
        // Floor and ceiling run on under the walls, so that their colliders join into one.
        place(floor, cell);
        place(ceiling, cell);
        if !grid.is_open(cell) {
            place(wall, cell);
        }
    }
    for &(cell, lamp) in &plan.lamps {
        let stamp = match lamp {
            Lamp::Steady => &look.lamp,
            Lamp::Flickering => &look.flickering_lamp,
            Lamp::Dead => &look.dead_lamp,
        };
        place(stamp, cell);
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

fn place_locks<'a>(
    kit: &'a Kit,
    look: &'a Look,
    plan: &Plan,
    scenery: &mut Scenery<'a>,
    tick: &mut Tick,
) {
    let grid = &plan.grid;
    let Kit { platform, chest, exit, .. } = kit;
    let backed = |spot: Spot, stamp: &Stamp, gap: f32| {
        let back = grid.cell_size / 2.0 - stamp.footprint().half_depth - gap;
        at_height(grid.centre(spot.cell) - spot.facing.step() * back, 0.0)
    };
    scenery.furnish(tick, exit, backed(plan.exit, exit, 0.0), heading(plan.exit));
    scenery.place(tick, &look.exit_surround, backed(plan.exit, exit, 0.0), heading(plan.exit));

    let mut decks = Vec::new();
    for &spot in &plan.platforms {
        let root = scenery.furnish(tick, platform, backed(spot, platform, 0.0), heading(spot));
        let deck = tick.script_in::<Platform>(root).map(|platform| *platform.chest_spot);
        decks.extend(deck.map(|deck| (spot.cell, tick.position_of(deck))));
    }
    // The exit is lock 0.
    for (number, planned) in (1..).zip(&plan.chests) {
        let deck = decks.iter().find(|(cell, _)| *cell == planned.spot.cell);
        let at = deck.map_or(backed(planned.spot, chest, CHEST_GAP), |&(_, at)| at);
        let root = scenery.furnish(tick, chest, at, heading(planned.spot));
        if let Some(chest) = tick.script_in::<Chest>(root) {
            chest.fill(number, planned.loot);
        }
    }
}
