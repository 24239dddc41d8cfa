//! Whether the player can get to something that opens each of a room's doors.

use crate::files::Fault;
use crate::world::kit::{
    targets_of, Counter, Door, Guards, QuestionLock, Switch, Timer, Trigger, Zone,
};
use crate::world::prelude::*;
use crate::world::puzzles::{Puzzle, Vault};
use fyrox::script::Script;
use rules::ai::walking::Terrain;
use rules::level::{plan::Plot, solid::Solid};

/// Metres before a switch or a lock at which the player stands.
const FRONT: f32 = 0.8;

/// `terrain` has the room on `plot`, unturned and with no doors.
pub(super) fn check(path: &str, graph: &Graph, plot: &Plot, mut terrain: Terrain) -> Vec<Fault> {
    let leaf = |node: &'_ Node| {
        let door = node.try_get_script::<Door>().filter(|door| !*door.starts_open)?;
        let placed = |mut solid: Solid| {
            solid.centre = at_height(plot.place(solid.at()), solid.centre[1]).into();
            solid
        };
        Some((node.handle(), Vec::from_iter(door.solids(graph).into_iter().map(placed))))
    };
    let mut shut = Vec::from_iter(graph.linear_iter().filter_map(leaf));
    shut.iter().for_each(|(door, solids)| terrain.set_door(door.index(), solids));
    let opens =
        |terrain: &Terrain, door| Room { graph, plot, terrain }.sets_off(door, &mut Vec::new());
    while let Some(next) = shut.iter().position(|(door, _)| opens(&terrain, *door)) {
        terrain.set_door(shut.swap_remove(next).0.index(), &[]);
    }
    // One that is only beyond another such door, or that nothing is wired to, is not to blame.
    let mut warnings = Vec::new();
    for (door, solids) in shut {
        terrain.set_door(door.index(), &[]);
        if opens(&terrain, door) {
            let names = Vec::from_iter(causes_of(graph, door).map(|(node, _)| node.name()));
            let problem = format!(
                "can never be opened: it is set off only by {}, from behind it. Put a cause on the near side",
                names.join(", ")
            );
            warnings
                .push(Fault::in_file(path, problem).at_node(graph[door].name()).at_field("leaf"));
        }
        terrain.set_door(door.index(), &solids);
    }
    warnings
}

fn causes_of(graph: &Graph, target: Handle<Node>) -> impl Iterator<Item = (&Node, &Script)> {
    let scripts = graph.linear_iter().flat_map(|node| node.scripts().map(move |it| (node, it)));
    scripts.filter(move |(_, script)| targets_of(script).is_some_and(|all| all.contains(&target)))
}

struct Room<'a> {
    graph: &'a Graph,
    plot: &'a Plot,
    terrain: &'a Terrain,
}

impl Room<'_> {
    /// `asked` keeps a ring of wires from being followed for ever.
    fn sets_off(&self, target: Handle<Node>, asked: &mut Vec<Handle<Node>>) -> bool {
        if asked.contains(&target) {
            return false;
        }
        asked.push(target);
        causes_of(self.graph, target).any(|(node, script)| self.can_happen(node, script, asked))
    }

    /// What might be shot through a gap, or needs no hand, is taken to happen.
    fn can_happen(&self, node: &Node, cause: &Script, asked: &mut Vec<Handle<Node>>) -> bool {
        let nodes = |handles: &[Handle<Node>]| {
            Vec::from_iter(handles.iter().filter_map(|&it| self.graph.try_get_node(it).ok()))
        };
        let is_used = cause.cast::<Switch>().is_some_and(|it| *it.trigger == Trigger::Used);
        let waits = cause.cast::<Timer>().is_some_and(|it| !*it.starts_running);
        if is_used || is_any!(cause, QuestionLock, Vault) {
            self.can_face(node)
        } else if waits || is_any!(cause, Counter) {
            self.sets_off(node.handle(), asked)
        } else if let Some(puzzle) = cause.cast::<Puzzle>() {
            nodes(&puzzle.switches).into_iter().any(|switch| self.can_face(switch))
        } else if let Some(guards) = cause.cast::<Guards>() {
            nodes(&guards.entities).iter().all(|guard| self.can_reach(guard.global_position()))
        } else if let Some(zone) = cause.cast::<Zone>() {
            let spots = [-0.5, 0.0, 0.5].into_iter().flat_map(|x| [-0.5, 0.0, 0.5].map(|z| (x, z)));
            let mut spots = spots.map(|(x, z)| Point3::new(x * *zone.width, 0.0, z * *zone.depth));
            spots.any(|spot| self.can_reach(node.global_transform().transform_point(&spot).coords))
        } else {
            true
        }
    }

    fn can_face(&self, node: &Node) -> bool {
        self.can_reach(
            node.global_position() + at_height(on_floor(node.look_vector()).unit() * FRONT, 0.0),
        )
    }

    fn can_reach(&self, at: Vector3<f32>) -> bool {
        let place = self.terrain.standing_place(self.plot.place(on_floor(at)), at.y.max(0.0) + 0.1);
        self.terrain.is_open_to_the_maze(place)
    }
}
