//! The player's body, driven by intents.

mod flying;
mod hands;
mod heart;
mod hiding;
mod placing;
mod using;

pub use hands::Hands;

use crate::world::perks::Boon;
use crate::world::physics::Legs;
use crate::world::play::Pose;
use crate::world::prelude::*;
use flying::Flight;
use fyrox::scene::collider::BitMask;
use heart::Heart;
use hiding::Stay;
use rules::ai::noise::Noise;
use rules::ai::walking::Footing;
use rules::level::point::turn;
use rules::player::vitals::Limits;
use rules::seed::Choose;
use std::f32::consts::PI;

/// Radians that the view can tip up or down.
const STEEPEST: f32 = 1.5;
/// How fast the view sinks and rises, and follows the body into a hiding place, each second.
const EASING: f32 = 10.0;

script! {
    /// Walks, looks, jumps and uses things. It sits on the player's rigid body.
    #[type_uuid(id = "9162bbff-ec04-49f3-bcdd-f70005b14100")]
    pub struct Player {
        /// The camera, at eye height.
        pub camera: Part,
        /// Metres a second.
        #[reflect(min_value = 0.5, max_value = 15.0, step = 0.1)]
        pub walk_speed: Tunable<f32>,
        /// Metres a second.
        #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
        pub sprint_speed: Tunable<f32>,
        /// Metres a second. Nothing hears a creeping step.
        #[reflect(min_value = 0.2, max_value = 15.0, step = 0.1)]
        pub creep_speed: Tunable<f32> = 2.0,
        /// Metres that the view sinks while creeping.
        #[reflect(min_value = 0.0, max_value = 1.2, step = 0.05)]
        pub creep_drop: Tunable<f32> = 0.5,
        /// Metres a second gained each second.
        #[reflect(min_value = 1.0, max_value = 200.0, step = 1.0)]
        pub acceleration: Tunable<f32>,
        /// Metres a second upwards. The body's Gravity Scale brings it down.
        #[reflect(min_value = 0.0, max_value = 12.0, step = 0.1)]
        pub jump_speed: Tunable<f32>,
        /// Health at the start of a run.
        #[reflect(min_value = 1.0, max_value = 1000.0, step = 5.0)]
        pub start_health: Tunable<f32>,
        /// Health after a bandage.
        #[reflect(min_value = 1.0, max_value = 1000.0, step = 5.0)]
        pub max_health: Tunable<f32>,
        /// Stamina when rested.
        #[reflect(min_value = 1.0, max_value = 1000.0, step = 5.0)]
        pub stamina: Tunable<f32>,
        /// Stamina lost in each second of sprinting.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
        pub stamina_drain: Tunable<f32>,
        /// Stamina regained in each second of not sprinting.
        #[reflect(min_value = 0.1, max_value = 1000.0, step = 1.0)]
        pub stamina_refill: Tunable<f32>,
        /// Health lost for a wrong answer.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
        pub wrong_answer_cost: Tunable<f32>,
        /// Seconds of protection when a level starts.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
        pub start_protection: Tunable<f32>,
        /// Seconds of protection after an answer, right or wrong.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
        pub answer_protection: Tunable<f32>,
        /// Seconds of holding the use key that open a lock with maths mode off.
        #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
        pub hold_time: Tunable<f32>,
        /// Metres from one footstep to the next.
        #[reflect(min_value = 0.5, max_value = 5.0, step = 0.1)]
        pub step_length: Tunable<f32>,
        /// Metres that the view rises and falls with each step.
        #[reflect(min_value = 0.0, max_value = 0.2, step = 0.005)]
        pub head_bob: Tunable<f32>,
        /// Metres that entities hear a walking step.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 1.0)]
        pub walk_noise: Tunable<f32>,
        /// Metres that entities hear a sprinting step.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 1.0)]
        pub sprint_noise: Tunable<f32>,
        /// One of these plays at each step.
        pub step_sounds: Tunable<Vec<Option<SoundBufferResource>>>,
        /// Played on leaving the ground.
        pub jump_sound: Clip,
        /// Played on landing.
        pub land_sound: Clip,
        /// Health below which the heart is heard. It quickens as health falls.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 5.0)]
        pub heartbeat_below: Tunable<f32> = 40.0,
        /// One beat. It is also heard in a hiding place, while an entity is near.
        #[reflect(tag = "optional")]
        pub heartbeat_sound: Clip,
        unsaved { state: State }
    }
}

#[derive(Clone, Debug, Default)]
struct State {
    legs: Legs,
    /// Where the prefab has the camera.
    eye: Option<Vector3<f32>>,
    airborne_for: f32,
    /// Metres that the view has sunk.
    stoop: f32,
    stay: Option<Stay>,
    flight: Option<Flight>,
    /// How far the view still lags behind a move into or out of a hiding place, and behind its turn.
    lag: (Vector3<f32>, f32),
    heart: Heart,
}

impl Player {
    pub fn limits(&self) -> Limits {
        Limits {
            start_health: *self.start_health,
            max_health: *self.max_health,
            stamina: *self.stamina,
            drain: *self.stamina_drain,
            refill: *self.stamina_refill,
        }
    }

    /// Gives it one speed for walking and sprinting. It starts and stops as briskly as before.
    pub fn set_speed(&mut self, speed: f32) {
        let faster = speed / *self.walk_speed;
        *self.acceleration *= faster;
        *self.step_length *= faster.sqrt();
        (*self.walk_speed, *self.sprint_speed) = (speed, speed);
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.play.has_control |= tick.play.intents != Default::default();
        let stature = self.state.eye.map_or_else(|| self.arrive(tick), |eye| eye.y);
        let before = tick.play.world.player;
        self.look(tick);
        if let Some(flight) = self.state.flight.take_if(|_| !tick.play.aids.flies) {
            flight.land(tick, stature);
            self.state.legs = Legs::default();
        } else if tick.play.aids.flies && self.state.stay.is_none() {
            self.state.flight.get_or_insert_with(|| Flight::begin(tick)).update(tick);
            tick.play.run.vitals.advance(false, tick.dt);
            using::update(tick, *self.hold_time);
        } else if let Some(stay) = &mut self.state.stay {
            tick.play.run.vitals.advance(false, tick.dt);
            if !stay.update(tick) {
                (self.state.stay, self.state.legs) = Default::default();
            }
        } else {
            self.walk(tick);
            let is_busy = using::update(tick, *self.hold_time);
            self.state.stay = Stay::begin(tick, !is_busy && self.state.legs.grounded);
        }
        if tick.play.world.player.is_hidden != before.is_hidden {
            self.follow_body(tick, before);
        }
        self.state.heart.update(tick, *self.heartbeat_below, &self.heartbeat_sound);
    }

    /// Goes to its first place, if that is not the level's start. Gives the height of its eye.
    fn arrive(&self, tick: &mut Tick) -> f32 {
        let stature = tick.position_of(*self.camera).y - tick.position().y;
        if let Some((feet, heading, pitch)) = placing::first_stance(tick, stature) {
            tick.scene.graph[tick.node].set_position(feet);
            tick.scene.graph.update_hierarchical_data_for_descendants(tick.node);
            (tick.play.world.player.heading, tick.play.world.player.pitch) = (heading, pitch);
        }
        stature
    }

    /// The body has been put somewhere else. The view glides there, unless it is to keep steady.
    fn follow_body(&mut self, tick: &mut Tick, before: Pose) {
        tick.scene.graph.update_hierarchical_data_for_descendants(tick.node);
        self.aim_camera(tick);
        let pose = tick.play.world.player;
        if tick.play.settings.head_bob {
            self.state.lag.0 += before.eye - pose.eye;
            self.state.lag.1 += turn(pose.heading, before.heading);
            self.aim_camera(tick);
        }
    }

    fn look(&mut self, tick: &mut Tick) {
        let ([right, down], pose) = (tick.play.intents.look, &mut tick.play.world.player);
        let (heading, pitch) = (pose.heading - right, pose.pitch + down);
        let state = &mut self.state;
        let (heading, pitch) =
            state.stay.as_ref().map_or((heading, pitch), |it| it.confine(heading, pitch));
        pose.heading = heading.rem_euclid(2.0 * PI);
        pose.pitch = pitch.clamp(-STEEPEST, STEEPEST);
        let share = (EASING * tick.dt).min(1.0);
        state.stoop += (*self.creep_drop * f32::from(pose.is_creeping) - state.stoop) * share;
        state.lag = (state.lag.0 * (1.0 - share), state.lag.1 * (1.0 - share));
        self.aim_camera(tick);
    }

    fn aim_camera(&mut self, tick: &mut Tick) {
        let position = tick.position();
        let pose = &mut tick.play.world.player;
        (pose.body, pose.feet) =
            (tick.node, Footing { at: on_floor(position), height: position.y });
        if let Ok(camera) = tick.scene.graph.try_get_node_mut(*self.camera) {
            let eye = *self.state.eye.get_or_insert(**camera.local_transform().position());
            let eye = match &self.state.stay {
                Some(stay) => stay.eye() - position,
                None => eye - Vector3::y() * self.state.stoop,
            };
            let bob = (pose.stride.sin().abs() - 0.6) * *self.head_bob * pose.pace.min(1.3);
            let bob = if tick.play.settings.head_bob { bob } else { 0.0 };
            // The game's own pass draws the world, so the engine's are given nothing to draw.
            camera.render_mask.set_value_silent(BitMask::none());
            let (behind, unturned) = self.state.lag;
            camera.set_position(eye + behind + Vector3::y() * bob);
            camera.set_rotation(pointing(Pose { heading: pose.heading + unturned, ..*pose }.aim()));
            pose.eye = position + eye;
        }
    }

    fn walk(&mut self, tick: &mut Tick) {
        let intents = &tick.play.intents;
        let ahead = Point::from_heading(tick.play.world.player.heading);
        let way = ahead * intents.forward + ahead.right() * intents.sideways;
        let way = way.unit() * way.length().min(1.0);
        let jump = (intents.jump && self.state.legs.grounded).then_some(*self.jump_speed);
        // The first seconds of protection are kept for when the player comes.
        let dt = tick.dt * f32::from(tick.play.has_control);
        let creeps = intents.creep;
        let hurries = intents.sprint && !creeps && way.length() > 0.1;
        let sprints = tick.play.run.vitals.advance(hurries, dt);
        tick.play.world.player.is_creeping = creeps;
        let speed = match (creeps, sprints) {
            (true, _) => *self.creep_speed,
            (_, true) => *self.sprint_speed,
            _ => *self.walk_speed,
        };
        let (factors, perks) = (tick.play.world.parts.factors, tick.play.perks());
        let speed = speed * perks.factor(Boon::WalkSpeed);
        self.state.legs.walk(
            tick,
            way * speed * factors.speed,
            *self.acceleration * factors.grip,
            jump,
        );

        if jump.is_some() {
            tick.play.sound(&self.jump_sound, None, 0.6);
        }
        let legs = self.state.legs;
        if legs.grounded && self.state.airborne_for > 0.3 {
            tick.play.sound(&self.land_sound, None, 0.6);
        }
        self.state.airborne_for =
            if legs.grounded { 0.0 } else { self.state.airborne_for + tick.dt };
        let speed = if legs.grounded { legs.velocity.length() } else { 0.0 };
        let sprint_noise = *self.sprint_noise * perks.factor(Boon::SprintNoise);
        self.step(tick, speed, if sprints { sprint_noise } else { *self.walk_noise });
    }

    fn step(&self, tick: &mut Tick, speed: f32, carries: f32) {
        let world = &mut tick.play.world;
        let pose = &mut world.player;
        pose.pace = approach(pose.pace, speed / *self.walk_speed, 6.0 * tick.dt);
        let stride = pose.stride + PI * speed * tick.dt / *self.step_length;
        let foot_falls = (stride / PI).floor() > (pose.stride / PI).floor();
        pose.stride = stride % (2.0 * PI);
        if foot_falls {
            let noise = Noise { source: pose.feet, carries, flash: false };
            world.new_noises.extend((!pose.is_creeping).then_some(noise));
            let gain = if pose.is_creeping { 0.1 } else { 0.45 };
            let clip = world.effects.pick(&self.step_sounds).cloned().flatten();
            tick.play.sound(&clip.into(), None, gain);
        }
    }
}

updated!(Player);
