//! Brings up to date what has been read from the prefabs, without reading them all again.

use super::Tuning;
use crate::world::content::{level_rows, Content, Entry};
use crate::world::level::LockStamps;
use crate::world::prelude::*;

impl Content {
    /// `scene` is what it was read from, and `level` is being played.
    pub(crate) fn tune(&mut self, tuning: &Tuning, scene: &ModelResource, level: u32) {
        fn each<T: Reflect + TypeUuidProvider>(tuning: &Tuning, entries: &mut [Entry<T>]) {
            for Entry { prefab, script } in entries {
                tuning.tweaks.iter().for_each(|tweak| tweak.tune_script(prefab, script));
            }
        }
        each(tuning, &mut self.items);
        each(tuning, &mut self.entities);
        each(tuning, &mut self.perks);
        for tweak in &tuning.tweaks {
            tweak.tune_script(&self.maze.player, &mut self.player);
            tweak.tune_script(&Some(scene.clone()), &mut self.sounds);
        }
        self.tweaks.extend_from_slice(&tuning.tweaks);
        if tuning.restamps() {
            self.locks = LockStamps::new(&self.maze);
            for (piece, ..) in &mut self.exhibits {
                *piece = piece.tuned(&self.tweaks).into();
            }
        }
        if tuning.repaints() {
            // Any other level is taken apart again when play comes to it.
            for (named, (.., palette)) in self.levels.iter_mut().zip(level_rows(&self.maze)) {
                (named.palette, named.is_loaded) = (palette, false);
            }
            self.fill_levels(level..=level);
        }
    }
}
