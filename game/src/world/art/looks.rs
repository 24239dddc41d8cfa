//! Finds the nodes that are only seen, and folds them away, for a game that nobody watches.

use super::EntityClips;
use crate::drawing::Tint;
use crate::world::entities::Limb;
use crate::world::foes::Seal;
use crate::world::level::fold;
use crate::world::prelude::*;
use fyrox::fxhash::FxHashSet;
use fyrox::scene::light::{point::PointLight, spot::SpotLight};
use fyrox::scene::{animation::AnimationPlayer, particle_system::ParticleSystem};
use fyrox::scene::{mesh::Mesh, pivot::Pivot, sprite::Sprite};

/// Updates from one count of the nodes to the next.
const COUNTING: u32 = 20;
/// How many more nodes are worth a search.
const WORTH: u32 = 20;

#[derive(Default)]
pub(crate) struct Looks {
    updates: u32,
    /// The fewest nodes since the last search.
    fewest: u32,
}

impl Looks {
    /// Call this after the scripts, which look into their prefabs in their first update.
    pub fn fold_new(&mut self, graph: &mut Graph) {
        self.updates = (self.updates + 1) % COUNTING;
        if self.updates != 1 {
            return;
        }
        self.fewest = self.fewest.min(graph.node_count());
        if graph.node_count() > self.fewest + WORTH {
            let mut search = Search { graph, needed: needed(graph), found: Vec::new() };
            search.is_look(graph.root());
            search.found.iter().for_each(|siblings| fold(graph, siblings));
            self.fewest = graph.node_count();
        }
    }
}

/// The nodes that something other than a body's clips may ask after.
fn needed(graph: &Graph) -> FxHashSet<Handle<Node>> {
    let mut needed = FxHashSet::default();
    for (handle, node) in graph.pair_iter() {
        for script in node.scripts().filter(|script| !is_any!(script, EntityClips)) {
            script.fields_ref(&mut |fields| {
                for value in fields.iter().map(|field| field.value.field_value_as_any_ref()) {
                    needed.extend(value.downcast_ref::<Part>().map(|part| **part));
                    let parts = value.downcast_ref::<Tunable<Vec<Handle<Node>>>>();
                    needed.extend(parts.into_iter().flat_map(|parts| parts.iter()));
                }
            });
        }
        let is_of_a_body = || graph.find_up(handle, &mut |it| it.has_script::<EntityClips>());
        if let Some(player) = node.cast::<AnimationPlayer>().filter(|_| is_of_a_body().is_none()) {
            // What a clip lights up counts towards the limit on flashes.
            let tracks = player.animations().iter().flat_map(|clip| clip.track_bindings().values());
            let moved = tracks.map(|track| track.target).filter(|&it| graph.is_valid_handle(it));
            needed.extend(moved.flat_map(|target| graph.traverse_handle_iter(target)));
        }
        match node.cast().map(Collider::shape) {
            Some(ColliderShape::Trimesh(it)) => needed.extend(it.sources.iter().map(|it| it.0)),
            Some(ColliderShape::Polyhedron(it)) => needed.extend([it.geometry_source.0]),
            _ => {}
        }
    }
    needed
}

struct Search<'a> {
    graph: &'a Graph,
    needed: FxHashSet<Handle<Node>>,
    /// Siblings that are next to each other, and are only seen.
    found: Vec<Vec<Handle<Node>>>,
}

impl Search<'_> {
    /// True if the node and all below it are only seen. Otherwise it notes those below it that are.
    fn is_look(&mut self, handle: Handle<Node>) -> bool {
        let node = &self.graph[handle];
        // A seal's meshes say where its plates are, and a script that is off has yet to start.
        if node.has_script::<Seal>() || !node.is_globally_enabled() {
            return false;
        }
        let below = Vec::from_iter(node.children().iter().map(|&it| (it, self.is_look(it))));
        // Whatever script has made a node, or spawned a prefab, may hold on to it.
        let is_look = node.resource().is_some()
            && !node.is_resource_instance_root()
            && !self.needed.contains(&handle)
            && node.lifetime().is_none()
            && is_any!(node, Pivot, Mesh, Sprite, ParticleSystem, PointLight, SpotLight)
            && node.scripts().all(|script| is_any!(script, Tint, Limb))
            && below.iter().all(|&(_, is_look)| is_look);
        if !is_look {
            let runs = below.split(|&(_, is_look)| !is_look);
            self.found.extend(runs.map(|run| run.iter().map(|it| it.0).collect()));
        }
        is_look
    }
}
