//! Draws a game's level into another program's scene, as the editor's preview needs.

use super::{gpu::Drawn, pass::WorldPass, view::View, Framing, Stage};
use crate::base::prelude::*;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPassContext};

/// Metres, which takes in the largest level from above.
const FURTHEST: f32 = 1500.0;
/// The nearest that is drawn, as a share of the eye's height. Any less, and from far above a stain
/// could not be told from its floor.
const NEAREST: f32 = 0.03;

#[derive(Default)]
pub struct Viewer(Option<WorldPass>);

impl Viewer {
    /// Paints over the scene that is being rendered, from that scene's camera.
    pub fn draw(
        &mut self,
        ctx: SceneRenderPassContext,
        stage: &Stage,
        level: &Scene,
    ) -> Drawn<RenderPassStatistics> {
        let pass = match &mut self.0 {
            Some(pass) => pass,
            none => none.insert(WorldPass::new(ctx.server, Stage::default())?),
        };
        pass.surround = Some(Color::opaque(24, 22, 18));
        let (observer, target) = (ctx.observer, ctx.framebuffer);
        let place = ctx.scene.graph[observer.handle].global_transform();
        let near = observer.position.translation.y * NEAREST;
        let lens = observer.projection.clone().with_z_near(near).with_z_far(FURTHEST);
        let window = observer.viewport.size.map(|pixels| pixels as u32);
        let view =
            View::new(&lens, place, &Framing { window, brightness: 1.0, ..Framing::default() });

        let ctx = &mut SceneRenderPassContext { scene: level, ..ctx };
        let (lamps, shared) = (stage.lamps(), &mut *stage.0.borrow_mut());
        pass.look(ctx, shared, &view)?;
        pass.draw(ctx, target, &view, shared.seen.as_ref(), &shared.motion, (lamps, shared.outages))
    }
}
