//! What the pass would draw of a node, found with no window.

use super::gather::{Gathering, MeshCache};
use super::view::View;
use super::Stage;
use crate::base::prelude::*;
use fyrox::scene::camera::Camera;

#[derive(Clone, Debug, Default)]
pub struct Sighting {
    /// The places of its vertices.
    pub corners: Vec<Vector3<f32>>,
    /// The colour of each light, times its strength.
    pub lights: Vec<Vector3<f32>>,
}

impl Stage {
    /// Of a node and all below it, by the scene's camera. `None` once a window has taken the level.
    pub fn sight_of(&self, graph: &Graph, node: Handle<Node>) -> Option<Sighting> {
        let shared = self.0.borrow();
        let camera = camera_of(graph)?;
        let (backdrop, motion) = (shared.backdrop.as_ref()?, &shared.motion);
        let view = &View::new(camera.projection(), camera.global_transform(), &shared.framing);
        let (seen, known) = (&backdrop.seen_by(view), &mut MeshCache::default());
        let (batches, lights, clouds) = Default::default();
        let all = Gathering { graph, backdrop, seen, view, motion, known, batches, lights, clouds };
        let (batches, lights) = all.take(graph.try_get_node(node).ok()?);
        let vertices = batches.0.iter().flat_map(|batch| &batch.vertices);
        Some(Sighting {
            corners: vertices.map(|vertex| Vector3::from_column_slice(&vertex[..3])).collect(),
            lights: lights.iter().map(|light| light.colour).collect(),
        })
    }

    /// Takes a place in the world to the window's clip space, by the scene's camera.
    pub(crate) fn to_clip(&self, graph: &Graph) -> Option<Matrix4<f32>> {
        let camera = camera_of(graph)?;
        Some(View::new(camera.projection(), camera.global_transform(), &self.framing()).to_clip)
    }
}

fn camera_of(graph: &Graph) -> Option<&Camera> {
    let cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
    cameras.filter(|camera| camera.is_enabled()).last()
}
