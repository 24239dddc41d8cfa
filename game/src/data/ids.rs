//! Files point to each other by the ids in their `.meta` files.

use super::{Fault, Files};
use fyrox::core::uuid::Uuid;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Ids {
    /// The path that the editor last saved for each id. It names a file that has gone.
    pub registered: BTreeMap<Uuid, String>,
    /// Of two files with one id, the engine would silently load only one.
    pub clashes: Vec<Fault>,
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).step_by(2)
}

impl Ids {
    /// Call this before the engine rewrites the registry.
    pub fn read(files: &Files) -> Self {
        let text =
            |path: &str| String::from_utf8(files.get(path).unwrap_or_default()).unwrap_or_default();
        let entry = |line: &str| {
            let mut parts = quoted(line);
            Some((parts.next()?.parse().ok()?, parts.next()?.into()))
        };
        let registered = text("data/resources.registry").lines().filter_map(entry).collect();

        let mut owners = BTreeMap::new();
        let clash = |path: String| {
            let id: Uuid = quoted(&text(&format!("{path}.meta"))).next()?.parse().ok()?;
            let other = owners.insert(id, path.clone())?;
            Some(Fault::in_file(
                path,
                format!("has the same id as {other}: delete the copy's .meta file"),
            ))
        };
        Self { registered, clashes: files.paths().into_iter().filter_map(clash).collect() }
    }
}
