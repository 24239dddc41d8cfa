//! The view from above.

use super::arena::Arena;
use crate::modes::Context;
use crate::screens::{Binder, Show, Widget};
use crate::world::prelude::*;
use fyrox::scene::camera::{Camera, PerspectiveProjection, Projection};
use std::f32::consts::{FRAC_PI_2, PI};

/// Radians from side to side. The world is never drawn through a much narrower lens.
const ACROSS: f32 = 1.16;
/// Units of the window's height that are left to the HUD, above and below together.
const CLEAR: f32 = 104.0;

const MOST_MARKS: usize = 60;

pub struct Overview {
    pub is_on: bool,
    /// Stands for the player, who has no body to see.
    arrow: Widget,
    crosshair: Widget,
    /// From so high, a chest itself is a speck.
    marks: Vec<Widget>,
}

impl Overview {
    /// Finds its widgets in the layout that was opened last.
    pub fn bind(binder: &mut Binder) -> Self {
        let mark = |binder: &mut Binder, number| binder.any(&format!("Mark{number}"));
        Self {
            is_on: false,
            marks: binder.list("Mark", MOST_MARKS, mark),
            arrow: binder.any("You"),
            crosshair: binder.any("Crosshair"),
        }
    }

    pub fn update(&self, ctx: &mut Context, arena: &Arena) {
        ctx.ui.show(self.arrow, self.is_on);
        ctx.ui.show(self.crosshair, !self.is_on);
        for (node, is_on) in [(arena.eyes, !self.is_on), (arena.above, self.is_on)] {
            if let Ok(camera) = ctx.scene.graph.try_get_mut_of_type::<Camera>(node) {
                camera.set_enabled(is_on);
            }
        }
        for (index, &mark) in self.marks.iter().enumerate() {
            ctx.ui.show(mark, self.is_on && index < arena.chests.len());
        }
        if self.is_on {
            self.frame(ctx, arena);
        }
    }

    /// Fits the whole maze into the window, with its first row at the top as `map` prints it.
    fn frame(&self, ctx: &mut Context, arena: &Arena) {
        let (grid, space) = (&arena.round.grid, ctx.space.sup(&Vector2::repeat(CLEAR * 2.0)));
        let side = grid.open.columns() as f32 * grid.cell_size;
        let middle = Point::new(side / 2.0, side / 2.0);
        // The outer wall may lie under the HUD.
        let units_a_metre = (space.x / side).min((space.y - CLEAR) / (side - grid.cell_size));
        let half_width = (ACROSS / 2.0).tan();
        let height = space.x / 2.0 / units_a_metre / half_width;
        // The pass adds the player's own widening, which is meant for their eyes.
        let widening = (ctx.play.settings.widening as f32).to_radians();
        let fov = (half_width * space.y / space.x).atan() * 2.0 - widening;
        if let Ok(camera) = ctx.scene.graph.try_get_mut_of_type::<Camera>(arena.above) {
            let lens = PerspectiveProjection { fov, z_near: height / 2.0, z_far: height * 1.5 };
            camera.set_projection(Projection::Perspective(lens));
            camera.set_position(at_height(middle, height));
            camera.set_rotation(turned(PI) * UnitQuaternion::new(Vector3::x() * FRAC_PI_2));
        }
        let over = |at: Point| {
            Matrix3::new_translation(
                &(Vector2::new(at.x - middle.x, at.z - middle.z) * units_a_metre),
            )
        };
        for (&mark, chest) in self.marks.iter().zip(&arena.chests) {
            ctx.ui.transform(mark, over(chest.at));
        }
        let pose = &ctx.play.world.player;
        ctx.ui.transform(self.arrow, over(pose.feet.at) * Matrix3::new_rotation(PI - pose.heading));
    }
}
