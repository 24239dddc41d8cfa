//! Drawing the world at another size than the window's. The UI goes on afterwards, and stays sharp.

use super::cover::Cover;
use super::gpu::{self, Drawn};
use fyrox::core::math::Rect;
use fyrox::graphics::{
    framebuffer::{DrawCallStatistics, GpuFrameBuffer},
    server::GraphicsServer,
};
use fyrox::renderer::SceneRenderPassContext;

pub struct Stretch {
    cover: Cover,
    target: Option<(Rect<i32>, GpuFrameBuffer)>,
}

impl Stretch {
    pub fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
        Ok(Self { cover: Cover::new(server, include_str!("stretch.shader"))?, target: None })
    }

    pub fn target(
        &mut self,
        server: &dyn GraphicsServer,
        size: Rect<i32>,
    ) -> Drawn<GpuFrameBuffer> {
        let kept = self.target.take().filter(|(own, _)| *own == size);
        let target = kept.map_or_else(|| gpu::target(server, size), |(_, target)| Ok(target))?;
        self.target = Some((size, target.clone()));
        Ok(target)
    }

    pub fn show(
        &self,
        ctx: &mut SceneRenderPassContext,
        picture: &GpuFrameBuffer,
        window: Rect<i32>,
    ) -> Drawn<DrawCallStatistics> {
        let picture = &picture.color_attachments()[0].texture;
        self.cover.draw(ctx, picture, &ctx.server.back_buffer(), window)
    }
}
