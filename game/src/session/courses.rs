//! Whose questions are in force.
//!
//! `Play::course` is the course of the run that is being played, or at the title that of the next
//! new run. A run brings its own along, and the title's comes back afterwards.

use crate::input::packs::PackFile;
use crate::world::play::Play;
use maths::learning::Course;

pub(super) struct Courses {
    /// The title's course, and whether it is a teacher's.
    usual: (Course, bool),
    /// Files of questions that wait for the next input.
    pub offered: Vec<PackFile>,
}

impl Courses {
    /// The title's is the one that is in force now.
    pub fn new(play: &Play) -> Self {
        Self { usual: (play.course.clone(), play.class), offered: Vec::new() }
    }

    pub fn back_to_title(&self, play: &mut Play) {
        (play.course, play.class) = self.usual.clone();
    }

    /// Keeps what the player has chosen since the course was `before`. False if that is nothing.
    pub fn keep_choice(&mut self, before: &Course, play: &mut Play) -> bool {
        let asks_as_before =
            |it: &Course| it.selection == before.selection && it.pack == before.pack;
        if asks_as_before(&play.course) {
            return false;
        }
        if !play.class && play.course.selection != before.selection {
            play.settings.selection = play.course.selection.clone();
        }
        // What is chosen in a run that follows the title's course holds for the next run too.
        if asks_as_before(&self.usual.0) && self.usual.1 == play.class {
            self.usual.0 = play.course.clone();
        } else {
            self.follow_settings(play);
        }
        true
    }

    pub fn follow_settings(&mut self, play: &Play) {
        if !self.usual.1 {
            self.usual.0.selection = play.settings.selection.clone();
        }
    }
}

/// A line for the player, if a teacher's pack is in force.
pub(super) fn announcement(course: &Course) -> Option<String> {
    let count = course.pack.as_ref()?.entries().len() as i64;
    Some(format!(
        "✓ Playing with a teacher's pack of {}.",
        maths::number::written::counted(count, "question")
    ))
}
