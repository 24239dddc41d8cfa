//! What a designer has placed in a scene by hand, as in the showroom.

use super::scenery::Scenery;
use crate::world::kit::Piece;
use crate::world::prelude::*;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Exhibit {
    pub(crate) piece: Rc<Piece>,
    place: (Vector3<f32>, f32),
}

impl Exhibit {
    /// All that is below `holder`. It is one exhibit, so that its parts stay wired to each other.
    pub fn all_below(graph: &Graph, holder: Handle<Node>) -> Vec<Self> {
        let exhibit =
            || Self { piece: Piece::of_node(graph, holder).into(), place: Default::default() };
        Vec::from_iter(graph.is_valid_handle(holder).then(exhibit))
    }

    /// Any one prefab, listed or not, for `Content::exhibit`.
    pub fn of(prefab: &Option<ModelResource>, at: Vector3<f32>, heading: f32) -> Self {
        Self { piece: Piece::of(prefab).into(), place: (at, heading) }
    }

    /// An entity sleeps until it is hit, an item lies ready, and the player marks the `start`.
    pub fn place<'a>(
        &'a self,
        tick: &mut Tick,
        scenery: &mut Scenery<'a>,
        start: &mut (Vector3<f32>, f32),
    ) {
        *start = self.piece.set_out(tick, scenery, self.place, true).unwrap_or(*start);
    }
}
