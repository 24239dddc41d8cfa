//! The three games. Each has a folder, and knows nothing of the others.

pub mod campaign;
pub mod emoji_dash;
pub mod key_hunt;

use crate::base::HostCommand;
pub use crate::base::ModeName;
use crate::data::Loaded;
use crate::input::Surroundings;
use crate::input::{Intents, TouchLayout};
use crate::screens::{Binder, Screen};
use crate::world::play::Play;
use crate::world::prelude::*;
use crate::world::sound::Mixer;
use rules::level::grid::Cell;
use rules::profile::Profile;

impl ModeName {
    /// Opens the mode's layouts, once, and reports what its data lacks.
    pub(crate) fn bind(self, binder: &mut Binder) -> Box<dyn Mode> {
        match self {
            Self::Backrooms => Box::new(campaign::Campaign::bind(binder)),
            Self::KeyHunt => Box::new(key_hunt::KeyHunt::bind(binder)),
            Self::EmojiDash => Box::new(emoji_dash::EmojiDash::bind(binder)),
        }
    }
}

/// What a mode works with.
pub struct Context<'a> {
    pub play: &'a mut Play,
    pub scene: &'a mut Scene,
    pub ui: &'a mut UserInterface,
    pub data: &'a Loaded,
    pub profile: &'a mut Profile,
    pub mixer: &'a mut Mixer,
    pub host_commands: &'a mut Vec<HostCommand>,
    /// The window's size in the units of the layouts that are scaled to it.
    pub space: Vector2<f32>,
    /// A recording has its own.
    pub today: rules::progress::Date,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    /// With none, each run draws its own.
    pub seed: Option<u64>,
    /// With one, play begins there at once.
    pub level: Option<u32>,
    pub maths: bool,
    pub classic: bool,
    /// The day whose descent is played, in place of the seed and the course.
    pub daily: Option<rules::progress::Date>,
    pub saved: Option<Saved>,
    /// The topics that are due are played, in place of the seed and the course.
    pub review: bool,
    /// The id of a track whose ghosts are raced, in place of the seed and the course.
    pub race: Option<u32>,
}

/// What to go on from.
#[derive(Clone, Copy, Debug)]
pub enum Saved {
    Run(rules::progress::RunId),
    /// The player chooses from a list.
    AnyRun,
}

/// A screen that no mode owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Leaves the mode.
    Title,
    /// The mode stands still until the player comes back.
    Settings,
    /// Likewise.
    Guide,
}

/// A level's plan, as `backrooms map` prints it.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    pub name: String,
    /// `#` is wall and `.` is open.
    pub rows: Vec<String>,
    pub start: Cell,
    pub exit: Cell,
    pub chests: Vec<Cell>,
    pub platforms: Vec<Cell>,
    pub entities: Vec<Cell>,
}

pub trait Mode: std::any::Any {
    fn enter(&mut self, ctx: &mut Context, start: Start);

    /// Removes what the mode has added to the scene and the UI. The session removes the world's
    /// root, stops the sounds and puts the usual music back.
    fn leave(&mut self, ctx: &mut Context);

    /// The seed and the level that it is on.
    fn place(&self, play: &Play) -> (u64, u32) {
        (play.run.seed, play.run.level)
    }

    /// What [`Mode::take_over`] needs, when the data is swapped and the mode with it.
    fn hand_over(&mut self, _: &mut Context) -> Option<Box<dyn std::any::Any>> {
        None
    }

    /// Enters on the `seed` that was being played.
    fn take_over(
        &mut self,
        ctx: &mut Context,
        start: Start,
        seed: u64,
        _: Option<Box<dyn std::any::Any>>,
    ) {
        self.enter(ctx, Start { seed: Some(seed), ..start });
    }

    /// Saves at once, since the course has changed.
    fn keep(&mut self, _: &mut Context) {}

    /// Its layouts are shown, the world is frozen and the pointer is captured by this alone.
    fn screen(&self) -> Screen;

    /// Runs before the scripts, in every update.
    fn update(
        &mut self,
        ctx: &mut Context,
        intents: &Intents,
        around: Surroundings,
        dt: f32,
    ) -> Option<Request>;

    /// Adds to the input what only this mode's widgets can tell. It may change no state of play.
    fn interpret(&mut self, _: &UserInterface, _: &mut Intents, _: Surroundings) {}

    /// Notes what [`Mode::interpret`] will need of a message of the UI.
    fn hear(&mut self, _: &UserInterface, _: &UiMessage) {}

    fn has_ring(&self, gamepad: bool) -> bool {
        self.screen().has_ring(gamepad)
    }

    /// False for an event that is not to be heard.
    fn handle_event(&mut self, _: &mut Context, _: &Event) -> bool {
        true
    }

    /// A key, button or finger has gone down.
    fn pressed(&mut self, _: &UserInterface) {}

    fn touch_layout(&self, _: &UserInterface) -> TouchLayout {
        TouchLayout::default()
    }

    /// Fields that are added to the game's status, or replace its own.
    fn status(&self, _: &Play) -> serde_json::Value {
        serde_json::Value::Null
    }

    /// The error, a line for the user, says which levels there are.
    fn chart(&self, data: &Loaded, seed: u64, level: u32) -> Result<Chart, String>;

    /// Where the autoplayer stops unless it is told otherwise.
    fn last_level(&self, data: &Loaded) -> u32;
}
