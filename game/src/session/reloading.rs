//! Taking in data in the middle of play: what a designer has saved, or what an export loads late.

use super::{Failure, Session};
use crate::data::{Loaded, Loader, Need};
use crate::modes::{ModeName, Start};
use crate::screens::{Binder, Screen};
use crate::world::level::repaint;
use crate::world::prelude::*;
use crate::world::tuning::{tune_below, Tuning};
use fyrox::script::ScriptMessageSender;

impl Session {
    /// Shows changed numbers and colours, and lets the level go on as it stands. False if that
    /// cannot be done, so that the level has to be built again.
    pub fn tune(
        &mut self,
        loader: &Loader,
        tuning: &Tuning,
        scene: &mut Scene,
        ui: &UserInterface,
        messages: &ScriptMessageSender,
    ) -> bool {
        let play = &mut self.play;
        self.data.tune(loader, tuning, play.run.level);
        play.content = self.data.content.with_guns(!play.content.has_no_guns()).into();
        play.run.vitals.limits = play.content.player.limits();
        let root = scene.graph.root();
        tune_below(&tuning.tweaks, &mut scene.graph, root);
        self.apply_settings(scene, ui);
        if !tuning.repaints() || self.play.world.root.is_none() {
            return true;
        }
        self.play.stage.warm_up(self.data.paints());
        self.modes.active == Some(ModeName::Backrooms) && repaint(&mut self.play, messages)
    }

    /// Swaps the content and the layouts, and builds the level again with the player where they
    /// stand. After an error nothing has changed.
    pub fn reload(
        &mut self,
        data: Loaded,
        scene: &mut Scene,
        ui: &mut UserInterface,
    ) -> Result<(), Failure> {
        let old_roots = ui[ui.root()].children().to_vec();
        let bound = Self::bind(&data, ui);
        let roots = ui[ui.root()].children().to_vec();
        for root in roots.into_iter().filter(|root| old_roots.contains(root) == bound.is_ok()) {
            ui.send(root, WidgetMessage::Remove);
        }
        let (modes, screens, layouts) = bound?;

        let (active, screen, pose) =
            (self.modes.active, self.screen_below(), self.play.world.player);
        let (course, class, maths) =
            (self.play.course.clone(), self.play.class, self.screens.title.maths);
        let homework = self.play.homework.clone();
        let place = self.current().map(|mode| mode.place(&self.play));
        let carried = self.with_mode(scene, ui, |mode, ctx| mode.hand_over(ctx)).flatten();
        self.leave(scene, ui);
        (self.modes, self.screens, self.layouts, self.covering) = (modes, screens, layouts, None);
        self.play.content = data.content.clone().into();
        self.play.stage.warm_up(data.paints());
        self.data = data;
        self.mixer.set_music(&mut scene.graph, &self.data.content.sounds.music);
        self.screens.title.maths = maths;
        self.screens.loading_sign.skip();
        if let Some((name, (seed, level))) = active.zip(place).filter(|_| screen != Screen::Start) {
            self.play.course = course;
            (self.play.class, self.modes.active) = (class, Some(name));
            self.play.homework = homework;
            let start = Start { level: Some(level), ..self.start() };
            self.with_mode(scene, ui, |mode, ctx| mode.take_over(ctx, start, seed, carried));
            self.play.standing = screen.shows_world().then_some(pose);
        }
        self.apply_settings(scene, ui);
        self.show(ui);
        Ok(())
    }

    /// What play cannot go on without, in an export that has not loaded it yet.
    pub(crate) fn need(&self) -> Option<Need> {
        let (content, level) = (&self.data.content, self.play.run.level);
        if let Some((name, _)) = self.modes.postponed {
            Some(Need::Mode(name))
        } else if matches!(self.covering, Some(Screen::Tutorial | Screen::Guide)) {
            let prefabs = content.entities.iter().flat_map(|entity| &entity.prefab);
            let mut loaded =
                content.levels.iter().map(|it| it.is_loaded).chain(prefabs.map(|it| it.is_ok()));
            loaded.any(|is_loaded| !is_loaded).then_some(Need::AllLevels)
        } else {
            let named = content.level(level).ok().filter(|_| self.play.needs_building)?;
            let adds_to_it = self.play.homework.is_some() && !self.play.run.classic;
            match named.is_loaded {
                true => {
                    (adds_to_it && !named.is_loaded_for_homework).then_some(Need::Homework(level))
                }
                false => Some(Need::Level(level)),
            }
        }
    }

    /// Call this once what was needed has loaded.
    pub(crate) fn take_in(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
    ) -> Result<(), Failure> {
        self.data.take_in().map_err(Failure::Data)?;
        self.play.content = self.data.content.with_guns(!self.play.content.has_no_guns()).into();
        self.play.stage.warm_up(self.data.paints());
        self.screens.tutorial.refill(&self.play.content);
        self.screens.tutorial.open(ui);
        if self.covering == Some(Screen::Guide) {
            self.open_guide(ui);
        }
        if let Some((name, start)) = self.modes.postponed.take() {
            let mut binder = Binder::adding_to(std::mem::take(&mut self.layouts), ui, &self.data);
            self.modes.add(name, &mut binder);
            self.layouts = binder.finish().map_err(Failure::Data)?;
            self.layouts.name_keys(ui, &self.play.settings.keys);
            self.enter(scene, ui, name, start);
            self.show(ui);
        }
        Ok(())
    }
}
