//! What one pupil did, and the bytes that say so.

use super::assignment::{Homework, Score};
use super::code;
use super::error::HomeworkError;
use crate::code::{put, Reader, SHORT};
use maths::learning::deck;
use maths::learning::{Answer, Asker, Learner};
use maths::number::Currency;
use maths::question::{Question, Topic, MAX_TIER};

/// Missed questions that a code names. The rest are only counted.
const MOST_MISSES: usize = 60;
/// A question's slips that a code can tell apart, and one for none.
const SLIPS: u32 = 16;
/// A code's proof takes these in a slip for the same, since codes exist that were made with either.
const SAME_WORDS: [(&str, &str); 5] = [
    ("in the numerator", "on top"),
    ("in the denominator", "on the bottom"),
    ("numerator", "top"),
    ("Numerator", "Top"),
    ("denominator", "bottom"),
];
/// A seal's steps that it can tell apart.
const STEPS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Work {
    pub homework: u32,
    /// The same in every code from one run.
    pub id: u32,
    pub name: String,
    pub minutes: u32,
    /// Each topic that was asked, by its place in [`Homework::columns`].
    pub marks: Vec<(u32, Score)>,
    pub misses: Vec<Miss>,
    /// Of the missed questions' words, which another version of the game may have changed.
    pub proof: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Miss {
    pub question: u32,
    /// Its place among the question's slips.
    slip: Option<u32>,
}

impl Miss {
    pub fn slip(self, question: &Question) -> Option<&str> {
        Some(&question.slips.get(self.slip? as usize)?.0)
    }
}

/// Numbers the questions that a homework deals: its cards, then the first steps of its worked seals,
/// then their second steps, and so on.
pub(super) struct Questions {
    deck: u32,
    pub columns: Vec<Topic>,
    pack: Vec<Question>,
}

impl Questions {
    pub fn of(homework: &Homework) -> Self {
        let pack = homework.course.pack.iter().flat_map(|pack| pack.entries());
        let pack = pack.map(|entry| entry.question()).collect();
        Self { deck: homework.id(), columns: homework.columns(), pack }
    }

    /// Yet to be priced.
    pub fn get(&self, number: u32) -> Option<Question> {
        if !self.pack.is_empty() {
            return self.pack.get(number as usize).cloned();
        }
        let topics = self.columns.len() as u32;
        let (topic, rest) = (self.columns[(number % topics) as usize], number / topics);
        let (tier, place) = (rest % MAX_TIER + 1, rest / MAX_TIER);
        match (place / deck::SIZE).checked_sub(1) {
            None => Some(deck::card(self.deck, topic, tier, place)),
            Some(step) => {
                self.steps(topic, tier, place % deck::SIZE).into_iter().nth(step as usize)
            }
        }
    }

    fn steps(&self, topic: Topic, tier: u32, place: u32) -> Vec<Question> {
        let seal = deck::seal(self.deck, topic, tier, place);
        seal.map(|first| first.questions(topic, tier)).unwrap_or_default()
    }

    /// Those that `answer` may be to, by their numbers.
    fn like(&self, answer: &Answer, column: u32) -> Box<dyn Iterator<Item = (u32, Question)> + '_> {
        let (topic, tier) = (answer.topic, answer.tier.clamp(1, MAX_TIER));
        let topics = self.columns.len() as u32;
        let number = move |place: u32| (place * MAX_TIER + tier - 1) * topics + column;
        if !self.pack.is_empty() {
            Box::new((0..).zip(self.pack.iter().cloned()))
        } else if answer.asker == Asker::Seal && answer.number.is_none() {
            Box::new((0..deck::SIZE).flat_map(move |place| {
                let numbers = (1..=STEPS).map(move |step| number(step * deck::SIZE + place));
                numbers.zip(self.steps(topic, tier, place))
            }))
        } else {
            let card = move |place| (number(place), deck::card(self.deck, topic, tier, place));
            Box::new((0..deck::SIZE).map(card))
        }
    }

    /// `None` for what has no number, such as a puzzle's move.
    fn miss(&self, answer: &Answer) -> Option<Miss> {
        let column = self.columns.iter().position(|&topic| topic == answer.topic)? as u32;
        self.like(answer, column).find_map(|(question, it)| {
            // The pupil's currency may not be the teacher's.
            let mut priced = Currency::ALL.iter().map(|&currency| it.clone().priced(currency));
            let asked = priced.find(|it| answer.is_to(it))?;
            let slip = asked.slips.iter().position(|(slip, _)| Some(slip) == answer.slip.as_ref());
            Some(Miss { question, slip: slip.map(|it| it as u32).filter(|&it| it + 1 < SLIPS) })
        })
    }

    pub fn proof(&self, misses: &[Miss]) -> u8 {
        let words = |miss: &Miss| {
            let it = self.get(miss.question)?;
            let slip = miss.slip(&it).unwrap_or_default().to_owned();
            let slip = SAME_WORDS.iter().fold(slip, |slip, (word, same)| slip.replace(word, same));
            Some(format!("{}{}{slip}", it.prompt, it.key))
        };
        crc32fast::hash(misses.iter().filter_map(words).collect::<String>().as_bytes()) as u8
    }
}

impl Homework {
    /// The code to hand in. `work` is a number drawn when the pupil began.
    pub fn code(
        &self,
        name: &str,
        work: u32,
        learner: &Learner,
        seconds: f64,
    ) -> Result<String, HomeworkError> {
        let name = Self::read_name(name)?;
        Ok(code::write(&Work::done(self, name, work, learner, seconds).to_bytes()))
    }
}

impl Work {
    fn done(homework: &Homework, name: String, id: u32, learner: &Learner, seconds: f64) -> Self {
        let questions = Questions::of(homework);
        let mark = |&topic: &Topic| Score::in_topics(&[topic], learner);
        let marks = (0..).zip(questions.columns.iter().map(mark)).filter(|(_, it)| it.asked > 0);
        let mut misses = Vec::new();
        for miss in learner.counted().filter(|it| !it.right).filter_map(|it| questions.miss(it)) {
            if misses.len() == MOST_MISSES {
                break;
            }
            misses.extend((!misses.contains(&miss)).then_some(miss));
        }
        let (minutes, proof) = ((seconds / 60.0).ceil() as u32, questions.proof(&misses));
        let marks = marks.collect();
        Self { homework: questions.deck, id: id & SHORT, name, minutes, marks, misses, proof }
    }

    pub fn total(&self) -> Score {
        self.marks.iter().map(|&(_, mark)| mark).sum()
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&self.homework.to_le_bytes()[..3], &self.id.to_le_bytes()[..3]].concat();
        put(&mut bytes, self.name.len() as u32);
        bytes.extend(self.name.bytes().chain([self.proof]));
        // A column's lowest bit says that a count of helped answers follows.
        let marks = self.marks.iter().flat_map(|&(at, Score { right, asked, helped })| {
            let helped = Some(helped).filter(|&count| count > 0);
            [at * 2 + u32::from(helped.is_some()), right, asked - right].into_iter().chain(helped)
        });
        let misses =
            self.misses.iter().map(|it| it.question * SLIPS + it.slip.map_or(0, |at| at + 1));
        for number in [self.minutes, self.marks.len() as u32].into_iter().chain(marks).chain(misses)
        {
            put(&mut bytes, number);
        }
        bytes
    }

    pub fn from_bytes(version: u32, bytes: &[u8]) -> Option<Self> {
        let mut bytes = Reader(bytes);
        let (homework, id, length) = (bytes.short()?, bytes.short()?, bytes.number()?);
        let name = Homework::read_name(std::str::from_utf8(bytes.take(length)?).ok()?).ok()?;
        let (proof, minutes, topics) = (bytes.take(1)?[0], bytes.number()?, bytes.number()?);
        let (mut marks, mut misses) = (Vec::new(), Vec::new());
        for _ in 0..topics {
            let (column, right, wrong) = (bytes.number()?, bytes.number()?, bytes.number()?);
            let (column, helped) = match (version, column % 2) {
                (1, _) => (column, 0),
                (_, 0) => (column / 2, 0),
                _ => (column / 2, bytes.number().filter(|&helped| helped <= right)?),
            };
            marks.push((column, Score { right, asked: right.checked_add(wrong)?, helped }));
        }
        while !bytes.0.is_empty() && misses.len() < MOST_MISSES {
            let number = bytes.number()?;
            misses.push(Miss { question: number / SLIPS, slip: (number % SLIPS).checked_sub(1) });
        }
        bytes.0.is_empty().then_some(Self { homework, id, name, minutes, marks, misses, proof })
    }
}
