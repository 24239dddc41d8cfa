//! A bot that plays the real game through intents, with no teleport and no immunity.
//!
//! It knows the map and every answer, but only the entities that it can see or hear coming.

mod errands;
mod fighting;

use crate::headless::STEP;
use crate::input::Intents;
use crate::modes::campaign::Campaign;
use crate::play::{Play, Tally};
use crate::prelude::*;
use crate::screens::Screen;
use crate::session::Session;
use errands::Errands;
use fighting::Fighter;
use serde::Serialize;

/// Seconds without opening a lock or killing an entity, after which the bot is stuck.
const PATIENCE: f64 = 300.0;
/// Seconds that one level may take at most.
const LONGEST: f64 = 1800.0;
/// Radians a second that the bot can turn.
const TURN_RATE: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum_macros::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Escaped,
    Died,
    Stuck,
}

/// How one level went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Report {
    pub level: u32,
    pub outcome: Outcome,
    pub seconds: f64,
    pub health: u32,
    pub chests: u32,
    pub kills: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// It never shoots or heals.
    pub pacifist: bool,
    /// It opens every chest, however far out of its way.
    pub thorough: bool,
}

/// Plays one of the modes.
pub trait Bot {
    /// Call before each update. Gives a report when a level has ended, however it ended.
    fn review(&mut self, session: &Session) -> Option<Report>;

    fn intents(&mut self, session: &mut Session) -> Intents;

    /// The level that it is on, and seconds on a clock that runs while it plays.
    fn progress(&self, session: &Session) -> (u32, f64) {
        (session.play.run.level, session.play.run.tally.seconds)
    }
}

/// The campaign's bot.
pub struct Autoplayer {
    habits: Habits,
    level: u32,
    /// The tally as the level began, and at the last sign of progress.
    at_start: Tally,
    at_progress: Tally,
    errands: Errands,
    fighter: Fighter,
}

impl Autoplayer {
    pub fn new(habits: Habits, play: &Play) -> Self {
        let run = &play.run;
        Self {
            habits,
            level: run.level,
            at_start: run.tally,
            at_progress: run.tally,
            errands: Errands::default(),
            fighter: Fighter::new(run.seed, run.level),
        }
    }
}

impl Bot for Autoplayer {
    fn review(&mut self, session: &Session) -> Option<Report> {
        let run = &session.play.run;
        let tally = run.tally;
        if (tally.chests, tally.kills) != (self.at_progress.chests, self.at_progress.kills) {
            self.at_progress = tally;
        }
        let seconds = tally.seconds - self.at_start.seconds;
        let outcome = match session.screen() {
            Screen::GameOver => Outcome::Died,
            screen if screen == Screen::Escaped || run.level != self.level => Outcome::Escaped,
            _ if tally.seconds - self.at_progress.seconds > PATIENCE || seconds > LONGEST => {
                Outcome::Stuck
            }
            _ => return None,
        };
        let report = Report {
            level: self.level,
            outcome,
            seconds: (seconds * 10.0).round() / 10.0,
            health: run.vitals.health.ceil() as u32,
            chests: tally.chests - self.at_start.chests,
            kills: tally.kills - self.at_start.kills,
        };
        *self = Self::new(self.habits, &session.play);
        Some(report)
    }

    fn intents(&mut self, session: &mut Session) -> Intents {
        let asking = session.mode::<Campaign>().and_then(|campaign| campaign.question.asking());
        let play = &mut session.play;
        if let Some(lock) = asking {
            let answer = play.question(lock).answer;
            return Intents { answer: Some(answer.to_string()), ..Intents::default() };
        }
        if play.frozen || play.needs_building {
            return Intents::default();
        }
        let fight = (!self.habits.pacifist).then(|| self.fighter.intents(play)).flatten();
        fight.unwrap_or_else(|| self.errands.intents(play, self.habits))
    }
}

/// Turns towards a heading and pitch as fast as the bot can, while walking along `way`.
pub fn steering(pose: &crate::play::Pose, heading: f32, pitch: f32, way: Point) -> Intents {
    let limited = |angle| approach(0.0, angle, TURN_RATE * STEP);
    let ahead = Point::from_heading(pose.heading);
    Intents {
        look: [-limited(rules::point::turn(pose.heading, heading)), limited(pitch - pose.pitch)],
        forward: way.dot(ahead),
        sideways: way.dot(ahead.right()),
        ..Intents::default()
    }
}
