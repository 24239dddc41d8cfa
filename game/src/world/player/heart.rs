//! The player's heartbeat.

use crate::world::prelude::*;

/// Seconds from beat to beat, as fear begins and at its height.
const PERIOD: [f32; 2] = [1.1, 0.48];
/// Metres within which an entity frightens a player who is hidden.
const NEAR: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heart {
    /// Seconds since the last beat.
    rest: f32,
}

impl Heart {
    pub fn update(&mut self, tick: &mut Tick, below: f32, sound: &Clip) {
        self.rest += tick.dt;
        let (health, world) = (tick.play.run.vitals.health, &tick.play.world);
        let hurt = (health < below).then(|| 1.0 - health / below);
        let dread = (world.foes.iter().filter(|_| world.player.is_hidden))
            .map(|foe| 1.0 - foe.centre.metric_distance(&world.player.eye) / NEAR)
            .filter(|&fear| fear > 0.0);
        let fear = dread.chain(hurt).reduce(f32::max).filter(|_| !tick.play.settings.peaceful);
        let is_due = |fear: &f32| self.rest >= PERIOD[0] + (PERIOD[1] - PERIOD[0]) * fear;
        if let Some(fear) = fear.filter(is_due) {
            self.rest = 0.0;
            tick.play.sound(sound, None, 0.5 + 0.5 * fear);
        }
    }
}
