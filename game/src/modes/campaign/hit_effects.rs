//! What flashes over the view: the hitmarker, the red of a wound, its direction, the jumpscare.

use crate::screens::{texture_of, Binder, Show, Widget};
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::display::face;
use rules::level::point::turn;

/// Seconds that each lasts. The hitmarker outlasts the gap between flashes, so it cannot strobe.
const HITMARKER: f32 = 0.45;
const HURT: f32 = 0.5;
const DIRECTION: f32 = 1.4;
const JUMPSCARE: f32 = 0.7;
/// Seconds after a jumpscare in which there is no other: it would blind the player in a fight.
const JUMPSCARE_REST: f32 = 20.0;

pub struct HitEffects {
    hitmarker: Widget,
    hurt: Widget,
    direction: Widget,
    scare: Widget,
    face: Widget,
    /// Seconds since each last began.
    since_hit: f32,
    since_hurt: f32,
    since_flash: f32,
    since_scare: f32,
    /// These wait for their turn to flash.
    flash_due: bool,
    scare_due: bool,
    source: Option<Point>,
}

impl HitEffects {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        Self {
            hitmarker: binder.image("Hitmarker"),
            hurt: binder.image("HurtFlash"),
            direction: binder.image("HurtDirection"),
            scare: binder.image("JumpscareFlash"),
            face: binder.image("JumpscareFace"),
            since_hit: f32::MAX,
            since_hurt: f32::MAX,
            since_flash: f32::MAX,
            since_scare: f32::MAX,
            flash_due: false,
            scare_due: false,
            source: None,
        }
    }

    /// False for an event that is to be passed over, in sound as well.
    pub fn handle(&mut self, ui: &UserInterface, event: &Event, play: &mut Play) -> bool {
        match *event {
            Event::HitLanded => self.since_hit = 0.0,
            Event::Hurt { from } => {
                (self.since_hurt, self.source) = (0.0, from);
                self.flash_due = true;
            }
            Event::Jumpscare { .. }
                if self.since_scare < JUMPSCARE_REST || !play.settings.jumpscares =>
            {
                return false
            }
            Event::Jumpscare { likeness } => {
                (self.scare_due, self.flash_due) = (true, true);
                let face = play.world.scare_face.take().or_else(|| {
                    texture_of(face::SIZE, face::SIZE, likeness.picture(&mut play.world.effects))
                });
                ui.picture(self.face, &face);
            }
            _ => {}
        }
        true
    }

    pub fn is_scaring(&self) -> bool {
        self.since_scare < JUMPSCARE
    }

    pub fn update(&mut self, ui: &UserInterface, play: &mut Play, space: Vector2<f32>, dt: f32) {
        let flashes = play.settings.flashes;
        if self.flash_due && (!flashes || play.flashes.insist()) {
            self.flash_due = false;
            if std::mem::take(&mut self.scare_due) {
                self.since_scare = 0.0;
            }
            // The jumpscare's red hides the wound's, and each layer over the view slows a frame.
            self.since_flash = if self.is_scaring() { f32::MAX } else { 0.0 };
        }
        let left = |since: f32, lasts: f32| (1.0 - since / lasts).max(0.0);
        ui.fade(self.hitmarker, (left(self.since_hit, HITMARKER) * 5.0).min(1.0));
        ui.fade(self.hurt, left(self.since_flash, HURT) * 0.8 * f32::from(flashes));

        let pointing = self.source.map_or(0.0, |_| left(self.since_hurt, DIRECTION));
        ui.fade(self.direction, (pointing * 2.0).min(1.0));
        if let Some(source) = self.source.filter(|_| pointing > 0.0) {
            let pose = &play.world.player;
            let angle = -turn(pose.heading, (source - pose.feet.at).heading());
            ui.transform(self.direction, Matrix3::new_rotation(angle));
        }

        let scare = left(self.since_scare, JUMPSCARE);
        ui.fade(self.scare, (scare * 4.0).min(0.94) * f32::from(flashes));
        ui.fade(self.face, (scare * 5.0).min(1.0));
        if scare > 0.0 {
            // It rushes at the player, shuddering.
            let size = space.min() * (1.3 - 0.4 * scare * scare) / ui[self.face].width().max(1.0);
            let shudder =
                Matrix3::new_rotation((self.since_scare * 55.0).sin() * 0.025 * f32::from(flashes));
            ui.transform(self.face, shudder * Matrix3::new_scaling(size));
        }
        for since in [
            &mut self.since_hit,
            &mut self.since_hurt,
            &mut self.since_flash,
            &mut self.since_scare,
        ] {
            *since += dt;
        }
    }
}
