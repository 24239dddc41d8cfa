//! Measures a body as the game draws it, at rest.

use crate::drawing::{placed_corners, Paint};
use crate::world::{habits::Countdown, kit::Lights, prelude::*};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::mesh::Mesh;

/// The places in the graph of the corners of each mesh at or below `figure`, with a skin bent to
/// its bones. What is hidden, what only glows and what a rule shows is no part of a body. The graph's global
/// transforms must be up to date.
pub fn body_parts(graph: &Graph, figure: Handle<Node>) -> Vec<(Handle<Node>, Vec<Vector3<f32>>)> {
    let (mut parts, mut open) = (Vec::new(), Vec::from_iter(graph.try_get_node(figure)));
    while let Some(node) = open.pop() {
        let shown = node.children().iter().map(|&child| &graph[child]);
        open.extend(shown.filter(|child| {
            child.visibility() && child.is_enabled() && !is_shown_by_a_rule(graph, child)
        }));
        let Some(mesh) = node.cast::<Mesh>() else { continue };
        let solid = mesh.surfaces().iter().filter(|surface| {
            let paint = Paint::of(surface.material());
            !paint.additive && !paint.billboard
        });
        let corners = solid.flat_map(|surface| placed_corners(graph, node, surface));
        parts.push((node.handle(), corners.collect()));
    }
    parts
}

/// As the Partygoer's balloon is, and the Clump's lane.
fn is_shown_by_a_rule(graph: &Graph, part: &Node) -> bool {
    graph.linear_iter().flat_map(|node| node.scripts()).any(|script| {
        let lit = script.cast::<Lights>().map(|it| *it.lights);
        lit.or(script.cast::<Countdown>().map(|it| *it.balloon)) == Some(part.handle())
    })
}

/// The box round all of [`body_parts`]. `None` if there is nothing to see.
pub fn body_bounds(graph: &Graph, figure: Handle<Node>) -> Option<AxisAlignedBoundingBox> {
    let corners = Vec::from_iter(body_parts(graph, figure).into_iter().flat_map(|part| part.1));
    (!corners.is_empty()).then(|| AxisAlignedBoundingBox::from_points(&corners))
}
