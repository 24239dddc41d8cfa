//! The pacing of a level: when the Examiner comes, and what sends it away.

use crate::seed::{stream, Concern, Stream};
use maths::learning::Learner;
use rand::Rng;

/// The answers that count as lately.
const LATELY: usize = 8;
/// Seconds for which the Examiner's coming is news. It is not banished within them.
const NEWS: f32 = 3.5;
/// Seconds before a peak in which all falls silent, and the first of those that the fall takes.
const SILENCE: f32 = 3.0;
const FALLING: f32 = 0.6;

/// The lengths of things, in seconds, for a player who is doing well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pacing {
    /// Each quiet is drawn between this and half as long again.
    pub quiet: f32,
    pub build_up: f32,
    /// After this the Examiner leaves by itself, so that nobody is hunted for ever.
    pub peak: f32,
    pub relief: f32,
    /// What a shot buys.
    pub stun: f32,
    /// The least that a right answer buys.
    pub banish: f32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { quiet: 16.0, build_up: 10.0, peak: 35.0, relief: 10.0, stun: 10.0, banish: 40.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Quiet,
    BuildUp,
    Peak,
    Relief,
}

/// What the Examiner should be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Examiner {
    Away,
    Hunting,
    Stunned,
}

/// How badly things are going, from 0 to 1. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Struggle(f32);

impl Struggle {
    /// The worst of three signs: under half `health` (from 0 to 1), `deaths` on this level, and
    /// more than one wrong answer in four lately.
    pub fn new(health: f32, deaths: u32, learner: &Learner) -> Self {
        let lately = learner.answers().iter().rev().take(LATELY);
        let wrong = lately.filter(|answer| !answer.right).count() as f32 / LATELY as f32;
        let signs = [(0.5 - health) * 3.0, deaths as f32 / 3.0, (wrong - 0.25) * 2.0];
        Self(signs.into_iter().fold(0.0, f32::max).min(1.0))
    }

    /// What to multiply the Examiner's speed by.
    pub fn speed(self) -> f32 {
        1.0 - 0.25 * self.0
    }
}

/// One level's director. It has no way to hear of a wrong answer, except as a [`Struggle`].
#[derive(Clone, Debug)]
pub struct Director {
    pacing: Pacing,
    rng: Stream,
    present: bool,
    /// Until the Examiner comes or goes.
    left: f32,
    stunned: f32,
    relief: f32,
    met: bool,
    /// The player has seen the Examiner, on this level or an earlier one.
    seen: bool,
    /// Seconds for which its coming is still news, and whether an answer waits for their end.
    news: f32,
    answered: bool,
}

impl Director {
    pub fn new(pacing: Pacing, seed: u64, level: u32) -> Self {
        let mut rng = stream(seed, level, Concern::Director);
        let left = absence(pacing, &mut rng);
        let (present, stunned, relief, met, seen, news, answered) = Default::default();
        Self { pacing, rng, present, left, stunned, relief, met, seen, news, answered }
    }

    /// Lets `seconds` of the world's time pass. For a player who struggles, the Examiner stays
    /// away up to twice as long, and hunts for as little as half.
    pub fn tick(&mut self, seconds: f32, struggle: Struggle) {
        let ease = 1.0 + struggle.0;
        self.left -= if self.present { seconds * ease } else { seconds / ease };
        self.stunned -= seconds;
        self.relief -= seconds;
        self.news -= seconds;
        if self.answered && self.news <= 0.0 {
            self.banish();
        } else if self.left <= 0.0 && self.present && !self.answered {
            self.leave();
        } else if self.left <= 0.0 {
            (self.present, self.met, self.left) = (true, true, self.pacing.peak);
        }
    }

    /// The Examiner was hit. More shots while it is stunned buy nothing.
    pub fn shot(&mut self) {
        if self.examiner() == Examiner::Hunting {
            self.stunned = self.pacing.stun;
        }
    }

    /// The player has seen the Examiner. Until then no answer banishes it.
    pub fn see(&mut self) {
        self.seen = true;
    }

    /// The player is being told that it has come.
    pub fn announce(&mut self) {
        self.news = NEWS;
    }

    /// A right answer, or a solved seal or puzzle. It does not put off the level's first visit,
    /// or a good player would never meet the Examiner at all. While its coming is news, the answer
    /// is kept until that is over.
    pub fn banish(&mut self) {
        if self.seen && self.present && self.news > 0.0 {
            self.answered = true;
        } else if self.seen {
            self.dismiss();
        }
    }

    /// Sends it away at once, seen or not.
    pub fn dismiss(&mut self) {
        if self.present {
            self.leave();
        }
        if self.met {
            self.left = self.left.max(self.pacing.banish);
        }
    }

    /// It is here, and a right answer would send it away.
    pub fn wants_answer(&self) -> bool {
        self.present && self.seen && !self.answered
    }

    /// An answer has been given, and waits for the news to be over.
    pub fn is_answered(&self) -> bool {
        self.answered
    }

    pub fn examiner(&self) -> Examiner {
        match (self.present, self.stunned > 0.0) {
            (false, _) => Examiner::Away,
            (true, false) => Examiner::Hunting,
            (true, true) => Examiner::Stunned,
        }
    }

    pub fn phase(&self) -> Phase {
        if self.present {
            Phase::Peak
        } else if self.left < self.pacing.build_up {
            Phase::BuildUp
        } else if self.relief > 0.0 {
            Phase::Relief
        } else {
            Phase::Quiet
        }
    }

    /// From 0 to 1, for the lamps and the music. It rises through the build-up and falls through
    /// the relief.
    pub fn tension(&self) -> f32 {
        match self.phase() {
            Phase::Quiet => 0.0,
            Phase::BuildUp => (1.0 - self.left / self.pacing.build_up).clamp(0.0, 1.0),
            Phase::Peak => 1.0,
            Phase::Relief => self.relief / self.pacing.relief,
        }
    }

    /// How far the music and the lamps' hum have fallen away, from 0 to 1. They are back as the
    /// Examiner comes.
    pub fn silence(&self) -> f32 {
        let fallen = (SILENCE.min(self.pacing.build_up) - self.left) / FALLING;
        f32::from(!self.present) * fallen.clamp(0.0, 1.0)
    }

    fn leave(&mut self) {
        self.answered = false;
        (self.present, self.stunned, self.relief) = (false, 0.0, self.pacing.relief);
        self.left = absence(self.pacing, &mut self.rng);
    }
}

fn absence(pacing: Pacing, rng: &mut Stream) -> f32 {
    pacing.relief + pacing.quiet * rng.gen_range(1.0..1.5) + pacing.build_up
}
