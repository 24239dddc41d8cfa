//! Messages that show over any screen: a save that failed, a pack that was refused.

use super::{Binder, Screen, Show, Widget};
use crate::base::prelude::*;
use std::collections::VecDeque;

/// Seconds that one stays up: at least, and more for each character.
const SHOWN: (f32, f32) = (3.0, 0.06);
/// Some menus have buttons in their top corners. In less than this width, a notice goes below them.
const ROOMY: f32 = 850.0;
const CORNER_HEIGHT: f32 = 60.0;

pub struct Notices {
    /// Each plate with its text. The low one is used over the settings, whose tabs are at the top.
    plates: [(Widget, Widget); 2],
    pub text: Widget,
    /// The first is up, and has been for this many seconds.
    waiting: VecDeque<String>,
    shown_for: f32,
    /// What is wrong with the file that a designer has just saved.
    pub(crate) fault: Option<String>,
}

impl Notices {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let plates = ["NoticePlate", "LowNoticePlate"].map(|name| binder.with_text(name, "Notice"));
        Self { plates, text: plates[0].1, waiting: VecDeque::new(), shown_for: 0.0, fault: None }
    }

    /// Waits its turn.
    pub fn add(&mut self, notice: String) {
        let notice = with_single_stops(&notice);
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// For the result of what the player has just done: it takes the place of the one that is up.
    pub fn answer(&mut self, notice: String) {
        self.waiting.pop_front();
        self.waiting.push_front(with_single_stops(&notice));
        self.shown_for = 0.0;
    }

    pub(crate) fn is_counting_down(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// A `fault` in the data stays up, and the others wait.
    pub(crate) fn update(&mut self, ui: &UserInterface, screen: Screen, dt: f32) {
        let fault = self.fault.as_deref();
        let notice = fault.or(self.waiting.front().map(String::as_str));
        for (is_low, (plate, text)) in [false, true].into_iter().zip(self.plates) {
            ui.show(plate, notice.is_some() && is_low == (screen == Screen::Settings));
            ui.write(text, notice.unwrap_or_default());
        }
        let top = ui[self.plates[0].0].parent();
        let is_menu = matches!(screen, Screen::Title | Screen::Paused | Screen::Start);
        let is_lowered = is_menu && ui[top].actual_local_size().x < ROOMY;
        ui.shift(top, Vector2::new(0.0, if is_lowered { CORNER_HEIGHT } else { 0.0 }));
        if let Some(notice) = self.waiting.front().filter(|_| fault.is_none()) {
            self.shown_for += dt;
            if self.shown_for > SHOWN.0 + SHOWN.1 * notice.chars().count() as f32 {
                self.waiting.pop_front();
                self.shown_for = 0.0;
            }
        }
    }
}

/// A cause from the system or the browser may bring a full stop of its own.
fn with_single_stops(notice: &str) -> String {
    let is_doubled = |word: &&str| word.ends_with(['.', '?', '!']) && !word.ends_with("..");
    let words =
        notice.split(' ').map(|word| word.strip_suffix('.').filter(is_doubled).unwrap_or(word));
    Vec::from_iter(words).join(" ")
}
