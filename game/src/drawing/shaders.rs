//! The world's shader in each of its variants, compiled once.
//!
//! A driver finishes a shader only at its first use, which can take a tenth of a second. A browser
//! does that in another process, so there each variant is used as early as it can be: those that
//! every frame needs while the data loads, and the rest one to a frame.

use super::batch::{Batch, Layer};
use super::gpu::{self, Drawn};
use super::variant::Variant;
use crate::base::prelude::*;
use fyrox::fxhash::FxHashMap;
use fyrox::graphics::{server::GraphicsServer, BlendFactor, BlendFunc, BlendParameters};
use fyrox::graphics::{CompareFunc, CullFace, DrawParameters, ElementRange};
use fyrox::renderer::cache::shader::{binding, RenderMaterial, RenderPassContainer};
use fyrox::renderer::Renderer;
use std::collections::hash_map::Entry;

#[derive(Default)]
pub struct Shaders {
    compiled: FxHashMap<Variant, RenderPassContainer>,
    /// Those that are still to have their early use.
    unprimed: Vec<Variant>,
}

impl Shaders {
    pub fn new(renderer: &mut Renderer) -> Drawn<Self> {
        let is_web = cfg!(target_arch = "wasm32");
        let (first, unprimed): (Vec<_>, _) =
            Variant::all().partition(|variant| !is_web || variant.is_in_every_frame());
        let mut shaders = Self { unprimed, ..Self::default() };
        // All before any is used, since compiling waits for whatever the driver has in hand.
        for &variant in &first {
            shaders.get(renderer.graphics_server(), variant)?;
        }
        if is_web {
            first.into_iter().try_for_each(|variant| shaders.prime(renderer, variant))?;
        }
        Ok(shaders)
    }

    pub fn get(
        &mut self,
        server: &dyn GraphicsServer,
        variant: Variant,
    ) -> Drawn<&RenderPassContainer> {
        Ok(match self.compiled.entry(variant) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(RenderPassContainer::from_str(server, &variant.source())?)
            }
        })
    }

    pub fn are_primed(&self) -> bool {
        self.unprimed.is_empty()
    }

    /// Call this before a frame, which clears away what is drawn.
    pub fn prime_another(&mut self, renderer: &mut Renderer) -> Drawn<()> {
        self.unprimed.pop().map_or(Ok(()), |variant| self.prime(renderer, variant))
    }

    fn prime(&mut self, renderer: &mut Renderer, variant: Variant) -> Drawn<()> {
        let (server, resources) = (&*renderer.server, &renderer.renderer_resources);
        let speck = Batch::speck(&Matrix4::identity());
        let white = (&resources.white_dummy, &resources.linear_clamp_sampler);
        let _ = self.get(server, variant)?.run_pass(
            1,
            &"World".into(),
            &server.back_buffer(),
            &gpu::upload(server, &speck.vertices, &speck.triangles)?,
            Rect::new(0, 0, 1, 1),
            &RenderMaterial::from(["surface", "stains", "lightMap"].map(|it| binding(it, white))),
            &mut renderer.uniform_buffer_cache,
            ElementRange::Full,
            Some(&parameters(variant.layer())),
        )?;
        server.flush();
        Ok(())
    }
}

pub fn parameters(layer: Layer) -> DrawParameters {
    let func = BlendFunc::new(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);
    DrawParameters {
        cull_face: Some(CullFace::Back),
        depth_write: layer <= Layer::Cutout,
        depth_test: (layer != Layer::ThroughWalls).then_some(CompareFunc::Less),
        blend: (layer > Layer::Cutout).then(|| BlendParameters { func, ..Default::default() }),
        ..Default::default()
    }
}
