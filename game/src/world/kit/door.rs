//! A door, a gate or a lift.

use super::wiring::{listeners, Inbox};
use crate::world::prelude::*;
use fyrox::core::math::Matrix4Ext;
use fyrox::scene::rigidbody::RigidBodyBuilder;
use rules::level::solid::Solid;

script! {
    /// An effect: it opens, or shuts if it starts open. Entities find their way round it while it
    /// is shut.
    #[type_uuid(id = "0368697b-5128-487e-b4b8-62d18a14a826")]
    pub struct Door {
        /// What moves, with a cuboid collider below it. Build it shut.
        pub leaf: Part,
        /// Metres that the leaf moves as it opens.
        pub slide: Tunable<Vector3<f32>> = Vector3::new(0.0, 2.4, 0.0),
        /// Degrees that the leaf turns about its y axis as it opens.
        #[reflect(min_value = -180.0, max_value = 180.0, step = 5.0)]
        pub swing: Tunable<f32>,
        /// Seconds that it takes.
        #[reflect(min_value = 0.05, max_value = 60.0, step = 0.05)]
        pub seconds: Tunable<f32> = 1.0,
        /// It is open from the start.
        pub starts_open: Tunable<bool>,
        /// Played as it starts to move.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        unsaved { inbox: Inbox, state: Option<State> }
    }
}

#[derive(Clone, Debug)]
struct State {
    number: u32,
    shut: (Vector3<f32>, UnitQuaternion<f32>),
    /// From 0 to 1.
    openness: f32,
    /// Each collider of the leaf, and the copy that does its work. The copies are on a body that
    /// is not turned: the engine misreads the rotation of one that is turned half way round.
    colliders: Vec<(Handle<Node>, Handle<Node>)>,
    solids: Vec<Solid>,
    is_moving: bool,
}

impl Door {
    /// What is solid of its leaf, where that is now.
    pub(crate) fn solids(&self, graph: &Graph) -> Vec<Solid> {
        let leaf = graph.try_get_node(*self.leaf).into_iter();
        let parts = leaf.flat_map(|leaf| graph.traverse_iter(leaf.handle()).map(|(_, node)| node));
        parts
            .filter(|it| it.cast().is_some_and(|it: &Collider| !it.is_sensor()))
            .filter_map(solid)
            .collect()
    }

    fn update(&mut self, tick: &mut Tick) {
        self.inbox.take();
        let goal = f32::from(*self.starts_open != self.inbox.is_on);
        let is_new = self.state.is_none();
        let Some(mut state) = self.state.take().or_else(|| self.hang(tick, goal)) else { return };
        if state.openness != goal && state.openness == 1.0 - goal {
            tick.play.sound(&self.sound, Some(tick.position()), 1.0);
        }
        if state.openness != goal || is_new {
            state.openness = approach(state.openness, goal, tick.dt / *self.seconds);
            let eased = state.openness.powi(2) * (3.0 - 2.0 * state.openness);
            if let Some(leaf) = tick.part(*self.leaf) {
                leaf.set_position(state.shut.0 + *self.slide * eased);
                leaf.set_rotation(state.shut.1 * turned(self.swing.to_radians() * eased));
            }
        }
        state.follow(tick);
        self.state = Some(state);
    }

    fn hang(&self, tick: &mut Tick, openness: f32) -> Option<State> {
        let graph = &mut tick.scene.graph;
        let own = graph.try_get_node(*self.leaf).ok()?.local_transform();
        let shut = (**own.position(), **own.rotation());
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_name("Door"))
            .with_body_type(RigidBodyType::Static)
            .build(graph);
        graph.link_nodes(body, tick.play.world.root);
        let mut colliders = Vec::new();
        for node in graph.traverse_handle_iter(*self.leaf).collect::<Vec<_>>() {
            // The engine would write its misreading back to a body of any other type.
            if let Some(own) = graph[node].cast_mut::<RigidBody>() {
                own.set_body_type(RigidBodyType::Static);
            }
            if let Some(own) = graph[node].cast_mut::<Collider>().filter(|it| !it.is_sensor()) {
                let copy = fyrox::scene::collider::ColliderBuilder::new(BaseBuilder::new())
                    .with_shape(own.shape().clone());
                own.set_is_sensor(true);
                let copy = copy.build(graph);
                graph.link_nodes(copy, body);
                colliders.push((node, copy.to_base()));
            }
        }
        let number = tick.node.index();
        Some(State { number, shut, openness, colliders, solids: Vec::new(), is_moving: false })
    }
}

impl State {
    /// Keeps the copies with the leaf, even if a clip is what moves it. Walkers hear of it once
    /// it has come to rest.
    fn follow(&mut self, tick: &mut Tick) {
        let graph = &mut tick.scene.graph;
        let solids: Vec<_> = self.colliders.iter().filter_map(|it| solid(&graph[it.0])).collect();
        let is_moving = solids != self.solids;
        if is_moving {
            for &(own, copy) in &self.colliders {
                let (at, rotation) = (graph[own].global_position(), rotation_of(&graph[own]));
                graph[copy].local_transform_mut().set_position(at).set_rotation(rotation);
            }
        } else if self.is_moving {
            tick.play.world.terrain.set_door(self.number, &solids);
        }
        (self.solids, self.is_moving) = (solids, is_moving);
    }
}

fn solid(node: &Node) -> Option<Solid> {
    let ColliderShape::Cuboid(cuboid) = node.cast::<Collider>()?.shape() else { return None };
    let place = node.global_transform();
    Some(Solid {
        centre: place.position().into(),
        axes: [place.side(), place.up(), place.look()].map(|axis| axis.normalize().into()),
        half: cuboid.half_extents.into(),
    })
}

listeners!(Door);
