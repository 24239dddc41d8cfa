//! Lets the designer go on editing while the game runs, and warns of what it cannot see.

use crate::subprocess::Output;
use fyrox::core::{parking_lot::Mutex, pool::Handle};
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::menu::{MenuItem, MenuItemMessage};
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

pub struct Playing {
    game: Option<Arc<Mutex<Child>>>,
    output: Output,
    check: Handle<MenuItem>,
}

impl Playing {
    pub fn new(editor: &mut Editor, check: Handle<MenuItem>) -> Self {
        let output = Output::new(&mut editor.engine.user_interfaces.first_mut().build_ctx());
        Self { game: None, output, check }
    }

    fn stop(&mut self) {
        if let Some(game) = self.game.take() {
            // It may have ended already.
            let _ = game.lock().kill();
        }
    }
}

impl EditorPlugin for Playing {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        if let Message::SwitchToBuildMode { .. } = message {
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
        let ended = self.game.as_ref().and_then(|game| game.lock().try_wait().ok().flatten());
        if let Some(status) = ended {
            self.game = None;
            if status.code() == Some(REFUSED) {
                editor.engine.user_interfaces.first().post(self.check, MenuItemMessage::Click);
            }
        }
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.stop();
    }
}
