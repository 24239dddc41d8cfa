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

    fn suits(self, topic: Topic) -> bool {
        match self {
            Self::Breakers | Self::Sequence | Self::Sieve => false,
            Self::Drain => topic.id == "percentages",
            Self::Scales => topic.id == "linear-equation",
            Self::Order => topic.short_sum.is_some(),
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
        let chosen = lesson.choose(Asker::Puzzle, |it| kind.suits(it), &mut rng, |_, _| Some(()));
        let marker = chosen.map(|it| it.0).or_else(|| lesson.arithmetic(Asker::Puzzle))?;
        let round = kind.deal(&marker, &mut rng);
        Some(Self { kind, marker, rng, round, won: 0, misses: 0, seconds: 0.0 })
    }

    /// What to do, on up to four lines of 28 characters.
    pub fn board(&self) -> String {
        match self.kind.rounds() {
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
        self.won == self.kind.rounds()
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
        self.marker.record_move(answer, is_won && self.won + 1 == self.kind.rounds(), learner);
        if let Some(why) = why {
            self.misses += 1;
            if self.misses.is_multiple_of(MISSES) {
                (self.won, self.round) = (0, self.kind.deal(&self.marker, &mut self.rng));
            }
            return Move::Wrong(why);
        }
        if is_won {
            self.won += 1;
            if self.is_solved() {
                return Move::Solved;
            }
            self.round = self.kind.deal(&self.marker, &mut self.rng);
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
