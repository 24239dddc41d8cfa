//! Shooting, dodging and healing, with a middling player's reactions and aim.

use super::{counters, steering, telling::Teller, unsealing::Unsealer, BotSkill};
use crate::base::STEP;
use crate::input::Intents;
use crate::world::content::script_of;
use crate::world::foes::OpenSeal;
use crate::world::items::{Behaviour, Item, Projectile};
use crate::world::play::{Foe, Play};
use crate::world::prelude::*;
use rules::ai::mind::State;
use rules::level::point::turn;
use rules::seed::{substream, Concern, Stream};

/// Seconds from an entity showing to the bot turning on it.
const REACTION: f32 = 0.4;
/// Seconds between clicks.
const CLICK: f32 = 0.28;
/// Radians that its aim wanders.
const WOBBLE: f32 = 0.035;
/// Metres within which it takes on what it sees, and within which it hears what hunts it.
const SIGHT: f32 = 20.0;
const HEARING: f32 = 7.0;
/// The share of attacks that it tries to dodge.
const DODGES: f64 = 0.5;
/// It heals below this health.
const LOW_HEALTH: f32 = 55.0;
/// Seconds of doing no damage after which it walks on, for as long again.
const FUTILE: f32 = 5.0;
/// Metres within which it stops for a seal, and by which any other entity counts as nearer.
const SEALS: f32 = 12.0;

pub struct Fighter {
    knows_rules: bool,
    unsealer: Unsealer,
    teller: Teller,
    rng: Stream,
    clock: f32,
    next_click: f32,
    target: Option<Foe>,
    noticed_at: f32,
    damaged_at: f32,
    /// Which way it sidesteps the attack that is coming: −1, 1, or 0 for not at all.
    dodge: f32,
}

impl Fighter {
    /// After each death it dodges differently, or it would only die the same way again.
    pub fn new(seed: u64, level: u32, deaths: u32, knows_rules: bool) -> Self {
        let rng = substream(seed, level, Concern::Minds, 1 + deaths);
        Self {
            knows_rules,
            unsealer: Unsealer::default(),
            teller: Teller::default(),
            rng,
            clock: 0.0,
            next_click: 0.0,
            target: None,
            noticed_at: 0.0,
            damaged_at: 0.0,
            dodge: 0.0,
        }
    }

    /// `None` when there is nothing to fight or heal.
    pub fn intents(&mut self, play: &Play, bot_skill: &mut BotSkill) -> Option<Intents> {
        self.clock += STEP;
        let bandage = best_slot(play, |item| f32::from(*item.behaviour == Behaviour::Heal));
        if let Some((slot, _)) = bandage.filter(|_| play.run.vitals.health < LOW_HEALTH) {
            return Some(self.pull(play, slot, true, Intents::default()));
        }
        let Some(foe) = self.track(play, bot_skill.takes_up_maths()) else {
            let chest = self.knows_rules.then(|| self.teller.chest(play, bot_skill));
            if let Some((at, shoots)) = chest.flatten() {
                return self.pick_off(play, at, shoots, Point::default());
            }
            // Any bot solves a seal that hangs on a lock, as it would answer the lock's question.
            let seal = play.open_seal().filter(|it| !it.is_on_a_foe && !it.plates.is_empty())?;
            let middle = seal.plates.iter().sum::<Vector3<f32>>() / seal.plates.len() as f32;
            return self.unseal(play, seal, (middle, Point::default()), bot_skill);
        };
        let habits = Some(&play.world.habits).filter(|_| self.knows_rules);
        if let Some(pack) = habits.and_then(|it| it.packs.iter().find(|pack| pack.has(foe.body))) {
            let chosen = self.teller.pick(pack, bot_skill).and_then(|body| play.world.foe(body));
            let at = chosen.unwrap_or(&foe).centre;
            // After a wrong shot it runs until there is a new line.
            let away = on_floor(play.world.player.eye - foe.centre).unit();
            let way = if pack.is_rushing() { away } else { self.footwork(play, foe) };
            let intents = self.pick_off(play, at, chosen.is_some(), way)?;
            return Some(Intents { sprint: pack.is_rushing(), ..intents });
        }
        if let Some(&(_, at)) = habits.and_then(|it| it.balloons.iter().find(|it| it.0 == foe.body))
        {
            return self.pick_off(play, at, true, self.footwork(play, foe));
        }
        if let Some(seal) =
            play.open_seal().filter(|it| it.wearer == foe.body && bot_skill.takes_up_maths())
        {
            return self.unseal(play, seal, (foe.centre, self.footwork(play, foe)), bot_skill);
        }
        let pose = &play.world.player;
        let offset = foe.centre - pose.eye;
        let (far, towards) = (on_floor(offset).length(), on_floor(offset).unit());
        let (slot, item) = best_slot(play, |item| usefulness(item, far, foe.health))?;

        let mut rise = offset.y;
        if let Some(thrown) = script_of::<Projectile>(&item.projectile) {
            let flight = far / *thrown.speed;
            rise += (*thrown.gravity * flight / 2.0 - *thrown.lob) * flight;
        }
        let heading = towards.heading() + (self.clock * 5.3).sin() * WOBBLE;
        let pitch = (-rise).atan2(far) + (self.clock * 3.7).sin() * WOBBLE;
        let on_target =
            turn(pose.heading, heading).abs() < 0.06 && (pose.pitch - pitch).abs() < 0.06;
        let is_in_vain = self.knows_rules && counters::is_shielded(play, &foe);
        let sprint = self.knows_rules && counters::footwork(play, &foe).is_some();
        let intents =
            Intents { sprint, ..steering(pose, heading, pitch, self.footwork(play, foe)) };
        Some(self.pull(play, slot, on_target && !is_in_vain, intents))
    }

    /// Takes careful aim with the starter.
    fn pick_off(
        &mut self,
        play: &Play,
        at: Vector3<f32>,
        shoots: bool,
        way: Point,
    ) -> Option<Intents> {
        let (pose, (slot, _)) = (&play.world.player, best_slot(play, |it| f32::from(*it.starter))?);
        let (heading, pitch) = pose.bearing(at);
        let is_ready = shoots && (at - pose.eye).angle(&pose.aim()) < WOBBLE;
        Some(self.pull(play, slot, is_ready, steering(pose, heading, pitch, way)))
    }

    fn footwork(&self, play: &Play, foe: Foe) -> Point {
        if let Some(way) = self.knows_rules.then(|| counters::footwork(play, &foe)).flatten() {
            return way;
        }
        let way = on_floor(foe.centre - play.world.player.eye);
        match foe.state {
            State::Attack => way.unit().right() * self.dodge,
            _ => way.unit() * if way.length() < 3.5 { -0.6 } else { 0.0 },
        }
    }

    fn unseal(
        &mut self,
        play: &Play,
        seal: &OpenSeal,
        (centre, way): (Vector3<f32>, Point),
        bot_skill: &mut BotSkill,
    ) -> Option<Intents> {
        let (pose, plate) = (&play.world.player, self.unsealer.plate(seal, bot_skill));
        let (slot, _) = best_slot(play, |item| f32::from(*item.starter))?;
        let place = *plate.and_then(|plate| seal.plates.get(plate)).unwrap_or(&centre);
        let (heading, pitch) = pose.bearing(place);
        let intents = steering(pose, heading, pitch, way);
        // It lets go between clicks. Where a body hides the plate, it shoots that.
        let is_ready = plate.is_some() && self.clock >= self.next_click;
        let is_hidden = seal.is_hidden && (place - pose.eye).angle(&pose.aim()) < WOBBLE;
        self.damaged_at = self.clock;
        Some(self.pull(play, slot, is_ready && (seal.aimed == plate || is_hidden), intents))
    }

    /// The entity to fight now, once the bot has had time to react to it.
    fn track(&mut self, play: &Play, solves: bool) -> Option<Foe> {
        let pose = &play.world.player;
        let far = |foe: &Foe| pose.feet.at.distance(on_floor(foe.centre));
        let foes = &play.world.parts.foes;
        let wears = |foe: &Foe| foes.wearers.contains(&foe.body);
        let rank = |foe: &Foe| far(foe) + if wears(foe) { SEALS } else { 0.0 };
        let is_open = |foe: &Foe| play.open_seal().is_some_and(|seal| seal.wearer == foe.body);
        // Wearers are slow, and can be walked past.
        let matters = |foe: &&Foe| match wears(foe) && foe.state != State::Attack {
            true => solves && far(foe) < SEALS && (is_open(foe) || play.open_seal().is_none()),
            false => {
                foe.body != foes.stunned
                    && !(self.knows_rules && counters::is_left_alone(play, foe))
            }
        };
        let noticed = |foe: &&Foe| {
            let ahead = turn(pose.heading, on_floor(foe.centre - pose.eye).heading()).abs() < 0.9;
            let heard =
                foe.state == State::Attack || (foe.state == State::Chase && far(foe) < HEARING);
            let heard = heard || self.knows_rules && counters::is_watched(foe);
            let known = self.target.is_some_and(|target| target.body == foe.body);
            foe.exposed && far(foe) < SIGHT && (ahead || heard || known)
        };
        let foe = play
            .world
            .foes
            .iter()
            .filter(noticed)
            .filter(matters)
            .min_by(|a, b| rank(a).total_cmp(&rank(b)))
            .copied();
        let before = std::mem::replace(&mut self.target, foe);
        let foe = foe?;
        match before {
            None => (self.noticed_at, self.damaged_at) = (self.clock, self.clock),
            Some(before) if before.health != foe.health => self.damaged_at = self.clock,
            _ => {}
        }
        if foe.state == State::Attack && before.is_none_or(|before| before.state != State::Attack) {
            let side = if self.rng.gen() { 1.0 } else { -1.0 };
            self.dodge = if self.rng.gen_bool(DODGES) { side } else { 0.0 };
        }
        let futile = ((self.clock - self.damaged_at) / FUTILE) as u32 % 2 == 1;
        (self.clock - self.noticed_at >= REACTION && !futile).then_some(foe)
    }

    fn pull(&mut self, play: &Play, slot: usize, ready: bool, intents: Intents) -> Intents {
        let fire_held = ready && play.run.inventory.active() == slot;
        let fire_pressed = fire_held && self.clock >= self.next_click;
        if fire_pressed {
            self.next_click = self.clock + CLICK;
        }
        Intents { slot: Some(slot), fire_held, fire_pressed, ..intents }
    }
}

/// The slot whose item scores highest, above 0, and is not empty.
fn best_slot(play: &Play, score: impl Fn(&Item) -> f32) -> Option<(usize, &Item)> {
    let slots = play.run.inventory.slots().iter().enumerate();
    let usable = slots.filter_map(|(slot, stack)| {
        let stack = stack.filter(|stack| !stack.is_empty())?;
        Some((slot, &play.content.items[stack.item].script))
    });
    usable.filter(|(_, item)| score(item) > 0.0).max_by(|a, b| score(a.1).total_cmp(&score(b.1)))
}

/// Damage a second, leaving out what would be wasted on an entity with little health left.
fn usefulness(item: &Item, far: f32, health: f32) -> f32 {
    let interval = if *item.automatic { *item.interval } else { item.interval.max(CLICK) };
    match *item.behaviour {
        _ if far > *item.range => 0.0,
        Behaviour::Hitscan => item.damage.min(health.max(20.0)) / interval,
        Behaviour::Cone => *item.damage,
        Behaviour::Projectile if (7.0..16.0).contains(&far) => item.damage.min(health) / interval,
        Behaviour::Projectile | Behaviour::Heal => 0.0,
    }
}
