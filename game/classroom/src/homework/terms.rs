//! What a link says besides its questions.

use super::error::{Fault, HomeworkError};
use super::{one_line, Homework};
use maths::learning::{Course, Pack, Selection};
use serde::{Deserialize, Serialize};

/// What a link switches off, for that visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Comfort {
    pub no_jumpscares: bool,
    pub no_entities: bool,
    pub no_guns: bool,
}

impl Comfort {
    /// Each switch, by its parameter's name.
    pub(super) fn switches(&mut self) -> [(&'static str, &mut bool); 3] {
        let Self { no_jumpscares, no_entities, no_guns } = self;
        [("no-guns", no_guns), ("no-jumpscares", no_jumpscares), ("no-entities", no_entities)]
    }
}

/// A link's parameters, as they are read one by one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// These hold with a homework or without.
    pub comfort: Comfort,
    serial: Option<u32>,
    goal: Option<u32>,
    title: String,
}

impl Terms {
    /// `goal` and `title` count only after `homework`: alone, they may be the site's own.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), HomeworkError> {
        match name {
            // A link that is written by hand may have any word.
            "homework" => {
                self.serial = Some(value.parse().unwrap_or(crc32fast::hash(value.as_bytes())))
            }
            "goal" if self.is_homework() => self.goal = Some(read_goal(value)?),
            "title" if self.is_homework() => self.title = read_title(value)?,
            _ => {}
        }
        for (_, switch) in self.comfort.switches().into_iter().filter(|(own, _)| *own == name) {
            *switch = !matches!(value, "0" | "false");
        }
        Ok(())
    }

    pub fn is_homework(&self) -> bool {
        self.serial.is_some()
    }

    /// The homework on the link's topics or its pack. A link with neither has lost its end, and so
    /// has one with no goal, which is the last parameter.
    pub fn homework(
        &self,
        selection: Option<Selection>,
        pack: Option<Pack>,
    ) -> Result<Homework, HomeworkError> {
        let serial = self.serial.ok_or(Fault::NoHomework)?;
        let goal =
            self.goal.filter(|_| selection.is_some() || pack.is_some()).ok_or(Fault::CutShort)?;
        let course = Course::new(selection.unwrap_or_default(), pack);
        Ok(Homework { course, goal, title: self.title.clone(), serial, comfort: self.comfort })
    }
}

pub(super) fn read_goal(text: &str) -> Result<u32, Fault> {
    let goal = text.trim().parse().ok();
    goal.filter(|goal| (1..=Homework::LARGEST_GOAL).contains(goal)).ok_or(Fault::Goal)
}

pub(super) fn read_title(text: &str) -> Result<String, Fault> {
    let title = one_line(text);
    (title.chars().count() <= Homework::LONGEST_TITLE).then_some(title).ok_or(Fault::LongTitle)
}
