//! One player in one run: every answer given, and how hard each topic is for them.

use super::answer::{plausible, Answer};
use super::pace::Pace;
use super::selection::Selection;
use crate::question::{Question, Topic};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// How one topic has gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TopicScore {
    pub topic: Topic,
    pub right: u32,
    /// Of the right answers, those that came after a hint.
    pub helped: u32,
    /// At least 1.
    pub asked: u32,
    /// The mean time for an answer.
    pub seconds: f32,
}

/// What a run knows of its player. Times are only reported, and never steer a question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learner {
    paces: BTreeMap<Topic, Pace>,
    /// The prompt and the key of each question whose hint has been shown, until it is answered.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<(String, String)>,
    answers: Vec<Answer>,
}

impl Learner {
    /// One who has answered nothing yet, but is known to manage these tiers.
    pub fn starting_at(tiers: impl Iterator<Item = (Topic, u32)>) -> Self {
        let paces = tiers.map(|(topic, tier)| (topic, Pace::at(tier))).collect();
        Self { paces, ..Self::default() }
    }

    /// How hard `topic` is for them now, as a number for [`Learner::paced`].
    pub fn pace(&self, topic: Topic) -> u32 {
        self.paces.get(&topic).map_or(0, |pace| pace.number())
    }

    /// One who has answered nothing yet, but is asked what another with these paces would be.
    pub fn paced(paces: impl Iterator<Item = (Topic, u32)>) -> Self {
        let paces = paces.map(|(topic, number)| (topic, Pace::numbered(number))).collect();
        Self { paces, ..Self::default() }
    }

    /// Every answer, oldest first.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// Those that count towards a mark, which leaves out a homework's [steps](Answer::step).
    pub fn counted(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| !answer.step)
    }

    /// The wrong answers, oldest first.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Answer> {
        self.answers.iter().filter(|answer| !answer.right)
    }

    /// The first answer to each question of each level. Only these earn anything, so neither a
    /// second guess nor playing a level again does.
    pub fn first_tries(&self) -> impl Iterator<Item = &Answer> {
        let mut seen = HashSet::new();
        // Questions with a diagram or choices may share a prompt.
        self.answers.iter().filter(move |it| seen.insert((it.level, &it.prompt, it.number)))
    }

    /// The topics asked so far in their usual order, and a teacher's questions last.
    pub fn scores(&self) -> Vec<TopicScore> {
        let mut scores = BTreeMap::new();
        for &Answer { topic, right, helped, seconds, .. } in self.counted() {
            let none = TopicScore { topic, right: 0, helped: 0, asked: 0, seconds: 0.0 };
            let score = scores.entry(topic).or_insert(none);
            score.right += u32::from(right);
            score.helped += u32::from(right && helped);
            score.asked += 1;
            score.seconds += plausible(seconds);
        }
        let mean = |it: TopicScore| TopicScore { seconds: it.seconds / it.asked as f32, ..it };
        scores.into_values().map(mean).collect()
    }

    /// The tier of `topic` to ask next.
    pub fn tier(&self, topic: Topic, level: u32, selection: &Selection) -> u32 {
        self.paces.get(&topic).copied().unwrap_or_default().tier(selection.tiers(topic, level))
    }

    /// Whether the last answer in `topic` was wrong.
    pub(super) fn has_missed(&self, topic: Topic) -> bool {
        self.paces.get(&topic).is_some_and(|pace| pace.is_missed())
    }

    /// Marks the answer to `question` as helped, whenever it comes. False if it has no hint.
    pub fn take_hint(&mut self, question: &Question) -> bool {
        let has_one = question.first_step().is_some();
        self.hinted.extend(has_one.then(|| (question.prompt.clone(), question.key.to_string())));
        has_one
    }

    pub fn has_taken_hint(&self, question: &Question) -> bool {
        self.hinted.iter().any(|it| it.0 == question.prompt && it.1 == question.key.to_string())
    }

    /// Logs an answer, and makes its topic harder or easier.
    pub fn learn(&mut self, mut answer: Answer, selection: &Selection) {
        answer.helped |= self.hinted.remove(&(answer.prompt.clone(), answer.answer.clone()));
        if answer.topic != Topic::PACK {
            let tiers = selection.tiers(answer.topic, answer.level);
            self.paces.entry(answer.topic).or_default().mark(&answer, tiers);
        }
        self.answers.push(answer);
    }

    /// Takes in the answers that `other` has given since it was `base`. With no base, those that
    /// this one lacks.
    pub fn catch_up(&mut self, other: &Self, base: Option<&Self>) {
        let known = &base.unwrap_or(self).answers;
        let shared = other.answers.iter().zip(known).take_while(|(a, b)| a == b).count();
        let mut fresh = other.answers[shared..].to_vec();
        if base.is_none() {
            fresh.retain(|answer| !known[shared..].contains(answer));
        }
        let is_new = |hint: &&(String, String)| base.is_none_or(|it| !it.hinted.contains(hint));
        self.hinted
            .retain(|hint| !fresh.iter().any(|it| (&it.prompt, &it.answer) == (&hint.0, &hint.1)));
        self.hinted.extend(other.hinted.iter().filter(is_new).cloned());
        if !fresh.is_empty() {
            self.paces.clone_from(&other.paces);
            self.answers.append(&mut fresh);
        }
    }
}
