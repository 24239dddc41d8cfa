//! Starting the game: its options, and an engine that reads from [`Files`].

use crate::data::Files;
use crate::modes::ModeName;
use crate::packs::PackFile;
use crate::settings::{share, RENDER_SCALE};
use crate::Game;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::task::TaskPool;
use fyrox::engine::{executor::Executor, Engine, EngineInitParams, GraphicsContextParams};
use fyrox::event_loop::EventLoop;
use fyrox::gui::constructor::new_widget_constructor_container;
use rules::maths::{Category, Syllabus};
use std::sync::Arc;
use strum::IntoEnumIterator;

/// What the command line or the page's address asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    /// Any but the campaign skips the title.
    pub mode: ModeName,
    /// With none, each run draws its own.
    pub seed: Option<u64>,
    /// Skips the title.
    pub level: Option<u32>,
    pub maths: bool,
    /// A scene to play in place of the campaign, if it has a `Maze` script.
    pub scene: Option<String>,
    /// Start with the touch controls showing.
    pub touch: bool,
    pub pack: Option<PackFile>,
    pub categories: Option<Vec<Category>>,
    pub hardest: Option<u32>,
    /// Fixes the render scale. 1 is full.
    pub scale: Option<f32>,
}

impl Default for Launch {
    fn default() -> Self {
        let (mode, seed, level, scene, touch, pack, categories, hardest, scale) =
            Default::default();
        Self { mode, seed, level, maths: true, scene, touch, pack, categories, hardest, scale }
    }
}

impl Launch {
    /// The URL parameters that [`Launch::set`] reads.
    pub const PARAMETERS: [&str; 7] =
        ["mode", "seed", "level", "no-math", "categories", "hardest", "scale"];

    /// The player's stored choice, but for what was asked for at this launch.
    pub fn syllabus(&self, stored: &Syllabus) -> Syllabus {
        Syllabus {
            categories: self.categories.clone().unwrap_or_else(|| stored.categories.clone()),
            hardest_tier: self.hardest.unwrap_or(stored.hardest_tier),
        }
    }

    /// Applies one URL parameter. Names that are not the game's are left to the site that shows it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "mode" => parse_mode(value).map(|mode| self.mode = mode),
            "categories" => parse_categories(value).map(|list| self.categories = Some(list)),
            "hardest" => parse_tier(value).map(|tier| self.hardest = Some(tier)),
            "scale" => parse_scale(value).map(|scale| self.scale = Some(scale)),
            "seed" => parse_seed(value).map(|seed| self.seed = Some(seed)),
            "level" => parse_level(value).map(|level| self.level = Some(level)),
            "no-math" => {
                self.maths = matches!(value, "0" | "false");
                Ok(())
            }
            _ => Ok(()),
        }
        .map_err(|problem| format!("invalid value {value:?} for {name}: {problem}"))
    }
}

/// A seed for a run that was given none, short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    rand::random::<u64>() % 1_000_000
}

pub fn parse_mode(text: &str) -> Result<ModeName, String> {
    let names: Vec<&str> = ModeName::iter().map(Into::into).collect();
    text.trim().parse().map_err(|_| format!("the modes are {}", names.join(", ")))
}

/// Ids with commas between them.
pub fn parse_categories(text: &str) -> Result<Vec<Category>, String> {
    Syllabus::read_categories(text).map_err(|error| error.to_string())
}

pub fn parse_tier(text: &str) -> Result<u32, String> {
    Syllabus::read_tier(text).map_err(|error| error.to_string())
}

pub fn parse_scale(text: &str) -> Result<f32, String> {
    let least = share(RENDER_SCALE.least);
    let scale = text.trim().parse().ok().filter(|scale| (least..=1.0).contains(scale));
    scale.ok_or_else(|| format!("a scale is a number from {least} to 1"))
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn parse_level(text: &str) -> Result<u32, String> {
    let level = text.trim().parse().ok().filter(|&level| level > 0);
    level.ok_or_else(|| "a level is a whole number, from 1".into())
}

pub(crate) fn new_engine(
    files: Arc<Files>,
    graphics: GraphicsContextParams,
) -> Result<Engine, String> {
    let task_pool = Arc::new(TaskPool::new());
    Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        resource_manager: ResourceManager::new(files, task_pool.clone()),
        serialization_context: Default::default(),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
        task_pool,
    })
    .map_err(|error| format!("the engine did not start: {error}"))
}

/// Opens a window and plays. On the desktop this returns when the window closes.
pub fn run(game: Game, graphics: GraphicsContextParams) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|_| {
        "cannot open a window: there is no display (are DISPLAY and WAYLAND_DISPLAY right?)"
    })?;
    let mut executor = Executor::new(Some(event_loop));
    *executor = new_engine(game.files(), graphics)?;
    executor.set_resource_hot_reloading_enabled(false);
    // Or a slow frame becomes one huge step, which takes bodies through walls.
    executor.set_throttle_threshold(f32::MAX);
    executor.add_plugin(game);
    executor.run();
    Ok(())
}
