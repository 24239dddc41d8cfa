//! What the player can ask for, with any device, and what comes of it.

use super::panel::{Page, Slider};

use super::places::Block;
use super::{EmojiDash, View};
use crate::input::Surroundings;
use crate::input::{Intents, Slide};
use crate::modes::{Context, Request};
use crate::screens::{Binder, Buttons, Feel};
use strum::IntoEnumIterator;

use rules::emoji_dash::{Character, Preset, Rgb};
use rules::level::grid::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Step(Side),
    Hint,
    Restart,
    NewMaze,
    TurnTo(View),
    Ask(Request),
    MoreResults,
    Generate,
    Defaults,
    Page(Page),
    Preset(Preset),
    Character(Character),
    Fog,
    Paint(Rgb),
    Slide(Slider, Slide),
}

const BUTTONS: [(&str, Action); 16] = [
    ("Menu", Action::TurnTo(View::Menu)),
    ("Edit", Action::TurnTo(View::Panel)),
    ("Hint", Action::Hint),
    ("Restart", Action::Restart),
    ("Best", Action::TurnTo(View::Results)),
    ("NewMaze", Action::NewMaze),
    ("NextLevel", Action::NewMaze),
    ("Again", Action::Restart),
    ("Resume", Action::TurnTo(View::Maze)),
    ("MenuRestart", Action::Restart),
    ("MenuEdit", Action::TurnTo(View::Panel)),
    ("MenuBest", Action::TurnTo(View::Results)),
    ("Settings", Action::Ask(Request::Settings)),
    ("ToTitle", Action::Ask(Request::Title)),
    ("CloseResults", Action::TurnTo(View::Maze)),
    ("MoreResults", Action::MoreResults),
];

pub fn key_name(side: Side) -> &'static str {
    match side {
        Side::North => "Up",
        Side::East => "Right",
        Side::South => "Down",
        Side::West => "Left",
    }
}

pub(super) fn bind(binder: &mut Binder) -> Buttons<Action> {
    let mut buttons = Buttons::default();
    Buttons::default().add_any(binder, Block::Field.into(), Feel::Swiped, ());
    for side in Side::iter() {
        buttons.add_any(binder, key_name(side), Feel::Instant, Action::Step(side));
    }
    for (name, action) in BUTTONS {
        buttons.add_any(binder, name, Feel::Tap, action);
    }
    buttons
}

impl EmojiDash {
    pub(super) fn read(&self, intents: &Intents, around: Surroundings) -> Vec<Action> {
        let pressed =
            intents.presses.iter().filter_map(|press| match self.buttons.pressed(press)? {
                Action::Slide(slider, _) => Some(Action::Slide(slider, press.slide?)),
                action => Some(action),
            });
        let (mut actions, playing) = (Vec::from_iter(pressed), self.view == View::Maze);
        let chooses = intents.select || intents.confirm;
        let toggle = |view| Action::TurnTo(if playing { view } else { View::Maze });
        let mut keys = vec![(intents.back, toggle(View::Menu)), (intents.map, toggle(View::Panel))];
        if playing {
            actions.extend(intents.steps.iter().copied().map(Action::Step));
            // A gamepad's jump button is also its yes, which is too easily pressed to end a maze.
            let new_maze = if around.gamepad { intents.drop } else { intents.jump };
            keys.extend([
                (new_maze || (chooses && self.journey.run.is_home()), Action::NewMaze),
                (intents.restart, Action::Restart),
                (intents.use_pressed, Action::Hint),
            ]);
        } else {
            let turns = self.view == View::Panel && intents.scroll != 0;
            keys.push((turns, Action::Page(self.panel.page.turned(intents.scroll))));
        }
        actions.extend(keys.into_iter().filter_map(|(pressed, action)| pressed.then_some(action)));
        actions
    }

    pub(super) fn turn_to(&mut self, view: View) {
        self.view = view;
        self.results.page = 0;
    }

    pub(super) fn perform(&mut self, ctx: &mut Context, action: Action) -> Option<Request> {
        if !matches!(action, Action::Step(_) | Action::Hint | Action::Slide(..)) {
            ctx.play.sound(&ctx.data.content.sounds.click, None, 0.5);
        }
        let (journey, is_sure) = (&mut self.journey, std::mem::take(&mut self.panel.doubts));
        match action {
            Action::Step(side) => journey.run.press(side),
            Action::Hint => {
                if journey.run.ask_for_hint() {
                    ctx.play.sound(&self.sounds.hint, None, 1.0);
                }
            }
            Action::Restart => {
                journey.restart();
                self.turn_to(View::Maze);
            }
            Action::NewMaze => journey.new_maze(),
            Action::TurnTo(view) => self.turn_to(view),
            Action::Ask(request) => return Some(request),
            Action::MoreResults => self.results.page += 1,
            Action::Generate => journey.generate(),
            Action::Defaults if is_sure => journey.reset_options(),
            Action::Defaults => self.panel.doubts = true,
            Action::Page(page) => self.panel.page = page,
            Action::Preset(preset) => journey.options = preset.applied_to(journey.options),
            Action::Character(character) => journey.options.character = character,
            Action::Fog => journey.options.fog ^= true,
            Action::Paint(colour) => *self.panel.page.colour(&mut journey.options) = colour,
            Action::Slide(slider, slide) => self.panel.slide(journey, slider, slide),
        }
        None
    }
}
