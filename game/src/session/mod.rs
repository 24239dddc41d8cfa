//! The game once its data has loaded: the title, the settings, and the mode that is being played.

mod applied;
mod challenges;
mod commands;
mod courses;
pub mod devices;
mod failure;
mod field_guide;
mod homework;
mod importing;
mod interpret;
pub(crate) mod launch;
mod modes;
mod reloading;
mod trying;
mod update;

pub use crate::base::HostCommand;
pub use failure::Failure;
pub(crate) use launch::Launch;

use crate::data::Loaded;
use crate::drawing::{new_scene, Stage};
use crate::input::packs::PackFile;
use crate::input::settings::Settings;
use crate::input::TouchLayout;
use crate::modes::{Context, Mode, ModeName, Start};
use crate::screens::{Binder, Layouts, Page, Screen, Screens};
use crate::world::art::AnimationClock;
use crate::world::play::Play;
use crate::world::prelude::*;
use crate::world::sound::Mixer;
use maths::learning::Course;
use modes::Modes;
use rules::profile::Profile;
use rules::progress::{Date, Pupil, Saves};
use rules::seed::{stream, Concern};
use std::any::Any;

pub struct Session {
    pub play: Play,
    pub screens: Screens,
    pub data: Loaded,
    pub profile: Profile,
    pub host_commands: Vec<HostCommand>,
    launch: Launch,
    layouts: Layouts,
    modes: Modes,
    courses: courses::Courses,
    homework: homework::HomeworkVisit,
    applied: applied::Applied,
    mixer: Mixer,
    animation_clock: AnimationClock,
    /// The tutorial, the field guide, the settings or a page, over the title or the mode.
    covering: Option<Screen>,
    /// What the layouts show.
    shown: (Option<ModeName>, Screen),
}

impl Session {
    pub fn new(
        data: Loaded,
        launch: &Launch,
        stage: Stage,
        mut profile: Profile,
        ui: &mut UserInterface,
    ) -> Result<(Self, Scene), Failure> {
        let (modes, screens, layouts) = Self::bind(&data, ui)?;
        let mut scene = new_scene();
        stage.warm_up(data.paints());
        let mut play = Play::new(data.content.clone(), stage);
        play.luck = stream(launch.luck.unwrap_or_else(rand::random), 0, Concern::Effects);
        Saves::upgrade(&mut profile);
        Pupil::upgrade(&mut profile);
        play.settings = profile.load::<Settings>().within_limits();
        (play.comfort, play.currency) = (launch.terms.comfort, launch.currency);
        // Both get the same chances, so those who played with no entities are raced with none.
        let is_peaceful = launch.challenges.iter().all(|it| it.entry.peaceful);
        play.comfort.no_entities |= is_peaceful && !launch.challenges.is_empty();
        play.address.clone_from(&launch.address);
        play.impose_comfort();
        let open = |file: &PackFile| file.open(&screens.font, play.content.last_level());
        let pack = launch.pack.as_ref().map(open).transpose().map_err(Failure::Other)?;
        let homework = homework::HomeworkVisit::new(launch, pack.clone())
            .map_err(|error| Failure::Other(error.to_string()))?;
        play.course = Course::new(play.settings.selection.clone(), None);
        // A homework's questions are its alone, and the title's game stays the pupil's own.
        if homework.set.is_none() {
            play.class = pack.is_some() || launch.topics.is_some() || launch.hardest.is_some();
            // A trial's level is the one that `map` shows, whatever its designer has chosen in play.
            let stored = Some(play.settings.selection.clone()).filter(|_| data.is_campaign());
            play.course = Course::new(launch.selection(&stored.unwrap_or_default()), pack);
        }
        let mut session = Self {
            launch: Launch { pack: None, ..launch.clone() },
            courses: courses::Courses::new(&play),
            applied: applied::Applied::new(&play.settings, launch.scale),
            mixer: Mixer::new(&mut scene.graph, &data.content.sounds),
            animation_clock: AnimationClock::new(&mut scene.graph),
            host_commands: Vec::new(),
            covering: None,
            shown: (None, Screen::Title),
            play,
            screens,
            data,
            profile,
            layouts,
            modes,
            homework,
        };
        session.begin(&mut scene, ui, launch)?;
        Ok((session, scene))
    }

    fn bind(data: &Loaded, ui: &mut UserInterface) -> Result<(Modes, Screens, Layouts), Failure> {
        let mut binder = Binder::new(ui, data);
        let (modes, screens) = (Modes::bind(&mut binder), Screens::bind(&mut binder));
        Ok((modes, screens, binder.finish().map_err(Failure::Data)?))
    }

    fn begin(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        launch: &Launch,
    ) -> Result<(), Failure> {
        // A challenge has levels of its own, which are checked as it is opened.
        if let Some(mode) = self.modes.named(launch.mode).filter(|_| launch.challenges.is_empty()) {
            mode.chart(&self.data, 0, launch.level.unwrap_or(1)).map_err(Failure::Other)?;
        }
        self.apply_settings(scene, ui);
        // A link to a level, a day or a class's questions is the same for everyone.
        let is_set = launch.level.is_some() || launch.daily.is_some() || self.play.class;
        // A designer who tries a scene of their own does not want the title first.
        let trial = !self.data.is_campaign();
        self.screens.title.maths =
            !launch.no_maths && (is_set || trial || self.play.settings.maths);
        if self.homework.set.is_some() {
            self.open_page(scene, ui, Page::SignIn);
        } else if !launch.challenges.is_empty() {
            self.open_challenges(scene, ui, &launch.challenges)?;
        } else if trial
            || launch.daily.is_some()
            || launch.level.is_some()
            || launch.mode != ModeName::default()
        {
            let level = launch.level.or(self.data.first_level());
            if trial {
                self.begin_trial(level.unwrap_or(1));
            }
            self.enter(
                scene,
                ui,
                launch.mode,
                Start { level, daily: launch.daily, ..self.start() },
            );
            if launch.level.is_some() || trial {
                self.screens.loading_sign.skip();
            }
        }
        self.announce_pack();
        self.show(ui);
        Ok(())
    }

    /// How a new run starts.
    fn start(&self) -> Start {
        let Launch { seed, classic, .. } = self.launch;
        Start { seed, maths: self.screens.title.maths, classic, ..Start::default() }
    }

    fn today(&self) -> Date {
        self.launch.today.unwrap_or_else(launch::today)
    }

    pub fn screen(&self) -> Screen {
        self.covering.unwrap_or(self.screen_below())
    }

    /// True on a menu that changes only when the player does something.
    pub(crate) fn is_still(&self) -> bool {
        use Screen::*;
        let is_menu = match self.screen() {
            Title | Tutorial | Guide | Settings | Paused | Mistakes | Race => true,
            screen => screen == Start && self.modes.active.is_none(),
        };
        is_menu && !self.screens.notices.is_counting_down()
    }

    fn screen_below(&self) -> Screen {
        self.current().map_or(Screen::Title, Mode::screen)
    }

    /// The homework's page that is up.
    pub fn page(&self) -> Option<Page> {
        self.layouts.page.filter(|page| self.covering == Some(page.screen()))
    }

    /// `None` at the title.
    pub fn mode_name(&self) -> Option<ModeName> {
        self.modes.active
    }

    pub fn current(&self) -> Option<&(dyn Mode + 'static)> {
        self.modes.current()
    }

    /// Only an export can lack a mode.
    pub fn mode_named(&self, name: ModeName) -> &(dyn Mode + 'static) {
        self.modes.named(name).expect("all the data has loaded")
    }

    /// The mode that is being played, if it is of this type.
    pub fn mode<M: Mode>(&self) -> Option<&M> {
        (self.current()? as &dyn Any).downcast_ref()
    }

    fn with_mode<R>(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        call: impl FnOnce(&mut dyn Mode, &mut Context) -> R,
    ) -> Option<R> {
        let today = self.today();
        let Self { play, data, profile, mixer, host_commands, .. } = self;
        let space = self.layouts.space(ui);
        let mut ctx =
            Context { play, scene, ui, data, profile, mixer, host_commands, space, today };
        Some(call(self.modes.current_mut()?, &mut ctx))
    }

    /// A key, button or finger has gone down.
    pub fn pressed(&mut self, ui: &UserInterface) {
        match self.page() {
            Some(_) => self.screens.homework.sign_in.field.take_typing(ui, true),
            None => self.modes.current_mut().into_iter().for_each(|mode| mode.pressed(ui)),
        }
    }

    pub fn touch_layout(&self, ui: &UserInterface) -> TouchLayout {
        let playing = self.current().filter(|_| self.screen() == Screen::Playing);
        playing.map(|mode| mode.touch_layout(ui)).unwrap_or_default()
    }

    /// The file is opened in the next update.
    pub fn open_pack(&mut self, file: PackFile) {
        self.courses.offered.push(file);
    }

    fn announce_pack(&mut self) {
        courses::announcement(&self.play.course).into_iter().for_each(|line| self.tell(line));
    }

    /// What the device's own keyboard has typed for [`HostCommand::Type`].
    pub fn set_typed(&mut self, text: &str) {
        self.homework.typed = Some(text.chars().take(100).collect());
    }

    /// Who has signed in to their homework.
    pub fn pupil(&self) -> Option<&Pupil> {
        self.homework.pupil.as_ref()
    }

    /// Their code for the homework that is set, as their page last showed it.
    pub(crate) fn handed_in(&self) -> Option<&rules::progress::HandedIn> {
        self.homework.own_code()
    }

    pub(crate) fn homework_status(&self) -> serde_json::Value {
        self.homework.status(self.play.homework.as_ref().map(|_| &self.play.run.learner))
    }

    /// Joins the files of another profile, by their names, to this one's.
    pub fn import(&mut self, files: Vec<(String, Vec<u8>)>) {
        let result = importing::import(&mut self.profile, files);
        self.tell(result);
        self.play.settings = self.profile.load::<Settings>().within_limits();
        self.play.impose_comfort();
        self.courses.follow_settings(&self.play);
        self.homework.read_work(&mut self.profile);
        if self.modes.active.is_none() {
            self.courses.back_to_title(&mut self.play);
        }
        // So that the title is shown afresh, with its runs.
        self.shown.1 = Screen::Start;
    }

    /// Shows the result of something that the player has just done.
    pub fn tell(&mut self, notice: impl Into<String>) {
        self.screens.notices.answer(notice.into());
    }
}
