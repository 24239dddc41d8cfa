//! The campaign's bot. It knows the map, but only the entities that it can see or
//! hear coming.

use super::{
    fighting::Fighter, navigation::Navigator, Bot, BotSkill, Habits, LevelEnd, LevelReport,
};
use crate::base::STEP;
use crate::input::Intents;
use crate::modes::campaign::Campaign;
use crate::screens::Screen;
use crate::session::Session;
use crate::world::play::Play;
use maths::number::Value;
use maths::question::{Question, Verdict};
use rules::progress::Tally;

/// Seconds without a lock opened, an entity killed or a right answer, after which the bot is stuck.
const PATIENCE: f64 = 300.0;
/// Seconds that one level may take at most.
const LONGEST: f64 = 1800.0;

pub struct Autoplayer {
    habits: Habits,
    bot_skill: BotSkill,
    /// Seconds that it has spent on the question that is open.
    thought: f32,
    level: u32,
    /// The tally as the level began, and at the last sign of progress.
    at_start: Tally,
    at_progress: Tally,
    navigator: Navigator,
    fighter: Fighter,
}

impl Autoplayer {
    pub fn new(habits: Habits, play: &Play) -> Self {
        Self::with_skill(habits, BotSkill::new(None, 100, 0.0, play.run.seed), play)
    }

    pub fn with_skill(habits: Habits, bot_skill: BotSkill, play: &Play) -> Self {
        let (run, knows_rules) = (&play.run, !bot_skill.reckless);
        Self {
            habits,
            bot_skill,
            thought: 0.0,
            level: run.level,
            at_start: run.tally,
            at_progress: run.tally,
            navigator: Navigator::default(),
            fighter: Fighter::new(run.seed, run.level, 0, knows_rules),
        }
    }
}

impl Bot for Autoplayer {
    fn review(&mut self, session: &Session) -> Option<LevelReport> {
        let run = &session.play.run;
        let tally = run.tally;
        let progress = |tally: Tally| (tally.chests, tally.kills, tally.right);
        if progress(tally) != progress(self.at_progress) {
            self.at_progress = tally;
        }
        let seconds = tally.seconds - self.at_start.seconds;
        let outcome = match session.screen() {
            _ if session.is_homework_done() => LevelEnd::Done,
            Screen::GameOver => LevelEnd::Died,
            _ if session.mode().is_some_and(Campaign::is_over) => LevelEnd::Escaped,
            screen if screen == Screen::Escaped || run.level != self.level => LevelEnd::Escaped,
            _ if tally.seconds - self.at_progress.seconds > PATIENCE || seconds > LONGEST => {
                LevelEnd::Stuck
            }
            _ => return None,
        };
        let report = LevelReport {
            level: self.level,
            outcome,
            seconds: (seconds * 10.0).round() / 10.0,
            health: run.vitals.health.ceil() as u32,
            chests: tally.chests - self.at_start.chests,
            kills: tally.kills - self.at_start.kills,
        };
        *self = Self::with_skill(self.habits, self.bot_skill.clone(), &session.play);
        Some(report)
    }

    fn try_again(&mut self, session: &Session, deaths: u32) {
        *self = Self::with_skill(self.habits, self.bot_skill.clone(), &session.play);
        self.fighter =
            Fighter::new(session.play.run.seed, self.level, deaths, !self.bot_skill.reckless);
    }

    fn intents(&mut self, session: &mut Session) -> Intents {
        let asking = session.mode::<Campaign>().and_then(|campaign| campaign.question.asking());
        let confirm = matches!(session.screen(), Screen::Lesson | Screen::Race);
        let play = &mut session.play;
        if let Some(lock) = asking {
            self.thought += STEP;
            if self.thought < self.bot_skill.think {
                return Intents::default();
            }
            self.thought = 0.0;
            let question = play.question(lock).clone();
            let answer =
                if self.bot_skill.knows() { question.key.text() } else { mistake(&question) };
            return Intents { answer: Some(answer), ..Intents::default() };
        }
        if play.frozen || play.needs_building {
            return Intents { confirm, ..Intents::default() };
        }
        let fight = (!self.habits.pacifist)
            .then(|| self.fighter.intents(play, &mut self.bot_skill))
            .flatten();
        fight.unwrap_or_else(|| {
            let walk = self.navigator.intents(play, self.habits, &mut self.bot_skill);
            match self.bot_skill.reckless {
                true => walk,
                false => super::counters::take_care(play, walk),
            }
        })
    }
}

/// Text that is marked wrong: another choice, or the answer with its first number larger, or
/// with 1 added to it, or else a known slip.
fn mistake(question: &Question) -> String {
    let key = &question.key;
    let larger = |by: i64| {
        let mut numbers = key.value().numbers().to_vec();
        *numbers.first_mut()? += by;
        Some(key.write(&match key.value() {
            Value::Ratio(_) => Value::ratio(numbers),
            Value::Pair(_) => Value::pair(numbers),
            _ => Value::set(numbers),
        }))
    };
    let mut guesses = key
        .choices()
        .iter()
        .cloned()
        .chain([1, 1000, 1_000_000].into_iter().filter_map(larger))
        .chain([format!("{key} + 1")])
        .chain(question.slips.iter().map(|(_, slip)| key.write(slip)));
    guesses
        .find(|guess| matches!(question.mark(guess), Verdict::Wrong(_)))
        .unwrap_or_else(|| "0".into())
}
