//! Pictures of a frame. The window cannot be read back, so the frame is drawn a second time.

use crate::base::prelude::*;
use fyrox::graphics::{
    error::FrameworkError,
    framebuffer::{GpuFrameBuffer, ReadTarget},
};
use fyrox::gui::draw::DrawingContext;
use fyrox::renderer::{ui_renderer::UiRenderContext, SceneRenderPassContext};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};
use fyrox::scene::{camera::CameraBuilder, collider::BitMask};

/// A camera for pictures of a screen with no world. The engine runs a pass only for a camera.
#[derive(Default)]
pub struct SpareCamera(Option<Handle<Node>>);

impl SpareCamera {
    pub fn keep(&mut self, graph: &mut Graph, is_needed: bool) {
        if let Some(camera) = self.0.take_if(|_| !is_needed) {
            graph.remove_node(camera);
        } else if is_needed && self.0.is_none() {
            let camera = CameraBuilder::new(BaseBuilder::new()).build(graph);
            graph[camera].render_mask.set_value_silent(BitMask::none());
            self.0 = Some(camera.to_base());
        }
    }
}

/// Draws the UI over `target` and reads it back.
pub fn finish(
    ctx: &mut SceneRenderPassContext,
    target: &GpuFrameBuffer,
    viewport: Rect<i32>,
    ui: &DrawingContext,
) -> Result<Option<Texture>, FrameworkError> {
    ctx.ui_renderer.render(UiRenderContext {
        server: ctx.server,
        viewport,
        frame_buffer: target,
        frame_width: viewport.w() as f32,
        frame_height: viewport.h() as f32,
        drawing_context: ui,
        renderer_resources: ctx.renderer_resources,
        texture_cache: ctx.texture_cache,
        uniform_buffer_cache: ctx.uniform_buffer_cache,
        render_pass_cache: ctx.shader_cache,
        uniform_memory_allocator: ctx.uniform_memory_allocator,
        resource_manager: ctx.resource_manager,
    })?;
    let (width, height) = (viewport.w() as u32, viewport.h() as u32);
    Ok(target.read_pixels(ReadTarget::Color(0)).and_then(|bytes| {
        let top_first = bytes.chunks(width as usize * 4).rev();
        let rgb = top_first.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied();
        Texture::from_bytes(
            TextureKind::Rectangle { width, height },
            TexturePixelKind::RGB8,
            rgb.collect(),
        )
    }))
}
