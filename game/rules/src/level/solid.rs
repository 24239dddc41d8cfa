//! The boxes that stand for colliders when paths and shadows are worked out.

use crate::level::point::Point;

/// A box in the world. It may lean, as a ramp does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// x, y (up) and z.
    pub centre: [f32; 3],
    /// The box's own three directions, each of length one.
    pub axes: [[f32; 3]; 3],
    /// Half its size along each of those.
    pub half: [f32; 3],
}

impl Solid {
    /// A box that stands on the floor. `size` is its width, height and depth.
    pub fn upright(at: Point, heading: f32, size: [f32; 3]) -> Self {
        let (sin, cos) = heading.sin_cos();
        Self {
            centre: [at.x, size[1] / 2.0, at.z],
            axes: [[cos, 0.0, -sin], [0.0, 1.0, 0.0], [sin, 0.0, cos]],
            half: size.map(|length| length / 2.0),
        }
    }

    pub fn at(&self) -> Point {
        Point::new(self.centre[0], self.centre[2])
    }

    /// How far it reaches from its centre along the world's x (0), y (1) or z (2).
    pub fn reach(&self, world_axis: usize) -> f32 {
        (0..3).map(|own| self.axes[own][world_axis].abs() * self.half[own]).sum()
    }

    pub fn top(&self) -> f32 {
        self.centre[1] + self.reach(1)
    }

    pub fn bottom(&self) -> f32 {
        self.centre[1] - self.reach(1)
    }

    /// Wider by `margin` on every side, and no taller.
    pub fn widened(mut self, margin: f32) -> Self {
        for (half, axis) in self.half.iter_mut().zip(self.axes) {
            if axis[1].abs() < 0.7 {
                *half += margin;
            }
        }
        self
    }

    /// The height of its upper face over a place, if it covers that place.
    pub fn top_at(&self, place: Point) -> Option<f32> {
        let offset = place - self.at();
        let (mut low, mut high) = (f32::MIN, f32::MAX);
        for (axis, half) in self.axes.iter().zip(self.half) {
            let along = axis[0] * offset.x + axis[2] * offset.z;
            if axis[1].abs() > 1e-4 {
                let (a, b) = ((-half - along) / axis[1], (half - along) / axis[1]);
                (low, high) = (low.max(a.min(b)), high.min(a.max(b)));
            } else if along.abs() > half {
                return None;
            }
        }
        (low <= high).then_some(self.centre[1] + high)
    }
}
