//! The questions that a class shares.
//!
//! A homework has one numbered deck for each topic and tier, and deals it from the top. So pupils
//! meet the same questions, and a code can name a missed one in two bytes.

use super::learner::Learner;
use super::selection::Selection;
use crate::number::Currency;
use crate::question::{Question, Topic};
use crate::random::{Choose, Stream};

/// Questions in a deck. Past them a pupil gets others, whose misses are only counted.
pub const SIZE: u32 = 256;

pub fn card(deck: u32, topic: Topic, tier: u32, place: u32) -> Question {
    topic.numbered(tier, deck.wrapping_mul(SIZE).wrapping_add(place))
}

/// One of the topics that have been asked least, whatever the level, so that each gets its share.
pub(super) fn due(
    selection: &Selection,
    learner: &Learner,
    waiting: &[&Question],
    rng: &mut Stream,
) -> Selection {
    let asked = |topic: &Topic| {
        let all =
            learner.answers().iter().map(|it| it.topic).chain(waiting.iter().map(|it| it.topic));
        all.filter(|it| it == topic).count()
    };
    let least = selection.chosen().map(|topic| asked(&topic)).min();
    let due: Vec<Topic> = selection.chosen().filter(|topic| Some(asked(topic)) == least).collect();
    Selection::new(rng.pick(&due).copied(), selection.hardest_tier)
}

/// The first `fresh` question of the topic and tier that were `drawn`.
pub(super) fn deal(
    deck: u32,
    drawn: Question,
    currency: Currency,
    learner: &Learner,
    fresh: impl Fn(&Question) -> bool,
) -> Question {
    let is_new = |it: &Question| !learner.answers().iter().any(|answer| answer.is_to(it));
    let mut cards =
        (0..SIZE).map(|place| card(deck, drawn.topic, drawn.tier, place).priced(currency));
    cards.find(|card| is_new(card) && fresh(card)).unwrap_or(drawn)
}
