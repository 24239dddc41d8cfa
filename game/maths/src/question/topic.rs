//! What a topic is: a row of the table in `topics`, which makes its questions.

use super::asked::Question;
use super::key::Key;
use super::seal::SealMaker;
use super::work::Work;
use crate::number::Rational;
use crate::random::{keyed, Stream, QUESTIONS};
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

/// The hardest tier. The easiest is 1.
pub const MAX_TIER: u32 = 5;

/// A prompt and its key. The steps between them, the slips and a diagram go to a [`Work`].
pub type Asked = (String, Key);

/// Makes a question of a tier from 1 to [`MAX_TIER`].
pub(super) type Maker = fn(u32, &mut Stream, &mut Work) -> Asked;

/// Makes a sum that fits on a switch, and its value, from a tier and two numbers that suit it.
type SumMaker = fn(i64, [i64; 2], &mut Stream) -> (String, Rational);

/// What a puzzle may add up, or take away.
#[derive(Clone, Copy, Debug)]
pub struct Amounts {
    /// The fewest and the most of `unit` in one amount.
    pub range: (i64, i64),
    pub unit: Rational,
    pub write: fn(Rational) -> String,
    /// What three of them always fall short of, and what that is called, as "a full turn" is.
    pub whole: Option<(i64, &'static str)>,
}

/// What a topic's file says of it.
#[derive(Clone, Copy)]
pub struct Row {
    /// In kebab case. Links and saves hold it, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// The English school year in which it is usually first taught. Year 7 is ages 11 to 12.
    pub year: u32,
    pub(crate) ask: Maker,
    /// The level on which the campaign starts to ask it. Only the nine categories have one: any
    /// other topic is asked when it is chosen.
    pub first_level: Option<u32>,
    /// For the tutorial: a prompt, its answer, and at most three lines of solution.
    pub(crate) example: Option<(&'static str, i64, &'static str)>,
    /// Its worked seal. Without one, a seal is one of its questions.
    pub seal: Option<SealMaker>,
    /// Makes a [fact](Topic::fact), where its questions are too long to be one.
    pub(crate) fact: Option<Maker>,
    pub short_sum: Option<SumMaker>,
    /// Gives the amounts of a tier.
    pub amounts: Option<fn(u32, &mut Stream) -> Amounts>,
}

impl Row {
    pub(crate) const fn new(id: &'static str, name: &'static str, year: u32, ask: Maker) -> Self {
        Self {
            id,
            name,
            year,
            ask,
            first_level: None,
            example: None,
            seal: None,
            fact: None,
            short_sum: None,
            amounts: None,
        }
    }
}

/// A branch of school mathematics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strand {
    Number,
    Algebra,
    Ratio,
    Geometry,
    Data,
}

impl Strand {
    pub const ALL: [Self; 5] =
        [Self::Number, Self::Algebra, Self::Ratio, Self::Geometry, Self::Data];

    pub fn id(self) -> String {
        self.name().to_lowercase()
    }

    pub fn name(self) -> &'static str {
        ["Number", "Algebra", "Ratio", "Geometry", "Data"][self as usize]
    }
}

/// A row, and where it stands in the table. Topics sort in that order, and are stored by id.
#[derive(Clone, Copy)]
pub struct Topic {
    pub(crate) place: u16,
    pub strand: Strand,
    pub(crate) row: &'static Row,
}

impl Topic {
    /// A teacher's own questions, which come last. It makes none itself.
    pub const PACK: Self = Self {
        place: u16::MAX,
        strand: Strand::Number,
        row: &Row::new("pack", "Teacher's questions", 7, |_, _, _| (String::new(), 0.into())),
    };

    /// Whether it is one of the nine that a campaign asks when nothing else is chosen.
    pub fn is_category(self) -> bool {
        self.first_level.is_some()
    }

    /// A question, yet to be [priced](Question::priced). A tier outside `1..=MAX_TIER` counts as
    /// the nearest one inside.
    pub fn ask(self, tier: u32, rng: &mut Stream) -> Question {
        self.made_by(self.row.ask, tier, rng)
    }

    pub(super) fn made_by(self, maker: Maker, tier: u32, rng: &mut Stream) -> Question {
        let (tier, mut work) = (tier.clamp(1, MAX_TIER), Work::default());
        let (prompt, key) = maker(tier, rng, &mut work);
        let (key, solution, slips, diagram) = work.finish(key, rng);
        Question { topic: self, tier, prompt, key, solution, slips, diagram, number: None }
    }

    /// The question that this `number` stands for, on every device.
    pub fn numbered(self, tier: u32, number: u32) -> Question {
        // No run has a level 0, so this stream is no lock's.
        let mut rng = keyed(tier.clamp(1, MAX_TIER).into(), 0, QUESTIONS, number);
        Question { number: Some(number), ..self.ask(tier, &mut rng) }
    }

    /// The tutorial's worked example.
    pub fn example(self) -> Option<Question> {
        let (prompt, answer, solution) = self.row.example?;
        Some(Question::new(self, 1, prompt.into(), answer.into(), solution.into()))
    }
}

impl std::ops::Deref for Topic {
    type Target = Row;

    fn deref(&self) -> &Row {
        self.row
    }
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Eq for Topic {}

impl Ord for Topic {
    fn cmp(&self, other: &Self) -> Ordering {
        self.place.cmp(&other.place)
    }
}

impl PartialOrd for Topic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Topic {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}

impl fmt::Debug for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}
