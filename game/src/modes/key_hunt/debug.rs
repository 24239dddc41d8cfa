//! The debug panel.

use super::Command;
use crate::screens::{Binder, Buttons, Screen, Show, Widget};
use fyrox::gui::UserInterface;
use rules::key_hunt::{Cause, Phase, Run};

pub struct Panel {
    pub is_on: bool,
    pub plate: Widget,
    seed: Widget,
    state: Widget,
}

impl Panel {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        use Screen::*;
        binder.open("key_hunt_debug", &[Start, Playing, Released, Paused, GameOver]);
        buttons.add(binder, "DebugStart", Command::Start);
        buttons.add(binder, "DebugRestart", Command::Restart);
        buttons.add(binder, "DebugRandomize", Command::Randomize);
        buttons.add(binder, "DebugClose", Command::ToggleDebug);
        Self {
            is_on: false,
            plate: binder.any("Debug"),
            seed: binder.text("Seed"),
            state: binder.text("State"),
        }
    }

    pub fn update(&self, ui: &UserInterface, seed: u64, run: &Run) {
        ui.show(self.plate, self.is_on);
        if self.is_on {
            ui.write(self.seed, &format!("Seed   {seed}"));
            let state = format!(
                "State  {}\nRound  {}\nTime   {:.1} s\nKey    {}\nOpened {}",
                name_of(run.phase()),
                run.round(),
                run.seconds_left(),
                if run.has_key() { "held" } else { "not held" },
                run.chests_opened(),
            );
            ui.write(self.state, &state);
        }
    }
}

pub fn name_of(phase: Phase) -> &'static str {
    match phase {
        Phase::Ready => "ready",
        Phase::Hunting => "hunting",
        Phase::Leaving | Phase::Won => "won",
        Phase::Over(Cause::Time) => "out of time",
        Phase::Over(Cause::OpenedTwice) => "opened twice",
    }
}
