//! Who is playing where, and so which maths suits them.

use super::marking::Marker;
use crate::seed::{substream, Choose, Concern, Stream};
use maths::learning::{deck, Asker, Course, Learner, Selection};
use maths::question::Topic;

/// All that a seal, a vault, a puzzle or a tell is made from.
#[derive(Clone, Copy, Debug)]
pub struct Lesson<'a> {
    seed: u64,
    pub(super) level: u32,
    pub(super) course: &'a Course,
    pub(super) learner: &'a Learner,
}

impl<'a> Lesson<'a> {
    pub fn new(seed: u64, level: u32, course: &'a Course, learner: &'a Learner) -> Self {
        Self { seed, level, course, learner }
    }

    pub fn is_homework(self) -> bool {
        self.course.deck.is_some()
    }

    /// In a homework, a level that is played again has other numbers, so nothing is marked twice.
    pub(super) fn stream(&self, concern: Concern, index: u32) -> Stream {
        let answers = self.course.deck.map_or(0, |_| self.learner.answers().len() as u64);
        substream(self.seed ^ (answers << 32), self.level, concern, index)
    }

    /// The topics that a lock on this level could ask.
    fn offered(&self) -> Vec<Topic> {
        if self.course.pack.is_some() {
            return vec![Topic::PACK];
        }
        let selection = &self.course.selection;
        // Categories arrive level by level here, whatever else is chosen beside them. In a
        // homework all that was set has arrived.
        let categories = selection.chosen().filter(|topic| topic.is_category());
        let staged = Selection::new(categories, selection.hardest_tier).on_offer(self.level);
        let has_arrived = |topic: &Topic| {
            !topic.is_category() || staged.contains(topic) || self.course.deck.is_some()
        };
        selection.chosen().filter(has_arrived).collect()
    }

    /// What `make` gives for one of the offered topics that `suits`, at the learner's tier. The
    /// topics are tried in a random order, or in a homework the least asked first.
    pub(super) fn choose<T>(
        &self,
        asker: Asker,
        suits: impl Fn(Topic) -> bool,
        rng: &mut Stream,
        mut make: impl FnMut(&Marker, &mut Stream) -> Option<T>,
    ) -> Option<(Marker, T)> {
        let mut left = self.offered();
        left.retain(|&topic| suits(topic));
        while !left.is_empty() {
            let topic = match self.course.deck {
                Some(_) => deck::due(left.iter().copied(), self.learner, &[], rng)?,
                None => left[rng.index(left.len())],
            };
            left.retain(|&other| other != topic);
            let marker = self.marker(asker, topic);
            if let Some(made) = make(&marker, rng) {
                return Some((marker, made));
            }
        }
        None
    }

    /// Plain arithmetic, if the course has it.
    pub(super) fn arithmetic(&self, asker: Asker) -> Option<Marker> {
        self.offered().contains(&Topic::default()).then(|| self.marker(asker, Topic::default()))
    }

    fn marker(&self, asker: Asker, topic: Topic) -> Marker {
        let (level, course) = (self.level, self.course.clone());
        let tier = match topic == Topic::PACK {
            true => 1,
            false => course.tier(topic, level, self.learner),
        };
        let own = self.learner.answers().iter().filter(|it| it.topic == topic);
        let asked = own.filter(|_| course.deck.is_some()).map(|it| it.prompt.clone()).collect();
        Marker { asker, topic, tier, level, course, has_counted: false, asked }
    }
}
