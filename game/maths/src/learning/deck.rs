//! The questions that a class shares.
//!
//! A homework has one numbered deck for each topic and tier, and deals it from the top. So pupils
//! meet the same questions, and a code can name a missed one in two bytes.

use super::learner::Learner;
use super::pace::Pace;
use super::selection::Selection;
use crate::question::{Question, Step, Topic, MAX_TIER};
use crate::random::{keyed, Choose, Stream, QUESTIONS};
use std::collections::BTreeSet;

/// Questions in a deck. Past them a pupil gets others, whose misses are only counted.
pub const SIZE: u32 = 256;
/// Cards that are looked through for a new one, before a repeat will do.
pub const SEARCHED: u32 = 3 * SIZE;

pub fn card(deck: u32, topic: Topic, tier: u32, place: u32) -> Question {
    topic.numbered(tier, deck.wrapping_mul(SIZE).wrapping_add(place))
}

/// The first step of a worked seal, yet to be priced. They have a deck of their own.
pub fn seal(deck: u32, topic: Topic, tier: u32, place: u32) -> Option<Step> {
    // No run has this level, so the stream is no lock's.
    let number = deck.wrapping_mul(SIZE).wrapping_add(place);
    Some((topic.seal?.make)(tier, &mut keyed(tier.into(), u32::MAX, QUESTIONS, number)))
}

/// The deck from the top, and then the others that follow it.
pub(super) fn cards(deck: u32, topic: Topic, tier: u32) -> impl Iterator<Item = Question> {
    (0..SEARCHED).map(move |place| card(deck, topic, tier, place))
}

/// One of the `topics` that have been asked least, whatever the level, so that each gets its share.
pub fn due(
    topics: impl Iterator<Item = Topic>,
    learner: &Learner,
    waiting: &[&Question],
    rng: &mut Stream,
) -> Option<Topic> {
    let asked = |topic: Topic| {
        let all = learner.counted().map(|it| it.topic).chain(waiting.iter().map(|it| it.topic));
        (all.filter(|&it| it == topic).count(), topic)
    };
    let mut due: Vec<_> = topics.map(asked).collect();
    let (least, _) = *due.iter().min()?;
    due.retain(|&(asked, _)| asked == least);
    rng.pick(&due).map(|&(_, topic)| topic)
}

/// The topics climb together, so that a short homework on many of them still gets hard. From its
/// first miss or hint, a topic goes by its own answers alone, and holds no other back.
pub(super) fn tier(topic: Topic, selection: &Selection, learner: &Learner) -> u32 {
    let tiers = 1..=selection.capped(MAX_TIER);
    let (mut pace, mut apart) = (Pace::default(), BTreeSet::new());
    for answer in learner.counted() {
        if answer.topic == topic || !(apart.contains(&topic) || apart.contains(&answer.topic)) {
            pace.mark(answer, tiers.clone());
        }
        apart.extend((!answer.is_unaided()).then_some(answer.topic));
    }
    pace.tier(tiers)
}

/// How far a pupil has met a card, from the best to deal to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Met {
    Never,
    /// It has the answer that they have just been shown.
    OnlyItsAnswer,
    /// Last at this place in their log.
    Answered(usize),
    /// It is on another lock.
    Waiting,
}

/// The first card that is new, or else the one that was met least lately.
pub fn deal<T>(cards: impl Iterator<Item = T>, met: impl Fn(&T) -> Met) -> Option<T> {
    let mut best: Option<(Met, T)> = None;
    for card in cards {
        match met(&card) {
            Met::Never => return Some(card),
            met if best.as_ref().is_none_or(|best| met < best.0) => best = Some((met, card)),
            _ => {}
        }
    }
    best.map(|(_, card)| card)
}
