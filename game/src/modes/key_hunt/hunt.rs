//! The script that holds Key Hunt's numbers, prefabs and sounds, and builds its mazes.

use super::arena::Arena;
use crate::world::level::Palette;
use crate::world::prelude::*;
use rules::key_hunt::{Lid, Motion, Pace, Round, Timing};

script! {
    /// The numbers, prefabs and sounds of Key Hunt. A Palette script in the same scene colours it.
    #[type_uuid(id = "5d0c7a52-93be-4f1a-8a67-2e41c9b7d3f8")]
    pub struct Hunt {
        /// Seconds that a round lasts.
        #[reflect(min_value = 5.0, max_value = 600.0, step = 5.0)]
        pub round_time: Tunable<f32>,
        /// With fewer seconds than this left, the timer pulses and the clock sounds.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0)]
        pub warning_time: Tunable<f32>,
        /// Seconds that the shortest walk to the key, and on to the exit, may take.
        #[reflect(min_value = 10.0, max_value = 600.0, step = 5.0)]
        pub longest_walk: Tunable<f32>,
        /// Seconds from reaching the door with the key to the next round.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
        pub door_time: Tunable<f32>,
        /// Metres along a cell's side. The wall, floor and ceiling prefabs are stretched to it.
        #[reflect(min_value = 3.0, max_value = 6.0, step = 0.1)]
        pub cell_size: Tunable<f32>,
        /// Metres from floor to ceiling. The wall, ceiling and lamp prefabs must match.
        #[reflect(min_value = 2.5, max_value = 10.0, step = 0.1)]
        pub wall_height: Tunable<f32>,
        /// Metres a second, in place of the player's own. There is no sprinting.
        #[reflect(min_value = 4.0, max_value = 15.0, step = 0.1)]
        pub walk_speed: Tunable<f32>,
        /// Metres from which a chest can be opened.
        #[reflect(min_value = 1.5, max_value = 10.0, step = 0.1)]
        pub chest_reach: Tunable<f32>,
        /// Metres from the middle of the door at which the key is tried.
        #[reflect(min_value = 1.5, max_value = 5.0, step = 0.1)]
        pub door_reach: Tunable<f32>,
        /// Seconds that a lid takes to open.
        #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
        pub lid_rise: Tunable<f32>,
        /// Seconds that it stays up.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
        pub lid_hold: Tunable<f32>,
        /// Seconds that it takes to fall back.
        #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
        pub lid_fall: Tunable<f32>,
        /// The share of its full swing at which it comes to rest.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
        pub lid_ajar: Tunable<f32>,
        /// Pixels a frame that a bouncing form gains downwards in each frame, at 60 frames a
        /// second.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
        pub form_gravity: Tunable<f32>,
        /// The share of its speed that a form keeps at an edge.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub form_bounce: Tunable<f32>,
        /// Pixels a frame that a form never exceeds, across or down.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5)]
        pub form_speed: Tunable<f32>,
        /// Fills a wall cell.
        pub wall: Prefab,
        /// Lies under each cell.
        pub floor: Prefab,
        /// Hangs over each cell.
        pub ceiling: Prefab,
        /// Lights the corridors.
        pub lamp: Prefab,
        /// A chest, facing +z.
        #[reflect(tag = "needs Chest")]
        pub chest: Prefab,
        /// The exit door, facing +z.
        #[reflect(tag = "needs Exit")]
        pub exit: Prefab,
        /// The player's body.
        #[reflect(tag = "needs Player")]
        pub player: Prefab,
        /// The player tries to open something.
        pub click_sound: Clip,
        /// A lid rises.
        pub open_sound: Clip,
        /// A lid falls back.
        pub close_sound: Clip,
        /// The key is found.
        pub key_sound: Clip,
        /// Time is short.
        pub clock_sound: Clip,
        /// A round is won.
        pub win_sound: Clip,
        /// The game is over.
        pub lose_sound: Clip,
        unsaved {
            /// What is to be built in the next update.
            pub(super) order: Option<(Round, Palette)>,
            /// What has been built, until the mode takes it.
            pub(super) built: Option<Arena>,
        }
    }
}

impl Hunt {
    pub fn pace(&self) -> Pace {
        Pace {
            cell_size: *self.cell_size,
            walk_speed: *self.walk_speed,
            longest_walk: *self.longest_walk,
        }
    }

    pub fn timing(&self) -> Timing {
        let (rise, hold, fall) = (*self.lid_rise, *self.lid_hold, *self.lid_fall);
        let lid = Lid { rise, hold, fall, ajar: *self.lid_ajar };
        Timing { round: *self.round_time, warning: *self.warning_time, door: *self.door_time, lid }
    }

    pub fn motion(&self) -> Motion {
        Motion {
            gravity: *self.form_gravity,
            bounce: *self.form_bounce,
            top_speed: *self.form_speed,
        }
    }
}

impl ScriptTrait for Hunt {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        Tick::run(ctx, |tick| {
            if let Some((round, palette)) = self.order.take() {
                self.built = Some(Arena::build(self, round, &palette, tick));
            }
        })
    }
}
