//! The world's shader in each of its variants, compiled once.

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

pub struct Shaders(FxHashMap<Variant, RenderPassContainer>);

impl Shaders {
    pub fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
        let mut shaders = Self(Default::default());
        for variant in Variant::all() {
            shaders.get(server, variant)?;
        }
        Ok(shaders)
    }

    pub fn get(
        &mut self,
        server: &dyn GraphicsServer,
        variant: Variant,
    ) -> Drawn<&RenderPassContainer> {
        Ok(match self.0.entry(variant) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(RenderPassContainer::from_str(server, &variant.source())?)
            }
        })
    }

    /// A driver finishes a shader only at its first use, which can take a tenth of a second. This is
    /// that use. The next frame clears it away.
    pub fn prime(&self, renderer: &mut Renderer) -> Drawn<()> {
        let (server, resources) = (&*renderer.server, &renderer.renderer_resources);
        let speck = Batch::speck(&Matrix4::identity());
        let buffer = gpu::upload(server, &speck.vertices, &speck.triangles)?;
        let white = (&resources.white_dummy, &resources.linear_clamp_sampler);
        let textures = ["surface", "stains", "lightMap"].map(|name| binding(name, white));
        let material = RenderMaterial::from(textures);
        for (variant, shader) in &self.0 {
            let _ = shader.run_pass(
                1,
                &"World".into(),
                &server.back_buffer(),
                &buffer,
                Rect::new(0, 0, 1, 1),
                &material,
                &mut renderer.uniform_buffer_cache,
                ElementRange::Full,
                Some(&parameters(variant.layer())),
            )?;
        }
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
