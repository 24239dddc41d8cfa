//! In a homework, some of a level's locks wear a seal in place of their question.

use super::{Chest, Exit, Maze};
use crate::world::prelude::*;

/// Seals the chest or the exit below `root`, if it is one of those that get a seal: three chests in
/// four, and with no entities the exit. Otherwise that keeps its dialog, where a hunted pupil is safe.
pub(super) fn seal(tick: &mut Tick, maze: &Maze, root: Handle<Node>, number: u32) {
    let play = &*tick.play;
    let (prefab, is_sealed) = match number {
        0 => (&maze.exit_seal, play.settings.peaceful),
        _ => (&maze.chest_seal, number % 4 != 1),
    };
    if !is_sealed || play.homework.is_none() || play.run.classic || !play.lesson().has_seals() {
        return;
    }
    let is_lock = &mut |node: &Node| node.has_script::<Chest>() || node.has_script::<Exit>();
    if let Some((lock, _)) = tick.scene.graph.find(root, is_lock) {
        tick.spawn_under(lock, prefab, Vector3::zeros(), UnitQuaternion::identity());
    }
}
