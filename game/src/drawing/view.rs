//! What the camera sees, in the window's own shape.

use super::Framing;
use crate::prelude::*;
use fyrox::core::math::{Matrix4Ext, Rect};
use fyrox::scene::camera::{Camera, Projection};

/// The narrowest view from side to side, in radians, as on a phone held upright.
const NARROWEST: f32 = 1.15;

pub struct View {
    pub viewport: Rect<i32>,
    pub camera: Matrix4<f32>,
    pub to_clip: Matrix4<f32>,
    /// Half the angle of floor, round the eye, that can be in the picture.
    pub half_angle: f32,
    pub brightness: f32,
}

impl View {
    pub fn new(camera: &Camera, framing: &Framing) -> Self {
        let window = framing.window.sup(&Vector2::new(1, 1));
        let aspect = window.x as f32 / window.y as f32;
        let projection = camera.projection();
        let fov = if let Projection::Perspective(lens) = projection { lens.fov } else { 1.2 };
        let half_height = ((fov + framing.widening).clamp(0.2, 2.6) / 2.0)
            .tan()
            .max((NARROWEST / 2.0).tan() / aspect);
        let near = projection.z_near().max(0.01);
        let lens = Matrix4::new_perspective(
            aspect,
            half_height.atan() * 2.0,
            near,
            projection.z_far().max(near + 1.0),
        );
        let place = camera.global_transform();
        let from = Point3::from(place.position());
        // The corners of a tilted picture reach further round the eye than its sides do.
        let tilt = place.look().y.abs().min(1.0).asin();
        let half_angle = (half_height * aspect).atan2(tilt.cos() - half_height * tilt.sin());
        Self {
            viewport: Rect::new(0, 0, window.x as i32, window.y as i32),
            camera: place,
            to_clip: lens * Matrix4::look_at_rh(&from, &(from + place.look()), &place.up()),
            half_angle: half_angle + 0.05,
            brightness: framing.brightness,
        }
    }
}
