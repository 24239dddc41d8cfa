//! One entity from its arrival to its death: it senses, its mind decides, its body obeys.

use super::figure::Figure;
use super::handling::Handling;
use super::{Attack, Entity};
use crate::drawing::Tint;
use crate::world::items::{launch, Owner};
use crate::world::perks::Boon;
use crate::world::physics::{is_clear, Legs};
use crate::world::play::Foe;
use crate::world::prelude::*;
use rules::ai::mind::{Act, Mind, Orders, Senses, State};
use rules::ai::noise::Noise;
use rules::ai::walking::{Footing, Route};
use rules::level::point::turn;

/// The share of its chasing speed at which it strolls.
const STROLL: f32 = 0.4;
/// Metres a second gained each second.
const ACCELERATION: f32 = 40.0;
/// Radians a second.
const TURN_RATE: f32 = 8.0;
/// The last share of a wind-up, in which it springs.
const LUNGE_SHARE: f32 = 0.45;
/// Metres from the player at which a lunge stops, so that the striker can still be seen.
const ARMS_LENGTH: f32 = 1.5;
/// Metres to each side of its line that a strike sweeps.
const SWEEP: f32 = 0.9;
/// Metres beyond which it is neither posed, nor heard, nor looked at.
const FAR: f32 = 62.0;
/// Metres beyond which, with a wall between it and the player, it thinks only at these intervals.
const DISTANT: f32 = 30.0;
const DISTANT_THOUGHT: f32 = 0.06;
/// Metres from the player at which a tame one stops.
const STARING: f32 = 4.5;
/// How far a stun washes it to white, and the seconds over which that wears off.
const PALLOR: f32 = 0.22;
const WAKING: f32 = 1.0;

#[derive(Clone, Debug)]
pub struct Life {
    pub(crate) handling: Handling,
    kind: usize,
    mind: Mind,
    route: Route,
    legs: Legs,
    figure: Figure,
    heading: f32,
    full_health: f32,
    health: f32,
    speed: f32,
    damage: f32,
    was_hit: bool,
    /// Seconds for which it can do nothing.
    stunned: f32,
    end: End,
    age: f32,
    next_voice: f32,
    /// The velocity that it last decided on, and the seconds since.
    wish: Point,
    unthought: f32,
}

/// How it came to have no health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Killed,
    Unsealed,
    Dismissed,
}

impl Life {
    pub fn new(entity: &Entity, tick: &mut Tick, kind: usize, heading: f32) -> Self {
        let depth = tick.play.run.level.saturating_sub(1) as f32;
        let grown = |value: f32, per_cent: f32| value * (1.0 + per_cent / 100.0 * depth);
        let (health, position) = (grown(*entity.health, *entity.health_growth), tick.position());
        let mind = Mind::new(entity.temper(), on_floor(position));
        let world = &mut tick.play.world;
        let (body, state) = (tick.node, mind.state());
        world.foes.push(Foe { body, kind, centre: position, health, state, exposed: false });
        Self {
            kind,
            mind,
            route: Route::default(),
            legs: Legs::default(),
            figure: Figure::new(entity, &tick.scene.graph),
            heading,
            full_health: health,
            health,
            speed: grown(*entity.speed, *entity.speed_growth),
            damage: grown(*entity.damage, *entity.damage_growth),
            was_hit: false,
            handling: Handling::default(),
            stunned: 0.0,
            end: End::Killed,
            wish: Point::default(),
            unthought: DISTANT_THOUGHT,
            age: world.minds.gen_range(0.0..10.0),
            next_voice: world.effects.gen_range(1.0..8.0),
        }
    }

    pub fn is_dead(&self) -> bool {
        self.health <= 0.0
    }

    pub fn take_hit(&mut self, damage: f32) {
        self.health -= if self.handling.is_undying { 0.0 } else { damage };
        (self.was_hit, self.handling.was_shot) = (true, true);
        self.figure.flinch();
    }

    /// It also breaks off an attack.
    pub(crate) fn stun(&mut self, seconds: f32) {
        self.stunned = self.stunned.max(seconds);
        self.figure.flinch();
    }

    pub(crate) fn is_stunned(&self) -> bool {
        self.stunned > 0.0
    }

    /// Gives back a share of its full health, and ends a stun.
    pub(crate) fn mend(&mut self, share: f32) {
        self.health = (self.health + self.full_health * share).min(self.full_health);
        self.stunned = 0.0;
    }

    /// Kills even what is undying.
    pub(crate) fn slay(&mut self) {
        (self.health, self.end) = (0.0, End::Unsealed);
    }

    /// It goes as if it had died, but is no kill.
    pub(crate) fn dismiss(&mut self) {
        (self.health, self.end) = (0.0, End::Dismissed);
    }

    pub fn update(&mut self, entity: &Entity, tick: &mut Tick) {
        self.age += tick.dt;
        if self.is_dead() {
            return self.die(entity, tick);
        }
        let (position, eyes) = (tick.position(), tick.position_of(*entity.eyes));
        let feet = Footing { at: on_floor(position), height: position.y };
        let world = &tick.play.world;
        let far = feet.at.distance(world.player.feet.at);
        let no_wall = far < FAR && world.plan.grid.sees(feet.at, world.player.feet.at);
        self.unthought += tick.dt;
        let undisturbed = far > DISTANT && !no_wall && !self.was_hit && world.noises.is_empty();
        if undisturbed && self.unthought < DISTANT_THOUGHT {
            return self.legs.walk(tick, self.wish, ACCELERATION, None);
        }
        tick.dt = std::mem::take(&mut self.unthought);
        // Chest, head and belly in turn, so that a thin rail hides nobody.
        let mut parts =
            [0.25, 0.0, 0.6].map(|down| world.player.eye - Vector3::y() * down).into_iter();
        let glimpse = parts
            .find(|&part| no_wall && is_clear(&tick.scene.graph, at_height(feet.at, eyes.y), part));
        let exposed = glimpse.is_some();

        let senses = self.sense(entity, tick, feet, exposed);
        let world = &mut tick.play.world;
        let stares = self.handling.is_tame && exposed && far < STARING.max(*entity.reach);
        self.stunned -= tick.dt;
        let orders = if entity.asleep || self.is_stunned() || stares {
            self.mind.break_off();
            Orders { face: stares.then_some(world.player.feet.at), ..Orders::default() }
        } else {
            self.mind.think(&senses, &world.thoroughfares, &mut world.minds, tick.dt)
        };
        self.walk(entity, tick, feet, &orders);
        match orders.act {
            Some(Act::Cry) => self.cry(entity, tick),
            Some(Act::Warn) => tick.play.sound(&entity.warning_sound, Some(eyes), 1.0),
            Some(Act::Strike) => self.strike(entity, tick, eyes, glimpse),
            None => {}
        }

        let state = self.mind.state();
        if let Some(foe) = tick.play.world.foes.iter_mut().find(|foe| foe.body == tick.node) {
            let centre = at_height(feet.at, feet.height + (eyes.y - feet.height) * 0.75);
            *foe = Foe { centre, health: self.health, state, exposed, ..*foe };
        }
        if far < FAR {
            self.mutter(entity, tick, eyes);
            let share = self.health / self.full_health;
            let hunting = matches!(state, State::Chase | State::Attack);
            let shown = (hunting || share < 1.0 || far < 9.0) && !self.handling.is_undying;
            self.figure.show_health(entity, tick, share, shown);
            self.figure.pose(
                entity,
                tick,
                self.heading,
                self.legs.velocity.length(),
                self.mind.wind_up(),
            );
            if self.is_stunned() {
                let pallor = PALLOR * (self.stunned / WAKING).min(1.0);
                Tint::change(&mut tick.scene.graph, *entity.figure, |tint| {
                    tint.flash = tint.flash.max(pallor)
                });
            }
        }
    }

    fn sense(&mut self, entity: &Entity, tick: &Tick, feet: Footing, exposed: bool) -> Senses {
        let (world, grid) = (&tick.play.world, &tick.play.world.plan.grid);
        let player = world.player.feet;
        let noticed = |noise: &&Noise| {
            let lured =
                *entity.drawn_to_light && noise.flash && grid.sees(feet.at, noise.source.at);
            lured || noise.is_heard(grid, feet, *entity.hearing * world.parts.factors.noise)
        };
        let sees = exposed
            && tick.play.has_control
            && self.mind.could_see(grid, feet.at, self.heading, player.at)
            && feet.at.distance(player.at)
                <= *entity.sight * tick.play.perks().factor(Boon::SeenFrom);
        let heard = world.noises.iter().find(noticed).map(|noise| noise.source);
        Senses {
            at: feet.at,
            seen: sees.then_some(player),
            heard: heard.or(self.handling.lure.take()),
            // A fire may burn it long after the player has gone.
            hit_from: (std::mem::take(&mut self.was_hit) && grid.sees(feet.at, player.at))
                .then_some(player),
            health_share: self.health / self.full_health,
        }
    }

    fn walk(&mut self, entity: &Entity, tick: &mut Tick, feet: Footing, orders: &Orders) {
        let mut wish = Point::default();
        let mut facing = orders.face.map(|place| place - feet.at).filter(|way| way.length() > 1.0);
        if let Some(goal) = orders.go_to {
            let way = self.route.steer(&tick.play.world.terrain, feet, goal, tick.dt);
            let weave = entity.weave.to_radians() * (self.age * 2.9).sin() * (self.age * 1.3).cos();
            let speed = self.speed * self.handling.pace * self.handling.haste;
            let speed = speed * if orders.hurry { 1.0 } else { STROLL };
            wish = (way * weave.cos() + way.right() * weave.sin()) * speed;
            facing = (way.length() > 0.5).then_some(way);
        } else if self.mind.wind_up().is_some_and(|wound| wound > 1.0 - LUNGE_SHARE) {
            let braking = self.legs.velocity.length().powi(2) / (2.0 * ACCELERATION);
            let has_room = feet.at.distance(tick.play.world.player.feet.at) > ARMS_LENGTH + braking;
            let speed =
                if has_room { *entity.lunge / (*entity.wind_up * LUNGE_SHARE) } else { 0.0 };
            wish = Point::from_heading(self.heading) * speed;
        }
        if let Some(way) = facing {
            self.heading += approach(0.0, turn(self.heading, way.heading()), TURN_RATE * tick.dt);
        }
        self.wish = wish;
        self.legs.walk(tick, wish, ACCELERATION, None);
    }

    fn cry(&mut self, entity: &Entity, tick: &mut Tick) {
        self.next_voice = 0.0;
        if *entity.call_range > 0.0 {
            let world = &mut tick.play.world;
            let source = world.player.feet;
            world.new_noises.push(Noise { source, carries: *entity.call_range, flash: false });
        }
    }

    fn mutter(&mut self, entity: &Entity, tick: &mut Tick, eyes: Vector3<f32>) {
        self.next_voice -= tick.dt;
        if self.next_voice <= 0.0 {
            self.next_voice = tick.play.world.effects.gen_range(5.0..11.0);
            tick.play.sound(&entity.voice, Some(eyes), 1.0);
        }
    }

    fn strike(
        &mut self,
        entity: &Entity,
        tick: &mut Tick,
        eyes: Vector3<f32>,
        glimpse: Option<Vector3<f32>>,
    ) {
        self.figure.strike();
        tick.play.sound(&entity.strike_sound, Some(eyes), 1.0);
        let (at, player) = (on_floor(tick.position()), tick.play.world.player);
        let ahead = Point::from_heading(self.heading);
        if *entity.attack == Attack::Ranged {
            let from = at_height(at, eyes.y);
            let way = glimpse.map_or(at_height(ahead, 0.0), |part| part - from);
            let range = *entity.reach * 3.0;
            return launch(tick, &entity.projectile, from, way, Owner::Entity, self.damage, range);
        }
        let offset = player.feet.at - at;
        let in_the_way = (-0.3..=*entity.reach).contains(&offset.dot(ahead))
            && offset.dot(ahead.right()).abs() <= SWEEP;
        if glimpse.is_some() && in_the_way && tick.play.attack_player(self.damage, at) {
            let scares = tick.play.world.effects.gen_range(0..100) < *entity.jumpscare_chance;
            if scares {
                tick.play.world.scare_face.clone_from(&entity.jumpscare_picture);
                let likeness = super::ScareFace::likeness(entity, &tick.scene.graph, tick.node);
                tick.play.events.push(Event::Jumpscare { likeness });
            }
        }
    }

    fn die(&mut self, entity: &Entity, tick: &mut Tick) {
        if tick.play.world.foe(tick.node).is_some() {
            let (position, play) = (tick.position(), &mut *tick.play);
            play.world.foes.retain(|foe| foe.body != tick.node);
            let returns = !*entity.stays_dead && self.end != End::Dismissed;
            play.world.returning.extend(returns.then_some((self.kind, *entity.return_time)));
            play.run.tally.kills += u32::from(self.end != End::Dismissed);
            play.sound(&entity.death_sound, Some(position), 1.0);
            match *entity.stays_dead {
                _ if self.end == End::Dismissed => {}
                _ if self.end == End::Unsealed && !self.handling.is_undying => {}
                true => play.toast(format!("{} is gone for good.", *entity.name), Tone::Good),
                false => {
                    play.toast(format!("{} fades away. It will return.", *entity.name), Tone::Plain)
                }
            }
            stop_blocking(&mut tick.scene.graph, tick.node);
            self.figure.show_health(entity, tick, 0.0, false);
        }
        if self.figure.fade(entity, tick, self.heading) {
            tick.remove_instance();
        }
    }
}

fn stop_blocking(graph: &mut Graph, body: Handle<Node>) {
    for child in graph[body].children().to_vec() {
        if let Some(collider) = graph[child].cast_mut::<Collider>() {
            collider.set_is_sensor(true);
        }
    }
    if let Some(body) = graph[body].cast_mut::<RigidBody>() {
        body.set_gravity_scale(0.0);
        body.set_lin_vel(Vector3::zeros());
    }
}
