//! The plugin, which only wires the other folders together.

mod conflicts;
pub mod export;
pub mod headless;
mod idle;
pub mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod live;
mod plugin;
mod scripts;
pub mod status;
mod waiting;

use crate::autoplay::{Recording, RecordingEnd};
use crate::data::{Files, Loader, Need};
use crate::drawing::{self, meter, Stage};
use crate::input::Intents;
use crate::session::{devices::Devices, Failure, Launch, Session};
use crate::world::{play::Play, prelude::*};
use fyrox::asset::manager::ResourceManager;
use fyrox::engine::ScriptProcessor;
use fyrox::gui::UiContainer;
use fyrox::scene::SceneContainer;
use fyrox::window::Window;

use rules::profile::Profile;
use std::io::{BufRead, Write};
use waiting::Waiting;

/// Called before each update by the program that shows the game. It may return intents, which
/// are then used in place of the devices'.
pub type Companion = Box<dyn FnMut(&mut Game, &UserInterface) -> Option<Intents>>;

#[derive(Default)]
enum Phase {
    #[default]
    Loading,
    Ready(Box<Session>, Handle<Scene>),
    Failed(Failure),
}

#[derive(Default, Reflect)]
#[reflect(non_cloneable, hide_all)]
pub struct Game {
    launch: Launch,
    /// Once it has finished, another game can be made of it.
    pub loader: Loader,
    phase: Phase,
    waiting: Waiting,
    /// Until the session's first update, the layouts hold their designer's sample text.
    has_updated: bool,
    stage: Stage,
    recording: Option<Recording>,
    #[cfg(not(target_arch = "wasm32"))]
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
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    scripts: &'a ScriptProcessor,
    window: Option<&'a Window>,
    dt: f32,
}

impl Game {
    pub fn new(files: Files, launch: Launch) -> Self {
        Self::of(Loader::new(files, launch.scene.as_deref()), launch)
    }

    pub fn of(loader: Loader, launch: Launch) -> Self {
        let mut devices = Devices::default();
        devices.touch = launch.touch;
        Self { loader, launch, devices, ..Self::default() }
    }

    /// For the files of an export, which has checked them. Each level and side mode is loaded when
    /// play comes to it.
    pub fn exported(files: Files, launch: Launch) -> Self {
        let raced = launch.challenges.first().map(|challenge| challenge.track.levels()[0]);
        let first = match launch.mode {
            crate::base::ModeName::Backrooms => Need::Level(raced.or(launch.level).unwrap_or(1)),
            other => Need::Mode(other),
        };
        Self::of(Loader::exported(files, first), launch)
    }

    /// True while the session stands still, until what play has come to has loaded.
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_on()
    }

    /// Writes every input to `out`. Call it once the profile is set. `build` tells this program
    /// from any other.
    pub fn record(&mut self, out: impl Write + 'static, build: String) -> Result<(), String> {
        let start = (&*self.loader.files, &mut self.launch, &mut self.profile);
        Recording::record(Box::new(out), build, start)
            .map(|recording| self.recording = Some(recording))
    }

    /// A game that takes its options, its profile and its input from a recording.
    pub fn replay(
        files: Files,
        lines: impl BufRead + 'static,
        build: &str,
    ) -> Result<Self, String> {
        let (recording, launch, profile) = Recording::replay(Box::new(lines), build, &files)?;
        Ok(Self { recording: Some(recording), profile, ..Self::new(files, launch) })
    }

    pub fn recording_end(&self) -> Option<&RecordingEnd> {
        self.recording.as_ref()?.ending.as_ref()
    }

    pub fn failure(&self) -> Option<&Failure> {
        let Phase::Failed(failure) = &self.phase else { return None };
        Some(failure)
    }

    /// `None` until the data has loaded.
    pub fn session(&mut self) -> Option<&mut Session> {
        let Phase::Ready(session, _) = &mut self.phase else { return None };
        Some(session)
    }

    pub(crate) fn play_mut(&mut self) -> Option<&mut Play> {
        self.session().map(|session| &mut session.play)
    }

    fn advance(&mut self, mut host: Host, piloted: Option<Intents>) {
        #[cfg(not(target_arch = "wasm32"))]
        self.take_changes(&mut host);
        match &mut self.phase {
            Phase::Loading => {
                if self.loader.poll(host.resources) {
                    self.phase = self.begin(&mut host).unwrap_or_else(Phase::Failed);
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
                match &mut self.recording {
                    Some(recording) => recording.pass(session, input, update),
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

    fn begin(&mut self, host: &mut Host) -> Result<Phase, Failure> {
        let data = self.loader.open(self.launch.trial()).map_err(Failure::Data)?;
        let (stage, profile) = (self.stage.clone(), std::mem::take(&mut self.profile));
        let (session, scene) =
            Session::new(data, &self.launch, stage, profile, host.uis.first_mut())?;
        Ok(Phase::Ready(Box::new(session), host.scenes.add(scene)))
    }

    fn decode_sounds(&self, scenes: &SceneContainer) {
        if let Phase::Ready(session, scene) = &self.phase {
            self.loader.decode_sounds(&scenes[*scene].graph, &session.data);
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
