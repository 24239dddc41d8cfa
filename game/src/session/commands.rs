//! What buttons and keys do on the title, the tutorial, the guide, the settings and a homework's pages.

use super::homework::Next;
use super::{HostCommand, Session};
use crate::input::Intents;
use crate::modes::{ModeName, Request, Saved, Start};
use crate::screens::{Action, Command, Page, Progress, Prompt, Screen, Switch, Tab};
use crate::world::play::World;
use crate::world::prelude::*;
use maths::learning::{Course, Schedule};
use rules::progress::{Saves, Summary};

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
                Some(Switch::Maths) => {
                    self.play.settings.maths = self.screens.title.maths;
                    self.offer_runs(ui)
                }
                Some(Switch::Daily) => {
                    let daily = Some(self.today());
                    self.enter(scene, ui, ModeName::Backrooms, Start { daily, ..self.start() });
                }
                Some(Switch::Review) => {
                    let start = Start { review: true, ..self.start() };
                    self.enter(scene, ui, ModeName::Backrooms, start);
                }
                Some(Switch::Records) => self.show_records(ui, 0),
                Some(Switch::Quit) => self.host_commands.push(HostCommand::Quit),
                None if self.covering == Some(Screen::Settings) => {
                    let before = self.play.course.clone();
                    self.screens.settings.press(press, &mut self.play, &mut self.host_commands);
                    self.keep_choice(scene, ui, &before);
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
            Screen::Title if intents.confirm => Some(Command::Continue),
            _ if self.covering.is_some() && intents.back => Some(Command::Close),
            Screen::Tutorial if intents.page != 0 => Some(Command::TurnPage(intents.page)),
            _ => intents.presses.iter().find_map(|press| self.screens.buttons.pressed(press)),
        }
    }

    fn obey(&mut self, scene: &mut Scene, ui: &mut UserInterface, command: Command) {
        let start = self.start();
        match command {
            Command::Play(name) => self.enter(scene, ui, name, start),
            Command::AllRuns => self.enter(
                scene,
                ui,
                ModeName::Backrooms,
                Start { saved: Some(Saved::AnyRun), ..start },
            ),
            // With no run to continue, Enter begins one.
            Command::Continue => {
                let saved = self.saved_runs().0.map(|run| Saved::Run(run.id));
                self.enter(scene, ui, ModeName::Backrooms, Start { saved, ..start });
                self.announce_pack();
            }
            Command::Tutorial => {
                self.covering = Some(Screen::Tutorial);
                self.screens.tutorial.open(ui);
            }
            Command::Guide => self.open_guide(ui),
            Command::Tile(tile) => self.screens.guide.choose(ui, tile),
            Command::TurnPage(by) if self.covering == Some(Screen::Guide) => {
                self.screens.guide.turn(ui, by)
            }
            Command::TurnPage(_) if self.covering == Some(Screen::Start) => {
                self.show_records(ui, 1)
            }
            Command::TurnPage(by) => self.screens.tutorial.turn(ui, by),
            Command::Settings(tab) => {
                self.covering = Some(Screen::Settings);
                self.screens.settings.open(tab);
                self.screens.settings.update(ui, &mut self.play, &self.layouts);
            }
            Command::Close => self.covering = None,
        }
    }

    fn show_records(&mut self, ui: &UserInterface, pages_on: usize) {
        self.screens.records.page += pages_on;
        self.screens.records.show(ui, &self.profile.load(), self.play.content.last_level());
        self.covering = Some(Screen::Start);
    }

    /// The run that CONTINUE leads to, and how many there are.
    fn saved_runs(&mut self) -> (Option<Summary>, usize) {
        let (saves, Start { seed, maths, .. }) = (Saves::load(&mut self.profile), self.start());
        let link = self.play.class.then_some((&self.play.course, seed, maths));
        (saves.to_continue(link).cloned(), saves.0.len())
    }

    pub(super) fn offer_runs(&mut self, ui: &UserInterface) {
        let (latest, count) = self.saved_runs();
        self.screens.title.offer_runs(ui, latest.map(|run| run.level), count);
        let due = self.profile.load::<Schedule>().due(self.today().day());
        self.screens.title.offer_review(ui, &due);
    }

    /// Keeps what the player has chosen since the course was `before`.
    pub(super) fn keep_choice(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        before: &Course,
    ) {
        if self.courses.keep_choice(before, &mut self.play) {
            self.with_mode(scene, ui, |mode, ctx| mode.keep(ctx));
        }
    }

    /// That of the homework that is being played.
    pub(super) fn progress(&self) -> Option<Progress> {
        let (set, _) = self.play.homework.as_ref()?;
        Some(Progress { right: set.progress(&self.play.run.learner).right, goal: set.goal })
    }

    /// True if that has used the input up.
    fn work_homework(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        intents: &Intents,
    ) -> bool {
        let (page, playing) =
            (self.page(), self.progress().filter(|_| self.screen() == Screen::Playing));
        let Self { homework, profile, screens, .. } = self;
        if let (Some(Page::SignIn), Some(text)) = (page, &intents.answer) {
            if homework.enter(text, profile, &mut screens.homework, ui) {
                self.open_page(scene, ui, Page::Homework);
            }
            return true;
        }
        let Some(action) = homework.action(page, playing, intents, &screens.homework) else {
            return false;
        };
        match homework.act(action, profile, &mut screens.homework, ui) {
            Some(Next::Page(page)) => self.open_page(scene, ui, page),
            Some(Next::Play(set, pupil)) => {
                self.covering = None;
                if self.play.homework.is_none() {
                    self.play.homework = Some((set, pupil));
                    self.enter(scene, ui, ModeName::Backrooms, Start::default());
                }
            }
            Some(Next::Leave(page)) => {
                // Leaving saves the run, so it comes before removing.
                self.leave(scene, ui);
                let removed = self.homework.pupil.iter().filter(|_| action == Action::Remove);
                removed.for_each(|pupil| pupil.remove(&mut self.profile));
                self.homework.sign_out(&self.profile);
                self.covering = None;
                page.into_iter().for_each(|page| self.open_page(scene, ui, page));
            }
            Some(Next::Host(command)) => self.host_commands.push(command),
            None => {}
        }
        true
    }

    pub(super) fn open_page(&mut self, scene: &mut Scene, ui: &mut UserInterface, page: Page) {
        self.with_mode(scene, ui, |mode, ctx| mode.keep(ctx));
        match page {
            Page::Homework => self.homework.read_work(&mut self.profile),
            Page::SignIn => self.screens.homework.sign_in.ask(ui, Prompt::Name),
        }
        (self.layouts.page, self.covering) = (Some(page), Some(page.screen()));
    }

    pub(super) fn grant(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        request: Option<Request>,
    ) {
        match request {
            Some(Request::Title) => self.leave(scene, ui),
            Some(Request::Guide) => self.open_guide(ui),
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
        if self.modes.named(name).is_none() {
            self.modes.postponed = Some((name, start));
            return;
        }
        self.modes.active = Some(name);
        self.with_mode(scene, ui, |mode, ctx| mode.enter(ctx, start));
    }

    pub(super) fn leave(&mut self, scene: &mut Scene, ui: &mut UserInterface) {
        if self.with_mode(scene, ui, |mode, ctx| mode.leave(ctx)).is_none() {
            return;
        }
        (self.modes.active, self.play.run, self.play.homework) = Default::default();
        let world = std::mem::replace(&mut self.play.world, World::new(0, 0));
        if scene.graph.is_valid_handle(world.root) {
            scene.graph.remove_node(world.root);
        }
        self.courses.back_to_title(&mut self.play);
        self.play.events.clear();
        self.screens.guide.unsaved = Default::default();
        self.play.needs_building = false;
        self.mixer.stop_effects(&mut scene.graph);
        self.mixer.set_music(&mut scene.graph, &self.data.content.sounds.music);
    }
}
