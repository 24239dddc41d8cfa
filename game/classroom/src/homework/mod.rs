//! A homework: set as a link, done in the game, handed in as a code, and marked from a class's codes.
//!
//! There is no server, so the link carries all that is set and the code all that was done.

mod class;
mod code;
mod error;
mod finding;
mod link;
mod sheet;
mod terms;
mod work;

pub use class::{Class, CommonSlip, Missed, Pupil, Remark, RemarkKind, Score, TopicTotal};
pub use error::HomeworkError;
pub use link::Link;
pub use terms::{Comfort, Terms};

use code::SHORT;
use error::Fault;
use maths::learning::{Course, Learner};
use maths::question::Topic;

/// What a teacher has set.
#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    pub course: Course,
    /// How many right answers.
    pub goal: u32,
    /// May be empty.
    pub title: String,
    /// Tells it from another homework on the same questions.
    pub serial: u32,
    pub comfort: Comfort,
}

impl Homework {
    pub const LARGEST_GOAL: u32 = 200;
    /// In characters.
    pub const LONGEST_TITLE: usize = 40;
    /// In characters.
    pub const LONGEST_NAME: usize = 30;

    pub fn new(course: Course, goal: u32, serial: u32) -> Result<Self, HomeworkError> {
        let goal = terms::read_goal(&goal.to_string())?;
        Ok(Self { course, goal, title: String::new(), serial, comfort: Comfort::default() })
    }

    pub fn with_title(self, title: &str) -> Result<Self, HomeworkError> {
        Ok(Self { title: terms::read_title(title)?, ..self })
    }

    /// Its title, or else what it asks.
    pub fn name(&self) -> String {
        let names: Vec<&str> = self.topics().iter().map(|topic| topic.name).collect();
        match names[..] {
            _ if !self.title.is_empty() => self.title.clone(),
            [first, _, _, ..] => format!("{first} and {} more topics", names.len() - 1),
            _ => names.join(", "),
        }
    }

    /// Changes with all that makes it easier or harder, so that work done on an edited link is
    /// another homework's. It also seeds the mazes.
    pub fn id(&self) -> u32 {
        let mut text = format!("{} {}", self.serial, self.goal);
        match self.course.pack.as_ref() {
            Some(pack) => {
                text.extend(pack.entries().iter().map(|it| format!("\n{} {}", it.prompt, it.key)))
            }
            None => {
                text += &format!(" {}", self.course.selection.hardest_tier);
                text.extend(self.columns().iter().map(|topic| format!(" {}", topic.id)));
            }
        }
        crc32fast::hash(text.as_bytes()) & SHORT
    }

    /// The course as a pupil plays it, dealt from the decks that the whole class shares.
    pub fn dealt(&self) -> Course {
        let mut course = self.course.clone();
        course.deck = Some(self.id());
        course
    }

    /// The answers that count: those in its own topics.
    pub fn progress(&self, learner: &Learner) -> Score {
        let topics = self.topics();
        let counted = learner.answers().iter().filter(|answer| topics.contains(&answer.topic));
        counted.map(|answer| Score { right: answer.right.into(), asked: 1 }).sum()
    }

    /// The code to hand in. `work` is a number drawn when the pupil began.
    pub fn code(
        &self,
        name: &str,
        work: u32,
        learner: &Learner,
        seconds: f64,
    ) -> Result<String, HomeworkError> {
        let name = Self::read_name(name)?;
        Ok(code::write(&work::Work::done(self, name, work, learner, seconds).to_bytes()))
    }

    /// A pupil's name as a code carries it.
    pub fn read_name(name: &str) -> Result<String, HomeworkError> {
        match one_line(name) {
            name if name.is_empty() => Err(Fault::NoName.into()),
            name if name.chars().count() > Self::LONGEST_NAME => Err(Fault::LongName.into()),
            name => Ok(name),
        }
    }

    /// In teaching order.
    fn topics(&self) -> Vec<Topic> {
        match self.course.pack.as_ref() {
            Some(_) => vec![Topic::PACK],
            None => self.course.selection.chosen().collect(),
        }
    }

    /// In the order that a code counts them, which no later version's new topics can change.
    fn columns(&self) -> Vec<Topic> {
        let mut topics = self.topics();
        topics.sort_by_key(|topic| topic.id);
        topics
    }
}

/// Single spaces, and none of the marks that hide text or turn what follows back to front.
fn one_line(text: &str) -> String {
    let is_hidden = |c: char| matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = words.map(|word| word.replace(is_hidden, "")).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
