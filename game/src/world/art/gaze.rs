//! Turns an entity's head to the player, on top of whatever its clips do.

use crate::world::prelude::*;

/// Metres within which a head follows the player.
const RANGE: f32 = 18.0;
/// Radians that a head may look up or down.
const NOD: f32 = 0.7;
/// The share of what is left that it turns in a second. It is there well before its body.
const QUICKNESS: f32 = 9.0;

#[derive(Clone, Debug)]
pub(super) struct Gaze {
    head: Handle<Node>,
    /// Radians that it may turn to each side.
    limit: f32,
    /// Radians to the left, and down.
    angles: Vector2<f32>,
}

impl Gaze {
    pub fn new(head: Handle<Node>, degrees: f32) -> Self {
        Self { head, limit: degrees.to_radians(), angles: Vector2::zeros() }
    }

    /// With no target, it looks ahead again.
    pub fn follow(&mut self, graph: &mut Graph, heading: f32, at: Option<Vector3<f32>>, dt: f32) {
        let Ok(head) = graph.try_get_node(self.head) else { return };
        let body = turned(heading);
        let way = at.map(|at| body.inverse() * (at - head.global_position()));
        let wanted = way.filter(|way| way.norm() < RANGE).and_then(|way| {
            let (aside, down) = (way.x.atan2(way.z), (-way.y).atan2(way.xz().norm()));
            let within = Vector2::new(aside.clamp(-self.limit, self.limit), down.clamp(-NOD, NOD));
            (aside.abs() < self.limit + NOD).then_some(within)
        });
        self.angles = self.angles.lerp(&wanted.unwrap_or_default(), (QUICKNESS * dt).min(1.0));
        let turn = UnitQuaternion::new(Vector3::y() * self.angles.x)
            * UnitQuaternion::new(Vector3::x() * self.angles.y);
        let neck = body.inverse() * graph.global_rotation(head.parent());
        // No clip sets this rotation, so the turn never adds up.
        graph[self.head].local_transform_mut().set_pre_rotation(neck.inverse() * turn * neck);
    }
}
