//! The fade through black between two levels, behind which the next is built.

use crate::screens::{Binder, Show, Widget};
use fyrox::gui::UserInterface;

/// Seconds that it takes to close, stays shut at least, and takes to open.
pub const CLOSING: f32 = 0.25;
pub const SHUT: f32 = 0.1;
const OPENING: f32 = 0.5;

pub struct LevelFade {
    cloth: Widget,
    /// Seconds since the next level was due. It is negative while closing.
    clock: f32,
}

impl LevelFade {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        Self { cloth: binder.any("Curtain"), clock: OPENING }
    }

    pub fn close(&mut self) {
        self.clock = -CLOSING - SHUT;
    }

    /// Opens it at once.
    pub fn forget(&mut self) {
        self.clock = OPENING;
    }

    /// True once, when the next level is due.
    pub fn update(&mut self, ui: &UserInterface, dt: f32) -> bool {
        let closing = self.clock < 0.0;
        self.clock += dt;
        let open = if closing { (-self.clock - SHUT) / CLOSING } else { self.clock / OPENING };
        ui.fade(self.cloth, 1.0 - open.clamp(0.0, 1.0));
        closing && self.clock >= 0.0
    }
}
