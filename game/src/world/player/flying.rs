//! A trial's flight: through walls, and up to where the whole maze shows.

use super::hiding::set_loose;
use super::placing::below;
use crate::world::prelude::*;

/// Metres a second, and what sprinting multiplies that by.
const SPEED: f32 = 8.0;
const HURRY: f32 = 3.0;
/// Metres that it can go beyond the maze's edge, and above its floor.
const MARGIN: f32 = 10.0;
const HIGHEST: f32 = 60.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Flight {
    /// The body's own, for when it lands.
    weight: f32,
}

impl Flight {
    pub fn begin(tick: &mut Tick) -> Self {
        let mut flight = Self::default();
        set_loose(tick, true, &mut flight.weight, tick.position());
        flight
    }

    /// It goes where the eye looks, and slow time does not hold it back.
    pub fn update(&self, tick: &mut Tick) {
        let (play, from) = (&mut *tick.play, tick.scene.graph[tick.node].global_position());
        let (intents, pose) = (&play.intents, &mut play.world.player);
        (pose.pace, pose.is_creeping) = (0.0, false);
        let right = at_height(Point::from_heading(pose.heading).right(), 0.0);
        let way = (pose.aim() * intents.forward + right * intents.sideways).cap_magnitude(1.0);
        let speed = SPEED * if intents.sprint { HURRY } else { 1.0 } / play.aids.pace();
        let grid = &play.world.plan.grid;
        let side = grid.open.columns() as f32 * grid.cell_size + MARGIN;
        let to = (from + way * speed * tick.dt).sup(&Vector3::new(-MARGIN, 0.0, -MARGIN));
        tick.scene.graph[tick.node].set_position(to.inf(&Vector3::new(side, HIGHEST, side)));
    }

    pub fn land(mut self, tick: &mut Tick, stature: f32) {
        let feet = below(tick.play, tick.position() + Vector3::y() * stature, stature);
        set_loose(tick, false, &mut self.weight, feet);
    }
}
