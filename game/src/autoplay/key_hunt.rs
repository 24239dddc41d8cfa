//! Plays Key Hunt through intents. It knows the maze, and which chest holds the key.

use super::{steering, Bot, Habits, LevelEnd, LevelReport};
use crate::input::Intents;
use crate::modes::key_hunt::{Arena, KeyHunt};
use crate::session::Session;
use crate::world::play::Pose;
use crate::world::prelude::*;
use rules::key_hunt::{Phase, Run};
use rules::level::grid::{Cell, Distances};

pub struct Hunter {
    habits: Habits,
    /// The round as it last saw it.
    run: Run,
    /// Where it is going in that round, and the steps to there from everywhere.
    route: Option<(Cell, Distances)>,
}

impl Hunter {
    pub fn new(habits: Habits) -> Self {
        Self { habits, run: Run::default(), route: None }
    }

    /// The chest that it wants next, if any.
    fn chest(&self, arena: &Arena, pose: &Pose) -> Option<usize> {
        let round = &arena.round;
        let wanted = |&chest: &usize| self.habits.thorough || chest == round.key;
        let mut shut = (0..round.chests.len()).filter(wanted).filter(|&c| !self.run.is_opened(c));
        let goal = self.route.as_ref().map(|&(goal, _)| goal);
        let chosen = shut.clone().find(|&chest| Some(round.chests[chest].cell) == goal);
        chosen.or_else(|| {
            let first = shut.next()?;
            let from_here = round.grid.distances(round.grid.cell_at(pose.feet.at));
            shut.chain([first]).min_by_key(|&chest| from_here.to(round.chests[chest].cell))
        })
    }

    fn way_to(&mut self, arena: &Arena, pose: &Pose, goal: Cell, thing: Point) -> Point {
        let grid = &arena.round.grid;
        self.route.take_if(|(old, _)| *old != goal);
        let (_, distances) = self.route.get_or_insert_with(|| (goal, grid.distances(goal)));
        let next = distances.nearer(grid.cell_at(pose.feet.at));
        (next.map_or(thing, |cell| grid.centre(cell)) - pose.feet.at).unit()
    }
}

impl Bot for Hunter {
    fn review(&mut self, session: &Session) -> Option<LevelReport> {
        let mode = session.mode::<KeyHunt>()?;
        let before = std::mem::replace(&mut self.run, mode.run.clone());
        let (run, outcome) = match self.run.phase() {
            Phase::Over(_) => (&self.run, LevelEnd::Died),
            _ if before.phase() != Phase::Ready && before.round() != self.run.round() => {
                self.route = None;
                (&before, LevelEnd::Escaped)
            }
            _ => return None,
        };
        let seconds = f64::from(*mode.hunt.round_time - run.seconds_left());
        Some(LevelReport {
            level: run.round(),
            outcome,
            seconds: (seconds * 10.0).round() / 10.0,
            health: session.play.run.vitals.health.ceil() as u32,
            chests: run.chests_opened() as u32,
            kills: 0,
        })
    }

    fn intents(&mut self, session: &mut Session) -> Intents {
        let hunting = session.mode::<KeyHunt>().filter(|mode| mode.run.phase() == Phase::Hunting);
        let Some((mode, arena)) = hunting.and_then(|mode| Some((mode, mode.arena.as_ref()?)))
        else {
            return Intents::default();
        };
        let pose = &session.play.world.player;
        let Some(chest) = self.chest(arena, pose) else {
            let way = self.way_to(arena, pose, arena.round.exit.cell, arena.door.at);
            return steering(pose, way.heading(), 0.0, way);
        };
        let thing = arena.chests[chest];
        let way = self.way_to(arena, pose, arena.round.chests[chest].cell, thing.at);
        if !arena.is_near(thing, pose, *mode.hunt.chest_reach) {
            return steering(pose, way.heading(), 0.0, way);
        }
        let offset = arena.middle_of(chest) - pose.eye;
        let pitch = (-offset.y).atan2(on_floor(offset).length());
        let aiming = steering(pose, on_floor(offset).heading(), pitch, Point::default());
        Intents { fire_pressed: mode.highlighted == Some(chest), ..aiming }
    }
}
