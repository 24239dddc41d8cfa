//! A sign before the world's first frame, which takes seconds while shaders are being compiled.
//! It is also up while an export loads what play has come to.

use super::{Binder, Show, Widget};
use crate::base::prelude::*;

/// Longer than one frame can catch up on, so that a frame with the sign is sure to be shown.
const SECONDS: f32 = 0.3;

pub(crate) struct LoadingSign {
    sign: Widget,
    shown_for: f32,
}

impl LoadingSign {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        Self { sign: binder.any("Entering"), shown_for: 0.0 }
    }

    /// Whether the world, which is `due`, is to be drawn yet.
    pub fn update(&mut self, ui: &UserInterface, due: bool, dt: f32) -> bool {
        let waits = due && self.shown_for < SECONDS;
        self.shown_for += dt * f32::from(waits);
        ui.show(self.sign, waits);
        due && !waits
    }

    /// Shows the sign until the next update.
    pub fn hold(&self, ui: &UserInterface) {
        ui.show(self.sign, true);
    }

    pub fn skip(&mut self) {
        self.shown_for = SECONDS;
    }
}
