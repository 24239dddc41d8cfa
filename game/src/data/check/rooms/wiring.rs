//! Whether each cause has an effect, and each effect can do what it says.

use super::{Fault, Report};
use crate::base::can_draw;
use crate::world::art::missing_clip;
use crate::world::entities::Entity;
use crate::world::kit::{is_listener, targets_of, Cue, Door, Guards, Lights, Rule, Sign, Spawner};
use crate::world::prelude::*;

/// A prefab that is only a part, and not `whole`, is wired by whoever places it.
pub(super) fn check(path: &str, graph: &Graph, is_whole: bool, report: &mut Report) {
    let scripts = graph.linear_iter().flat_map(|node| node.scripts());
    let targeted: Vec<_> = scripts.filter_map(targets_of).flatten().collect();
    let driven: Vec<_> = graph.linear_iter().flat_map(super::puzzles::driven_by).collect();
    for (handle, node) in graph.pair_iter().filter(|(_, node)| node.has_scripts_assigned()) {
        let finding = |field, problem: &str| {
            Fault::in_file(path, problem).at_node(node.name()).at_field(field)
        };
        let mut fault = |field, problem: &str| report.faults.push(finding(field, problem));
        let mut warn = |field, problem: &str| report.warnings.push(finding(field, problem));
        let nodes = |handles: &[Handle<Node>]| {
            Vec::from_iter(handles.iter().filter_map(|&it| graph.try_get_node(it).ok()))
        };
        for script in node.scripts() {
            let targets = targets_of(script);
            let targets = targets.as_deref();
            for target in nodes(targets.unwrap_or_default()) {
                if !target.scripts().any(|script| is_listener(script).is_some()) {
                    fault(
                        "targets",
                        &format!("{} has no script that can be set off", target.name()),
                    );
                }
            }
            let is_idle =
                targets.is_some_and(|it| it.is_empty()) && script.cast::<Rule>().is_none();
            let is_idle = is_idle && !driven.contains(&handle);
            if is_idle && is_whole || targets.is_some_and(|it| it.iter().any(|it| it.is_none())) {
                warn("targets", "is empty, so nothing happens");
            }
            if is_whole && is_listener(script) == Some(true) && !targeted.contains(&handle) {
                warn("scripts", "nothing sets it off: add this node to the Targets of a cause");
            }
        }
        for guard in node.try_get_scripts::<Guards>().flat_map(|it| nodes(&it.entities)) {
            let is_entity =
                graph.find(guard.handle(), &mut |it| it.has_script::<Entity>()).is_some();
            if !is_entity && !guard.has_script::<Spawner>() {
                fault("entities", &format!("{} is no entity and no Spawner", guard.name()));
            }
        }
        for leaf in node.try_get_scripts::<Door>().flat_map(|door| nodes(&[*door.leaf])) {
            let mut colliders =
                graph.traverse_iter(leaf.handle()).filter_map(|it| it.1.cast::<Collider>());
            if colliders.any(|it| !matches!(it.shape(), ColliderShape::Cuboid(_))) {
                fault("leaf", "has a collider that is no cuboid, which entities would not see");
            }
        }
        for cue in node.try_get_scripts::<Cue>() {
            match (cue.clip.as_str(), cue.sound.is_some()) {
                ("", true) => {}
                ("", false) => warn("clip", "is empty, and so is Sound"),
                (clip, _) => drop(missing_clip(graph, handle, clip).map(|it| fault("clip", &it))),
            }
        }
        if node.try_get_scripts::<Lights>().any(|it| it.lights.is_none() && !*it.whole_level) {
            warn("lights", "is empty and Whole Level is off, so nothing happens");
        }
        for sign in node.try_get_scripts::<Sign>() {
            let mut characters = sign.text.chars().chain(sign.later_text.chars());
            if let Some(missing) = characters.find(|&character| !can_draw(&sign.font(), character))
            {
                warn("font", &format!("has no {missing}"));
            }
        }
    }
}
