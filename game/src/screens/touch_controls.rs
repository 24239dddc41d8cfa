//! The touch controls of a first-person HUD.

use super::{Binder, Show, Widget};
use crate::base::prelude::*;
use crate::input::{Control, Fingers, TouchLayout};

pub struct TouchControls {
    panel: Widget,
    stick: Widget,
    knob: Widget,
    running: Widget,
    buttons: Vec<(Control, Widget)>,
}

impl TouchControls {
    /// Finds the panel and its joystick in the layout that was opened last.
    pub fn bind(binder: &mut Binder, buttons: Vec<(Control, Widget)>) -> Self {
        Self {
            buttons,
            panel: binder.any("Touch"),
            stick: binder.any("TouchStick"),
            knob: binder.any("TouchKnob"),
            running: binder.any("TouchRunning"),
        }
    }

    pub fn layout(&self, ui: &UserInterface) -> TouchLayout {
        let buttons =
            self.buttons.iter().map(|&(control, widget)| (control, ui[widget].screen_bounds()));
        TouchLayout { stick: ui[self.stick].screen_bounds(), buttons: buttons.collect() }
    }

    /// With no fingers, the controls are hidden.
    pub fn update(&self, ui: &UserInterface, fingers: Option<&Fingers>) {
        ui.show(self.panel, fingers.is_some());
        if let Some(fingers) = fingers {
            ui.show(self.running, fingers.running);
            ui.shift(self.knob, fingers.stick * ui[self.stick].width() * 0.3);
        }
    }
}
