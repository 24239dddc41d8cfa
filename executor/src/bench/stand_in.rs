//! A skinned body and a particle system of ordinary weight, which no change to the data can alter.

use backrooms::world::prelude::*;
use fyrox::core::color_gradient::{ColorGradient, GradientPoint};
use fyrox::core::math::{
    curve::{Curve, CurveKey, CurveKeyKind},
    TriangleDefinition,
};
use fyrox::generic_animation::track::TrackBinding;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};
use fyrox::scene::animation::prelude::*;
use fyrox::scene::mesh::buffer::{TriangleBuffer, VertexBuffer};
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::mesh::{vertex::AnimatedVertex, MeshBuilder};
use fyrox::scene::particle_system::emitter::{
    base::BaseEmitterBuilder, sphere::SphereEmitterBuilder,
};
use fyrox::scene::{
    base::BaseBuilder, particle_system::ParticleSystemBuilder, pivot::PivotBuilder,
};
use std::f32::consts::{PI, TAU};

const BONES: u32 = 24;
const SIDES: u32 = 24;
const HEIGHT: f32 = 1.8;
const BONE_LENGTH: f32 = HEIGHT / BONES as f32;

/// A swaying column of a person's size: 1,152 triangles, on 24 bones that one clip all turns.
pub fn body(graph: &mut Graph, figure: Handle<Node>) {
    let (mut bones, mut sway) = (Vec::new(), Animation::default());
    for index in 0..BONES {
        let unbind = Matrix4::new_translation(&(Vector3::y() * -BONE_LENGTH * index as f32));
        let bone: Handle<Node> =
            PivotBuilder::new(BaseBuilder::new().with_inv_bind_pose_transform(unbind))
                .build(graph)
                .to_base();
        graph[bone].set_position(Vector3::y() * if index == 0 { 0.0 } else { BONE_LENGTH });
        graph.link_nodes(bone, bones.last().copied().unwrap_or(figure));
        bones.push(bone);
        let key = |step: u8| {
            let time = f32::from(step) / 24.0;
            CurveKey::new(
                time,
                0.08 * (time * TAU + index as f32 * 0.5).sin(),
                CurveKeyKind::Linear,
            )
        };
        let mut track = Track::new_rotation();
        track.data_container_mut().curves_mut()[2] =
            Curve::from((0..=24).map(key).collect::<Vec<_>>());
        sway.add_track_with_binding(TrackBinding::new(bone), track);
    }
    sway.fit_length_to_content();
    let mut clips = AnimationContainer::new();
    clips.add(sway);
    let player =
        AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(graph);
    graph.link_nodes(player, figure);

    let vertex = |index: u32| {
        let (ring, round) = (index / SIDES, (index % SIDES) as f32 / SIDES as f32);
        let (up, normal) =
            (ring as f32 / BONES as f32, at_height(Point::from_heading(round * TAU), 0.0));
        AnimatedVertex {
            position: normal * 0.3 * (up * PI).sin().max(0.0).sqrt() + Vector3::y() * up * HEIGHT,
            tex_coord: Vector2::new(round, up),
            normal,
            tangent: Default::default(),
            bone_weights: [0.5, 0.5, 0.0, 0.0],
            bone_indices: [ring.saturating_sub(1), ring.min(BONES - 1), 0, 0]
                .map(|bone| bone as u8),
        }
    };
    let square = |a: u32| {
        let b = a - a % SIDES + (a + 1) % SIDES;
        [[a, b, b + SIDES], [a, b + SIDES, a + SIDES]].map(TriangleDefinition)
    };
    let vertices: Vec<_> = (0..(BONES + 1) * SIDES).map(vertex).collect();
    let Ok(vertices) = VertexBuffer::new(vertices.len(), vertices) else { return };
    let data = SurfaceData::new(
        vertices,
        TriangleBuffer::new((0..BONES * SIDES).flat_map(square).collect()),
    );
    let surface =
        SurfaceBuilder::new(SurfaceResource::new_embedded(data)).with_bones(bones).build();
    let mesh = MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![surface]).build(graph);
    graph.link_nodes(mesh, figure);
}

/// A soft round puff.
pub fn puff() -> MaterialResource {
    let texel = |index: u16| {
        let from_middle = Vector2::new(index % 64, index / 64).cast::<f32>().add_scalar(-31.5);
        [(255.0 - from_middle.norm_squared() / 4.0) as u8; 3]
    };
    let (size, texels) =
        (TextureKind::Rectangle { width: 64, height: 64 }, (0..64 * 64).flat_map(texel).collect());
    let mut material = Material::standard_particle_system();
    material.bind(
        "diffuseTexture",
        Texture::from_bytes(size, TexturePixelKind::RGB8, texels)
            .map(TextureResource::new_embedded),
    );
    MaterialResource::new_embedded(material)
}

/// Up to 100 particles, of the size that the editor gives new ones.
pub fn smoke(graph: &mut Graph, material: &MaterialResource, at: Vector3<f32>) -> Handle<Node> {
    let emitter = BaseEmitterBuilder::new()
        .with_max_particles(100)
        .with_spawn_rate(50)
        .with_lifetime_range(1.9..2.0)
        .with_y_velocity_range(0.005..0.015)
        .resurrect_particles(true);
    let mut colours = ColorGradient::new();
    colours.add_point(GradientPoint::new(0.0, Color::from_rgba(200, 200, 200, 90)));
    colours.add_point(GradientPoint::new(1.0, Color::from_rgba(90, 90, 90, 0)));
    let smoke = ParticleSystemBuilder::new(BaseBuilder::new())
        .with_emitters(vec![SphereEmitterBuilder::new(emitter).with_radius(0.3).build()])
        .with_material(material.clone())
        .with_acceleration(Vector3::zeros())
        .with_color_over_lifetime_gradient(colours)
        .build(graph);
    graph[smoke].set_position(at);
    smoke.to_base()
}
