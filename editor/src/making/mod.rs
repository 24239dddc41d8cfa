//! Game > New, Set Model and Take Picture: their menu items, and the dialog that is up.

mod commands;
mod dialog;
mod form;
mod kinds;
mod levels;
mod model;
mod names;
mod new_thing;
mod note;
mod project;
mod stand_in;
#[cfg(test)]
mod tests;

use dialog::Dialog;
use fyrox::core::{pool::Handle, Uuid};
use fyrox::gui::menu::{MenuItem, MenuItemMessage};
use fyrox::gui::message::UiMessage;
use fyroxed_base::menu::create_menu_item;
use fyroxed_base::{plugin::EditorPlugin, Editor};
use kinds::Kind;
use note::Note;
use project::Project;

#[derive(Clone, Copy)]
enum Job {
    New(Kind),
    SetModel,
    TakePicture,
}

pub struct Making {
    items: Vec<(Handle<MenuItem>, Job)>,
    dialog: Option<Dialog>,
    note: Note,
}

impl Making {
    pub fn new(editor: &mut Editor, menu: Handle<MenuItem>) -> Self {
        let note = Note::new(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let mut item = |name: &str, items| create_menu_item(name, Uuid::new_v4(), items, ctx);
        let kinds = Kind::ALL.map(|kind| (item(&format!("{kind:?}..."), vec![]), Job::New(kind)));
        let new = item("New", kinds.iter().map(|&(item, _)| item).collect());
        let others = [("Set Model...", Job::SetModel), ("Take Picture", Job::TakePicture)]
            .map(|(name, job)| (item(name, vec![]), job));
        for item in [new, others[0].0, others[1].0] {
            ui.send(menu, MenuItemMessage::AddItem(item));
        }
        Self { items: [&kinds[..], &others].concat(), dialog: None, note }
    }

    fn begin(&mut self, job: Job, editor: &mut Editor) {
        let dialog = match job {
            Job::New(kind) => Dialog::new_thing(kind, editor),
            Job::SetModel => Dialog::set_model(editor),
            Job::TakePicture => {
                return match Project::change(editor, model::take_picture) {
                    Ok(done) => self.note.show(&done, editor),
                    Err(mistake) => self.note.warn(&mistake, editor),
                }
            }
        };
        match dialog {
            Ok(dialog) => self.dialog = Some(dialog),
            Err(mistake) => self.note.warn(&mistake, editor),
        }
    }
}

impl EditorPlugin for Making {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.note.hear(message, editor.engine.user_interfaces.first());
        if let Some(mut dialog) = self.dialog.take() {
            if let Some(done) = dialog.hear(message, editor) {
                self.note.show(&done, editor);
            } else {
                self.dialog = Some(dialog);
            }
        } else if let Some(MenuItemMessage::Click) = message.data() {
            if let Some(&(_, job)) = self.items.iter().find(|it| message.destination() == it.0) {
                self.begin(job, editor);
            }
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.note.follow_tab(editor);
    }
}
