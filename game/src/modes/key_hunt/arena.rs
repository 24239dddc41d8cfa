//! One round's maze, built from the campaign's prefabs.

use super::Hunt;
use crate::drawing::Tint;
use crate::world::level::{
    backed, clear_site, spawn_player, Chest, Palette, Scenery, Stamp, CHEST_GAP,
};
use crate::world::play::Pose;
use crate::world::player::{Hands, Player};
use crate::world::prelude::*;
use fyrox::scene::{camera::CameraBuilder, collider::BitMask};
use rules::key_hunt::{Round, Run};
use rules::level::grid::Cell;
use rules::level::plan::Spot;

/// Metres from a chest's middle within which the view must pass, and that middle's height.
const TARGET: (f32, f32) = (0.7, 0.4);
/// The brightness of the chest under the crosshair, and how far it is washed to white.
const HIGHLIGHT: (f32, f32) = (1.7, 0.14);

/// Metres within which facing a chest roughly is enough.
const AT_HAND: f32 = 2.0;
/// Radians below level.
const LOOKING_UP: f32 = -0.3;

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub node: Handle<Node>,
    pub at: Point,
}

#[derive(Clone, Debug)]
pub struct Arena {
    pub round: Round,
    /// In the round's order.
    pub chests: Vec<Thing>,
    pub door: Thing,
    /// The player's camera, and the one over the maze.
    pub eyes: Handle<Node>,
    pub above: Handle<Node>,
}

impl Arena {
    /// Replaces whatever maze there is.
    pub(super) fn build(hunt: &Hunt, round: Round, palette: &Palette, tick: &mut Tick) -> Self {
        clear_site(tick);
        let graph = &mut tick.scene.graph;
        let camera = CameraBuilder::new(BaseBuilder::new().with_name("Overview"));
        let above: Handle<Node> = camera.enabled(false).build(graph).to_base();
        graph[above].render_mask.set_value_silent(BitMask::none());
        graph.link_nodes(above, tick.play.world.root);

        let grid = &round.grid;
        let [wall, floor, ceiling] =
            [&hunt.wall, &hunt.floor, &hunt.ceiling].map(|tile| fitted(tile, grid.cell_size));
        let [lamp, chest, exit] = [&hunt.lamp, &hunt.chest, &hunt.exit].map(|p| Stamp::new(p));
        let mut scenery = Scenery::new(grid, *hunt.wall_height, palette);
        scenery.lay_shell(tick, [&floor, &ceiling, &wall]);
        for cell in grid.open_cells().filter(|&cell| has_lamp(cell)) {
            scenery.place(tick, &lamp, at_height(grid.centre(cell), 0.0), 0.0);
        }
        let mut stand = |stamp, spot: Spot, gap: f32| {
            let (at, heading) = backed(grid, spot, stamp, gap);
            Thing { node: scenery.furnish(tick, stamp, at, heading), at: on_floor(at) }
        };
        let door = stand(&exit, round.exit, 0.0);
        let chests: Vec<_> = round.chests.iter().map(|&s| stand(&chest, s, CHEST_GAP)).collect();
        scenery.finish(tick, grid);
        tick.play.world.plan.grid = grid.clone();

        let start = grid.centre(round.start.cell);
        let eyes = spawn_hunter(hunt, start, round.start.facing.step().heading(), tick);
        let arena = Self { round, chests, door, eyes, above };
        arena.show_chests(&mut tick.scene.graph, &Run::default(), None);
        arena
    }

    /// Where to aim at a chest.
    pub fn middle_of(&self, chest: usize) -> Vector3<f32> {
        at_height(self.chests[chest].at, TARGET.1)
    }

    /// The nearest chest that is faced. A level view passes over one, so only looking up misses it.
    pub fn chest_in_sight(&self, pose: &Pose, reach: f32, from_above: bool) -> Option<usize> {
        let (ahead, way) =
            (Point::from_heading(pose.heading), |it: usize| self.chests[it].at - pose.feet.at);
        let is_faced = |&chest: &usize| match from_above || way(chest).length() < AT_HAND {
            true => way(chest).unit().dot(ahead) > 0.5,
            false => way(chest).dot(ahead) > 0.0 && way(chest).dot(ahead.right()).abs() < TARGET.0,
        };
        let near = (0..self.chests.len()).filter(|&it| self.is_near(self.chests[it], pose, reach));
        let faced = near.filter(is_faced).filter(|_| from_above || pose.pitch > LOOKING_UP);
        faced.min_by(|&a, &b| way(a).length().total_cmp(&way(b).length()))
    }

    /// Never through a wall.
    pub fn is_near(&self, thing: Thing, pose: &Pose, reach: f32) -> bool {
        pose.feet.at.distance(thing.at) <= reach && self.round.grid.sees(pose.feet.at, thing.at)
    }

    /// Moves the lids, and highlights one chest.
    pub fn show_chests(&self, graph: &mut Graph, run: &Run, highlighted: Option<usize>) {
        for (index, chest) in self.chests.iter().enumerate() {
            let scripted = graph.find(chest.node, &mut |node| node.has_script::<Chest>());
            let scripted = scripted.map_or(Handle::NONE, |(node, _)| node);
            if let Ok(script) = graph.try_get_script_of_mut::<Chest>(scripted) {
                script.hold_lid(run.openness(index));
            }
            let look = if highlighted == Some(index) { HIGHLIGHT } else { (1.0, 0.0) };
            Tint::change(graph, chest.node, |tint| (tint.brightness, tint.flash) = look);
        }
    }
}

/// Every room of the maze has one; the passages between them have none.
fn has_lamp(cell: Cell) -> bool {
    cell.column % 2 == 1 && cell.row % 2 == 1
}

/// A prefab that fills a cell, stretched or squeezed to this maze's cells. Its height stays.
fn fitted(prefab: &Prefab, cell_size: f32) -> Stamp {
    let mut stamp = Stamp::new(prefab);
    let width = stamp.footprint().half_width * 2.0;
    let factor = if width > 0.0 { cell_size / width } else { 1.0 };
    let scale = Vector3::new(factor, 1.0, factor);
    for (_, _, place) in &mut stamp.surfaces {
        *place = Matrix4::new_nonuniform_scaling(&scale) * *place;
    }
    for (collider, place) in &mut stamp.colliders {
        place.translation.vector.component_mul_assign(&scale);
        if let ColliderShape::Cuboid(cuboid) = collider.shape_mut() {
            cuboid.half_extents.component_mul_assign(&scale);
        }
    }
    stamp
}

/// The campaign's player, at this game's one speed and with no hand in view. Returns its camera.
fn spawn_hunter(hunt: &Hunt, at: Point, heading: f32, tick: &mut Tick) -> Handle<Node> {
    let body = spawn_player(tick, &hunt.player, at_height(at, 0.0), heading);
    let hand = tick.script_in::<Hands>(body).map_or(Handle::NONE, |hands| *hands.hand);
    if let Some(hand) = tick.part(hand) {
        hand.set_visibility(false);
    }
    let Some(player) = tick.script_in::<Player>(body) else { return Handle::NONE };
    player.set_speed(*hunt.walk_speed);
    *player.camera
}
