//! Takes nodes that do nothing out of the graph, since the engine spends time on every node in every
//! update.
//!
//! Scripts run in the order of their handles, so removing a node early would change what happens
//! later. A folded node's handle stays reserved instead, and is freed just when it would have been.

use crate::world::prelude::*;
use fyrox::core::{math::aabb::AxisAlignedBoundingBox, pool::Ticket};
use fyrox::scene::{base::Base, node::NodeTrait};
use std::ops::{Deref, DerefMut};

/// Leaves one empty node in place of these siblings, which are next to each other, and of all below
/// them. A collider stays in the physics for as long as its body does. Fold no node twice.
pub(crate) fn fold(graph: &mut Graph, siblings: &[Handle<Node>]) {
    // This is the order in which the engine removes them.
    let (mut order, mut open) = (Vec::new(), siblings.to_vec());
    while let Some(node) = open.pop() {
        open.extend(graph[node].children());
        order.push(node);
    }
    let Some((&first, rest)) = order.split_first().filter(|_| order.len() > 1) else { return };
    let mut tickets = Vec::new();
    for &node in rest {
        hollow(graph, node);
        tickets.push(graph.take_reserve(node).0);
    }
    hollow(graph, first).tickets = Tickets(tickets);
}

/// Keeps only the node's place in the graph, without telling the physics.
fn hollow(graph: &mut Graph, node: Handle<Node>) -> &mut Folded {
    let node = &mut graph[node];
    let base = std::mem::take::<Base>(node);
    *node = Node::new(Folded { base, tickets: Tickets::default() });
    node.cast_mut().expect("it has just been made")
}

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d1b6f0e-83a7-4c55-9a39-0f6c2e7b41d8")]
#[reflect(derived_type = "Node")]
struct Folded {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    tickets: Tickets,
}

#[derive(Debug, Default)]
struct Tickets(Vec<Ticket<Node>>);

impl Clone for Tickets {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Drop for Tickets {
    /// Any that are left go with their whole graph. A ticket that is dropped panics.
    fn drop(&mut self) {
        self.0.drain(..).for_each(std::mem::forget);
    }
}

impl Deref for Folded {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Folded {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Folded {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn on_removed_from_graph(&mut self, graph: &mut Graph) {
        for ticket in self.tickets.0.drain(..) {
            graph.forget_ticket(ticket, Node::new(fyrox::scene::pivot::Pivot::default()));
        }
    }
}
