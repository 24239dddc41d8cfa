//! Puts a model where a weapon's parts were, and its muzzle at the end of the barrel.

use super::{clips, corners, old_parts, replace, Bounds, Studio};
use crate::making::commands::{add, move_to};
use crate::making::project::{Outcome, Project};
use backrooms::world::{art::ItemClips, items::Item, prelude::*};
use fyroxed_base::command::Command;

/// The share of its length, at the front, whose middle is the muzzle.
const TIP: f32 = 0.03;

pub fn fit(
    file: &ModelResource,
    studio: &mut Studio,
    scene: &mut Scene,
    top: Handle<Node>,
    project: &mut Project,
) -> Outcome<Vec<Command>> {
    let graph = &scene.graph;
    let muzzle = graph[top].try_get_script::<Item>().map(|it| *it.muzzle).unwrap_or_default();
    let mut old = old_parts(graph, top, |script| script.cast::<ItemClips>().is_some())?;
    old.retain(|&part| part != muzzle);
    let mut commands = replace(graph, &old, muzzle, top);

    // The old parts were made to sit in the hand, so the model takes their size and place.
    let inverse = graph[top].global_transform().try_inverse().unwrap_or_default();
    let parts = old.iter().flat_map(|&part| corners(graph, part));
    let parts = Vec::from_iter(parts.map(|corner| inverse.transform_point(&corner.into()).coords));
    let pistol = [Vector3::new(0.0, -0.06, -0.04), Vector3::new(0.0, 0.1, 0.2)];
    let place = Bounds::from_points(if parts.is_empty() { &pistol } else { &parts });
    let factor = place.half_extents().max() / studio.bounds().half_extents().max();
    studio.scale(factor);
    let offset = place.center() - studio.bounds().center();
    studio.shift(offset);

    let bounds = studio.bounds();
    let mut tip = studio.corners();
    tip.retain(|corner| corner.z >= bounds.max.z - TIP * (bounds.max.z - bounds.min.z));
    let middle = Bounds::from_points(&tip).center();
    commands.extend(move_to(graph, muzzle, Vector3::new(middle.x, middle.y, bounds.max.z)));

    let model = studio.instantiate(file, scene);
    let (names, line) = clips::matched(&scene.graph, model, clips::ITEM, 2);
    if names.iter().any(|name| !name.is_empty()) {
        let mut script = ItemClips::default();
        [*script.idle, *script.raise, *script.fire] = names;
        scene.graph[model].add_script(script);
    }
    commands.push(add(&mut scene.graph, model, top));
    let length = 2.0 * bounds.half_extents().max();
    project.say(format!("Scaled to the {length:.2} m that it was."));
    project.say(line);
    Ok(commands)
}
