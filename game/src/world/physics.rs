//! Rays and walking, on the engine's physics.

use crate::world::prelude::*;
use fyrox::scene::graph::physics::{Intersection, RayCastOptions};

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub at: Vector3<f32>,
    pub normal: Vector3<f32>,
    pub distance: f32,
    /// The moving body that was hit, or none for scenery.
    pub body: Option<Handle<Node>>,
}

/// The first thing along a ray: any scenery, or a moving body for which `stops` is true.
pub fn cast(
    graph: &Graph,
    from: Vector3<f32>,
    way: Vector3<f32>,
    length: f32,
    stops: impl Fn(Handle<Node>) -> bool,
) -> Option<Impact> {
    let mut hits: Vec<Intersection> = Vec::new();
    let options = RayCastOptions {
        ray_origin: from.into(),
        ray_direction: way,
        max_len: length,
        groups: Default::default(),
        sort_results: true,
    };
    graph.physics.cast_ray(options, &mut hits);
    hits.iter().find_map(|hit| {
        let impact =
            Impact { at: hit.position.coords, normal: hit.normal, distance: hit.toi, body: None };
        // The scenery's colliders have been folded.
        let Ok(collider) = graph.try_get(hit.collider) else { return Some(impact) };
        let owner = graph.try_get_of_type::<RigidBody>(collider.parent()).ok()?;
        let body = (owner.body_type() == RigidBodyType::Dynamic).then_some(collider.parent());
        body.map_or(!collider.is_sensor(), &stops).then_some(Impact { body, ..impact })
    })
}

/// True if no wall or furniture stands between two places.
pub fn is_clear(graph: &Graph, from: Vector3<f32>, to: Vector3<f32>) -> bool {
    cast(graph, from, to - from, (to - from).norm(), |_| false).is_none()
}

/// Metres above and below the feet that count as ground.
const PROBE: (f32, f32) = (0.5, 0.2);
/// How fast the feet settle onto the ground, each second.
const SETTLING: f32 = 14.0;
/// Seconds after a jump in which the ground lets go.
const TAKE_OFF: f32 = 0.2;

/// Moves a rigid body whose origin is at its feet. The body rides just clear of the ground, so
/// it neither slides down ramps nor catches on seams.
#[derive(Clone, Copy, Debug, Default)]
pub struct Legs {
    pub velocity: Point,
    pub grounded: bool,
    take_off: f32,
}

impl Legs {
    /// Speeds the body of `tick`'s node up towards `wish`. `jump` is an upward speed.
    pub fn walk(&mut self, tick: &mut Tick, wish: Point, acceleration: f32, jump: Option<f32>) {
        let change = wish - self.velocity;
        self.velocity = self.velocity + change.unit() * change.length().min(acceleration * tick.dt);
        self.take_off = if jump.is_some() { TAKE_OFF } else { self.take_off - tick.dt };

        let above = tick.position() + Vector3::y() * PROBE.0;
        let graph = &mut tick.scene.graph;
        let ground = cast(graph, above, -Vector3::y(), PROBE.0 + PROBE.1, |_| false)
            .filter(|ground| self.take_off <= 0.0 && ground.normal.y > 0.6);
        self.grounded = ground.is_some();
        let gravity = graph.physics.gravity.y;
        let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(tick.node) else {
            return;
        };
        let rise = match ground {
            Some(ground) => {
                let slope = -on_floor(ground.normal).dot(self.velocity) / ground.normal.y;
                let weight = gravity * body.gravity_scale() * tick.dt / 2.0;
                slope + (PROBE.0 - ground.distance) * SETTLING - weight
            }
            None => jump.unwrap_or(body.lin_vel().y),
        };
        body.set_lin_vel(at_height(self.velocity, rise));
    }
}
