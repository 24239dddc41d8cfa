//! The parts of the data that an export leaves unloaded until play comes to them.

use super::CAMPAIGN;
use crate::base::ModeName;
use crate::files::usage::is_opened;
use crate::world::content::{level_rows, script_of};
use crate::world::level::{Maze, PutOff};
use crate::world::prelude::*;
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{collections::BTreeMap, sync::Arc};

/// By their paths.
pub(super) type Resources = BTreeMap<String, UntypedResource>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// What the game opens by name for a mode. The campaign's has the title and the menus too.
    Mode(ModeName),
    /// The theme, rooms, rules, extras and entities of a level of the campaign.
    Level(u32),
    /// What a homework adds to that level.
    Homework(u32),
    AllLevels,
}

/// Files that are loading in the background.
pub(crate) struct Fetch(Arc<AtomicBool>);

impl Fetch {
    pub fn is_over(&self) -> bool {
        self.0.load(Ordering::Acquire)
    }
}

impl Need {
    /// Loads what each needs, one after the other.
    pub fn fetch(
        needs: Vec<Self>,
        all: &Resources,
        put_off: &Arc<PutOff>,
        manager: &ResourceManager,
    ) -> Fetch {
        let (is_over, all, manager) = (Arc::<AtomicBool>::default(), all.clone(), manager.clone());
        let (fetch, put_off) = (Fetch(is_over.clone()), put_off.clone());
        manager.task_pool().spawn_task(async move {
            for need in needs {
                let mut files = need.files(&all, &put_off);
                loop {
                    files.iter_mut().for_each(|file| manager.state().request_resource(file));
                    while let Some(file) = still_loading(&manager) {
                        // Whoever takes the files in reports any that failed.
                        let _ = file.await;
                    }
                    files = stand_ins_due(&put_off, &manager);
                    if files.is_empty() {
                        break;
                    }
                }
            }
            is_over.store(true, Ordering::Release);
        });
        fetch
    }

    /// Each of these brings what it points to. A level's are known once the campaign has loaded.
    pub fn files(self, all: &Resources, put_off: &PutOff) -> Vec<UntypedResource> {
        if let Self::Mode(mode) = self {
            let is_its_own = |path: &str| is_opened(path) && owner(path) == Some(mode);
            return all.iter().filter(|it| is_its_own(it.0)).map(|it| it.1.clone()).collect();
        }
        let maze: Option<Maze> = script_of(&all.get(CAMPAIGN).and_then(UntypedResource::try_cast));
        let levels = (1..).zip(maze.as_ref().map(level_rows).unwrap_or_default());
        if let Self::Homework(number) = self {
            let own = levels.filter(|row| row.0 == number);
            return own.flat_map(|(_, (_, level, _))| level.homework_files()).collect();
        }
        let wanted = levels.filter(|row| [Self::Level(row.0), Self::AllLevels].contains(&self));
        let level = if let Self::Level(level) = self { level } else { u32::MAX };
        let entities = maze.iter().flat_map(|maze| put_off.entities_by(level, &maze.entities));
        wanted.flat_map(|(_, (_, level, _))| level.files()).chain(entities).collect()
    }
}

/// Those that are unloaded, though what they stand in for is not.
fn stand_ins_due(put_off: &PutOff, manager: &ResourceManager) -> Vec<UntypedResource> {
    let file = |id: &Uuid| manager.state().find_uuid(*id);
    let pairs = put_off.stand_ins.iter().map(|(own, original)| [own, original].map(file));
    let due = pairs.filter(|[own, original]| own.is_unloaded() && !original.is_unloaded());
    due.map(|[own, _]| own).collect()
}

fn still_loading(manager: &ResourceManager) -> Option<UntypedResource> {
    manager.state().iter().filter(|file| file.is_loading()).last().cloned()
}

/// A side mode's files have its name in their paths. No mode opens the showroom.
fn owner(path: &str) -> Option<ModeName> {
    let names_it = |&mode: &ModeName| path.contains(&<&str>::from(mode).replace('-', "_"));
    let is_common = path == CAMPAIGN || path.starts_with("data/ui/");
    ModeName::iter().skip(1).find(names_it).or(is_common.then_some(ModeName::Backrooms))
}
