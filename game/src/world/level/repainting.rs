//! New colours for what never moves, while all else goes on as it stands.

use super::building::build_level;
use crate::drawing::{new_scene, Stage};
use crate::world::play::Play;
use crate::world::prelude::*;
use fyrox::script::ScriptMessageSender;

/// Builds the level again, apart, and takes only its merged meshes, its light and its air. False
/// if it has not come out the same, as after a change of topics that leaves a room out.
pub(crate) fn repaint(play: &mut Play, messages: &ScriptMessageSender) -> bool {
    let mut twin = Play::new((*play.content).clone(), Stage::default());
    (twin.run, twin.course) = (play.run.clone(), play.course.clone());
    (twin.settings, twin.homework) = (play.settings.clone(), play.homework.clone());
    let (scene, node) = (&mut new_scene(), Handle::NONE);
    build_level(&play.content.maze, &mut Tick { play: &mut twin, scene, node, dt: 0.0, messages });
    let is_same = twin.world.plan == play.world.plan;
    if is_same {
        play.stage.repaint(&twin.stage);
        (play.world.light, play.world.reverb) = (twin.world.light, twin.world.reverb);
    }
    is_same
}
