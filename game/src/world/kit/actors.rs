//! Brings to life the entities, items and chests that a designer has placed by hand.

use super::piece::as_prefab;
use crate::world::entities::Entity;
use crate::world::items::{lay_pickup, Item};
use crate::world::level::Chest;
use crate::world::player::Player;
use crate::world::prelude::*;
use rules::level::solid::Solid;
use rules::player::inventory::Stack;
use rules::seed::{substream, Choose, Concern};

#[derive(Default)]
pub(super) struct Woken {
    pub entities: Vec<Handle<Node>>,
    /// Where a player's prefab stood, and its heading.
    pub start: Option<(Vector3<f32>, f32)>,
}

/// The root of each entity, item and player at or below a node.
pub(super) fn actors_in(graph: &Graph, root: Handle<Node>) -> Vec<Handle<Node>> {
    let acts = |node: &Node| {
        node.has_script::<Entity>() || node.has_script::<Item>() || node.has_script::<Player>()
    };
    let mut found = Vec::new();
    let mut open = vec![(root, None)];
    while let Some((handle, instance)) = open.pop() {
        let node = &graph[handle];
        let instance = if node.is_resource_instance_root() { Some(handle) } else { instance };
        if acts(node) {
            let actor = instance.unwrap_or(handle);
            found.extend((!found.contains(&actor)).then_some(actor));
        } else if node.is_enabled() {
            open.extend(node.children().iter().rev().map(|&child| (child, instance)));
        }
    }
    found.retain(|&actor| graph[actor].is_enabled());
    found
}

impl super::Piece {
    /// Each item in it: its node's name, its prefab, and its fields as they are here.
    pub fn items(&self) -> impl Iterator<Item = (&str, Option<ModelResource>, &Item)> {
        let graph = self.graph();
        actors_in(graph, graph.root()).into_iter().filter_map(|root| {
            let (_, item) = graph.find_map(root, &mut |node| node.try_get_script::<Item>())?;
            Some((graph[root].name(), graph[root].resource(), item))
        })
    }
}

/// An item lies on the highest of `solids` that is under it.
pub(super) fn wake(tick: &mut Tick, root: Handle<Node>, solids: &[Solid], asleep: bool) -> Woken {
    let mut woken = Woken::default();
    for actor in actors_in(&tick.scene.graph, root) {
        let graph = &tick.scene.graph;
        let (at, scale) = (graph[actor].global_position(), graph.global_scale(actor));
        let heading = on_floor(graph[actor].look_vector()).heading();
        let (rotation, prefab) = (rotation_of(&graph[actor]), graph[actor].resource());
        if tick.script_in::<Entity>(actor).is_some() {
            // The figure does the turning, so the body keeps only its tilt.
            let graph = &mut tick.scene.graph;
            let place = graph[actor].local_transform_mut();
            place.set_position(at).set_rotation(rotation * turned(-heading)).set_scale(scale);
            graph.link_nodes(actor, tick.play.world.root);
            graph.update_hierarchical_data_for_descendants(actor);
            let unlisted = &mut tick.play.world.parts.unlisted;
            let kind = tick.play.content.entities.len() + unlisted.len();
            unlisted.push(as_prefab(graph, actor, &[]));
            if let Some(entity) = tick.script_in::<Entity>(actor) {
                entity.place(kind, heading);
                entity.asleep = asleep;
            }
            woken.entities.push(actor);
            continue;
        }
        match tick.script_in::<Item>(actor).cloned() {
            Some(script) => {
                let tops = solids.iter().filter_map(|solid| solid.top_at(on_floor(at)));
                let floor = tops.filter(|&top| top <= at.y + 0.05).fold(0.0, f32::max);
                if let Some(item) = tick.play.content.item_like(&prefab, &script) {
                    let stack = Stack { item, supply: script.supply() };
                    lay_pickup(
                        tick,
                        stack,
                        at_height(on_floor(at), floor),
                        Some((rotation, scale)),
                    );
                }
            }
            None => woken.start = Some((at, heading)),
        }
        tick.remove(actor);
    }
    fill_chests(tick, root);
    woken
}

fn fill_chests(tick: &mut Tick, root: Handle<Node>) {
    let (graph, play) = (&mut tick.scene.graph, &mut *tick.play);
    for node in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        if let Some(chest) = graph[node].try_get_script_mut::<Chest>() {
            let (number, run) = (play.world.parts.next_number(), &play.run);
            let mut luck = substream(run.seed, run.level, Concern::Loot, number);
            chest.fill(number, luck.weighted(&play.content.loot_weights(run.level, run.classic)));
        }
    }
}
