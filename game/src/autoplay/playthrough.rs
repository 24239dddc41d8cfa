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
    /// The run's counts of maths and of seals as this try began.
    moves: u32,
    seals: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tries {
    pub deaths: u32,
    /// Answers, plates and puzzle moves.
    pub maths: u32,
    /// Those that were solved.
    pub seals: u32,
    pub seconds: f64,
}

impl Playthrough {
    pub fn new(bot: Box<dyn Bot>, retries: bool) -> Self {
        Self { bot, retries, tries: Tries::default(), is_dead: false, moves: 0, seals: 0 }
    }

    /// Call this before each update. Once it is done with a level, gives the last try and all.
    pub fn review(&mut self, session: &Session) -> Option<(LevelReport, Tries)> {
        if self.is_dead && session.screen() == Screen::GameOver {
            return None;
        } else if std::mem::take(&mut self.is_dead) {
            self.bot.try_again(session, self.tries.deaths);
            (self.moves, self.seals) = (session.play.run.moves, session.play.run.seals);
        }
        let (report, moves) = (self.bot.review(session)?, session.play.run.moves);
        let died = report.outcome == LevelEnd::Died;
        self.tries.maths += moves.saturating_sub(std::mem::replace(&mut self.moves, moves));
        let seals = session.play.run.seals;
        self.tries.seals += seals.saturating_sub(std::mem::replace(&mut self.seals, seals));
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
