//! Input that no player is making: bots, with no teleport and no immunity, and replays.

mod bot_skill;
mod campaign;
mod counters;
mod emoji_dash;
mod fighting;
mod homework;
mod key_hunt;
mod navigation;
mod playthrough;
mod puzzling;
mod recording;
mod telling;
mod unsealing;

pub use bot_skill::{BotSkill, Style};
pub use campaign::Autoplayer;
pub use homework::HomeworkReport;
pub use playthrough::{Playthrough, Tries};
pub(crate) use recording::Recording;
pub use recording::RecordingEnd;

use crate::base::STEP;
use crate::input::Intents;
use crate::modes::{emoji_dash::EmojiDash, key_hunt::KeyHunt, Mode};
use crate::session::Session;
use crate::world::play::Play;
use crate::world::prelude::*;

/// Radians a second that the bot can turn.
const TURN_RATE: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum_macros::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LevelEnd {
    Escaped,
    Died,
    Stuck,
    /// A homework's goal is reached.
    Done,
}

/// How one level went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LevelReport {
    pub level: u32,
    pub outcome: LevelEnd,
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
    fn review(&mut self, session: &Session) -> Option<LevelReport>;

    fn intents(&mut self, session: &mut Session) -> Intents;

    /// Call once the level has been begun again, after so many deaths on it.
    fn try_again(&mut self, _: &Session, _deaths: u32) {}

    /// The level that it is on, and seconds on a clock that runs while it plays.
    fn progress(&self, session: &Session) -> (u32, f64) {
        (session.play.run.level, session.play.run.tally.seconds)
    }
}

impl dyn Mode {
    pub fn bot(&self, play: &Play, habits: Habits) -> Box<dyn Bot> {
        match self as &dyn std::any::Any {
            mode if mode.is::<KeyHunt>() => Box::new(key_hunt::Hunter::new(habits)),
            mode if mode.is::<EmojiDash>() => Box::<emoji_dash::Walker>::default(),
            _ => Box::new(Autoplayer::new(habits, play)),
        }
    }
}

/// Turns towards a heading and pitch as fast as the bot can, while walking along `way`.
pub fn steering(pose: &crate::world::play::Pose, heading: f32, pitch: f32, way: Point) -> Intents {
    let limited = |angle| approach(0.0, angle, TURN_RATE * STEP);
    let ahead = Point::from_heading(pose.heading);
    Intents {
        look: [
            -limited(rules::level::point::turn(pose.heading, heading)),
            limited(pitch - pose.pitch),
        ],
        forward: way.dot(ahead),
        sideways: way.dot(ahead.right()),
        ..Intents::default()
    }
}
