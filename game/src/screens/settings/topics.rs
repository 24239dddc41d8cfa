//! The topics, in groups that each fit a phone's screen.

use super::rows::Row;
use crate::world::play::Play;
use maths::learning::Selection;
use maths::question::{Strand, Topic};

/// The topics that the smallest window has room for. A longer group gives one's place to MORE.
const ROOM: usize = 10;

/// The campaign's nine categories, or the other topics of a strand, and the page that is open.
#[derive(Clone, Copy, PartialEq)]
pub struct Group(Option<Strand>, usize);

impl Group {
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Strand::ALL.into_iter().map(Some)).map(|strand| Self(strand, 0))
    }

    pub fn name(self) -> &'static str {
        self.0.map_or("The usual nine", Strand::name)
    }

    pub fn topics(self) -> Vec<Topic> {
        let group = |topic: &Topic| (!topic.is_category()).then_some(topic.strand);
        Topic::all().filter(|topic| group(topic) == self.0).collect()
    }

    pub fn rows(self) -> Vec<Row> {
        let topics = Vec::from_iter(self.topics().into_iter().map(Row::Topic));
        let pages =
            Vec::from_iter(topics.chunks(if topics.len() > ROOM { ROOM - 1 } else { ROOM }));
        let more = (pages.len() > 1).then(|| Row::More(Self(self.0, (self.1 + 1) % pages.len())));
        [&[Row::Groups, Row::Whole(self)][..], pages[self.1], more.as_slice()].concat()
    }

    pub fn is_first_page(self) -> bool {
        self.1 == 0
    }
}

/// Turns `topics` on, or off if they all are on. The error is a line for the player.
pub fn switch(play: &mut Play, topics: &[Topic]) -> Result<(), &'static str> {
    let selection = &mut play.course.selection;
    let mut chosen: Vec<Topic> = selection.chosen().collect();
    if topics.iter().all(|topic| chosen.contains(topic)) {
        chosen.retain(|topic| !topics.contains(topic));
    } else {
        chosen.extend(topics);
    }
    if chosen.is_empty() {
        return Err("At least one topic stays on. Turn another on first.");
    }
    *selection = Selection::new(chosen, selection.hardest_tier);
    Ok(())
}
