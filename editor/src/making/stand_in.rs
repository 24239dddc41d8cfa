//! A copy of a weapon, or of an armed entity, gets a copy of what stands in for it with no guns.

use super::commands::change_script;
use super::names::{free_path, short, stem_of};
use super::project::{load, text_of, Outcome, Project};
use backrooms::world::no_guns::{original_of, NoGuns};
use backrooms::world::{content::script_of, entities::Entity, items::Item, prelude::*};
use fyrox::scene::mesh::Mesh;
use std::path::Path;

const CATALOGUE: &str = "data/catalogues/no_guns.rgs";
const FOLDER: &str = "data/prefabs/no_guns";

fn list_in(graph: &Graph, root: Handle<Node>) -> Option<(Handle<Node>, &NoGuns)> {
    graph.traverse_iter(root).find_map(|(handle, node)| Some((handle, node.try_get_script()?)))
}

pub fn copy(source: &Path, copy: &ModelResource, name: &str, project: &mut Project) -> Outcome {
    let source: ModelResource = project.request(source)?;
    let Some(toy) = stand_in_of(&source, project)? else { return Ok(()) };

    // The copy's nodes have the handles of its source's, so only the id that they name changes.
    let [old, new] = [&source, copy].map(|file| file.resource_uuid().to_string());
    let text = text_of(&mut load(project.editor, &toy)?)?.replace(&old, &new);
    let path = free_path(FOLDER.as_ref(), &format!("{}_stand_in", stem_of(name)), ".rgs");
    project.add(&path, text)?;
    let mut scene = load(project.editor, &path)?;
    follow(&mut scene.graph, copy);
    project.rewrite(&path, text_of(&mut scene)?)?;

    let file = project.request(&path)?;
    project.say(format!("Stand-in: {}", short(&path)));
    project.edit(CATALOGUE.as_ref(), &format!("List {name}"), |graph, root| {
        let add = |list: &mut NoGuns| list.stand_ins.push(Some(file.clone()));
        list_in(graph, root)
            .and_then(|(node, _)| change_script(graph, node, add))
            .ok_or(format!("{CATALOGUE} has no NoGuns script."))
    })
}

fn stand_in_of(source: &ModelResource, project: &Project) -> Outcome<Option<std::path::PathBuf>> {
    if !Path::new(CATALOGUE).exists() {
        return Ok(None);
    }
    let graph = load(project.editor, CATALOGUE.as_ref())?.graph;
    let all = list_in(&graph, graph.root()).map(|(_, list)| list.stand_ins.to_vec());
    let mut all = all.into_iter().flatten();
    let toy = all.find(|toy| original_of(toy).as_ref() == Some(source)).flatten();
    Ok(toy.and_then(|toy| project.editor.engine.resource_manager.resource_path(toy)))
}

/// A toy hides whatever model its weapon now has, and an entity goes by its original's name.
fn follow(graph: &mut Graph, original: &ModelResource) {
    let original = Some(original.clone());
    let (is_item, entity) =
        (script_of::<Item>(&original).is_some(), script_of::<Entity>(&original));
    for node in graph.linear_iter_mut() {
        if is_item && node.resource() == original && node.cast::<Mesh>().is_some() {
            node.set_visibility(false);
        }
        if let Some((own, entity)) = node.try_get_script_mut::<Entity>().zip(entity.as_ref()) {
            *own.name = entity.name.to_string();
        }
    }
}
