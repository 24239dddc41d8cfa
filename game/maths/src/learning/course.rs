//! What a run asks: generated questions of any topics, or a teacher's own.

use super::deck;
use super::learner::Learner;
use super::pack::Pack;
use super::selection::Selection;
use crate::number::Currency;
use crate::question::{Question, Topic};
use crate::random::{keyed, Choose, Draw, Stream, QUESTIONS};
use rand::Rng;
use std::collections::BTreeSet;

/// For this many levels after it arrives, a category is asked twice as often as the others.
const FEATURED_LEVELS: u32 = 4;

/// Draws in search of a fresh question, before a repeat will do.
const REDRAWS: u32 = 200;

/// Where a run's questions come from. A pack replaces the selection.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    pub selection: Selection,
    pub pack: Option<Pack>,
    pub currency: Currency,
    /// The deck of numbered questions that a class shares.
    pub deck: Option<u32>,
    /// A review asks at this tier, whatever the level.
    pub only_tier: Option<u32>,
}

impl Course {
    pub fn new(selection: Selection, pack: Option<Pack>) -> Self {
        Self { selection, pack, ..Self::default() }
    }

    /// `count` questions for `level`, with no repeat until there must be one. The first is the
    /// one that the level's exit asks of a newcomer.
    pub fn sheet(&self, seed: u64, level: u32, count: u32) -> Vec<Question> {
        let mut rng = keyed(seed, level, QUESTIONS, 0);
        if let Some(pack) = &self.pack {
            return pack.sheet(level, count, &mut rng);
        }
        let (newcomer, mut asked) = (Learner::default(), BTreeSet::new());
        let next = |_| {
            let fresh = |question: &Question| !asked.contains(&question.wording());
            let question = draw_fresh(self, level, &newcomer, &mut rng, fresh);
            if !asked.insert(question.wording()) {
                // The supply has run out, so a new round starts.
                asked = BTreeSet::from([question.wording()]);
            }
            question.priced(self.currency)
        };
        (0..count).map(next).collect()
    }

    /// The tier of `topic` to ask next. In a homework, the level has no say in it.
    pub fn tier(&self, topic: Topic, level: u32, learner: &Learner) -> u32 {
        match self.deck {
            Some(_) => deck::tier(topic, &self.selection, learner),
            None => self.only_tier.unwrap_or_else(|| learner.tier(topic, level, &self.selection)),
        }
    }

    /// The next question for a lock, on which the learner may just have `failed` one. `waiting`
    /// are the questions on the level's other locks.
    pub(super) fn next(
        &self,
        level: u32,
        learner: &Learner,
        failed: Option<&Question>,
        waiting: &[&Question],
        rng: &mut Stream,
    ) -> Question {
        if let Some(pack) = &self.pack {
            // A homework is a few levels long, and asks all of its pack.
            return pack.deal(self.deck.is_none().then_some(level), learner, failed, waiting, rng);
        }
        // The old answer has been shown to the player, so it must not fit the new question. Of a
        // few choices, though, ruling out one would give away too much.
        let fresh = |new: &Question| {
            failed.is_none_or(|old| match new.key.choices() {
                [] => old.key.value() != new.key.value(),
                _ => old.wording() != new.clone().priced(self.currency).wording(),
            })
        };
        let Some(number) = self.deck else {
            return draw_fresh(self, level, learner, rng, fresh).priced(self.currency);
        };
        let due = deck::due(self.selection.chosen(), learner, waiting, rng).unwrap_or_default();
        let cards = deck::cards(number, due, self.tier(due, level, learner));
        let is_waiting = |card: &Question| waiting.iter().any(|it| it.wording() == card.wording());
        deck::deal(cards.map(|card| card.priced(self.currency)), |card| {
            match learner.answers().iter().rposition(|answer| answer.is_to(card)) {
                _ if is_waiting(card) => deck::Met::Waiting,
                Some(turn) => deck::Met::Answered(turn),
                None if fresh(card) => deck::Met::Never,
                None => deck::Met::OnlyItsAnswer,
            }
        })
        .expect("a deck has cards")
    }

    /// Whether `question` still belongs, as the course can change in the middle of a level.
    pub(super) fn includes(&self, question: &Question) -> bool {
        let Question { topic, tier, .. } = *question;
        match &self.pack {
            Some(pack) => pack.includes(question),
            None => {
                topic != Topic::PACK
                    && self.selection.includes(topic)
                    && self.selection.capped(tier) == tier
            }
        }
    }
}

fn draw(course: &Course, level: u32, learner: &Learner, rng: &mut Stream) -> Question {
    let selection = &course.selection;
    let (offered, staged) = (selection.on_offer(level), selection.is_staged());
    let missed: Vec<Topic> = offered.iter().copied().filter(|&it| learner.has_missed(it)).collect();
    // Only half of the time, so that one hard topic never bars the way.
    let pool = if !missed.is_empty() && rng.form(2) == 0 { missed } else { offered };
    let weight = |topic: &Topic| match topic.first_level.and_then(|it| level.checked_sub(it)) {
        Some(FEATURED_LEVELS..) if staged => 1,
        _ => 2,
    };
    let weights: Vec<u32> = pool.iter().map(weight).collect();
    let topic = rng.weighted(&weights).map(|index| pool[index]).unwrap_or_default();
    let tier = course.only_tier.unwrap_or_else(|| learner.tier(topic, level, selection));
    match topic.is_category() {
        // Teachers hand sheets out by seed, so these stay on the lock's own stream.
        true => topic.ask(tier, rng),
        // A save then needs only the number to show the diagram again.
        false => topic.numbered(tier, rng.gen()),
    }
}

/// Draws until a question is `fresh`, or it is clear that none is left.
fn draw_fresh(
    course: &Course,
    level: u32,
    learner: &Learner,
    rng: &mut Stream,
    fresh: impl Fn(&Question) -> bool,
) -> Question {
    let found = (0..REDRAWS).map(|_| draw(course, level, learner, rng)).find(fresh);
    found.unwrap_or_else(|| draw(course, level, learner, rng))
}
