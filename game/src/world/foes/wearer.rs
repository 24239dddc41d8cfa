//! An entity that is killed by solving the seal that it wears.

use super::seal::{Board, OpenSeal};
use crate::world::entities::Entity;
use crate::world::items::give;
use crate::world::perks::Boon;
use crate::world::play::Foe;
use crate::world::prelude::*;
use rules::challenges::Move;
use rules::level::point::turn;
use rules::player::inventory::{Stack, Supply};
use rules::seed::Choose;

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
    /// Gives an entity a seal. Put it on a node below the Entity script's. With maths off, a level
    /// leaves out the extras that have one.
    #[type_uuid(id = "4e7b9c20-d5a1-4f36-8b72-c0e39a6f184d")]
    pub struct Wearer {
        /// What the seal looks like.
        #[reflect(tag = "needs Seal")]
        pub seal: Prefab,
        /// How many must be solved, one after another.
        #[reflect(min_value = 1.0, max_value = 9.0)]
        pub seals: Tunable<u32>,
        /// Metres within which its seal opens.
        #[reflect(min_value = 3.0, max_value = 40.0, step = 0.5)]
        pub range: Tunable<f32>,
        /// It comes near and stares, but never attacks.
        pub tame: Tunable<bool>,
        /// Stands under the seal until the first plate is shot. Two lines of 26 characters fit.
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
        let Some((body, _)) = tick.scene.graph.find_up(tick.node, is_entity) else { return };
        let play = &*tick.play;
        let has_seal =
            play.run.maths && *self.state.has_seal.get_or_insert_with(|| play.lesson().has_seals());
        let foe = play.world.foe(body).copied().filter(|_| has_seal);
        if let Some(foe) = foe {
            self.handle(tick, foe);
        }
        let open = foe.and_then(|foe| self.open(tick, foe));
        let is_won = self.state.solved >= *self.seals;
        let Some(board) = self.state.board.clone() else { return };
        if open.is_none() && !is_won {
            return board.hide(tick);
        }
        board.hang(tick, self.state.centre);
        if let Some(mut open) = open.filter(|_| !is_won) {
            self.work(tick, &board, &mut open);
            tick.play.world.parts.foes.open = Some(open);
        }
    }

    fn handle(&mut self, tick: &mut Tick, foe: Foe) {
        let world = &mut tick.play.world;
        if !world.parts.foes.wearers.contains(&foe.body) {
            world.parts.foes.wearers.push(foe.body);
            world.maths.offered += *self.seals;
        }
        self.state.centre = foe.centre;
        if let Some((.., left)) = &mut self.state.verdict {
            *left -= tick.dt;
        }
        let is_shut = matches!(self.state.verdict, Some((_, false, left)) if left > 0.0);
        let haste = if is_shut { *self.haste } else { 1.0 };
        let haste = haste * tick.play.perks().factor(Boon::WearerSpeed);
        if let Some(life) = tick.life(foe.body) {
            (life.handling.haste, life.handling.is_tame) = (haste, *self.tame);
        }
    }

    /// Takes this wearer's seal out of the world's hands, if it is open or may be opened.
    fn open(&mut self, tick: &mut Tick, foe: Foe) -> Option<OpenSeal> {
        if tick.play.open_seal().is_some_and(|open| open.wearer != foe.body) {
            return None;
        }
        let pose = &tick.play.world.player;
        let way = on_floor(foe.centre - pose.eye);
        let is_faced = turn(pose.heading, way.heading()).abs() < IN_VIEW;
        let is_seen = foe.exposed && is_faced && way.length() <= *self.range;
        self.state.unseen = if is_seen { 0.0 } else { self.state.unseen + tick.dt };
        let held = tick.play.world.parts.foes.open.take().filter(|it| it.wearer == foe.body);
        let open = held.or(is_seen.then(|| OpenSeal::new(foe.body)))?;
        if self.state.board.is_none() {
            let board = self.state.board.insert(Board::new(tick, &self.seal)?);
            board.remark(tick, &self.hint);
        }
        (self.state.unseen < LINGER).then_some(open)
    }

    fn work(&mut self, tick: &mut Tick, board: &Board, open: &mut OpenSeal) {
        let state = &mut self.state;
        let has_rested = state.verdict.take_if(|&mut (.., left)| left <= 0.0).is_some();
        let kept = state.seal.take().filter(|seal| !(has_rested && seal.is_solved()));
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
        board.aim(tick, open);
        board.light(tick, open.aimed, verdict);
        self.state.seal = Some(seal);
    }

    fn apply(
        &mut self,
        tick: &mut Tick,
        board: &Board,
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
        if let Some(life) = tick.life(body).filter(|_| self.state.solved >= *self.seals) {
            life.slay();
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
