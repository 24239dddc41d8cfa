//! What buttons and keys do on the title, the tutorial and the settings.

use super::Session;
use crate::input::Intents;
use crate::modes::{ModeName, Request, Start};
use crate::play::World;
use crate::prelude::*;
use crate::screens::{Command, Screen, Tab};
use fyrox::gui::{button::ButtonMessage, message::UiMessage, widget::WidgetMessage, UserInterface};

impl Session {
    pub fn handle_message(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        message: &UiMessage,
    ) {
        if matches!(message.data(), Some(ButtonMessage::Click)) {
            if !self.armed {
                return;
            }
            if self.screen() != Screen::Board {
                self.play.sound(&self.data.content.sounds.click, None, 0.7);
            }
            // Or Enter and Space would press that button again.
            ui.send(ui.root(), WidgetMessage::Focus);
        }
        self.screens.title.handle(ui, message);
        self.screens.settings.handle(message, &mut self.play, &mut self.chores);
        if let Some(command) = self.screens.buttons.clicked(message) {
            self.obey(scene, ui, command);
        } else if self.covering.is_none() {
            let request = self.with_mode(scene, ui, |mode, ctx| mode.handle_message(ctx, message));
            self.grant(scene, ui, request.flatten());
        }
        self.follow_screen(ui);
    }

    /// What the keys mean on the screen that is up.
    pub(super) fn command_for(&self, intents: &Intents) -> Option<Command> {
        match self.screen() {
            Screen::Title if intents.confirm => Some(Command::Play(ModeName::Backrooms)),
            Screen::Tutorial | Screen::Settings if intents.back => Some(Command::Close),
            Screen::Tutorial if intents.page != 0 => Some(Command::TurnPage(intents.page)),
            _ => None,
        }
    }

    pub(super) fn obey(&mut self, scene: &mut Scene, ui: &mut UserInterface, command: Command) {
        let maths = self.screens.title.maths(ui);
        let start = Start { seed: self.seed, maths, ..Start::default() };
        match command {
            Command::Play(name) => self.enter(scene, ui, name, start),
            Command::Continue(index) => {
                self.enter(scene, ui, ModeName::Backrooms, Start { saved: Some(index), ..start });
                self.announce_pack();
            }
            Command::Tutorial => {
                self.covering = Some(Screen::Tutorial);
                self.screens.tutorial.open(ui);
            }
            Command::TurnPage(by) => self.screens.tutorial.turn(ui, by),
            Command::Settings(tab) => {
                self.covering = Some(Screen::Settings);
                self.screens.settings.open(tab);
                self.screens.settings.update(ui, &mut self.play);
            }
            Command::Close => self.covering = None,
        }
    }

    pub(super) fn grant(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        request: Option<Request>,
    ) {
        match request {
            Some(Request::Title) => self.leave(scene, ui),
            Some(Request::Settings) => self.obey(scene, ui, Command::Settings(Tab::Controls)),
            None => {}
        }
    }

    pub(super) fn enter(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        name: ModeName,
        start: Start,
    ) {
        self.leave(scene, ui);
        self.active = Some(name);
        self.with_mode(scene, ui, |mode, ctx| mode.enter(ctx, start));
    }

    fn leave(&mut self, scene: &mut Scene, ui: &mut UserInterface) {
        if self.with_mode(scene, ui, |mode, ctx| mode.leave(ctx)).is_none() {
            return;
        }
        self.active = None;
        let world = std::mem::replace(&mut self.play.world, World::new(0, 0));
        if scene.graph.is_valid_handle(world.root) {
            scene.graph.remove_node(world.root);
        }
        self.play.events.clear();
        self.play.needs_building = false;
        self.mixer.stop_effects(&mut scene.graph);
        self.mixer.set_music(&mut scene.graph, &self.data.content.sounds.music);
    }
}
