//! What is on screen, for programs that drive the editor from outside.

use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{MessageDirection, UiMessage};
use fyrox::gui::{text::Text, text_box::TextBox, widget::WidgetMessage, UiNode};
use fyroxed_base::{plugin::EditorPlugin, Editor};
use serde_json::{json, Map, Value};
use std::io::Write;

/// With this argument it prints a line of JSON whenever that would differ from the last.
pub const FLAG: &str = "--status";

#[derive(Default)]
pub struct Status {
    focus: Handle<UiNode>,
    last: Value,
}

impl EditorPlugin for Status {
    fn on_ui_message(&mut self, message: &mut UiMessage, _: &mut Editor) {
        let has_focus = matches!(message.data(), Some(WidgetMessage::Focus));
        if has_focus && message.direction() == MessageDirection::FromWidget {
            self.focus = message.destination();
        }
    }

    /// `widgets` go by their names, or else by their words, and of namesakes the one drawn last.
    /// Each is the left, top, width and height of what shows of it. `texts` go by name.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let (mut widgets, mut texts, mut next) = (Map::new(), Map::new(), vec![ui.root()]);
        while let Some(widget) = next.pop().map(|handle| &ui[handle]) {
            if !widget.is_globally_visible() {
                continue;
            }
            next.extend(widget.children().iter().rev());
            let text = widget.cast().map(Text::text).or(widget.cast().map(TextBox::text));
            let name = Some(widget.name().to_owned()).filter(|name| !name.is_empty());
            texts.extend(name.clone().zip(text.clone().map(Value::from)));
            let shown = widget.screen_bounds().clip_by(widget.clip_bounds());
            let shown = shown.as_ref().filter(|it| it.w() > 0.0 && it.h() > 0.0);
            let sides = shown.map(|it| json!([it.x(), it.y(), it.w(), it.h()]));
            widgets.extend(name.or(text).zip(sides));
        }
        let (tab, cursor) = (editor.scenes.current_scene_entry_ref(), ui.cursor_position());
        let status = json!({
            "tab": tab.path,
            "unsaved": tab.has_unsaved_changes,
            "focus": ui.try_get_node(self.focus).map(|widget| widget.name()).ok(),
            "cursor": [cursor.x, cursor.y],
            "widgets": widgets,
            "texts": texts,
        });
        if status != self.last {
            // Whoever was reading may have gone.
            let _ = writeln!(std::io::stdout(), "{status}");
            self.last = status;
        }
    }
}
