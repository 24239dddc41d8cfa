//! What one pupil did, and the bytes that say so.

use super::assignment::{Homework, Score};
use super::code::{self, put, Reader, SHORT};
use super::error::HomeworkError;
use maths::learning::deck;
use maths::learning::{Answer, Learner};
use maths::number::Currency;
use maths::question::{Question, Topic, MAX_TIER};

/// Missed questions that a code names. The rest are only counted.
const MOST_MISSES: usize = 60;
/// A question's slips that a code can tell apart, and one for none.
const SLIPS: u32 = 16;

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

/// Numbers every question that a homework can ask.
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
        (place < deck::SIZE).then(|| deck::card(self.deck, topic, tier, place))
    }

    fn miss(&self, answer: &Answer) -> Option<Miss> {
        let column = self.columns.iter().position(|&topic| topic == answer.topic)? as u32;
        let (tier, topics) = (answer.tier.clamp(1, MAX_TIER) - 1, self.columns.len() as u32);
        let numbers = (0..).map(|place| match self.pack.is_empty() {
            true => (place * MAX_TIER + tier) * topics + column,
            false => place,
        });
        numbers.map_while(|number| Some((number, self.get(number)?))).find_map(|(question, it)| {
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
            Some(format!("{}{}{}", it.prompt, it.key, miss.slip(&it).unwrap_or_default()))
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
        let (questions, answers) = (Questions::of(homework), learner.answers());
        let mark = |&topic: &Topic| Score::in_topics(&[topic], learner);
        let marks = (0..).zip(questions.columns.iter().map(mark)).filter(|(_, it)| it.asked > 0);
        let mut misses = Vec::new();
        for miss in answers.iter().filter(|it| !it.right).filter_map(|it| questions.miss(it)) {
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
        let marks = self.marks.iter().flat_map(|&(at, it)| [at, it.right, it.asked - it.right]);
        let misses =
            self.misses.iter().map(|it| it.question * SLIPS + it.slip.map_or(0, |at| at + 1));
        for number in [self.minutes, self.marks.len() as u32].into_iter().chain(marks).chain(misses)
        {
            put(&mut bytes, number);
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut bytes = Reader(bytes);
        let (homework, id, length) = (bytes.short()?, bytes.short()?, bytes.number()?);
        let name = Homework::read_name(std::str::from_utf8(bytes.take(length)?).ok()?).ok()?;
        let (proof, minutes, topics) = (bytes.take(1)?[0], bytes.number()?, bytes.number()?);
        let (mut marks, mut misses) = (Vec::new(), Vec::new());
        for _ in 0..topics {
            let (column, right, wrong) = (bytes.number()?, bytes.number()?, bytes.number()?);
            marks.push((column, Score { right, asked: right.checked_add(wrong)? }));
        }
        while !bytes.0.is_empty() && misses.len() < MOST_MISSES {
            let number = bytes.number()?;
            misses.push(Miss { question: number / SLIPS, slip: (number % SLIPS).checked_sub(1) });
        }
        bytes.0.is_empty().then_some(Self { homework, id, name, minutes, marks, misses, proof })
    }
}
