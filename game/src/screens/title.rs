//! The title.

use super::{Binder, Buttons, Command, Screen, Show, Tab, Widget};
use crate::modes::ModeName;
use fyrox::graph::SceneGraph;
use fyrox::gui::{
    check_box::{CheckBox, CheckBoxMessage},
    message::UiMessage,
    text::Text,
    widget::WidgetMessage,
    UserInterface,
};

pub struct Title {
    maths: Widget,
    key_controls: Widget,
    touch_controls: Widget,
    saved: Widget,
    /// For each saved run: its button, the button's text, and the word that the text starts with.
    continues: [(Widget, Widget, &'static str); 2],
}

impl Title {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("title", &[Screen::Title]);
        let commands = [
            ("Enter", Command::Play(ModeName::Backrooms)),
            ("KeyHunt", Command::Play(ModeName::KeyHunt)),
            ("EmojiDash", Command::Play(ModeName::EmojiDash)),
            ("Tutorial", Command::Tutorial),
            ("Settings", Command::Settings(Tab::Controls)),
            ("Comfort", Command::Settings(Tab::Comfort)),
        ];
        for (name, command) in commands {
            buttons.add(binder, name, command);
        }
        let runs = [(0, "Continue", "CONTINUE"), (1, "Earlier", "EARLIER RUN")];
        Self {
            continues: runs.map(|(index, name, word)| {
                let button = buttons.add(binder, name, Command::Continue(index));
                (button, binder.of_type::<Text>(button, "Text"), word)
            }),
            saved: binder.any("Saved"),
            maths: binder.named::<CheckBox>("MathMode"),
            key_controls: binder.any("KeyControls"),
            touch_controls: binder.any("TouchControls"),
        }
    }

    /// Offers to continue the runs that are on these levels.
    pub fn offer(&self, ui: &UserInterface, levels: &[u32]) {
        ui.show(self.saved, !levels.is_empty());
        for (index, &(button, text, word)) in self.continues.iter().enumerate() {
            ui.show(button, index < levels.len());
            if let Some(level) = levels.get(index) {
                ui.write(text, &format!("{word}\nLevel {level}"));
            }
        }
    }

    pub fn maths(&self, ui: &UserInterface) -> bool {
        ui.try_get_of_type::<CheckBox>(self.maths).is_ok_and(|check| *check.checked == Some(true))
    }

    pub fn set_maths(&self, ui: &UserInterface, on: bool) {
        ui.send(self.maths, CheckBoxMessage::Check(Some(on)));
    }

    /// The engine's check box answers only to a mouse.
    pub fn handle(&self, ui: &UserInterface, message: &UiMessage) {
        let tapped = matches!(message.data(), Some(WidgetMessage::TouchStarted { .. }));
        if tapped && ui.has_descendant_or_equal(message.destination(), self.maths) {
            self.set_maths(ui, !self.maths(ui));
        }
    }

    pub fn update(&self, ui: &UserInterface, touch: bool) {
        ui.show(self.key_controls, !touch);
        ui.show(self.touch_controls, touch);
    }
}
