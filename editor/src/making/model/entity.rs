//! Fits an entity's colliders, eyes and health bar to a model.

use super::{clips, old_parts, replace, Studio};
use crate::making::commands::{add, move_to, swap};
use crate::making::project::{Outcome, Project};
use backrooms::world::art::EntityClips;
use backrooms::world::entities::{Entity, Limb, ScareFace};
use backrooms::world::prelude::*;
use fyrox::scene::collider::{Collider, ColliderBuilder, ColliderShape};
use fyrox::scene::{base::BaseBuilder, transform::TransformBuilder};
use fyrox::script::Script;
use fyroxed_base::command::Command;
use fyroxed_base::scene::commands::graph::DeleteSubGraphCommand;
use std::ops::RangeInclusive;

/// Metres along its longest side of a model that is left at its own size. A longer one would go
/// through the ceiling, or is in centimetres.
const LIKELY_SIZE: RangeInclusive<f32> = 0.5..=2.8;
/// What any other is scaled to.
const USUAL_SIZE: f32 = 2.0;
/// What it walks with must fit up a ramp and under the ceiling, whatever it looks like.
const WALKING_HEIGHT: RangeInclusive<f32> = 1.25..=1.85;
const EYE_HEIGHT: RangeInclusive<f32> = 0.4..=1.9;
/// Metres from the top of its head to its health bar.
const BAR_GAP: f32 = 0.25;

fn within(value: f32, range: RangeInclusive<f32>) -> f32 {
    value.clamp(*range.start(), *range.end())
}

pub fn fit(
    file: &ModelResource,
    studio: &mut Studio,
    scene: &mut Scene,
    top: Handle<Node>,
    project: &mut Project,
) -> Outcome<Vec<Command>> {
    let graph = &scene.graph;
    let entity = graph[top].try_get_script::<Entity>().cloned().unwrap_or_default();
    let figure = *entity.figure;
    if !graph.is_valid_handle(figure) {
        return Err("Its Figure is empty, so there is nowhere to put a model.".into());
    }
    let is_part = |it: &Script| {
        it.cast::<Limb>().is_some()
            || it.cast::<EntityClips>().is_some()
            || it.cast::<ScareFace>().is_some()
    };
    let mut old = old_parts(graph, figure, is_part)?;
    old.retain(|&part| graph[part].is_resource_instance_root() || !is_wired(graph, part, top));
    let old_nodes = || old.iter().flat_map(|&part| graph.traverse_iter(part));
    let face = old_nodes().find_map(|(_, node)| node.try_get_script::<ScareFace>().cloned());
    let mut commands = replace(graph, &old, *entity.eyes, figure);

    stand(studio, project);
    let (bounds, corners) = (studio.bounds(), studio.corners());
    let (height, head) = (bounds.max.y, head_in(&studio.scene.graph, studio.model));
    let eyes = head.map_or(0.0, |head| studio.scene.graph[head].global_position().y);
    let eyes = within(if eyes > height / 2.0 { eyes } else { height * 0.9 }, EYE_HEIGHT);
    commands.extend(move_to(graph, *entity.eyes, Vector3::y() * eyes));
    commands.extend(move_to(graph, *entity.health_bar, Vector3::y() * (height + BAR_GAP)));
    commands.extend(fit_colliders(graph, top, height));

    // The figure turns inside a body that does not, so what shots hit is round.
    let radius = corners.iter().map(|corner| corner.xz().norm()).fold(0.0, f32::max);
    let middle = TransformBuilder::new().with_local_position(Vector3::y() * bounds.center().y);
    let hit_box = BaseBuilder::new().with_name("Hit box").with_local_transform(middle.build());
    let hit_box = ColliderBuilder::new(hit_box)
        .with_shape(ColliderShape::cylinder(bounds.half_extents().y, radius))
        .with_sensor(true)
        .build(&mut scene.graph);
    commands.push(add(&mut scene.graph, hit_box.to_base(), top));

    let model = studio.instantiate(file, scene);
    let graph = &mut scene.graph;
    // So that the model has the size that was measured.
    if **graph[figure].local_transform().scale() != Vector3::repeat(1.0) {
        let mut other = graph[figure].local_transform().clone();
        other.set_scale(Vector3::repeat(1.0));
        commands.push(swap(figure, move |it| std::mem::swap(it.local_transform_mut(), &mut other)));
    }
    let (names, line) = clips::matched(graph, model, clips::ENTITY, 1);
    let mut script = EntityClips::default();
    [
        *script.stand,
        *script.walk,
        *script.run,
        *script.warn,
        *script.strike,
        *script.hit,
        *script.die,
        *script.appear,
    ] = names;
    *script.head = head_in(graph, model).unwrap_or_default();
    studio.scene.graph[studio.model].add_script(script.clone());
    graph[model].add_script(script);
    graph[model].add_script(face.unwrap_or_default());
    commands.push(add(graph, model, figure));
    project.say(format!("Colliders, eyes and bar fit its {height:.1} m."));
    project.say(line);
    Ok(commands)
}

/// Whether its rule needs a part, as the Partygoer's does its balloon.
fn is_wired(graph: &Graph, part: Handle<Node>, top: Handle<Node>) -> bool {
    let inside = Vec::from_iter(graph.traverse_handle_iter(part));
    let mut users = inside.iter().flat_map(|&node| graph.find_references_to(node));
    users.any(|user| user != top && !inside.contains(&user) && graph[user].has_scripts_assigned())
}

/// Gives it a likely size, and stands it on the origin. One that hovers a little goes on hovering.
fn stand(studio: &mut Studio, project: &mut Project) {
    let size = 2.0 * studio.bounds().half_extents().max();
    if !LIKELY_SIZE.contains(&size) {
        studio.scale(USUAL_SIZE / size);
        project.say(format!("The model was {size:.2} m long, and is scaled to {USUAL_SIZE} m."));
    }
    let bounds = studio.bounds();
    let (middle, reach) = (bounds.center(), bounds.half_extents());
    if (0..3).step_by(2).any(|axis| middle[axis].abs() > reach[axis].max(0.3)) {
        studio.shift(-Vector3::new(middle.x, 0.0, middle.z));
    }
    if bounds.min.y < -0.1 || bounds.max.y > *LIKELY_SIZE.end() {
        studio.shift(-Vector3::y() * bounds.min.y);
    }
}

/// The bone, and not a mesh of that name, which a turn would not move if it is skinned.
fn head_in(graph: &Graph, model: Handle<Node>) -> Option<Handle<Node>> {
    let is_head = |node: &Node| {
        let name = node.name().to_lowercase();
        let mesh = node.cast::<fyrox::scene::mesh::Mesh>();
        name.trim_end_matches(|it: char| !it.is_alphabetic()).ends_with("head")
            && mesh.is_none_or(|mesh| mesh.surfaces().iter().all(|it| it.bones().is_empty()))
    };
    graph.traverse_iter(model).skip(1).find(|(_, node)| is_head(node)).map(|(head, _)| head)
}

/// Takes away the old hit boxes, and sets the height of the capsule that it walks with.
fn fit_colliders(graph: &Graph, top: Handle<Node>, height: f32) -> Vec<Command> {
    let fit = |&child: &Handle<Node>| {
        let collider = graph[child].cast::<Collider>()?;
        if collider.is_sensor() {
            let is_plain = graph[child].resource().is_none() && !collider.has_scripts_assigned();
            return is_plain.then(|| Command::new(DeleteSubGraphCommand::new(child)));
        }
        let ColliderShape::Capsule(mut capsule) = collider.shape().clone() else { return None };
        capsule.end.y = ((within(height, WALKING_HEIGHT) - capsule.radius) * 100.0).round() / 100.0;
        let mut other = ColliderShape::Capsule(capsule);
        Some(swap(child, move |node| {
            if let Some(collider) = node.cast_mut::<Collider>() {
                other = collider.set_shape(other.clone());
            }
        }))
    };
    graph[top].children().iter().filter_map(fit).collect()
}
