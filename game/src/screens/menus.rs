//! The title, and the overlays for a pause, a game over and the escape.

use super::layout::{Binder, Show, Widget};
use super::{Command, Screen};
use crate::play::Play;
use fyrox::graph::SceneGraph;
use fyrox::gui::{
    check_box::{CheckBox, CheckBoxMessage},
    message::UiMessage,
    widget::WidgetMessage,
    UserInterface,
};

pub struct Title {
    maths: Widget,
    key_controls: Widget,
    touch_controls: Widget,
}

impl Title {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        binder.open(Screen::Title, "title");
        binder.button("Enter", Command::NewRun);
        binder.button("Tutorial", Command::Show(Screen::Tutorial));
        Self {
            maths: binder.named::<CheckBox>("MathMode"),
            key_controls: binder.any("KeyControls"),
            touch_controls: binder.any("TouchControls"),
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

/// The text on each overlay that sums up the run.
pub struct Summaries([Widget; 3]);

impl Summaries {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let overlays = [
            (Screen::Paused, "pause", "Resume", Command::Show(Screen::Playing)),
            (Screen::GameOver, "game_over", "NewRun", Command::NewRun),
            (Screen::Escaped, "escape", "NewRun", Command::NewRun),
        ];
        Self(overlays.map(|(screen, file, button, command)| {
            binder.open(screen, file);
            binder.button(button, command);
            binder.button("ToTitle", Command::Show(Screen::Title));
            binder.text("Summary")
        }))
    }

    pub fn write(&self, ui: &UserInterface, play: &Play) {
        let (run, tally) = (&play.run, play.run.tally);
        let name = play.content.level(run.level).map_or("", |level| &level.name);
        let seconds = tally.seconds as u64;
        let mut lines = vec![
            format!("Level {} / {}: {name}", run.level, play.content.last_level()),
            format!(
                "Time {}:{:02}  ·  Chests {}  ·  Kills {}",
                seconds / 60,
                seconds % 60,
                tally.chests,
                tally.kills
            ),
        ];
        lines
            .extend(run.maths.then(|| {
                format!("Right answers {} of {}", tally.right, tally.right + tally.wrong)
            }));
        lines.push(format!("Seed {}", run.seed));
        self.0.iter().for_each(|&summary| ui.write(summary, &lines.join("\n")));
    }
}
