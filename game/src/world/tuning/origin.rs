//! Which node of which prefab a node of the level came from.
//!
//! The engine knows that of an instance. A node that is only copied, as a room's are, has it in its
//! tag, which every further copy keeps.

use crate::world::prelude::*;

const MARK: &str = "copy of ";

fn mark(prefab: Uuid, node: Handle<Node>) -> String {
    format!("{MARK}{prefab} {node}")
}

/// What marks a copy of one of a prefab's nodes. Call this while the prefab is not locked.
pub(crate) fn mark_origin(prefab: &Option<ModelResource>) -> impl Fn(Handle<Node>, &mut Node) {
    let id = prefab.as_ref().map(|prefab| prefab.resource_uuid()).unwrap_or_default();
    move |original, copy| drop(copy.set_tag(mark(id, original)))
}

#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub prefab: ModelResource,
    node: Handle<Node>,
    mark: String,
}

impl Origin {
    /// `id` is the prefab's, which may be locked.
    pub fn new(prefab: &ModelResource, id: Uuid, node: Handle<Node>) -> Self {
        Self { prefab: prefab.clone(), node, mark: mark(id, node) }
    }

    /// A room's entity follows the room, which may have given it numbers of its own.
    pub fn is_that_of(&self, node: &Node) -> bool {
        match node.tag().starts_with(MARK) {
            true => node.tag() == self.mark,
            false => {
                node.original_handle_in_resource() == self.node
                    && node.resource().as_ref() == Some(&self.prefab)
            }
        }
    }
}
