//! A prefab taken apart, to be repeated across a level at little cost.

use crate::drawing::{light_of, Paint, Shape};
use crate::world::content::read_prefab;
use crate::world::prelude::*;
use crate::world::tuning::mark_origin;
use fyrox::core::math::{aabb::AxisAlignedBoundingBox, Matrix4Ext};
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::{light::point::PointLight, mesh::Mesh, pivot::Pivot};
use rules::level::lighting::Light;
use rules::level::plan::Footprint;
use rules::level::solid::Solid;

/// Places are relative to the prefab's root.
#[derive(Clone, Debug, Default)]
pub struct Stamp {
    pub prefab: Option<ModelResource>,
    /// It holds a script, a sound or anything else that works only in a whole instance.
    pub is_alive: bool,
    pub surfaces: Vec<(Shape, Paint, Matrix4<f32>)>,
    /// Those that are fixed.
    pub colliders: Vec<(Collider, Isometry3<f32>)>,
    pub lights: Vec<Light>,
    /// A box round each collider: its place and half its size.
    boxes: Vec<(Isometry3<f32>, Vector3<f32>)>,
    /// Particle systems, sprites and spot lights, which need a node but not the rest of the prefab.
    effects: Vec<(Handle<Node>, Node, Matrix4<f32>)>,
}

impl Stamp {
    pub fn new(prefab: &Option<ModelResource>) -> Self {
        let mut stamp = Self { prefab: prefab.clone(), ..Self::default() };
        read_prefab(prefab, |graph| {
            // The root keeps its scale, but is given its own place and heading.
            let root = &graph[graph.root()];
            let scale = Matrix4::new_nonuniform_scaling(root.local_transform().scale());
            stamp.take(graph, root, scale, true);
        });
        let mark = mark_origin(prefab);
        for (original, effect, _) in &mut stamp.effects {
            mark(*original, effect);
        }
        let is_lamp = !stamp.lights.is_empty();
        stamp.surfaces.iter_mut().for_each(|(_, paint, _)| paint.is_lamp = is_lamp);
        stamp
    }

    /// Adds to the level what cannot be merged into it, with the prefab at `place`.
    pub fn add_effects(&self, tick: &mut Tick, place: &Matrix4<f32>) {
        for (_, effect, own) in &self.effects {
            let (graph, place) = (&mut tick.scene.graph, place * own);
            let node = graph.add_node(effect.clone());
            graph[node]
                .local_transform_mut()
                .set_position(place.position())
                .set_rotation(without_scale(&place).rotation)
                .set_scale(scale_of(&place));
            graph.link_nodes(node, tick.play.world.root);
        }
    }

    fn take(&mut self, graph: &Graph, node: &Node, place: Matrix4<f32>, visible: bool) {
        if !node.is_enabled() {
            return;
        }
        let visible = visible && node.visibility();
        let mut plain = !node.has_scripts_assigned() && node.lifetime().is_none();
        if let Some(mesh) = node.cast::<Mesh>() {
            plain &= mesh.surfaces().iter().all(|surface| surface.bones().is_empty());
            let surfaces = mesh.surfaces().iter().filter(|_| visible);
            self.surfaces.extend(
                surfaces.map(|s| (Shape::of(s.data_ref()), Paint::of(s.material()), place)),
            );
        } else if let Some(light) = node.cast::<PointLight>() {
            let (colour, radius) = light_of(light);
            let light = Light { at: on_floor(place.position()), colour: colour.into(), radius };
            self.lights.extend(visible.then_some(light));
        } else if node.is_particle_system() || node.is_sprite() || node.is_spot_light() {
            let effect = || (node.handle(), graph.copy_single_node(node.handle()), place);
            self.effects.extend(visible.then(effect));
        } else if let Some(player) = node.cast::<AnimationPlayer>() {
            // Many a model comes with a clip in which nothing moves.
            plain &=
                player.animations().iter().all(|clip| !clip.is_enabled() || clip.length() == 0.0);
        } else if let Some(collider) = node.cast::<Collider>() {
            plain &= self.take_collider(graph, collider, without_scale(&place));
        } else {
            let fixed = |body: &RigidBody| body.body_type() == RigidBodyType::Static;
            plain &= node.cast::<Pivot>().is_some() || node.cast().is_some_and(fixed);
        }
        self.is_alive |= !plain;
        for child in node.children().iter().map(|&child| &graph[child]) {
            self.take(graph, child, place * child.local_transform().matrix(), visible);
        }
    }

    /// False for a collider that has to stay in its instance.
    fn take_collider(&mut self, graph: &Graph, collider: &Collider, place: Isometry3<f32>) -> bool {
        let upright =
            |radius, half_height| (Vector3::zeros(), Vector3::new(radius, half_height, radius));
        let (centre, half) = match collider.shape() {
            ColliderShape::Cuboid(cuboid) => (Vector3::zeros(), cuboid.half_extents),
            ColliderShape::Ball(ball) => upright(ball.radius, ball.radius),
            ColliderShape::Cylinder(rod) => upright(rod.radius, rod.half_height),
            ColliderShape::Cone(cone) => upright(cone.radius, cone.half_height),
            ColliderShape::Capsule(capsule) => {
                let span = (capsule.end - capsule.begin) / 2.0;
                (capsule.begin + span, span.abs().add_scalar(capsule.radius))
            }
            ColliderShape::Trimesh(mesh) => return self.take_meshes(graph, &mesh.sources),
            ColliderShape::Polyhedron(hull) => {
                return self.take_meshes(graph, &[hull.geometry_source])
            }
            _ => (Vector3::zeros(), Vector3::zeros()),
        };
        if !collider.is_sensor() {
            self.boxes.push((place * Isometry3::from(centre), half));
        }
        let fixed = is_fixed(graph, collider);
        self.colliders.extend(fixed.then(|| (collider.clone(), place)));
        fixed
    }

    fn take_meshes(
        &mut self,
        graph: &Graph,
        sources: &[fyrox::scene::collider::GeometrySource],
    ) -> bool {
        let meshes = sources.iter().filter_map(|source| graph.try_get_node(source.0).ok());
        let bounds =
            meshes.map(|mesh| mesh.world_bounding_box()).filter(AxisAlignedBoundingBox::is_valid);
        self.boxes.extend(bounds.map(|bounds| (bounds.center().into(), bounds.half_extents())));
        false
    }

    /// Its colliders as the rules see them, with the prefab at `place`.
    pub fn solids(&self, place: Isometry3<f32>) -> impl Iterator<Item = Solid> + '_ {
        self.boxes.iter().map(move |(own, half)| {
            let place = place * own;
            Solid {
                centre: place.translation.vector.into(),
                axes: place.rotation.to_rotation_matrix().into_inner().into(),
                half: (*half).into(),
            }
        })
    }

    pub fn footprint(&self) -> Footprint {
        // Whole centimetres: the last digit of a rotation may differ between platforms.
        let reach = |axis: usize| {
            let solids = self.solids(Isometry3::identity());
            let reach = solids.map(|s| s.centre[axis].abs() + s.reach(axis)).fold(0.0, f32::max);
            (reach * 100.0).round() / 100.0
        };
        Footprint { half_width: reach(0), half_depth: reach(2) }
    }

    /// Like [`Stamp::footprint`], but of its meshes.
    pub fn outline(&self) -> Footprint {
        let corners = self.surfaces.iter().flat_map(|(shape, _, place)| {
            shape.corners.iter().map(|corner| place.transform_point(&corner.position.into()))
        });
        let reach = corners.fold(Vector3::zeros(), |reach, corner| corner.coords.abs().sup(&reach));
        let reach = reach.map(|metres| (metres * 100.0).round() / 100.0);
        Footprint { half_width: reach.x, half_depth: reach.z }
    }
}

/// True for a collider that never moves and whose shape needs no other node.
pub fn is_fixed(graph: &Graph, collider: &Collider) -> bool {
    use ColliderShape::{Heightfield, Polyhedron, Trimesh};
    let body = graph.try_get_of_type::<RigidBody>(collider.parent());
    body.is_ok_and(|body| body.body_type() == RigidBodyType::Static)
        && !matches!(collider.shape(), Trimesh(_) | Polyhedron(_) | Heightfield(_))
}

fn without_scale(place: &Matrix4<f32>) -> Isometry3<f32> {
    let unit = |axis: Vector3<f32>| axis / axis.norm().max(1e-6);
    let basis = [place.side(), place.up(), place.look()].map(unit);
    Isometry3::from_parts(place.position().into(), UnitQuaternion::from_basis_unchecked(&basis))
}
