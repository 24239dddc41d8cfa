//! Emoji Dash: a small maze seen from above, all in the UI, with no way to lose.
//!
//! The rules are in [`rules::emoji_dash`]. This folder shows them and works them.

mod actions;
mod board;

mod celebration;

mod hud;
mod masks;
mod panel;
mod places;
mod record;
mod results;
mod sounds;

use record::Climb;
pub use record::Record;

use super::{Chart, Context, Mode, Request, Start};

use crate::data::Loaded;
use crate::input::Surroundings;
use crate::input::{Intents, Slide};
use crate::screens::{Binder, Buttons, Screen};
use crate::world::play::Play;
use actions::Action;

use places::{Block, Places};
use rules::emoji_dash::{Happening, Journey, Maze, Options, Results};
use rules::level::grid::Side;
use serde_json::{json, Value};
use strum_macros::IntoStaticStr;

const HIGHEST_LEVEL: u32 = 9999;
/// The first level on which the default maze has grown to its largest.
const FULL_GROWN: u32 = 11;

/// What is in front. The clock stands still unless it is the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum View {
    Maze,
    Panel,
    Menu,
    Results,
}

pub struct EmojiDash {
    pub journey: Journey,
    view: View,
    /// The options as the profile has them.
    saved: Options,
    /// The climb as it was last kept. With none, the level or the seed was named, and it is not kept.
    climb: Option<Climb>,
    places: Places,
    buttons: Buttons<Action>,
    /// Since the mode was entered.
    seconds: f64,
    board: board::Board,
    hud: hud::Hud,
    celebration: celebration::Celebration,
    panel: panel::Panel,
    results: results::Table,
    sounds: sounds::Sounds,
}

impl EmojiDash {
    pub fn bind(binder: &mut Binder) -> Self {
        let places = Places::bind(binder);
        let mut buttons = actions::bind(binder);
        Self {
            journey: Journey::new(0, 1, Options::default(), Results::default()),
            view: View::Maze,
            saved: Options::default(),
            climb: None,
            board: board::Board::bind(binder),
            hud: hud::Hud::bind(binder),
            celebration: celebration::Celebration::bind(binder),
            panel: panel::Panel::bind(binder, &mut buttons),
            results: results::Table::bind(binder),
            sounds: sounds::Sounds::bind(binder),
            places,
            buttons,
            seconds: 0.0,
        }
    }

    fn advance(&mut self, ctx: &mut Context, dt: f32) {
        let Some(happening) = self.journey.update(dt) else { return };
        ctx.play.sound(self.sounds.of(happening), None, 1.0);
        if let (Happening::CameHome, Some((finish, _))) = (happening, self.journey.finish) {
            self.journey.results = ctx.profile.update(|record: &mut Record| {
                record.results.add(finish);
                record.results.clone()
            });
        }
    }

    fn save(&mut self, ctx: &mut Context) {
        let Journey { seed, level, run, .. } = &self.journey;
        let climb = Climb { seed: *seed, level: level.saturating_add(run.is_home().into()) };
        if self.climb.as_mut().is_some_and(|kept| std::mem::replace(kept, climb) != climb) {
            ctx.profile.update(|record: &mut Record| record.climb = Some(climb));
        }
        let options = self.journey.options;
        if std::mem::replace(&mut self.saved, options) != options {
            ctx.profile.update(|record: &mut Record| record.options = options);
        }
    }

    fn blocks(&self) -> &'static [Block] {
        use Block::*;
        match self.view {
            View::Maze if celebration::has_card(&self.journey) => &[Bar, Field, Feeling, HomeCard],
            View::Maze => &[Bar, Field, Feeling, Cross, Hint, Restart, Best, NewMaze],
            View::Panel => &[Preview, Note, Panel],
            View::Menu => &[MenuCard],
            View::Results => &[ResultsCard],
        }
    }

    fn show(&mut self, ctx: &mut Context, around: Surroundings) {
        let (ui, journey) = (&*ctx.ui, &self.journey);

        self.places.arrange(ui, self.blocks(), around.density);
        let field = self.places.room(Block::Field);
        let room = match self.view {
            View::Maze => Some(field),
            View::Panel => Some(self.places.room(Block::Preview)),
            View::Menu | View::Results => None,
        };
        let face = self.hud.face(journey);
        // A narrow preview is a scale model, so that each cell size still looks different.
        let narrowing = room.map_or(1.0, |room| (room.w() / field.w()).min(1.0));
        self.board.show(ui, journey, &face, room, self.places.scale * narrowing);
        self.hud.show(ui, journey, &face);
        let home = self.board.home(journey).filter(|_| self.view == View::Maze);
        self.celebration.show(ui, journey, home, self.places.scale);
        match self.view {
            View::Panel => self.panel.show(ui, journey),
            View::Results => self.results.show(ui, &journey.results),
            View::Maze | View::Menu => {}
        }
    }
}

impl Mode for EmojiDash {
    fn enter(&mut self, ctx: &mut Context, start: Start) {
        let Record { options, results, climb } = ctx.profile.load();
        // A link to another seed, or to a level, leaves the player's own climb as it is.
        let climb = climb.filter(|climb| climb.level > 1);
        let is_own =
            start.level.is_none() && climb.zip(start.seed).is_none_or(|(it, seed)| it.seed == seed);
        let Climb { seed, level } = climb.filter(|_| is_own).unwrap_or_else(|| Climb {
            seed: start.seed.unwrap_or_else(|| ctx.play.fresh_seed()),
            level: start.level.unwrap_or(1),
        });
        let level = level.min(HIGHEST_LEVEL);
        self.climb = is_own.then_some(Climb { seed, level });
        self.journey = Journey::new(seed, level, options, results);
        self.saved = self.journey.options;
        self.seconds = 0.0;
        ctx.mixer.set_music(&mut ctx.scene.graph, &self.sounds.music);
        self.turn_to(View::Maze);
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.save(ctx);
    }

    fn place(&self, _: &Play) -> (u64, u32) {
        (self.journey.seed, self.journey.level)
    }

    fn screen(&self) -> Screen {
        Screen::Board
    }

    fn update(
        &mut self,
        ctx: &mut Context,
        intents: &Intents,
        around: Surroundings,
        dt: f32,
    ) -> Option<Request> {
        let mut request = None;
        for action in self.read(intents, around) {
            request = request.or(self.perform(ctx, action));
        }
        let running = self.view == View::Maze || self.journey.run.is_home();
        self.advance(ctx, if running && !around.hidden { dt } else { 0.0 });
        self.seconds += f64::from(dt);
        // Not at every stop of a slider.
        if intents.presses.iter().all(|press| !matches!(press.slide, Some(Slide::To(_)))) {
            self.save(ctx);
        }
        self.show(ctx, around);
        request
    }

    fn has_ring(&self, _: bool) -> bool {
        self.view != View::Maze
    }

    fn status(&self, _: &Play) -> Value {
        let Journey { run, options, finish, .. } = &self.journey;
        let look = self.journey.look();
        let way = run.maze.way_home(run.cell).map(|(side, _)| actions::key_name(side));
        json!({
            "seed": self.journey.seed.to_string(),
            "level": self.journey.level,
            "seconds": self.seconds,
            "view": <&str>::from(self.view),
            "rows": run.maze.grid.to_rows(),
            "cell": [run.cell.column, run.cell.row],
            "way": way.collect::<Vec<_>>(),
            "moves": run.moves,
            "resting": run.is_at_rest(),
            "mood": <&str>::from(run.mood()),
            "finish": finish.map(|(finish, _)| finish),
            "options": options,
            "look": {
                "cell_size": look.cell_size,
                "wall_thickness": look.wall_thickness,
                "emoji_size": look.emoji_size,
                "wall_colour": look.wall_colour,
            },
        })
    }

    fn chart(&self, _: &Loaded, seed: u64, level: u32) -> Result<Chart, String> {
        if !(1..=HIGHEST_LEVEL).contains(&level) {
            return Err(format!("there is no level {level}: Emoji Dash has 1 to {HIGHEST_LEVEL}"));
        }
        let maze = Journey::new(seed, level, Options::default(), Results::default()).run.maze;
        Ok(Chart {
            name: format!("Emoji Dash, {}×{}", maze.shape.width, maze.shape.height),
            rows: maze.grid.to_rows(),
            start: Maze::in_grid(maze.start),
            exit: Maze::in_grid(maze.home).beside(Side::West),
            ..Chart::default()
        })
    }

    fn last_level(&self, _: &Loaded) -> u32 {
        FULL_GROWN
    }
}
