//! Lays the maze's floor under a room, which has none of its own.

use crate::{game_data::GameData, tab::Tab};
use backrooms::world::{kit::Room, prelude::*};
use fyrox::core::futures::executor::block_on;
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyroxed_base::Editor;
use std::collections::HashMap;

/// Metres down, or the editor's grid would flicker through it.
const SUNK: f32 = 0.01;

/// For each tab, the middles of its cells, and the tiles that lie there.
#[derive(Default)]
pub struct Floors(HashMap<Uuid, (Vec<Point>, Vec<Handle<Node>>)>);

impl Floors {
    /// The tiles hang from the graph's root, beside the file's nodes and the editor's. There they
    /// are neither saved nor picked.
    pub fn lay(&mut self, editor: &mut Editor) -> Option<()> {
        let (tab, data) = (Tab::of(editor)?, GameData::of(editor).campaign.as_ref()?);
        let (maze, top) = (&data.content.maze, &tab.graph[tab.scene.scene_content_root]);
        let wanted = Vec::from_iter(top.try_get_script::<Room>()?.cells(*maze.cell_size));
        let (cells, tiles) = self.0.entry(tab.entry.id).or_default();
        if *cells != wanted {
            *cells = wanted;
            let path = data.path_of(maze.floor.as_ref()?.as_ref())?;
            let floor = block_on(editor.engine.resource_manager.request::<Model>(path)).ok()?;
            let scene = tab.scene.scene;
            let scene = &mut editor.engine.scenes[scene];
            scene.graph.remove_nodes(tiles);
            *tiles = Vec::from_iter(cells.iter().map(|&cell| {
                floor.instantiate_at(scene, at_height(cell, -SUNK), UnitQuaternion::identity())
            }));
        }
        Some(())
    }
}
