//! Loads every file before play begins, or in an export those that it begins with.

use super::check::Checker;
use super::{quick_loaders, trial::Venue, Fetch, Need, Report, Survey};
use crate::drawing::Paint;
use crate::files::{pictures, Fault, Ids};
use crate::world::content::Content;
use crate::world::prelude::*;
use fyrox::asset::{
    manager::ResourceManager, state::ResourceState, untyped::UntypedResource, Resource,
};
use fyrox::core::instant::Instant;
use fyrox::resource::texture::Texture;
use fyrox_sound::buffer::SoundBuffer;
use std::any::Any;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Seconds without any file finishing, after which the rest are taken to wait for each other.
const PATIENCE: f32 = 20.0;

/// By their paths.
pub(super) type Resources = BTreeMap<String, UntypedResource>;

pub struct Loading {
    resources: Resources,
    survey: Survey,
    /// How many files were unfinished, and since when.
    progress: (usize, Instant),
    is_checked: bool,
    /// There is no giving up on this, since its files may be coming down a slow line.
    fetching: Option<Fetch>,
}

/// Data that has loaded and has no faults.
pub struct Loaded {
    pub scene: ModelResource,
    pub content: Content,
    first_level: Option<u32>,
    resources: Resources,
}

impl Loading {
    pub fn start(manager: &ResourceManager, ids: Ids) -> Self {
        Self::after(Survey { ids, ..Survey::default() }, manager)
    }

    pub(crate) fn after(survey: Survey, manager: &ResourceManager) -> Self {
        let registry = manager.state().resource_registry.clone();
        let paths: Vec<PathBuf> = registry.lock().inner().values().cloned().collect();
        let request =
            |path: PathBuf| (path.to_string_lossy().into(), manager.request_untyped(path));
        let is_safe = |path: &PathBuf| !survey.unsafe_to_load.contains(&*path.to_string_lossy());
        let resources = paths.into_iter().filter(is_safe).map(request).collect();
        Self::of(resources, survey)
    }

    /// Loads only the campaign's own files, and then what is `needed`. The survey must have found
    /// no file unsafe.
    pub(crate) fn sparing(survey: Survey, manager: &ResourceManager, needed: Need) -> Self {
        quick_loaders::install(manager);
        let registry = manager.state().resource_registry.clone();
        let known = registry.lock().inner().clone();
        let find = |(id, path): (_, PathBuf)| {
            (path.to_string_lossy().into(), manager.state().find_uuid(id))
        };
        let resources: Resources = known.into_iter().map(find).collect();
        let fetching =
            Some(Need::fetch([Need::Mode(Default::default()), needed], &resources, manager));
        Self { fetching, ..Self::of(resources, survey) }
    }

    fn of(resources: Resources, survey: Survey) -> Self {
        let progress = (usize::MAX, Instant::now());
        Self { resources, survey, progress, is_checked: false, fetching: None }
    }

    /// For data that is known to have no faults.
    pub(crate) fn checked(self) -> Self {
        Self { is_checked: true, ..self }
    }

    /// `None` while files are still loading. The first of `scenes` that can be played is.
    pub fn poll(&mut self, scenes: &[&str]) -> Option<Result<Loaded, Vec<Fault>>> {
        let faults = self.finish()?.faults.clone();
        Some(if faults.is_empty() { self.open(scenes) } else { Err(faults) })
    }

    /// Does the slow part of [`Loading::poll`], which any thread can do.
    pub(crate) fn finish(&mut self) -> Option<&Report> {
        let waiting = self.resources.values().filter(|resource| resource.is_loading()).count();
        if waiting != self.progress.0 {
            self.progress = (waiting, Instant::now());
        }
        let is_patient = self.progress.1.elapsed().as_secs_f32() < PATIENCE;
        if self.fetching.as_ref().is_some_and(|it| !it.is_over()) || waiting > 0 && is_patient {
            return None;
        }
        if !std::mem::replace(&mut self.is_checked, true) {
            self.survey.report = self.check();
            widen_pictures(&self.resources);
        }
        Some(self.report())
    }

    pub(crate) fn report(&self) -> &Report {
        &self.survey.report
    }

    fn check(&self) -> Report {
        let mut report = Report { files: self.resources.len(), ..self.report().clone() };
        report.faults.extend(unreadable(&self.resources));
        report.faults.extend(self.survey.ids.clashes.iter().cloned());
        report.settle(&self.survey.unused);
        // Otherwise all that points to an unreadable file would be blamed too.
        if report.faults.is_empty() && !self.survey.is_waived {
            Checker::new(&self.resources, &self.survey).check_all(&mut report);
            report.settle(&self.survey.unused);
        }
        report
    }

    fn open(&self, scenes: &[&str]) -> Result<Loaded, Vec<Fault>> {
        let playable = |path: &&str| {
            let Venue { scene, content, first_level } = Venue::for_file(path, &self.resources)?;
            Some(Loaded { scene, content, first_level, resources: self.resources.clone() })
        };
        let missing = || vec![Fault::in_file(super::CAMPAIGN, "is missing, or has no Maze script")];
        scenes.iter().find_map(playable).ok_or_else(missing)
    }
}

fn widen_pictures(resources: &Resources) {
    for picture in resources.values().filter_map(|any| any.try_cast::<Texture>()) {
        let mut texture = picture.data_ref();
        if let Some(widened) = pictures::widened(&texture) {
            *texture = widened;
        }
    }
}

fn unreadable(resources: &Resources) -> Vec<Fault> {
    let fault = |(path, resource): (&String, &UntypedResource)| {
        let problem = match &resource.lock().state {
            ResourceState::Ok { data } if lasts_no_time(&**data) => {
                "is too short for the engine to play: add some silence at its end".into()
            }
            ResourceState::Ok { .. } | ResourceState::Unloaded => return None,
            ResourceState::LoadError { error, .. } => format!("cannot be read: {error}"),
            _ => "never finished loading".into(),
        };
        Some(Fault::in_file(path, problem))
    };
    resources.iter().filter_map(fault).collect()
}

/// The engine does not count a sound's last packet, and panics at a sound that has no other.
fn lasts_no_time(data: &dyn Any) -> bool {
    data.downcast_ref::<SoundBuffer>().is_some_and(|sound| sound.duration().is_zero())
}

impl Loaded {
    pub(crate) fn lacks(&self, need: Need) -> bool {
        need.files(&self.resources).iter().any(UntypedResource::is_unloaded)
    }

    pub(crate) fn fetch(&self, need: Need, manager: &ResourceManager) -> Fetch {
        Need::fetch([need], &self.resources, manager)
    }

    /// Call this once a fetch is over.
    pub(crate) fn take_in(&mut self) -> Result<(), Vec<Fault>> {
        widen_pictures(&self.resources);
        self.content.fill_levels();
        Some(unreadable(&self.resources)).filter(|faults| !faults.is_empty()).map_or(Ok(()), Err)
    }

    /// False while a designer tries a scene, a theme or a prefab.
    pub fn is_campaign(&self) -> bool {
        let is_its_scene = self.path_of(self.scene.as_ref()) == Some(super::CAMPAIGN.as_ref());
        is_its_scene && self.first_level.is_none()
    }

    /// The level that shows what a designer is trying.
    pub fn first_level(&self) -> Option<u32> {
        self.first_level
    }

    /// Any file of the data folder, by a path such as `data/sounds/click.ogg`.
    pub fn get<T: fyrox::asset::TypedResourceData>(&self, path: &str) -> Option<Resource<T>> {
        self.resources.get(path)?.try_cast()
    }

    /// Those of all the materials that have loaded.
    pub fn paints(&self) -> Vec<Paint> {
        let materials = self.resources.values().filter_map(|resource| resource.try_cast());
        materials.map(|material| Paint::of(&material)).collect()
    }

    pub fn file_count(&self) -> usize {
        self.resources.len()
    }

    /// The file that a resource came from.
    pub fn path_of(&self, resource: &UntypedResource) -> Option<&Path> {
        self.resources.iter().find(|(_, known)| *known == resource).map(|(path, _)| Path::new(path))
    }
}
