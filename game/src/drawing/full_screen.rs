//! Fills a target from one picture, through a shader.

use super::batch::Vertex;
use super::gpu::{self, Drawn};
use fyrox::core::math::{Rect, TriangleDefinition};
use fyrox::graphics::{
    framebuffer::{DrawCallStatistics, GpuFrameBuffer},
    geometry_buffer::GpuGeometryBuffer,
    gpu_texture::GpuTexture,
    server::GraphicsServer,
    DrawParameters, ElementRange,
};
use fyrox::renderer::cache::shader::{binding, RenderMaterial, RenderPassContainer};
use fyrox::renderer::SceneRenderPassContext;

pub struct FullScreen {
    shader: RenderPassContainer,
    /// One triangle that covers the target.
    triangle: GpuGeometryBuffer,
}

impl FullScreen {
    /// The shader has a pass named `Cover`, and a texture named `picture`.
    pub fn new(server: &dyn GraphicsServer, shader: &str) -> Drawn<Self> {
        let mut corners = [Vertex::default(); 3];
        (corners[1][0], corners[2][1]) = (2.0, 2.0);
        Ok(Self {
            shader: RenderPassContainer::from_str(server, shader)?,
            triangle: gpu::upload(server, &corners, &[TriangleDefinition([0, 1, 2])])?,
        })
    }

    pub fn draw(
        &self,
        ctx: &mut SceneRenderPassContext,
        picture: &GpuTexture,
        target: &GpuFrameBuffer,
        viewport: Rect<i32>,
    ) -> Drawn<DrawCallStatistics> {
        let sampler = &ctx.renderer_resources.linear_clamp_sampler;
        let (cull_face, depth_test, depth_write) = Default::default();
        self.shader.run_pass(
            1,
            &"Cover".into(),
            target,
            &self.triangle,
            viewport,
            &RenderMaterial::from([binding("picture", (picture, sampler))]),
            ctx.uniform_buffer_cache,
            ElementRange::Full,
            Some(&DrawParameters { cull_face, depth_test, depth_write, ..Default::default() }),
        )
    }
}
