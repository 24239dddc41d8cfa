//! Bends a mesh to its bones. The engine's animation moves them.

use super::shape::{Corner, Shape};
use crate::base::prelude::*;
use fyrox::core::algebra::Matrix3x4;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::mesh::{
    buffer::{VertexAttributeUsage, VertexReadTrait},
    surface::{Surface, SurfaceResource},
};

/// Where the corners of one of a mesh's surfaces are in its graph.
pub(crate) fn placed_corners(graph: &Graph, mesh: &Node, surface: &Surface) -> Vec<Vector3<f32>> {
    let (shape, own) = (Shape::of(surface.data_ref()), mesh.global_transform());
    if surface.bones().is_empty() {
        let placed = |corner: &Corner| own.transform_point(&corner.position.into()).coords;
        return shape.corners.iter().map(placed).collect();
    }
    let skin = Skin::of(surface.data_ref());
    let bones = skin.pose(graph, surface, &own, |bone| bone.global_transform());
    skin.bend(&shape, &bones, Vector2::zeros()).iter().map(|corner| corner.position).collect()
}

#[derive(Default)]
pub struct Skin {
    /// For each corner of the shape, its bones and their weights, heaviest first.
    pulls: Vec<[(u8, f32); 4]>,
    /// For each bone, a box round the corners that it pulls, as they were bound.
    pulled: Vec<Option<AxisAlignedBoundingBox>>,
}

impl Skin {
    pub fn of(data: &SurfaceResource) -> Self {
        let (state, mut skin) = (data.state(), Self::default());
        for vertex in state.data_ref().into_iter().flat_map(|data| data.vertex_buffer.iter()) {
            let at = vertex.read_3_f32(VertexAttributeUsage::Position).unwrap_or_default();
            let bones = vertex.read_4_u8(VertexAttributeUsage::BoneIndices).unwrap_or_default();
            let weights = vertex.read_4_f32(VertexAttributeUsage::BoneWeight).unwrap_or_default();
            // A corner that nothing pulls would fly to the middle of the world.
            let weights = if weights.sum() > 0.0 {
                weights / weights.sum()
            } else {
                [1.0, 0.0, 0.0, 0.0].into()
            };
            let mut pulls: [_; 4] = std::array::from_fn(|index| (bones[index], weights[index]));
            pulls.sort_by(|a, b| b.1.total_cmp(&a.1));
            for bone in pulls.iter().filter(|pull| pull.1 > 0.0).map(|pull| usize::from(pull.0)) {
                skin.pulled.resize(skin.pulled.len().max(bone + 1), None);
                skin.pulled[bone].get_or_insert_default().add_point(at);
            }
            skin.pulls.push(pulls);
        }
        skin
    }

    /// The bones that the other methods need. One that is missing stays with the mesh, at `own`.
    pub fn pose(
        &self,
        graph: &Graph,
        surface: &Surface,
        own: &Matrix4<f32>,
        place: impl Fn(&Node) -> Matrix4<f32>,
    ) -> Vec<Matrix4<f32>> {
        let bone = |index: usize| {
            let bone = surface.bones().get(index).and_then(|&bone| graph.try_get_node(bone).ok());
            bone.map_or(*own, |bone| place(bone) * bone.inv_bind_pose_transform())
        };
        (0..self.pulled.len()).map(bone).collect()
    }

    /// `bones` take a corner from where it was bound to its place in the world.
    pub fn bounds(&self, bones: &[Matrix4<f32>]) -> AxisAlignedBoundingBox {
        let mut bounds = AxisAlignedBoundingBox::default();
        for (pulled, bone) in self.pulled.iter().zip(bones) {
            pulled.iter().for_each(|pulled| bounds.add_box(pulled.transform(bone)));
        }
        bounds
    }

    pub fn bend(
        &self,
        shape: &Shape,
        bones: &[Matrix4<f32>],
        uv_scale: Vector2<f32>,
    ) -> Vec<Corner> {
        let bones: Vec<Matrix3x4<f32>> =
            bones.iter().map(|bone| bone.fixed_rows::<3>(0).into()).collect();
        let bend = |(corner, pulls): (&Corner, &[(u8, f32); 4])| {
            let pulls = pulls.iter().take_while(|pull| pull.1 > 0.0);
            let place: Matrix3x4<f32> =
                pulls.map(|&(bone, weight)| bones[usize::from(bone)] * weight).sum();
            let normal = place * corner.normal.push(0.0);
            Corner {
                position: place * corner.position.push(1.0),
                normal: normal / normal.norm().max(1e-12),
                uv: corner.uv.component_mul(&uv_scale),
            }
        };
        shape.corners.iter().zip(&self.pulls).map(bend).collect()
    }
}
