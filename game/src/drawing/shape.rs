//! Meshes in the form that the pass copies from.

use crate::base::prelude::*;
use fyrox::scene::mesh::{
    buffer::{VertexAttributeUsage, VertexReadTrait},
    surface::{self, SurfaceData, SurfaceResource},
};

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub position: Vector3<f32>,
    pub normal: Vector3<f32>,
    pub uv: Vector2<f32>,
}

#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub corners: Vec<Corner>,
    pub triangles: Vec<[u32; 3]>,
    /// How far it goes from its origin along each axis.
    pub reach: Vector3<f32>,
}

impl Shape {
    /// The editor's round primitives have up to 2,000 triangles each, and a body has dozens of
    /// them, so those are drawn with fewer.
    pub fn of(data: &SurfaceResource) -> Self {
        let unmoved = &Matrix4::identity();
        if *data == surface::SPHERE.resource {
            // The engine's sphere is whole only with as many slices as stacks.
            Self::read(&SurfaceData::make_sphere(8, 8, 1.0, unmoved))
        } else if *data == surface::CYLINDER.resource {
            Self::read(&SurfaceData::make_cylinder(10, 1.0, 1.0, true, unmoved))
        } else if *data == surface::CONE.resource {
            Self::read(&SurfaceData::make_cone(7, 1.0, 1.0, unmoved))
        } else if *data == surface::TORUS.resource {
            Self::read(&SurfaceData::make_torus(1.0, 0.25, 12, 12, unmoved))
        } else {
            data.state().data_ref().map(Self::read).unwrap_or_default()
        }
    }

    /// Its triangles, still facing outwards at a place that mirrors it.
    pub fn wound_for(&self, place: &Matrix4<f32>) -> impl Iterator<Item = [u32; 3]> + '_ {
        let mirrored = is_mirrored(place);
        self.triangles.iter().map(move |&[a, b, c]| if mirrored { [a, c, b] } else { [a, b, c] })
    }

    fn read(data: &SurfaceData) -> Self {
        let corners: Vec<Corner> = (data.vertex_buffer.iter())
            .map(|vertex| Corner {
                position: vertex.read_3_f32(VertexAttributeUsage::Position).unwrap_or_default(),
                normal: vertex.read_3_f32(VertexAttributeUsage::Normal).unwrap_or(Vector3::y()),
                uv: vertex.read_2_f32(VertexAttributeUsage::TexCoord0).unwrap_or_default(),
            })
            .collect();
        let whole = |triangle: &[u32; 3]| triangle.iter().all(|&i| (i as usize) < corners.len());
        let triangles =
            data.geometry_buffer.iter().map(|triangle| triangle.0).filter(whole).collect();
        let reach = corners.iter().fold(Vector3::zeros(), |far, c| far.sup(&c.position.abs()));
        Self { corners, triangles, reach }
    }
}

pub fn is_mirrored(place: &Matrix4<f32>) -> bool {
    place.fixed_view::<3, 3>(0, 0).determinant() < 0.0
}
