//! A designer's trial: where it starts, and the keys that help to see a level.

use super::Session;
use crate::base::ModeName;
use crate::input::Key;
use crate::screens::Screen;
use crate::world::prelude::*;
use crate::world::trial::{Aids, Entrance, Outset};
use fyrox::keyboard::KeyCode;

impl Session {
    /// Call this before a trial enters its first level.
    pub(super) fn begin_trial(&mut self, level: u32) {
        self.play.aids.cannot_die = true;
        self.play.entrance = self.launch.outset.clone().map(|outset| {
            let prefab = match &outset {
                Outset::Beside(file) => self.data.get(file),
                Outset::At { .. } => None,
            };
            Entrance { level, outset, prefab }
        });
    }

    pub(super) fn is_trial(&self) -> bool {
        !self.data.is_campaign() && self.modes.active == Some(ModeName::Backrooms)
    }

    /// Call this before the mode's update, which would see a death.
    pub(super) fn aid_trial(&mut self, scene: &mut Scene, key: Option<&Key>, dt: f32) {
        let (is_trial, screen) = (self.is_trial(), self.screen());
        let play = &mut self.play;
        let Aids { flies, cannot_die, is_slow, shows_minds } = &mut play.aids;
        match key.filter(|_| matches!(screen, Screen::Playing | Screen::Paused)).map(|it| it.code) {
            _ if !is_trial => play.aids = Aids { cannot_die: *cannot_die, ..Aids::default() },
            Some(KeyCode::F1) => *flies ^= true,
            Some(KeyCode::F2) => *cannot_die ^= true,
            Some(KeyCode::F3) => *is_slow ^= true,
            Some(KeyCode::F4) => *shows_minds ^= true,
            _ => {}
        }
        scene.graph.physics.integration_parameters.dt =
            play.aids.is_slow.then(|| dt * play.aids.pace());
        // Harm still shows, since it is what is being tuned.
        if is_trial && play.aids.cannot_die && play.run.vitals.is_dead() {
            play.run.vitals.health = play.run.vitals.limits.max_health;
            play.toast("That would have killed you", Tone::Bad);
        }
    }
}
