//! The autoplayer. It knows the way, and presses one direction at a time.

use super::EmojiDash;
use crate::autoplay::{Bot, Outcome, Report};
use crate::input::Intents;
use crate::session::Session;

/// Seconds in one maze after which it is stuck. The longest way takes thirty.
const PATIENCE: f64 = 120.0;

#[derive(Default)]
pub struct Walker {
    /// The run's clock as this maze began.
    began: f64,
}

impl Bot for Walker {
    fn review(&mut self, session: &Session) -> Option<Report> {
        let journey = &session.mode::<EmojiDash>()?.journey;
        let now = session.play.run.tally.seconds;
        let outcome = match journey.finish {
            Some(_) => Outcome::Escaped,
            None if now - self.began > PATIENCE => Outcome::Stuck,
            None => return None,
        };
        self.began = now;
        Some(Report {
            level: journey.level,
            outcome,
            seconds: (f64::from(journey.run.seconds) * 10.0).floor() / 10.0,
            health: session.play.run.vitals.health.ceil() as u32,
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
}
