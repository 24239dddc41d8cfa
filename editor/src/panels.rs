//! Where the game's panels are docked among Fyrox's.

use fyrox::core::pool::Handle;
use fyrox::gui::dock::config::{MultiWindowDescriptor, SplitTilesDescriptor};
use fyrox::gui::dock::config::{TileContentDescriptor as Content, TileDescriptor};
use fyrox::gui::window::{Window, WindowBuilder, WindowTitle};
use fyrox::gui::{widget::WidgetBuilder, BuildContext, Orientation, UiNode};
use fyroxed_base::Editor;

/// A saved layout knows a panel by its name.
pub const LEVEL: &str = "Level";
pub const CHECK: &str = "Check";

pub fn window(name: &str, content: Handle<UiNode>, ctx: &mut BuildContext) -> Handle<Window> {
    WindowBuilder::new(WidgetBuilder::new().with_name(name).with_width(320.0).with_height(400.0))
        .with_title(WindowTitle::text(name))
        .with_tab_label(name)
        .can_close(false)
        .can_minimize(false)
        .with_content(content)
        .build(ctx)
}

/// Makes this the default layout, and uses it unless the saved one has these panels.
pub fn dock(editor: &mut Editor) {
    let one = |name: &str| Content::Window(name.into());
    let split = |orientation, splitter, halves: [Content; 2]| {
        let children = halves.map(|content| Box::new(TileDescriptor { content }));
        Content::SplitTiles(SplitTilesDescriptor { splitter, orientation, children })
    };
    let names = ["AssetBrowser", "LogPanel", "CommandStackPanel", "AudioPanel"].map(Into::into);
    let tabs = Content::MultiWindow(MultiWindowDescriptor { index: 0, names: names.into() });
    let left = split(Orientation::Vertical, 0.42, [one("WorldOutliner"), one(LEVEL)]);
    let top = split(Orientation::Horizontal, 0.66, [one("SceneViewer"), one("Inspector")]);
    let bottom = split(Orientation::Horizontal, 0.66, [tabs, one(CHECK)]);
    let right = split(Orientation::Vertical, 0.7, [top, bottom]);
    let content = split(Orientation::Horizontal, 0.23, [left, right]);
    editor.default_layout.root_tile_descriptor = Some(TileDescriptor { content });

    let settings = editor.settings.data_mut();
    if !settings.windows.layout.as_ref().is_some_and(|layout| layout.has_window(LEVEL)) {
        settings.windows.layout = Some(editor.default_layout.clone());
        // Each load of the game's data would fill the log with thousands of lines.
        (settings.log.log_info, settings.log.log_warning) = (false, false);
        // The editor reads its settings again as it starts.
        editor.settings.force_save();
    }
}
