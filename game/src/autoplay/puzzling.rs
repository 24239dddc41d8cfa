//! Working the switches of a puzzle, or of a choice of perks.

use super::{steering, BotSkill};
use crate::base::STEP;
use crate::input::Intents;
use crate::world::play::{Lock, Play};
use crate::world::prelude::*;
use crate::world::puzzles::Task;
use rules::seed::Choose;

/// Metres from a task within which its signs are read.
const READING: f32 = 4.0;
/// Seconds at one task, after which it is left unsolved.
const PATIENCE: f32 = 120.0;

#[derive(Default)]
pub struct Puzzler {
    thought: f32,
    chosen: Option<Handle<Node>>,
    /// Seconds spent at each task.
    spent: Vec<(Handle<Node>, f32)>,
}

pub enum Move {
    WalkTo(Lock),
    Do(Intents),
}

impl Puzzler {
    pub fn has_given_up(&self, task: &Task) -> bool {
        self.spent.iter().any(|&(node, seconds)| node == task.node && seconds > PATIENCE)
    }

    pub fn next(&mut self, play: &Play, task: &Task, bot_skill: &mut BotSkill) -> Move {
        let (world, pose) = (&play.world, &play.world.player);
        let lock_on = |node| world.locks.iter().copied().find(|lock| Some(lock.node) == node);
        let Some(best) = lock_on(task.best) else {
            (self.thought, self.chosen) = (0.0, None);
            return Move::Do(Intents::default());
        };
        let grid = &world.plan.grid;
        if pose.feet.at.distance(task.at) > READING + best.usable.at.distance(task.at)
            || !grid.sees(pose.feet.at, task.at)
        {
            return Move::WalkTo(best);
        }
        match self.spent.iter_mut().find(|(node, _)| *node == task.node) {
            Some((_, seconds)) => *seconds += STEP,
            None => self.spent.push((task.node, 0.0)),
        }
        let lock = lock_on(self.chosen).unwrap_or(best);
        let is_faced = world.in_reach.is_some_and(|(faced, _)| faced.node == lock.node);
        let way = lock.usable.at - pose.feet.at;
        // A wall of the room may be in between, if it is faced squarely and still not in reach.
        let is_turning = rules::level::point::turn(pose.heading, way.heading()).abs() > 0.02;
        let is_at_it =
            world.terrain.is_clear(pose.feet, super::navigation::in_front_of(play, lock));
        if !is_faced && (way.length() > lock.usable.reach - 0.3 || !is_at_it || !is_turning) {
            return Move::WalkTo(lock);
        }
        let intents = steering(pose, way.heading(), 0.0, Point::default());
        self.thought += STEP;
        if self.chosen.is_none() && self.thought >= bot_skill.think / 4.0 {
            let others = if bot_skill.knows() { &[][..] } else { &task.others };
            self.chosen = bot_skill.rng.pick(others).copied().or(task.best);
        } else if self.chosen.is_some() && is_faced {
            (self.thought, self.chosen) = (0.0, None);
            return Move::Do(Intents { use_pressed: true, ..Intents::default() });
        }
        Move::Do(intents)
    }
}
