//! Whose questions are in force.
//!
//! `Play::course` is the course of the run that is being played, or at the title that of the next
//! new run. A run brings its own along, and the title's comes back afterwards.

use super::Session;
use crate::input::packs::PackFile;
use crate::modes::campaign::Saves;
use crate::world::prelude::*;
use maths::learning::Course;

impl Session {
    /// The file is opened in the next update.
    pub fn open_pack(&mut self, file: PackFile) {
        self.offered.push(file);
    }

    /// A file that is refused leaves the questions as they were.
    pub(super) fn take_pack(&mut self, file: &PackFile) {
        match file.open(&self.font, self.play.content.last_level()) {
            Ok(pack) => {
                self.play.course.pack = Some(pack);
                self.announce_pack();
            }
            Err(problem) => self.tell(format!("✗ Not loaded: {problem}")),
        }
    }

    pub(super) fn announce_pack(&mut self) {
        let Some(count) = self.play.course.pack.as_ref().map(|pack| pack.entries().len()) else {
            return;
        };
        let plural = if count == 1 { "" } else { "s" };
        self.tell(format!("✓ Playing with a teacher's pack of {count} question{plural}."));
    }

    /// Runs something with which the player may change the course, and keeps what they chose.
    pub(super) fn choosing(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        choose: impl FnOnce(&mut Self),
    ) {
        let asked = |course: &Course| (course.selection.clone(), course.pack.clone());
        let before = asked(&self.play.course);
        choose(self);
        let (now, (usual, usual_is_class)) = (asked(&self.play.course), &mut self.usual);
        if now == before {
            return;
        }
        if !self.class && now.0 != before.0 {
            self.play.settings.selection = now.0;
        }
        // What is chosen in a run that follows the title's course holds for the next run too.
        if asked(usual) == before && *usual_is_class == self.class {
            *usual = self.play.course.clone();
        } else if !*usual_is_class {
            usual.selection = self.play.settings.selection.clone();
        }
        self.with_mode(scene, ui, |mode, ctx| mode.keep(ctx));
    }

    /// The saved runs, and which of them CONTINUE leads to.
    pub(super) fn saved_runs(&mut self) -> (Saves, Option<usize>) {
        let saves: Saves = self.profile.load();
        let link = self.class.then_some((&self.play, self.seed, self.screens.title.maths));
        let latest = saves.to_continue(link);
        (saves, latest)
    }
}
