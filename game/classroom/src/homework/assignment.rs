//! What a teacher has set, and how far a pupil is with it.

use super::error::HomeworkError;
use crate::code::SHORT;
use maths::learning::{Answer, Course, Learner};
use maths::question::Topic;
use serde::{Deserialize, Serialize};

/// What a link switches off, for that visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Comfort {
    pub no_jumpscares: bool,
    pub no_entities: bool,
    pub no_guns: bool,
    /// Only chests and exits ask, as in a classic run.
    pub questions_only: bool,
}

impl Comfort {
    /// Each switch, by its parameter's name.
    pub(super) fn switches(&mut self) -> [(&'static str, &mut bool); 4] {
        let Self { no_jumpscares, no_entities, no_guns, questions_only } = self;
        [
            ("no-guns", no_guns),
            ("no-jumpscares", no_jumpscares),
            ("no-entities", no_entities),
            ("questions-only", questions_only),
        ]
    }
}

/// So many right answers, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
    /// Of the right answers, those that came after a hint.
    pub helped: u32,
}

impl Score {
    pub(super) fn in_topics(topics: &[Topic], learner: &Learner) -> Self {
        let counted = learner.counted().filter(|answer| topics.contains(&answer.topic));
        let mark = |it: &Answer| Self {
            right: it.right.into(),
            asked: 1,
            helped: (it.right && it.helped).into(),
        };
        counted.map(mark).sum()
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(marks: I) -> Self {
        marks.fold(Self::default(), |sum, mark| Self {
            right: sum.right.saturating_add(mark.right),
            asked: sum.asked.saturating_add(mark.asked),
            helped: sum.helped.saturating_add(mark.helped),
        })
    }
}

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
        let goal = Self::read_goal(&goal.to_string())?;
        Ok(Self { course, goal, title: String::new(), serial, comfort: Comfort::default() })
    }

    pub fn with_title(self, title: &str) -> Result<Self, HomeworkError> {
        Ok(Self { title: Self::read_title(title)?, ..self })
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
        Score::in_topics(&self.topics(), learner)
    }

    /// A pupil's name as a code carries it.
    pub fn read_name(name: &str) -> Result<String, HomeworkError> {
        match one_line(name) {
            name if name.is_empty() => Err(HomeworkError::NoName),
            name if name.chars().count() > Self::LONGEST_NAME => {
                Err(HomeworkError::LongName(Self::LONGEST_NAME))
            }
            name => Ok(name),
        }
    }

    pub(super) fn read_goal(text: &str) -> Result<u32, HomeworkError> {
        let goal = text.trim().parse().ok().filter(|it| (1..=Self::LARGEST_GOAL).contains(it));
        goal.ok_or(HomeworkError::Goal(Self::LARGEST_GOAL))
    }

    pub(super) fn read_title(text: &str) -> Result<String, HomeworkError> {
        let title = Some(one_line(text)).filter(|it| it.chars().count() <= Self::LONGEST_TITLE);
        title.ok_or(HomeworkError::LongTitle(Self::LONGEST_TITLE))
    }

    /// In teaching order.
    pub(super) fn topics(&self) -> Vec<Topic> {
        match self.course.pack.as_ref() {
            Some(_) => vec![Topic::PACK],
            None => self.course.selection.chosen().collect(),
        }
    }

    /// In the order that a code counts them, which no later version's new topics can change.
    pub(super) fn columns(&self) -> Vec<Topic> {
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
