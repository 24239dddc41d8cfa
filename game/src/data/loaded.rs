//! Data that has loaded and has no faults.

use super::needs::{Fetch, Need, Resources};
use super::Loader;
use crate::drawing::Paint;
use crate::files::{pictures, Fault};
use crate::world::content::Content;
use crate::world::level::PutOff;
use crate::world::prelude::*;
use crate::world::tuning::Tuning;
use fyrox::asset::{manager::ResourceManager, state::ResourceState};
use fyrox::asset::{untyped::UntypedResource, Resource};
use fyrox::resource::texture::Texture;
use fyrox_sound::buffer::SoundBuffer;
use std::{any::Any, collections::BTreeSet, path::Path, sync::Arc};

pub struct Loaded {
    pub scene: ModelResource,
    pub content: Content,
    pub(super) first_level: Option<u32>,
    pub(super) resources: Resources,
    pub(super) put_off: Arc<PutOff>,
}

impl Loaded {
    pub(crate) fn lacks(&self, need: Need) -> bool {
        need.files(&self.resources, &self.put_off).iter().any(UntypedResource::is_unloaded)
    }

    pub(crate) fn fetch(&self, need: Need, manager: &ResourceManager) -> Fetch {
        Need::fetch(vec![need], &self.resources, &self.put_off, manager)
    }

    /// The paths of the files that nothing has needed yet.
    pub(crate) fn unloaded(&self) -> BTreeSet<&str> {
        self.resources.iter().filter(|it| it.1.is_unloaded()).map(|it| it.0.as_str()).collect()
    }

    /// Call this once a fetch is over.
    pub(crate) fn take_in(&mut self) -> Result<(), Vec<Fault>> {
        let faults = ready(&self.resources);
        self.content.fill();
        faults.is_empty().then_some(()).ok_or(faults)
    }

    /// Follows a `loader` that has reloaded numbers and colours, while `level` is played.
    pub(crate) fn tune(&mut self, loader: &Loader, tuning: &Tuning, level: u32) {
        self.resources = loader.resources.clone();
        self.content.tune(tuning, &self.scene, level);
    }

    /// False while a designer tries a scene, a theme or a prefab.
    pub fn is_campaign(&self) -> bool {
        self.resources.get(super::CAMPAIGN) == Some(self.scene.as_ref())
            && self.first_level.is_none()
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

    /// The file that a resource came from.
    pub fn path_of(&self, resource: &UntypedResource) -> Option<&Path> {
        self.resources.iter().find(|(_, known)| *known == resource).map(|(path, _)| Path::new(path))
    }
}

/// Makes the files that have just loaded fit for use, and names those that are not.
pub(super) fn ready(resources: &Resources) -> Vec<Fault> {
    for picture in resources.values().filter_map(|any| any.try_cast::<Texture>()) {
        let mut texture = picture.data_ref();
        if let Some(widened) = pictures::widened(&texture) {
            *texture = widened;
        }
    }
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
