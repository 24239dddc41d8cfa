//! What the session cannot go on without, in an export that has not loaded it yet.

use super::{Failure, Session};
use crate::data::{Loaded, Need};
use crate::input::{Intents, Surroundings};
use crate::modes::{Chart, Context, Mode, Request, Start};
use crate::screens::{Binder, Screen};
use crate::world::prelude::*;
use std::rc::Rc;

impl Session {
    pub(crate) fn need(&self) -> Option<Need> {
        let (content, level) = (&self.data.content, self.play.run.level);
        if let Some((name, _)) = self.postponed {
            Some(Need::Mode(name))
        } else if self.covering == Some(Screen::Tutorial) {
            content.levels.iter().any(|level| !level.is_loaded).then_some(Need::AllLevels)
        } else {
            let lacks_it = || content.level(level).is_ok_and(|level| !level.is_loaded);
            (self.play.needs_building && lacks_it()).then_some(Need::Level(level))
        }
    }

    /// Call this once what was needed has loaded.
    pub(crate) fn take_in(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
    ) -> Result<(), Failure> {
        self.data.take_in().map_err(Failure::Data)?;
        Rc::make_mut(&mut self.play.content).levels.clone_from(&self.data.content.levels);
        self.play.stage.warm_up(self.data.paints());
        self.screens.tutorial.refill(&self.play.content);
        self.screens.tutorial.open(ui);
        if let Some((name, start)) = self.postponed.take() {
            let mut binder = Binder::adding_to(std::mem::take(&mut self.layouts), ui, &self.data);
            binder.owner = Some(name);
            self.modes[name as usize] = name.bind(&mut binder);
            self.layouts = binder.finish().map_err(Failure::Data)?;
            self.layouts.name_keys(ui, &self.play.settings.keys);
            self.enter(scene, ui, name, start);
            self.show(ui);
        }
        Ok(())
    }
}

/// Keeps the place of a mode whose files have not loaded. It is never entered.
pub(super) struct Unloaded;

impl Mode for Unloaded {
    fn enter(&mut self, _: &mut Context, _: Start) {}

    fn leave(&mut self, _: &mut Context) {}

    fn screen(&self) -> Screen {
        Screen::Title
    }

    fn update(&mut self, _: &mut Context, _: &Intents, _: Surroundings, _: f32) -> Option<Request> {
        None
    }

    fn chart(&self, _: &Loaded, _: u64, _: u32) -> Result<Chart, String> {
        Err("this mode has not been loaded yet".into())
    }

    fn last_level(&self, _: &Loaded) -> u32 {
        0
    }
}
