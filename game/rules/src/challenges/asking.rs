//! Finding questions and facts that are short enough to be asked in the world.

use super::marking::Marker;
use crate::seed::{Choose, Stream};
use maths::learning::{deck, names_others, Entry, Learner};
use maths::question::{Offer, Question, Topic, FACT_WIDTH};
use rand::Rng;

/// Questions that are compared at a time, and how many times that is done.
const BATCH: u32 = 16;
const BATCHES: u32 = deck::SIZE / BATCH;
/// Facts that are tried.
const FACTS: usize = 40;
/// Prompts whose lengths differ by less than about this are as good as each other.
const BRIEF: usize = 64;

impl Marker {
    /// What `fit` makes of the best question that it takes: one not answered yet, that needs no
    /// calculator, and is brief.
    pub fn find_question<T>(
        &self,
        learner: &Learner,
        rng: &mut Stream,
        mut fit: impl FnMut(Question, &mut Stream) -> Option<T>,
    ) -> Option<T> {
        if self.topic == Topic::PACK {
            return self.teachers(learner, rng).into_iter().find_map(|it| fit(it, rng));
        }
        let mut answered = Vec::new();
        for batch in 0..BATCHES {
            let draw = |place: u32| match self.course.deck {
                // Locks are dealt from the top.
                Some(it) => deck::card(it, self.topic, self.tier, deck::SIZE - 1 - place),
                None => self.topic.numbered(self.tier, rng.gen()),
            };
            let drawn = (batch * BATCH..(batch + 1) * BATCH).map(draw);
            let mut drawn = Vec::from_iter(drawn.map(|it| it.priced(self.course.currency)));
            rng.shuffle(&mut drawn);
            drawn.sort_by_key(|it| (it.prompt.contains("calculator"), it.prompt.len() / BRIEF));
            for question in drawn {
                if self.has_asked(&question, learner) {
                    answered.push(question);
                } else if let Some(made) = fit(question, rng) {
                    return Some(made);
                }
            }
        }
        answered.into_iter().find_map(|it| fit(it, rng))
    }

    /// What `fit` makes of the first fact that it takes. In a homework, new ones come first.
    pub fn find_fact<T>(
        &self,
        rng: &mut Stream,
        mut fit: impl FnMut(Question, &mut Stream) -> Option<T>,
    ) -> Option<T> {
        let mut met = Vec::new();
        for _ in 0..FACTS {
            let fact = self.topic.fact(self.tier, rng)?.priced(self.course.currency);
            // A statement or a board words it in its own way, but keeps what is round the gap.
            let parts = || fact.prompt.split('?').map(|part| part.trim_matches([' ', '=']));
            if self.asked.iter().any(|prompt| parts().all(|part| prompt.contains(part))) {
                met.push(fact);
            } else if let Some(made) = fit(fact, rng) {
                return Some(made);
            }
        }
        met.into_iter().find_map(|fact| fit(fact, rng))
    }

    /// A line of at most [`FACT_WIDTH`] characters, and `count` labels of which one fits it.
    pub fn find_line(
        &self,
        (count, longest): (usize, usize),
        learner: &Learner,
        rng: &mut Stream,
    ) -> Option<Offer> {
        let offer = |question: Question, rng: &mut Stream| {
            let is_short = one_line(&question.prompt).chars().count() <= FACT_WIDTH;
            let question = Some(question).filter(|_| is_short)?;
            Offer::new(question, count, longest, rng).filter(|it| it.labels.len() == count)
        };
        match self.topic == Topic::PACK {
            true => self.find_question(learner, rng, offer),
            false => self.find_fact(rng, offer),
        }
    }

    fn has_asked(&self, question: &Question, learner: &Learner) -> bool {
        learner.answers().iter().any(|answer| answer.is_to(question))
    }

    /// The pack's questions that have wrong answers to offer, the least asked first.
    fn teachers(&self, learner: &Learner, rng: &mut Stream) -> Vec<Question> {
        let Some(pack) = &self.course.pack else { return Vec::new() };
        // "Both of these" means nothing on a plate.
        let has_choices = |entry: &&Entry| {
            let choices = entry.key.choices();
            let naming = choices.iter().filter(|choice| names_others(choice)).count();
            !choices.is_empty() && !(1..choices.len()).contains(&naming)
        };
        let level = if self.is_homework() { u32::MAX } else { self.level };
        let mut entries = Vec::from_iter(pack.eligible(level).into_iter().filter(has_choices));
        rng.shuffle(&mut entries);
        let answers = || learner.answers().iter();
        entries
            .sort_by_cached_key(|entry| answers().filter(|it| it.prompt == entry.prompt).count());
        entries.into_iter().map(Entry::question).collect()
    }
}

pub(super) fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// A fact's line as a question: `3/4 of 20` needs no `= ?` after it.
pub(super) fn asked(line: &str) -> String {
    one_line(line.strip_suffix(" = ?").filter(|it| !it.contains([',', '='])).unwrap_or(line))
}
