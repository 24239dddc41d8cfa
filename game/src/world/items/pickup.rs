use crate::world::perks::Boon;
use crate::world::physics::cast;
use crate::world::prelude::*;
use rules::player::inventory::{Stack, Supply};
use rules::player::reach::Kind;

/// Metres ahead of the player that a dropped item lands, where there is room.
const THROW: f32 = 1.5;

script! {
    /// An item lying on the floor. It keeps its ammo.
    #[type_uuid(id = "7e8391f7-482e-4ba2-806a-8c2aed263f25")]
    pub struct Pickup {
        /// The item's model is put here, and turns.
        pub stand: Part,
        /// Metres from which it can be picked up.
        #[reflect(min_value = 1.0, max_value = 6.0, step = 0.1)]
        pub reach: Tunable<f32>,
        /// Degrees that it turns each second.
        #[reflect(min_value = 0.0, max_value = 720.0, step = 5.0)]
        pub spin: Tunable<f32>,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    stack: Option<Stack>,
    pose: Option<ModelPose>,
    /// What is on the stand, and whether guns were off when it was put there.
    shown: Option<(Handle<Node>, bool)>,
}

/// The rotation and scale that a designer gave an item.
type ModelPose = (UnitQuaternion<f32>, Vector3<f32>);

/// Puts a find in the player's slots, or on the floor if they are full.
pub fn give(tick: &mut Tick, mut stack: Stack) {
    if let Supply::Ammo(rounds) = &mut stack.supply {
        *rounds = (*rounds * tick.play.perks().factor(Boon::AmmoFound)).ceil();
    }
    take(tick, stack);
}

/// What has lain on the floor is no find, or dropping it would breed ammo.
pub(crate) fn take(tick: &mut Tick, stack: Stack) {
    let content = tick.play.content.clone();
    let item = &content.items[stack.item].script;
    if tick.play.run.inventory.add(stack).is_ok() {
        tick.play
            .toast(format!("Got {} ({})", *item.name, item.describe(stack.supply)), Tone::Good);
        tick.play.sound(&content.sounds.pickup, None, 0.7);
    } else {
        tick.play.toast(format!("No free slot: {} is on the floor", *item.name), Tone::Plain);
        leave_on_floor(tick, stack);
    }
}

pub fn leave_on_floor(tick: &mut Tick, stack: Stack) {
    let (pose, graph) = (tick.play.world.player, &tick.scene.graph);
    let ahead = at_height(Point::from_heading(pose.heading), 0.0);
    let knee = at_height(pose.feet.at, pose.feet.height + 0.4);
    let room = cast(graph, knee, ahead, THROW + 0.4, |_| false).map_or(THROW, |i| i.distance - 0.4);
    let above = knee + ahead * room.max(0.0);
    let at = cast(graph, above, -Vector3::y(), 20.0, |_| false).map_or(above, |floor| floor.at);
    lay_pickup(tick, stack, at, None);
}

pub(crate) fn lay_pickup(tick: &mut Tick, stack: Stack, at: Vector3<f32>, pose: Option<ModelPose>) {
    let prefab = tick.play.content.maze.pickup.clone();
    let root = tick.spawn(&prefab, at, UnitQuaternion::identity());
    if let Some(pickup) = tick.script_in::<Pickup>(root) {
        (pickup.state.stack, pickup.state.pose) = (Some(stack), pose);
    }
}

impl Pickup {
    fn update(&mut self, tick: &mut Tick) {
        let Some(stack) = self.state.stack else {
            return;
        };
        let no_guns = tick.play.content.has_no_guns();
        if self.state.shown.is_none_or(|(_, then)| then != no_guns) {
            match self.state.shown {
                Some((model, _)) => tick.remove(model),
                None => tick.offer(Kind::Pickup, *self.reach, stack.item as u32),
            }
            let model = tick.play.content.items[stack.item].prefab.clone();
            let model =
                tick.spawn_under(*self.stand, &model, Vector3::zeros(), UnitQuaternion::identity());
            self.state.shown = Some((model, no_guns));
            if let (Some(model), Some((rotation, scale))) = (tick.part(model), self.state.pose) {
                model.local_transform_mut().set_rotation(rotation).set_scale(scale);
            }
        }
        let spin = Vector3::y() * self.spin.to_radians() * tick.dt;
        if !tick.play.world.is_locked(tick.node) {
            take(tick, stack);
            tick.remove_instance();
        } else if let Some(stand) = tick.part(*self.stand) {
            turn_by(stand, spin);
        }
    }
}

updated!(Pickup);
