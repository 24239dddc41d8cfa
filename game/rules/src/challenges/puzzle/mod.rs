//! The puzzles of the rooms: a board of text and a few labelled switches, whatever the kind.

mod picks;
mod totals;

use super::lesson::Lesson;
use super::marking::{Marker, Move, MISSES};
use crate::seed::{Concern, Stream};
use maths::learning::{Asker, Learner};
use maths::number::Value;
use maths::question::{Question, Topic, Verdict};
use picks::Pick;
use strum_macros::{EnumIter, EnumString, IntoStaticStr};
use totals::Total;

/// The rounds of a puzzle that asks facts.
const FACTS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
pub enum PuzzleKind {
    /// Throw the breakers that add up to the load.
    #[default]
    Breakers,
    /// Open the door that continues the sequence.
    Sequence,
    /// Open the valves that drain the pool to its mark.
    Drain,
    /// Choose the weight that balances the scales.
    Scales,
    /// Press the switches from the least to the greatest.
    Order,
    /// Press every multiple of a number, and nothing else.
    Sieve,
}

impl PuzzleKind {
    /// How many switches its room must have.
    pub fn switches(self) -> usize {
        match self {
            Self::Sequence | Self::Drain | Self::Scales => 4,
            Self::Order => 5,
            Self::Breakers | Self::Sieve => 6,
        }
    }

    /// Those that are easily guessed once have more.
    fn rounds(self) -> u32 {
        match self {
            Self::Order => 1,
            Self::Breakers | Self::Drain | Self::Sieve => 2,
            Self::Sequence | Self::Scales => 3,
        }
    }

    /// Whether `topic` has a form for it. Arithmetic has one for every kind, as a last resort.
    fn suits(self, topic: Topic, rng: &Stream) -> bool {
        let amounts = || topic.amounts.map(|amounts| amounts(1, &mut rng.clone()));
        match self {
            Self::Breakers => amounts().is_some(),
            Self::Drain => {
                topic.id == "percentages" || amounts().is_some_and(|it| it.whole.is_none())
            }
            Self::Sequence => topic.id == "sequences",
            Self::Scales => topic.id == "linear-equation",
            Self::Order => topic.short_sum.is_some(),
            Self::Sieve => topic.id == "factors-and-primes",
        }
    }

    fn deal(self, marker: &Marker, rng: &mut Stream) -> Round {
        let deal = match self {
            Self::Breakers => totals::breakers,
            Self::Drain => totals::drain,
            Self::Sequence => picks::sequence,
            Self::Scales => picks::scales,
            Self::Order => picks::order,
            Self::Sieve => picks::sieve,
        };
        deal(marker, self.switches(), rng)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    /// At most 10 characters. It changes from round to round.
    pub label: String,
    pub on: bool,
}

#[derive(Clone, Debug)]
struct Round {
    board: String,
    switches: Vec<Switch>,
    rule: Rule,
}

#[derive(Clone, Debug)]
enum Rule {
    /// Each press is right or wrong at once.
    Pick(Pick),
    /// Switches go on and off freely until a target is reached or passed.
    Total(Total),
}

impl Round {
    fn new(board: String, labels: impl Iterator<Item = String>, rule: Rule) -> Self {
        Self { board, switches: labels.map(|label| Switch { label, on: false }).collect(), rule }
    }
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    kind: PuzzleKind,
    /// The course has no form for its kind, so each round is a fact with a gap.
    asks_facts: bool,
    marker: Marker,
    rng: Stream,
    round: Round,
    won: u32,
    misses: u32,
    /// Thought spent on presses that have not been marked yet.
    seconds: f32,
}

impl Lesson<'_> {
    pub fn has_puzzle(self, kind: PuzzleKind) -> bool {
        Puzzle::new(kind, self, 0).is_some()
    }
}

impl Puzzle {
    /// The level's `index`th puzzle.
    pub fn new(kind: PuzzleKind, lesson: Lesson, index: u32) -> Option<Self> {
        let mut rng = lesson.stream(Concern::Puzzles, index);
        let (unused, asker) = (rng.clone(), Asker::Puzzle);
        let chosen = lesson.choose(asker, |it| kind.suits(it, &unused), &mut rng, |_, _| Some(()));
        let own = chosen.map(|it| it.0).or_else(|| lesson.arithmetic(asker));
        let asks_facts = own.is_none();
        let (marker, round) = match own {
            Some(marker) => (marker.clone(), kind.deal(&marker, &mut rng)),
            None => lesson.choose(
                asker,
                |_| true,
                &mut rng,
                |marker, rng| picks::fact(marker, kind.switches(), lesson.learner, rng),
            )?,
        };
        Some(Self { kind, asks_facts, marker, rng, round, won: 0, misses: 0, seconds: 0.0 })
    }

    fn rounds(&self) -> u32 {
        if self.asks_facts {
            FACTS
        } else {
            self.kind.rounds()
        }
    }

    fn deal(&mut self, learner: &Learner) {
        let (marker, rng) = (&self.marker, &mut self.rng);
        let round = match self.asks_facts {
            true => picks::fact(marker, self.kind.switches(), learner, rng),
            false => Some(self.kind.deal(marker, rng)),
        };
        match round {
            Some(round) => self.round = round,
            None => self.round.switches.iter_mut().for_each(|switch| switch.on = false),
        }
    }

    /// Whether a switch that is on can be put off again.
    pub fn toggles(&self) -> bool {
        matches!(self.round.rule, Rule::Total(_))
    }

    /// What to do, on up to four lines of 28 characters.
    pub fn board(&self) -> String {
        match self.rounds() {
            _ if self.is_solved() => "Solved".into(),
            1 => self.round.board.clone(),
            rounds => format!("{}\nRound {} of {rounds}", self.round.board, self.won + 1),
        }
    }

    /// Always [`PuzzleKind::switches`] of them.
    pub fn switches(&self) -> &[Switch] {
        &self.round.switches
    }

    pub fn is_solved(&self) -> bool {
        self.won == self.rounds()
    }

    pub fn has_missed(&self) -> bool {
        self.misses > 0
    }

    /// A switch that brings the solution nearer, until it is solved.
    pub fn next_move(&self) -> Option<usize> {
        match &self.round.rule {
            Rule::Pick(pick) => pick.due(self.switches()).next(),
            Rule::Total(total) => total.next_move(self.switches()),
        }
    }

    /// Presses a switch, chosen after `seconds` of thought. A second wrong answer starts the
    /// puzzle again with new numbers.
    pub fn press(&mut self, switch: usize, seconds: f32, learner: &mut Learner) -> Move {
        if self.is_solved() || switch >= self.switches().len() {
            return Move::Nothing;
        }
        self.seconds += seconds;
        let Round { board, switches, rule } = &mut self.round;
        let asked = board.replace('\n', " ");
        let (question, given, why) = match rule {
            Rule::Pick(_) if switches[switch].on => return Move::Nothing,
            Rule::Pick(pick) => pick.press(switch, switches, &asked, &self.marker),
            Rule::Total(total) => match total.press(switch, switches, &asked, &self.marker) {
                Some(answer) => answer,
                None => return Move::Switched,
            },
        };
        let seconds = std::mem::take(&mut self.seconds);
        let verdict = if why.is_some() { Verdict::Wrong(given) } else { Verdict::Right };
        let is_won = why.is_none() && self.next_move().is_none();
        let answer = self.marker.answer(&question, &verdict, why.clone(), seconds);
        self.marker.record_move(answer, is_won && self.won + 1 == self.rounds(), learner);
        if let Some(why) = why {
            self.misses += 1;
            if self.misses.is_multiple_of(MISSES) {
                self.won = 0;
                self.deal(learner);
            }
            return Move::Wrong(why);
        }
        if is_won {
            self.won += 1;
            if self.is_solved() {
                return Move::Solved;
            }
            self.deal(learner);
        }
        Move::Right
    }
}

/// What a press answered, the answer that it gave, and why that is wrong if it is.
type Answer = (Question, Value, Option<String>);

/// `count` different draws.
fn distinct<T: PartialEq>(count: usize, mut draw: impl FnMut() -> T) -> Vec<T> {
    let mut drawn = Vec::new();
    while drawn.len() < count {
        let next = draw();
        if !drawn.contains(&next) {
            drawn.push(next);
        }
    }
    drawn
}
