use crate::drawing::Tint;
use crate::world::art::glowing_reach;
use crate::world::prelude::*;

/// Seconds of life under which a lit puff is nothing but a flash.
const BLINK: f32 = 0.2;
/// Seconds of life under which puffs that only glow could come and go over three times a second.
const BRIEF: f32 = 1.0 / 3.0;
/// A glow counts as a flash if it reaches further than this share of its distance from the eye.
const LARGE: f32 = 0.1;

script! {
    /// Something that appears, drifts, swells and fades: a flash, smoke, a flame, a mark. When its
    /// time is up it removes its node. A prefab may hold several, one inside another.
    #[type_uuid(id = "829bb447-26ec-4a9d-a391-d811cce3fc5d")]
    pub struct Puff {
        /// Seconds that it lasts.
        #[reflect(min_value = 0.02, max_value = 120.0, step = 0.01)]
        pub life: Tunable<f32>,
        /// The last share of its life, over which it fades, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub fade: Tunable<f32>,
        /// How many times its first size it ends at.
        #[reflect(min_value = 0.01, max_value = 50.0, step = 0.1)]
        pub growth: Tunable<f32>,
        /// Metres a second along its own axes.
        pub drift: Tunable<Vector3<f32>>,
        /// How much its height wavers like a flame's, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub waver: Tunable<f32>,
        /// Played as it appears.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    age: f32,
    first_scale: Vector3<f32>,
    /// Metres that it may still drift, if something is in its way.
    room: Option<f32>,
}

impl Puff {
    pub fn stop_after(&mut self, metres: f32) {
        self.state.room = Some(metres);
    }

    fn update(&mut self, tick: &mut Tick) {
        let dazzles = self.state.age == 0.0 && self.dazzles(tick);
        let (state, position) = (&mut self.state, tick.position());
        if state.age == 0.0 {
            state.first_scale = **tick.scene.graph[tick.node].local_transform().scale();
            tick.play.sound(&self.sound, Some(position), 1.0);
            let is_refused = !tick.light_up() && *self.life < BLINK;
            if is_refused || (dazzles && !tick.play.flashes.ask()) {
                tick.scene.graph[tick.node].set_visibility(false);
            }
        }
        let lived = state.age / *self.life;
        state.age += tick.dt;
        if lived >= 1.0 {
            return self.remove(tick);
        }
        if lived > 1.0 - *self.fade {
            let opacity = (1.0 - lived) / *self.fade;
            Tint::change(&mut tick.scene.graph, tick.node, |tint| tint.opacity = opacity);
        }
        let step = self.drift.norm() * tick.dt;
        state.room = state.room.map(|room| room - step);
        let node = &mut tick.scene.graph[tick.node];
        if step > 0.0 && state.room.is_none_or(|room| room > 0.0) {
            let step = **node.local_transform().rotation() * *self.drift * tick.dt;
            node.local_transform_mut().offset(step);
        }
        if *self.growth != 1.0 || *self.waver > 0.0 {
            let size = 1.0 + (*self.growth - 1.0) * (1.0 - (1.0 - lived).powi(2));
            let lick =
                1.0 + *self.waver * (state.age * 11.0 + position.x * 7.0 + position.z * 5.0).sin();
            node.set_scale(state.first_scale.component_mul(&Vector3::new(size, size * lick, size)));
        }
    }

    fn dazzles(&self, tick: &Tick) -> bool {
        if *self.life >= BRIEF {
            return false;
        }
        let far = tick.position().metric_distance(&tick.play.world.player.eye);
        let mut reaches =
            tick.scene.graph.traverse_iter(tick.node).filter_map(|(_, node)| glowing_reach(node));
        reaches.any(|reach| reach * self.growth.max(1.0) > far * LARGE)
    }

    /// The outermost puff takes the whole instance with it.
    fn remove(&self, tick: &mut Tick) {
        let graph = &tick.scene.graph;
        match graph.find_up(graph[tick.node].parent(), &mut |node| node.has_script::<Self>()) {
            Some(_) => tick.remove(tick.node),
            None => tick.remove_instance(),
        }
    }
}

updated!(Puff);
