//! The plugin, which only wires the other folders together.

pub mod headless;
mod idle;
pub mod launch;
mod live;
mod plugin;
mod scripts;
pub mod status;
mod waiting;

use crate::autoplay::{Ending, Tape};
use crate::data::{self, Files, Loading, Need};
use crate::drawing::{self, meter, Stage};
use crate::input::Intents;
use crate::session::{devices::Devices, Failure, Launch, Session};
use crate::world::{play::Play, prelude::*};
use fyrox::asset::manager::ResourceManager;
use fyrox::gui::UiContainer;
use fyrox::scene::SceneContainer;
use fyrox::window::Window;

use rules::profile::Profile;
use std::io::{BufRead, Write};
use std::{path::Path, sync::Arc};
use waiting::Waiting;

/// Called before each update by the program that shows the game. It may return intents, which
/// are then used in place of the devices'.
pub type Companion = Box<dyn FnMut(&mut Game, &UserInterface) -> Option<Intents>>;

#[derive(Default)]
enum Phase {
    #[default]
    Unstarted,
    Loading(Box<Loading>),
    Ready(Box<Session>, Handle<Scene>),
    Failed(Failure),
}

#[derive(Default, Reflect)]
#[reflect(non_cloneable, hide_all)]
pub struct Game {
    launch: Launch,
    files: Arc<Files>,
    survey: data::Survey,
    late_sounds: data::LateSounds,
    /// Of the data that was loaded last.
    report: data::Report,
    phase: Phase,
    waiting: Waiting,
    /// Until the session's first update, the layouts hold their designer's sample text.
    has_updated: bool,
    stage: Stage,
    tape: Option<Tape>,
    watch: Option<live::Watch>,
    idle: idle::Idle,
    /// Present once there is a window.
    widgets: Option<drawing::Widgets>,
    pub devices: Devices,
    /// Where saves and settings go. Unless it is set before the data has loaded, none is kept.
    pub profile: Profile,
    pub companion: Option<Companion>,
    pub meter: meter::Meter,
    /// Leaves the world undrawn, to measure what a frame costs with nothing in it.
    pub empty_frames: bool,
}

/// The engine saves a plugin only to reload its code, and this one is linked in.
impl Visit for Game {
    fn visit(&mut self, _: &str, _: &mut Visitor) -> VisitResult {
        Ok(())
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Game").field("launch", &self.launch).finish_non_exhaustive()
    }
}

/// The parts of the engine that an update works with.
struct Host<'a> {
    scenes: &'a mut SceneContainer,
    uis: &'a mut UiContainer,
    resources: &'a ResourceManager,
    window: Option<&'a Window>,
    dt: f32,
}

impl Game {
    pub fn new(files: Files, launch: Launch) -> Self {
        let survey = data::Survey::new(&files, launch.scene.as_deref());
        let mut game = Self { survey, ..Self::default() };
        game.devices.touch = launch.touch;
        Self { files: Arc::new(files), launch, ..game }
    }

    /// For the files of an export, which has checked them. Each level and side mode is loaded when
    /// play comes to it.
    pub fn exported(files: Files, launch: Launch) -> Self {
        let game = Self::new(Files::default(), launch);
        let mut game = Self { files: Arc::new(files), survey: data::Survey::waived(), ..game };
        game.late_sounds.take_from(&game.files);
        game
    }

    /// The rest of an export's files, after [`Files::expect_more`].
    pub fn add_files(&mut self, more: Files) {
        self.files.contents().append(&mut more.contents());
        self.late_sounds.take_from(&self.files);
        self.files.expect_no_more();
    }

    /// True while the session stands still, until what play has come to has loaded.
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_on()
    }

    /// Writes every input to `out`. Call it once the profile is set. `build` tells this program
    /// from any other.
    pub fn record(&mut self, out: impl Write + 'static, build: String) -> Result<(), String> {
        let start = (&*self.files, &mut self.launch, &mut self.profile);
        Tape::record(Box::new(out), build, start).map(|tape| self.tape = Some(tape))
    }

    /// A game that takes its options, its profile and its input from a recording.
    pub fn replay(
        files: Files,
        recording: impl BufRead + 'static,
        build: &str,
    ) -> Result<Self, String> {
        let (tape, launch, profile) = Tape::replay(Box::new(recording), build, &files)?;
        Ok(Self { tape: Some(tape), profile, ..Self::new(files, launch) })
    }

    /// Plays each change to `folder`, which the game's files were read from, as it is saved.
    /// Does nothing while a recording is made or played, since that holds for one set of data.
    pub fn watch(&mut self, folder: &Path) -> Result<(), String> {
        if self.tape.is_none() {
            let watch = live::Watch::new(folder, self.files(), self.launch.scene.clone());
            let unwatched =
                |error| format!("changes to {} will not show: {error}", folder.display());
            self.watch = Some(watch.map_err(unwatched)?);
        }
        Ok(())
    }

    pub fn tape_ending(&self) -> Option<&Ending> {
        self.tape.as_ref()?.ending.as_ref()
    }

    pub fn files(&self) -> Arc<Files> {
        self.files.clone()
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Phase::Failed(failure) = &self.phase {
            Some(failure)
        } else {
            None
        }
    }

    /// `None` until the data has loaded.
    pub fn session(&mut self) -> Option<&mut Session> {
        if let Phase::Ready(session, _) = &mut self.phase {
            Some(session)
        } else {
            None
        }
    }

    pub(crate) fn play_mut(&mut self) -> Option<&mut Play> {
        self.session().map(|session| &mut session.play)
    }

    fn advance(&mut self, mut host: Host, piloted: Option<Intents>) {
        self.take_change(&mut host);
        match &mut self.phase {
            Phase::Unstarted => {
                let survey = std::mem::take(&mut self.survey);
                let loading = match survey.is_waived && self.launch.scene.is_none() {
                    true => Loading::sparing(survey, host.resources, first_need(&self.launch)),
                    false => Loading::after(survey, host.resources),
                };
                self.phase = Phase::Loading(Box::new(loading));
            }
            Phase::Loading(loading) => {
                if let Some(loaded) = loading.poll(&scenes(&self.launch)) {
                    self.report = loading.report().clone();
                    let begun =
                        loaded.map_err(Failure::Data).and_then(|data| self.begin(data, &mut host));
                    self.phase = begun.unwrap_or_else(Phase::Failed);
                }
            }
            Phase::Ready(..) if self.waiting.is_on() => {}
            Phase::Ready(session, scene) => {
                let window = host.window.filter(|_| piloted.is_none());
                let (ui, scene) = (host.uis.first_mut(), &mut host.scenes[*scene]);
                if host.window.is_some() {
                    self.stage.before_update(&scene.graph);
                }
                let (intents, mut around) = self.devices.read(window, session, ui, host.dt);
                around.interrupted &= piloted.is_none();
                let input = session.interpret(ui, piloted.unwrap_or(intents), around);
                let mut update = |session: &mut Session, input| {
                    session.update(scene, ui, input, around, host.dt)
                };
                match &mut self.tape {
                    Some(tape) => tape.pass(session, input, update),
                    None => update(session, input),
                }
                self.has_updated = true;
                self.stage.after_update(&mut scene.graph);
                if self.empty_frames {
                    self.stage.frame(drawing::Framing { hidden: true, ..self.stage.framing() });
                }
            }
            Phase::Failed(_) => {}
        }
        if let Phase::Ready(session, scene) = &mut self.phase {
            if let Err(failure) = self.waiting.advance(session, *scene, &mut host) {
                self.phase = Phase::Failed(failure);
            }
        }
    }

    fn take_change(&mut self, host: &mut Host) {
        let Phase::Ready(session, scene) = &mut self.phase else { return };
        let change =
            self.watch.as_ref().filter(|_| self.tape.is_none()).and_then(live::Watch::latest);
        let Some(change) = change else { return };
        self.idle.wake();
        let taken = change.and_then(|(files, mut loading)| {
            let loaded = loading.poll(&scenes(&self.launch)).unwrap_or(Err(vec![]));
            let (scene, ui) = (&mut host.scenes[*scene], host.uis.first_mut());
            session.reload(loaded.map_err(Failure::Data)?, scene, ui)?;
            let former = std::mem::replace(&mut self.report, loading.report().clone());
            if let Some(new) = self.report.warnings.iter().find(|w| !former.warnings.contains(w)) {
                session.tell(format!("Warning: {new}"));
            }
            self.files = files;
            Ok(())
        });
        session.screens.notices.fault = taken.err().map(|failure| failure.to_string());
    }

    fn begin(&mut self, data: data::Loaded, host: &mut Host) -> Result<Phase, Failure> {
        let (stage, profile) = (self.stage.clone(), std::mem::take(&mut self.profile));
        let (session, scene) =
            Session::new(data, &self.launch, stage, profile, host.uis.first_mut())?;
        Ok(Phase::Ready(Box::new(session), host.scenes.add(scene)))
    }

    /// Comes after the scripts, which may have started some.
    fn decode_sounds(&mut self, scenes: &SceneContainer) {
        if let Phase::Ready(session, scene) = &self.phase {
            self.late_sounds.decode_playing(&scenes[*scene].graph, &session.data);
        }
    }

    fn handle_message(
        &mut self,
        scenes: &mut SceneContainer,
        uis: &mut UiContainer,
        message: &UiMessage,
    ) {
        if let Phase::Ready(session, scene) = &mut self.phase {
            session.handle_message(&mut scenes[*scene], uis.first_mut(), message);
        }
    }
}

/// What to play, by preference.
fn scenes(launch: &Launch) -> [&str; 2] {
    [launch.scene.as_deref().unwrap_or_default(), data::CAMPAIGN]
}

fn first_need(launch: &Launch) -> Need {
    match launch.mode {
        crate::base::ModeName::Backrooms => Need::Level(launch.level.unwrap_or(1)),
        other => Need::Mode(other),
    }
}
