//! The forms that the world's shader is compiled in, so that no pixel pays for what it does not use.

use super::batch::{Batch, Layer, MeshKind};
use super::light::MovingLight;

/// Moving lights that a frame can have. The shader has the same number.
pub const LIGHTS: usize = 4;
/// How many it can have if one is a spot light: each then takes more of what a pixel can be handed.
pub const CONES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    grimy: bool,
    blended: bool,
    holed: bool,
    lighting: Lighting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Lighting {
    /// Worked out at the corners of each triangle.
    Corners,
    /// The same, and so are fog and vignette, for triangles that are small or lie many deep.
    Skin,
    Particles,
    /// At each pixel, with this many moving lights.
    Pixels(usize),
    /// The same, where any of them may be a spot light.
    Cones(usize),
    /// At each pixel, with no moving light and no glow. Most of a frame is this and the next.
    Bare,
    /// The same, for what lies level, and so is shaded alike all over.
    BareAndLevel,
}

impl Variant {
    pub const PARTICLES: Self =
        Self { grimy: false, blended: true, holed: false, lighting: Lighting::Particles };

    pub const SKIN: Self = Self { blended: false, lighting: Lighting::Skin, ..Self::PARTICLES };

    fn new(layer: Layer, grimy: bool, lighting: Lighting) -> Self {
        let (blended, holed) = (layer > Layer::Cutout, layer == Layer::Cutout);
        Self { grimy: grimy && !blended, blended, holed, lighting }
    }

    /// Every variant that a surface could come to need, but under a spot light.
    pub fn all_for(layer: Layer, grimy: bool) -> impl Iterator<Item = Self> {
        use Lighting::*;
        let special: &[_] =
            if grimy && layer <= Layer::Cutout { &[Bare, BareAndLevel] } else { &[Corners] };
        let lightings = [0, 1, LIGHTS].map(Pixels).into_iter().chain(special.iter().copied());
        lightings.map(move |lighting| Self::new(layer, grimy, lighting))
    }

    pub fn all_spotted(layer: Layer, grimy: bool) -> impl Iterator<Item = Self> {
        [1, CONES].into_iter().map(move |lights| Self::new(layer, grimy, Lighting::Cones(lights)))
    }

    /// Those that every level needs. The rest are compiled when they are first used.
    pub fn all() -> impl Iterator<Item = Self> {
        let finishes = [(Layer::Solid, false), (Layer::Solid, true), (Layer::Sheer, false)];
        let surfaces = finishes.into_iter().flat_map(|(layer, grimy)| Self::all_for(layer, grimy));
        surfaces.chain([Self::SKIN, Self::PARTICLES])
    }

    /// One that it is drawn in.
    pub fn layer(self) -> Layer {
        match self {
            Self { blended: true, .. } => Layer::Sheer,
            Self { holed: true, .. } => Layer::Cutout,
            _ => Layer::Solid,
        }
    }

    pub fn has_cones(self) -> bool {
        matches!(self.lighting, Lighting::Cones(_))
    }

    pub fn of(batch: &Batch, is_level: bool, lights: &[MovingLight]) -> Self {
        let spotted = lights.iter().any(|light| light.cone.is_some());
        let (grimy, [least_glow, most_glow]) =
            (batch.grimy && batch.layer <= Layer::Cutout, batch.glow);
        let lighting = match lights.len() {
            _ if batch.mesh_kind == MeshKind::Particles => return Self::PARTICLES,
            // What is held is lit as the eye is, and what glows fully needs no light.
            _ if !grimy && (batch.in_front || least_glow >= 1.0) => Lighting::Corners,
            _ if !grimy
                && !spotted
                && batch.mesh_kind == MeshKind::Skin
                && batch.layer == Layer::Solid =>
            {
                Lighting::Skin
            }
            0 if grimy && most_glow == 0.0 && is_level => Lighting::BareAndLevel,
            0 if grimy && most_glow == 0.0 => Lighting::Bare,
            1 if spotted => Lighting::Cones(1),
            _ if spotted => Lighting::Cones(CONES),
            few @ (0 | 1) => Lighting::Pixels(few),
            _ => Lighting::Pixels(LIGHTS),
        };
        Self::new(batch.layer, grimy, lighting)
    }

    pub fn source(self) -> String {
        let (lights, cones, glows) = match self.lighting {
            Lighting::Corners | Lighting::Skin | Lighting::Particles => (LIGHTS, 0, true),
            Lighting::Pixels(lights) => (lights, 0, true),
            Lighting::Cones(cones) => (0, cones, true),
            Lighting::Bare | Lighting::BareAndLevel => (0, 0, false),
        };
        let values = [
            ("GRIMY", self.grimy.into()),
            ("BLENDED", self.blended.into()),
            ("HOLED", self.holed.into()),
            ("LIGHTS", lights),
            ("CONES", cones),
            ("GLOWS", glows.into()),
            ("LEVEL", (self.lighting == Lighting::BareAndLevel).into()),
            (
                "CORNER_LIT",
                matches!(self.lighting, Lighting::Corners | Lighting::Skin | Lighting::Particles)
                    .into(),
            ),
            ("SKIN", (self.lighting == Lighting::Skin).into()),
            ("PARTICLES", (self.lighting == Lighting::Particles).into()),
        ];
        let source = include_str!("world.shader")
            .replace("#include \"world.glsl\"", include_str!("world.glsl"));
        values.iter().fold(source, |source, (name, value)| {
            source.replace(&format!("#if {name}"), &format!("#if {value}"))
        })
    }
}
