//! Who is playing where, and so which maths suits them.

use super::marking::Marker;
use crate::seed::{substream, Choose, Concern, Stream};
use maths::learning::{Asker, Course, Learner, Selection};
use maths::question::Topic;

/// All that a seal, a vault or a puzzle is made from.
#[derive(Clone, Copy, Debug)]
pub struct Lesson<'a> {
    seed: u64,
    pub(super) level: u32,
    pub(super) course: &'a Course,
    learner: &'a Learner,
}

impl<'a> Lesson<'a> {
    pub fn new(seed: u64, level: u32, course: &'a Course, learner: &'a Learner) -> Self {
        Self { seed, level, course, learner }
    }

    pub(super) fn stream(&self, concern: Concern, index: u32) -> Stream {
        substream(self.seed, self.level, concern, index)
    }

    /// Chooses a topic that `suits` and that a lock on this level could ask, or else plain
    /// arithmetic, at the learner's tier.
    pub(super) fn choose(
        &self,
        asker: Asker,
        suits: impl Fn(Topic) -> bool,
        rng: &mut Stream,
    ) -> Marker {
        let (level, selection) = (self.level, self.course.selection.clone());
        // Categories arrive level by level here, whatever else is chosen beside them.
        let categories = selection.chosen().filter(|topic| topic.is_category());
        let staged = Selection::new(categories, selection.hardest_tier).on_offer(level);
        let mut offered: Vec<Topic> = selection
            .chosen()
            .filter(|topic| !topic.is_category() || staged.contains(topic))
            .collect();
        offered.retain(|&topic| suits(topic) && self.course.pack.is_none());
        let topic = rng.pick(&offered).copied().unwrap_or_default();
        Marker { asker, topic, tier: self.learner.tier(topic, level, &selection), level, selection }
    }
}
