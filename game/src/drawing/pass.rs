//! The render pass: chooses what is in view, and draws it.

use super::batch::{Batch, Layer, Vertex, ATTRIBUTES};
use super::gather::{Gathering, Known, MovingLight};
use super::view::View;
use super::{snapshot, Backdrop, Stage, Tint};
use crate::prelude::*;
use fyrox::core::{
    algebra::Vector4,
    math::{frustum::Frustum, Matrix4Ext},
    ImmutableString,
};
use fyrox::graphics::{
    buffer::BufferUsage,
    error::FrameworkError,
    framebuffer::GpuFrameBuffer,
    geometry_buffer::*,
    gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind},
    sampler::{GpuSampler, GpuSamplerDescriptor, MinificationFilter},
    server::GraphicsServer,
    BlendFactor, BlendFunc, BlendParameters, CompareFunc, CullFace, DrawParameters, ElementRange,
};
use fyrox::material::MaterialPropertyRef::Vector4Array;
use fyrox::renderer::cache::shader::{
    binding, property, PropertyGroup, RenderMaterial, RenderPassContainer,
};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::camera::Camera;
use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

/// Moving lights that one draw call can take. The shader has the same number.
const LIGHTS: usize = 4;

type Drawn<T> = Result<T, FrameworkError>;

pub struct WorldPass {
    stage: Stage,
    shader: RenderPassContainer,
    /// Used for every texture, whatever its own settings: anisotropy is ruinous on weak devices.
    sampler: GpuSampler,
    level: Option<Level>,
    /// Refilled in each frame with what moves.
    streams: Vec<GpuGeometryBuffer>,
}

struct Level {
    backdrop: Backdrop,
    light_map: GpuTexture,
    /// A buffer for each batch of each chunk.
    buffers: BTreeMap<(i32, i32), Vec<GpuGeometryBuffer>>,
    known: Known,
}

impl WorldPass {
    pub fn new(server: &dyn GraphicsServer, stage: Stage) -> Drawn<Self> {
        let min_filter = MinificationFilter::LinearMipMapLinear;
        let sampler = GpuSamplerDescriptor { min_filter, ..Default::default() };
        Ok(Self {
            stage,
            shader: RenderPassContainer::from_str(server, include_str!("world.shader"))?,
            sampler: server.create_sampler(sampler)?,
            level: None,
            streams: Vec::new(),
        })
    }

    fn draw(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        target: &GpuFrameBuffer,
        view: &View,
    ) -> Drawn<RenderPassStatistics> {
        let Some(level) = &mut self.level else {
            return Ok(RenderPassStatistics::default());
        };
        let (backdrop, graph, eye) = (&level.backdrop, &ctx.scene.graph, view.camera.position());
        let (heading, range) =
            (on_floor(view.camera.look()).heading(), *backdrop.palette.fog_distance);
        let in_view = &match backdrop.is_below(eye) {
            true => backdrop.grid.table(true),
            false => backdrop.grid.in_view(on_floor(eye), heading, view.half_angle, range),
        };
        let (camera, known) = (view.camera, &mut level.known);
        let mut moving = Gathering {
            graph,
            backdrop,
            in_view,
            camera,
            known,
            batches: Default::default(),
            lights: vec![],
        };
        moving.visit(&graph[graph.root()], Tint::default());
        let Gathering { batches, mut lights, .. } = moving;
        lights.sort_by(|a, b| a.at.metric_distance(&eye).total_cmp(&b.at.metric_distance(&eye)));

        while self.streams.len() < batches.0.len() {
            self.streams.push(upload(ctx.server, BufferUsage::DynamicDraw, &[], &[])?);
        }
        for (batch, stream) in batches.0.iter().zip(&self.streams) {
            stream.set_buffer_data_of_type(0, &batch.vertices);
            stream.set_triangles(&batch.triangles);
        }
        let seen = in_view.cells().filter(|&cell| in_view.get(cell) == Some(true));
        let chunks: BTreeSet<(i32, i32)> = seen.map(|cell| backdrop.chunk_of(cell)).collect();
        let fixed = chunks.iter().filter_map(|key| {
            Some(backdrop.chunks.get(key)?.0.iter().zip(level.buffers.get(key)?))
        });
        let frustum = Frustum::from_view_projection_matrix(view.to_clip).unwrap_or_default();
        let mut calls: Vec<(&Batch, &GpuGeometryBuffer)> = (batches.0.iter().zip(&self.streams))
            .chain(fixed.flatten().filter(|(batch, _)| frustum.is_intersects_aabb(&batch.bounds)))
            .collect();
        // Solids go from front to back, so that hidden pixels are never shaded.
        calls.sort_by_key(|(batch, _)| match batch.layer {
            Layer::Solid if !batch.in_front => (batch.layer, distance_to(batch, eye) as i32),
            Layer::Solid => (batch.layer, -1),
            _ => (batch.layer, i32::from(batch.in_front)),
        });

        let fog = *backdrop.palette.fog;
        target.clear(view.viewport, Some(fog), Some(1.0), Some(0));
        let mut statistics = RenderPassStatistics::default();
        let Self { shader, sampler, .. } = self;
        let painter = Painter {
            shader,
            sampler,
            backdrop,
            light_map: &level.light_map,
            target,
            view,
            lights,
        };
        for (batch, buffer) in calls {
            statistics += painter.paint(ctx, batch, buffer)?;
        }
        Ok(statistics)
    }
}

struct Painter<'a> {
    shader: &'a RenderPassContainer,
    sampler: &'a GpuSampler,
    backdrop: &'a Backdrop,
    light_map: &'a GpuTexture,
    target: &'a GpuFrameBuffer,
    view: &'a View,
    /// The nearest first.
    lights: Vec<MovingLight>,
}

impl Painter<'_> {
    fn paint(
        &self,
        ctx: &mut SceneRenderPassContext,
        batch: &Batch,
        buffer: &GpuGeometryBuffer,
    ) -> Drawn<fyrox::graphics::framebuffer::DrawCallStatistics> {
        let Backdrop { grid, palette, wall_height, .. } = self.backdrop;
        let touching =
            self.lights.iter().take(LIGHTS).filter(|l| distance_to(batch, l.at) < l.radius);
        let (places, colours): (Vec<_>, Vec<_>) =
            touching.map(|l| (l.at.push(1.0 / (l.radius * l.radius)), l.colour.push(0.0))).unzip();
        let count = places.len() as i32;
        let extent =
            Vector2::new(grid.open.columns(), grid.open.rows()).cast::<f32>() * grid.cell_size;
        // Dark corners need the player's extra brightness more than the lamps' pools do.
        let gain = self.view.brightness;
        let brightest = rules::lighting::BRIGHTEST * gain.sqrt();
        let ambient = (palette.ambient.as_frgb() * gain).add_scalar((gain - 1.0).max(0.0) * 0.12);
        let maze = Vector4::new(1.0 / extent.x, 1.0 / extent.y, *wall_height, brightest);
        let eye = self.view.camera.position().push(f32::from(batch.in_front));
        let fog = palette.fog.as_frgb().push(1.0 / *palette.fog_distance);
        let clear = batch.layer == Layer::ThroughWalls || self.backdrop.is_below(eye.xyz());
        let fog = if clear { fog.xyz().push(0.0) } else { fog };
        let ambient = ambient.push(*palette.vignette);
        let screen = self.view.viewport.size.cast::<f32>().map(|pixels| 2.0 / pixels);
        let frame = PropertyGroup::from([
            property("toClip", &self.view.to_clip),
            property("eye", &eye),
            property("maze", &maze),
            property("fog", &fog),
            property("ambient", &ambient),
            property("lightPlaces", Vector4Array(&places)),
            property("lightColours", Vector4Array(&colours)),
            property("screen", &screen),
            property("lightCount", &count),
        ]);

        let resources = ctx.renderer_resources;
        let mut on_gpu = |texture: &Option<TextureResource>| {
            let cached = texture
                .as_ref()
                .and_then(|t| ctx.texture_cache.get(ctx.server, ctx.resource_manager, t));
            cached.map_or(resources.white_dummy.clone(), |cached| cached.gpu_texture.clone())
        };
        let (texture, stains) = (on_gpu(&batch.texture), on_gpu(&palette.stains));
        let material = RenderMaterial::from([
            binding("surface", (&texture, self.sampler)),
            binding("stains", (&stains, &resources.linear_wrap_sampler)),
            binding("lightMap", (self.light_map, &resources.linear_clamp_sampler)),
            binding("frame", &frame),
        ]);
        self.shader.run_pass(
            1,
            &ImmutableString::new("World"),
            self.target,
            buffer,
            self.view.viewport,
            &material,
            ctx.uniform_buffer_cache,
            ElementRange::Full,
            Some(&parameters(batch.layer)),
        )
    }
}

impl SceneRenderPass for WorldPass {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Drawn<RenderPassStatistics> {
        let stage = self.stage.clone();
        let mut shared = stage.0.borrow_mut();
        if let Some(backdrop) = shared.backdrop.take() {
            self.level = Some(Level::new(ctx.server, backdrop)?);
        }
        let camera = ctx.scene.graph.try_get_of_type::<Camera>(ctx.observer.handle).ok();
        let Some(view) =
            camera.filter(|_| !shared.framing.hidden).map(|c| View::new(c, &shared.framing))
        else {
            return Ok(RenderPassStatistics::default());
        };
        if let Some(ui) = shared.wanted_picture.take() {
            let target = snapshot::target(ctx.server, view.viewport)?;
            self.draw(&mut ctx, &target, &view)?;
            shared.picture = snapshot::finish(&mut ctx, &target, view.viewport, &ui)?;
        }
        let window = ctx.server.back_buffer();
        self.draw(&mut ctx, &window, &view)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}

impl Level {
    fn new(server: &dyn GraphicsServer, mut backdrop: Backdrop) -> Drawn<Self> {
        let ((width, height), bytes) = std::mem::take(&mut backdrop.light);
        let light_map = server.create_texture(GpuTextureDescriptor {
            kind: GpuTextureKind::Rectangle { width: width as usize, height: height as usize },
            data: Some(&bytes),
            ..Default::default()
        })?;
        let mut buffers = BTreeMap::new();
        for (&key, chunk) in &mut backdrop.chunks {
            let uploaded = chunk.0.iter_mut().map(|batch| {
                let (vertices, triangles) =
                    (std::mem::take(&mut batch.vertices), std::mem::take(&mut batch.triangles));
                upload(server, BufferUsage::StaticDraw, &vertices, &triangles)
            });
            buffers.insert(key, uploaded.collect::<Drawn<_>>()?);
        }
        Ok(Self { backdrop, light_map, buffers, known: Known::default() })
    }
}

fn distance_to(batch: &Batch, point: Vector3<f32>) -> f32 {
    point.sup(&batch.bounds.min).inf(&batch.bounds.max).metric_distance(&point)
}

fn parameters(layer: Layer) -> DrawParameters {
    let func = BlendFunc::new(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);
    DrawParameters {
        cull_face: Some(CullFace::Back),
        depth_write: layer == Layer::Solid,
        depth_test: (layer != Layer::ThroughWalls).then_some(CompareFunc::Less),
        blend: (layer != Layer::Solid).then(|| BlendParameters { func, ..Default::default() }),
        ..Default::default()
    }
}

fn upload(
    server: &dyn GraphicsServer,
    usage: BufferUsage,
    vertices: &[Vertex],
    triangles: &[fyrox::core::math::TriangleDefinition],
) -> Drawn<GpuGeometryBuffer> {
    let attribute = |(location, component_count)| {
        let (kind, normalized, divisor) = (AttributeKind::Float, false, 0);
        AttributeDefinition { location, kind, component_count, normalized, divisor }
    };
    let attributes: &Vec<_> = &(0..).zip(ATTRIBUTES).map(attribute).collect();
    let data = VertexBufferData::new((!vertices.is_empty()).then_some(vertices));
    server.create_geometry_buffer(GpuGeometryBufferDescriptor {
        name: "World",
        buffers: &[VertexBufferDescriptor { usage, attributes, data }],
        usage,
        elements: ElementsDescriptor::Triangles(triangles),
    })
}
