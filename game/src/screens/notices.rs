//! Messages that show over any screen: a save that failed, a pack that was refused.

use super::{Binder, Screen, Show, Widget};
use fyrox::gui::UserInterface;
use std::collections::VecDeque;

/// Seconds that one stays up: at least, and more for each character.
const SHOWN: (f32, f32) = (3.0, 0.06);

pub struct Notices {
    plate: Widget,
    pub text: Widget,
    /// The plate and text that are used over the settings, whose tabs are at the top.
    below: Option<(Widget, Widget)>,
    /// The first is up, and has been for this many seconds.
    waiting: VecDeque<String>,
    shown_for: f32,
    /// What is wrong with the file that a designer has just saved.
    pub(crate) fault: Option<String>,
}

impl Notices {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let (plate, text) = (binder.any("NoticePlate"), binder.text("Notice"));
        let below = binder
            .optional("LowNoticePlate")
            .map(|plate| (plate, binder.of_type::<fyrox::gui::text::Text>(plate, "Notice")));
        Self { plate, text, below, waiting: VecDeque::new(), shown_for: 0.0, fault: None }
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

    pub(crate) fn is_counting_down(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// A `fault` in the data stays up, and the others wait.
    pub(crate) fn update(&mut self, ui: &UserInterface, screen: Screen, dt: f32) {
        let fault = self.fault.as_deref();
        let notice = fault.or(self.waiting.front().map(String::as_str));
        let below = self.below.filter(|_| screen == Screen::Settings);
        for (plate, text) in [(self.plate, self.text)].into_iter().chain(self.below) {
            ui.show(
                plate,
                notice.is_some() && plate == below.map_or(self.plate, |(plate, _)| plate),
            );
            ui.write(text, notice.unwrap_or_default());
        }
        if let Some(notice) = self.waiting.front().filter(|_| fault.is_none()) {
            self.shown_for += dt;
            if self.shown_for > SHOWN.0 + SHOWN.1 * notice.chars().count() as f32 {
                self.waiting.pop_front();
                self.shown_for = 0.0;
            }
        }
    }
}
