//! One draw call of the world's shader.

use super::batch::{Batch, Layer};
use super::gather::MovingLight;
use super::gpu::Drawn;
use super::view::{distance_to, View};
use super::Backdrop;
use crate::prelude::*;
use fyrox::core::algebra::Vector4;
use fyrox::fxhash::FxHashMap;
use fyrox::graphics::{
    framebuffer::{DrawCallStatistics, GpuFrameBuffer},
    geometry_buffer::GpuGeometryBuffer,
    gpu_texture::GpuTexture,
    sampler::{GpuSampler, GpuSamplerDescriptor, MinificationFilter},
    server::GraphicsServer,
    BlendFactor, BlendFunc, BlendParameters, CompareFunc, CullFace, DrawParameters, ElementRange,
};
use fyrox::material::MaterialPropertyRef::Vector4Array;
use fyrox::renderer::cache::shader::{
    binding, property, PropertyGroup, RenderMaterial, RenderPassContainer,
};
use fyrox::renderer::SceneRenderPassContext;

/// Moving lights that one draw call can take. The shader has the same number.
const LIGHTS: usize = 4;

/// What all the calls of one frame have in common.
pub struct Canvas<'a> {
    pub backdrop: &'a Backdrop,
    pub light_map: &'a GpuTexture,
    pub target: &'a GpuFrameBuffer,
    pub view: &'a View,
    /// The nearest first.
    pub lights: Vec<MovingLight>,
}

pub struct Painter {
    shader: RenderPassContainer,
    /// Used for every texture, whatever its own settings: anisotropy is ruinous on weak devices.
    sampler: GpuSampler,
    /// The engine's own cache drops a texture that has not been drawn for a while.
    textures: FxHashMap<TextureResource, GpuTexture>,
}

impl Painter {
    pub fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
        let min_filter = MinificationFilter::LinearMipMapLinear;
        Ok(Self {
            shader: RenderPassContainer::from_str(server, include_str!("world.shader"))?,
            sampler: server
                .create_sampler(GpuSamplerDescriptor { min_filter, ..Default::default() })?,
            textures: FxHashMap::default(),
        })
    }

    pub fn on_gpu(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        texture: &Option<TextureResource>,
    ) -> GpuTexture {
        let uploaded = texture.as_ref().and_then(|texture| {
            if !self.textures.contains_key(texture) {
                let cached = ctx.texture_cache.get(ctx.server, ctx.resource_manager, texture)?;
                self.textures.insert(texture.clone(), cached.gpu_texture.clone());
            }
            self.textures.get(texture)
        });
        uploaded.unwrap_or(&ctx.renderer_resources.white_dummy).clone()
    }

    pub fn paint(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        canvas: &Canvas,
        batch: &Batch,
        buffer: &GpuGeometryBuffer,
    ) -> Drawn<DrawCallStatistics> {
        let Canvas { backdrop, view, .. } = canvas;
        let Backdrop { grid, palette, wall_height, .. } = backdrop;
        let near = canvas.lights.iter().take(LIGHTS);
        let touching = near.filter(|light| distance_to(&batch.bounds, light.at) < light.radius);
        let (places, colours): (Vec<_>, Vec<_>) =
            touching.map(|l| (l.at.push(1.0 / (l.radius * l.radius)), l.colour.push(0.0))).unzip();
        let count = places.len() as i32;
        let extent =
            Vector2::new(grid.open.columns(), grid.open.rows()).cast::<f32>() * grid.cell_size;
        // Dark corners need the player's extra brightness more than the lamps' pools do.
        let gain = view.brightness;
        let brightest = rules::lighting::BRIGHTEST * gain.sqrt();
        let ambient = (palette.ambient.as_frgb() * gain).add_scalar((gain - 1.0).max(0.0) * 0.12);
        let ambient = ambient.push(*palette.vignette);
        let maze = Vector4::new(1.0 / extent.x, 1.0 / extent.y, *wall_height, brightest);
        let eye = view.eye.push(f32::from(batch.in_front));
        let clear = batch.layer == Layer::ThroughWalls || backdrop.is_below(view.eye);
        let fog = palette.fog.as_frgb().push(if clear { 0.0 } else { 1.0 / *palette.fog_distance });
        let screen = view.viewport.size.cast::<f32>().map(|pixels| 2.0 / pixels);
        let frame = PropertyGroup::from([
            property("toClip", &view.to_clip),
            property("eye", &eye),
            property("maze", &maze),
            property("fog", &fog),
            property("ambient", &ambient),
            property("lightPlaces", Vector4Array(&places)),
            property("lightColours", Vector4Array(&colours)),
            property("screen", &screen),
            property("lightCount", &count),
        ]);

        let (texture, stains) =
            (self.on_gpu(ctx, &batch.texture), self.on_gpu(ctx, &palette.stains));
        let resources = ctx.renderer_resources;
        let material = RenderMaterial::from([
            binding("surface", (&texture, &self.sampler)),
            binding("stains", (&stains, &resources.linear_wrap_sampler)),
            binding("lightMap", (canvas.light_map, &resources.linear_clamp_sampler)),
            binding("frame", &frame),
        ]);
        self.shader.run_pass(
            1,
            &"World".into(),
            canvas.target,
            buffer,
            view.viewport,
            &material,
            ctx.uniform_buffer_cache,
            ElementRange::Full,
            Some(&parameters(batch.layer)),
        )
    }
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
