//! Messages that show over any screen: a save that failed, a pack that was refused.

use super::{Binder, Show, Widget};
use fyrox::gui::UserInterface;
use std::collections::VecDeque;

/// Seconds that one stays up: at least, and more for each character.
const SHOWN: (f32, f32) = (3.0, 0.06);

pub struct Notices {
    plate: Widget,
    pub text: Widget,
    /// The first is up, and has been for this many seconds.
    waiting: VecDeque<String>,
    shown_for: f32,
}

impl Notices {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let (plate, text) = (binder.any("NoticePlate"), binder.text("Notice"));
        Self { plate, text, waiting: VecDeque::new(), shown_for: 0.0 }
    }

    /// Waits its turn.
    pub fn add(&mut self, notice: String) {
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// For the result of what the player has just done: it takes the place of the one that is up.
    pub fn answer(&mut self, notice: String) {
        self.waiting.pop_front();
        self.waiting.push_front(notice);
        self.shown_for = 0.0;
    }

    pub fn update(&mut self, ui: &UserInterface, dt: f32) {
        ui.show(self.plate, !self.waiting.is_empty());
        if let Some(notice) = self.waiting.front() {
            ui.write(self.text, notice);
            self.shown_for += dt;
            if self.shown_for > SHOWN.0 + SHOWN.1 * notice.chars().count() as f32 {
                self.waiting.pop_front();
                self.shown_for = 0.0;
            }
        }
    }
}
