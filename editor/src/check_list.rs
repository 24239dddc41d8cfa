//! The panel that lists what `check` finds. A click on a line goes to where it can be mended.

use crate::game_data::GameData;
use crate::{panels, tab::Tab};
use backrooms::data::Fault;
use backrooms::world::prelude::*;
use fyrox::core::pool::ErasedHandle;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::list_view::{ListView, ListViewBuilder, ListViewMessage};
use fyrox::gui::window::{Window, WindowMessage, WindowTitle};
use fyrox::gui::{border::BorderBuilder, brush::Brush, decorator::DecoratorBuilder};
use fyrox::gui::{formatted_text::WrapMode, message::UiMessage, text::TextBuilder};
use fyrox::gui::{widget::WidgetBuilder, BuildContext, Thickness, UiNode};
use fyroxed_base::{plugin::EditorPlugin, ui_scene::UiScene, Editor, Message};
use std::path::Path;

const FAULT: Color = Color::opaque(255, 140, 130);
const WARNING: Color = Color::opaque(250, 210, 110);
const FINE: Color = Color::opaque(150, 220, 150);
/// One broken file can be blamed in hundreds.
const MOST_LINES: usize = 100;

pub struct CheckList {
    window: Handle<Window>,
    list: Handle<ListView>,
    findings: Vec<Fault>,
    /// How many loads had ended when it was last filled, and whether another had begun.
    shown: (u32, bool),
    /// Its file is being opened.
    sought: Option<Fault>,
}

impl CheckList {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let list = ListViewBuilder::new(WidgetBuilder::new().with_name("Findings")).build(ctx);
        let window = panels::window(panels::CHECK, list.to_base(), ctx);
        Self { window, list, findings: Vec::new(), shown: (0, false), sought: None }
    }

    fn fill(&mut self, editor: &mut Editor) {
        let Some(report) = &GameData::of(editor).report else { return };
        let (faults, warnings, last) = match report.clone() {
            Ok(it) if it.faults.is_empty() => {
                (it.faults, it.warnings, Some((format!("{} files, no faults.", it.files), FINE)))
            }
            Ok(it) => (it.faults, it.warnings, None),
            Err(problem) => (vec![], vec![], Some((format!("Not checked: {problem}"), FAULT))),
        };
        let kinds = [("Fault", FAULT, &faults), ("Warning", WARNING, &warnings)];
        let lines = kinds.into_iter().flat_map(|(kind, colour, findings)| {
            findings.iter().map(move |finding| (format!("{kind}: {finding}"), colour))
        });
        let ui = editor.engine.user_interfaces.first_mut();
        let rows = lines.take(MOST_LINES).chain(last);
        let rows = rows.map(|(text, colour)| row(&text, colour, &mut ui.build_ctx())).collect();
        ui.send(self.list, ListViewMessage::Items(rows));
        self.findings = faults.into_iter().chain(warnings).take(MOST_LINES).collect();
    }

    fn title(&self, data: &GameData) -> String {
        let count = |findings: &[Fault], kind| match findings.len() {
            0 => format!("no {kind}s"),
            1 => format!("1 {kind}"),
            many => format!("{many} {kind}s"),
        };
        match &data.report {
            _ if data.is_loading() => "Check: checking…".into(),
            Some(Ok(it)) => {
                format!("Check: {}, {}", count(&it.faults, "fault"), count(&it.warnings, "warning"))
            }
            _ => "Check".into(),
        }
    }
}

fn row(text: &str, colour: Color, ctx: &mut BuildContext) -> Handle<UiNode> {
    let words = WidgetBuilder::new().with_margin(Thickness::uniform(3.0));
    let words = TextBuilder::new(words.with_foreground(Brush::Solid(colour).into()));
    let words = words.with_text(text).with_wrap(WrapMode::Word).build(ctx);
    let border = BorderBuilder::new(WidgetBuilder::new().with_child(words));
    DecoratorBuilder::new(border).build(ctx).to_base()
}

/// The node or widget of that name in the front tab. Of several, it is one with a script.
fn named(editor: &Editor, name: &str) -> Option<ErasedHandle> {
    if let Some(tab) = Tab::of(editor) {
        let nodes = tab.nodes().filter(|node| node.name() == name);
        return Some(nodes.min_by_key(|node| !node.has_scripts_assigned())?.handle().into());
    }
    let layout = editor.scenes.current_scene_controller_ref().downcast_ref::<UiScene>()?;
    Some(layout.ui.find_by_name_from_root(name)?.0.into())
}

impl EditorPlugin for CheckList {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(ListViewMessage::Selection(rows)) = message.data_from(self.list) else { return };
        let Some(finding) = rows.first().and_then(|&row| self.findings.get(row)) else { return };
        let path = Path::new(&finding.file);
        if path.is_file() && path.extension().is_some_and(|kind| kind == "rgs" || kind == "ui") {
            editor.message_sender.send(Message::LoadScene(path.into()));
            self.sought = Some(finding.clone());
        } else {
            editor.message_sender.send(Message::ShowInAssetBrowser(path.into()));
        }
        // So that the same line can be clicked again.
        editor.engine.user_interfaces.first().send(self.list, ListViewMessage::Selection(vec![]));
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let data = GameData::of(editor);
        let (now, title) = ((data.loads, data.is_loading()), self.title(data));
        let before = std::mem::replace(&mut self.shown, now);
        if before != now {
            let ui = editor.engine.user_interfaces.first();
            ui.send(self.window, WindowMessage::Title(WindowTitle::text(title)));
        }
        if before.0 != now.0 {
            self.fill(editor);
        }
        let front = editor.scenes.current_scene_entry_ref().path.as_deref();
        let opened = self.sought.take_if(|finding| front == Some(Path::new(&finding.file)));
        if let Some(handle) = opened.and_then(|finding| named(editor, &finding.node?)) {
            editor.message_sender.send(Message::SelectObject { handle });
        }
    }
}
