//! What wears a seal: an entity, which solving it kills, or a door or a cache, which that opens.

use super::seal::OpenSeal;
use super::seal_board::Board;
use crate::world::entities::Entity;
use crate::world::items::give;
use crate::world::kit::Targets;
use crate::world::level::{Chest, Exit};
use crate::world::perks::Boon;
use crate::world::physics::is_clear;
use crate::world::play::Foe;
use crate::world::prelude::*;
use rules::challenges::Move;
use rules::level::point::turn;
use rules::player::inventory::{Stack, Supply};
use rules::seed::Choose;
use std::mem::replace;

/// Seconds for which a right plate is shown, before the line is rewritten.
const REST: f32 = rules::display::flashes::GAP;
/// Seconds for which a solved seal stays up, when its wearer has another.
const BETWEEN_SEALS: f32 = 1.5;
/// Seconds that a seal stays open once its wearer is out of sight.
const LINGER: f32 = 0.6;
/// Radians to either side of the view within which a seal opens.
const IN_VIEW: f32 = 0.9;
/// Above this share of full health, a burst gives ammo instead.
const HEALTHY: f32 = 0.85;

script! {
    /// A cause: the seal that it wears is solved. On a node below an Entity script's, that kills
    /// the entity. Anywhere else, the seal hangs on this node, and below a Chest or an Exit it opens
    /// that in place of a question. With maths off, a level leaves out the extras that have one.
    #[type_uuid(id = "4e7b9c20-d5a1-4f36-8b72-c0e39a6f184d")]
    pub struct Wearer {
        /// What the seal looks like.
        #[reflect(tag = "needs Seal")]
        pub seal: Prefab,
        /// The nodes whose scripts it sets off. With no entity, it does so at once if maths is off
        /// or the course has no seal.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// Metres across and from top to bottom that the seal leaves clear.
        pub size: Tunable<Vector2<f32>> = Vector2::new(0.9, 2.3),
        /// How many must be solved, one after another.
        #[reflect(min_value = 1.0, max_value = 9.0)]
        pub seals: Tunable<u32>,
        /// Metres within which its seal opens.
        #[reflect(min_value = 3.0, max_value = 40.0, step = 0.5)]
        pub range: Tunable<f32>,
        /// It comes near and stares, but never attacks.
        pub tame: Tunable<bool>,
        /// Stands under the seal until the first plate is shot. It may have 100 characters.
        #[reflect(tag = "optional")]
        pub hint: Tunable<String>,
        /// Seconds for which a right plate stops it.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
        pub stagger: Tunable<f32>,
        /// Seconds for which a wrong plate shuts the seal.
        #[reflect(min_value = 0.4, max_value = 20.0, step = 0.1)]
        pub shut_time: Tunable<f32>,
        /// Multiplies its speed while the seal is shut.
        #[reflect(min_value = 1.0, max_value = 5.0, step = 0.1)]
        pub haste: Tunable<f32>,
        /// The share of its health that a wrong plate gives back, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub mending: Tunable<f32>,
        /// Appears where a seal is solved.
        #[reflect(tag = "optional")]
        pub burst: Prefab,
        /// Metres within which a burst stuns.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
        pub burst_radius: Tunable<f32>,
        /// Seconds for which it stuns.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
        pub burst_stun: Tunable<f32>,
        /// Health that a burst gives a player who is hurt.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
        pub health: Tunable<f32>,
        /// What it gives any other: this share of a fresh weapon's ammo, for one that they carry.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
        pub ammo: Tunable<f32>,
        unsaved { state: State }
    }
}

#[derive(Clone, Debug, Default)]
struct State {
    /// Whether the course has anything that a seal can ask.
    has_seal: Option<bool>,
    is_counted: bool,
    /// The chest or the exit that it opens.
    lock: Option<Handle<Node>>,
    board: Option<Board>,
    seal: Option<rules::challenges::Seal>,
    solved: u32,
    /// The plate that was just shot, whether it was right, and the seconds that this still shows.
    verdict: Option<(usize, bool, f32)>,
    /// Seconds that the seal has been open since the last plate, and out of sight.
    thought: f32,
    unseen: f32,
    centre: Vector3<f32>,
}

impl Wearer {
    fn update(&mut self, tick: &mut Tick) {
        let is_entity = &mut |node: &Node| node.has_script::<Entity>();
        let body = tick.scene.graph.find_up(tick.node, is_entity).map(|(body, _)| body);
        let play = &*tick.play;
        let has_seal =
            play.run.maths && *self.state.has_seal.get_or_insert_with(|| play.lesson().has_seals());
        let is_won = self.state.solved >= *self.seals;
        let bearer = match body {
            _ if !has_seal || is_won => None,
            Some(body) => play.world.foe(body).copied().map(|foe| self.handle(tick, foe)),
            None => Some(self.hang_alone(tick)),
        };
        let is_first =
            (bearer.is_some() || body.is_none()) && !replace(&mut self.state.is_counted, true);
        match is_first {
            true if has_seal => self.offer(tick),
            true => tick.signal(&self.targets, true),
            false => {}
        }
        if let Some((.., left)) = &mut self.state.verdict {
            *left -= tick.dt;
        }
        let open = bearer.and_then(|bearer| self.open(tick, bearer, body.is_some()));
        let Some(mut board) = self.state.board.take() else { return };
        match open {
            Some(mut open) => {
                self.work(tick, &mut board, &mut open);
                tick.play.world.parts.foes.open =
                    Some(open).filter(|_| self.state.solved < *self.seals);
            }
            // The result stays up for a moment.
            None if is_won && self.state.verdict.is_some_and(|(.., left)| left > 0.0) => {
                board.hang(tick, self.state.centre, *self.size);
            }
            None => board.hide(tick),
        }
        self.state.board = Some(board);
    }

    fn offer(&mut self, tick: &mut Tick) {
        let is_lock = &mut |node: &Node| node.has_script::<Chest>() || node.has_script::<Exit>();
        let (lock, world) = (tick.scene.graph.find_up(tick.node, is_lock), &mut tick.play.world);
        // The level's chests are counted already.
        let counted = u32::from(lock.is_some_and(|(_, node)| node.has_script::<Chest>()));
        world.maths.offered += self.seals.saturating_sub(counted);
        self.state.lock = lock.map(|(lock, _)| lock);
        world.parts.foes.sealed.extend(self.state.lock.map(|lock| (lock, self.state.centre)));
    }

    /// Its own node, and whether that is in plain sight.
    fn hang_alone(&mut self, tick: &Tick) -> (Handle<Node>, bool) {
        self.state.centre = tick.position();
        let eye = tick.play.world.player.eye;
        let way = eye - self.state.centre;
        let is_near = way.norm() <= *self.range;
        let front = self.state.centre + way.cap_magnitude(self.size.x / 2.0);
        (tick.node, is_near && is_clear(&tick.scene.graph, eye, front))
    }

    /// The entity's body, and whether that is in plain sight.
    fn handle(&mut self, tick: &mut Tick, foe: Foe) -> (Handle<Node>, bool) {
        let wearers = &mut tick.play.world.parts.foes.wearers;
        if !wearers.contains(&foe.body) {
            wearers.push(foe.body);
        }
        self.state.centre = foe.centre;
        let is_shut = matches!(self.state.verdict, Some((_, false, left)) if left > 0.0);
        let haste = if is_shut { *self.haste } else { 1.0 };
        let haste = haste * tick.play.perks().factor(Boon::WearerSpeed);
        if let Some(life) = tick.life(foe.body) {
            (life.handling.haste, life.handling.is_tame) = (haste, *self.tame);
        }
        (foe.body, foe.exposed)
    }

    /// Takes this wearer's seal out of the world's hands, if it is open or may be opened.
    fn open(
        &mut self,
        tick: &mut Tick,
        (body, is_exposed): (Handle<Node>, bool),
        is_foe: bool,
    ) -> Option<OpenSeal> {
        if tick.play.open_seal().is_some_and(|open| open.wearer != body) {
            return None;
        }
        let pose = &tick.play.world.player;
        let way = on_floor(self.state.centre - pose.eye);
        let is_faced = turn(pose.heading, way.heading()).abs() < IN_VIEW;
        let is_seen = is_exposed && is_faced && way.length() <= *self.range;
        self.state.unseen = if is_seen { 0.0 } else { self.state.unseen + tick.dt };
        let held = tick.play.world.parts.foes.open.take().filter(|it| it.wearer == body);
        let open = held.or(is_seen.then(|| OpenSeal::new(body, is_foe)))?;
        if self.state.board.is_none() {
            let board = self.state.board.insert(Board::new(tick, &self.seal)?);
            let hint = tick.play.content.reword(&self.hint);
            board.remark(tick, &hint);
        }
        (self.state.unseen < LINGER).then_some(open)
    }

    fn work(&mut self, tick: &mut Tick, board: &mut Board, open: &mut OpenSeal) {
        let state = &mut self.state;
        let has_rested = state.verdict.take_if(|&mut (.., left)| left <= 0.0).is_some();
        let learner = &tick.play.run.learner;
        let kept = state.seal.take().filter(|seal| !(has_rested && seal.is_solved()));
        let kept = kept.filter(|seal| state.verdict.is_some() || !seal.is_stale(learner));
        let is_new = kept.is_none();
        let seal = kept.or_else(|| {
            tick.play.world.parts.foes.seals += 1;
            rules::challenges::Seal::new(tick.play.lesson(), tick.play.world.parts.foes.seals - 1)
        });
        let Some(mut seal) = seal else { return };
        if is_new || has_rested {
            board.write(tick, &seal);
        }
        state.thought += tick.dt;
        if let Some(plate) = open.shot.take() {
            self.apply(tick, board, &mut seal, plate, open.wearer);
        }
        let verdict = self.state.verdict.map(|(plate, right, _)| (plate, right));
        open.right = if verdict.is_none() { seal.right_plates() } else { Vec::new() };
        board.hang(tick, self.state.centre, *self.size);
        board.aim(tick, open);
        board.light(tick, open.aimed, verdict);
        self.state.seal = Some(seal);
    }

    fn apply(
        &mut self,
        tick: &mut Tick,
        board: &mut Board,
        seal: &mut rules::challenges::Seal,
        plate: usize,
        body: Handle<Node>,
    ) {
        let thought = std::mem::take(&mut self.state.thought);
        let outcome = seal.shoot(plate, thought, &mut tick.play.run.learner);
        tick.play.note(&outcome);
        let (remark, shown) = match &outcome {
            Move::Wrong(why) => (format!("✗ {why}"), *self.shut_time),
            Move::Solved => match self.seals.saturating_sub(self.state.solved + 1) {
                0 => (String::new(), BETWEEN_SEALS),
                left => (format!("✓ {left} more to go"), BETWEEN_SEALS),
            },
            _ => (String::new(), REST),
        };
        board.remark(tick, &remark);
        self.state.verdict = Some((plate, outcome.is_right(), shown));
        match tick.life(body) {
            Some(life) if outcome.is_right() => life.stun(*self.stagger),
            Some(life) => life.mend(*self.mending),
            None => {}
        }
        if outcome == Move::Solved {
            board.write(tick, seal);
            self.burst(tick, body);
        }
    }

    fn burst(&mut self, tick: &mut Tick, body: Handle<Node>) {
        let (perks, centre) = (tick.play.perks(), self.state.centre);
        let radius = *self.burst_radius * perks.factor(Boon::BurstRadius);
        let stun = *self.burst_stun * perks.factor(Boon::BurstStun);
        tick.spawn(&self.burst, centre, UnitQuaternion::identity());
        for foe in tick.play.world.foes.clone() {
            let is_near = foe.centre.metric_distance(&centre) <= radius;
            if let Some(life) = tick.life(foe.body).filter(|_| is_near) {
                life.stun(stun);
            }
        }
        self.state.solved += 1;
        tick.play.run.seals += 1;
        tick.outwit(body);
        if let Some(life) = tick.life(body).filter(|_| self.state.solved >= *self.seals) {
            life.slay();
        }
        if self.state.solved >= *self.seals {
            tick.signal(&self.targets, true);
            self.state.lock.into_iter().for_each(|lock| tick.play.world.unlock(lock));
        }
        self.reward(tick, *self.health * perks.factor(Boon::Healing));
    }

    fn reward(&self, tick: &mut Tick, health: f32) {
        let play = &mut *tick.play;
        let refill = |stack: &Stack| match play.content.fresh(stack.item).supply {
            Supply::Ammo(full) => Some(Stack { supply: Supply::Ammo(full * *self.ammo), ..*stack }),
            _ => None,
        };
        let refills =
            Vec::from_iter(play.run.inventory.slots().iter().flatten().filter_map(refill));
        let vitals = &mut play.run.vitals;
        let is_healthy = vitals.health >= vitals.limits.max_health * HEALTHY && *self.ammo > 0.0;
        if let Some(&stack) = play.world.minds.pick(&refills).filter(|_| is_healthy) {
            return give(tick, stack);
        }
        let before = vitals.health;
        vitals.gain(health);
        let gained = (vitals.health - before).round();
        if gained > 0.0 {
            play.toast(format!("+{gained} health"), Tone::Good);
        }
    }
}

updated!(Wearer);
