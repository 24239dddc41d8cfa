//! Reads the particles that the engine has simulated.
//!
//! The engine tells the living from the dead only as it hands them to a renderer, so this poses as one.

use super::sprites::Billboard;
use crate::base::prelude::*;
use fyrox::material::MaterialResource;
use fyrox::renderer::bundle::{RenderContext, RenderDataBundleStorageTrait, SurfaceInstanceData};
use fyrox::renderer::{cache::DynamicSurfaceCache, observer::ObserverPosition};
use fyrox::scene::mesh::buffer::*;
use fyrox::scene::mesh::{surface::SurfaceResource, RenderPath};
use fyrox::scene::{
    collider::BitMask, node::NodeTrait, particle_system::CoordinateSystem,
    particle_system::ParticleSystem,
};
use fyrox::{core::math::Matrix4Ext, fxhash::FxHashMap};

/// How many deep particles may lie before some are left out, and the least share that is kept.
const DEEPEST: f32 = 6.0;
const FEWEST: f32 = 1.0 / 3.0;
/// The share of a system's particles that are part way to being left out, so that none blinks.
const WANING: f32 = 0.1;

/// In the world, from the furthest to the nearest. There are none beyond its visible distance.
pub fn living(system: &ParticleSystem, graph: &Graph, eye: Vector3<f32>) -> Vec<Billboard> {
    let mut reader = ParticleReader(Vec::new());
    system.collect_render_data(&mut RenderContext {
        render_mask: BitMask::all(),
        elapsed_time: 0.0,
        observer_position: &ObserverPosition { translation: eye, ..Default::default() },
        frustum: None,
        storage: &mut reader,
        graph,
        render_pass_name: &"Forward".into(),
        dynamic_surface_cache: &mut DynamicSurfaceCache::new(),
    });
    reader.0
}

/// Draws a dense cloud with fewer and thicker particles. It looks much the same, and a weak device
/// pays for each layer.
pub fn thin(billboards: &mut [Billboard], system: &ParticleSystem, camera: &Matrix4<f32>) {
    let kept = (DEEPEST / depth(billboards, camera)).max(FEWEST);
    if kept >= 1.0 {
        return;
    }
    // A particle keeps its index all its life, and its place gives that away.
    let is_local = system.coordinate_system() == CoordinateSystem::Local;
    let place = if is_local { system.global_transform() } else { Matrix4::identity() };
    let key = |at: Vector3<f32>| at.map(f32::to_bits);
    let places =
        system.particles().iter().map(|it| place.transform_point(&it.position.into()).coords);
    let indices: FxHashMap<_, u32> = places.map(key).zip(0..).collect();
    for billboard in billboards {
        let rank = indices
            .get(&key(billboard.at))
            .map_or(0.0, |&index| (index as f32 * 0.618_034).fract());
        let share = ((kept * (1.0 + WANING) - rank) / WANING).clamp(0.0, 1.0);
        let clear = (1.0 - f32::from(billboard.colour.a) / 255.0).powf(share / kept);
        billboard.colour.a = (255.0 - clear * 255.0).round() as u8;
    }
}

/// Their area, over that of a rectangle in the picture which is as spread out as they are.
fn depth(billboards: &[Billboard], camera: &Matrix4<f32>) -> f32 {
    let count = billboards.len().max(1) as f32;
    let area: f32 = billboards.iter().map(|billboard| (billboard.half * 2.0).powi(2)).sum();
    let middle = billboards.iter().map(|billboard| billboard.at).sum::<Vector3<f32>>() / count;
    let spread = |way: Vector3<f32>| {
        let squares: f32 =
            billboards.iter().map(|billboard| (billboard.at - middle).dot(&way).powi(2)).sum();
        ((12.0 * squares + area) / count).sqrt()
    };
    area / (spread(camera.side()) * spread(camera.up())).max(1e-9)
}

struct ParticleReader(Vec<Billboard>);

impl RenderDataBundleStorageTrait for ParticleReader {
    fn push_triangles(
        &mut self,
        _: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        _: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        let Ok(mut vertices) =
            VertexBuffer::new_with_layout(layout, 0, BytesStorage::with_capacity(4096))
        else {
            return;
        };
        fill(vertices.modify(), TriangleBuffer::default().modify());
        // A particle's four vertices differ only in their place on the texture.
        self.0.extend(vertices.iter().step_by(4).filter_map(|vertex| billboard(&vertex).ok()));
    }

    fn push(
        &mut self,
        _: &SurfaceResource,
        _: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: SurfaceInstanceData,
    ) {
    }
}

fn billboard(vertex: &VertexViewRef) -> Result<Billboard, VertexFetchError> {
    // The engine has no reader for one number. The size is followed by the turn.
    let size_and_turn = vertex.read_2_f32(VertexAttributeUsage::Custom0)?;
    let [r, g, b, a] = vertex.read_4_u8(VertexAttributeUsage::Color)?.into();
    Ok(Billboard {
        at: vertex.read_3_f32(VertexAttributeUsage::Position)?,
        half: size_and_turn.x,
        turn: size_and_turn.y,
        colour: Color::from_rgba(r, g, b, a),
        uv: [Vector2::zeros(), Vector2::repeat(1.0)],
    })
}
