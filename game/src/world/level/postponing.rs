//! Reads a level without loading the prefabs that it points to.
//!
//! The engine starts to load a file as soon as it reads a pointer to it. So a level is read against
//! a resource manager that has no files, and then pointed at the true files, still unloaded.

use super::Level;
use crate::files::Files;
use crate::world::prelude::*;
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use std::sync::Arc;

/// Levels are read in this way by a visitor that has this on its blackboard.
pub(crate) struct Postponing {
    own: ResourceManager,
    empty: ResourceManager,
}

impl Postponing {
    pub fn new(own: &ResourceManager) -> Self {
        let empty = ResourceManager::new(Arc::new(Files::default()), own.task_pool());
        // Or it would log an error for each file.
        empty.state().resource_registry.lock().status_flag().mark_as_loaded();
        Self { own: own.clone(), empty }
    }
}

impl Level {
    pub(super) fn before_reading(&mut self, visitor: &mut Visitor) {
        if let Some(empty) = visitor.blackboard.get::<Postponing>().map(|it| it.empty.clone()) {
            visitor.blackboard.register(Arc::new(empty));
        }
    }

    pub(super) fn after_reading(&mut self, visitor: &mut Visitor) {
        let Some(own) = visitor.blackboard.get::<Postponing>().map(|it| it.own.clone()) else {
            return;
        };
        self.each_prefab(|prefab| *prefab = own.state().find_uuid(prefab.resource_uuid()).into());
        visitor.blackboard.register(Arc::new(own));
    }

    /// Its theme, rooms, rules and all the rest, loaded or not.
    pub(crate) fn prefabs(&self) -> Vec<UntypedResource> {
        let mut prefabs = Vec::new();
        self.clone().each_prefab(|prefab| prefabs.push(prefab.clone().into_untyped()));
        prefabs
    }

    /// False while any of its prefabs is still put off.
    pub(crate) fn has_loaded(&self) -> bool {
        !self.prefabs().iter().any(UntypedResource::is_unloaded)
    }

    /// Those that are files. Goes by the fields' types, so that a new field cannot be forgotten.
    fn each_prefab(&mut self, mut call: impl FnMut(&mut ModelResource)) {
        let mut call = |prefab: &mut ModelResource| {
            if prefab.kind().is_external() {
                call(prefab);
            }
        };
        self.fields_mut(&mut |fields| {
            for value in fields.iter_mut().map(|field| field.value.field_value_as_any_mut()) {
                if let Some(one) = value.downcast_mut::<Prefab>() {
                    one.get_value_mut_silent().iter_mut().for_each(&mut call);
                } else if let Some(list) = value.downcast_mut::<Prefabs>() {
                    list.get_value_mut_silent().iter_mut().flatten().for_each(&mut call);
                }
            }
        });
    }
}
