//! Gives an entity or a weapon a model, and takes its picture.

mod clips;
mod entity;
mod import;
mod picture;
mod weapon;

use super::commands::change_script;
use super::kinds::Kind;
use super::project::{Outcome, Project};
use crate::tab::Tab;
use backrooms::world::entities::{body_parts, Entity};
use backrooms::world::{items::Item, prelude::*};
use fyrox::core::math::aabb::AxisAlignedBoundingBox as Bounds;
use fyrox::resource::model::ModelResourceExtension;
use fyrox::scene::mesh::Mesh;
use fyroxed_base::command::{Command, CommandGroup};
use fyroxed_base::scene::commands::{graph::DeleteSubGraphCommand, ChangeSelectionCommand};
use fyroxed_base::scene::Selection;
use fyroxed_base::{world::selection::GraphSelection, Editor, Message};
pub use import::{EXTENSIONS, FOLDER};
use picture::Framing;
use std::f32::consts::{FRAC_PI_2, PI};
use std::{fmt, path::PathBuf};

/// The way that a model faces in its file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Front(&'static str, f32);

impl Front {
    pub const ALL: [Self; 4] = [
        Self("+z, which is -Y in Blender", 0.0),
        Self("-z, which is +Y in Blender", PI),
        Self("+x", -FRAC_PI_2),
        Self("-x", FRAC_PI_2),
    ];
}

impl fmt::Display for Front {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

pub struct ModelFile {
    pub path: PathBuf,
    pub front: Front,
}

impl ModelFile {
    /// A path that is copied from a file manager may come in quotes.
    pub fn typed(text: &str, front: Front) -> Option<Self> {
        let text = text.trim().trim_matches(['"', '\'']);
        let home = text.strip_prefix("~/").zip(std::env::home_dir());
        let path = home.map_or(text.into(), |(rest, home)| home.join(rest));
        (!text.is_empty()).then_some(Self { path, front })
    }
}

/// A model alone in a scene, to be measured and pictured.
struct Studio {
    scene: Scene,
    model: Handle<Node>,
}

impl Studio {
    fn empty() -> Scene {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        scene
    }

    fn of_file(file: &ModelResource, front: Front) -> Self {
        let mut scene = Self::empty();
        let model = file.instantiate(&mut scene);
        if front.1 != 0.0 {
            turn_by(&mut scene.graph[model], Vector3::y() * front.1);
        }
        Self { scene, model }
    }

    fn of_node(graph: &Graph, node: Handle<Node>) -> Self {
        let mut scene = Self::empty();
        let (all, before, after) =
            (&mut |_, _: &_| true, &mut |_, _: &mut _| {}, &mut |_, _, _: &mut _| {});
        let (model, _) = graph.copy_node(node, &mut scene.graph, false, all, before, after);
        Self { scene, model }
    }

    fn corners(&mut self) -> Vec<Vector3<f32>> {
        self.scene.graph.update_hierarchical_data();
        corners(&self.scene.graph, self.model)
    }

    fn bounds(&mut self) -> Bounds {
        Bounds::from_points(&self.corners())
    }

    fn scale(&mut self, factor: f32) {
        let model = &mut self.scene.graph[self.model];
        let scale = **model.local_transform().scale();
        model.set_scale(scale * factor);
    }

    fn shift(&mut self, by: Vector3<f32>) {
        self.scene.graph[self.model].local_transform_mut().offset(by);
    }

    /// Puts the file into another scene, as it stands here.
    fn instantiate(&self, file: &ModelResource, scene: &mut Scene) -> Handle<Node> {
        let transform = self.scene.graph[self.model].local_transform().clone();
        file.begin_instantiation(scene).with_transform(transform).finish()
    }
}

fn corners(graph: &Graph, node: Handle<Node>) -> Vec<Vector3<f32>> {
    body_parts(graph, node).into_iter().flat_map(|(_, corners)| corners).collect()
}

/// The tab in front, and the entity or item that it is the file of.
fn in_front(editor: &Editor) -> Outcome<(Handle<Scene>, Handle<Node>, String)> {
    let found = Tab::of(editor).and_then(|Tab { scene: tab, graph, .. }| {
        let root = tab.scene_content_root;
        // A new scene has a top node of its own above what is put in it.
        let top = match graph[root].children() {
            &[only] if !graph[root].has_scripts_assigned() => only,
            _ => root,
        };
        Some((tab.scene, top, name_of(&graph[top])?))
    });
    found.ok_or("Open an entity or a weapon first, or make one with Game > New.".into())
}

fn name_of(node: &Node) -> Option<String> {
    Kind::Entity.name_on(node).or_else(|| Kind::Weapon.name_on(node))
}

pub fn name_in_front(editor: &Editor) -> Outcome<String> {
    in_front(editor).map(|(.., name)| name)
}

pub fn set_in_front(file: &ModelFile, project: &mut Project) -> Outcome {
    let (tab, top, _) = in_front(project.editor)?;
    // The scene is borrowed from the engine, which the picture needs meanwhile.
    let (ticket, mut scene) = project.editor.engine.scenes.take_reserve(tab);
    let (commands, is_weapon) =
        (give(file, &mut scene, top, project), scene.graph[top].has_script::<Item>());
    project.editor.engine.scenes.put_back(ticket, scene);
    // What is selected may be about to go.
    let select = ChangeSelectionCommand::new(Selection::new(GraphSelection::single_or_empty(top)));
    let commands = [Command::new(select)].into_iter().chain(commands?);
    let group = CommandGroup::from(commands.collect::<Vec<_>>()).with_custom_name("Set Model");
    project.send(Message::DoCommand(Command::new(group)));
    if is_weapon {
        project.say("If it has a no-guns stand-in, save, and hide the new model there.");
    }
    Ok(())
}

/// The commands that put a model in the place of what the entity or item `top` shows.
pub fn give(
    file: &ModelFile,
    scene: &mut Scene,
    top: Handle<Node>,
    project: &mut Project,
) -> Outcome<Vec<Command>> {
    let model = import::import(&file.path, project)?;
    let mut studio = Studio::of_file(&model, file.front);
    let size = studio.bounds().half_extents();
    if !(size.max() > 0.0 && size.iter().all(|it| it.is_finite())) {
        return Err(format!("{} has no mesh in it.", file.path.display()));
    }
    scene.graph.update_hierarchical_data();
    let fit = if scene.graph[top].has_script::<Entity>() { entity::fit } else { weapon::fit };
    let mut commands = fit(&model, &mut studio, scene, top, project)?;
    match picture_of(studio, &scene.graph, top, project) {
        Ok(command) => commands.push(command),
        Err(mistake) => project.say(format!("It keeps its old picture. {mistake}")),
    }
    Ok(commands)
}

pub fn take_picture(project: &mut Project) -> Outcome {
    let (tab, top, _) = in_front(project.editor)?;
    let (ticket, scene) = project.editor.engine.scenes.take_reserve(tab);
    let figure = scene.graph[top].try_get_script::<Entity>().map_or(top, |it| *it.figure);
    let command = match scene.graph.is_valid_handle(figure) {
        true => picture_of(Studio::of_node(&scene.graph, figure), &scene.graph, top, project),
        false => Err("Its Figure is empty, so there is nothing to picture.".into()),
    };
    project.editor.engine.scenes.put_back(ticket, scene);
    let group = CommandGroup::from(vec![command?]).with_custom_name("Take Picture");
    project.send(Message::DoCommand(Command::new(group)));
    Ok(())
}

/// It goes in a new file, so that Undo has the old one to go back to.
fn picture_of(
    studio: Studio,
    graph: &Graph,
    top: Handle<Node>,
    project: &mut Project,
) -> Outcome<Command> {
    let is_entity = graph[top].has_script::<Entity>();
    let framing = if is_entity { Framing::Portrait } else { Framing::Icon };
    let name = name_of(&graph[top]).unwrap_or_default();
    let picture = Some(picture::take(studio, framing, &name, project)?);
    let command = match is_entity {
        true => change_script(graph, top, |it: &mut Entity| *it.portrait = picture),
        false => change_script(graph, top, |it: &mut Item| *it.icon = picture),
    };
    command.ok_or_else(String::new)
}

/// The children of `parent` that show something, and have no script that `is_part` does not know.
fn old_parts(
    graph: &Graph,
    parent: Handle<Node>,
    is_part: impl Fn(&fyrox::script::Script) -> bool,
) -> Outcome<Vec<Handle<Node>>> {
    let is_body = |&child: &Handle<Node>| {
        let nodes = || graph.traverse_iter(child).map(|(_, node)| node);
        let is_model =
            graph[child].is_resource_instance_root() && graph[child].scripts().all(&is_part);
        nodes().any(|node| node.cast::<Mesh>().is_some())
            && (is_model || nodes().flat_map(|node| node.scripts()).all(&is_part))
    };
    let parts = Vec::from_iter(graph[parent].children().iter().copied().filter(is_body));
    // The engine would put them back as the file loads.
    let is_inherited = |it: &Node| it.resource().is_some() && !it.is_resource_instance_root();
    match parts.iter().map(|&part| &graph[part]).find(|part| is_inherited(part)) {
        Some(part) => Err(format!(
            "{} comes from the prefab that this one derives from. Set the model there.",
            part.name()
        )),
        None => Ok(parts),
    }
}

/// Deletes `parts`. Whichever of `kept` lies inside one is first moved up to `parent`.
fn replace(
    graph: &Graph,
    parts: &[Handle<Node>],
    kept: Handle<Node>,
    parent: Handle<Node>,
) -> Vec<Command> {
    let is_inside = parts.iter().any(|&part| graph.traverse_handle_iter(part).any(|it| it == kept));
    let link = fyroxed_base::scene::commands::graph::LinkNodesCommand::new(kept, parent);
    let delete = |&part| Command::new(DeleteSubGraphCommand::new(part));
    is_inside.then(|| Command::new(link)).into_iter().chain(parts.iter().map(delete)).collect()
}
