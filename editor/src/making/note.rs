//! Says what was done, at the top of the Inspector, where it is in nobody's way.

use super::project::Done;
use fyrox::core::{pool::Handle, Uuid};
use fyrox::gui::border::{Border, BorderBuilder};
use fyrox::gui::messagebox::{MessageBox, MessageBoxBuilder, MessageBoxButtons, MessageBoxMessage};
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::utils::make_simple_tooltip;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{WindowBuilder, WindowTitle};
use fyrox::gui::{brush::Brush, formatted_text::WrapMode, message::UiMessage};
use fyrox::gui::{Thickness, UserInterface};
use fyroxed_base::{plugins::inspector::InspectorPlugin, Editor};

pub struct Note {
    panel: Handle<Border>,
    text: Handle<Text>,
    warning: Handle<MessageBox>,
    /// The tab that it is about. A tab that is just opening is not known yet.
    tab: Option<Uuid>,
}

impl Note {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let words = WidgetBuilder::new()
            .with_name("Note")
            .with_margin(Thickness::uniform(6.0))
            .with_foreground(Brush::solid(225, 240, 225).into());
        let text = TextBuilder::new(words).with_wrap(WrapMode::Word).build(ctx);
        let panel = WidgetBuilder::new()
            .with_visibility(false)
            .with_margin(Thickness::uniform(3.0))
            .with_background(Brush::solid(38, 72, 48).into())
            .with_tooltip(make_simple_tooltip(ctx, "Click to put this away."))
            .with_child(text);
        let panel = BorderBuilder::new(panel).build(ctx);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(420.0).with_height(130.0))
            .with_title(WindowTitle::text("That cannot be done"))
            .can_minimize(false)
            .open(false);
        let warning = MessageBoxBuilder::new(window).with_buttons(MessageBoxButtons::Ok).build(ctx);
        ui.send(panel, WidgetMessage::link_with(editor.plugins.get::<InspectorPlugin>().head));
        Self { panel, text, warning, tab: None }
    }

    pub fn show(&mut self, done: &Done, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        if !done.lines.is_empty() {
            ui.send(self.text, TextMessage::Text(done.lines.join("\n")));
            ui.send(self.panel, WidgetMessage::Visibility(true));
            self.tab = (!done.opens_tab).then(|| editor.scenes.current_scene_entry_ref().id);
        }
    }

    pub fn warn(&self, mistake: &str, editor: &Editor) {
        let open = MessageBoxMessage::Open { title: None, text: Some(mistake.into()) };
        editor.engine.user_interfaces.first().send(self.warning, open);
    }

    pub fn hear(&self, message: &UiMessage, ui: &UserInterface) {
        let is_on_it = message.destination() == self.panel || message.destination() == self.text;
        if is_on_it && matches!(message.data(), Some(WidgetMessage::MouseDown { .. })) {
            ui.send(self.panel, WidgetMessage::Visibility(false));
        }
    }

    pub fn follow_tab(&mut self, editor: &Editor) {
        let front = editor.scenes.current_scene_entry_ref().id;
        if *self.tab.get_or_insert(front) != front {
            let ui = editor.engine.user_interfaces.first();
            ui.send(self.panel, WidgetMessage::Visibility(false));
        }
    }
}
