//! One update of the session. It runs before the scripts.

use super::{applied, HostCommand, Session};
use crate::base::ModeName;
use crate::drawing::Framing;
use crate::input::settings::share;
use crate::input::Surroundings;
use crate::input::{Input, Intents};
use crate::screens::{Device, Page, Screen};
use crate::world::prelude::*;

impl Session {
    pub fn update(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        input: impl Into<Input>,
        around: Surroundings,
        dt: f32,
    ) {
        let Input { mut intents, packs, key, gamepad, interrupted, hidden } = input.into();
        let around = Surroundings {
            key: key.as_ref(),
            gamepad,
            interrupted,
            hidden,
            contacts: &[],
            ..around
        };
        for file in &packs {
            // A file that is refused leaves the questions as they were.
            let before = self.play.course.clone();
            match file.open(&self.screens.font, self.play.content.last_level()) {
                Ok(pack) => {
                    self.play.course.pack = Some(pack);
                    self.announce_pack();
                    self.keep_choice(scene, ui, &before);
                }
                Err(problem) => self.tell(format!("✗ Not loaded: {problem}")),
            }
        }
        self.profile.pass_time(dt);
        self.aid_trial(scene, around.key, dt);
        self.layouts.fit(ui, around.density, share(self.play.settings.text_size));
        self.layouts.follow(ui, Device::of(around), &self.play.settings.keys);
        if self.screen().runs_world() {
            self.layouts.warm_up(ui);
        }
        self.play.flashes.advance(self.play.settings.flashes, dt);
        let before = self.screen();
        for event in std::mem::take(&mut self.play.events) {
            self.handle_event(scene, ui, &event);
        }
        let binds =
            around.key.is_some_and(|key| self.screens.settings.take_key(key, &mut self.play));
        if binds || self.screen() != before {
            intents = Intents::default();
        }
        intents.back |= intents.cancel && !before.runs_world();
        if !self.press(scene, ui, &intents) && self.covering.is_none() {
            let request =
                self.with_mode(scene, ui, |mode, ctx| mode.update(ctx, &intents, around, dt));
            self.grant(scene, ui, request.flatten());
        }
        self.follow_screen(ui);

        let play = &mut self.play;
        play.intents = if self.shown.1 == before { intents } else { Intents::default() };
        scene.graph.physics.enabled.set_value_silent(!play.frozen);
        self.animation_clock.update(play, &mut scene.graph, dt * play.aids.pace());
        if !play.frozen {
            play.run.tally.seconds += f64::from(dt);
            play.world.noises = std::mem::take(&mut play.world.new_noises);
        }
        if self.applied.keep(&self.play.settings, &mut self.profile) {
            self.apply_settings(scene, ui);
        }
        self.host_commands
            .retain(|it| around.fingers.is_some() || !matches!(it, HostCommand::Type { .. }));
        self.show_homework(ui);
        self.present(scene, ui, around, dt);
    }

    fn handle_event(&mut self, scene: &mut Scene, ui: &mut UserInterface, event: &Event) {
        self.note_in_guide(event);
        if let Event::Notice(words) = event {
            self.screens.notices.add(words.clone());
        }
        if self.with_mode(scene, ui, |mode, ctx| mode.handle_event(ctx, event)) == Some(false) {
            return;
        }
        let (world, sounds) = (&mut self.play.world, &self.data.content.sounds);
        self.mixer.handle(&mut scene.graph, event, sounds, world);
        if let Event::Sound { clip, at, .. } = event {
            self.screens.captions.hear(&self.data, &self.play, clip, at.map(on_floor));
        }
    }

    /// The mode that owns the screen that is up, and the screen.
    pub(super) fn up(&self) -> (Option<ModeName>, Screen) {
        (self.modes.active.filter(|_| self.covering.is_none()), self.screen())
    }

    fn follow_screen(&mut self, ui: &UserInterface) {
        if self.up() != self.shown {
            self.show(ui);
        }
    }

    pub(super) fn show(&mut self, ui: &UserInterface) {
        let (owner, screen) = self.up();
        self.shown = (owner, screen);
        self.layouts.controls.let_go();
        self.play.frozen = !screen.runs_world();
        self.layouts.page = self.page();
        self.layouts.show(ui, owner, screen);
        self.screens.ring.hide();
        // The dialog gives the focus to its field.
        if screen != Screen::Question {
            ui.send(ui.root(), WidgetMessage::Focus);
        }
        if screen == Screen::Title {
            self.offer_runs(ui);
            self.homework.sign_out(&self.profile);
        }
    }

    pub(super) fn apply_settings(&mut self, scene: &mut Scene, ui: &UserInterface) {
        applied::follow_guns(&mut self.play, &self.data, &mut self.screens, &mut self.layouts);
        let settings = &self.play.settings;
        self.mixer.set_volumes(&mut scene.graph, &self.data.content.sounds, settings);
        self.layouts.name_keys(ui, &settings.keys);
    }

    fn show_homework(&mut self, ui: &UserInterface) {
        let (page, screen, progress) = (self.page(), self.screen(), self.progress());
        // The badge would cover a corner of the seal.
        let progress =
            progress.filter(|_| screen != Screen::Playing || self.play.open_seal().is_none());
        let (pages, visit) = (&mut self.screens.homework, &mut self.homework);
        pages.show_badges(ui, screen, progress, visit.set.is_some() || visit.has_work);
        match (page, visit.typed.take()) {
            (Some(Page::Homework), _) => {
                pages.show_standing(ui, &visit.standing(&self.screens.font))
            }
            (Some(Page::SignIn), Some(typed)) => pages.sign_in.field.set_text(ui, &typed),
            (Some(Page::SignIn), None) => pages.sign_in.hide_letters(ui),
            (None, _) => {}
        }
    }

    fn present(&mut self, scene: &mut Scene, ui: &UserInterface, around: Surroundings, dt: f32) {
        let (screen, world_shows) = (self.screen(), self.screen_below().shows_world());
        if self.is_trial() && matches!(screen, Screen::Playing | Screen::Paused) {
            let graph = Some(&scene.graph).filter(|_| screen == Screen::Playing);
            self.screens.trial.update(ui, &self.play, graph, self.layouts.space(ui));
        } else {
            self.screens.trial.hide(ui);
        }
        let (play, screens) = (&mut self.play, &mut self.screens);
        let world_shows = screens.loading_sign.update(ui, world_shows, dt);
        let world = world_shows.then_some(&play.world);
        self.mixer.update(&mut scene.graph, &play.content.sounds, world);
        play.stage.set_density(around.density);
        play.stage.frame(Framing {
            window: ui.screen_size().map(|pixels| pixels as u32),
            hidden: !world_shows,
            adapts: screen.runs_world(),
            widening: (play.settings.widening as f32).to_radians(),
            brightness: share(play.settings.brightness),
            scale: self.applied.render_scale(),
        });

        if play.stage.is_unseen() {
            return;
        }
        screens.title.update(ui, around.fingers.is_some());
        if screen == Screen::Settings {
            screens.settings.update(ui, play, &self.layouts);
        } else if screen == Screen::Tutorial {
            screens.tutorial.arrange(ui, &self.layouts);
        }
        if (play.settings.captions || play.settings.is_muted()) && screen.runs_world() {
            screens.captions.update(ui, &self.data, &scene.graph, play, dt);
        } else {
            screens.captions.hide(ui);
        }
        self.profile.take_notices().into_iter().for_each(|notice| screens.notices.add(notice));
        screens.notices.update(ui, screen, dt);
        self.layouts
            .controls
            .show(ui, around.fingers.is_none() && !around.gamepad && screen != Screen::Playing);
        screens.ring.update(ui, self.layouts.scale());
    }
}
