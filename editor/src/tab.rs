//! The tab that is in front, if it holds a scene and not a layout.

use backrooms::world::prelude::*;
use fyroxed_base::scene::{container::EditorSceneEntry, GameScene};
use fyroxed_base::Editor;

/// A node and all below it, as the World Viewer lists them and the game numbers its levels. The
/// engine's own walk takes the last child first.
pub fn in_order(graph: &Graph, top: Handle<Node>) -> impl Iterator<Item = &Node> {
    let mut open = vec![top];
    std::iter::from_fn(move || {
        let node = &graph[open.pop()?];
        open.extend(node.children().iter().rev());
        Some(node)
    })
}

#[derive(Clone, Copy)]
pub struct Tab<'a> {
    pub entry: &'a EditorSceneEntry,
    pub scene: &'a GameScene,
    /// It holds the editor's own nodes too.
    pub graph: &'a Graph,
}

impl<'a> Tab<'a> {
    pub fn of(editor: &'a Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = entry.controller.downcast_ref::<GameScene>()?;
        Some(Self { entry, scene, graph: &editor.engine.scenes[scene.scene].graph })
    }

    /// As the game names it, such as `data/themes/static.rgs`.
    pub fn path(self) -> Option<String> {
        Some(self.entry.path.as_ref()?.to_string_lossy().replace('\\', "/"))
    }

    /// Those of the file, from the top down.
    pub fn nodes(self) -> impl Iterator<Item = &'a Node> {
        in_order(self.graph, self.scene.scene_content_root)
    }

    /// The first script of a type, with its node.
    pub fn script<T: ScriptTrait>(self) -> Option<(&'a Node, &'a T)> {
        self.nodes().find_map(|node| Some((node, node.try_get_script()?)))
    }

    pub fn selected(self) -> impl Iterator<Item = &'a Node> {
        let handles = self.entry.selection.as_graph().into_iter().flat_map(|it| it.nodes());
        handles.filter_map(|&handle| self.graph.try_get_node(handle).ok())
    }

    /// Whether a node is selected, or is below one that is.
    pub fn is_within_selection(self, node: &Node) -> bool {
        let is_selected = &mut |it: &Node| self.selected().any(|own| own.handle() == it.handle());
        self.graph.find_up(node.handle(), is_selected).is_some()
    }
}
