//! The world's textures on the GPU, each in the form that is cheapest to read.

use super::full_screen::FullScreen;
use super::gpu::Drawn;
use crate::base::prelude::*;
use crate::files::pictures::widened;
use fyrox::fxhash::FxHashMap;
use fyrox::graphics::{
    framebuffer::Attachment,
    gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
    sampler::{GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode},
    server::GraphicsServer,
};
use fyrox::renderer::SceneRenderPassContext;
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMagnificationFilter, TexturePixelKind, TextureWrapMode,
};

type Picture = Option<TextureResource>;

#[derive(Clone)]
pub struct Surface {
    pub texture: GpuTexture,
    /// Only its red channel is kept, which is a quarter of the memory to read.
    pub is_grey: bool,
    pub sampling: Sampling,
}

/// The few of a texture's own settings that are obeyed. Anisotropy is ruinous on weak devices.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sampling {
    /// Even blending two mipmaps slows a weak device, so that is for speed to spare.
    pub is_fine: bool,
    pub lacks_mipmaps: bool,
    /// Its texels are squares, as in pixel art.
    pub is_blocky: bool,
    pub is_clamped: [bool; 2],
}

impl Sampling {
    fn of(texture: &Texture) -> Self {
        Self {
            is_fine: false,
            lacks_mipmaps: texture.mip_count() <= 1,
            is_blocky: texture.magnification_filter() == TextureMagnificationFilter::Nearest,
            is_clamped: [texture.s_wrap_mode(), texture.t_wrap_mode()]
                .map(|mode| mode == TextureWrapMode::ClampToEdge),
        }
    }

    pub fn descriptor(self) -> GpuSamplerDescriptor {
        let min_filter = match self {
            Self { lacks_mipmaps: true, .. } => MinificationFilter::Linear,
            Self { is_fine: true, .. } => MinificationFilter::LinearMipMapLinear,
            _ => MinificationFilter::LinearMipMapNearest,
        };
        let mag_filter =
            if self.is_blocky { MagnificationFilter::Nearest } else { MagnificationFilter::Linear };
        let [s_wrap_mode, t_wrap_mode] =
            self.is_clamped.map(|is| if is { WrapMode::ClampToEdge } else { WrapMode::Repeat });
        GpuSamplerDescriptor {
            min_filter,
            mag_filter,
            s_wrap_mode,
            t_wrap_mode,
            ..Default::default()
        }
    }
}

/// Keeps what it has made for as long as anything holds the picture.
/// The engine's own cache drops what has not been drawn for a while.
pub struct Textures {
    surfaces: FxHashMap<Picture, Surface>,
    stains: FxHashMap<Picture, GpuTexture>,
    packer: FullScreen,
}

impl Textures {
    pub fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
        let packer = FullScreen::new(server, include_str!("stains.shader"))?;
        Ok(Self { surfaces: Default::default(), stains: Default::default(), packer })
    }

    pub fn tidy(&mut self) {
        let held = |picture: &Picture, ours: usize| {
            picture.as_ref().is_none_or(|it| it.use_count() > ours)
        };
        self.stains.retain(|picture, _| held(picture, 2));
        self.surfaces.retain(|picture, _| held(picture, 1));
    }

    pub fn has(&self, picture: &Picture) -> bool {
        self.surfaces.contains_key(picture)
    }

    /// White where there is no picture.
    pub fn surface(&mut self, ctx: &mut SceneRenderPassContext, picture: &Picture) -> Surface {
        let upload = || {
            let own = picture.as_ref().and_then(|p| upload(ctx.server, p.state().data()?));
            own.unwrap_or_else(|| {
                let sampling =
                    picture.as_ref().and_then(|p| p.state().data_ref().map(Sampling::of));
                let texture = picture.as_ref().and_then(|picture| {
                    let cache = &mut *ctx.texture_cache;
                    let cached = cache.get(ctx.server, ctx.resource_manager, picture)?;
                    Some(cached.gpu_texture.clone())
                });
                let white = &ctx.renderer_resources.white_dummy;
                Surface {
                    texture: texture.unwrap_or_else(|| white.clone()),
                    is_grey: false,
                    sampling: sampling.unwrap_or_default(),
                }
            })
        };
        self.surfaces.entry(picture.clone()).or_insert_with(upload).clone()
    }

    /// Each texel holds the four that a smooth read would blend, so one plain read is enough.
    pub fn stains(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        picture: &Picture,
    ) -> Drawn<GpuTexture> {
        if let Some(packed) = self.stains.get(picture) {
            return Ok(packed.clone());
        }
        let source = self.surface(ctx, picture).texture;
        let (width, height) = match source.kind() {
            GpuTextureKind::Rectangle { width, height } => (width, height),
            _ => (1, 1),
        };
        let server = ctx.server;
        let packed = server.create_2d_render_target("Stains", PixelKind::RGBA8, width, height)?;
        let target = server.create_frame_buffer(None, vec![Attachment::color(packed.clone())])?;
        let whole = Rect::new(0, 0, width as i32, height as i32);
        let _ = self.packer.draw(ctx, &source, &target, whole)?;
        self.stains.insert(picture.clone(), packed.clone());
        Ok(packed)
    }
}

/// `None` for a kind of picture that is left to the engine.
fn upload(server: &dyn GraphicsServer, texture: &Texture) -> Option<Surface> {
    // One that is inside a model has not been widened as it loaded.
    let wide = widened(texture);
    let texture = wide.as_ref().unwrap_or(texture);
    let greys = greys(texture);
    let (pixel_kind, data) = match (&greys, texture.pixel_kind()) {
        (Some(greys), _) => (PixelKind::R8, &greys[..]),
        (None, TexturePixelKind::RGBA8) => (PixelKind::RGBA8, texture.data()),
        _ => return None,
    };
    let TextureKind::Rectangle { width, height } = texture.kind() else { return None };
    let descriptor = GpuTextureDescriptor {
        kind: GpuTextureKind::Rectangle { width: width as usize, height: height as usize },
        pixel_kind,
        mip_count: texture.mip_count() as usize,
        data: Some(data),
        base_level: texture.base_level(),
        max_level: texture.max_level(),
        ..Default::default()
    };
    let (is_grey, sampling) = (greys.is_some(), Sampling::of(texture));
    Some(Surface { texture: server.create_texture(descriptor).ok()?, is_grey, sampling })
}

/// A byte for each texel of each mipmap, if none of them has colour or is see-through.
fn greys(texture: &Texture) -> Option<Vec<u8>> {
    let channels = match texture.pixel_kind() {
        TexturePixelKind::RGB8 => 3,
        TexturePixelKind::RGBA8 => 4,
        _ => return None,
    };
    let grey = |texel: &[u8]| match *texel {
        [r, g, b] | [r, g, b, u8::MAX] if r == g && g == b => Some(r),
        _ => None,
    };
    texture.data().chunks(channels).map(grey).collect()
}
