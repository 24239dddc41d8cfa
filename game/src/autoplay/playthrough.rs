//! Takes a bot through a mode's levels, and counts what each one cost it.

use super::{Bot, LevelEnd, LevelReport};
use crate::input::Intents;
use crate::screens::Screen;
use crate::session::Session;

/// Deaths on one level after which it gives up.
const MOST_DEATHS: u32 = 50;

pub struct Playthrough {
    pub bot: Box<dyn Bot>,
    /// After a death, it tries the level again.
    retries: bool,
    /// The tries of this level that have ended, taken together.
    tries: Tries,
    is_dead: bool,
    /// The run's counts of maths, of seals and of harm as this try began.
    before: (u32, u32, f32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tries {
    pub deaths: u32,
    /// Answers, plates and puzzle moves.
    pub maths: u32,
    /// Those that were solved.
    pub seals: u32,
    pub seconds: f64,
    /// Health that entities took.
    pub harm: f32,
    pub lowest_health: Option<f32>,
}

impl Playthrough {
    pub fn new(bot: Box<dyn Bot>, retries: bool) -> Self {
        Self { bot, retries, tries: Tries::default(), is_dead: false, before: Default::default() }
    }

    /// Call this before each update. Once it is done with a level, gives the last try and all.
    pub fn review(&mut self, session: &Session) -> Option<(LevelReport, Tries)> {
        let run = &session.play.run;
        let (now, health) = ((run.moves, run.seals, run.harm), run.vitals.health);
        if self.is_dead && session.screen() == Screen::GameOver {
            return None;
        } else if std::mem::take(&mut self.is_dead) {
            self.bot.try_again(session, self.tries.deaths);
            self.before = now;
        }
        self.tries.lowest_health =
            Some(self.tries.lowest_health.map_or(health, |it| it.min(health)));
        let report = self.bot.review(session)?;
        let (died, before) =
            (report.outcome == LevelEnd::Died, std::mem::replace(&mut self.before, now));
        self.tries.maths += now.0.saturating_sub(before.0);
        self.tries.seals += now.1.saturating_sub(before.1);
        self.tries.harm += (now.2 - before.2).max(0.0);
        self.tries.seconds += report.seconds;
        self.tries.deaths += u32::from(died);
        self.is_dead = self.retries && died && self.tries.deaths < MOST_DEATHS;
        (!self.is_dead).then(|| (report, std::mem::take(&mut self.tries)))
    }

    pub fn intents(&mut self, session: &mut Session) -> Intents {
        match self.is_dead {
            true => Intents { confirm: true, ..Intents::default() },
            false => self.bot.intents(session),
        }
    }
}
