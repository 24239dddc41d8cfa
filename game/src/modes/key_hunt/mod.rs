//! Key Hunt: a minute to find the key and the door, in a maze that grows with each round.

mod arena;

mod covers;
mod debug;
mod hud;
mod hunt;
mod hunting;
mod overview;
mod record;

pub use arena::Arena;
pub use hunt::Hunt;
pub use record::Record;

use super::{Chart, Context, Mode, Request, Start};

use crate::data::Loaded;
use crate::files::Fault;
use crate::input::Surroundings;
use crate::input::{Contact, Control, Intents, TouchLayout};
use crate::screens::{Binder, Buttons, Screen, TouchControls};
use crate::world::content::script_of;
use crate::world::level::{Palette, Stamp};
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::key_hunt::{Phase, Round, Run};
use serde_json::json;

/// The scene that holds the [`Hunt`] script.
pub const SCENE: &str = "data/scenes/key_hunt.rgs";
/// The last round that can be asked for by its number.
const FURTHEST: u32 = 50;
const AUTOPLAYED: u32 = 10;

/// What a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    /// A new run, or back to the one that is going on.
    Start,
    /// Round 1 of the same seed.
    Restart,
    Randomize,
    /// Frees the pointer.
    Release,
    ToggleDebug,
    Ask(Request),
}

pub struct KeyHunt {
    pub hunt: Hunt,
    pub run: Run,
    /// None until the round's maze has been built, and after the game is over.
    pub arena: Option<Arena>,
    /// The chest that a click would open.
    pub highlighted: Option<usize>,
    scene: Option<ModelResource>,
    palette: Palette,
    hud: hud::Hud,
    overview: overview::Overview,
    touch_controls: TouchControls,
    opening: covers::Opening,
    ending: covers::Ending,
    debug: debug::Panel,
    buttons: Buttons<Command>,
    screen: Screen,
    /// The instance of the scene, and its node that has the script.
    root: Handle<Node>,
    builder: Handle<Node>,
    seed: u64,
    /// A seed that was asked for serves every run.
    keeps_seed: bool,
    record: Record,
    /// Whether this run can set a record, and the record as it began.
    counts: bool,
    best_before: u32,
}

impl KeyHunt {
    pub fn bind(binder: &mut Binder) -> Self {
        let scene = binder.data.get(SCENE);
        let (hunt, palette) = (script_of::<Hunt>(&scene), script_of::<Palette>(&scene));
        binder.faults.extend(faults(hunt.as_ref(), palette.is_some()));

        let mut buttons = Buttons::default();
        binder.open("key_hunt_hud", &[Screen::Playing, Screen::Released, Screen::Paused]);
        let touched = [
            (Control::Fire, "TouchOpen"),
            (Control::Overview, "TouchView"),
            (Control::Back, "TouchMenu"),
        ];
        let touched = touched.map(|(control, name)| (control, binder.any(name)));
        Self {
            touch_controls: TouchControls::bind(binder, touched.into()),
            hud: hud::Hud::bind(binder, &mut buttons),
            overview: overview::Overview::bind(binder),
            opening: covers::Opening::bind(binder, &mut buttons),
            ending: covers::Ending::bind(binder, &mut buttons),
            debug: debug::Panel::bind(binder, &mut buttons),
            buttons,
            hunt: hunt.unwrap_or_default(),
            palette: palette.unwrap_or_default(),
            scene,
            run: Run::default(),
            arena: None,
            highlighted: None,
            screen: Screen::Start,
            root: Handle::NONE,
            builder: Handle::NONE,
            seed: 0,
            keeps_seed: false,
            record: Record::default(),
            counts: false,
            best_before: 0,
        }
    }

    fn obey(&mut self, ctx: &mut Context, command: Command) -> Option<Request> {
        match (command, self.run.phase()) {
            (Command::Start, Phase::Over(_)) => {
                self.seed = if self.keeps_seed { self.seed } else { ctx.play.fresh_seed() };
                self.begin_run(ctx, 1);
            }
            (Command::Start, Phase::Ready) | (Command::Restart, _) => self.begin_run(ctx, 1),
            (Command::Start, _) => self.screen = Screen::Playing,
            (Command::Randomize, Phase::Ready) => self.seed = ctx.play.fresh_seed(),
            (Command::Randomize, _) => {
                self.seed = ctx.play.fresh_seed();
                self.begin_run(ctx, 1);
                // The pointer stays with the panel, for another try.
                self.screen = Screen::Released;
            }
            (Command::Release, _) => self.screen = Screen::Released,
            (Command::ToggleDebug, _) => {
                self.debug.is_on ^= true;
                // Its buttons need the pointer.
                if self.screen.runs_world() {
                    self.screen = if self.debug.is_on { Screen::Released } else { Screen::Playing };
                }
            }
            (Command::Ask(request), _) => return Some(request),
        }
        None
    }

    /// What the keys and the buttons mean on the screen that is up.
    fn command_for(&self, intents: &Intents, around: Surroundings) -> Option<Command> {
        use Screen::{GameOver, Playing, Released};
        match self.screen {
            _ if intents.debug => Some(Command::ToggleDebug),
            Screen::Start | GameOver if intents.restart || intents.confirm => Some(Command::Start),
            Screen::Start | GameOver if intents.back => Some(Command::Ask(Request::Title)),
            Playing if intents.back || around.interrupted => Some(Command::Release),
            Released if intents.cancel => Some(Command::Ask(Request::Title)),
            Released if intents.back || intents.confirm || intents.select => Some(Command::Start),
            _ => intents.presses.iter().find_map(|press| self.buttons.pressed(press)),
        }
    }

    fn present(&mut self, ctx: &mut Context, around: Surroundings, dt: f32) {
        if let Some(arena) = &self.arena {
            self.overview.update(ctx, arena);
        }
        let (ui, best) = (&*ctx.ui, self.record.best_round);
        self.debug.update(ui, self.seed, &self.run);
        match self.screen {
            Screen::Start => self.opening.update(ui, ctx.space, best),
            Screen::GameOver => {
                let flight = (self.hunt.motion(), &ctx.play.world.effects);
                self.ending.update(ui, (ctx.space, around.density), flight, dt);
            }
            screen => {
                self.hud.show_run(ui, &self.run, best, dt);
                self.hud.show_time(ui, &self.run, *self.hunt.round_time, ctx.play.settings.flashes);
                self.hud.show_controls(ui, around, screen, self.highlighted.is_some(), ctx.space);
                self.touch_controls
                    .update(ui, around.fingers.filter(|_| screen == Screen::Playing));
            }
        }
    }
}

/// What the check of each field on its own does not find.
fn faults(hunt: Option<&Hunt>, has_palette: bool) -> Vec<Fault> {
    let Some(hunt) = hunt.filter(|_| has_palette) else {
        return vec![Fault::in_file(SCENE, "is missing, or lacks its Hunt or its Palette script")];
    };
    let tiles = [("wall", &hunt.wall), ("floor", &hunt.floor), ("ceiling", &hunt.ceiling)];
    let hollow = tiles.iter().filter(|(_, tile)| Stamp::new(tile).footprint().half_width <= 0.0);
    let problem = "needs a collider, whose width is taken for one cell";
    hollow.map(|(field, _)| Fault::in_file(SCENE, problem).at_field(field)).collect()
}

impl Mode for KeyHunt {
    fn enter(&mut self, ctx: &mut Context, start: Start) {
        self.root = self.scene.as_ref().map_or(Handle::NONE, |scene| scene.instantiate(ctx.scene));
        let builder = ctx.scene.graph.find(self.root, &mut |node| node.has_script::<Hunt>());
        self.builder = builder.map_or(Handle::NONE, |(node, _)| node);
        (self.seed, self.keeps_seed) =
            (start.seed.unwrap_or_else(|| ctx.play.fresh_seed()), start.seed.is_some());
        (self.run, self.screen, self.debug.is_on) = (Run::default(), Screen::Start, false);
        self.record = ctx.profile.load();
        if let Some(round) = start.level {
            self.begin_run(ctx, round);
        }
    }

    fn leave(&mut self, ctx: &mut Context) {
        (self.arena, self.highlighted) = (None, None);
        ctx.scene.graph.remove_node(self.root);
    }

    fn screen(&self) -> Screen {
        self.screen
    }

    fn update(
        &mut self,
        ctx: &mut Context,
        intents: &Intents,
        around: Surroundings,
        dt: f32,
    ) -> Option<Request> {
        let command = self.command_for(intents, around);
        let request = command.and_then(|command| self.obey(ctx, command));
        self.screen = match self.screen {
            Screen::Playing | Screen::Released if around.hidden => Screen::Paused,
            Screen::Paused if !around.hidden => Screen::Released,
            screen => screen,
        };
        if self.screen.runs_world() {
            self.overview.is_on ^= intents.overview || intents.map;
            self.hunt(ctx, intents, dt);
        }
        self.present(ctx, around, dt);
        request
    }

    /// A press beside the panels goes back to play.
    fn interpret(&mut self, ui: &UserInterface, intents: &mut Intents, around: Surroundings) {
        let panels = [self.hud.menu, self.debug.plate].map(|panel| &ui[panel]);
        let on_panel =
            |at| panels.iter().any(|it| it.visibility() && it.screen_bounds().contains(at));
        let on_maze =
            |contact: &Contact| contact.phase == TouchPhase::Started && !on_panel(contact.at);
        intents.select |= self.screen == Screen::Released && around.contacts.iter().any(on_maze);
    }

    fn touch_layout(&self, ui: &UserInterface) -> TouchLayout {
        self.touch_controls.layout(ui)
    }

    fn status(&self, play: &Play) -> serde_json::Value {
        json!({
            "seed": self.seed.to_string(),
            "level": self.run.round(),
            "state": debug::name_of(self.run.phase()),
            "seconds_left": self.run.seconds_left(),
            "key": self.run.has_key(),
            "highlighted": self.highlighted,
            "overview": self.overview.is_on,
            "best": self.record.best_round,
            "pitch": play.world.player.pitch,
        })
    }

    fn chart(&self, _: &Loaded, seed: u64, level: u32) -> Result<Chart, String> {
        if !(1..=FURTHEST).contains(&level) {
            return Err(format!("there is no level {level}: choose a round from 1 to {FURTHEST}"));
        }
        let round = Round::new(seed, level, &self.hunt.pace());
        Ok(Chart {
            name: format!("Key Hunt, round {level}"),
            rows: round.grid.to_rows(),
            start: round.start.cell,
            exit: round.exit.cell,
            chests: round.chests.iter().map(|chest| chest.cell).collect(),
            ..Chart::default()
        })
    }

    fn last_level(&self, _: &Loaded) -> u32 {
        AUTOPLAYED
    }
}
