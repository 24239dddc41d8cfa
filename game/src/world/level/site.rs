//! The steps that building any maze takes, whichever mode it is for.

use super::Stamp;
use crate::world::play::{Pose, World};
use crate::world::prelude::*;
use fyrox::scene::pivot::PivotBuilder;
use rules::level::{grid::Grid, plan::Spot};

/// Metres between a chest and the wall behind it, which the lid swings into.
pub const CHEST_GAP: f32 = 0.5;

/// The engine's own, which a level's rule may have changed.
pub const GRAVITY: Vector3<f32> = Vector3::new(0.0, -9.81, 0.0);

/// Replaces the world with an empty one. The old goes first, so that two are never in memory.
pub fn clear_site(tick: &mut Tick) {
    tick.remove(tick.play.world.root);
    tick.play.stage.show(None);
    tick.scene.graph.physics.gravity.set_value_and_mark_modified(GRAVITY);
    let root =
        PivotBuilder::new(BaseBuilder::new().with_name("Level")).build(&mut tick.scene.graph);
    let world = World::new(tick.play.run.seed, tick.play.run.level);
    tick.play.world = World { root: root.to_base(), ..world };
}

/// The place and heading of a prefab that stands `gap` metres from the wall behind it.
pub fn backed(grid: &Grid, spot: Spot, stamp: &Stamp, gap: f32) -> (Vector3<f32>, f32) {
    let (back, way) =
        (grid.cell_size / 2.0 - stamp.footprint().half_depth - gap, spot.facing.step());
    (at_height(grid.centre(spot.cell) - way * back, 0.0), way.heading())
}

pub fn spawn_player(
    tick: &mut Tick,
    prefab: &Prefab,
    at: Vector3<f32>,
    heading: f32,
) -> Handle<Node> {
    tick.play.world.player = Pose { feet: on_floor(at).into(), heading, ..Pose::default() };
    tick.spawn(prefab, at, UnitQuaternion::identity())
}
