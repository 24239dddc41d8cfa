//! Drops the edits that the Inspector makes by itself.
//!
//! When it turns to another node of the same kind, it takes each number that it shows anew for one
//! that was typed. That would mark the tab as changed, and the number as no longer inherited.

use fyrox::core::{pool::Handle, reflect::prelude::*};
use fyrox::gui::inspector::{InspectorMessage, PropertyAction, PropertyChanged};
use fyrox::gui::message::UiMessage;
use fyroxed_base::{plugin::EditorPlugin, plugins::inspector::InspectorPlugin, Editor};

/// It has to come before the Inspector's own plugin.
pub struct Echoes;

impl EditorPlugin for Echoes {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
        if let Some(InspectorMessage::PropertyChanged(change)) = message.data_from(inspector) {
            if changes_nothing(change, editor) {
                message.destination = Handle::NONE;
            }
        }
    }
}

fn changes_nothing(change: &PropertyChanged, editor: &Editor) -> bool {
    let PropertyAction::Modify { value } = PropertyAction::from_field_action(&change.action) else {
        return false;
    };
    let (tab, new) = (editor.scenes.current_scene_entry_ref(), format!("{value:?}"));
    let is_numbers = new.chars().all(|it| it.is_ascii_digit() || "-.e[], ".contains(it));
    let mut is_same = false;
    tab.selection.first_selected_entity(&*tab.controller, &editor.engine.scenes, &mut |selected| {
        selected.entity.resolve_path(&change.path(), &mut |field| {
            let Ok(field) = field else { return };
            field.as_reflect(&mut |old| is_same = is_numbers && format!("{old:?}") == new);
        });
    });
    is_same && tab.selection.len() == 1
}
