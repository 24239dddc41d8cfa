//! The touch controls of the HUD.

use super::layout::{Binder, Show, Widget};
use crate::input::{Control, Fingers, TouchLayout};
use fyrox::core::algebra::Matrix3;
use fyrox::gui::{widget::WidgetMessage, UserInterface};

pub struct Thumbs {
    panel: Widget,
    stick: Widget,
    knob: Widget,
    running: Widget,
    buttons: Vec<(Control, Widget)>,
}

impl Thumbs {
    pub(super) fn bind(binder: &mut Binder, slots: Vec<Widget>) -> Self {
        let named = [
            (Control::Fire, "TouchFire"),
            (Control::Jump, "TouchJump"),
            (Control::Use, "TouchUse"),
            (Control::Sprint, "TouchRun"),
            (Control::Drop, "TouchDrop"),
            (Control::Back, "TouchPause"),
        ];
        let slots = slots.into_iter().enumerate().map(|(index, slot)| (Control::Slot(index), slot));
        Self {
            buttons: named
                .map(|(control, name)| (control, binder.any(name)))
                .into_iter()
                .chain(slots)
                .collect(),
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
            let pushed = Matrix3::new_translation(&(fingers.stick * ui[self.stick].width() * 0.3));
            if *ui[self.knob].render_transform() != pushed {
                ui.send(self.knob, WidgetMessage::RenderTransform(pushed));
            }
        }
    }
}
