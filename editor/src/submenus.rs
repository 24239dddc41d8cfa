//! Keeps a submenu open when its item is clicked. Fyrox opens it as the pointer arrives, and then
//! takes the click to mean that the whole menu should shut.

use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::menu::{ContextMenu, Menu, MenuItem, MenuItemMessage, MenuMessage};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage, UiNode};
use fyroxed_base::{plugin::EditorPlugin, Editor};

/// The item that was clicked, and those that lead to it.
#[derive(Default)]
pub struct Submenus(Vec<Handle<UiNode>>);

impl EditorPlugin for Submenus {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(WidgetMessage::MouseDown { .. }) = message.data() else { return };
        let ui = editor.engine.user_interfaces.first();
        let item = ui.find_component_up::<MenuItem>(message.destination());
        let item = item.filter(|(_, item)| !item.items_container.is_empty()).map(|(item, _)| item);
        let owner = |&item: &_| Some(ui.find_component_up::<ContextMenu>(item)?.1.parent_menu_item);
        self.0 = std::iter::successors(item, owner).collect();
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let (items, ui) = (std::mem::take(&mut self.0), editor.engine.user_interfaces.first());
        let [_, .., top] = items[..] else { return };
        if let Some((bar, _)) = ui.find_component_up::<Menu>(top) {
            ui.send(bar, MenuMessage::Activate);
            items.into_iter().rev().for_each(|item| ui.send(item, MenuItemMessage::Open));
        }
    }
}
