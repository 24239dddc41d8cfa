//! Squares that face the camera, laid out as the engine's own shaders do it.

use super::shape::Corner;
use crate::base::prelude::*;
use fyrox::core::math::Matrix4Ext;
use fyrox::scene::sprite::Sprite;

#[derive(Clone, Copy)]
pub struct Billboard {
    pub at: Vector3<f32>,
    /// Metres from its middle to a side.
    pub half: f32,
    /// Radians clockwise.
    pub turn: f32,
    pub colour: Color,
    /// Where its bottom left and its top right are on the texture.
    pub uv: [Vector2<f32>; 2],
}

impl Billboard {
    pub fn of(sprite: &Sprite, at: Vector3<f32>) -> Self {
        let rect = sprite.uv_rect();
        let flipped =
            |flip, first: f32, last: f32| if flip { (last, first) } else { (first, last) };
        let (left, right) = flipped(sprite.is_flip_x(), rect.x(), rect.x() + rect.w());
        let (top, bottom) = flipped(sprite.is_flip_y(), rect.y(), rect.y() + rect.h());
        Self {
            at,
            half: sprite.size() / 2.0,
            turn: sprite.rotation(),
            colour: sprite.color().linear_to_srgb(),
            uv: [Vector2::new(left, bottom), Vector2::new(right, top)],
        }
    }

    pub fn facing(&self, camera: &Matrix4<f32>) -> ([Corner; 4], Color) {
        // A camera's side is its left.
        let (right, up) = (-camera.side() * self.half, camera.up() * self.half);
        let (sin, cos) = self.turn.sin_cos();
        let (across, up) = (right * cos - up * sin, right * sin + up * cos);
        let corner = |(x, y): (usize, usize)| Corner {
            position: self.at + across * [-1.0, 1.0][x] + up * [-1.0, 1.0][y],
            normal: -camera.look(),
            uv: Vector2::new(self.uv[x].x, self.uv[y].y),
        };
        ([(0, 0), (1, 0), (1, 1), (0, 1)].map(corner), self.colour)
    }
}
