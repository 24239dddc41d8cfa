//! Finds what a designer can get wrong in a prefab.
//!
//! Most rules come from the scripts' own field attributes, which the inspector uses too:
//! `min_value` and `max_value`, and a `tag` made of `optional`, `needs Script` (the prefab must
//! have that script) and `lists Script` (every prefab in that catalogue must).

mod bodies;
mod ignored;
mod levels;
mod no_guns;
mod rooms;
mod scenery;
mod stored;

use super::survey::{foreign, Survey};
use super::{needs::Resources, Fault, Report};
use crate::world::art::clip_faults;
use crate::world::content::{listed, read_prefab, script_of};
use crate::world::entities::{Attack, Entity};
use crate::world::items::{Behaviour, Item, Projectile};
use crate::world::level::{Level, Maze, Palette};
use crate::world::player::Player;
use crate::world::prelude::*;
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::reflect::FieldRef;
use fyrox::material::Material;
use fyrox::resource::model::Model;
use fyrox::scene::camera::Camera;
use rules::level::plan::Outline;
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};

struct Checker<'a> {
    resources: &'a Resources,
    survey: &'a Survey,
    /// Of every scene. Any may use any theme or room, so those are held against each.
    mazes: Vec<Maze>,
}

/// A field's name, if the problem is with one field, and the problem.
type Finding = (Option<String>, String);

/// What has been found, kept by the file that was being checked, so that one can be checked alone.
#[derive(Clone, Default)]
pub(super) struct Findings {
    by_file: BTreeMap<String, Report>,
    /// Those that are about several files at once.
    shared: Report,
    /// Of each room, by its path.
    outlines: BTreeMap<String, Outline>,
    capacities: levels::Capacities,
}

impl Findings {
    /// Checks `only` these files again, or else all.
    pub fn update(
        &mut self,
        resources: &Resources,
        survey: &Survey,
        only: Option<&BTreeSet<String>>,
    ) {
        let mazes = resources.values().filter_map(|file| script_of(&file.try_cast())).collect();
        let checker = Checker { resources, survey, mazes };
        let is_due = |path: &String| only.is_none_or(|only| only.contains(path));
        self.by_file.retain(|path, _| resources.contains_key(path));
        self.outlines.retain(|path, _| resources.contains_key(path) && !is_due(path));
        for (path, file) in resources.iter().filter(|(path, _)| is_due(path)) {
            let mut report = checker.check_file(path, file);
            let outline = checker.check_play(path, &file.try_cast(), &mut report);
            self.outlines.extend(outline.map(|outline| (path.clone(), outline)));
            self.by_file.insert(path.clone(), report);
        }
        self.shared = Report::default();
        checker.check_no_guns(&mut self.shared);
        checker.check_levels(&self.outlines, &mut self.capacities, &mut self.shared);
    }

    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.by_file.values().chain([&self.shared])
    }
}

impl Checker<'_> {
    fn check_file(&self, path: &str, resource: &UntypedResource) -> Report {
        let mut report = Report::default();
        let Report { faults, warnings, .. } = &mut report;
        let prefab = resource.try_cast::<Model>();
        if prefab.is_none() {
            let lost = used_by(resource).into_iter().filter_map(|used| self.lost(&used));
            faults.extend(lost.map(|problem| Fault::in_file(path, problem)));
            return report;
        }
        warnings.extend(self.find_ignored(path, &prefab));
        read_prefab(&prefab, |graph| faults.extend(clip_faults(path, graph)));
        read_prefab(&prefab, |graph| warnings.extend(bodies::check(path, graph)));
        // A copy, so that no lock is held while other prefabs are looked into.
        let nodes = read_prefab(&prefab, |graph| {
            let copy =
                |(handle, node): (_, &Node)| (handle, node.clone_box(), node.children().to_vec());
            graph.pair_iter().map(copy).collect()
        });
        let nodes = Nodes(nodes.unwrap_or_default());
        faults.extend(self.check_stored(path, &nodes));
        for (handle, node, _) in &nodes.0 {
            let at_node = |problem| Fault::in_file(path, problem).at_node(node.name());
            let fault = |(field, problem)| Fault { field, ..at_node(problem) };
            faults.extend(self.check_node(&nodes, *handle, node).into_iter().map(fault));
        }
        report
    }

    fn prefabs(&self) -> impl Iterator<Item = (&String, Option<ModelResource>)> {
        let prefabs = self.resources.iter().map(|(path, file)| (path, file.try_cast::<Model>()));
        prefabs.filter(|(_, prefab)| prefab.is_some())
    }

    fn cell_sizes(&self) -> Vec<f32> {
        let mut sizes = Vec::from_iter(self.mazes.iter().map(|maze| *maze.cell_size));
        sizes.dedup();
        sizes
    }

    fn name_of(&self, resource: &UntypedResource) -> String {
        let id = resource.resource_uuid();
        let present = self.resources.iter().find(|(_, known)| *known == resource);
        let former = || self.survey.ids.registered.get(&id).cloned();
        present
            .map(|(path, _)| path.clone())
            .or_else(former)
            .unwrap_or(format!("the file with id {id}"))
    }

    fn lost(&self, resource: &UntypedResource) -> Option<String> {
        if resource.is_ok() || resource.is_embedded() || resource.is_unloaded() {
            return None;
        }
        let name = self.name_of(resource);
        Some(match self.survey.replaced.get(&resource.resource_uuid()) {
            Some(other) => format!("{other} {}", foreign(other)?),
            None if self.resources.get(&name) == Some(resource) => format!("{name} cannot be read"),
            None if self.resources.contains_key(&name) => format!(
                "{name} has lost its id: its .meta file is missing, empty or new. Restore it"
            ),
            None => format!("{name} is missing, or was renamed or copied without its .meta file"),
        })
    }

    fn check_node(&self, nodes: &Nodes, handle: Handle<Node>, node: &Node) -> Vec<Finding> {
        let mut findings = Vec::new();
        for script in node.scripts() {
            script.fields_ref(&mut |fields| {
                for field in fields {
                    let problems = self.check_field(nodes, field).into_iter();
                    findings.extend(problems.map(|problem| (Some(field.name.to_owned()), problem)));
                }
            });
        }
        for problem in resources_of(node).iter().filter_map(|resource| self.lost(resource)) {
            if !findings.iter().any(|(_, known)| *known == problem) {
                findings.push((None, problem));
            }
        }
        findings.extend(self.check_roles(nodes, handle, node));
        findings
    }

    fn check_field(&self, nodes: &Nodes, field: &FieldRef) -> Vec<String> {
        let value = field.value.field_value_as_any_ref();
        let empty =
            || Vec::from_iter((!field.tag.contains("optional")).then(|| "is empty".to_owned()));
        let part = |part: &Handle<Node>| match nodes.get(*part) {
            Some(_) => vec![],
            None if part.is_none() => empty(),
            None => vec!["points to a node that has been deleted".to_owned()],
        };
        let file = |file: Option<UntypedResource>| match file {
            Some(file) if file.is_unloaded() => vec![],
            Some(file) => self
                .lost(&file)
                .map_or_else(|| self.check_role(field.tag, &file), |lost| vec![lost]),
            None => empty(),
        };
        if let Some(number) =
            tuned::<f32>(value).map(|&n| n.into()).or(tuned::<u32>(value).map(|&n| n.into()))
        {
            Vec::from_iter(out_of_range(number, field))
        } else if let Some(text) = tuned::<String>(value) {
            text.trim().is_empty().then(empty).unwrap_or_default()
        } else if let Some(parts) = one_or_many::<Handle<Node>>(value) {
            each(&parts, part, empty)
        } else if let Some(files) = (files::<Model>(value)
            .or_else(|| files::<fyrox_sound::buffer::SoundBuffer>(value)))
        .or_else(|| files::<fyrox::resource::texture::Texture>(value))
        {
            // A list that may be empty still may not have an empty row.
            let is_list = tuned::<Vec<Option<ModelResource>>>(value).is_some();
            let entry = |entry: &Option<UntypedResource>| match entry {
                None if is_list => vec!["is empty".to_owned()],
                entry => file(entry.clone()),
            };
            each(&files, entry, empty)
        } else {
            vec![]
        }
    }

    /// Applies the `needs` or `lists` of a tag.
    fn check_role(&self, tag: &str, file: &UntypedResource) -> Vec<String> {
        let prefab = file.try_cast::<Model>();
        let lacks = |prefab: &Option<ModelResource>, script: &str| {
            let named = |s: &fyrox::script::Script| {
                Reflect::type_name(s).rsplit("::").next() == Some(script)
            };
            let has =
                read_prefab(prefab, |graph| graph.linear_iter().any(|n| n.scripts().any(named)))?;
            let name = self.name_of(prefab.as_ref()?.as_ref());
            (!has).then(|| format!("{name} has no {script} script"))
        };
        match tag.trim_start_matches("optional ").split_once(' ') {
            Some(("needs", script)) => Vec::from_iter(lacks(&prefab, script)),
            Some(("lists", script)) => {
                let entries = listed(&prefab).into_iter().filter_map(|entry| lacks(&entry, script));
                entries.chain(lacks(&prefab, "Catalogue")).collect()
            }
            _ => vec![],
        }
    }

    /// The rules that involve more than one field.
    fn check_roles(&self, nodes: &Nodes, handle: Handle<Node>, node: &Node) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut require = |holds: bool, field: Option<&str>, problem: &str| {
            findings.extend((!holds).then(|| (field.map(str::to_owned), problem.to_owned())));
        };
        if node.has_script::<Player>() || node.has_script::<Entity>() {
            let moves =
                node.cast::<RigidBody>().is_some_and(|b| b.body_type() == RigidBodyType::Dynamic);
            require(moves, None, "must be a dynamic rigid body");
            let solid = |child: &Node| child.cast::<Collider>().is_some_and(|c| !c.is_sensor());
            require(nodes.children(handle).any(solid), None, "has no collider directly below it");
        }
        if let Some(player) = node.try_get_script::<Player>() {
            let wrong =
                nodes.get(*player.camera).is_some_and(|node| node.cast::<Camera>().is_none());
            require(!wrong, Some("camera"), "must point to a camera");
        }
        if let Some(entity) = node.try_get_script::<Entity>() {
            let armed = *entity.attack == Attack::Melee || entity.projectile.is_some();
            require(armed, Some("projectile"), "is empty, but the attack is Ranged");
        }
        if let Some(item) = node.try_get_script::<Item>() {
            let flies = script_of::<Projectile>(&item.projectile).is_some();
            let fits = *item.behaviour != Behaviour::Projectile || flies;
            require(fits, Some("projectile"), "must be a prefab with a Projectile script");
            let harms = *item.behaviour == Behaviour::Heal || *item.damage != 0.0;
            require(harms, Some("damage"), "is 0, so this weapon does nothing");
        }
        if let Some(level) = node.try_get_script::<Level>() {
            let wrong = nodes.get(*level.palette).is_some_and(|node| !node.has_script::<Palette>());
            require(!wrong, Some("palette"), "must point to a node with a Palette script");
        }
        if let Some(maze) = node.try_get_script::<Maze>() {
            let shell = [("wall", &maze.wall), ("floor", &maze.floor)];
            let (props, pillars) = (listed(&maze.props), listed(&maze.pillars));
            findings.extend(self.check_fit(*maze.cell_size, shell, &props, &pillars));
        }
        findings.extend(node.try_get_scripts().flat_map(|theme| self.check_theme(theme)));
        findings
    }
}

/// The nodes of one prefab: each one's handle, a copy of it, and its children.
struct Nodes(Vec<(Handle<Node>, Node, Vec<Handle<Node>>)>);

impl Nodes {
    fn get(&self, handle: Handle<Node>) -> Option<&Node> {
        self.0.iter().find(|entry| entry.0 == handle).map(|entry| &entry.1)
    }

    fn children(&self, handle: Handle<Node>) -> impl Iterator<Item = &Node> {
        let parent = self.0.iter().filter(move |entry| entry.0 == handle);
        parent.flat_map(|entry| &entry.2).filter_map(|&child| self.get(child))
    }
}

fn resources_of(node: &Node) -> Vec<UntypedResource> {
    #[allow(clippy::mutable_key_type)] // A resource is hashed by its address.
    let mut used = Default::default();
    fyrox::asset::collect_used_resources(node, &mut used);
    used.into_iter().collect()
}

/// The files that a material or a screen's layout points to.
fn used_by(resource: &UntypedResource) -> Vec<UntypedResource> {
    if let Some(layout) = resource.try_cast::<UserInterface>() {
        return layout.data_ref().collect_used_resources().into_iter().collect();
    }
    let Some(material) = resource.try_cast::<Material>() else {
        return vec![];
    };
    let material = material.data_ref();
    let textures = material.bindings().values().filter_map(|binding| binding.as_texture());
    textures
        .map(TextureResource::into_untyped)
        .chain([material.shader().clone().into_untyped()])
        .collect()
}

fn tuned<T: 'static>(value: &dyn Any) -> Option<&T> {
    value.downcast_ref::<Tunable<T>>().map(|tunable| &**tunable)
}

fn one_or_many<T: Clone + 'static>(value: &dyn Any) -> Option<Vec<T>> {
    tuned::<T>(value).map(|one| vec![one.clone()]).or_else(|| tuned::<Vec<T>>(value).cloned())
}

fn files<T: fyrox::asset::TypedResourceData>(
    value: &dyn Any,
) -> Option<Vec<Option<UntypedResource>>> {
    let files = one_or_many::<Option<fyrox::asset::Resource<T>>>(value)?;
    Some(files.into_iter().map(|file| file.map(|file| file.into_untyped())).collect())
}

/// Checks each entry of a list, and says which one is at fault where there are several.
fn each<T>(
    entries: &[T],
    check: impl Fn(&T) -> Vec<String>,
    empty: impl Fn() -> Vec<String>,
) -> Vec<String> {
    match entries {
        [] => empty(),
        [only] => check(only),
        _ => (entries.iter().enumerate())
            .flat_map(|(index, entry)| {
                check(entry).into_iter().map(move |p| format!("entry {index}: {p}"))
            })
            .collect(),
    }
}

fn out_of_range(number: f64, field: &FieldRef) -> Option<String> {
    let (min, max) =
        (field.min_value.unwrap_or(0.0) as f32, field.max_value.unwrap_or(f64::MAX) as f32);
    let number = number as f32;
    (!(min..=max).contains(&number))
        .then(|| format!("is {number}, but must be from {min} to {max}"))
}
