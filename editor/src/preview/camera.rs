//! Reads and moves the front tab's camera.

use super::landmarks::Survey;
use crate::tab::Tab;
use backrooms::world::prelude::*;
use fyroxed_base::{scene::GameScene, Editor};

/// Angles are in radians, and the pitch is below level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub at: Vector3<f32>,
    pub yaw: f32,
    pub pitch: f32,
}

pub fn eye(editor: &Editor) -> Option<Eye> {
    let tab = Tab::of(editor)?;
    let camera = &tab.scene.camera_controller;
    Some(Eye {
        at: tab.graph[camera.camera].global_position(),
        yaw: camera.yaw(),
        pitch: camera.pitch(),
    })
}

pub fn is_above(editor: &Editor, survey: &Survey) -> bool {
    eye(editor).is_some_and(|eye| eye.at.y > survey.wall_height)
}

pub fn put(editor: &mut Editor, Eye { at, yaw, pitch }: Eye) {
    let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()
    else {
        return;
    };
    let camera = &mut scene.camera_controller;
    camera.set_yaw(yaw);
    camera.set_pitch(pitch);
    // It hangs behind the pivot that it circles.
    let ahead = at_height(Point::from_heading(yaw) * pitch.cos(), -pitch.sin());
    editor.engine.scenes[scene.scene].graph[camera.pivot]
        .set_position(at - ahead * camera.z_offset);
    // The editor would sleep before the move had shown.
    editor.message_sender.send(fyroxed_base::Message::ForceSync);
}
