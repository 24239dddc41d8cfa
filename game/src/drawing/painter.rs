//! One draw call of the world's shader.

use super::batch::{Batch, Layer};
use super::gpu::{self, Drawn};
use super::light::MovingLight;
use super::shaders::{parameters, Shaders};
use super::textures::{Sampling, Surface, Textures};
use super::variant::{Variant, LIGHTS};
use super::view::View;
use super::{Backdrop, Paint};
use crate::base::prelude::*;
use fyrox::core::algebra::Vector4;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyrox::graphics::{
    framebuffer::{DrawCallStatistics, GpuFrameBuffer},
    geometry_buffer::GpuGeometryBuffer,
    gpu_texture::GpuTexture,
    sampler::GpuSampler,
    server::GraphicsServer,
    ElementRange,
};
use fyrox::material::MaterialPropertyRef::Vector4Array;
use fyrox::renderer::cache::shader::{binding, property, PropertyGroup, RenderMaterial};
use fyrox::renderer::SceneRenderPassContext;
use std::collections::hash_map::Entry;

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
    pub swell: f32,
    /// The share of their light that the lamps give.
    pub lamps: f32,
    pub outages: super::Outages,
}

pub struct Painter {
    pub shaders: Shaders,
    samplers: FxHashMap<Sampling, GpuSampler>,
    textures: Textures,
    /// The ways of drawing that have been warmed up. The last two parts are the kind of texture.
    warm: FxHashSet<(Variant, Layer, bool, Sampling)>,
}

impl Painter {
    pub fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
        Ok(Self {
            // The page takes any shader that is compiled before these for one of the engine's.
            shaders: Shaders::new(server)?,
            textures: Textures::new(server)?,
            samplers: Default::default(),
            warm: Default::default(),
        })
    }

    pub fn tidy(&mut self) {
        self.textures.tidy();
    }

    /// A driver uploads a texture, and finishes a shader for each kind of texture and of blending,
    /// only at its first use. This is that use, and the frame then clears it away.
    pub fn warm_up(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        canvas: &Canvas,
        paints: &[Paint],
        spotted: bool,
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
        for (layer, grimy, texture) in ways {
            let mut is_new = !self.textures.has(&texture);
            let Surface { is_grey, sampling, .. } = self.textures.surface(ctx, &texture);
            let batch = &Batch::new(layer, false, texture);
            let (range, lights) = (ElementRange::Full, Vec::new());
            let call = Call { batch, buffer, range, distance: 0.0, is_flat: false, lights };
            let variants: Vec<_> = match spotted {
                true => Variant::all_spotted(layer, grimy).collect(),
                false => Variant::all_for(layer, grimy).collect(),
            };
            let is_mask = || {
                batch.texture.is_none()
                    || paints.iter().any(|p| p.mask && p.texture == batch.texture)
            };
            let light = match layer {
                _ if spotted || grimy => None,
                Layer::Solid => Some(Variant::SKIN),
                Layer::Sheer if is_mask() => Some(Variant::PARTICLES),
                _ => None,
            };
            for variant in variants.into_iter().chain(light) {
                if self.warm.insert((variant, layer, is_grey, sampling)) || is_new {
                    let _ = self.paint_as(variant, ctx, canvas, &call)?;
                    is_new = false;
                }
            }
        }
        Ok(())
    }

    pub fn paint(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        canvas: &Canvas,
        call: &Call,
    ) -> Drawn<DrawCallStatistics> {
        self.paint_as(Variant::of(call.batch, call.is_flat, &call.lights), ctx, canvas, call)
    }

    fn paint_as(
        &mut self,
        variant: Variant,
        ctx: &mut SceneRenderPassContext,
        canvas: &Canvas,
        call: &Call,
    ) -> Drawn<DrawCallStatistics> {
        let Canvas { backdrop, view, .. } = canvas;
        let Backdrop { grid, palette, wall_height, .. } = backdrop;
        let (batch, mut lights) = (call.batch, [[Vector4::zeros(); 4]; 3]);
        for (index, light) in call.lights.iter().take(LIGHTS).enumerate() {
            for (rows, own) in lights.iter_mut().zip(light.uniforms(variant.has_cones())) {
                (0..4).for_each(|part| rows[part][index] = own[part]);
            }
        }
        let [places, colours, aims] = lights;
        let extent =
            Vector2::new(grid.open.columns(), grid.open.rows()).cast::<f32>() * grid.cell_size;
        // Dark corners need the player's extra brightness more than the lamps' pools do.
        let gain = view.brightness;
        let brightest = rules::level::lighting::BRIGHTEST * gain.sqrt() * canvas.lamps;
        let ambient = (palette.ambient.as_frgb() * gain).add_scalar((gain - 1.0).max(0.0) * 0.12);
        let ambient = ambient.push(*palette.vignette);
        let maze = Vector4::new(1.0 / extent.x, 1.0 / extent.y, *wall_height, brightest);
        let eye = view.eye.push(f32::from(batch.in_front));
        let clear = batch.layer == Layer::ThroughWalls || backdrop.is_below(view.eye);
        let fog = palette.fog.as_frgb().push(if clear { 0.0 } else { 1.0 / *palette.fog_distance });
        let screen = view.viewport.size.cast::<f32>().map(|pixels| 2.0 / pixels);
        let surface = self.textures.surface(ctx, &batch.texture);
        let grey = f32::from(surface.is_grey);

        let frame = PropertyGroup::from([
            property("toClip", &view.to_clip),
            property("eye", &eye),
            property("maze", &maze),
            property("fog", &fog),
            property("ambient", &ambient),
            property("lightPlaces", Vector4Array(&places)),
            property("lightColours", Vector4Array(&colours)),
            property("lightAims", Vector4Array(&aims)),
            property("screen", &screen),
            property("grey", &grey),
            property("swell", &canvas.swell),
            property("lamps", &canvas.lamps),
            property("outages", Vector4Array(&canvas.outages)),
        ]);

        let stains = self.textures.stains(ctx, &palette.stains)?;
        let resources = ctx.renderer_resources;
        let sampler =
            match self.samplers.entry(Sampling { is_fine: view.is_fine, ..surface.sampling }) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let sampler = ctx.server.create_sampler(new.key().descriptor())?;
                    new.insert(sampler)
                }
            };
        let shader = self.shaders.get(ctx.server, variant)?;
        let material = RenderMaterial::from([
            binding("surface", (&surface.texture, &*sampler)),
            binding("stains", (&stains, &resources.nearest_wrap_sampler)),
            binding("lightMap", (canvas.light_map, &resources.linear_clamp_sampler)),
            binding("frame", &frame),
        ]);
        shader.run_pass(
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
