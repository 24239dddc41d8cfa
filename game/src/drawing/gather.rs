//! Collects, for one frame, the meshes and lights of the nodes that may be in view.

use super::batch::{Batches, Piece};
use super::{light_of, Backdrop, Paint, Shape, Tint};
use crate::prelude::*;
use fyrox::core::math::Matrix4Ext;
use fyrox::fxhash::FxHashMap;
use fyrox::material::MaterialResource;
use fyrox::scene::{light::point::PointLight, mesh::surface::SurfaceResource, mesh::Mesh};
use rules::grid::Table;

/// Metres over which a moving light fades out, ending at `LIGHT_RANGE` from the eye.
const LIGHT_FADE: f32 = 10.0;
const LIGHT_RANGE: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct MovingLight {
    pub at: Vector3<f32>,
    pub colour: Vector3<f32>,
    pub radius: f32,
}

/// Materials and meshes that have been read already. The keys keep their resources alive, so
/// that no other resource can take their address.
#[derive(Default)]
pub struct Known {
    paints: FxHashMap<MaterialResource, Paint>,
    shapes: FxHashMap<SurfaceResource, Shape>,
}

pub struct Gathering<'a> {
    pub graph: &'a Graph,
    pub backdrop: &'a Backdrop,
    pub in_view: &'a Table<bool>,
    pub camera: Matrix4<f32>,
    pub known: &'a mut Known,
    pub batches: Batches,
    pub lights: Vec<MovingLight>,
}

impl Gathering<'_> {
    pub fn visit(&mut self, node: &Node, tint: Tint) {
        if !node.visibility() || !node.is_enabled() {
            return;
        }
        let tint = node.try_get_script().map_or(tint, |own| tint.then(own));
        if let Some(mesh) = node.cast::<Mesh>() {
            self.take_mesh(mesh, tint);
        } else if let Some(light) = node.cast::<PointLight>() {
            self.take_light(light, tint);
        }
        for &child in node.children() {
            self.visit(&self.graph[child], tint);
        }
    }

    fn may_show(&self, at: Vector3<f32>) -> bool {
        self.in_view.get(self.backdrop.grid.cell_at(on_floor(at))) == Some(true)
    }

    fn take_mesh(&mut self, mesh: &Mesh, tint: Tint) {
        let may_show = self.may_show(mesh.global_position());
        for surface in mesh.surfaces() {
            let (material, data) = (surface.material(), surface.data_ref());
            let paint =
                self.known.paints.entry(material.clone()).or_insert_with(|| Paint::of(material));
            if !may_show && !paint.through_walls {
                continue;
            }
            let shape = self.known.shapes.entry(data.clone()).or_insert_with(|| Shape::of(data));
            let mut place = mesh.global_transform();
            if paint.billboard {
                place = facing_camera(&place, &self.camera, paint.upright);
            }
            self.batches.add(
                Piece { shape, paint, place: &place, tint },
                &self.backdrop.palette,
                |_| true,
            );
        }
    }

    fn take_light(&mut self, light: &PointLight, tint: Tint) {
        let at = light.global_position();
        let nearness =
            ((LIGHT_RANGE - at.metric_distance(&self.camera.position())) / LIGHT_FADE).min(1.0);
        if nearness > 0.0 && self.may_show(at) {
            let (own, radius) = light_of(light);
            let colour = tint.colour.map_or(own, |colour| colour.as_frgb() * own.max());
            let colour = colour * tint.brightness * tint.opacity * nearness;
            self.lights.push(MovingLight { at, colour, radius });
        }
    }
}

/// Keeps a quad's place and size, and turns its face, which is towards −z, to the camera.
fn facing_camera(place: &Matrix4<f32>, camera: &Matrix4<f32>, upright: bool) -> Matrix4<f32> {
    let away = at_height(on_floor(place.position() - camera.position()), 0.0);
    let rotation = pointing(if upright { away } else { camera.look() });
    let size = Vector3::new(place.side().norm(), place.up().norm(), place.look().norm());
    Matrix4::new_translation(&place.position())
        * rotation.to_homogeneous()
        * Matrix4::new_nonuniform_scaling(&size)
}
