//! One draw call of the world's shader.

use super::batch::{Batch, Layer};
use super::gather::MovingLight;
use super::gpu::{self, Drawn};
use super::view::View;
use super::{Backdrop, Paint};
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

/// Moving lights that a frame can have. The shader has the same number.
pub const LIGHTS: usize = 4;
const LIGHT_COUNTS: [usize; 3] = [0, 1, LIGHTS];

/// The values that a shader is compiled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Variant {
    lights: usize,
    grimy: bool,
    blended: bool,
}

impl Variant {
    fn of(batch: &Batch, lights: usize) -> Self {
        let blended = batch.layer != Layer::Solid;
        let lights = if lights > 1 { LIGHTS } else { lights };
        Self { lights, grimy: batch.grimy && !blended, blended }
    }

    fn source(self) -> String {
        let values = [
            ("LIGHTS", self.lights),
            ("GRIMY", self.grimy.into()),
            ("BLENDED", self.blended.into()),
        ];
        let source = include_str!("world.shader")
            .replace("#include \"world.glsl\"", include_str!("world.glsl"));
        values.iter().fold(source, |source, (name, value)| {
            source.replace(&format!("#if {name}"), &format!("#if {value}"))
        })
    }
}

/// Some or all of a batch.
pub struct Call<'a> {
    pub batch: &'a Batch,
    pub buffer: &'a GpuGeometryBuffer,
    pub range: ElementRange,
    /// Metres from the eye to its nearest part.
    pub distance: f32,
    /// All of it lies level, as floors and ceilings do, so it hides nothing.
    pub is_flat: bool,
    pub lights: Vec<MovingLight>,
}

/// What all the calls of one frame have in common.
pub struct Canvas<'a> {
    pub backdrop: &'a Backdrop,
    pub light_map: &'a GpuTexture,
    pub target: &'a GpuFrameBuffer,
    pub view: &'a View,
}

pub struct Painter {
    shaders: FxHashMap<Variant, RenderPassContainer>,
    /// Used for every texture, whatever its own settings: anisotropy is ruinous on weak devices.
    /// Even blending two mipmaps slows a frame there, so the second is for speed to spare.
    samplers: [GpuSampler; 2],
    /// The engine's own cache drops a texture that has not been drawn for a while.
    textures: FxHashMap<TextureResource, GpuTexture>,
}

impl Painter {
    pub fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
        let sampler = |min_filter| {
            server.create_sampler(GpuSamplerDescriptor { min_filter, ..Default::default() })
        };
        let finishes = [(false, false), (true, false), (false, true)];
        let variants = finishes.into_iter().flat_map(|(grimy, blended)| {
            LIGHT_COUNTS.map(|lights| Variant { lights, grimy, blended })
        });
        let shaders = variants.map(|variant| {
            Ok((variant, RenderPassContainer::from_str(server, &variant.source())?))
        });
        Ok(Self {
            shaders: shaders.collect::<Drawn<_>>()?,
            samplers: [
                sampler(MinificationFilter::LinearMipMapNearest)?,
                sampler(MinificationFilter::LinearMipMapLinear)?,
            ],
            textures: FxHashMap::default(),
        })
    }

    fn on_gpu(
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

    /// A driver uploads a texture, and finishes a shader for each kind of texture and of blending,
    /// only at its first use. This is that use, and the frame then clears it away.
    pub fn warm_up(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        canvas: &Canvas,
        paints: &[Paint],
    ) -> Drawn<()> {
        let speck = Batch::speck(&canvas.view.camera);
        let buffer = &gpu::upload(ctx.server, &speck.vertices, &speck.triangles)?;
        // Anything may fade, and so be blended.
        let ways = |p: &Paint| {
            [1.0, 0.5].map(|opacity| (Layer::of(p, opacity), p.grime > 0.0, p.texture.clone()))
        };
        let mut ways: Vec<_> = paints.iter().flat_map(ways).collect();
        ways.sort_by_key(|(layer, grimy, texture)| {
            (*layer, *grimy, texture.as_ref().map(|t| t.key()))
        });
        ways.dedup();
        for ((layer, grimy, texture), count) in
            ways.iter().flat_map(|way| LIGHT_COUNTS.map(|n| (way, n)))
        {
            let batch = Batch { grimy: *grimy, ..Batch::new(*layer, false, texture.clone()) };
            let light = MovingLight { at: Vector3::zeros(), colour: Vector3::zeros(), radius: 1.0 };
            let (range, lights) = (ElementRange::Full, vec![light; count]);
            let call = Call { batch: &batch, buffer, range, distance: 0.0, is_flat: false, lights };
            let _ = self.paint(ctx, canvas, &call)?;
        }
        Ok(())
    }

    pub fn paint(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        canvas: &Canvas,
        call: &Call,
    ) -> Drawn<DrawCallStatistics> {
        let Canvas { backdrop, view, .. } = canvas;
        let Backdrop { grid, palette, wall_height, .. } = backdrop;
        let (batch, mut places) = (call.batch, [Vector4::zeros(); LIGHTS]);
        let mut colours = places;
        for (index, light) in call.lights.iter().enumerate() {
            let (place, colour) = (light.at.push(1.0 / light.radius), light.colour.push(0.0));
            for part in 0..4 {
                (places[part][index], colours[part][index]) = (place[part], colour[part]);
            }
        }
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
        ]);

        let (texture, stains) =
            (self.on_gpu(ctx, &batch.texture), self.on_gpu(ctx, &palette.stains));
        let resources = ctx.renderer_resources;
        let material = RenderMaterial::from([
            binding("surface", (&texture, &self.samplers[usize::from(view.is_fine)])),
            binding("stains", (&stains, &resources.linear_wrap_sampler)),
            binding("lightMap", (canvas.light_map, &resources.linear_clamp_sampler)),
            binding("frame", &frame),
        ]);
        self.shaders[&Variant::of(batch, call.lights.len())].run_pass(
            1,
            &"World".into(),
            canvas.target,
            call.buffer,
            view.viewport,
            &material,
            ctx.uniform_buffer_cache,
            call.range,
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
