//! Loads and checks only the files that a designer has changed, into the data that is being played.
//!
//! A prefab, a material or a layout is filled anew where it is, so that all that points to it still
//! does. A picture, a sound or a font may be in use on another thread or on the GPU, so a new one
//! takes its id, and what points to it is filled anew. Until a change is found to be sound, what it
//! has replaced is kept.

use super::check::Findings;
use super::needs::Resources;
use super::{Fault, Loader, Report};
use crate::files::usage::{is_kind, is_opened, owner_of, DOCUMENTS, IMPORTS, REGISTRY};
use crate::files::Changes;
use crate::world::content::{read_prefab, script_of};
use crate::world::level::{Catalogue, Maze};
use crate::world::prelude::*;
use crate::world::tuning::{tweaks_between, Tuning, Tweak};
use fyrox::asset::{manager::ResourceManager, state::ResourceState, untyped::UntypedResource};
use fyrox::{material::Material, resource::model::Model};
use std::{any::Any, collections::BTreeSet, time::Duration};

type Paths = BTreeSet<String>;

/// A change that has loaded, and has no faults.
pub struct Reload {
    /// The files that were saved.
    pub files: Vec<String>,
    /// `None` if the level has to be built again.
    pub tuning: Option<Tuning>,
    /// Those that were not given before.
    pub warnings: Vec<Fault>,
    before: Before,
}

/// What a change has replaced.
struct Before {
    resources: Resources,
    findings: Findings,
    report: Report,
    stale: Paths,
    /// In the order in which they were taken out.
    contents: Vec<(String, UntypedResource, ResourceState)>,
    ids: Vec<(UntypedResource, Uuid)>,
    /// Each that was handed down, and to which prefab.
    inherited: Vec<(Tweak, ModelResource)>,
}

fn is_filled_in_place(path: &str) -> bool {
    is_kind(path, DOCUMENTS) || is_kind(path, IMPORTS)
}

/// Has the engine take it for another file, so that the next to ask for its id gets a new one.
fn give_up_id(resource: &UntypedResource) -> Uuid {
    std::mem::replace(&mut resource.lock().uuid, Uuid::new_v4())
}

impl Loader {
    /// Call this once loading is over. It returns when the change has loaded, and is `None` if no
    /// file in use differs. After a fault the data is as it was, and the next change tries again.
    pub fn reload(&mut self, changes: Changes) -> Option<Result<Reload, Vec<Fault>>> {
        let manager = self.manager()?;
        let saved = self.take_in(changes, &manager)?;
        let survey = self.survey.as_ref()?;
        let due = Paths::from_iter(self.stale.difference(&survey.unused).cloned());
        let mut surveyed = survey.report.clone();
        surveyed.settle(&survey.unused);
        if !surveyed.faults.is_empty() {
            return Some(Err(surveyed.faults));
        } else if due.is_empty() {
            return None;
        }
        let before = Before {
            resources: self.resources.clone(),
            findings: self.findings.clone(),
            report: self.report(),
            stale: self.stale.clone(),
            contents: Vec::new(),
            ids: Vec::new(),
            inherited: Vec::new(),
        };
        let named = if saved.is_disjoint(&due) { due.clone() } else { &saved & &due };
        let mut reload =
            Reload { files: Vec::from_iter(named), tuning: None, warnings: Vec::new(), before };
        self.stale.retain(|path| !due.contains(path));
        reload.tuning = self.load_due(&due, &manager, &mut reload.before);
        let Report { faults, mut warnings, .. } = self.report();
        if !faults.is_empty() {
            self.undo(reload);
            return Some(Err(faults));
        }
        warnings.retain(|warning| !reload.before.report.warnings.contains(warning));
        Some(Ok(Reload { warnings, ..reload }))
    }

    /// Puts back the data that was being played.
    pub fn undo(&mut self, Reload { before, .. }: Reload) {
        for (tweak, heir) in before.inherited.into_iter().rev() {
            tweak.reversed().hand_down(&heir);
        }
        for (_, resource, content) in before.contents.into_iter().rev() {
            resource.lock().state = content;
        }
        before.ids.into_iter().for_each(|(resource, id)| resource.lock().uuid = id);
        (self.resources, self.findings) = (before.resources, before.findings);
        (self.report, self.stale) = (Some(before.report), before.stale);
    }

    /// Has the files and their survey follow the folder. Gives those that differ, if any do.
    fn take_in(&mut self, mut changes: Changes, manager: &ResourceManager) -> Option<Paths> {
        changes.retain(|path, bytes| path != REGISTRY && self.files.get(path) != *bytes);
        let survey = self.survey.as_mut().filter(|_| !changes.is_empty())?;
        let (mut saved, mut replaced, mut is_rearranged) = (Paths::new(), Paths::new(), false);
        let paths = Vec::from_iter(changes.keys().cloned());
        for (path, bytes) in changes {
            let (owner, is_gone) = (owner_of(&path).to_owned(), bytes.is_none());
            let is_new = self.files.remove(&path).is_none();
            bytes.into_iter().for_each(|bytes| self.files.insert(&path, bytes));
            let moves_an_id = is_new || is_gone || owner != path;
            is_rearranged |= moves_an_id;
            replaced.extend((moves_an_id || !is_filled_in_place(&path)).then(|| owner.clone()));
            saved.extend((!is_gone || !survey.unused.contains(&owner)).then_some(owner));
        }
        saved.retain(|path| survey.usage.0.contains_key(path) || self.files.get(path).is_some());
        let mut users = survey.users_of(&replaced);
        let mut embedded = survey.update(&self.files, &paths, is_rearranged);
        users.append(&mut survey.users_of(&replaced));
        embedded.extend(users.iter().flat_map(|user| survey.embedded_in(user)));
        // The engine would go on with the copy that it has of what a file holds within itself.
        let known = manager.state().resources();
        for resource in
            known.iter().filter(|it| it.is_embedded() && embedded.contains(&it.resource_uuid()))
        {
            give_up_id(resource);
        }
        if is_rearranged {
            manager.update_or_load_registry();
        }
        self.stale.extend(saved.iter().cloned().chain(users));
        Some(saved)
    }

    /// Leaves the report as it is with the change.
    fn load_due(
        &mut self,
        due: &Paths,
        manager: &ResourceManager,
        before: &mut Before,
    ) -> Option<Tuning> {
        let registry = manager.state().resource_registry.clone();
        let known = registry.lock().inner().clone();
        let known = known.into_iter().map(|(id, path)| (path.to_string_lossy().into_owned(), id));
        let known = std::collections::BTreeMap::from_iter(known);
        let is_outdated = |path: &String, resource: &mut UntypedResource| {
            known.get(path) != Some(&resource.resource_uuid())
                || due.contains(path) && !is_filled_in_place(path)
        };
        for (_, resource) in self.resources.extract_if(.., is_outdated) {
            before.ids.push((resource.clone(), give_up_id(&resource)));
        }
        let (mut wanted, unused) = (Paths::new(), &self.survey.as_ref()?.unused);
        for (path, id) in known.into_iter().filter(|(path, _)| !unused.contains(path)) {
            if due.contains(&path) || !self.resources.contains_key(&path) {
                self.resources.insert(path.clone(), manager.state().find_uuid(id));
                wanted.insert(path);
            }
        }
        self.fill(&wanted, manager, before);

        // The game holds on to the screens and sounds that it has opened by name.
        let has_screens = due.iter().any(|path| is_opened(path) && !is_kind(path, &["rgs"]));
        let mut tuning = tuning_of(&before.contents).filter(|_| !has_screens);
        let touched = match &mut tuning {
            Some(tuning) => &wanted | &self.hand_down(tuning, before),
            None => {
                let heirs = self.heirs_of(&wanted);
                self.fill(&heirs, manager, before);
                self.depending_on(&wanted, &heirs)
            }
        };
        self.report = Some(self.check(Some(&touched)));
        tuning
    }

    /// Loads these files again, into the resources that they have.
    fn fill(&mut self, paths: &Paths, manager: &ResourceManager, before: &mut Before) {
        let mut files = Vec::from_iter(paths.iter().map(|path| self.resources[path].clone()));
        for (path, file) in paths.iter().zip(&files) {
            let content = std::mem::replace(&mut file.lock().state, ResourceState::Unloaded);
            before.contents.push((path.clone(), file.clone(), content));
        }
        files.iter_mut().for_each(|file| manager.state().request_resource(file));
        self.progress = None;
        while self.is_loading() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn prefab(&self, path: &str) -> Option<ModelResource> {
        self.resources.get(path)?.try_cast()
    }

    fn users_of(&self, paths: &Paths) -> Paths {
        self.survey.as_ref().map(|survey| survey.users_of(paths)).unwrap_or_default()
    }

    /// Changes the prefabs that inherit the tweaks, which is far quicker than loading them. Gives
    /// those that are to be checked again: a scene only holds others, and they are checked themselves.
    fn hand_down(&self, tuning: &mut Tuning, before: &mut Before) -> Paths {
        let (mut heirs, mut next) = (Paths::new(), 0);
        while let Some(tweak) = tuning.tweaks.get(next).cloned() {
            let source = self.resources.iter().find(|(_, it)| *it == tweak.prefab().as_ref());
            for path in self.users_of(&Paths::from_iter(source.map(|(path, _)| path.clone()))) {
                let Some(heir) = self.prefab(&path) else { continue };
                let inherited = tweak.hand_down(&heir);
                if !inherited.is_empty() {
                    tuning.tweaks.extend(inherited);
                    before.inherited.push((tweak.clone(), heir));
                    heirs.insert(path);
                }
            }
            next += 1;
        }
        heirs.retain(|path| script_of::<Maze>(&self.prefab(path)).is_none());
        heirs
    }

    /// The files in use that contain or derive from any of these, however far back. The rest are
    /// left until they are used.
    fn heirs_of(&mut self, paths: &Paths) -> Paths {
        let (mut heirs, mut next) = (Paths::new(), Vec::from_iter(paths.iter().cloned()));
        while let Some(path) = next.pop() {
            let source = self.prefab(&path);
            let has_it = |graph: &Graph| graph.linear_iter().any(|node| node.resource() == source);
            let inherits = |user: &String| match source {
                Some(_) => read_prefab(&self.prefab(user), has_it) == Some(true),
                None => is_kind(&path, &["ui", "style"]) && self.resources.contains_key(user),
            };
            let users = self.users_of(&[path.clone()].into()).into_iter().filter(inherits);
            next.extend(users.filter(|user| heirs.insert(user.clone())));
        }
        if let Some(survey) = &self.survey {
            self.stale.extend(heirs.extract_if(.., |path| survey.unused.contains(path)));
        }
        heirs
    }

    /// The files whose checks may come out otherwise after a change of shape.
    fn depending_on(&self, saved: &Paths, heirs: &Paths) -> Paths {
        let is_list = |path: &String| script_of::<Catalogue>(&self.prefab(path)).is_some();
        let is_scene = |path: &String| script_of::<Maze>(&self.prefab(path)).is_some();
        // Every room and theme is held against their cells and their items.
        if saved.iter().any(|path| is_list(path) || is_scene(path)) {
            return self.resources.keys().cloned().collect();
        }
        let loaded = saved | heirs;
        let users = self.users_of(&loaded);
        let lists = users.iter().filter(|path| is_list(path)).cloned().collect();
        &(&loaded | &users) | &self.users_of(&lists)
    }
}

/// `None` if any of the files has changed its shape.
fn tuning_of(contents: &[(String, UntypedResource, ResourceState)]) -> Option<Tuning> {
    let mut tuning = Tuning::default();
    for (path, resource, content) in contents {
        // A new file changes nothing by itself, but only through those that use it.
        let ResourceState::Ok { data } = content else { continue };
        let old: &dyn Any = &**data;
        if let Some(old) = old.downcast_ref::<Model>() {
            tuning.tweaks.extend(tweaks_between(&old.get_scene().graph, &resource.try_cast()?)?);
        } else if old.is::<Material>() {
            tuning.has_materials = true;
        } else if is_filled_in_place(path) {
            return None;
        }
    }
    Some(tuning)
}
