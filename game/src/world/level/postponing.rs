//! Reads a level or a catalogue without loading the files that it points to.
//!
//! The engine starts to load a file as soon as it reads a pointer to it. So such a script is read
//! against a resource manager that has no files, and then pointed at the true files, still unloaded.

use super::{Catalogue, Level};
use crate::files::Files;
use crate::world::content::{listed, Content};
use crate::world::no_guns::NoGuns;
use crate::world::prelude::*;
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// The prefabs of the catalogues that an export loads late, by their ids.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct PutOff {
    /// Each entity's first level, which is all that a plan needs of one that it cannot have.
    pub entities: BTreeMap<Uuid, u32>,
    /// What each stand-in stands in for, and is loaded with.
    pub stand_ins: BTreeMap<Uuid, Uuid>,
}

impl PutOff {
    pub const FILE: &str = "data/put_off.json";

    pub fn of(content: &Content) -> Self {
        let id = |prefab: &Option<ModelResource>| Some(prefab.as_ref()?.resource_uuid());
        // Any level may have this one, in place of a type that a later level brings in.
        let first_newcomer = content.levels.first().map(|first| &*first.level.newcomer);
        let late = content.entities.iter().filter(|it| Some(&it.prefab) != first_newcomer);
        let entities = late.filter_map(|it| Some((id(&it.prefab)?, *it.script.first_level)));
        let pairs = content.stand_ins.pairs.iter();
        let stand_ins = pairs.filter_map(|[original, stand_in]| id(stand_in).zip(id(original)));
        Self { entities: entities.collect(), stand_ins: stand_ins.collect() }
    }

    /// Nothing is put off unless the files are the web's.
    pub fn read(files: &Files) -> Self {
        files
            .get(Self::FILE)
            .and_then(|file| serde_json::from_slice(&file).ok())
            .unwrap_or_default()
    }

    pub fn first_level(&self, prefab: &Option<ModelResource>) -> Option<u32> {
        self.entities.get(&prefab.as_ref()?.resource_uuid()).copied()
    }

    /// Those of a catalogue's entities that may be met on `level`.
    pub fn entities_by(
        &self,
        level: u32,
        catalogue: &Option<ModelResource>,
    ) -> Vec<UntypedResource> {
        let has_arrived = |it: &_| self.first_level(it).is_some_and(|first| first <= level);
        listed(catalogue).into_iter().filter(has_arrived).flatten().map(Into::into).collect()
    }
}

/// Levels and catalogues are read in this way by a visitor that has this on its blackboard.
pub(crate) struct Postponing {
    own: ResourceManager,
    empty: ResourceManager,
    put_off: Arc<PutOff>,
}

impl Postponing {
    pub fn new(own: &ResourceManager, put_off: Arc<PutOff>) -> Self {
        Self { own: own.clone(), empty: Files::default().into_manager(own.task_pool()), put_off }
    }

    fn begin(visitor: &mut Visitor) {
        if let Some(empty) = visitor.blackboard.get::<Self>().map(|it| it.empty.clone()) {
            visitor.blackboard.register(Arc::new(empty));
        }
    }

    /// A catalogue has its files loaded now, but for those that are put off.
    fn end(script: &mut dyn Reflect, is_catalogue: bool, visitor: &mut Visitor) {
        let Some(Self { own, put_off, .. }) = visitor.blackboard.get() else { return };
        each_file(script, &mut |file| {
            let id = file.resource_uuid();
            *file = own.state().find_uuid(id);
            let is_late = put_off.entities.contains_key(&id) || put_off.stand_ins.contains_key(&id);
            if is_catalogue && !is_late {
                own.state().request_resource(file);
            }
        });
        let own = Arc::new(own.clone());
        visitor.blackboard.register(own);
    }
}

/// Gives a script the two methods that its `visit` attribute names.
macro_rules! postponed {
    ($($script:ty: $is_catalogue:literal),+) => {$(
        impl $script {
            pub(crate) fn before_reading(&mut self, visitor: &mut Visitor) {
                Postponing::begin(visitor);
            }

            pub(crate) fn after_reading(&mut self, visitor: &mut Visitor) {
                Postponing::end(self, $is_catalogue, visitor);
            }
        }
    )+};
}

postponed!(Level: false, Catalogue: true, NoGuns: true);

impl Level {
    /// Its theme, rooms, rules and all the rest that every run has, loaded or not.
    pub(crate) fn files(&self) -> Vec<UntypedResource> {
        let (mut usual, mut files) = (self.clone(), Vec::new());
        (usual.homework_rooms, usual.homework_extras) = Default::default();
        each_file(&mut usual, &mut |file| files.push(file.clone()));
        files
    }

    /// Those that only a homework needs.
    pub(crate) fn homework_files(&self) -> Vec<UntypedResource> {
        let prefabs = self.homework_rooms.iter().chain(self.homework_extras.iter());
        prefabs.flatten().cloned().map(Into::into).collect()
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
