use crate::drawing::Tint;
use crate::world::play::Play;
use crate::world::prelude::*;

/// Seconds that a spell of light or dark lasts at least.
const SHORTEST: f32 = 0.18;
/// Metres within which its flashes count towards the limit on all flashes.
const NEAR: f32 = 30.0;

script! {
    /// Makes the meshes and lights at and below this node dim and recover at random. They go out
    /// with the level's lamps.
    #[type_uuid(id = "faa9fc3e-bf33-40a7-b00a-8e40a07b8b97")]
    pub struct Flicker {
        /// The longest time that it stays lit, in seconds.
        #[reflect(min_value = 0.2, max_value = 30.0, step = 0.1)]
        pub longest_on: Tunable<f32>,
        /// The longest time that it stays dim, in seconds.
        #[reflect(min_value = 0.2, max_value = 30.0, step = 0.1)]
        pub longest_off: Tunable<f32>,
        /// The share of its brightness that is left while dim, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub dimmed: Tunable<f32>,
        unsaved { spell: (bool, f32) }
    }
}

impl Flicker {
    fn update(&mut self, tick: &mut Tick) {
        let (lit, left) = &mut self.spell;
        *left -= tick.dt;
        let near = tick.position().metric_distance(&tick.play.world.player.eye) < NEAR;
        // Coming back on is the flash. With flashes off, it comes on once and stays.
        let may_change = |play: &mut Play| match (*lit, play.settings.flashes) {
            (lit, false) => !lit,
            (true, true) => true,
            (false, true) => !near || play.flashes.ask(),
        };
        if *left <= 0.0 && may_change(tick.play) {
            *lit = !*lit;
            let longest = if *lit { *self.longest_on } else { *self.longest_off };
            *left = SHORTEST + (longest - SHORTEST) * tick.play.world.effects.gen::<f32>().powi(2);
        }
        let world = &tick.play.world;
        let left = world.habits.outages.share(world.plan.grid.cell_at(on_floor(tick.position())));
        let brightness = if *lit { 1.0 } else { *self.dimmed } * tick.play.stage.lamps() * left;
        Tint::change(&mut tick.scene.graph, tick.node, |tint| tint.brightness = brightness);
    }
}

updated!(Flicker);
