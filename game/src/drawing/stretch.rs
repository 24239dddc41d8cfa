//! Drawing the world at another size than the window's. The UI goes on afterwards, and stays sharp.

use super::gpu::{self, Drawn};
use fyrox::core::math::{Rect, TriangleDefinition};
use fyrox::graphics::{
    framebuffer::{DrawCallStatistics, GpuFrameBuffer},
    geometry_buffer::GpuGeometryBuffer,
    server::GraphicsServer,
    DrawParameters, ElementRange,
};
use fyrox::renderer::cache::shader::{binding, RenderMaterial, RenderPassContainer};
use fyrox::renderer::SceneRenderPassContext;

pub struct Stretch {
    shader: RenderPassContainer,
    /// One triangle that covers the window.
    cover: GpuGeometryBuffer,
    target: Option<(Rect<i32>, GpuFrameBuffer)>,
}

impl Stretch {
    pub fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
        let mut corners = [[0.0; 15]; 3];
        (corners[1][0], corners[2][1]) = (2.0, 2.0);
        Ok(Self {
            shader: RenderPassContainer::from_str(server, include_str!("stretch.shader"))?,
            cover: gpu::upload(server, &corners, &[TriangleDefinition([0, 1, 2])])?,
            target: None,
        })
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
        let sampler = &ctx.renderer_resources.linear_clamp_sampler;
        let (cull_face, depth_test, depth_write) = Default::default();
        self.shader.run_pass(
            1,
            &"Stretch".into(),
            &ctx.server.back_buffer(),
            &self.cover,
            window,
            &RenderMaterial::from([binding("picture", (picture, sampler))]),
            ctx.uniform_buffer_cache,
            ElementRange::Full,
            Some(&DrawParameters { cull_face, depth_test, depth_write, ..Default::default() }),
        )
    }
}
