//! Creeping is switched by a tap of its control, or lasts as long as a longer press.

use super::Intents;

/// Seconds beyond which a press is no tap.
const TAP: f32 = 0.35;

#[derive(Debug, Default)]
pub struct Creeping {
    is_on: bool,
    was_down: bool,
    was_sprinting: bool,
    /// Seconds of the press that switched it on, while that lasts.
    held: Option<f32>,
}

impl Creeping {
    /// Turns "the control is down" in `intents` into "the player creeps". Out of play the same key
    /// may be typing, and the same button going back, so there a press switches nothing.
    pub fn apply(&mut self, intents: &mut Intents, is_in_play: bool, dt: f32) {
        let is_pressed = !std::mem::replace(&mut self.was_down, intents.creep) && intents.creep;
        let sprints = !std::mem::replace(&mut self.was_sprinting, intents.sprint) && intents.sprint;
        if is_in_play && is_pressed {
            self.is_on = !self.is_on;
            self.held = self.is_on.then_some(0.0);
        } else if is_in_play && (sprints || intents.jump) {
            self.is_on = false;
        }
        match &mut self.held {
            Some(seconds) if intents.creep => *seconds += dt,
            held => self.is_on &= held.take().is_none_or(|seconds| seconds < TAP),
        }
        intents.creep = self.is_on && is_in_play;
    }

    pub fn stop(&mut self) {
        self.is_on = false;
    }
}
