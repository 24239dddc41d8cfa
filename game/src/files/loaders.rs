//! Puts the game's own way of loading in the place of one of the engine's loaders.

use fyrox::asset::loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, ResourceLoader};
use fyrox::asset::{io::ResourceIo, manager::ResourceManager, options::BaseImportOptions};
use fyrox::core::uuid::Uuid;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

/// The engine gives its loader up only in exchange for this.
pub struct Replacement<L, F>(Arc<OnceLock<L>>, F);

/// `load` is handed the engine's loader. Both must be `Send`, but not on the web, where none is.
pub fn replace_loader<L: ResourceLoader, F>(manager: &ResourceManager, load: F)
where
    F: Fn(&L, PathBuf, Arc<dyn ResourceIo>) -> BoxedLoaderFuture,
    Replacement<L, F>: ResourceLoader,
{
    let (loaders, engines) = (manager.state().loaders.clone(), Arc::new(OnceLock::new()));
    let replaced = loaders.lock().try_replace::<L, _>(Replacement(engines.clone(), load));
    replaced.map(|loader| engines.set(loader));
}

impl<L: ResourceLoader, F> ResourceLoader for Replacement<L, F>
where
    F: Fn(&L, PathBuf, Arc<dyn ResourceIo>) -> BoxedLoaderFuture,
    Self: fyrox::asset::loader::BaseResourceLoader,
{
    fn extensions(&self) -> &[&str] {
        self.0.wait().extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.wait().data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        self.1(self.0.wait(), path, io)
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        io: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        self.0.wait().try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.0.wait().default_import_options()
    }
}
