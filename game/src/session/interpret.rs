//! Making one update's input out of what the devices did to the screen that is up.
//!
//! Everything that depends on the window's size is decided here, so a replay needs no window.

use super::Session;
use crate::input::{Input, Intents, Surroundings};
use crate::screens::{Offer, Page, Screen};
use crate::world::prelude::*;

impl Session {
    /// Notes what the next input will need of a message. Nothing is acted on here.
    pub fn handle_message(&mut self, _: &mut Scene, ui: &mut UserInterface, message: &UiMessage) {
        if self.page() == Some(Page::SignIn) {
            self.screens.homework.sign_in.field.hear(ui, message);
        }
        self.modes.current_mut().into_iter().for_each(|mode| mode.hear(ui, message));
    }

    pub fn offer(&self, ui: &UserInterface) -> Offer {
        let (mode, screen) = self.up();
        // The steps of signing in all have the same keys.
        let step = self.screens.homework.sign_in.prompt as u64;
        Offer { mode, screen, controls: self.layouts.controls.hash(ui) ^ step }
    }

    /// The name and the box of every control that can be pressed.
    pub fn controls<'a>(&'a self, ui: &'a UserInterface) -> Vec<(&'a str, Rect<f32>)> {
        self.layouts.controls.boxes(ui).collect()
    }

    pub(crate) fn interpret(
        &mut self,
        ui: &UserInterface,
        mut intents: Intents,
        around: Surroundings,
    ) -> Input {
        let screen = self.screen();
        self.layouts.controls.read(ui, around, &mut intents);
        // In play the fingers belong to the stick, and the pointer to the view.
        if screen == Screen::Playing || around.hidden {
            self.layouts.controls.let_go();
        }
        self.move_ring(ui, &mut intents, around);
        if self.page() == Some(Page::SignIn) {
            self.screens.homework.sign_in.interpret(ui, &mut intents);
        } else if let Some(mode) = self.modes.current_mut().filter(|_| self.covering.is_none()) {
            mode.interpret(ui, &mut intents, around);
        }
        let Surroundings { gamepad, interrupted, hidden, .. } = around;
        let (packs, key) = (std::mem::take(&mut self.courses.offered), around.key.cloned());
        Input { intents, packs, key, gamepad, interrupted, hidden }
    }

    /// Takes the intents that work the ring.
    fn move_ring(&mut self, ui: &UserInterface, intents: &mut Intents, around: Surroundings) {
        let (owner, screen) = self.up();
        let has_ring = match owner {
            Some(name) => self.mode_named(name).has_ring(around.gamepad),
            None => screen.has_ring(around.gamepad),
        };
        let ring = &mut self.screens.ring;
        if !has_ring || !around.contacts.is_empty() {
            return ring.hide();
        }
        if self.screens.settings.is_listening() && around.key.is_some() {
            return;
        }
        // Until the ring is up, Enter is for the screen's main button, which a board lacks.
        let enter =
            (ring.is_shown() || screen == Screen::Board) && std::mem::take(&mut intents.confirm);
        let chooses = enter || std::mem::take(&mut intents.select) || intents.jump;
        intents.page = 0;
        ring.read(ui, &self.layouts.controls, intents, chooses, around.gamepad);
    }
}
