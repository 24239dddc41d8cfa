//! What makes a level play differently.

use super::{wiring::Targets, Parts};
use crate::world::level::GRAVITY;
use crate::world::player::Player;
use crate::world::prelude::*;

/// What a level's rules and director multiply the usual numbers by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Factors {
    pub gravity: f32,
    pub grip: f32,
    pub speed: f32,
    pub noise: f32,
    pub harm: f32,
}

impl Default for Factors {
    fn default() -> Self {
        Self { gravity: 1.0, grip: 1.0, speed: 1.0, noise: 1.0, harm: 1.0 }
    }
}

script! {
    /// A rule that a level lists. Any other parts in its prefab are on that level too.
    #[type_uuid(id = "00c9ff2f-0116-4b87-afc5-897e0549921b")]
    pub struct Rule {
        /// Stays in the HUD.
        pub name: Tunable<String>,
        /// A line that is shown as the level starts.
        #[reflect(tag = "optional")]
        pub hint: Tunable<String>,
        /// Multiplies the weight of bodies and of what is thrown.
        #[reflect(min_value = 0.1, max_value = 3.0, step = 0.05)]
        pub gravity: Tunable<f32> = 1.0,
        /// Multiplies how briskly the player starts, stops and turns. Ice has about 0.15.
        #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
        pub grip: Tunable<f32> = 1.0,
        /// Multiplies how fast the player walks and sprints.
        #[reflect(min_value = 0.3, max_value = 2.0, step = 0.05)]
        pub speed: Tunable<f32> = 1.0,
        /// Multiplies how far every noise carries.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
        pub noise: Tunable<f32> = 1.0,
        /// Multiplies the light of the level's lamps.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub lamps: Tunable<f32> = 1.0,
        /// Is carried at the player's eye, pointing along +z.
        #[reflect(tag = "optional")]
        pub torch: Prefab,
        /// Seconds of play that the HUD counts down. At 0 there is no limit.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 5.0)]
        pub time_limit: Tunable<f32>,
        /// Health lost in each second once the time is up.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
        pub overtime_cost: Tunable<f32> = 5.0,
        /// The nodes whose scripts it sets off when the time is up.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    has_begun: bool,
    is_in_force: bool,
    has_torch: bool,
    seconds: f32,
}

impl Rule {
    /// Has it read its numbers again.
    pub(crate) fn refresh(&mut self) {
        self.state.is_in_force = false;
    }

    fn update(&mut self, tick: &mut Tick) {
        if !std::mem::replace(&mut self.state.is_in_force, true) {
            self.enforce(tick);
        }
        let is_new = !std::mem::replace(&mut self.state.has_begun, true);
        if is_new {
            self.begin(tick);
        }
        let body = tick.play.world.player.body;
        if !self.state.has_torch && tick.scene.graph.is_valid_handle(body) {
            let camera = tick.script_in::<Player>(body).map(|player| *player.camera);
            let (at, rotation) = (Vector3::zeros(), UnitQuaternion::identity());
            tick.spawn_under(camera.unwrap_or_default(), &self.torch, at, rotation);
            self.state.has_torch = true;
        }
        // The clock stops once the exit is open.
        if *self.time_limit > 0.0 && tick.play.world.exit().is_some() {
            self.count_down(tick);
        }
    }

    /// The factors of all the level's rules are multiplied.
    fn enforce(&self, tick: &mut Tick) {
        let Parts { factors, rules, .. } = &mut tick.play.world.parts;
        rules.retain(|&(node, _)| node != tick.node);
        rules.push((tick.node, [*self.gravity, *self.grip, *self.speed, *self.noise]));
        [factors.gravity, factors.grip, factors.speed, factors.noise] =
            std::array::from_fn(|which| rules.iter().map(|(_, own)| own[which]).product());
        *tick.scene.graph.physics.gravity = GRAVITY * factors.gravity;
        tick.play.dim_lamps(tick.node, *self.lamps);
    }

    fn begin(&self, tick: &mut Tick) {
        show(tick, self.name.to_string());
        if !self.hint.is_empty() {
            tick.play.toast(self.hint.as_str(), Tone::Plain);
        }
    }

    fn count_down(&mut self, tick: &mut Tick) {
        let left = |seconds: f32| (*self.time_limit - seconds).ceil() as i32;
        let (before, now) = (left(self.state.seconds), left(self.state.seconds + tick.dt));
        if now != before || self.state.seconds == 0.0 {
            show(tick, format!("{} {}:{:02}", *self.name, now.max(0) / 60, now.max(0) % 60));
        }
        self.state.seconds += tick.dt;
        if now == 0 && before > 0 {
            tick.play.toast("Time is up", Tone::Bad);
            tick.signal(&self.targets, true);
        } else if now < 0 && now != before && *self.overtime_cost > 0.0 {
            tick.play.run.vitals.lose(*self.overtime_cost);
            tick.play.events.push(Event::Hurt { from: None });
        }
    }
}

/// Changes this rule's share of the banner.
fn show(tick: &mut Tick, text: String) {
    let world = &mut tick.play.world;
    let banners = &mut world.parts.banners;
    match banners.iter_mut().find(|(node, _)| *node == tick.node) {
        Some((_, shown)) => *shown = text,
        None => banners.push((tick.node, text)),
    }
    world.banner = banners.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" · ");
}

updated!(Rule);
