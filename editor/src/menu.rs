//! The Game menu: the game's own exports, in place of Fyrox's own export.

use crate::playing::unsaved;
use crate::subprocess::{Output, Subprocess};
use fyrox::core::{pool::Handle, Uuid};
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::menu::{MenuItem, MenuItemMessage, MenuItemPlacement};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyroxed_base::menu::{create_menu_item, create_root_menu_item};
use fyroxed_base::{plugin::EditorPlugin, Editor};
use std::process::Command;

const EXPORTS: [(&str, &str); 3] = [
    ("Export for the Web", "web"),
    ("Export for the Desktop", "desktop"),
    ("Export for Windows", "windows"),
];

fn export(target: &str) -> std::io::Result<Subprocess> {
    let script = if cfg!(windows) { "scripts\\export.cmd" } else { "scripts/export" };
    let mut command = Command::new(std::path::absolute(script)?);
    command.arg(target);
    Subprocess::start(command)
}

pub struct GameMenu {
    pub root: Handle<MenuItem>,
    items: [Handle<MenuItem>; EXPORTS.len()],
    output: Output,
    running: Option<Subprocess>,
}

impl GameMenu {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let items = EXPORTS.map(|(name, _)| create_menu_item(name, Uuid::new_v4(), vec![], ctx));
        let menu = create_root_menu_item("Game", Uuid::new_v4(), items.into(), ctx);
        let output = Output::new(ctx);
        *ui[menu].placement = MenuItemPlacement::Bottom;
        let file = &editor.menu.file_menu;
        ui.send(menu, WidgetMessage::link_with(ui[file.menu].parent()));
        // It makes neither the page nor its pack of data.
        ui.send(file.menu, MenuItemMessage::RemoveItem(file.export_project));
        Self { root: menu, items, output, running: None }
    }
}

impl EditorPlugin for GameMenu {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let chosen = self.items.iter().position(|&item| message.destination() == item);
        let (Some(index), Some(MenuItemMessage::Click)) = (chosen, message.data()) else { return };
        let ((name, target), ui) = (EXPORTS[index], editor.engine.user_interfaces.first());
        if self.running.is_some() {
            self.output.open(ui);
            return self.output.say("Wait for this to finish first.", ui);
        }
        self.output.begin(name, ui);
        if let Some(warning) = unsaved(editor) {
            self.output.say(&warning, ui);
        }
        match export(target) {
            Ok(subprocess) => self.running = Some(subprocess),
            Err(error) => self.output.say(&format!("It did not start: {error}"), ui),
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let (Some(subprocess), ui) = (&mut self.running, editor.engine.user_interfaces.first())
        else {
            return;
        };
        if let Some(went_well) = subprocess.report(&mut self.output, ui) {
            self.output.say(if went_well { "Done." } else { "Failed." }, ui);
            self.output.open(ui);
            self.running = None;
        }
    }

    /// Otherwise the editor sleeps until the mouse moves.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.running.is_some()
    }
}
