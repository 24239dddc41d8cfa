//! What the player can ask for, with any device, and what comes of it.

use super::panel::{Page, Slider};
use super::places::Block;
use super::{EmojiDash, View};
use crate::devices::Surroundings;
use crate::input::Intents;
use crate::modes::{Context, Request};
use fyrox::gui::UserInterface;
use rules::emoji_dash::{Character, Preset, Rgb};
use rules::grid::Side;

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
    /// To under a finger, so many pixels from the window's left.
    Slide(Slider, f32),
    /// By so many stops.
    Nudge(Slider, i32),
}

impl EmojiDash {
    pub(super) fn read(
        &mut self,
        ui: &UserInterface,
        intents: &Intents,
        around: Surroundings,
    ) -> Vec<Action> {
        let (controls, playing) = (&mut self.controls, self.view == View::Maze);
        let field = playing.then(|| self.places.room(Block::Field));
        // A swipe is never longer for being on a large screen.
        let unit = self.places.scale.min(around.density);
        let touch = |&contact| controls.touch(ui, contact, field, unit);
        let mut actions: Vec<Action> = around.contacts.iter().filter_map(touch).collect();
        if around.hidden {
            controls.let_go();
        }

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
            actions.extend(intents.steps.iter().filter_map(|&side| controls.steer(ui, side)));
            actions.extend((chooses || intents.jump).then(|| controls.select(ui)).flatten());
            if around.gamepad {
                controls.raise_ring(ui);
            }
            let turns = self.view == View::Panel && intents.scroll != 0;
            keys.push((turns, Action::Page(self.panel.page.turned(intents.scroll))));
        }
        actions.extend(keys.into_iter().filter_map(|(pressed, action)| pressed.then_some(action)));
        actions
    }

    pub(super) fn turn_to(&mut self, view: View) {
        self.view = view;
        self.results.page = 0;
        self.controls.let_go();
        self.controls.hide_ring();
    }

    pub(super) fn perform(&mut self, ctx: &mut Context, action: Action) -> Option<Request> {
        if !matches!(action, Action::Step(_) | Action::Hint | Action::Slide(..)) {
            ctx.play.sound(&ctx.data.content.sounds.click, None, 0.5);
        }
        let journey = &mut self.journey;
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
            Action::Defaults => journey.reset_options(),
            Action::Page(page) => self.panel.page = page,
            Action::Preset(preset) => journey.options = preset.applied_to(journey.options),
            Action::Character(character) => journey.options.character = character,
            Action::Fog => journey.options.fog ^= true,
            Action::Paint(colour) => *self.panel.page.colour(&mut journey.options) = colour,
            Action::Slide(slider, x) => self.panel.slide(ctx.ui, journey, slider, x),
            Action::Nudge(slider, stops) => self.panel.nudge(journey, slider, stops),
        }
        None
    }
}
