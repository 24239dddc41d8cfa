//! Surfaces merged into as few draw calls as their textures allow.

use super::shape::{is_mirrored, Corner};
use super::{Paint, Palette, Shape, Tint};
use crate::base::prelude::*;
use fyrox::core::algebra::Vector4;
use fyrox::core::math::{aabb::AxisAlignedBoundingBox, Matrix4Ext, TriangleDefinition};

/// Position (3), normal (3), texture place (2), colour (4), glow, grime and cover (3), and ripple.
/// A lamp's glow is negative.
pub type Vertex = [f32; 16];
pub const ATTRIBUTES: [usize; 6] = [3, 3, 2, 4, 3, 1];

/// In drawing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    #[default]
    Solid,
    /// Solid but for the holes in its texture.
    Cutout,
    Sheer,
    Glow,
    ThroughWalls,
}

impl Layer {
    pub fn of(paint: &Paint, opacity: f32) -> Self {
        match paint {
            Paint { through_walls: true, .. } => Self::ThroughWalls,
            Paint { additive: true, .. } => Self::Glow,
            _ if paint.transparent || opacity < 1.0 => Self::Sheer,
            Paint { cutout: true, .. } => Self::Cutout,
            _ => Self::Solid,
        }
    }
}

/// What comes in many small triangles has a lighter shader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum MeshKind {
    #[default]
    Plain,
    Skin,
    /// The red of their texture says how much shows.
    Particles,
}

#[derive(Debug, Default)]
pub struct Batch {
    pub layer: Layer,
    pub in_front: bool,
    pub mesh_kind: MeshKind,
    /// Some of it takes stains.
    pub grimy: bool,
    /// The least and the most that any of it glows.
    pub glow: [f32; 2],
    pub texture: Option<TextureResource>,
    pub bounds: AxisAlignedBoundingBox,
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<TriangleDefinition>,
}

impl Batch {
    pub fn new(layer: Layer, in_front: bool, texture: Option<TextureResource>) -> Self {
        Self { layer, in_front, texture, glow: [f32::MAX, 0.0], ..Self::default() }
    }

    /// Gives the new vertex's index.
    fn push(&mut self, corner: &Corner, finish: &Finish) -> u32 {
        let Corner { position: p, normal: n, uv } = *corner;
        let ([r, g, b, a], [glow, grime, cover, ripple]) = (finish.colour.into(), finish.rest);
        self.bounds.add_point(p);
        self.vertices.push([
            p.x, p.y, p.z, n.x, n.y, n.z, uv.x, uv.y, r, g, b, a, glow, grime, cover, ripple,
        ]);
        self.vertices.len() as u32 - 1
    }

    /// A triangle of a few pixels, before a camera.
    pub fn speck(camera: &Matrix4<f32>) -> Self {
        let corner = |across: Vector3<f32>| {
            let place = camera.position() + camera.look() + across * 0.02;
            std::array::from_fn(|index| place.get(index).copied().unwrap_or(1.0))
        };
        Self {
            vertices: [Vector3::zeros(), camera.side(), camera.up()].map(corner).into(),
            triangles: [[0, 1, 2], [0, 2, 1]].map(TriangleDefinition).into(),
            ..Self::new(Layer::Solid, false, None)
        }
    }
}

/// What all the vertices of a surface have in common.
#[derive(Clone, Copy)]
struct Finish {
    layer: Layer,
    colour: Vector4<f32>,
    /// Glow, grime, cover and ripple.
    rest: [f32; 4],
}

impl Finish {
    fn new(paint: &Paint, tint: Tint, palette: &Palette) -> Self {
        let own = paint.colour(palette);
        let colour = tint.colour.map_or(own.xyz(), |colour| colour.as_frgb()) * tint.brightness;
        let colour = colour.lerp(&Vector3::new(1.3, 1.1, 1.0), tint.flash);
        let (opacity, glow) = (own.w * paint.opacity_under(tint), paint.glow.max(tint.flash));
        let glow = if paint.is_lamp { -glow } else { glow };
        Self {
            layer: Layer::of(paint, opacity),
            colour: colour.push(opacity),
            rest: [glow, paint.grime, f32::from(!paint.additive), paint.ripple],
        }
    }
}

/// One surface at one place.
pub struct PlacedSurface<'a> {
    pub shape: &'a Shape,
    pub paint: &'a Paint,
    pub place: &'a Matrix4<f32>,
    pub tint: Tint,
}

#[derive(Debug, Default)]
pub struct Batches(pub Vec<Batch>);

impl Batches {
    /// Adds the triangles of a piece for which `shows` is true, given their placed corners.
    pub fn add(
        &mut self,
        piece: PlacedSurface,
        palette: &Palette,
        shows: impl Fn([&Corner; 3]) -> bool,
    ) {
        let PlacedSurface { shape, paint, place, tint } = piece;
        let corners = placed(shape, paint, place);
        let corners_of = |triangle: [u32; 3]| triangle.map(|index| &corners[index as usize]);
        let triangles = shape.wound_for(place).filter(|&triangle| shows(corners_of(triangle)));
        self.add_placed(&corners, triangles, MeshKind::Plain, paint, tint, palette);
    }

    /// Adds triangles whose corners are in their places already.
    pub fn add_placed(
        &mut self,
        corners: &[Corner],
        triangles: impl Iterator<Item = [u32; 3]>,
        mesh_kind: MeshKind,
        paint: &Paint,
        tint: Tint,
        palette: &Palette,
    ) {
        let mut triangles = triangles.peekable();
        if triangles.peek().is_none() {
            return;
        }

        let finish = Finish::new(paint, tint, palette);
        let batch = self.batch(&finish, mesh_kind, paint, tint.in_front);
        let mut indices = vec![None; corners.len()];
        for triangle in triangles {
            let triangle = triangle.map(|index| {
                *indices[index as usize]
                    .get_or_insert_with(|| batch.push(&corners[index as usize], &finish))
            });
            batch.triangles.push(TriangleDefinition(triangle));
            if paint.two_sided {
                batch.triangles.push(TriangleDefinition([triangle[0], triangle[2], triangle[1]]));
            }
        }
    }

    /// Adds squares that face the eye, each with a colour of its own. Their corners go anticlockwise.
    pub fn add_quads(
        &mut self,
        quads: impl Iterator<Item = ([Corner; 4], Color)>,
        paint: &Paint,
        tint: Tint,
        palette: &Palette,
    ) {
        let plain = Finish::new(paint, tint, palette);
        let plain = Finish { layer: plain.layer.max(Layer::Sheer), ..plain };
        let mut quads = quads.peekable();
        if quads.peek().is_none() {
            return;
        }
        let mesh_kind = if paint.mask { MeshKind::Particles } else { MeshKind::Plain };
        let batch = self.batch(&plain, mesh_kind, paint, tint.in_front);
        for (corners, colour) in quads {
            let finish = Finish { colour: plain.colour.component_mul(&colour.as_frgba()), ..plain };
            let [a, b, c, d] = corners.map(|corner| batch.push(&corner, &finish));
            // A steady value comes from the last corner, so both end with the same one.
            batch.triangles.extend([[a, b, c], [d, a, c]].map(TriangleDefinition));
        }
    }

    fn batch(
        &mut self,
        finish: &Finish,
        mesh_kind: MeshKind,
        paint: &Paint,
        in_front: bool,
    ) -> &mut Batch {
        let (layer, glow) = (finish.layer, finish.rest[0].abs());
        let same = |b: &Batch| {
            (b.layer, b.in_front, b.mesh_kind) == (layer, in_front, mesh_kind)
                && b.texture == paint.texture
        };
        let index = self.0.iter().position(same).unwrap_or_else(|| {
            self.0.push(Batch { mesh_kind, ..Batch::new(layer, in_front, paint.texture.clone()) });
            self.0.len() - 1
        });
        let batch = &mut self.0[index];
        batch.grimy |= paint.grime > 0.0;
        batch.glow = [batch.glow[0].min(glow), batch.glow[1].max(glow)];
        batch
    }
}

fn placed(shape: &Shape, paint: &Paint, place: &Matrix4<f32>) -> Vec<Corner> {
    let (x, y, z, origin) = (place.side(), place.up(), place.look(), place.position());
    // Normals follow the faces, not the axes, when a shape is stretched.
    let outwards = if is_mirrored(place) { -1.0 } else { 1.0 };
    let faces = [y.cross(&z), z.cross(&x), x.cross(&y)].map(|face| face * outwards);
    let place = |corner: &Corner| {
        let (p, n) = (corner.position, corner.normal);
        let position = origin + x * p.x + y * p.y + z * p.z;
        let normal = faces[0] * n.x + faces[1] * n.y + faces[2] * n.z;
        let normal = normal / normal.norm().max(1e-12);
        let uv = match normal.iamax() {
            _ if paint.tile_metres <= 0.0 => corner.uv.component_mul(&paint.uv_scale),
            0 => Vector2::new(position.z, -position.y) / paint.tile_metres,
            1 => position.xz() / paint.tile_metres,
            _ => Vector2::new(position.x, -position.y) / paint.tile_metres,
        };
        Corner { position, normal, uv }
    };
    shape.corners.iter().map(place).collect()
}
