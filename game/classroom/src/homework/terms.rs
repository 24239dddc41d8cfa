//! What a link says besides its questions.

use super::assignment::{Comfort, Homework};
use super::error::HomeworkError;
use maths::learning::{Course, Pack, Selection};
use maths::question::Topic;
use serde::{Deserialize, Serialize};

/// The topics that a strand's name or `everything` stands for in a homework's link. A homework's
/// id and its codes' columns follow from its topics, so this list never grows.
const GROUPED: &str = "\
    arithmetic percentages order-of-operations powers surds place-value decimals \
    factors-and-primes equivalent-fractions fractions-of-amounts adding-fractions \
    multiplying-fractions fractions-decimals-percentages rounding standard-form \
    polynomial-constant linear-equation logarithms substitution expanding-and-factorising \
    sequences coordinates straight-line-graphs changing-the-subject inequalities \
    simultaneous-equations quadratics ratios units-and-scales proportion speed-and-density \
    interest sine perimeter-and-area circles volume angles-on-lines angles-in-polygons \
    pythagoras trigonometry similar-shapes transformations averages reading-charts probability \
    venn-diagrams";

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
            "goal" if self.is_homework() => self.goal = Some(Homework::read_goal(value)?),
            "title" if self.is_homework() => self.title = Homework::read_title(value)?,
            _ => {}
        }
        for (_, switch) in self.comfort.switches().into_iter().filter(|(own, _)| *own == name) {
            *switch = !matches!(value, "0" | "false");
        }
        Ok(())
    }

    /// Reads a link's `categories`, which must come after its `homework`.
    pub fn read_topics(&self, list: &str) -> Result<Vec<Topic>, String> {
        let is_grouped = |topic: &Topic| GROUPED.split(' ').any(|id| id == topic.id);
        match self.is_homework() {
            true => Selection::read_grouping(list, is_grouped),
            false => Selection::read_topics(list),
        }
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
        let serial = self.serial.ok_or(HomeworkError::NoHomework)?;
        let goal = self
            .goal
            .filter(|_| selection.is_some() || pack.is_some())
            .ok_or(HomeworkError::CutShort)?;
        let course = Course::new(selection.unwrap_or_default(), pack);
        Ok(Homework { course, goal, title: self.title.clone(), serial, comfort: self.comfort })
    }
}
