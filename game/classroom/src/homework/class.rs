//! Marking: from a class's codes to what the teacher wants to know.

use super::assignment::{Homework, Score};
use super::error::HomeworkError;
use super::finding::find;
use super::register::{Counted, Register, Remark, RemarkKind};
use super::work::Questions;
use maths::question::{Question, Topic};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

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

/// The whole class's answers in one topic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TopicTotal {
    pub id: &'static str,
    pub name: &'static str,
    pub right: u32,
    pub asked: u32,
    pub helped: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pupil {
    pub name: String,
    pub right: u32,
    pub asked: u32,
    /// Of the right answers, those that came after a hint.
    pub helped: u32,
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
    /// The names of those that it was made in.
    pub topics: BTreeSet<&'static str>,
    pub pupils: Vec<String>,
}

impl Homework {
    /// Marks every code in `text`, which may hold anything else besides.
    pub fn mark(&self, text: &str) -> Result<Class, HomeworkError> {
        let (mut register, id, questions) = (Register::default(), self.id(), Questions::of(self));
        find(text)?.into_iter().for_each(|code| register.take(code, id));
        let mut counted = std::mem::take(&mut register.counted);
        counted.sort_by_cached_key(|it| it.name().to_lowercase());

        let pupils: Vec<_> = counted.iter().map(|it| self.pupil(it, &questions)).collect();
        let total = |(column, topic): (usize, Topic)| {
            let Score { right, asked, helped } =
                pupils.iter().map(|pupil| pupil.by_topic[column]).sum();
            TopicTotal { id: topic.id, name: topic.name, right, asked, helped }
        };
        let topics = self.topics().into_iter().enumerate().map(total).collect();

        for other in counted.extract_if(.., |it| questions.proof(&it.work.misses) != it.work.proof)
        {
            let message = format!(
                "{}'s code is from a version of the game with other questions. Its marks count, but its missed questions cannot be shown.",
                other.name()
            );
            register.note(RemarkKind::OtherVersion, other.line, message);
        }
        let (missed, slips) = self.mistakes(&counted, &questions);
        register.remarks.sort_by_key(|remark| remark.line);
        Ok(Class { goal: self.goal, topics, pupils, missed, slips, problems: register.remarks })
    }

    fn pupil(&self, counted: &Counted, questions: &Questions) -> Pupil {
        let mark = |topic| {
            let is_its = |column: u32| questions.columns.get(column as usize) == Some(&topic);
            counted.work.marks.iter().filter(|(at, _)| is_its(*at)).map(|&(_, mark)| mark).sum()
        };
        let by_topic: Vec<Score> = self.topics().into_iter().map(mark).collect();
        let Score { right, asked, helped } = by_topic.iter().copied().sum();
        let (name, minutes) = (counted.name(), counted.work.minutes);
        Pupil { name, right, asked, helped, reached_goal: right >= self.goal, minutes, by_topic }
    }

    fn mistakes(
        &self,
        counted: &[Counted],
        questions: &Questions,
    ) -> (Vec<Missed>, Vec<CommonSlip>) {
        let (mut missed, mut slips) = (BTreeMap::new(), BTreeMap::<String, CommonSlip>::new());
        for pupil in counted {
            // A pupil is named once for a question or a slip, however often it came.
            let (mut own_questions, mut own_slips) = (BTreeSet::new(), BTreeSet::new());
            for miss in &pupil.work.misses {
                let Some(question) = questions.get(miss.question) else { continue };
                let question = question.priced(self.course.currency);
                if let Some(sentence) = miss.slip(&question).map(str::to_owned) {
                    let slip = slips.entry(sentence.clone()).or_default();
                    slip.pupils.extend(own_slips.insert(sentence.clone()).then(|| pupil.name()));
                    slip.topics.insert(question.topic.name);
                    (slip.sentence, slip.times) = (sentence, slip.times + 1);
                }
                let entry = missed.entry(miss.question).or_insert_with(|| Missed::new(question));
                entry.pupils.extend(own_questions.insert(miss.question).then(|| pupil.name()));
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
