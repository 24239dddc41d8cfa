//! Emoji Dash's bot. It knows the way, and presses one direction at a time.

use super::{Bot, LevelEnd, LevelReport};
use crate::base::STEP;
use crate::input::Intents;
use crate::modes::emoji_dash::EmojiDash;
use crate::session::Session;

/// Seconds in one maze after which it is stuck. The longest way takes thirty.
const PATIENCE: f64 = 120.0;

#[derive(Default)]
pub struct Walker {
    /// Seconds in this maze. The world's clock stands still here, and the maze's waits for a step.
    seconds: f64,
}

impl Bot for Walker {
    fn review(&mut self, session: &Session) -> Option<LevelReport> {
        let journey = &session.mode::<EmojiDash>()?.journey;
        self.seconds += f64::from(STEP);
        let outcome = match journey.finish {
            Some(_) => LevelEnd::Escaped,
            None if self.seconds > PATIENCE => LevelEnd::Stuck,
            None => return None,
        };
        self.seconds = 0.0;
        Some(LevelReport {
            level: journey.level,
            outcome,
            seconds: (f64::from(journey.run.seconds) * 10.0).floor() / 10.0,
            health: 0,
            chests: 0,
            kills: 0,
        })
    }

    fn intents(&mut self, session: &mut Session) -> Intents {
        let Some(dash) = session.mode::<EmojiDash>() else { return Intents::default() };
        let run = &dash.journey.run;
        let next = run.maze.way_home(run.cell).next().filter(|_| run.is_at_rest());
        let steps = next.map(|(side, _)| side).into_iter().collect();
        Intents { steps, confirm: run.is_home(), ..Intents::default() }
    }

    fn progress(&self, session: &Session) -> (u32, f64) {
        (session.mode::<EmojiDash>().map_or(0, |dash| dash.journey.level), self.seconds)
    }
}
