//! Draws what has no mesh: a room's floor, cells and ways in, zones, an entity's senses, and wires.

mod floor;
pub mod lines;

use crate::{game_data::GameData, tab::Tab};
use backrooms::world::content::Content;
use backrooms::world::kit::{targets_of, Room, Zone};
use backrooms::world::{entities::Entity, prelude::*};
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{plugin::EditorPlugin, Editor};
use lines::Lines;
use std::f32::consts::TAU;

const CELL: Color = Color::opaque(90, 200, 255);
const WAY_IN: Color = Color::opaque(80, 255, 120);
const ZONE: Color = Color::opaque(255, 90, 220);
const SIGHT: Color = Color::opaque(255, 230, 60);
const HEARING: Color = Color::opaque(90, 160, 255);
pub const WIRE: Color = Color::opaque(255, 70, 30);
/// Metres above the floor, which would hide a line that lay in it.
const CLEAR: f32 = 0.03;

#[derive(Default)]
pub struct Guides {
    floors: floor::Floors,
}

impl EditorPlugin for Guides {
    /// The editor has cleared the scene's lines by now, and drawn its own.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.floors.lay(editor);
        let Some(tab) = Tab::of(editor) else { return };
        let content = GameData::of(editor).campaign.as_ref().map(|data| &data.content);
        let (scene, lines) = (tab.scene.scene, draw(tab, content));
        editor.engine.scenes[scene].drawing_context.lines.extend(lines.0);
    }
}

fn draw(tab: Tab, content: Option<&Content>) -> Lines {
    let mut lines = Lines::default();
    let is_own = |node: &Node| node.handle() == tab.scene.scene_content_root;
    for node in tab.nodes() {
        node.try_get_scripts().for_each(|it| zone(&mut lines, node, it));
        // A placed prefab's inner wiring would crowd out the file's own.
        let is_inner = |target: &Node| {
            let top = |it: &Node| {
                let is_top = &mut |it: &Node| it.is_resource_instance_root() && !is_own(it);
                tab.graph.find_up(it.handle(), is_top).map(|(top, _)| top)
            };
            top(node).is_some() && top(node) == top(target) && !tab.is_within_selection(node)
        };
        let targets = node.scripts().filter_map(targets_of).flatten();
        for target in targets.filter_map(|it| tab.graph.try_get_node(it).ok()) {
            if !is_inner(target) {
                lines.wire(node.global_position(), middle(tab.graph, target), WIRE);
            }
        }
        let Some(content) = content else { continue };
        node.try_get_scripts().for_each(|it| room(&mut lines, tab.graph, node, it, content));
        if is_own(node) || tab.is_within_selection(node) {
            node.try_get_scripts().for_each(|it| senses(&mut lines, tab.graph, node, it, content));
        }
    }
    lines
}

/// Of what can be seen of a node, or else its own place.
pub fn middle(graph: &Graph, node: &Node) -> Vector3<f32> {
    let bounds = graph.aabb_of_descendants(node.handle(), |_, it| it.is_mesh());
    bounds.filter(|it| it.is_valid()).map_or(node.global_position(), |it| it.center())
}

fn zone(lines: &mut Lines, node: &Node, zone: &Zone) {
    let half = Vector3::new(*zone.width, 0.0, *zone.depth) / 2.0;
    let (low, high) = (Vector3::y() * CLEAR - half, Vector3::y() * *zone.height + half);
    lines.cuboid(low, high, node.global_transform(), ZONE);
}

fn room(lines: &mut Lines, graph: &Graph, node: &Node, room: &Room, content: &Content) {
    let (size, place) = (*content.maze.cell_size, node.global_transform());
    let half = Vector3::new(size, 0.0, size) / 2.0;
    for cell in room.cells(size) {
        let middle = at_height(cell, CLEAR);
        lines.cuboid(middle - half, middle + half, place, CELL);
    }
    for way in room.ways_in.iter().filter_map(|&way| graph.try_get_node(way).ok()) {
        let at = on_floor(way.global_position());
        let out = Point::from_heading(room.side_at(at));
        lines.floor_arrow(at_height(at + out * 2.5, CLEAR), at_height(at, CLEAR), WAY_IN);
    }
}

/// How far it sees, and how far it hears a player who walks and one who sprints.
fn senses(lines: &mut Lines, graph: &Graph, node: &Node, entity: &Entity, content: &Content) {
    let feet = node.global_position() + Vector3::y() * CLEAR;
    let eyes = graph.try_get_node(*entity.eyes).map_or(feet, |it| it.global_position());
    let (heading, angle) = (on_floor(node.look_vector()).heading(), entity.view_angle.to_radians());
    let ends = lines.arc(feet, *entity.sight, heading, angle, SIGHT);
    for from in [eyes, feet] {
        ends.iter().for_each(|&end| lines.path([from, end], SIGHT));
    }
    for noise in [*content.player.walk_noise, *content.player.sprint_noise] {
        lines.arc(feet, noise * *entity.hearing, 0.0, TAU, HEARING);
    }
}
