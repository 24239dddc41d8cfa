//! Something that a designer has put together, to be set out in a level just as it was built.

use super::actors::{self, actors_in};
use super::{Door, HidingPlace, Lights, QuestionLock, Room, Rule, Switch};
use crate::world::content::{read_prefab, script_of};
use crate::world::level::{is_fixed, Maze, Scenery, Stamp};
use crate::world::prelude::*;
use crate::world::puzzles::Vault;
use crate::world::tuning::{mark_origin, tune_below, Tweak};
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::{light::point::PointLight, mesh::Mesh, pivot::Pivot};
use fyrox::{graph::NodeMapping, resource::model::Model};
use rules::level::solid::Solid;

/// Its nodes are copied and not instantiated, so each prefab in it still knows what it is.
#[derive(Debug)]
pub struct Piece {
    /// The file that it was taken from.
    pub prefab: Option<ModelResource>,
    graph: Graph,
    /// The meshes and lights that nothing can move, and every fixed collider.
    still: Stamp,
    /// All but its entities, items and the leaves of its doors, for what is solid in it.
    pub fabric: Stamp,
    /// The nodes that `still` stands in for.
    stamped: Vec<Handle<Node>>,
}

impl Piece {
    pub fn of(prefab: &Option<ModelResource>) -> Self {
        let mut scene = Scene::new();
        let is_set = script_of::<Room>(prefab).is_some() || script_of::<Rule>(prefab).is_some();
        let is_actor = read_prefab(prefab, |graph| actors_in(graph, graph.root()).len() == 1);
        let mark = mark_origin(prefab);
        let root = match prefab {
            Some(prefab) if is_actor == Some(true) && !is_set => {
                let root = prefab.instantiate(&mut scene);
                for node in scene.graph.linear_iter_mut() {
                    mark(node.original_handle_in_resource(), node);
                }
                root
            }
            _ => read_prefab(prefab, |graph| {
                copy_marked(graph, graph.root(), &mut scene.graph, &mark)
            })
            .unwrap_or_default(),
        };
        if let Ok(root) = scene.graph.try_get_node_mut(root) {
            root.set_position(Vector3::zeros());
            root.set_rotation(UnitQuaternion::identity());
        }
        Self { prefab: prefab.clone(), ..Self::new(std::mem::take(&mut scene.graph)) }
    }

    /// A node of a scene and all below it, where the scene has them.
    pub fn of_node(source: &Graph, node: Handle<Node>, mark: &Mark) -> Self {
        let mut graph = Graph::new();
        let root = copy_marked(source, node, &mut graph, mark);
        let (at, rotation) = (source[node].global_position(), rotation_of(&source[node]));
        let place = graph[root].local_transform_mut();
        place.set_position(at).set_rotation(rotation).set_scale(source.global_scale(node));
        if graph[root].has_script::<Maze>() {
            graph[root].remove_all_scripts();
        }
        Self::new(graph)
    }

    /// Taken apart again, with the numbers and colours that its prefabs have now.
    pub(crate) fn tuned(&self, tweaks: &[Tweak]) -> Self {
        let mut graph = self.graph.clone();
        tune_below(tweaks, &mut graph, self.graph.root());
        Self { prefab: self.prefab.clone(), ..Self::new(graph) }
    }

    fn new(mut graph: Graph) -> Self {
        graph.update_hierarchical_data();
        let root = graph.root();
        let doors = graph.linear_iter().filter_map(|node| node.try_get_script::<Door>());
        let mut loose: Vec<_> = doors.map(|door| *door.leaf).collect();
        loose.extend(actors_in(&graph, root));
        let fabric = Stamp::new(&as_prefab(&graph, root, &loose));
        let (mut live, mut stamped) = (Vec::new(), Vec::new());
        let needed = needed_nodes(&graph);
        for &top in graph[root].children() {
            sort(&graph, top, &needed, &mut live, &mut stamped);
        }
        let mut still = Stamp::new(&as_prefab(&graph, root, &live));
        still.colliders.clone_from(&fabric.colliders);
        let is_loose = |node| graph.find_up(node, &mut |it| loose.contains(&it.handle())).is_some();
        stamped.extend(graph.pair_iter().filter_map(|(handle, node)| {
            (is_fixed(&graph, node.cast()?) && !is_loose(handle)).then_some(handle)
        }));
        Self { prefab: None, graph, still, fabric, stamped }
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Adds it to a level that is being built. Gives the place and heading of a player in it.
    pub fn set_out<'a>(
        &'a self,
        tick: &mut Tick,
        scenery: &mut Scenery<'a>,
        (at, heading): (Vector3<f32>, f32),
        asleep: bool,
    ) -> Option<(Vector3<f32>, f32)> {
        let place = Isometry3::from_parts(at.into(), turned(heading));
        let solids: Vec<Solid> = self.fabric.solids(place).collect();
        scenery.place(tick, &self.still, at, heading);
        scenery.add_solids(&solids);
        let root = self.copy_in(tick, at, heading, &self.stamped);
        actors::wake(tick, root, &solids, asleep).start
    }

    /// Adds it to a level that is being played. Gives its root, or its entity if it has just one.
    pub fn drop_in(&self, tick: &mut Tick, at: Vector3<f32>, heading: f32) -> Handle<Node> {
        let root = self.copy_in(tick, at, heading, &[]);
        let floor = Solid::upright(on_floor(at), 0.0, [1.0, at.y, 1.0]);
        match actors::wake(tick, root, &[floor], false).entities[..] {
            [only] => only,
            _ => root,
        }
    }

    fn copy_in(
        &self,
        tick: &mut Tick,
        at: Vector3<f32>,
        heading: f32,
        without: &[Handle<Node>],
    ) -> Handle<Node> {
        let graph = &mut tick.scene.graph;
        let (source, all) = (&self.graph, &mut |_, _: &Node| true);
        let (root, copies) =
            source.copy_node(source.root(), graph, false, all, &mut |_, _| {}, &mut |_, _, _| {});
        // Removed only now: a handle to a node that was never copied would point to a stranger.
        for &node in without {
            copies.inner().get(&node).inspect(|&&copy| tick.remove(copy));
        }
        let graph = &mut tick.scene.graph;
        graph[root].local_transform_mut().set_position(at).set_rotation(turned(heading));
        tune_below(&tick.play.content.tweaks, graph, root);
        graph.link_nodes(root, tick.play.world.root);
        graph.update_hierarchical_data_for_descendants(root);
        root
    }
}

/// Notes on a copy which node it is of.
type Mark = dyn Fn(Handle<Node>, &mut Node);

fn copy_marked(from: &Graph, node: Handle<Node>, to: &mut Graph, mark: &Mark) -> Handle<Node> {
    let marked = &mut |_, original, copy: &mut Node| mark(original, copy);
    from.copy_node(node, to, false, &mut |_, _| true, &mut |_, _| {}, marked).0
}

fn copy(
    from: &Graph,
    node: Handle<Node>,
    to: &mut Graph,
    without: &[Handle<Node>],
) -> Handle<Node> {
    let keep = &mut |node, _: &Node| !without.contains(&node);
    from.copy_node(node, to, false, keep, &mut |_, _| {}, &mut |_, _, _| {}).0
}

/// A prefab that is in no file, with a copy of `node` at its origin.
pub(super) fn as_prefab(
    graph: &Graph,
    node: Handle<Node>,
    without: &[Handle<Node>],
) -> Option<ModelResource> {
    let mut scene = Scene::new();
    let root = copy(graph, node, &mut scene.graph, without);
    scene.graph[root].set_position(Vector3::zeros());
    scene.graph.update_hierarchical_data();
    Some(ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene)))
}

/// What has to stay a node because another node moves it, or takes its shape from it.
fn needed_nodes(graph: &Graph) -> Vec<Handle<Node>> {
    let of = |node: &Node| match node.cast::<Collider>().map(Collider::shape) {
        Some(ColliderShape::Trimesh(mesh)) => mesh.sources.iter().map(|source| source.0).collect(),
        Some(ColliderShape::Polyhedron(hull)) => vec![hull.geometry_source.0],
        _ if node.cast::<AnimationPlayer>().is_some() => vec![node.parent()],
        _ => node.scripts().flat_map(moved_by).collect(),
    };
    graph.linear_iter().flat_map(of).collect()
}

fn moved_by(script: &fyrox::script::Script) -> Vec<Handle<Node>> {
    let parts = [
        script.cast::<Door>().map(|it| *it.leaf),
        script.cast::<HidingPlace>().map(|it| *it.door),
        script.cast::<Lights>().map(|it| *it.lights),
        script.cast::<QuestionLock>().map(|it| *it.light),
        script.cast::<Switch>().map(|it| *it.light),
        script.cast::<Switch>().map(|it| *it.lever),
        script.cast::<Switch>().map(|it| *it.highlight),
        script.cast::<Vault>().map(|it| *it.light),
        script.cast::<Vault>().map(|it| *it.beacon),
    ];
    parts.into_iter().flatten().collect()
}

/// Lists the tops of the branches that are live throughout, and of those that are still
/// throughout.
fn sort(
    graph: &Graph,
    handle: Handle<Node>,
    needed: &[Handle<Node>],
    live: &mut Vec<Handle<Node>>,
    still: &mut Vec<Handle<Node>>,
) {
    let node = &graph[handle];
    let holds = node.cast::<Pivot>().is_some()
        || node.cast::<RigidBody>().is_some_and(|it| it.body_type() == RigidBodyType::Static);
    let is_plain = holds
        || node.cast::<PointLight>().is_some()
        || node.cast::<Mesh>().is_some_and(|it| it.surfaces().iter().all(|s| s.bones().is_empty()))
        || node.cast().is_some_and(|collider| is_fixed(graph, collider));
    let is_driven = needed.contains(&handle)
        || node.lifetime().is_some()
        || node.scripts().any(|it| it.cast::<Room>().is_none());
    let (mut live_below, mut still_below) = (Vec::new(), Vec::new());
    for &child in node.children().iter().filter(|_| is_plain && !is_driven) {
        sort(graph, child, needed, &mut live_below, &mut still_below);
    }
    match (is_plain && !is_driven, live_below.is_empty()) {
        (true, true) => still.push(handle),
        (true, false) if holds => {
            live.append(&mut live_below);
            still.append(&mut still_below);
        }
        _ => live.push(handle),
    }
}
