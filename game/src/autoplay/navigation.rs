//! Walking to chests, vaults, puzzles and the exit, and opening them.

use super::puzzling::{Move, Puzzler};
use super::{steering, BotSkill, Habits, Style};
use crate::base::STEP;
use crate::input::Intents;
use crate::world::items::Behaviour;
use crate::world::play::{Lock, Play};
use crate::world::prelude::*;
use crate::world::puzzles::Task;
use rules::ai::walking::{Footing, Route};
use rules::player::reach::Kind;

/// Extra steps that a chest is worth: usually, and with no bandage in hand.
const DETOUR: u32 = 10;
const NEEDY_DETOUR: u32 = 30;
/// Below this grip a sprint would carry it past its turnings.
const SLIPPERY: f32 = 0.5;

#[derive(Default)]
pub struct Navigator {
    route: Route,
    target: Option<Lock>,
    resting: bool,
    /// How many locks could be walked to.
    open: usize,
    puzzler: Puzzler,
}

impl Navigator {
    pub fn intents(&mut self, play: &Play, habits: Habits, bot_skill: &mut BotSkill) -> Intents {
        let thorough = habits.thorough || bot_skill.takes_up_maths();
        let is_runner = bot_skill.style == Some(Style::Runner);
        let (world, pose) = (&play.world, &play.world.player);
        // A door that has opened or shut changes what can be had.
        let is_open = |lock: &&Lock| {
            !is_switch(play, **lock) && world.terrain.is_open_to_the_maze(in_front_of(play, **lock))
        };
        let open = world.locks.iter().filter(is_open).count();
        if std::mem::replace(&mut self.open, open) != open && thorough
            || !self.target.is_some_and(|lock| world.is_locked(lock.node))
        {
            self.target = if is_runner { world.exit() } else { choose(play, thorough) };
        }
        if let Some(task) = self.task(play).filter(|_| thorough) {
            return match self.puzzler.next(play, task, bot_skill) {
                Move::WalkTo(lock) => self.walk(play, in_front_of(play, lock)),
                Move::Do(intents) => intents,
            };
        }
        let Some(lock) = self.target else {
            return Intents::default();
        };
        // With both in reach the use key picks for itself, and either will do.
        let goal = in_front_of(play, lock);
        let seal = world.parts.foes.seal_on(lock.node);
        let is_level = (pose.feet.height - goal.height).abs() < 0.5;
        if let Some(seal) = seal.filter(|_| is_level && pose.feet.at.distance(goal.at) < 0.6) {
            let (heading, pitch) = pose.bearing(seal);
            return steering(pose, heading, pitch, Point::default());
        }
        let near = world.in_reach.is_some_and(|(lock, _)| !is_switch(play, lock))
            && pose.feet.at.distance(lock.usable.at) < lock.usable.reach;
        if near && is_level {
            let heading = (lock.usable.at - pose.feet.at).heading();
            return Intents {
                use_pressed: true,
                use_held: true,
                ..steering(pose, heading, 0.1, Point::default())
            };
        }
        self.walk(play, goal)
    }

    /// A puzzle or a choice of perks. One that is not at hand waits until only the exit is left.
    fn task<'a>(&self, play: &'a Play) -> Option<&'a Task> {
        let world = &play.world;
        let is_last = self.target?.usable.kind == Kind::Exit;
        let is_open = |node: Handle<Node>| {
            let front = world.parts.fronts.iter().find(|front| front.0 == node);
            front.is_some_and(|&(_, front)| world.terrain.is_open_to_the_maze(front))
        };
        let far = |task: &Task| task.at.distance(world.player.feet.at);
        let is_at_hand = |task: &Task| {
            far(task) < world.plan.grid.cell_size
                && world.plan.grid.sees(world.player.feet.at, task.at)
        };
        let tasks = world
            .parts
            .puzzles
            .tasks
            .iter()
            .filter(|task| !self.puzzler.has_given_up(task) && task.best.is_none_or(is_open));
        // The first by its node, which stays the same as the bot walks.
        tasks
            .filter(|task| is_last || is_at_hand(task))
            .min_by_key(|task| (!is_at_hand(task), task.node.index()))
    }

    fn walk(&mut self, play: &Play, goal: Footing) -> Intents {
        let (world, pose) = (&play.world, &play.world.player);
        let way = self.route.steer(&world.terrain, pose.feet, goal, STEP);
        let stamina = play.run.vitals.stamina / play.run.vitals.limits.stamina;
        self.resting = stamina < if self.resting { 0.9 } else { 0.3 };
        let heading = if way.length() > 0.5 { way.heading() } else { pose.heading };
        Intents {
            sprint: !self.resting && world.parts.factors.grip >= SLIPPERY,
            ..steering(pose, heading, 0.0, way)
        }
    }
}

fn is_switch(play: &Play, lock: Lock) -> bool {
    lock.usable.kind == Kind::Pickup && play.world.label(lock).is_some()
}

/// A little way out from the wall that a lock stands against.
pub(super) fn in_front_of(play: &Play, lock: Lock) -> Footing {
    if let Some(&(_, front)) = play.world.parts.fronts.iter().find(|(node, _)| *node == lock.node) {
        return front;
    }
    let (grid, at) = (&play.world.plan.grid, lock.usable.at);
    if lock.usable.kind == Kind::Pickup {
        return Footing { at, height: lock.height };
    }
    Footing { at: at + (grid.centre(grid.cell_at(at)) - at).unit() * 1.2, height: lock.height }
}

/// The nearest chest that is worth its detour, or else the exit.
fn choose(play: &Play, thorough: bool) -> Option<Lock> {
    let (world, grid) = (&play.world, &play.world.plan.grid);
    let exit = world.exit()?;
    let from_here = grid.distances(grid.cell_at(world.player.feet.at));
    let from_exit = grid.distances(world.plan.exit.cell);
    let mut owned = play.run.inventory.slots().iter().flatten();
    let can_heal =
        owned.any(|stack| *play.content.items[stack.item].script.behaviour == Behaviour::Heal);
    let detour = match (thorough, can_heal) {
        (true, _) => u32::MAX,
        (_, true) => DETOUR,
        _ => NEEDY_DETOUR,
    };
    let longest = from_here.to(world.plan.exit.cell)?.saturating_add(detour);
    let has_slot = play.run.inventory.slots().contains(&None);
    let worthwhile = |lock: &Lock| {
        let cell = grid.cell_at(lock.usable.at);
        let steps = from_here.to(cell)?;
        // Only a thorough bot goes into rooms, and for what lies there if it has a slot for it.
        let is_part = world.label(*lock).is_some();
        let wanted = match lock.usable.kind {
            Kind::Chest => thorough || !(is_part || world.terrain.is_in_room(cell)),
            Kind::Pickup => thorough && has_slot && !is_part && world.terrain.is_in_room(cell),
            Kind::Exit => false,
        };
        (wanted
            && world.terrain.is_open_to_the_maze(in_front_of(play, *lock))
            && steps + from_exit.to(cell)? <= longest)
            .then_some((steps, *lock))
    };
    let nearest = world.locks.iter().filter_map(worthwhile).min_by_key(|&(steps, _)| steps);
    Some(nearest.map_or(exit, |(_, chest)| chest))
}
