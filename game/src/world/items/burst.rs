use super::Owner;
use crate::world::physics::{cast, is_clear};
use crate::world::prelude::*;
use rules::ai::noise::Noise;

/// Seconds between the bites of a lasting burst.
const BITE: f32 = 0.5;

script! {
    /// Damage over an area: an explosion, or a patch of fire. Walls stop it.
    #[type_uuid(id = "0dc0e9c5-50ff-45b4-b0ec-46f70cf80897")]
    pub struct Burst {
        /// Metres that it reaches.
        #[reflect(min_value = 0.5, max_value = 30.0, step = 0.1)]
        pub radius: Tunable<f32>,
        /// The share of the damage left at its edge. The inner half takes it all.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub edge_share: Tunable<f32>,
        /// Seconds that it burns on the floor, doing its damage in each. At 0 it does it once.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
        pub duration: Tunable<f32>,
        /// The share of the damage that the player takes from a burst of their own.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub self_share: Tunable<f32>,
        /// Metres that entities hear it.
        #[reflect(min_value = 0.0, max_value = 150.0, step = 1.0)]
        pub noise: Tunable<f32>,
        unsaved { charge: Option<Charge> }
    }
}

#[derive(Clone, Copy, Debug)]
struct Charge {
    owner: Owner,
    damage: f32,
    age: f32,
    bites: u32,
}

impl Burst {
    pub fn arm(&mut self, owner: Owner, damage: f32) {
        self.charge = Some(Charge { owner, damage, age: 0.0, bites: 0 });
    }

    fn update(&mut self, tick: &mut Tick) {
        let Some(mut charge) = self.charge.take() else {
            return;
        };
        let (mut centre, lasts) = (tick.position(), *self.duration > 0.0);
        if charge.bites == 0 {
            let floor = cast(&tick.scene.graph, centre, -Vector3::y(), 20.0, |_| false);
            if let Some(floor) = floor.filter(|_| lasts) {
                centre = floor.at;
                tick.scene.graph.set_global_position(tick.node, centre);
            }
        }
        if charge.age >= charge.bites as f32 * BITE {
            // A fire is heard once, and seen for as long as it burns.
            let carries = if charge.bites == 0 { *self.noise } else { 0.0 };
            let source = on_floor(centre).into();
            tick.play.world.new_noises.push(Noise { source, carries, flash: true });
            charge.bites += 1;
            let (lift, share) = if lasts { (0.3, BITE) } else { (0.0, 1.0) };
            self.hurt_all(tick, centre + Vector3::y() * lift, charge.owner, charge.damage * share);
        }
        charge.age += tick.dt;
        self.charge = (charge.bites as f32 * BITE < *self.duration).then_some(charge);
    }

    fn hurt_all(&self, tick: &mut Tick, centre: Vector3<f32>, owner: Owner, damage: f32) {
        let damage_at = |graph: &Graph, target: Vector3<f32>| {
            let out = on_floor(target - centre).length() / *self.radius;
            let share = 1.0 - (1.0 - *self.edge_share) * (out * 2.0 - 1.0).max(0.0);
            (out <= 1.0 && is_clear(graph, centre, target)).then_some(damage * share)
        };
        let own = owner == Owner::Player;
        for foe in tick.play.world.foes.clone().iter().filter(|_| own) {
            if let Some(damage) = damage_at(&tick.scene.graph, foe.centre) {
                tick.hit_from(foe.body, damage, None);
            }
        }
        let share = if own { *self.self_share } else { 1.0 };
        if let Some(damage) =
            damage_at(&tick.scene.graph, tick.play.world.player.eye).filter(|_| share > 0.0)
        {
            match owner {
                Owner::Player => tick.play.attack_player(damage * share, on_floor(centre)),
                Owner::Entity { body, .. } => tick.harm_player(body, damage, on_floor(centre)),
            };
        }
    }
}

updated!(Burst);
