//! Where a profile's files are kept.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Named files. An error is the cause, in words for the player.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the whole file, or leaves it as it was.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
    fn remove(&mut self, name: &str) -> Result<(), String>;
    /// The names of all its files. One that cannot be read has none.
    fn names(&self) -> Vec<String>;
    /// Keeps other programs from changing any file, until what it gives is dropped.
    fn hold(&self) -> Option<File> {
        None
    }
}

/// A profile on disk. The folder is made at the first write.
pub struct Folder(pub PathBuf);

impl Folder {
    /// The old file stays until a whole new one takes its name in one step.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // Two games at once would otherwise write into one draft. Some network drives have no
        // locks, which is no reason to save nothing.
        let lock = File::create(self.0.join(".lock"))?;
        let _ = lock.lock();
        let draft = self.0.join(format!(".{name}.draft"));
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_all()
        });
        let replaced = written.and_then(|()| fs::rename(&draft, self.0.join(name)));
        replaced.inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn cause(&self, name: &str, error: io::Error) -> String {
        format!("{}: {error}", self.0.join(name).display())
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| self.cause(name, error)),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.replace(name, bytes).map_err(|error| self.cause(name, error))
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn hold(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        File::create(self.0.join(".turn")).ok().filter(|turn| turn.lock().is_ok())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        fs::remove_file(self.0.join(name)).map_err(|error| self.cause(name, error))
    }
}

/// For bots and tests. Its clones share their files, as two runs of the game share a folder.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }
}
