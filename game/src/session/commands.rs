//! What buttons and keys do on the title, the tutorial and the settings.

use super::{needing::Unloaded, Session};
use crate::input::Intents;
use crate::modes::{ModeName, Request, Start};
use crate::screens::{Command, Screen, Switch, Tab};
use crate::world::play::World;
use crate::world::prelude::*;
use std::any::Any;

impl Session {
    /// Works the screens that no mode owns. True if that has used the input up.
    pub(super) fn press(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        intents: &Intents,
    ) -> bool {
        for press in &intents.presses {
            if self.screen() != Screen::Board {
                self.play.sound(&self.data.content.sounds.click, None, 0.7);
            }
            match self.screens.title.press(press) {
                Some(Switch::Maths) => self.offer_runs(ui),
                Some(Switch::Daily) => {
                    let daily = Some(self.today.unwrap_or_else(super::launch::today));
                    self.enter(scene, ui, ModeName::Backrooms, Start { daily, ..self.start() });
                }
                Some(Switch::Records) => self.show_records(ui, 0),
                Some(Switch::Quit) => self.quits = Some(true),
                None if self.covering == Some(Screen::Settings) => {
                    self.choosing(scene, ui, |session| {
                        session.screens.settings.press(
                            press,
                            &mut session.play,
                            &mut session.host_commands,
                        )
                    })
                }
                None => {}
            }
        }
        if self.work_homework(scene, ui, intents) {
            return true;
        }
        let command = self.command_for(intents);
        command.map(|command| self.obey(scene, ui, command)).is_some()
    }

    fn command_for(&self, intents: &Intents) -> Option<Command> {
        match self.screen() {
            Screen::Title if intents.confirm => Some(Command::Continue(0)),
            _ if self.covering.is_some() && intents.back => Some(Command::Close),
            Screen::Tutorial if intents.page != 0 => Some(Command::TurnPage(intents.page)),
            _ => intents.presses.iter().find_map(|press| self.screens.buttons.pressed(press)),
        }
    }

    fn obey(&mut self, scene: &mut Scene, ui: &mut UserInterface, command: Command) {
        let start = self.start();
        match command {
            Command::Play(name) => self.enter(scene, ui, name, start),
            // With no run to continue, Enter begins one.
            Command::Continue(button) => {
                let saved = if button == 0 { self.saved_runs().1 } else { Some(usize::MAX) };
                self.enter(scene, ui, ModeName::Backrooms, Start { saved, ..start });
                if self.screen() == Screen::Playing {
                    self.announce_pack();
                }
            }
            Command::Tutorial => {
                self.covering = Some(Screen::Tutorial);
                self.screens.tutorial.open(ui);
            }
            Command::TurnPage(_) if self.covering == Some(Screen::Start) => {
                self.show_records(ui, 1)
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

    fn show_records(&mut self, ui: &UserInterface, pages_on: usize) {
        if let Some(board) = &mut self.screens.records {
            board.page += pages_on;
            board.show(ui, &self.profile.load(), self.play.content.last_level());
            self.covering = Some(Screen::Start);
        }
    }

    pub(super) fn offer_runs(&mut self, ui: &UserInterface) {
        let (saves, latest) = self.saved_runs();
        self.screens.title.offer_runs(
            ui,
            latest.map(|index| saves.runs[index].level),
            saves.runs.len(),
        );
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
        if (self.mode_named(name) as &dyn Any).is::<Unloaded>() {
            self.postponed = Some((name, start));
            return;
        }
        self.active = Some(name);
        self.with_mode(scene, ui, |mode, ctx| mode.enter(ctx, start));
    }

    pub(super) fn leave(&mut self, scene: &mut Scene, ui: &mut UserInterface) {
        if self.with_mode(scene, ui, |mode, ctx| mode.leave(ctx)).is_none() {
            return;
        }
        (self.active, self.play.run, self.play.homework) = Default::default();
        let world = std::mem::replace(&mut self.play.world, World::new(0, 0));
        if scene.graph.is_valid_handle(world.root) {
            scene.graph.remove_node(world.root);
        }
        self.play.course = self.usual.0.clone();
        self.class = self.usual.1;
        self.play.events.clear();
        self.play.needs_building = false;
        self.mixer.stop_effects(&mut scene.graph);
        self.mixer.set_music(&mut scene.graph, &self.data.content.sounds.music);
    }
}
