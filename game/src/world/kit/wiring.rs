//! How a cause reaches an effect.

use super::*;
use crate::world::habits::{Countdown, Disguise, Habit, Hoard, LineUp, Sense, Steal};
use crate::world::puzzles::{PerkChoice, Puzzle, Vault};
use fyrox::script::{Script, ScriptMessagePayload};

pub type Targets = Tunable<Vec<Handle<Node>>>;

/// True sets a part off. False puts it back as it started, where that means anything.
#[derive(Debug, ScriptMessagePayload)]
pub(crate) struct Signal(pub bool);

choice! {
    /// What a cause does after its first time.
    #[type_uuid(id = "d19c29bd-a822-4012-8bec-754fbd9344cd")]
    pub enum Repeat {
        /// Nothing more.
        #[default]
        Once,
        /// It sets its targets off again.
        EachTime,
        /// It sets them off and puts them back, in turn.
        OnAndOff,
    }
}

impl Repeat {
    /// The signal of a cause that has happened `before` times already.
    pub(super) fn signal(self, before: u32) -> Option<bool> {
        match self {
            Self::Once => (before == 0).then_some(true),
            Self::EachTime => Some(true),
            Self::OnAndOff => Some(before.is_multiple_of(2)),
        }
    }
}

/// The signals that a part has had. They wait here, since only an update may change the game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inbox {
    news: Vec<bool>,
    /// The last of all.
    pub is_on: bool,
}

impl Inbox {
    pub fn receive(&mut self, on: bool) {
        self.news.push(on);
        self.is_on = on;
    }

    pub fn take(&mut self) -> Vec<bool> {
        std::mem::take(&mut self.news)
    }

    /// Whether it has been set off since it was last asked.
    pub fn is_set_off(&mut self) -> bool {
        self.take().contains(&true)
    }
}

impl Tick<'_> {
    pub(crate) fn signal(&self, targets: &Targets, on: bool) {
        targets.iter().for_each(|&target| self.messages.send_to_target(target, Signal(on)));
    }
}

/// Makes scripts of types that have an `inbox` and an `update`.
macro_rules! listeners {
    ($($part:ty),+) => {
        updated!($($part: hears crate::world::kit::Signal => |part, it| part.inbox.receive(it.0)),+);
    };
}
pub(crate) use listeners;

/// Whether a signal does anything to a script, and if so whether it does nothing without one.
pub fn is_listener(script: &Script) -> Option<bool> {
    if is_any!(script, Alarm, Counter, Cue, Door, Gift, Health, PerkChoice, Spawner, Words)
        || is_any!(script, Countdown, Hoard, Steal)
    {
        return Some(true);
    }
    let timer = script.cast::<Timer>().map(|timer| !*timer.starts_running);
    let habit = script.cast::<Habit>().map(|habit| !*habit.starts_on);
    timer.or(habit).or(is_any!(script, Lights, Sign, Zone).then_some(false))
}

/// The targets of a script that is a cause.
pub fn targets_of(script: &Script) -> Option<Vec<Handle<Node>>> {
    macro_rules! first_of {
        ($($part:ty $(: $more:ident)?),+) => {
            None$(.or_else(|| script.cast::<$part>().map(|it| [&it.targets[..] $(, &it.$more)?].concat())))+
        };
    }
    first_of!(Counter, Guards, Puzzle, QuestionLock, RightAnswer, Rule, Switch, Timer, Vault, Zone)
        .or(first_of!(Countdown: if_shot, Disguise: while_posing, LineUp: if_wrong, Sense, Steal))
}
