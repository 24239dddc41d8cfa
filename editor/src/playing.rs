//! Starts the game, lets the designer go on editing while it runs, and warns of what it cannot see.

use crate::subprocess::{Output, Subprocess};
use fyrox::core::parking_lot::Mutex;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{plugin::EditorPlugin, Editor, Message, Mode};
use std::process::Child;
use std::sync::{atomic::Ordering, Arc};
use std::time::Duration;

/// Names the tabs with changes that are not on disk.
pub fn unsaved(editor: &Editor) -> Option<String> {
    let tabs = editor.scenes.iter().filter(|tab| tab.has_unsaved_changes);
    let names: Vec<String> = tabs.map(|tab| tab.name()).collect();
    let advice = "The game has only what is saved: use File > Save All.";
    (!names.is_empty()).then(|| format!("Not saved: {}.\n{advice}", names.join(", ")))
}

/// The game's exit code when it cannot start, as with a fault in the data.
const REFUSED: i32 = 2;
/// What cargo says when the game must be built first, which takes a while.
const BUILDING: &str = "Compiling";

pub struct Playing {
    /// Started by Fyrox's own button.
    game: Option<Arc<Mutex<Child>>>,
    /// Started by Play from here.
    trial: Option<Subprocess>,
    /// The arguments of one that starts once the tabs are saved.
    wanted: Option<Vec<String>>,
    output: Output,
}

impl Playing {
    pub fn new(editor: &mut Editor) -> Self {
        let output = Output::new(&mut editor.engine.user_interfaces.first_mut().build_ctx());
        Self { game: None, trial: None, wanted: None, output }
    }

    /// Saves every tab, and then starts the game.
    pub fn play_with(editor: &mut Editor, arguments: Vec<String>) {
        for tab in editor.scenes.iter().filter(|tab| tab.has_unsaved_changes) {
            if let Some(path) = tab.path.clone() {
                editor.message_sender.send(Message::SaveScene { id: tab.id, path });
            }
        }
        editor.plugins.get_mut::<Self>().wanted = Some(arguments);
    }

    /// With the command of the build profile that is chosen, as Fyrox's own button does.
    fn start(&mut self, arguments: Vec<String>, editor: &Editor) {
        self.stop();
        let (ui, build) = (editor.engine.user_interfaces.first(), &editor.settings.build);
        let Some(profile) = build.profiles.get(build.selected_profile) else { return };
        let mut command = profile.run_command.make_command();
        command
            .args((!profile.run_command.skip_passthrough_marker).then_some("--"))
            .args(arguments);
        self.output.clear("Play", ui);
        match Subprocess::start(command) {
            Ok(trial) => self.trial = Some(trial),
            Err(error) => {
                self.output.say(&format!("It did not start: {error}"), ui);
                self.output.open(ui);
            }
        }
    }

    fn stop(&mut self) {
        self.trial.take().into_iter().for_each(Subprocess::stop);
        if let Some(game) = self.game.take() {
            // It may have ended already.
            let _ = game.lock().kill();
        }
    }
}

impl EditorPlugin for Playing {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        if let Message::SwitchToBuildMode { .. } | Message::SwitchMode = message {
            self.stop();
        }
    }

    /// Fyrox locks every panel while its game runs, so the game is taken off its hands.
    fn on_mode_changed(&mut self, editor: &mut Editor) {
        let (game, is_read) = match std::mem::replace(&mut editor.mode, Mode::Edit) {
            Mode::Play { process, active } => (Arc::new(Mutex::new(process)), active),
            other => return editor.mode = other,
        };
        self.game = Some(game.clone());
        // Fyrox's threads that read the game's output spin until they are told that it has ended.
        std::thread::spawn(move || {
            let is_running = || matches!(game.lock().try_wait(), Ok(None));
            while is_running() {
                std::thread::sleep(Duration::from_millis(200));
            }
            is_read.store(false, Ordering::SeqCst);
        });

        // Play has saved the tab that is in front.
        if let Some(warning) = unsaved(editor) {
            let ui = editor.engine.user_interfaces.first();
            self.output.begin("Play", ui);
            self.output.say(&warning, ui);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let was_building = self.output.has_said(BUILDING);
        let went_well = self.trial.as_mut().and_then(|trial| trial.report(&mut self.output, ui));
        if went_well == Some(false) || !was_building && self.output.has_said(BUILDING) {
            self.output.open(ui);
        }
        self.trial.take_if(|_| went_well.is_some());

        let ended = self.game.as_ref().and_then(|game| game.lock().try_wait().ok().flatten());
        if let Some(status) = ended {
            self.game = None;
            if status.code() == Some(REFUSED) {
                self.output.begin("Play", ui);
                self.output.say("The game did not start. Check and the log say why.", ui);
            }
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(arguments) = self.wanted.take() {
            self.start(arguments, editor);
        }
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.stop();
    }
}
