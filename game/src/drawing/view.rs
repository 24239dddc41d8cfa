//! What the camera sees, in the window's own shape.

use super::Framing;
use crate::base::prelude::*;
use fyrox::core::math::{aabb::AxisAlignedBoundingBox, frustum::Frustum, Matrix4Ext};
use fyrox::scene::camera::Projection;

/// The narrowest view from side to side, in radians, as on a phone held upright.
const NARROWEST: f32 = 1.15;
/// Pixels along a side that smoothing the edges may go up to.
const LARGEST: f32 = 4096.0;

pub struct View {
    pub viewport: Rect<i32>,
    pub camera: Matrix4<f32>,
    pub eye: Vector3<f32>,
    pub to_clip: Matrix4<f32>,
    pub brightness: f32,
    /// It is drawn at more than full scale.
    pub is_fine: bool,
    /// Its viewport has the pixels that will be drawn.
    is_final: bool,
    frustum: Frustum,
}

impl View {
    pub fn new(projection: &Projection, place: Matrix4<f32>, framing: &Framing) -> Self {
        let window = framing.window.sup(&Vector2::new(1, 1));
        let aspect = window.x as f32 / window.y as f32;
        let fov = if let Projection::Perspective(lens) = projection { lens.fov } else { 1.2 };
        let half_height = ((fov + framing.widening).clamp(0.2, 2.6) / 2.0).tan();
        let half_height = half_height.max((NARROWEST / 2.0).tan() / aspect);
        let near = projection.z_near().max(0.01);
        let far = projection.z_far().max(near + 1.0);
        let lens = Matrix4::new_perspective(aspect, half_height.atan() * 2.0, near, far);
        let from = Point3::from(place.position());
        let to_clip = lens * Matrix4::look_at_rh(&from, &(from + place.look()), &place.up());
        Self {
            viewport: Rect::new(0, 0, window.x as i32, window.y as i32),
            camera: place,
            eye: place.position(),
            to_clip,
            brightness: framing.brightness,
            is_fine: false,
            is_final: false,
            frustum: Frustum::from_view_projection_matrix(to_clip).unwrap_or_default(),
        }
    }

    /// The same view in more or fewer pixels.
    pub fn scaled(self, scale: f32) -> Self {
        let size = self.viewport.size.cast::<f32>();
        let scale = scale.min((LARGEST / size.max()).max(1.0));
        let size = size.map(|pixels| ((pixels * scale).round() as i32).max(1));
        Self {
            viewport: Rect::new(0, 0, size.x, size.y),
            is_fine: scale > 1.0,
            is_final: true,
            ..self
        }
    }

    /// Where a place is in the picture, with the middles of pixels at whole numbers. It is NaN
    /// where that cannot be told.
    pub fn pixel_of(&self, at: Vector3<f32>) -> Vector2<f32> {
        let clip = self.to_clip * at.push(1.0);
        let depth = if self.is_final && clip.w > 0.1 { clip.w } else { f32::NAN };
        let half = self.viewport.size.cast::<f32>() / 2.0;
        (clip.xy() / depth).add_scalar(1.0).component_mul(&half).add_scalar(-0.5)
    }

    /// False only for a box that is wholly outside the picture.
    pub fn may_show(&self, bounds: &AxisAlignedBoundingBox) -> bool {
        let (centre, half) = (bounds.center(), bounds.half_extents());
        self.frustum
            .planes
            .iter()
            .all(|plane| plane.dot(&centre) + plane.normal.abs().dot(&half) >= 0.0)
    }
}

/// True only for a triangle, given by [`View::pixel_of`], that faces away or lies between the
/// middles of pixels. Most of a distant body's do.
pub fn colours_nothing([a, b, c]: [Vector2<f32>; 3]) -> bool {
    /// Pixels by which a GPU's rounding may move an edge.
    const SLACK: f32 = 0.02;
    let area = (b - a).perp(&(c - a));
    if area.is_nan() || area <= 0.0 {
        return area <= 0.0;
    }
    // Adding this rounds down with a cast, for anything in or near the picture.
    let floor = |v: f32| ((v + 4096.0) as i32 - 4096) as f32;
    let first = a.inf(&b).inf(&c).map(|v| floor(v - SLACK) + 1.0);
    let span = a.sup(&b).sup(&c).map(|v| floor(v + SLACK)) - first;
    let covers = |&(x, y): &(f32, f32)| {
        let middle = first + Vector2::new(x, y);
        let inside = |from: Vector2<f32>, to: Vector2<f32>| {
            (to - from).perp(&(middle - from)) >= -SLACK * (to - from).abs().sum()
        };
        x <= span.x && y <= span.y && inside(a, b) && inside(b, c) && inside(c, a)
    };
    span.min() < 0.0
        || (span.max() <= 1.0
            && ![(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].iter().any(covers))
}

pub fn distance_to(bounds: &AxisAlignedBoundingBox, point: Vector3<f32>) -> f32 {
    point.sup(&bounds.min).inf(&bounds.max).metric_distance(&point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_triangle_with_no_pixel_in_it_is_dropped() {
        let dropped = |corners: [[f32; 2]; 3]| colours_nothing(corners.map(Vector2::from));
        assert!(!dropped([[4.8, 6.8], [5.4, 6.9], [4.9, 7.4]]));
        assert!(dropped([[4.8, 6.8], [4.9, 7.4], [5.4, 6.9]]), "it faces away");
        assert!(dropped([[5.1, 6.0], [5.9, 6.0], [5.5, 40.0]]), "it is between two columns");
        assert!(dropped([[4.9, 7.6], [5.6, 6.9], [5.7, 7.7]]), "it only comes near");
        assert!(!dropped([[f32::NAN, 0.0], [1.0, 0.0], [0.0, 1.0]]));
    }
}
