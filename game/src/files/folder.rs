//! The data folder, held in memory.
//!
//! The engine wants `data` in the current folder, and writes to it at every start. Serving it
//! from memory lets it come from any folder, from the program itself or from one download, and
//! leaves the designer's files untouched.

use super::usage::{is_kind, is_readable, Contents, Usage, DOCUMENTS, REGISTRY};
use fyrox::asset::{io::ResourceIo, io::ResourceIoFuture, manager::ResourceManager};
use fyrox::core::futures::{channel::oneshot, FutureExt};
use fyrox::core::parking_lot::{Mutex, MutexGuard};
use fyrox::core::{io::FileError, task::TaskPool, visitor::Visitor};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::future::ready;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PACK_HEADER: &[u8] = b"backrooms pack 1\n";
/// Folders deep that reading goes, which also ends a loop of links.
const DEEPEST: usize = 12;

/// The new contents of files, by path. One that has gone has none.
pub type Changes = BTreeMap<String, Option<Vec<u8>>>;

/// File contents by path. Paths start with `data/` and use forward slashes.
#[derive(Debug, Default)]
pub struct Files {
    contents: Mutex<Contents>,
    /// Present while more files are on their way. Dropping a sender wakes whoever waits for it.
    waiting: Mutex<Option<Vec<oneshot::Sender<()>>>>,
}

fn key(path: &Path) -> String {
    let path = path.to_string_lossy().replace('\\', "/");
    path.trim_start_matches("./").to_owned()
}

fn name_in(folder: &Path, path: &Path) -> String {
    key(&Path::new("data").join(path.strip_prefix(folder).unwrap_or(path)))
}

impl<P: Into<String>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Files {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let contents = files.into_iter().map(|(path, bytes)| (path.into(), bytes.into()));
        Self { contents: Mutex::new(contents.collect()), ..Self::default() }
    }
}

impl Files {
    /// Of a stray file, such as a `.psd`, only the name is kept.
    pub fn read_folder(folder: &Path) -> Result<Self, String> {
        Self::read_part(folder, folder)
    }

    /// What `part` of the `folder` that these were read from holds now. It is a file or a folder,
    /// and may have gone.
    pub fn read_again(&self, folder: &Path, part: &Path) -> Result<Changes, String> {
        let name = name_in(folder, part);
        let name = name.trim_end_matches('/');
        let is_within = |path: &&String| {
            path.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let mut changes = Changes::from_iter(
            self.contents().keys().filter(is_within).map(|path| (path.clone(), None)),
        );
        if part.exists() && !name.contains("/.") {
            let present = std::mem::take(&mut *Self::read_part(folder, part)?.contents());
            changes.extend(present.into_iter().map(|(path, bytes)| (path, Some(bytes))));
        }
        Ok(changes)
    }

    fn read_part(folder: &Path, part: &Path) -> Result<Self, String> {
        let walk = fyrox::walkdir::WalkDir::new(part).follow_links(true).max_depth(DEEPEST);
        let hidden =
            |entry: &fyrox::walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !hidden(entry)) {
            let entry = entry.map_err(|error| format!("cannot read the data folder: {error}"))?;
            let path = entry.path();
            if entry.file_type().is_file() {
                let name = name_in(folder, path);
                let bytes = if is_readable(&name) { std::fs::read(path) } else { Ok(Vec::new()) };
                files.push((
                    name,
                    bytes.map_err(|e| format!("cannot read {}: {e}", path.display()))?,
                ));
            }
        }
        Ok(files.into_iter().collect())
    }

    /// Only the files that the game uses, with a registry of those alone.
    pub fn used(&self) -> Self {
        let mut registered = super::Ids::read(self).registered;
        let all = self.contents();
        let used = Usage::read(&all).used(&all, None);
        registered.retain(|_, path| used.contains(path));
        let files: Self = used.iter().map(|path| (path, all[path].clone())).collect();
        let registry = ron::ser::to_string_pretty(&registered, Default::default());
        files.insert(REGISTRY, registry.unwrap_or_default());
        files
    }

    /// Turns Fyrox's own files from text into its binary form, which loads faster.
    pub fn make_binary(&self) -> Result<(), String> {
        for (path, bytes) in self.contents().iter_mut().filter(|(p, _)| is_kind(p, DOCUMENTS)) {
            let binary = Visitor::load_from_memory(bytes).and_then(|all| all.save_binary_to_vec());
            *bytes = binary.map_err(|error| format!("{path}: cannot be read: {error}"))?;
        }
        Ok(())
    }

    /// A resource manager apart from the game's, whose registry starts empty.
    pub(crate) fn into_manager(self, tasks: Arc<TaskPool>) -> ResourceManager {
        let manager = ResourceManager::new(Arc::new(self), tasks);
        manager.state().resource_registry.lock().status_flag().mark_as_loaded();
        manager
    }

    pub(crate) fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock()
    }

    /// Has the engine wait for a file that is not here, until `Loader::add_files` brings it.
    /// Import options must be here already.
    pub fn expect_more(&self) {
        self.waiting.lock().get_or_insert_default();
    }

    /// True while the engine waits for a file that has not come.
    pub fn are_awaited(&self) -> bool {
        self.waiting.lock().iter().any(|waiting| !waiting.is_empty())
    }

    /// Has all who wait look again. After the last files, what is not here is missing.
    pub(crate) fn wake(&self, is_last: bool) {
        *self.waiting.lock() = (!is_last).then(Vec::new);
    }

    /// Ends once `path` is here, or no more files will be.
    async fn arrival(&self, path: &Path) {
        while let Some(woken) = self.wait_for(&key(path)) {
            let _ = woken.await;
        }
    }

    fn wait_for(&self, path: &str) -> Option<oneshot::Receiver<()>> {
        let mut waiting = self.waiting.lock();
        let waiting = waiting.as_mut()?;
        let is_known = is_kind(path, &["options"]) || self.contents().contains_key(path);
        (!is_known).then(|| {
            let (sender, woken) = oneshot::channel();
            waiting.push(sender);
            woken
        })
    }

    pub fn get(&self, path: &str) -> Option<Vec<u8>> {
        self.contents().get(path).cloned()
    }

    pub fn insert(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.contents().insert(path.into(), bytes.into());
    }

    pub fn remove(&self, path: &str) -> Option<Vec<u8>> {
        self.contents().remove(path)
    }

    pub fn paths(&self) -> Vec<String> {
        self.contents().keys().cloned().collect()
    }

    /// All the files as one: a header, then each path and content behind its 32-bit length.
    pub fn pack(&self) -> Vec<u8> {
        let mut pack = PACK_HEADER.to_vec();
        for (path, bytes) in self.contents().iter() {
            for part in [path.as_bytes(), bytes] {
                pack.extend((part.len() as u32).to_le_bytes());
                pack.extend(part);
            }
        }
        pack
    }

    /// `None` if the bytes are not a whole pack.
    pub fn unpack(pack: &[u8]) -> Option<Self> {
        fn part<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
            let (length, after) = rest.split_first_chunk()?;
            let (part, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            *rest = after;
            Some(part)
        }
        let (mut rest, files) = (pack.strip_prefix(PACK_HEADER)?, Self::default());
        while !rest.is_empty() {
            files.insert(std::str::from_utf8(part(&mut rest)?).ok()?, part(&mut rest)?);
        }
        Some(files)
    }

    fn children(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let prefix = key(folder) + "/";
        let child =
            |path: &String| Some(prefix.clone() + path.strip_prefix(&prefix)?.split('/').next()?);
        let files = self.contents();
        files
            .range(prefix.clone()..)
            .map_while(|(path, _)| child(path))
            .map(PathBuf::from)
            .collect()
    }
}

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

fn unsupported() -> FileError {
    FileError::Custom("the game does not rearrange its data".into())
}

impl ResourceIo for Files {
    // On the desktop the engine builds its registry only from a source that it can write to.
    // On the web it reads the saved registry only from one that it cannot.
    fn can_write(&self) -> bool {
        cfg!(not(target_arch = "wasm32"))
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(async move {
            self.arrival(path).await;
            self.get(&key(path)).ok_or_else(|| FileError::Custom("it is missing".into()))
        })
    }

    fn write_file<'a>(&'a self, path: &'a Path, data: Vec<u8>) -> Done<'a> {
        Box::pin(ready(self.write_file_sync(path, &data)))
    }

    fn write_file_sync(&self, path: &Path, data: &[u8]) -> Result<(), FileError> {
        self.insert(&key(path), data);
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Err(unsupported())))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Err(unsupported())))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Err(unsupported())
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Err(unsupported())))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        Ok(key(path).into())
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<Box<dyn Iterator<Item = PathBuf> + Send>, FileError>> {
        Box::pin(async move {
            self.arrival(path).await;
            Ok(Box::new(self.children(path).into_iter()) as Box<_>)
        })
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(self.arrival(path).map(|()| self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        let is_file = self.contents().contains_key(&key(path));
        is_file || !self.children(path).is_empty()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(self.arrival(path).map(|()| self.contents().contains_key(&key(path))))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(!self.children(path).is_empty()))
    }
}
