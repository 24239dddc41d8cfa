//! Collects, for one frame, the meshes, particles, sprites and lights of the nodes that may be in view.

use super::batch::{Batches, MeshKind, PlacedSurface};
use super::motion::Motion;
use super::view::{colours_nothing, View};
use super::{light::MovingLight, particles, skin::Skin, sprites::Billboard};
use super::{Backdrop, Paint, Shape, Tint};
use crate::base::prelude::*;
use fyrox::core::math::{aabb::AxisAlignedBoundingBox, Matrix4Ext};
use fyrox::fxhash::FxHashMap;
use fyrox::material::MaterialResource;
use fyrox::scene::mesh::{surface::Surface, surface::SurfaceResource, Mesh};
use fyrox::scene::{
    particle_system::CoordinateSystem, particle_system::ParticleSystem, sprite::Sprite,
};
use rules::level::grid::Table;
use rules::level::sight::any_seen;
use std::hash::Hash;

/// Metres over which a moving light fades out, ending at `LIGHT_RANGE` from the eye.
const LIGHT_FADE: f32 = 10.0;
const LIGHT_RANGE: f32 = 40.0;
/// Metres from the eye between which a particle fades in. One that brushed past would fill the
/// picture for a moment, which is a flash.
const PARTICLES_FROM: [f32; 2] = [0.7, 1.7];

/// Materials and meshes that have been read already. The keys keep their resources alive, so
/// that no other resource can take their address.
#[derive(Default)]
pub struct MeshCache {
    paints: FxHashMap<MaterialResource, Paint>,
    shapes: FxHashMap<SurfaceResource, Shape>,
    skins: FxHashMap<SurfaceResource, (Shape, Skin)>,
}

impl MeshCache {
    /// Lets go of what nothing else holds, such as a sign's last words.
    pub fn tidy(&mut self) {
        self.paints.retain(|material, _| material.use_count() > 1);
        self.shapes.retain(|data, _| data.use_count() > 1);
        self.skins.retain(|data, _| data.use_count() > 1);
    }
}

pub struct Gathering<'a> {
    pub graph: &'a Graph,
    pub backdrop: &'a Backdrop,
    pub seen: &'a Table<bool>,
    pub view: &'a View,
    pub motion: &'a Motion,
    pub known: &'a mut MeshCache,
    pub batches: Batches,
    pub lights: Vec<MovingLight>,
    /// Sprites and particle systems, which wait to be put in order.
    pub clouds: Vec<Cloud<'a>>,
}

pub struct Cloud<'a> {
    billboards: Vec<Billboard>,
    material: &'a MaterialResource,
    tint: Tint,
    distance: f32,
}

impl<'a> Gathering<'a> {
    /// Takes a node and all below it.
    pub fn take(mut self, node: &'a Node) -> (Batches, Vec<MovingLight>) {
        self.visit(node, Tint::default());
        self.clouds.sort_by(|a, b| b.distance.total_cmp(&a.distance));
        for Cloud { billboards, material, tint, .. } in self.clouds {
            learn(&mut self.known.paints, material, Paint::of);
            let billboards = billboards.iter().filter(|billboard| billboard.colour.a > 0);
            let quads = billboards.map(|billboard| billboard.facing(&self.view.camera));
            self.batches.add_quads(
                quads,
                &self.known.paints[material],
                tint,
                &self.backdrop.palette,
            );
        }
        (self.batches, self.lights)
    }

    fn visit(&mut self, node: &'a Node, tint: Tint) {
        if !node.visibility() || !node.is_enabled() {
            return;
        }
        let tint = node.try_get_script().map_or(tint, |own| tint.then(own));
        if let Some(mesh) = node.cast::<Mesh>() {
            self.take_mesh(node, mesh, tint);
        } else if let Some(system) = node.cast::<ParticleSystem>() {
            self.take_particles(node, system, tint);
        } else if let Some(sprite) = node.cast::<Sprite>() {
            let billboard = Billboard::of(sprite, self.motion.place(self.graph, node).position());
            if self.may_show(billboard.at, sprite.size()) {
                self.take_billboards(vec![billboard], sprite.material(), tint);
            }
        } else if let Some(light) = MovingLight::of(node, || self.motion.place(self.graph, node)) {
            self.take_light(light, tint);
        }
        for &child in node.children() {
            self.visit(&self.graph[child], tint);
        }
    }

    /// Whether anything within `reach` metres of a place may be in the picture.
    fn may_show(&self, at: Vector3<f32>, reach: f32) -> bool {
        self.may_show_box(AxisAlignedBoundingBox::from_min_max(
            at.add_scalar(-reach),
            at.add_scalar(reach),
        ))
    }

    fn may_show_box(&self, bounds: AxisAlignedBoundingBox) -> bool {
        let [first, last] =
            [bounds.min, bounds.max].map(|at| self.backdrop.grid.cell_at(on_floor(at)));
        any_seen(self.seen, first, last) && self.view.may_show(&bounds)
    }

    fn take_mesh(&mut self, node: &Node, mesh: &Mesh, tint: Tint) {
        let placed = self.motion.place(self.graph, node);
        let size = scale_of(&placed);
        for surface in mesh.surfaces() {
            if !surface.bones().is_empty() {
                self.take_skinned(surface, &placed, tint);
                continue;
            }
            let (material, data) = (surface.material(), surface.data_ref());
            learn(&mut self.known.paints, material, Paint::of);
            learn(&mut self.known.shapes, data, Shape::of);
            let (paint, shape) = (&self.known.paints[material], &self.known.shapes[data]);
            let reach = shape.reach.component_mul(&size).norm();
            let is_in_view = paint.through_walls || self.may_show(placed.position(), reach);
            if is_in_view && paint.opacity_under(tint) > 0.0 {
                let facing = || facing_camera(&placed, &self.view.camera, paint.upright);
                let place = &if paint.billboard { facing() } else { placed };
                self.batches.add(
                    PlacedSurface { shape, paint, place, tint },
                    &self.backdrop.palette,
                    |_| true,
                );
            }
        }
    }

    fn take_skinned(&mut self, surface: &Surface, placed: &Matrix4<f32>, tint: Tint) {
        let (material, data) = (surface.material(), surface.data_ref());
        learn(&mut self.known.paints, material, Paint::of);
        learn(&mut self.known.skins, data, |data| (Shape::of(data), Skin::of(data)));
        let (paint, (shape, skin)) = (&self.known.paints[material], &self.known.skins[data]);
        let bones = skin.pose(self.graph, surface, placed, |it| self.motion.place(self.graph, it));
        if bones.is_empty() || !(paint.through_walls || self.may_show_box(skin.bounds(&bones))) {
            return;
        }
        let corners = skin.bend(shape, &bones, paint.uv_scale);
        // A weak device is spared the vertices of what would not show.
        let pixels: Vec<_> = corners.iter().map(|it| self.view.pixel_of(it.position)).collect();
        let shows = |triangle: &[u32; 3]| {
            paint.two_sided || !colours_nothing(triangle.map(|index| pixels[index as usize]))
        };
        let triangles = shape.wound_for(&bones[0]).filter(shows);
        self.batches.add_placed(
            &corners,
            triangles,
            MeshKind::Skin,
            paint,
            tint,
            &self.backdrop.palette,
        );
    }

    fn take_particles(&mut self, node: &Node, system: &'a ParticleSystem, tint: Tint) {
        let is_local = system.coordinate_system() == CoordinateSystem::Local;
        let mut bounds = AxisAlignedBoundingBox::default();
        let mut largest = 0.0;
        for particle in system.particles() {
            bounds.add_point(particle.position);
            largest = particle.size.max(largest);
        }
        if system.particles().is_empty() {
            return;
        }
        let placed = self.motion.place(self.graph, node);
        let mut bounds = if is_local { bounds.transform(&placed) } else { bounds };
        bounds.inflate(Vector3::repeat(largest * 3.0));
        if !self.may_show_box(bounds) {
            return;
        }
        let mut billboards = particles::living(system, self.graph, self.view.eye);
        particles::thin(&mut billboards, system, &self.view.camera);
        if is_local {
            let behind = placed.position() - node.global_position();
            billboards.iter_mut().for_each(|billboard| billboard.at += behind);
        }
        let [hidden, whole] = PARTICLES_FROM;
        for billboard in billboards.iter_mut().filter(|_| !tint.in_front) {
            let share = (billboard.at.metric_distance(&self.view.eye) - hidden) / (whole - hidden);
            billboard.colour.a = (f32::from(billboard.colour.a) * share.min(1.0)) as u8;
        }
        self.take_billboards(billboards, system.texture_ref(), tint);
    }

    fn take_billboards(
        &mut self,
        billboards: Vec<Billboard>,
        material: &'a MaterialResource,
        tint: Tint,
    ) {
        let Some(middle) = billboards.get(billboards.len() / 2) else { return };
        let distance = middle.at.metric_distance(&self.view.eye);
        self.clouds.push(Cloud { billboards, material, tint, distance });
    }

    fn take_light(&mut self, light: MovingLight, tint: Tint) {
        let MovingLight { at, colour: own, radius, cone } = light;
        let nearness = ((LIGHT_RANGE - at.metric_distance(&self.view.eye)) / LIGHT_FADE).min(1.0);
        let colour = tint.colour.map_or(own, |colour| colour.as_frgb() * own.max());
        let colour = colour * tint.brightness * tint.opacity * nearness;
        // A light casts no shadow, so one that is well out of sight would shine through walls.
        let reach =
            radius.min(self.backdrop.grid.cell_size * if cone.is_some() { 2.0 } else { 1.0 });
        if nearness > 0.0 && colour.max() > 0.0 && radius > 0.0 && self.may_show(at, reach) {
            self.lights.push(MovingLight { colour, ..light });
        }
    }
}

/// Unlike `entry`, this clones a resource only when it is new. Each clone is an atomic write.
fn learn<K: Clone + Eq + Hash, V>(known: &mut FxHashMap<K, V>, key: &K, read: fn(&K) -> V) {
    if !known.contains_key(key) {
        known.insert(key.clone(), read(key));
    }
}

/// Keeps a quad's place and size, and turns its face, which is towards −z, to the camera.
fn facing_camera(place: &Matrix4<f32>, camera: &Matrix4<f32>, upright: bool) -> Matrix4<f32> {
    let away = at_height(on_floor(place.position() - camera.position()), 0.0);
    let rotation = pointing(if upright { away } else { camera.look() });
    Matrix4::new_translation(&place.position())
        * rotation.to_homogeneous()
        * Matrix4::new_nonuniform_scaling(&scale_of(place))
}
