//! The timer, the round, the key and the status line.

use super::{Command, Request};
use crate::input::Surroundings;
use crate::screens::{Binder, Buttons, Device, Filling, Phrase, Screen, Show, Widget};
use crate::world::prelude::*;
use rules::key_hunt::Run;
use std::f32::consts::TAU;

/// Seconds for which news stays in the status line.
const NEWS_TIME: f32 = 2.5;
/// Seconds for which the key is shown rising out of its chest, and the units that it rises.
const FLOURISH: (f32, f32) = (1.1, 70.0);
/// How far the timer pales at each beat.
const BEAT: f32 = 0.5;

/// Each has a text of its name in the layout.
#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
pub enum Say {
    Round,
    Best,
    Time,
    ShortTime,
    HasKey,
    NoKey,
    FindKey,
    TakeKey,
    OpenPrompt,
    ClickPrompt,
    NewRound,
    FoundKey,
    EmptyChest,
    DoorLocked,
    RoundWon,
    Hurry,
}

pub struct Hud {
    /// In the order of [`Say`].
    phrases: Vec<Phrase>,
    timer: Widget,
    time: Widget,
    time_left: Widget,
    key: Widget,
    key_picture: Widget,
    found: Widget,
    status: Widget,
    prompt: Widget,
    prompt_plate: Widget,
    hint: Widget,
    pub menu: Widget,
    /// With the seconds that it has been shown.
    news: Option<(String, Color, f32)>,
    key_held_for: f32,
}

impl Hud {
    /// Finds its widgets in the layout that was opened last.
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        buttons.add(binder, "Resume", Command::Start);
        buttons.add(binder, "ShowDebug", Command::ToggleDebug);
        buttons.add(binder, "ToTitle", Command::Ask(Request::Title));
        Self {
            phrases: Say::iter().map(|say| Phrase::bind(binder, say.into())).collect(),
            timer: binder.any("Timer"),
            time: binder.text("Time"),
            time_left: binder.any("TimeLeft"),
            key: binder.text("Key"),
            key_picture: binder.image("KeyPicture"),
            found: binder.image("Found"),
            status: binder.text("Status"),
            prompt: binder.text("Prompt"),
            prompt_plate: binder.any("PromptPlate"),
            hint: binder.any("Hint"),
            menu: binder.any("Menu"),
            news: None,
            key_held_for: 0.0,
        }
    }

    fn phrase(&self, say: Say) -> &Phrase {
        &self.phrases[say as usize]
    }

    pub(super) fn tell(&mut self, say: Say, values: &[Filling]) {
        self.news = Some((self.phrase(say).fill(values), self.phrase(say).colour, 0.0));
    }

    pub fn show_run(&mut self, ui: &UserInterface, run: &Run, best: u32, dt: f32) {
        self.phrase(Say::Round).show(ui, &[("round", &run.round())]);
        self.phrase(Say::Best).show(ui, &[("best", &best)]);
        let (key, opacity) = if run.has_key() { (Say::HasKey, 1.0) } else { (Say::NoKey, 0.35) };
        self.phrase(key).show_in(ui, self.key, &[]);
        ui.fade(self.key_picture, opacity);

        self.key_held_for = if run.has_key() { self.key_held_for + dt } else { 0.0 };
        let risen = (self.key_held_for / FLOURISH.0).min(1.0);
        ui.fade(self.found, if run.has_key() { 1.0 - risen.powi(4) } else { 0.0 });
        ui.shift(self.found, Vector2::y() * -FLOURISH.1 * (1.0 - (1.0 - risen).powi(3)));

        self.news.iter_mut().for_each(|(.., age)| *age += dt);
        let task = self.phrase(if run.has_key() { Say::TakeKey } else { Say::FindKey });
        let news = self.news.clone().filter(|(.., age)| *age < NEWS_TIME);
        let (status, colour, _) = news.unwrap_or_else(|| (task.fill(&[]), task.colour, 0.0));
        ui.write(self.status, &status);
        ui.ink(self.status, colour);
    }

    /// Short of time, it beats once a second, or just turns red if the player wants no flashes.
    pub fn show_time(&self, ui: &UserInterface, run: &Run, round_time: f32, pulses: bool) {
        let (left, short) = (run.seconds_left(), run.is_short_of_time());
        let whole = left.ceil() as u32;
        let time = format!("{}:{:02}", whole / 60, whole % 60);
        let phrase = self.phrase(if short { Say::ShortTime } else { Say::Time });
        ui.write(self.time, &phrase.fill(&[("time", &time)]));
        ui.fill(self.time_left, left / round_time);
        let beat = if short && pulses { 0.5 + 0.5 * (left * TAU).cos() } else { 0.0 };
        ui.ink(self.time, phrase.colour.lerp(Color::WHITE, beat * BEAT));
        // Moved, not scaled: each size of a text costs a glyph atlas.
        ui.shift(self.timer, Vector2::y() * (beat * 3.0).round());
    }

    pub fn show_controls(
        &self,
        ui: &UserInterface,
        around: Surroundings,
        screen: Screen,
        at_chest: bool,
        space: Vector2<f32>,
    ) {
        let say =
            |say| Device::of(around).fill_in(&self.phrase(say).fill(&[]), &Default::default());
        let prompt = say(if around.needs_click { Say::ClickPrompt } else { Say::OpenPrompt });
        let playing = screen == Screen::Playing;
        ui.show(self.prompt_plate, playing && (at_chest || around.needs_click));
        ui.write(self.prompt, &prompt);
        ui.show(self.menu, !playing);
        let keyboard = around.fingers.is_none() && !around.gamepad;
        ui.show(self.hint, playing && keyboard && space.x > space.y);
    }
}
