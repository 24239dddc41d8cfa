//! The real engine, prefabs and screens with no window, stepped by hand.

use super::launch::{new_engine, Launch};
use super::{Failure, Game, Host, Phase};
pub use crate::base::STEP;
use crate::data::{Files, Loader, Report};
use crate::input::Intents;
use crate::screens::Screen;
use crate::session::Session;
use crate::world::art::Looks;
use crate::world::play::Play;
use crate::world::prelude::*;
use fyrox::asset::manager::ResourceManager;
use fyrox::engine::{ApplicationLoopController, Engine};
use std::{cell::Cell, thread::sleep, time::Duration};

/// Between looks at whether the data has loaded.
const PAUSE: Duration = Duration::from_millis(2);
const UNSEEN_UI_INTERVAL: u32 = 30;

pub struct Headless {
    pub engine: Engine,
    /// The UI is laid out and drawn once in this many updates. Nobody is looking, so it can be many.
    pub ui_interval: u32,
    updates: u32,
    /// The engine looks through all of its manager's files in each update, so it is lent this one.
    no_files: ResourceManager,
    /// Present once nobody is looking.
    looks: Option<Looks>,
    was_asking: bool,
}

impl Headless {
    pub fn start(files: Files, launch: Launch) -> Result<Self, Failure> {
        Self::of(Game::new(files, launch))
    }

    /// Loads the game's data and runs its first update.
    pub fn of(game: Game) -> Result<Self, Failure> {
        let mut headless = Self::unstarted(game).map_err(Failure::Other)?;
        headless.begin().map(|()| headless)
    }

    /// Starts a game on the data, and says what is wrong with it.
    pub fn check(files: Files) -> Result<Report, String> {
        Ok(Self::check_with(Loader::new(files, None))?.0)
    }

    /// Gives the loader back, at its end.
    pub fn check_with(loader: Loader) -> Result<(Report, Loader), String> {
        let mut headless = Self::unstarted(Game::of(loader, Launch::default()))?;
        let (started, loader) = (headless.begin(), std::mem::take(&mut headless.game().loader));
        match started {
            Ok(()) => Ok((loader.report(), loader)),
            Err(Failure::Data(faults)) => Ok((Report { faults, ..loader.report() }, loader)),
            Err(Failure::Other(problem)) => Err(problem),
        }
    }

    /// Takes a loader to its end, and plays nothing.
    pub fn load(loader: Loader) -> Result<Loader, String> {
        let mut spare = Self::unstarted(Game::of(loader, Launch::default()))?;
        let mut loader = std::mem::take(&mut spare.game().loader);
        while !loader.poll(&spare.engine.resource_manager) {
            sleep(PAUSE);
        }
        Ok(loader)
    }

    fn unstarted(game: Game) -> Result<Self, String> {
        let is_new = game.loader.manager().is_none();
        let mut engine = new_engine(&game.loader, Default::default())?;
        engine.add_plugin(game);
        engine.user_interfaces.add(UserInterface::new(Vector2::new(1280.0, 720.0)));
        if is_new {
            engine.resource_manager.update_or_load_registry();
        }
        let no_files = Files::default().into_manager(engine.resource_manager.task_pool());
        Ok(Self { engine, ui_interval: 1, updates: 0, no_files, looks: None, was_asking: false })
    }

    fn begin(&mut self) -> Result<(), Failure> {
        loop {
            self.advance(None);
            let is_waiting = self.game().is_waiting();
            match self.game().phase {
                Phase::Failed(ref failure) => return Err(failure.clone()),
                Phase::Ready(..) if is_waiting => std::thread::yield_now(),
                Phase::Ready(_, scene) => break self.engine.register_scripted_scene(scene),
                Phase::Loading => sleep(PAUSE),
            }
        }
        self.step(Intents::default());
        Ok(())
    }

    /// From now on it leaves out whatever is only seen: meshes, bones, the HUD. Play is the same.
    pub fn go_unseen(&mut self) {
        self.ui_interval = UNSEEN_UI_INTERVAL;
        self.looks = Some(Looks::default());
        self.play().stage.go_unseen();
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
        if !self.stands_still() {
            std::mem::swap(&mut self.engine.resource_manager, &mut self.no_files);
            self.engine.pre_update(STEP, controller, &mut 0.0, Default::default());
            std::mem::swap(&mut self.engine.resource_manager, &mut self.no_files);
            for (looks, scene) in self.looks.iter_mut().zip(self.engine.scenes.iter_mut()) {
                looks.fold_new(&mut scene.graph);
            }
        }
        if self.updates.is_multiple_of(self.ui_interval) {
            self.engine.post_update(STEP, &Default::default(), &mut 0.0, controller);
        }
        let game = std::mem::take(self.game());
        game.decode_sounds(&self.engine.scenes);
        *self.game() = game;
        self.updates = self.updates.wrapping_add(1);
    }

    /// True while the world waits for an answer, and nobody would see it being updated.
    fn stands_still(&mut self) -> bool {
        let is_asking = self.game().session().is_some_and(|it| it.screen() == Screen::Question);
        std::mem::replace(&mut self.was_asking, is_asking) && is_asking && self.looks.is_some()
    }

    /// Only the engine's own executor can switch plugins on, so this does the plugin's part.
    fn advance(&mut self, intents: Option<Intents>) {
        let mut game = std::mem::take(self.game());
        let Engine {
            scenes,
            user_interfaces: uis,
            resource_manager: resources,
            script_processor: scripts,
            ..
        } = &mut self.engine;
        game.advance(Host { scenes, uis, resources, scripts, window: None, dt: STEP }, intents);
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
