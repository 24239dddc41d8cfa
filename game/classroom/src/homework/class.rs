//! Marking: from a class's codes to what the teacher wants to know.

use super::code::Unread;
use super::error::{Fault, HomeworkError};
use super::finding::{find, Found};
use super::work::{Questions, Work};
use super::Homework;
use maths::question::{Question, Topic};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// In bytes.
pub(super) const LONGEST_TEXT: usize = 2 << 20;
pub(super) const MOST_CODES: usize = 1000;

/// How a class did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Class {
    pub goal: u32,
    /// The table's columns.
    pub topics: Vec<TopicTotal>,
    /// By name.
    pub pupils: Vec<Pupil>,
    /// The question that most pupils missed comes first.
    pub missed: Vec<Missed>,
    /// The slip that most pupils made comes first.
    pub slips: Vec<CommonSlip>,
    /// In the order of the text.
    pub problems: Vec<Remark>,
}

/// So many right answers, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(marks: I) -> Self {
        marks.fold(Self::default(), |sum, mark| Self {
            right: sum.right.saturating_add(mark.right),
            asked: sum.asked.saturating_add(mark.asked),
        })
    }
}

/// The whole class's answers in one topic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TopicTotal {
    pub id: &'static str,
    pub name: &'static str,
    pub right: u32,
    pub asked: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pupil {
    pub name: String,
    pub right: u32,
    pub asked: u32,
    pub reached_goal: bool,
    /// Of play and of thinking, rounded up.
    pub minutes: u32,
    /// In the order of [`Class::topics`].
    pub by_topic: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Missed {
    /// Its name.
    pub topic: &'static str,
    pub prompt: String,
    pub answer: String,
    pub pupils: Vec<String>,
    /// For its diagram and its steps.
    #[serde(skip)]
    pub question: Question,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CommonSlip {
    pub sentence: String,
    pub times: u32,
    pub pupils: Vec<String>,
}

/// Something in the pasted text that the teacher should know of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    pub kind: RemarkKind,
    /// Where the code begins, from 1.
    pub line: u32,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RemarkKind {
    Damaged,
    /// The very same code again.
    Repeated,
    /// An earlier code of a pupil who went on.
    Replaced,
    /// It is for another homework.
    Foreign,
    /// Two separate pieces of work have one name.
    SameName,
    /// One piece of work has two names.
    SameWork,
    OtherVersion,
}

impl Homework {
    /// Marks every code in `text`, which may hold anything else besides.
    pub fn mark(&self, text: &str) -> Result<Class, HomeworkError> {
        if text.len() > LONGEST_TEXT {
            return Err(Fault::LongText.into());
        }
        let found = find(text);
        if found.len() > MOST_CODES {
            return Err(Fault::ManyCodes.into());
        }
        let (mut register, id) = (Register::default(), self.id());
        found.into_iter().for_each(|code| register.take(code, id));
        register.works.sort_by_cached_key(|(_, work)| work.name.to_lowercase());

        let questions = Questions::of(self);
        let (missed, slips) = register.mistakes(self, &questions);
        let pupils: Vec<_> =
            register.works.iter().map(|(_, it)| self.pupil(it, &questions)).collect();
        let total = |(column, topic): (usize, Topic)| {
            let Score { right, asked } = pupils.iter().map(|pupil| pupil.by_topic[column]).sum();
            TopicTotal { id: topic.id, name: topic.name, right, asked }
        };
        let topics = self.topics().into_iter().enumerate().map(total).collect();
        register.problems.sort_by_key(|problem| problem.line);
        Ok(Class { goal: self.goal, topics, pupils, missed, slips, problems: register.problems })
    }

    fn pupil(&self, work: &Work, questions: &Questions) -> Pupil {
        let mark = |topic| {
            let is_its = |column: u32| questions.columns.get(column as usize) == Some(&topic);
            work.marks.iter().filter(|(column, _)| is_its(*column)).map(|&(_, mark)| mark).sum()
        };
        let by_topic: Vec<Score> = self.topics().into_iter().map(mark).collect();
        let Score { right, asked } = by_topic.iter().copied().sum();
        let (name, minutes) = (work.name.clone(), work.minutes);
        Pupil { name, right, asked, reached_goal: right >= self.goal, minutes, by_topic }
    }
}

/// The work that counts, each with its line, and what was wrong with the rest.
#[derive(Default)]
struct Register {
    works: Vec<(u32, Work)>,
    seen: Vec<(u32, Work)>,
    problems: Vec<Remark>,
}

impl Register {
    fn note(&mut self, kind: RemarkKind, line: u32, message: impl Into<String>) {
        self.problems.push(Remark { kind, line, message: message.into() });
    }

    fn take(&mut self, Found { line, work }: Found, homework: u32) {
        use RemarkKind::*;
        let work = match work {
            Ok(work) => work,
            Err(Unread::Damaged) => {
                let message = "This code is cut short or mistyped, and is left out. Ask the pupil to copy it again.";
                return self.note(Damaged, line, message);
            }
            Err(Unread::Newer) => {
                let message = "This code is from a newer version of the game, and is left out. Load this page again.";
                return self.note(OtherVersion, line, message);
            }
        };
        let name = work.name.clone();
        if work.homework != homework {
            let message = format!(
                "{name}'s code is for another homework, or an edited link, and is left out."
            );
            return self.note(Foreign, line, message);
        }
        if let Some(&(first, _)) = self.seen.iter().find(|(_, seen)| *seen == work) {
            return self.note(
                Repeated,
                line,
                format!("{name}'s code is also on line {first}. It counts once."),
            );
        }
        self.seen.push((line, work.clone()));
        let lowered = name.to_lowercase();
        let same_name = |other: &Work| other.name.to_lowercase() == lowered;
        if let Some(kept) = self.works.iter_mut().find(|(_, it)| it.id == work.id && same_name(it))
        {
            let is_later = work.total().asked >= kept.1.total().asked;
            let earlier = if is_later { std::mem::replace(kept, (line, work)).0 } else { line };
            let message =
                format!("{name} went on after this code. The one on line {} counts.", kept.0);
            return self.note(Replaced, earlier, message);
        }
        if let Some((at, other)) = self.works.iter().find(|(_, it)| it.id == work.id) {
            let other = &other.name;
            let message = format!("{name}'s code and {other}'s on line {at} come from one piece of work. Both are listed.");
            self.note(SameWork, line, message);
        } else if let Some((at, _)) = self.works.iter().find(|(_, it)| same_name(it)) {
            let message = format!("The code on line {at} is also from {name}, but from a separate piece of work. Both are listed.");
            self.note(SameName, line, message);
        }
        self.works.push((line, work));
    }

    fn mistakes(
        &mut self,
        homework: &Homework,
        questions: &Questions,
    ) -> (Vec<Missed>, Vec<CommonSlip>) {
        let (mut missed, mut slips) = (BTreeMap::new(), BTreeMap::<String, CommonSlip>::new());
        for (line, work) in self.works.clone() {
            if questions.proof(&work.misses) != work.proof {
                let message = format!(
                    "{}'s code is from a version of the game with other questions. Its marks count, but its missed questions cannot be shown.",
                    work.name
                );
                self.note(RemarkKind::OtherVersion, line, message);
                continue;
            }
            let (mut own_questions, mut own_slips) = (Vec::new(), Vec::new());
            for miss in &work.misses {
                let Some(question) = questions.get(miss.question) else { continue };
                let question = question.priced(homework.course.currency);
                if let Some(sentence) = miss.slip(&question).map(str::to_owned) {
                    let slip = slips.entry(sentence.clone()).or_default();
                    slip.pupils.extend(
                        is_first(&mut own_slips, sentence.clone()).then(|| work.name.clone()),
                    );
                    (slip.sentence, slip.times) = (sentence, slip.times + 1);
                }
                let entry = missed.entry(miss.question).or_insert_with(|| Missed::new(question));
                entry
                    .pupils
                    .extend(is_first(&mut own_questions, miss.question).then(|| work.name.clone()));
            }
        }
        let (mut missed, mut slips) =
            (Vec::from_iter(missed.into_values()), Vec::from_iter(slips.into_values()));
        missed.sort_by_key(|missed| Reverse(missed.pupils.len()));
        slips.sort_by_key(|slip| Reverse((slip.pupils.len(), slip.times)));
        (missed, slips)
    }
}

impl Missed {
    fn new(question: Question) -> Self {
        let (topic, prompt) = (question.topic.name, question.prompt.clone());
        Self { topic, prompt, answer: question.key.to_string(), pupils: Vec::new(), question }
    }
}

fn is_first<T: PartialEq>(seen: &mut Vec<T>, one: T) -> bool {
    let is_new = !seen.contains(&one);
    seen.push(one);
    is_new
}
