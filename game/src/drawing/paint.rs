//! What the pass reads from a material.

use super::Palette;
use crate::base::prelude::*;
use fyrox::core::algebra::Vector4;
use fyrox::material::{Material, MaterialProperty, MaterialResource};
use fyrox::resource::texture::TexturePixelKind;

/// The properties of `data/shaders/surface.shader`. The engine's standard and imported materials
/// use the same names for their texture and colour, so those show too.
#[derive(Clone, Debug)]
pub struct Paint {
    pub texture: Option<TextureResource>,
    colour: Vector4<f32>,
    /// Wall, floor, ceiling and lamp.
    palette: [bool; 4],
    pub uv_scale: Vector2<f32>,
    /// Above 0, the texture is laid over the world at this many metres a repeat.
    pub tile_metres: f32,
    pub glow: f32,
    pub grime: f32,
    /// How far the texture sways, in repeats.
    pub ripple: f32,
    pub transparent: bool,
    pub additive: bool,
    pub through_walls: bool,
    pub billboard: bool,
    pub upright: bool,
    /// The texture has holes, which the engine's own shaders cut out.
    pub(super) cutout: bool,
    /// The texture's red says how much shows, as it does for the engine's particles.
    pub(super) mask: bool,
    pub(super) two_sided: bool,
    /// Its glow goes out with the level's lamps.
    pub(crate) is_lamp: bool,
}

impl Paint {
    /// A sheer glow fades as its light is put out, where it would otherwise turn black.
    pub(super) fn opacity_under(&self, tint: super::Tint) -> f32 {
        let is_sheer_glow = self.transparent && self.glow >= 1.0;
        tint.opacity * if is_sheer_glow { tint.brightness.min(1.0) } else { 1.0 }
    }

    pub fn of(material: &MaterialResource) -> Self {
        let state = material.state();
        let material = state.data_ref();
        let group = material.and_then(|material| material.property_group_ref("properties"));
        let property = |name: &str| group.and_then(|group| group.property_ref(name));
        let number = |name| property(name).and_then(MaterialProperty::as_float).unwrap_or(0.0);
        let flag = |name| property(name).and_then(MaterialProperty::as_bool).unwrap_or(false);
        let colour = property("diffuseColor").and_then(MaterialProperty::as_color);
        let uv_scale = property("texCoordScale").and_then(MaterialProperty::as_vector2);
        let texture = material.and_then(|material| material.texture("diffuseTexture"));
        let shader = material.map(shader_name).unwrap_or_default();
        let mut paint = Self {
            texture,
            colour: colour.unwrap_or(Color::WHITE).as_frgba(),
            palette: ["paletteWall", "paletteFloor", "paletteCeiling", "paletteLamp"].map(flag),
            uv_scale: uv_scale.unwrap_or(Vector2::new(1.0, 1.0)),
            tile_metres: number("tileMetres"),
            glow: number("glow"),
            grime: number("grime"),
            ripple: number("ripple"),
            transparent: flag("transparent"),
            additive: flag("additive"),
            through_walls: flag("throughWalls"),
            billboard: flag("billboard"),
            upright: flag("upright"),
            cutout: false,
            mask: false,
            two_sided: shader == "StandardTwoSidesShader",
            is_lamp: false,
        };
        match shader.as_str() {
            "StandardParticleSystemShader" => {
                (paint.mask, paint.glow) = (true, f32::from(!flag("useLighting")))
            }
            "StandardSpriteShader" => paint.glow = 1.0,
            "StandardShader" | "StandardTwoSidesShader" | "GLTFShader" => {
                paint.cutout = paint.texture.as_ref().is_some_and(has_holes)
            }
            _ => {}
        }
        // With a texture, it is only parts of the surface that give light.
        let gives_light = shader == "GLTFShader"
            && material.is_some_and(|it| it.texture("emissionTexture").is_none());
        if let Some(light) = property("emissionStrength")
            .and_then(MaterialProperty::as_vector3)
            .filter(|light| gives_light && light.max() > 0.0)
        {
            paint.glow = light.max().min(1.0);
            let hue = (light / light.max()).map(|linear| linear.max(0.0).powf(1.0 / 2.2));
            paint.colour = paint.colour.xyz().lerp(&hue, paint.glow).push(paint.colour.w);
        }
        paint
    }

    /// It shows in the dark.
    pub(crate) fn shines(&self) -> bool {
        self.glow > 0.0 || self.additive
    }

    pub fn colour(&self, palette: &Palette) -> Vector4<f32> {
        let tints = [&palette.wall, &palette.floor, &palette.ceiling, &palette.lamp];
        let used = tints.into_iter().zip(self.palette).filter(|&(_, used)| used);
        used.fold(self.colour, |colour, (tint, _)| colour.component_mul(&tint.as_frgb().push(1.0)))
    }
}

fn shader_name(material: &Material) -> String {
    let state = material.shader().state();
    state.data_ref().map(|shader| shader.definition.name.clone()).unwrap_or_default()
}

fn has_holes(texture: &TextureResource) -> bool {
    let state = texture.state();
    state.data_ref().is_some_and(|texture| {
        // A small mipmap is quick to read, and a hole still thins it.
        let texels =
            texture.mip_level_data((texture.mip_count().saturating_sub(1) as usize).min(3));
        texture.pixel_kind() == TexturePixelKind::RGBA8
            && texels.chunks_exact(4).any(|texel| texel[3] < 240)
    })
}
