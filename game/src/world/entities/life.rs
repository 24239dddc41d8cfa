//! One entity from its arrival to its death: it senses, its mind decides, its body obeys.

use super::attacks::Blow;
use super::figure::Figure;
use super::handling::Handling;
use super::senses::{Sensor, Standpoint};
use super::{Entity, Hit};
use crate::drawing::Tint;
use crate::world::physics::Legs;
use crate::world::play::Foe;
use crate::world::prelude::*;
use rules::ai::charge::{self, Charge, Progress};
use rules::ai::mind::{Act, Mind, Orders, State};
use rules::ai::noise::Noise;
use rules::ai::perception::Perception;
use rules::ai::urges::Urges;
use rules::ai::walking::{Footing, Route, Terrain};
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
/// Metres within which a look at it is a meeting.
const MEETING: f32 = 14.0;

#[derive(Clone, Debug)]
pub struct Life {
    pub(crate) handling: Handling,
    /// As it last sensed. One that is asleep or posing senses nothing.
    pub(crate) perception: Option<Perception>,
    /// It has been outwitted, or has hurt the player and so cannot be.
    pub(super) is_settled: bool,
    was_met: bool,
    kind: usize,
    mind: Mind,
    sensor: Sensor,
    charge: Option<Charge>,
    feet: Footing,
    route: Route,
    legs: Legs,
    figure: Figure,
    heading: f32,
    full_health: f32,
    health: f32,
    /// Where it is walking to.
    goal: Option<Footing>,
    /// Seconds for which it can do nothing.
    stunned: f32,
    end: End,
    age: f32,
    next_voice: f32,
    /// The velocity that it last decided on, and the seconds since.
    wish: Point,
    unthought: f32,
}

/// What a designer is shown of it.
pub(crate) struct Intention {
    pub doing: String,
    /// What it has, and its most.
    pub health: [f32; 2],
    /// From its feet to its goal.
    pub path: Vec<Footing>,
}

/// How it came to have no health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Killed,
    Unsealed,
    /// By its tell, so that it stays away.
    Exposed,
    Dismissed,
}

impl Life {
    pub fn new(entity: &Entity, tick: &mut Tick, kind: usize, heading: f32) -> Self {
        let (level, position) = (tick.play.run.level, tick.position());
        let health = *entity.health * entity.growth(*entity.health_growth, level);
        let mind = Mind::new(entity.temper(), on_floor(position));
        let world = &mut tick.play.world;
        let (body, state) = (tick.node, mind.state());
        let (urges, notices, centre, exposed) =
            (Urges::default(), Default::default(), position, false);
        world.foes.push(Foe {
            body,
            kind,
            centre,
            heading,
            health,
            state,
            exposed,
            urges,
            notices,
        });
        Self {
            perception: None,
            is_settled: false,
            was_met: false,
            kind,
            mind,
            sensor: Sensor::default(),
            charge: None,
            feet: Footing { at: on_floor(position), height: position.y },
            route: Route::default(),
            legs: Legs::default(),
            figure: Figure::new(entity, &tick.scene.graph),
            heading,
            full_health: health,
            health,
            goal: None,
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

    pub fn take_hit(&mut self, hit: &Hit) {
        let (news, way) = (&mut self.sensor.news, hit.from.map(|from| from - self.feet.at));
        news.is_hit = true;
        if way.is_some_and(|way| self.handling.urges().blocks(self.heading, way)) {
            return news.is_shielded = true;
        }
        news.is_hit_from_behind |=
            way.is_some_and(|way| way.dot(Point::from_heading(self.heading)) < 0.0);
        self.health -= if self.handling.is_undying { 0.0 } else { hit.damage };
        self.handling.was_shot = true;
        self.figure.flinch();
    }

    /// It also breaks off an attack.
    pub(crate) fn stun(&mut self, seconds: f32) {
        (self.stunned, self.charge) = (self.stunned.max(seconds), None);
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

    /// Its tell has given it away.
    pub(crate) fn expose(&mut self) {
        (self.health, self.end) = (0.0, End::Exposed);
    }

    /// It goes as if it had died, but is no kill.
    pub(crate) fn dismiss(&mut self) {
        (self.health, self.end) = (0.0, End::Dismissed);
    }

    pub(super) fn intention(&self, entity: &Entity, terrain: &Terrain) -> Intention {
        let doing = match self.mind.state() {
            _ if entity.asleep => "asleep".into(),
            _ if self.handling.pose.is_some() => "posing".into(),
            _ if self.is_stunned() => "stunned".into(),
            _ if self.charge.is_some() => "charge".into(),
            _ if self.handling.urges().frozen => "frozen".into(),
            state => format!("{state:?}").to_lowercase(),
        };
        let path = self.goal.map(|goal| self.route.ahead(terrain, self.feet, goal));
        Intention { doing, health: [self.health, self.full_health], path: path.unwrap_or_default() }
    }

    /// A designer may have changed its numbers since it arrived. It keeps its share of its health.
    fn follow_numbers(&mut self, entity: &Entity, level: u32) {
        let full = *entity.health * entity.growth(*entity.health_growth, level);
        self.health *= full / std::mem::replace(&mut self.full_health, full);
        self.mind.set_temper(entity.temper());
    }

    pub fn update(&mut self, entity: &Entity, tick: &mut Tick) {
        self.follow_numbers(entity, tick.play.run.level);
        self.age += tick.dt;
        if self.is_dead() {
            return self.die(entity, tick);
        }
        let (position, eyes) = (tick.position(), tick.position_of(*entity.eyes));
        let feet = Footing { at: on_floor(position), height: position.y };
        let world = &tick.play.world;
        let far = feet.at.distance(world.player.feet.at);
        let no_wall = far < FAR && world.plan.grid.sees(feet.at, world.player.feet.at);
        (self.feet, self.unthought) = (feet, self.unthought + tick.dt);
        let is_quiet = !self.sensor.news.is_hit && world.noises.is_empty();
        if far > DISTANT && !no_wall && is_quiet && self.unthought < DISTANT_THOUGHT {
            return self.legs.walk(tick, self.wish, ACCELERATION, None);
        }
        tick.dt = std::mem::take(&mut self.unthought);
        let from = Standpoint { feet, eyes, heading: self.heading, far, no_wall };
        let glimpse = from.glimpse(tick);
        let (exposed, urges) = (glimpse.is_some(), self.handling.urges());
        let parts = (entity, &self.mind, &mut self.handling);
        let (mut senses, now) = self.sensor.sense(parts, tick, &from, (exposed, urges));
        senses.health_share = self.health / self.full_health;
        self.handling.called -= tick.dt;
        self.stunned -= tick.dt;

        let world = &mut tick.play.world;
        let is_posing = self.handling.pose.is_some();
        let stares = self.handling.is_tame && exposed && far < STARING.max(*entity.reach);
        let orders = if self.charge.is_some() {
            Orders::default()
        } else if entity.asleep || is_posing || self.is_stunned() || stares {
            self.mind.break_off();
            Orders { face: stares.then_some(world.player.feet.at), ..Orders::default() }
        } else {
            self.mind.think(&senses, &world.thoroughfares, &mut world.minds, tick.dt)
        };
        self.walk(entity, tick, feet, &orders, urges);
        let damage = *entity.damage * entity.growth(*entity.damage_growth, tick.play.run.level);
        let blow = Blow { entity, from, urges, damage };
        self.act(tick, &blow, orders.act, glimpse);

        let (state, winds_up) = (self.mind.state(), self.mind.wind_up().is_some());
        let hunts = matches!(state, State::Chase | State::Attack);
        self.perception = (!entity.asleep).then_some(Perception { hunts, winds_up, ..now });
        if let Some(foe) = tick.play.world.foes.iter_mut().find(|foe| foe.body == tick.node) {
            let (centre, health, notices) = (from.centre(), self.health, self.handling.notices);
            let (heading, exposed) = (self.heading, exposed && !is_posing);
            *foe = Foe { centre, heading, health, state, exposed, urges, notices, ..*foe };
        }
        if now.is_looked_at() && far < MEETING && !is_posing && tick.play.has_control {
            self.meet(entity, tick);
        }
        if far < FAR {
            self.figure.is_held = urges.frozen;
            self.appear(entity, tick, (hunts || far < 9.0) && !is_posing, is_posing);
            if !is_posing {
                self.mutter(entity, tick, eyes);
            }
        }
    }

    fn act(&mut self, tick: &mut Tick, blow: &Blow, act: Option<Act>, seen: Option<Vector3<f32>>) {
        let (entity, eyes) = (blow.entity, Some(blow.from.eyes));
        match act {
            Some(Act::Cry) => self.cry(entity, tick),
            Some(Act::Warn) => tick.play.sound(&entity.warning_sound, eyes, 1.0),
            Some(Act::Strike) if blow.urges.charges.is_some() => {
                tick.play.sound(&entity.strike_sound, eyes, 1.0);
                self.charge = Some(Charge::new(self.feet.at, Point::from_heading(self.heading)));
            }
            Some(Act::Strike) => {
                self.figure.strike();
                tick.play.sound(&entity.strike_sound, eyes, 1.0);
                self.sensor.news.has_hurt = blow.strike(tick, seen);
                self.is_settled |= self.sensor.news.has_hurt;
            }
            None => self.rush(tick, blow, seen.is_some()),
        }
    }

    fn rush(&mut self, tick: &mut Tick, blow: &Blow, has_line: bool) {
        let Some(charge) = &mut self.charge else { return };
        let player = tick.play.world.player.feet.at;
        match charge.advance(self.feet.at, player, self.wish.length(), tick.dt) {
            Progress::Running => return,
            Progress::Tramples => {
                self.figure.strike();
                self.sensor.news.has_hurt = has_line && blow.land(tick);
                self.is_settled |= self.sensor.news.has_hurt;
            }
            Progress::Crashed => {
                self.sensor.news.has_hit_a_wall = true;
                self.stun(blow.urges.charges.unwrap_or_default());
            }
            Progress::Spent => {}
        }
        self.charge = None;
    }

    /// On the level that brings it in, the first meeting also names its rule.
    fn meet(&mut self, entity: &Entity, tick: &mut Tick) {
        if std::mem::replace(&mut self.was_met, true) {
            return;
        }
        let (prefab, play) = (tick.prefab_of(tick.node), &mut *tick.play);
        let is_new =
            play.content.level(play.run.level).is_ok_and(|it| *it.level.newcomer == prefab);
        let has_rule = is_new && !play.run.classic && !entity.rule.is_empty();
        if has_rule && !std::mem::replace(&mut play.world.habits.has_introduced, true) {
            play.toast(format!("{}: {}", *entity.name, *entity.rule), Tone::Bad);
        }
        play.events.extend(prefab.map(Event::Met));
    }

    fn appear(&mut self, entity: &Entity, tick: &mut Tick, is_close: bool, is_posing: bool) {
        if tick.show(*entity.figure, !is_posing) && !is_posing {
            self.figure.appear();
        }
        let share = self.health / self.full_health;
        // A bar would give away which of a pack is real.
        let is_mortal = !self.handling.is_undying && !self.handling.hides_health;
        self.figure.show_health(entity, tick, share, (is_close || share < 1.0) && is_mortal);
        let speed = self.legs.velocity.length();
        self.figure.pose(entity, tick, self.heading, speed, self.mind.wind_up());
        if self.is_stunned() {
            let pallor = PALLOR * (self.stunned / WAKING).min(1.0);
            Tint::change(&mut tick.scene.graph, *entity.figure, |tint| {
                tint.flash = tint.flash.max(pallor)
            });
        }
    }

    fn walk(
        &mut self,
        entity: &Entity,
        tick: &mut Tick,
        feet: Footing,
        orders: &Orders,
        urges: Urges,
    ) {
        let mut wish = Point::default();
        self.goal = orders.go_to;
        let mut facing = orders.face.map(|place| place - feet.at).filter(|way| way.length() > 1.0);
        let speed = *entity.speed * entity.growth(*entity.speed_growth, tick.play.run.level);
        let speed = speed * self.handling.pace * self.handling.haste * urges.factors.speed;
        if let Some((at, heading)) = self.handling.pose {
            (wish, self.heading) = (at - feet.at, heading);
        } else if let Some(charge) = self.charge {
            wish = charge.way * speed * charge::HASTE;
        } else if let Some(goal) = orders.go_to {
            let way = self.route.steer(&tick.play.world.terrain, feet, goal, tick.dt);
            let weave = entity.weave.to_radians() * (self.age * 2.9).sin() * (self.age * 1.3).cos();
            let speed = speed * if orders.hurry { 1.0 } else { STROLL };
            wish = (way * weave.cos() + way.right() * weave.sin()) * speed + self.handling.drift;
            facing = (way.length() > 0.5).then_some(way);
        } else if self
            .mind
            .wind_up()
            .is_some_and(|it| it > 1.0 - LUNGE_SHARE && urges.charges.is_none())
        {
            let braking = self.legs.velocity.length().powi(2) / (2.0 * ACCELERATION);
            let has_room = feet.at.distance(tick.play.world.player.feet.at) > ARMS_LENGTH + braking;
            let seconds = *entity.wind_up * urges.factors.wind_up * LUNGE_SHARE;
            let speed = if has_room { *entity.lunge / seconds } else { 0.0 };
            wish = Point::from_heading(self.heading) * speed;
        }
        if let Some(way) = facing {
            let most = TURN_RATE * urges.factors.turning * tick.dt;
            self.heading += approach(0.0, turn(self.heading, way.heading()), most);
        }
        if urges.frozen {
            self.legs.velocity = Point::default();
        }
        self.wish = wish;
        self.legs.walk(tick, wish, ACCELERATION, None);
    }

    fn cry(&mut self, entity: &Entity, tick: &mut Tick) {
        self.next_voice = 0.0;
        if *entity.call_range > 0.0 && !self.handling.calls_by_wire {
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

    fn die(&mut self, entity: &Entity, tick: &mut Tick) {
        if tick.play.world.foe(tick.node).is_some() {
            let (position, play) = (tick.position(), &mut *tick.play);
            play.world.foes.retain(|foe| foe.body != tick.node);
            let returns = !*entity.stays_dead && matches!(self.end, End::Killed | End::Unsealed);
            play.world.returning.extend(returns.then_some((self.kind, *entity.return_time)));
            play.run.tally.kills += u32::from(self.end != End::Dismissed);
            play.sound(&entity.death_sound, Some(position), 1.0);
            match *entity.stays_dead {
                _ if matches!(self.end, End::Dismissed | End::Exposed) => {}
                _ if self.end == End::Unsealed && !self.handling.is_undying => {}
                true => play.toast(format!("{} is gone for good.", *entity.name), Tone::Good),
                false => {
                    play.toast(format!("{} fades away. It will return.", *entity.name), Tone::Plain)
                }
            }
            self.figure.is_held = false;
            tick.show(*entity.figure, true);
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
