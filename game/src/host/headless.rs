//! The real engine, prefabs and screens with no window, stepped by hand.

use super::launch::{new_engine, Launch};
use super::{Failure, Game, Host, Phase};
pub use crate::base::STEP;
use crate::data::{LateSounds, Loaded, Loading, Need, Report, CAMPAIGN};
use crate::files::{pictures, Files};
use crate::input::Intents;
use crate::session::Session;
use crate::world::play::Play;
use crate::world::prelude::*;
use fyrox::asset::manager::ResourceManager;
use fyrox::engine::{ApplicationLoopController, Engine};
use rules::profile::Profile;
use std::{cell::Cell, sync::Arc};

pub struct Headless {
    pub engine: Engine,
    /// The UI is laid out and drawn once in this many updates. Nobody is looking, so it can be many.
    pub ui_interval: u32,
    updates: u32,
}

/// Data that one game has loaded and checked, so that the next need not.
pub struct Library(Arc<Files>, ResourceManager);

impl Headless {
    /// Loads the data and runs the first update.
    pub fn start(files: Files, launch: Launch) -> Result<Self, Failure> {
        Self::with_profile(files, launch, Profile::default())
    }

    /// Like [`Headless::start`], with saves and settings that last.
    pub fn with_profile(files: Files, launch: Launch, profile: Profile) -> Result<Self, Failure> {
        Self::of(Game { profile, ..Game::new(files, launch) })
    }

    /// Like [`Headless::start`], for a game that has been set up already.
    pub fn of(game: Game) -> Result<Self, Failure> {
        Self::open(game, None)
    }

    /// Like [`Headless::with_profile`], on the data of a game that is over.
    pub fn with_library(
        Library(files, resources): Library,
        launch: Launch,
        profile: Profile,
    ) -> Result<Self, Failure> {
        // The engine panics if a manager knows its kinds of resource already.
        resources.state().constructors_container = Default::default();
        let phase =
            Phase::Loading(Box::new(Loading::start(&resources, Default::default()).checked()));
        Self::open(
            Game { files, phase, profile, ..Game::new(Files::default(), launch) },
            Some(resources),
        )
    }

    pub fn library(&mut self) -> Library {
        Library(self.game().files(), self.engine.resource_manager.clone())
    }

    /// Loads the data as a game would, and says what is wrong with it.
    pub fn check(files: Files) -> Result<Report, String> {
        let mut headless = Self::unstarted(Game::new(files, Launch::default()), None)?;
        let started = headless.load();
        let report = std::mem::take(&mut headless.game().report);
        match started {
            Ok(()) => Ok(report),
            Err(Failure::Data(faults)) => Ok(Report { faults, ..report }),
            Err(Failure::Other(problem)) => Err(problem),
        }
    }

    /// Loads and checks one level of the campaign with no screens, sounds or pictures, which is
    /// enough for its plans. `None` at any fault: [`Headless::start`] can name it.
    pub fn plans(files: Files, level: u32) -> Option<Loaded> {
        let is_other_scene =
            |path: &str| path.starts_with("data/scenes/") && !path.starts_with(CAMPAIGN);
        files.contents().retain(|path, _| !path.starts_with("data/ui/") && !is_other_scene(path));
        pictures::shrink_all(&mut files.contents());
        LateSounds::default().take_from(&files);
        let mut headless = Self::unstarted(Game::new(files, Launch::default()), None).ok()?;
        let survey = std::mem::take(&mut headless.game().survey);
        if !survey.unsafe_to_load.is_empty() {
            return None;
        }
        let manager = &headless.engine.resource_manager;
        let mut loading = Loading::sparing(survey, manager, Need::Level(level));
        loop {
            match loading.poll(&[CAMPAIGN]) {
                Some(loaded) => return loaded.ok(),
                None => std::thread::sleep(std::time::Duration::from_millis(2)),
            }
        }
    }

    fn open(game: Game, loaded: Option<ResourceManager>) -> Result<Self, Failure> {
        let mut headless = Self::unstarted(game, loaded).map_err(Failure::Other)?;
        headless.load().map(|()| headless)
    }

    pub(super) fn unstarted(game: Game, loaded: Option<ResourceManager>) -> Result<Self, String> {
        let is_new = loaded.is_none();
        let mut engine = new_engine(game.files(), loaded, Default::default())?;
        engine.add_plugin(game);
        engine.user_interfaces.add(UserInterface::new(Vector2::new(1280.0, 720.0)));
        if is_new {
            engine.resource_manager.update_or_load_registry();
        }
        Ok(Self { engine, ui_interval: 1, updates: 0 })
    }

    fn load(&mut self) -> Result<(), Failure> {
        loop {
            self.advance(None);
            let is_waiting = self.game().is_waiting();
            match self.game().phase {
                Phase::Failed(ref failure) => return Err(failure.clone()),
                Phase::Ready(..) if is_waiting => std::thread::yield_now(),
                Phase::Ready(_, scene) => break self.engine.register_scripted_scene(scene),
                _ => std::thread::sleep(std::time::Duration::from_millis(2)),
            }
        }
        self.step(Intents::default());
        Ok(())
    }

    pub fn game(&mut self) -> &mut Game {
        self.engine.plugins_mut()[0].cast_mut().expect("the only plugin is the game")
    }

    pub fn session(&mut self) -> &mut Session {
        self.game().session().expect("start returns only once the data has loaded")
    }

    pub fn play(&mut self) -> &mut Play {
        &mut self.session().play
    }

    pub fn scene(&mut self) -> &mut Scene {
        self.engine.scenes.iter_mut().next().expect("a session has a scene")
    }

    pub fn ui(&mut self) -> &mut UserInterface {
        self.engine.user_interfaces.first_mut()
    }

    /// One update, with these intents.
    pub fn step(&mut self, intents: Intents) {
        self.update(Some(intents));
    }

    /// One update, with whatever has been pressed on the game's devices.
    pub fn step_with_devices(&mut self) {
        self.update(None);
    }

    fn update(&mut self, intents: Option<Intents>) {
        self.advance(intents);
        while self.game().is_waiting() && self.game().failure().is_none() {
            std::thread::yield_now();
            self.advance(None);
        }
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.engine.pre_update(STEP, controller, &mut 0.0, Default::default());
        if self.updates.is_multiple_of(self.ui_interval) {
            self.engine.post_update(STEP, &Default::default(), &mut 0.0, controller);
        }
        let mut game = std::mem::take(self.game());
        game.decode_sounds(&self.engine.scenes);
        *self.game() = game;
        self.updates = self.updates.wrapping_add(1);
    }

    /// Only the engine's own executor can switch plugins on, so this does the plugin's part.
    fn advance(&mut self, intents: Option<Intents>) {
        let mut game = std::mem::take(self.game());
        let Engine { scenes, user_interfaces: uis, resource_manager: resources, .. } =
            &mut self.engine;
        game.advance(Host { scenes, uis, resources, window: None, dt: STEP }, intents);
        while let Some(message) = uis.first_mut().poll_message() {
            game.handle_message(scenes, uis, &message);
        }
        *self.game() = game;
    }
}

impl Drop for Headless {
    /// The engine's loaders hold its resource manager, and that holds them, so neither would go.
    fn drop(&mut self) {
        let loaders = self.engine.resource_manager.state().loaders.clone();
        drop(std::mem::take(&mut *loaders.lock()));
    }
}
