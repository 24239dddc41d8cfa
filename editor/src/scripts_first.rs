//! Shows a node's scripts, which hold the game's numbers, above the engine's fields.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::inspector::{Inspector, InspectorMessage};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage, UiNode, UserInterface};
use fyroxed_base::{plugin::EditorPlugin, plugins::inspector::InspectorPlugin, Editor};

pub struct ScriptsFirst;

impl EditorPlugin for ScriptsFirst {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(InspectorMessage::Context(context)) = message.data() else { return };
        let inspector = editor.plugins.try_get::<InspectorPlugin>().map(|it| it.inspector);
        // It is taken out of the list of plugins while it is called.
        if inspector.is_none_or(|inspector| message.destination() == inspector) {
            raise(context.stack_panel.to_base(), editor.engine.user_interfaces.first());
        }
    }
}

/// They are a field of the node's base, which may itself be the base of a light.
fn raise(fields: Handle<UiNode>, ui: &UserInterface) {
    let scripts = |(_, widget): (_, &UiNode)| {
        Some(
            widget.cast::<Inspector>()?.context.find_property_editor("scripts")?.property_container,
        )
    };
    let all = ui.is_valid_handle(fields).then(|| ui.traverse_iter(fields));
    if let Some(row) = all.into_iter().flatten().find_map(scripts) {
        ui.send(row, WidgetMessage::LinkWithReverse(ui[row].parent()));
    }
}
