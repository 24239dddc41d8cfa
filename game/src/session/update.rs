//! One update of the session. It runs before the scripts.

use super::Session;
use crate::base::ModeName;
use crate::drawing::Framing;
use crate::input::settings::share;
use crate::input::Surroundings;
use crate::input::{Input, Intents};
use crate::screens::{Device, Screen};
use crate::world::prelude::*;

/// Seconds between tries at a save that has failed.
const RETRY_INTERVAL: f32 = 5.0;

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
            self.choosing(scene, ui, |session| session.take_pack(file));
        }
        self.next_retry -= dt;
        if self.next_retry <= 0.0 {
            self.next_retry = RETRY_INTERVAL;
            self.profile.retry();
        }
        self.stand_again(scene);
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
        self.animation_clock.update(play, &mut scene.graph, dt);
        if !play.frozen {
            play.run.tally.seconds += f64::from(dt);
            play.world.noises = std::mem::take(&mut play.world.new_noises);
        }
        if self.play.settings != self.applied {
            self.profile.amend(&self.applied, self.play.settings.clone());
            self.apply_settings(scene, ui);
        }
        self.show_homework(ui, around.fingers.is_some());
        self.present(scene, ui, around, dt);
    }

    fn handle_event(&mut self, scene: &mut Scene, ui: &mut UserInterface, event: &Event) {
        if self.with_mode(scene, ui, |mode, ctx| mode.handle_event(ctx, event)) == Some(false) {
            return;
        }
        let (world, sounds) = (&mut self.play.world, &self.data.content.sounds);
        self.mixer.handle(&mut scene.graph, event, sounds, world.player.eye, &mut world.effects);
        if let (Event::Sound { clip, at: Some(at), .. }, true) = (event, self.applied.captions) {
            self.screens.captions.hear(&self.data, clip, on_floor(*at), &world.player);
        }
    }

    /// The mode that owns the screen that is up, and the screen.
    pub(super) fn up(&self) -> (Option<ModeName>, Screen) {
        (self.active.filter(|_| self.covering.is_none()), self.screen())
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
            self.read_homework();
        }
    }

    pub(super) fn apply_settings(&mut self, scene: &mut Scene, ui: &UserInterface) {
        self.follow_guns();
        let settings = &self.play.settings;
        self.mixer.set_volumes(&mut scene.graph, &self.data.content.sounds, settings);
        self.layouts.name_keys(ui, &settings.keys);
        self.asked_scale.take_if(|_| settings.render_scale != self.applied.render_scale);
        self.applied = settings.clone();
    }

    fn present(&mut self, scene: &mut Scene, ui: &UserInterface, around: Surroundings, dt: f32) {
        let (screen, world_shows) = (self.screen(), self.screen_below().shows_world());
        let (play, screens) = (&mut self.play, &mut self.screens);
        let world_shows = screens.loading_sign.update(ui, world_shows, dt);
        let brightness = play.world.light.brightness(play.world.player.feet.at);
        self.mixer.hum(&mut scene.graph, &play.content.sounds, brightness * f32::from(world_shows));
        play.stage.set_density(around.density);
        play.stage.frame(Framing {
            window: ui.screen_size().map(|pixels| pixels as u32),
            hidden: !world_shows,
            adapts: screen.runs_world(),
            widening: (play.settings.widening as f32).to_radians(),
            brightness: share(play.settings.brightness),
            scale: self.asked_scale.or(play.settings.render_scale.map(share)),
        });

        screens.title.update(ui, around.fingers.is_some(), self.quits.is_some());
        if screen == Screen::Settings {
            screens.settings.update(ui, play);
        }
        if play.settings.captions && screen.runs_world() {
            screens.captions.update(ui, &self.data, &scene.graph, &play.world.player, dt);
        } else {
            screens.captions.hide(ui);
        }
        self.profile.take_notices().into_iter().for_each(|notice| screens.notices.add(notice));
        screens.notices.update(ui, self.fault.as_deref(), screen, dt);
        self.layouts
            .controls
            .show(ui, around.fingers.is_none() && !around.gamepad && screen != Screen::Playing);
        screens.ring.update(ui, self.layouts.scale());
    }
}
