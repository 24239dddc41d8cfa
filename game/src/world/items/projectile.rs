use super::Burst;
use crate::world::entities::Hit;
use crate::world::physics::{cast, Impact};
use crate::world::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Owner {
    #[default]
    Player,
    Entity {
        body: Handle<Node>,
        /// It hurts other entities too.
        is_wild: bool,
        /// Multiplies its speed.
        haste: f32,
    },
}

script! {
    /// Something fired or thrown, pointing along +z. Its damage comes from whatever launched it.
    #[type_uuid(id = "ef6c98cf-3b00-402b-a357-90b89014903d")]
    pub struct Projectile {
        /// Metres a second.
        #[reflect(min_value = 1.0, max_value = 200.0, step = 1.0)]
        pub speed: Tunable<f32>,
        /// Metres a second upwards, added as it is thrown.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
        pub lob: Tunable<f32>,
        /// Metres a second that it gains downwards each second.
        #[reflect(min_value = 0.0, max_value = 50.0, step = 0.5)]
        pub gravity: Tunable<f32>,
        /// The share of its speed kept at a bounce. At 0 it ends at the first wall.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub bounce: Tunable<f32>,
        /// Seconds after which it ends, wherever it is.
        #[reflect(min_value = 0.1, max_value = 30.0, step = 0.1)]
        pub fuse: Tunable<f32>,
        /// Appears where it ends. With a Burst script in it, that does the damage.
        #[reflect(tag = "needs Puff")]
        pub ending: Prefab,
        /// Left behind as it flies.
        #[reflect(tag = "optional needs Puff")]
        pub trail: Prefab,
        unsaved { flight: Flight }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Flight {
    velocity: Vector3<f32>,
    owner: Owner,
    damage: f32,
    range: f32,
    age: f32,
    since_trail: f32,
}

/// Metres kept between a projectile and what it has met, so that no burst starts inside a wall.
const STAND_OFF: f32 = 0.08;
/// Metres between the puffs of a trail.
const TRAIL_GAP: f32 = 1.2;

pub fn launch(
    tick: &mut Tick,
    prefab: &Option<ModelResource>,
    from: Vector3<f32>,
    way: Vector3<f32>,
    owner: Owner,
    damage: f32,
    range: f32,
) {
    let root = tick.spawn(prefab, from, pointing(way));
    if let Some(projectile) = tick.script_in::<Projectile>(root) {
        let way = way / way.norm().max(1e-6);
        let haste = if let Owner::Entity { haste, .. } = owner { haste } else { 1.0 };
        let velocity = way * *projectile.speed * haste + Vector3::y() * *projectile.lob;
        projectile.flight = Flight { velocity, owner, damage, range, ..Flight::default() };
    }
}

impl Projectile {
    fn update(&mut self, tick: &mut Tick) {
        if self.flight.age == 0.0 {
            tick.light_up();
        }
        let (from, flight) = (tick.position(), &mut self.flight);
        flight.velocity.y -= *self.gravity * tick.play.world.parts.factors.gravity * tick.dt;
        let step = flight.velocity * tick.dt;
        let world = &tick.play.world;
        let target = |body| match flight.owner {
            Owner::Player => world.foe(body).is_some(),
            Owner::Entity { body: own, is_wild, .. } => {
                body == world.player.body || is_wild && body != own && world.foe(body).is_some()
            }
        };
        let impact = cast(&tick.scene.graph, from, step, step.norm(), target);
        let to = impact.map_or(from + step, |impact| impact.at + impact.normal * STAND_OFF);
        let length = impact.map_or(step.norm(), |impact| impact.distance);
        if flight.owner == Owner::Player && tick.shoot_switch(from, step, length).is_some() {
            return self.end(tick, from, None);
        }
        flight.age += tick.dt;
        flight.range -= step.norm();
        flight.since_trail += step.norm();

        let bounces = |impact: &Impact| impact.body.is_none() && *self.bounce > 0.0;
        if flight.age >= *self.fuse || flight.range <= 0.0 || impact.is_some_and(|i| !bounces(&i)) {
            return self.end(tick, to, impact.and_then(|impact| impact.body));
        }
        if let Some(Impact { normal, .. }) = impact {
            let mirrored = flight.velocity - normal * 2.0 * flight.velocity.dot(&normal);
            flight.velocity = mirrored * *self.bounce;
        }
        if flight.since_trail > TRAIL_GAP {
            flight.since_trail = 0.0;
            tick.spawn(&self.trail, from, UnitQuaternion::identity());
        }
        let graph = &mut tick.scene.graph;
        graph.set_global_position(tick.node, to);
        graph.set_global_rotation(tick.node, pointing(step));
    }

    fn end(&self, tick: &mut Tick, at: Vector3<f32>, struck: Option<Handle<Node>>) {
        let Flight { owner, damage, velocity, .. } = self.flight;
        let ending = tick.spawn(&self.ending, at, UnitQuaternion::identity());
        if let Some(burst) = tick.script_in::<Burst>(ending) {
            burst.arm(owner, damage);
        } else if let Some(body) = struck {
            match owner {
                Owner::Player => tick.hit(body, damage),
                Owner::Entity { body: by, .. } if body == tick.play.world.player.body => {
                    tick.harm_player(by, damage, on_floor(at - velocity));
                }
                Owner::Entity { body: by, .. } => {
                    tick.messages.send_to_target(body, Hit { damage, from: None });
                    tick.outwit(by);
                }
            }
        }
        tick.remove_instance();
    }
}

updated!(Projectile);
