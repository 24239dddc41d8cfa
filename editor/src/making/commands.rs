//! Changes to a scene, as commands of the editor, so that Undo takes them back.

use backrooms::world::prelude::*;
use fyroxed_base::command::{Command, CommandContext, CommandTrait};
use fyroxed_base::scene::commands::{graph::AddModelCommand, GameSceneContext};
use std::fmt;

/// Its function exchanges something of the node's for what it holds, so doing it again undoes it.
struct Swap<F>(Handle<Node>, F);

impl<F> fmt::Debug for Swap<F> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Swap({})", self.0)
    }
}

impl<F: FnMut(&mut Node) + 'static> CommandTrait for Swap<F> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change Node".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        graph.try_get_node_mut(self.0).into_iter().for_each(&mut self.1);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

pub fn swap(node: Handle<Node>, exchange: impl FnMut(&mut Node) + 'static) -> Command {
    Command::new(Swap(node, exchange))
}

/// Undo also gives back which fields were inherited.
pub fn change_script<T: ScriptTrait + Clone>(
    graph: &Graph,
    node: Handle<Node>,
    change: impl FnOnce(&mut T),
) -> Option<Command> {
    let mut other = graph.try_get_script_of::<T>(node).ok()?.clone();
    change(&mut other);
    Some(swap(node, move |node| {
        node.try_get_script_mut().into_iter().for_each(|own| std::mem::swap(own, &mut other))
    }))
}

/// `None` if there is no such node.
pub fn move_to(graph: &Graph, node: Handle<Node>, position: Vector3<f32>) -> Option<Command> {
    let mut other = graph.try_get_node(node).ok()?.local_transform().clone();
    other.set_position(position.map(|metres| (metres * 1000.0).round() / 1000.0));
    Some(swap(node, move |node| std::mem::swap(node.local_transform_mut(), &mut other)))
}

/// Takes nodes that were just built out of the graph again, for the command to put below `parent`.
pub fn add(graph: &mut Graph, built: Handle<Node>, parent: Handle<Node>) -> Command {
    graph.link_nodes(built, parent);
    Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(built)))
}
