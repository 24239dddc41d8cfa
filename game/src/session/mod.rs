//! The game once its data has loaded: the title, the settings, and the mode that is being played.

mod comfort;
mod commands;
mod courses;
pub mod devices;
mod failure;
mod homework;
mod interpret;
pub(crate) mod launch;
mod needing;
mod reloading;
mod update;

pub use crate::base::HostCommand;
pub use failure::Failure;
pub(crate) use launch::Launch;

use crate::data::{Loaded, Need};
use crate::drawing::{new_scene, Stage};
use crate::input::TouchLayout;

use crate::input::packs::PackFile;
use crate::input::settings::Settings;
use crate::modes::{campaign, emoji_dash, key_hunt, Context, Mode, ModeName, Start};
use crate::screens::{Binder, Layouts, Page, Screen, Screens};
use crate::world::art::AnimationClock;
use crate::world::play::Play;
use crate::world::prelude::*;
use crate::world::sound::Mixer;
use rules::seed::{stream, Concern};

use fyrox::gui::font::FontResource;
use maths::learning::Course;
use rules::profile::Profile;
use rules::progress::{Date, Records};
use std::any::Any;

/// In the order of [`ModeName`].
type Modes = Vec<Box<dyn Mode>>;

pub struct Session {
    pub play: Play,
    pub screens: Screens,
    pub data: Loaded,
    pub profile: Profile,
    pub host_commands: Vec<HostCommand>,
    layouts: Layouts,
    modes: Modes,
    active: Option<ModeName>,
    /// The mode to enter once its files have loaded.
    postponed: Option<(ModeName, Start)>,
    /// The tutorial or the settings, over the title or the mode.
    covering: Option<Screen>,
    /// What the layouts show.
    shown: (Option<ModeName>, Screen),
    /// Files of questions that wait for the next input.
    offered: Vec<PackFile>,
    seed: Option<u64>,
    classic: bool,
    today: Option<Date>,
    /// The course in force is a teacher's. Then the title's course, and the same of that.
    class: bool,
    usual: (Course, bool),
    assignment: homework::Assignment,
    /// Seconds until what could not be saved is tried again.
    next_retry: f32,
    /// What is wrong with the file that a designer has just saved.
    fault: Option<String>,
    /// Where the player stood when the data was swapped.
    standing: Option<crate::world::play::Pose>,
    /// Present where the game can be quit, and true once the player has asked to.
    pub(crate) quits: Option<bool>,
    /// The settings as they were last put into effect.
    applied: Settings,
    /// The render scale from the page's address, until the player chooses another.
    asked_scale: Option<f32>,
    mixer: Mixer,
    animation_clock: AnimationClock,
    font: FontResource,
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

        let font = ui[screens.notices.text].cast().map(Text::font).unwrap_or_default();
        let mut scene = new_scene();
        stage.warm_up(data.paints());
        let mut play = Play::new(data.content.clone(), stage);
        play.luck = stream(launch.luck.unwrap_or_else(rand::random), 0, Concern::Effects);
        (play.settings, play.comfort) =
            (profile.load::<Settings>().within_limits(), launch.terms.comfort);
        play.impose_comfort();
        play.currency = launch.currency;
        play.course = Course::new(launch.selection(&play.settings.selection), None);
        let pack = launch.pack.as_ref().map(|file| file.open(&font, play.content.last_level()));
        play.course.pack = pack.transpose().map_err(Failure::Other)?;
        let mut class =
            launch.pack.is_some() || launch.topics.is_some() || launch.hardest.is_some();
        let assignment = homework::Assignment::new(launch, play.course.pack.clone())
            .map_err(|error| Failure::Other(error.to_string()))?;
        if assignment.set.is_some() {
            // The questions are the homework's alone, and the title's game is the pupil's own.
            play.course = Course::new(play.settings.selection.clone(), None);
            class = false;
        }
        let mut session = Self {
            class,
            usual: (play.course.clone(), class),
            assignment,
            next_retry: 0.0,
            quits: None,
            fault: None,
            standing: None,
            mixer: Mixer::new(&mut scene.graph, &data.content.sounds),
            animation_clock: AnimationClock::default(),
            applied: play.settings.clone(),
            play,
            screens,
            data,
            profile,
            host_commands: Vec::new(),
            layouts,
            modes,
            active: None,
            postponed: None,
            covering: None,
            shown: (None, Screen::Title),
            offered: Vec::new(),
            seed: launch.seed,
            classic: launch.classic,
            today: launch.today,
            asked_scale: launch.scale,
            font,
        };
        session.begin(&mut scene, ui, launch)?;
        Ok((session, scene))
    }

    fn bind(data: &Loaded, ui: &mut UserInterface) -> Result<(Modes, Screens, Layouts), Failure> {
        let mut binder = Binder::new(ui, data);
        let mut bind = |name: ModeName| -> Box<dyn Mode> {
            if data.lacks(Need::Mode(name)) {
                return Box::new(needing::Unloaded);
            }
            binder.owner = Some(name);
            name.bind(&mut binder)
        };
        let modes = ModeName::iter().map(&mut bind).collect();
        binder.owner = None;
        let screens = Screens::bind(&mut binder);
        Ok((modes, screens, binder.finish().map_err(Failure::Data)?))
    }

    fn begin(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        launch: &Launch,
    ) -> Result<(), Failure> {
        self.mode_named(launch.mode)
            .chart(&self.data, 0, launch.level.unwrap_or(1))
            .map_err(Failure::Other)?;
        self.apply_settings(scene, ui);
        self.screens.title.maths = !launch.no_maths;
        // A designer who tries a scene of their own does not want the title first.
        let trial = !self.data.is_campaign();
        if self.assignment.set.is_some() {
            if self.screens.homework.is_none() {
                return Err(Failure::Other("this game's data has no screens for homework".into()));
            }
            self.open_page(scene, ui, Page::Homework);
        } else if trial
            || launch.daily.is_some()
            || launch.level.is_some()
            || launch.mode != ModeName::default()
        {
            let level = launch.level.or(self.data.first_level());
            let start = Start { level, daily: launch.daily, ..self.start() };
            self.enter(scene, ui, launch.mode, start);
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
        let (seed, maths, classic) = (self.seed, self.screens.title.maths, self.classic);
        Start { seed, maths, classic, ..Start::default() }
    }

    pub fn screen(&self) -> Screen {
        self.covering.unwrap_or(self.screen_below())
    }

    /// True on a menu that changes only when the player does something.
    pub(crate) fn is_still(&self) -> bool {
        use Screen::*;
        let is_menu = match self.screen() {
            Title | Tutorial | Settings | Paused | Mistakes => true,
            screen => screen == Start && self.active.is_none(),
        };
        is_menu && !self.screens.notices.is_counting_down()
    }

    fn screen_below(&self) -> Screen {
        self.current().map_or(Screen::Title, Mode::screen)
    }

    /// `None` at the title.
    pub fn mode_name(&self) -> Option<ModeName> {
        self.active
    }

    pub fn current(&self) -> Option<&(dyn Mode + 'static)> {
        self.active.map(|name| self.mode_named(name))
    }

    pub fn mode_named(&self, name: ModeName) -> &(dyn Mode + 'static) {
        &*self.modes[name as usize]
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
        let Self { play, data, profile, mixer, host_commands, class, .. } = self;
        let space = self.layouts.space(ui);
        let mut ctx =
            Context { play, scene, ui, data, profile, mixer, host_commands, space, class };
        Some(call(&mut *self.modes[self.active? as usize], &mut ctx))
    }

    /// A key, button or finger has gone down.
    pub fn pressed(&mut self, ui: &UserInterface) {
        match (self.page(), self.active) {
            (Some(_), _) => self.screens.homework.iter().for_each(|it| it.naming.key_pressed(ui)),
            (None, Some(name)) => self.modes[name as usize].pressed(ui),
            (None, None) => {}
        }
    }

    pub fn touch_layout(&self, ui: &UserInterface) -> TouchLayout {
        self.current()
            .filter(|_| self.screen() == Screen::Playing)
            .map(|mode| mode.touch_layout(ui))
            .unwrap_or_default()
    }

    /// The daily descent's result, once the player has asked to copy it. With the game's `address`
    /// it ends in a link, and otherwise in a command.
    pub fn take_result(&mut self, address: Option<&str>) -> Option<String> {
        let mode: &mut dyn Any = &mut *self.modes[self.active? as usize];
        let campaign = mode.downcast_mut::<campaign::Campaign>()?;
        let daily = std::mem::take(&mut campaign.wants_to_share).then(|| campaign.daily())??;
        let text = daily.share(campaign.daily_result(&self.play)?, address.unwrap_or_default());
        Some(if address.is_some() { text } else { text.replace("?daily=", "backrooms --daily ") })
    }

    /// Puts QUIT on the title. True once it has been pressed.
    pub fn should_quit(&mut self) -> bool {
        *self.quits.get_or_insert(false)
    }

    /// Joins the files of another profile, by their names, to this one's. Nothing here is lost.
    pub fn import(&mut self, files: Vec<(String, Vec<u8>)>) {
        let imports = [
            Profile::import::<campaign::Saves>,
            Profile::import::<campaign::Homeworks>,
            Profile::import::<Settings>,
            Profile::import::<Records>,
            Profile::import::<key_hunt::Record>,
            Profile::import::<emoji_dash::Record>,
        ];
        let refused = files.iter().filter(|(name, bytes)| {
            !imports.iter().any(|import| import(&mut self.profile, name, bytes))
        });
        let refused: Vec<&str> = refused.map(|(name, _)| name.as_str()).collect();
        self.tell(match refused[..] {
            _ if refused.len() == files.len() => {
                "✗ Not loaded: that file holds no progress that this game can read.".into()
            }
            [] => {
                "✓ That file's runs, records and settings have joined those that were here.".into()
            }
            _ => format!("Loaded all but {}, which this game cannot read.", refused.join(", ")),
        });
        self.play.settings = self.profile.load::<Settings>().within_limits();
        self.play.impose_comfort();
        if !self.class && self.active.is_none() {
            self.usual.0 =
                Course::new(self.play.settings.selection.clone(), self.play.course.pack.take());
            self.play.course = self.usual.0.clone();
        }
        // So that the title is shown afresh, with its runs.
        self.shown.1 = Screen::Start;
    }

    /// Shows the result of something that the player has just done.
    pub fn tell(&mut self, notice: impl Into<String>) {
        self.screens.notices.answer(notice.into());
    }
}
