//! The topics, in groups that each fit a phone's screen.

use super::rows::Row;
use crate::world::play::Play;
use maths::learning::{Course, Selection};
use maths::question::{Strand, Topic};

/// The campaign's nine categories, or the other topics of a strand.
#[derive(Clone, Copy, PartialEq)]
pub struct Group(Option<Strand>);

impl Group {
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Strand::ALL.into_iter().map(Some)).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0.map_or("The usual nine", Strand::name)
    }

    pub fn topics(self) -> Vec<Topic> {
        let group = |topic: &Topic| (!topic.is_category()).then_some(topic.strand);
        Topic::all().filter(|topic| group(topic) == self.0).collect()
    }
}

/// A group's topics, or with none the list of groups.
pub fn rows(group: Option<Group>) -> Vec<Row> {
    let Some(group) = group else {
        return Group::all().map(Row::Group).chain([Row::Currency]).collect();
    };
    let topics = group.topics().into_iter().map(Row::Topic);
    [Row::Groups("All strands", "◀ BACK"), Row::Whole(group)].into_iter().chain(topics).collect()
}

pub fn note(course: &Course) -> &'static str {
    match course.pack {
        Some(_) => "A pack replaces these topics. QUESTIONS can remove it.",
        None => "Locks ask what is on. Each run keeps its own topics.",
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
