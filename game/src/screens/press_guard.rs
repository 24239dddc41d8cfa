//! Keeps a tap, click or key that was meant for one screen from working the next.
//!
//! It watches what is shown, so no screen has to ask for it. A step that confirms something is
//! covered as long as it shows a control that was not there, or relabels one.

use super::Screen;
use crate::base::prelude::*;
use crate::base::ModeName;
use crate::input::{Contact, Intents};

/// Seconds within which a second press belongs to the first.
const DOUBLE: f32 = 0.45;
/// Seconds after a change by which even a player who never stops tapping gets through.
const LONGEST: f32 = 1.2;
/// Points within which two taps are in the same place.
const NEAR: f32 = 30.0;

/// What there is to press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub(crate) mode: Option<ModeName>,
    pub(crate) screen: Screen,
    /// A hash of the controls that are shown, and of what is on them.
    pub(crate) controls: u64,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Key,
    /// In points.
    Tap(Vector2<f32>),
}

#[derive(Debug, Default)]
pub struct PressGuard {
    seen: Option<Offer>,
    last: Option<Source>,
    /// Seconds for which a change would still be put down to the last press.
    recent: f32,
    /// Seconds since the change, and the time after it until which presses are refused.
    age: f32,
    until: f32,
    /// A new screen refuses every press. A change within one refuses only the last press again.
    is_new_screen: bool,
}

impl PressGuard {
    /// Whether a press on `offer` would count now.
    pub fn is_ready(&self, offer: Offer) -> bool {
        self.seen == Some(offer) && self.age >= self.until
    }

    /// True while a screen is too new for any press to be meant for it.
    pub(crate) fn refuses_all(&self) -> bool {
        self.is_new_screen && self.age < self.until
    }

    pub(crate) fn watch(&mut self, offer: Offer, dt: f32) {
        let seen = self.seen.replace(offer).unwrap_or(offer);
        let wait = if self.recent > 0.0 { DOUBLE } else { 0.0 };
        if (seen.mode, seen.screen) != (offer.mode, offer.screen) {
            (self.age, self.until) = (0.0, wait.max(offer.screen.grace()));
            self.is_new_screen = true;
        } else if seen != offer && !self.refuses_all() {
            (self.age, self.until, self.is_new_screen) = (0.0, wait, false);
        }
        self.age += dt;
        self.recent -= dt;
    }

    /// Takes out what was meant for the last offer. True if there was any. Moving and looking stay.
    pub(crate) fn sift(
        &mut self,
        intents: &mut Intents,
        contacts: &mut Vec<Contact>,
        density: f32,
    ) -> bool {
        if contacts.iter().any(|contact| contact.phase == TouchPhase::Ended) {
            self.recent = DOUBLE;
        }
        if !intents.steps.is_empty() {
            self.last = None;
        }
        let begins = |contact: &Contact| contact.phase == TouchPhase::Started;
        let (count, tapped) = (contacts.len(), contacts.iter().any(begins));
        contacts.retain(|it| !begins(it) || self.admits(Source::Tap(it.at / density)));
        // A finger on FIRE or USE is a contact and a key at once.
        let is_key = !tapped && intents.buttons().iter().any(|pressed| **pressed);
        let refused = contacts.len() < count || is_key && !self.admits(Source::Key);
        if refused || self.refuses_all() {
            intents.buttons().into_iter().for_each(|pressed| *pressed = false);
            (intents.fire_held, intents.use_held) = (false, false);
        }
        refused
    }

    fn admits(&mut self, source: Source) -> bool {
        let repeats = match (self.last.replace(source), source) {
            (Some(Source::Tap(last)), Source::Tap(at)) => last.metric_distance(&at) < NEAR,
            (Some(Source::Key), Source::Key) => true,
            _ => false,
        };
        let refused = self.age < self.until && (self.is_new_screen || repeats);
        if refused && repeats {
            // A third tap belongs to the second.
            self.until = self.until.max(LONGEST.min(self.age + DOUBLE));
        }
        self.recent = DOUBLE;
        !refused
    }
}
