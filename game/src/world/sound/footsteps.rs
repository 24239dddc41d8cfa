use crate::world::prelude::*;

/// Metres in one update beyond which a node has been put somewhere, and has not walked there.
const LEAP: f32 = 1.5;
/// Seconds between two steps, at the least.
const QUICKEST: f32 = 0.18;

script! {
    /// Sounds a step each time that its node has moved so far. Put it on a node of an entity.
    #[type_uuid(id = "3e92c7d5-61ab-4d08-b5f4-8a27e0c4d913")]
    pub struct Footsteps {
        /// One step.
        pub sound: Clip,
        /// Metres from one step to the next.
        #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1)]
        pub step_length: Tunable<f32> = 1.4,
        /// From 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub volume: Tunable<f32> = 1.0,
        /// Metres from the player within which it is heard.
        #[reflect(min_value = 1.0, max_value = 45.0, step = 1.0)]
        pub range: Tunable<f32> = 20.0,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    at: Point,
    /// Metres and seconds since the last step.
    walked: f32,
    waited: f32,
}

impl Footsteps {
    fn update(&mut self, tick: &mut Tick) {
        let (position, state) = (tick.position(), &mut self.state);
        let moved = std::mem::replace(&mut state.at, on_floor(position)).distance(state.at);
        state.walked += if moved < LEAP { moved } else { 0.0 };
        state.waited += tick.dt;
        if state.walked >= *self.step_length && state.waited >= QUICKEST {
            (state.walked, state.waited) = (0.0, 0.0);
            if state.at.distance(tick.play.world.player.feet.at) < *self.range {
                tick.play.sound(&self.sound, Some(position), *self.volume);
            }
        }
    }
}

updated!(Footsteps);
