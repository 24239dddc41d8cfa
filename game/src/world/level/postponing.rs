//! Reads a level without loading the files that it points to.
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
        Self { own: own.clone(), empty: Files::default().into_manager(own.task_pool()) }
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
        each_file(self, &mut |file| *file = own.state().find_uuid(file.resource_uuid()));
        visitor.blackboard.register(Arc::new(own));
    }

    /// Its theme, rooms, rules and all the rest, loaded or not.
    pub(crate) fn files(&self) -> Vec<UntypedResource> {
        let mut files = Vec::new();
        each_file(&mut self.clone(), &mut |file| files.push(file.clone()));
        files
    }

    /// False while any of its files is still put off.
    pub(crate) fn has_loaded(&self) -> bool {
        !self.files().iter().any(UntypedResource::is_unloaded)
    }
}

/// Finds files of any kind, in any field, however deep. It marks no field as changed.
pub fn each_file(value: &mut dyn Reflect, call: &mut dyn FnMut(&mut UntypedResource)) {
    let mut is_done = false;
    value.as_inheritable_variable_mut(&mut |tunable| {
        is_done = tunable.map(|tunable| each_file(tunable.inner_value_mut(), call)).is_some();
    });
    value.downcast_mut::<UntypedResource>(&mut |file| {
        is_done |= file.is_some();
        file.into_iter().filter(|file| !file.is_embedded()).for_each(&mut *call);
    });
    if is_done {
        return;
    }
    value.as_array_mut(&mut |list| {
        let Some(list) = list else { return };
        for index in 0..list.reflect_len() {
            list.reflect_index_mut(index).into_iter().for_each(|entry| each_file(entry, call));
        }
    });
    value.fields_mut(&mut |fields| {
        fields.iter_mut().for_each(|it| each_file(it.value.field_value_as_reflect_mut(), call));
    });
}
