//! Writes a new thing's file, lists it, and opens it.

use super::commands::change_script;
use super::kinds::{Kind, Source};
use super::levels::{self, Place};
use super::model::{self, ModelFile};
use super::project::{load, text_of, Outcome, Project};
use super::{names, stand_in};
use backrooms::world::content::read_prefab;
use backrooms::world::{entities::Entity, items::Item, kit::Room, level::Catalogue, prelude::*};
use std::path::Path;

pub struct Order {
    pub kind: Kind,
    pub name: String,
    pub source: Source,
    pub model: Option<ModelFile>,
    pub place: Place,
}

pub fn make(order: &Order, project: &mut Project) -> Outcome {
    let name = names::checked(&order.name)?;
    match &order.source {
        Source::File(source) => make_file(order, &name, source, project),
        Source::Level(source) => {
            levels::append(&name, source, |_| {}, project)?;
            project.open(levels::TABLE.as_ref(), levels::last)
        }
    }
}

fn make_file(order: &Order, name: &str, source: &Path, project: &mut Project) -> Outcome {
    let kind = order.kind;
    let path = kind.folder().join(format!("{}.rgs", names::stem_of(name)));
    refuse_namesakes(kind, name, &path, project)?;
    let mut scene = load(project.editor, source)?;
    let top = kind
        .find(&scene.graph, scene.graph.root())
        .ok_or_else(|| format!("{} is no {}. Start from another.", source.display(), noun(kind)))?;
    kind.rename(&mut scene.graph[top], name);
    make_its_own(&mut scene.graph[top], &order.place);
    if let Some(file) = &order.model {
        let commands = model::give(file, &mut scene, top, project)?;
        project.run(commands, &mut scene);
    }
    project.add(&path, text_of(&mut scene)?)?;

    let file: ModelResource = project.request(&path)?;
    if let Some(catalogue) = kind.catalogue() {
        project.edit(catalogue, &format!("List {name}"), |graph, root| {
            let list = |it: &mut Catalogue| it.prefabs.push(Some(file.clone()));
            let node = graph.find(root, &mut |node| node.has_script::<Catalogue>());
            node.and_then(|(node, _)| change_script(graph, node, list))
                .ok_or(format!("{} has no Catalogue script.", catalogue.display()))
        })?;
        project.say(format!("Listed in {}", names::short(catalogue)));
        stand_in::copy(source, &file, name, project)?;
    } else {
        levels::put((kind, name, &file), &order.place, project)?;
    }

    // Left to itself, the camera would start inside it.
    let views = &mut project.editor.settings.scene_settings;
    if let Some(view) = views.get(source).cloned() {
        views.insert(path.clone(), view);
    }
    project.open(&path, |graph, root| kind.find(graph, root))
}

fn noun(kind: Kind) -> String {
    format!("{kind:?}").to_lowercase()
}

fn refuse_namesakes(kind: Kind, name: &str, path: &Path, project: &Project) -> Outcome {
    let stem = names::stem_of(name);
    let is_namesake =
        |node: &Node| kind.name_on(node).is_some_and(|it| names::stem_of(&it) == stem);
    let has_name = |file: &Path| {
        let own = |graph: &Graph| {
            kind.find(graph, graph.root()).is_some_and(|it| is_namesake(&graph[it]))
        };
        read_prefab(&project.request(file).ok(), own).unwrap_or(false)
    };
    // Some systems do not tell a file's capitals from its small letters.
    let has_file = |file: &Path| file.as_os_str().eq_ignore_ascii_case(path);
    let files = kind.files();
    let namesake =
        files.iter().find(|it| has_file(it)).or_else(|| files.iter().find(|it| has_name(it)));
    match namesake {
        Some(file) => Err(format!("{} has that name already. Choose another.", file.display())),
        None => Ok(()),
    }
}

/// Takes from a copy what only its source may have.
fn make_its_own(node: &mut Node, place: &Place) {
    if let (Some(entity), Place::On(level)) = (node.try_get_script_mut::<Entity>(), place) {
        *entity.first_level = level.number;
    }
    // The player would start with both.
    if let Some(item) = node.try_get_script_mut::<Item>().filter(|item| *item.starter) {
        (*item.starter, *item.loot_weight) = (false, LOOT_WEIGHT);
    }
    // The tutorial would show the same card twice.
    if let Some(room) = node.try_get_script_mut::<Room>() {
        *room.portrait = None;
    }
}

/// About as likely as the commoner weapons.
const LOOT_WEIGHT: u32 = 10;
