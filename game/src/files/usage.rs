//! Which files the game uses, found from their bytes alone.
//!
//! The executor's build script includes this file, so it may use nothing but `std`.

use std::collections::{BTreeMap, BTreeSet};

/// File contents by path.
pub type Contents = BTreeMap<String, Vec<u8>>;

pub const REGISTRY: &str = "data/resources.registry";
/// The game opens the files in these folders by name.
const OPENED: [(&str, &[&str]); 3] = [
    ("data/scenes/", &["rgs"]),
    ("data/ui/", &["ui", "style"]),
    ("data/emoji_dash/sounds/", &["ogg"]),
];

/// Fyrox's own kinds of file, which point to others by id.
pub const DOCUMENTS: &[&str] =
    &["rgs", "ui", "material", "style", "surface", "curve", "crv", "tileset", "tile_map_brush"];
/// These point to others by name.
pub const IMPORTS: &[&str] = &["gltf", "glb", "fbx"];
pub const PICTURES: &[&str] = &["png", "jpg", "jpeg", "tga", "gif", "bmp", "tiff", "tif", "dds"];
const BUFFERS: &[&str] = &["bin"];
const OTHERS: &[&str] = &["ogg", "wav", "hrir", "ttf", "otf", "shader"];
/// These go with the file whose name they extend.
const SIDECARS: &[&str] = &["meta", "options"];

fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn folder_of(path: &str) -> &str {
    &path[..path.len() - name_of(path).len()]
}

pub fn is_kind(path: &str, kinds: &[&str]) -> bool {
    let kind = path.rsplit_once('.').map_or("", |(_, kind)| kind);
    kinds.iter().any(|known| known.eq_ignore_ascii_case(kind))
}

pub fn is_opened(path: &str) -> bool {
    OPENED.iter().any(|(folder, kinds)| path.starts_with(folder) && is_kind(path, kinds))
}

fn is_asset(path: &str) -> bool {
    [DOCUMENTS, IMPORTS, PICTURES, BUFFERS, OTHERS].iter().any(|kinds| is_kind(path, kinds))
}

fn is_licence(path: &str) -> bool {
    name_of(path).eq_ignore_ascii_case("LICENSE.txt")
}

/// False for a stray file, such as a `.psd`, whose content is never needed.
pub fn is_readable(path: &str) -> bool {
    is_asset(path) || is_kind(path, SIDECARS) || is_licence(path) || path == REGISTRY
}

/// The file that a `.meta` or `.options` file goes with. Any other is its own.
pub fn owner_of(path: &str) -> &str {
    path.rsplit_once('.').filter(|_| is_kind(path, SIDECARS)).map_or(path, |(owner, _)| owner)
}

/// The files that each file points to.
#[derive(Debug, Default)]
pub struct Usage(pub BTreeMap<String, BTreeSet<String>>, Owners);

/// The files that have each id.
type Owners = BTreeMap<u128, Vec<String>>;

fn ids_beside(path: &str, kind: &str, files: &Contents) -> Vec<u128> {
    files.get(&format!("{path}.{kind}")).map_or(vec![], |bytes| ids_in(bytes))
}

impl Usage {
    pub fn read(files: &Contents) -> Self {
        let mut usage = Self::default();
        for path in files.keys().filter(|path| is_asset(path)) {
            for id in ids_beside(path, "meta", files) {
                usage.1.entry(id).or_default().push(path.clone());
            }
        }
        for path in files.keys() {
            usage.read_again(path, files);
        }
        usage
    }

    /// For a file whose id has stayed the same. True if it points to others than it did.
    pub fn read_again(&mut self, path: &str, files: &Contents) -> bool {
        let Some(bytes) = files.get(path).filter(|_| is_asset(path)) else { return false };
        let mut ids = ids_beside(path, "options", files);
        if is_kind(path, DOCUMENTS) {
            ids.extend(ids_in(bytes));
        }
        let by_id = ids.iter().filter_map(|id| self.1.get(id)).flatten();
        let by_name = is_kind(path, IMPORTS).then(|| named_in(path, bytes, files));
        let uses = BTreeSet::from_iter(by_id.chain(by_name.unwrap_or_default()).cloned());
        self.0.insert(path.into(), uses.clone()) != Some(uses)
    }

    /// These files, and all that they lead to.
    pub fn reach<'a>(&'a self, from: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
        let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(from));
        while let Some(path) = next.pop() {
            if reached.insert(path) {
                next.extend(self.0.get(path).into_iter().flatten().map(String::as_str));
            }
        }
        reached
    }

    /// What the game needs, also when it tries the file `trial`, with the licences that cover it.
    pub fn used(&self, files: &Contents, trial: Option<&str>) -> BTreeSet<String> {
        let opened = self.0.keys().map(String::as_str).filter(|path| is_opened(path));
        let used = self.reach(opened.chain(trial));
        let is_needed = |path: &&String| match owner_of(path) {
            owner if owner != *path => used.contains(owner),
            _ if is_licence(path) => used.iter().any(|file| file.starts_with(folder_of(path))),
            _ => used.contains(path.as_str()) || *path == REGISTRY,
        };
        files.keys().filter(is_needed).cloned().collect()
    }
}

/// All that may be an id. In Fyrox's binary form that is any 16 bytes.
fn ids_in(bytes: &[u8]) -> Vec<u128> {
    if bytes.starts_with(b"FBAF") {
        return bytes.windows(16).flat_map(<[u8; 16]>::try_from).map(u128::from_be_bytes).collect();
    }
    let text = String::from_utf8_lossy(bytes);
    let id_round = |(dash, _): (usize, &str)| {
        let id = text.get(dash.checked_sub(8)?..dash + 28)?;
        let is_shaped = [13, 18, 23].iter().all(|&place| id.as_bytes()[place] == b'-');
        u128::from_str_radix(&is_shaped.then(|| id.replace('-', ""))?, 16).ok()
    };
    text.match_indices('-').filter_map(id_round).collect()
}

/// The pictures and buffers whose names are in a model. Of namesakes, those in or below its folder.
fn named_in<'a>(model: &str, bytes: &[u8], files: &'a Contents) -> Vec<&'a String> {
    let words = bytes.split(|byte| byte.is_ascii_control() || b"\"/\\".contains(byte));
    let words: BTreeSet<Vec<u8>> =
        words.filter(|word| word.contains(&b'.')).map(unescape).collect();
    // In a binary file, what follows a name may look like more of it.
    let is_named = |path: &&String| {
        let name = name_of(path).as_bytes().to_vec();
        words.range(name.clone()..).next().is_some_and(|word| word.starts_with(&name))
    };
    let is_part = |path: &&String| is_kind(path, PICTURES) || is_kind(path, BUFFERS);
    let named = Vec::from_iter(files.keys().filter(is_part).filter(is_named));
    let is_near = |path: &str| path.starts_with(folder_of(model));
    let has_near_namesake =
        |path: &str| named.iter().any(|other| is_near(other) && name_of(other) == name_of(path));
    named.iter().copied().filter(|path| is_near(path) || !has_near_namesake(path)).collect()
}

/// A glTF file writes a space as `%20`.
fn unescape(word: &[u8]) -> Vec<u8> {
    let mut parts = word.split(|&byte| byte == b'%');
    let mut plain = parts.next().unwrap_or_default().to_vec();
    for part in parts {
        let code = part.get(..2).map(String::from_utf8_lossy).unwrap_or_default();
        match u8::from_str_radix(&code, 16) {
            Ok(byte) => plain.extend([byte].iter().chain(&part[2..])),
            Err(_) => plain.extend(b"%".iter().chain(part)),
        }
    }
    plain
}
