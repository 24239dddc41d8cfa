//! Whether a shot at any part of an entity hits it, and whether its health bar can be seen.

use crate::files::Fault;
use crate::world::entities::{body_parts, Entity};
use crate::world::prelude::*;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;

/// Metres by which the top of a body may stick out of the colliders, since players aim there, and by
/// which a limb may.
const LEEWAY: [f32; 2] = [0.3, 0.6];
/// The share of its height that is its top.
const TOP: f32 = 0.2;
/// The share of a body's corners that may go further, as horns and the tip of a tail do.
const STRAGGLERS: f32 = 0.05;

pub(super) fn check(path: &str, graph: &Graph) -> Vec<Fault> {
    let mut warnings = Vec::new();
    for (handle, node) in graph.pair_iter().filter(|(handle, _)| is_its_own(graph, *handle)) {
        let Some(entity) = node.try_get_script::<Entity>() else { continue };
        let parts = body_parts(graph, *entity.figure);
        let corners = Vec::from_iter(parts.iter().flat_map(|(_, corners)| corners.iter().copied()));
        warnings.extend(
            overreach(graph, handle, &corners).map(|problem| {
                Fault::in_file(path, problem).at_node(node.name()).at_field("figure")
            }),
        );
        let Ok(bar) = graph.try_get_node(*entity.health_bar) else { continue };
        let is_of_bar = |part| graph.find_up(part, &mut |it| it.handle() == bar.handle()).is_some();
        let boxes = parts.iter().filter(|(part, corners)| !corners.is_empty() && !is_of_bar(*part));
        let boxes = boxes.map(|(_, corners)| AxisAlignedBoundingBox::from_points(corners));
        let around = boxes.filter(|bounds| bounds.is_contains_point(bar.global_position()));
        warnings.extend(around.map(|bounds| bounds.max.y).reduce(f32::max).map(|top| {
            let problem = format!("is a health bar inside its body: raise it above {top:.2} m");
            Fault::in_file(path, problem).at_node(bar.name()).at_field("local_position")
        }));
    }
    warnings
}

/// False for an entity that has only been placed in a room or a scene. Its own file is blamed.
fn is_its_own(graph: &Graph, body: Handle<Node>) -> bool {
    let top = &graph[graph.root()];
    graph[body].resource().is_none() || body == graph.root() || top.children() == [body]
}

fn overreach(graph: &Graph, body: Handle<Node>, corners: &[Vector3<f32>]) -> Option<String> {
    let colliders =
        graph[body].children().iter().filter_map(|&child| graph[child].cast::<Collider>());
    // The engine gives a collider its node's place and rotation, but never its scale.
    let placed = |it: &'_ Collider| {
        let place =
            Isometry3::from_parts(it.global_position().into(), rotation_of(&graph[it.handle()]));
        (it.shape().clone(), place)
    };
    let colliders = Vec::from_iter(colliders.filter(|it| it.is_enabled()).map(placed));
    let height = corners.iter().map(|corner| corner.y).fold(0.0, f32::max);
    let outside = |corner: &Vector3<f32>| {
        let leeway = LEEWAY[usize::from(corner.y < height * (1.0 - TOP))];
        let gaps = colliders.iter().map(|(shape, place)| {
            gap(shape, place.inverse_transform_point(&(*corner).into()).coords)
        });
        gaps.reduce(f32::min).filter(|&gap| gap > leeway).map(|gap| (gap, *corner))
    };
    let strays = Vec::from_iter(corners.iter().filter_map(outside));
    let (gap, at) = strays.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let share = strays.len() as f32 / corners.len() as f32;
    (share > STRAGGLERS).then(|| {
        format!(
            "reaches {gap:.1} m outside its colliders, at x {:.1}, y {:.1}, z {:.1}, so shots there \
             would miss: cover that part with a collider that has Is Sensor on",
            at.x, at.y, at.z
        )
    })
}

/// Metres from a shape to a place in its own space. One that is made of a mesh is taken to fit.
fn gap(shape: &ColliderShape, at: Vector3<f32>) -> f32 {
    let upright = |radius: f32, half_height: f32| {
        Vector2::new(at.xz().norm() - radius, at.y.abs() - half_height)
            .sup(&Vector2::zeros())
            .norm()
    };
    match shape {
        ColliderShape::Ball(ball) => at.norm() - ball.radius,
        ColliderShape::Cuboid(cuboid) => {
            (at.abs() - cuboid.half_extents).sup(&Vector3::zeros()).norm()
        }
        ColliderShape::Cylinder(rod) => upright(rod.radius, rod.half_height),
        ColliderShape::Cone(cone) => upright(cone.radius, cone.half_height),
        ColliderShape::Capsule(capsule) => {
            let (span, offset) = (capsule.end - capsule.begin, at - capsule.begin);
            let along = (offset.dot(&span) / span.norm_squared().max(1e-9)).clamp(0.0, 1.0);
            (offset - span * along).norm() - capsule.radius
        }
        _ => 0.0,
    }
}
