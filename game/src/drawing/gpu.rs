//! Buffers and targets.

use super::batch::{Vertex, ATTRIBUTES};
use fyrox::core::math::{Rect, TriangleDefinition};
use fyrox::graphics::{
    buffer::BufferUsage,
    error::FrameworkError,
    framebuffer::{Attachment, GpuFrameBuffer},
    geometry_buffer::*,
    gpu_texture::PixelKind,
    server::GraphicsServer,
};

pub type Drawn<T> = Result<T, FrameworkError>;

pub fn upload(
    server: &dyn GraphicsServer,
    vertices: &[Vertex],
    triangles: &[TriangleDefinition],
) -> Drawn<GpuGeometryBuffer> {
    let attribute = |(location, component_count)| {
        let (kind, normalized, divisor) = (AttributeKind::Float, false, 0);
        AttributeDefinition { location, kind, component_count, normalized, divisor }
    };
    let attributes: &Vec<_> = &(0..).zip(ATTRIBUTES).map(attribute).collect();
    let data = VertexBufferData::new((!vertices.is_empty()).then_some(vertices));
    let usage =
        if vertices.is_empty() { BufferUsage::DynamicDraw } else { BufferUsage::StaticDraw };
    server.create_geometry_buffer(GpuGeometryBufferDescriptor {
        name: "World",
        buffers: &[VertexBufferDescriptor { usage, attributes, data }],
        usage: BufferUsage::DynamicDraw,
        elements: ElementsDescriptor::Triangles(triangles),
    })
}

/// Somewhere to draw that is not the window.
pub fn target(server: &dyn GraphicsServer, viewport: Rect<i32>) -> Drawn<GpuFrameBuffer> {
    let (width, height) = (viewport.w() as usize, viewport.h() as usize);
    let layer = |kind| server.create_2d_render_target("World", kind, width, height);
    let depth = Attachment::depth_stencil(layer(PixelKind::D24S8)?);
    server.create_frame_buffer(Some(depth), vec![Attachment::color(layer(PixelKind::RGBA8)?)])
}
