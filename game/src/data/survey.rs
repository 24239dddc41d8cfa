//! What can be told from the files' bytes, before the engine loads or rewrites any.

use super::Report;
use crate::files::document::Region;
use crate::files::pictures::judge_size;
use crate::files::usage::{is_kind, is_readable, Contents, Usage, DOCUMENTS, PICTURES, REGISTRY};
use crate::files::{Fault, Files, Ids};
use crate::world::art::model_warnings;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::core::uuid::Uuid;
use std::collections::{BTreeMap, BTreeSet};

/// Kinds of file that designers bring and the engine cannot read, and what to make of them.
const FOREIGN: [(&[&str], &str); 4] = [
    (&["mp3", "flac", "m4a", "aac", "opus", "aif", "aiff", "wma", "mid"], ".ogg or .wav"),
    (&["psd", "xcf", "kra", "svg", "webp", "avif", "heic", "exr", "hdr", "ktx2"], ".png or .jpg"),
    (&["blend", "obj", "dae", "stl", "ply", "3ds", "max", "usdz", "vox"], ".glb or .fbx"),
    (&["woff", "woff2", "ttc"], ".ttf or .otf"),
];
const GLTF: &[&str] = &["gltf", "glb"];
const OTHER_TEXTS: &[&str] = &["meta", "options", "registry", "shader", "gltf"];

#[derive(Default)]
pub(crate) struct Survey {
    /// A file that counts as used, whatever points to it.
    trial: Option<String>,
    pub ids: Ids,
    pub usage: Usage,
    pub report: Report,
    /// The files that the game can do without.
    pub unused: BTreeSet<String>,
    /// Those that the engine would misread or wait on for ever, and those that lead to them.
    pub unsafe_to_load: BTreeSet<String>,
    /// The file of an unreadable kind that has taken the place of the one with this id.
    pub replaced: BTreeMap<Uuid, String>,
    readings: BTreeMap<String, Reading>,
    rings: Vec<Fault>,
    /// The warnings of files that are unused or of an unreadable kind.
    strays: Vec<Fault>,
}

/// What one file says by itself.
#[derive(Default)]
struct Reading {
    problem: Option<String>,
    warnings: Vec<String>,
    scripts: Vec<StoredScript>,
    /// The hash of each material or mesh that it holds within itself, by id.
    embedded: BTreeMap<Uuid, u64>,
}

/// A script as a prefab's file has it.
pub(crate) struct StoredScript {
    /// The node's place in the pool.
    pub index: u32,
    pub node: String,
    pub id: Uuid,
    pub text: String,
}

impl Survey {
    /// `trial` is a file that counts as used, whatever points to it.
    pub fn new(files: &Files, trial: Option<&str>) -> Self {
        let mut survey = Self { trial: trial.map(Into::into), ..Self::default() };
        survey.update(files, &files.paths(), true);
        survey
    }

    /// Reads the `changed` files again. If `is_rearranged`, files or their ids have come or gone.
    /// Gives the ids of what they hold within themselves that is new or different.
    pub fn update(
        &mut self,
        files: &Files,
        changed: &[String],
        is_rearranged: bool,
    ) -> BTreeSet<Uuid> {
        // A model's warnings are also about the files that it names.
        let models = Vec::from_iter(self.users_of(&changed.iter().cloned().collect()));
        let warned =
            self.readings.iter().filter(|(_, it)| is_rearranged && !it.warnings.is_empty());
        let models = models.into_iter().chain(warned.map(|(path, _)| path.clone()));
        let models = Vec::from_iter(models.filter(|path| is_kind(path, GLTF)));
        let mut embedded = BTreeSet::new();
        for path in changed.iter().chain(&models) {
            let before = self.readings.remove(path).unwrap_or_default().embedded;
            let Some(reading) = Reading::of(path, files) else { continue };
            let differing =
                reading.embedded.iter().filter(|(id, hash)| before.get(id) != Some(hash));
            embedded.extend(differing.map(|(id, _)| *id));
            self.readings.insert(path.clone(), reading);
        }

        let mut is_relinked = is_rearranged;
        if is_rearranged {
            // The engine has forgotten the names of the files that have gone.
            let mut ids = Ids::read(files);
            ids.registered = std::mem::take(&mut self.ids.registered)
                .into_iter()
                .chain(ids.registered)
                .collect();
            (self.ids, self.usage) = (ids, Usage::read(&files.contents()));
        }
        let files = &*files.contents();
        for path in changed.iter().filter(|_| !is_rearranged) {
            is_relinked |= self.usage.read_again(path, files);
        }
        if is_relinked {
            let used = self.usage.used(files, self.trial.as_deref());
            self.unused = files.keys().filter(|path| !used.contains(*path)).cloned().collect();
            (self.rings, self.strays, self.replaced) = Default::default();
            self.find_rings();
            self.find_foreign(files);
            self.find_unused();
        }
        self.sum_up();
        embedded
    }

    /// The files that point to any of these.
    pub fn users_of(&self, paths: &BTreeSet<String>) -> BTreeSet<String> {
        let users = self.usage.0.iter().filter(|(_, uses)| !uses.is_disjoint(paths));
        users.map(|(user, _)| user.clone()).collect()
    }

    pub fn scripts_in(&self, path: &str) -> &[StoredScript] {
        self.readings.get(path).map_or(&[], |reading| &reading.scripts)
    }

    pub fn embedded_in(&self, path: &str) -> impl Iterator<Item = Uuid> + '_ {
        self.readings.get(path).into_iter().flat_map(|reading| reading.embedded.keys().copied())
    }

    fn sum_up(&mut self) {
        let (mut faults, mut warnings) = (self.rings.clone(), self.strays.clone());
        for (path, reading) in &self.readings {
            warnings.extend(reading.warnings.iter().map(|problem| Fault::in_file(path, problem)));
            // The engine makes the registry again.
            let list = if path == REGISTRY { &mut warnings } else { &mut faults };
            list.extend(reading.problem.iter().map(|problem| Fault::in_file(path, problem)));
        }
        let leads_to_fault = |path: &&String| {
            let reached = self.usage.reach([path.as_str()]);
            faults.iter().any(|fault| reached.contains(fault.file.as_str()))
        };
        let paths = self.usage.0.keys().filter(|_| !faults.is_empty());
        self.unsafe_to_load = paths.filter(leads_to_fault).cloned().collect();
        faults.extend_from_slice(&self.ids.clashes);
        self.report = Report { faults, warnings, files: 0 };
    }

    /// The engine finishes a file only once all that it points to has finished.
    fn find_rings(&mut self) {
        for (path, uses) in &self.usage.0 {
            let leads_back = |next: &&String| {
                *next != path && self.usage.reach([next.as_str()]).contains(path.as_str())
            };
            if let Some(next) = uses.iter().find(leads_back) {
                let problem = format!(
                    "contains, derives from or points to itself, by way of {next}. \
                     Neither can load until one lets go of the other"
                );
                self.rings.push(Fault::in_file(path, problem));
            }
        }
    }

    fn find_foreign(&mut self, files: &Contents) {
        let stem = |path: &str| path.rsplit_once('.').map(|(stem, _)| stem.to_owned());
        for path in files.keys() {
            let Some(problem) = foreign(path) else { continue };
            let is_namesake = |other: &str| is_readable(other) && stem(other) == stem(path);
            // Otherwise it is only what that file was made from.
            if !files.keys().any(|other| is_namesake(other)) {
                self.strays.push(Fault::in_file(path, problem));
            }

            let gone = self.ids.registered.iter().filter(|(_, other)| !files.contains_key(*other));
            let ids = gone.filter(|(_, other)| is_namesake(other)).map(|(id, _)| *id);
            let ids = ids.chain(id_of(path, files));
            self.replaced.extend(ids.map(|id| (id, path.clone())));
        }
    }

    /// Names only the last of a chain: a prefab, and not its materials too.
    fn find_unused(&mut self) {
        let uses =
            self.usage.0.iter().flat_map(|(user, uses)| uses.iter().filter(move |u| *u != user));
        let pointed_to: BTreeSet<&String> = uses.collect();
        // These are there to be dragged in or copied.
        let is_stock = |path: &str| {
            let folders = ["data/prefabs/parts/", "data/textures/parts/"];
            folders.iter().any(|folder| path.starts_with(folder)) || path.ends_with("/empty.rgs")
        };
        let is_loose = |path: &&String| {
            self.unused.contains(*path) && !pointed_to.contains(path) && !is_stock(path)
        };
        let problem = "is not in the game or its exports, because nothing lists or uses it";
        let loose = self.usage.0.keys().filter(is_loose);
        self.strays.extend(loose.map(|path| Fault::in_file(path, problem)));
    }
}

impl Reading {
    /// `None` if there is no such file.
    fn of(path: &str, files: &Files) -> Option<Self> {
        files.contents().get(path)?;
        let mut reading = Self::default();
        if is_kind(path, GLTF) {
            reading.warnings = model_warnings(files, path);
        }
        reading.problem = reading.read(path, &files.contents()).err();
        Some(reading)
    }

    fn read(&mut self, path: &str, files: &Contents) -> Result<(), String> {
        let bytes = &files[path];
        let unreadable = |problem: String| format!("cannot be read: {problem}");
        if bytes.starts_with(b"version https://git-lfs") {
            return Err(unreadable(
                "it only stands for a file in Git LFS. Run git lfs pull".into(),
            ));
        }
        if is_kind(path, PICTURES) {
            self.warnings.extend(judge_size(bytes)?);
        }
        let is_document = is_kind(path, DOCUMENTS) && !bytes.starts_with(b"FBAF");
        if !is_document && !is_kind(path, OTHER_TEXTS) {
            return Ok(());
        }
        let text = plain_text(bytes).map_err(unreadable)?;
        if is_kind(path, &["meta"]) {
            // The engine would give the file a new id, and all that points to it would be lost.
            ron::from_str::<ResourceMetadata>(text).map_err(|e| unreadable(e.to_string()))?;
        } else if is_document {
            if !text.starts_with("FTAX") {
                return Err(unreadable("it does not begin with FTAX, as Fyrox's files do".into()));
            }
            let top = Region::parse(text).map_err(unreadable)?;
            self.read_embedded(&top);
            if is_kind(path, &["rgs"]) {
                self.read_nodes(path, &top, files)?;
            }
        }
        Ok(())
    }

    fn read_nodes(&mut self, path: &str, top: &Region, files: &Contents) -> Result<(), String> {
        let records = top.find(&|region| region.name == "Records");
        let own = id_of(path, files);
        for (index, record) in (0..).zip(records.into_iter().flat_map(|list| &list.regions)) {
            let Some(base) = record.find(&|r| r.field("IsResourceInstance").is_some()) else {
                continue;
            };
            let node = base.field("Name").map_or("", |name| name.value.trim_matches('"'));
            let source = base.region("Resource").and_then(|source| source.region("Data"));
            if own.is_some() && source.and_then(|s| id_in(s, "Uuid")) == own {
                return Err(format!(
                    "contains or derives from itself, at node {node:?}. \
                     Was it saved over the prefab that it came from?"
                ));
            }
            for script in base.region("Scripts").into_iter().flat_map(|list| &list.regions) {
                let Some(id) = id_in(script, "TypeUuid").filter(|id| !id.is_nil()) else {
                    continue;
                };
                let text = script.region("ScriptData").map_or("", |data| data.text).to_owned();
                self.scripts.push(StoredScript { index, node: node.into(), id, text });
            }
        }
        Ok(())
    }

    fn read_embedded(&mut self, region: &Region) {
        let content = region.region("Embedded").and_then(|it| it.regions.first());
        self.embedded
            .extend(id_in(region, "Uuid").zip(content.map(|it| crate::base::hash(it.text))));
        region.regions.iter().for_each(|inner| self.read_embedded(inner));
    }
}

/// What to say of a sound, picture, model or font of a kind that the engine cannot read.
pub(super) fn foreign(path: &str) -> Option<String> {
    let (_, readable) = FOREIGN.iter().find(|(kinds, _)| is_kind(path, kinds))?;
    let kind = path.rsplit('.').next()?;
    Some(format!("cannot be used, as the game reads no .{kind}: convert it to {readable}"))
}

fn id_of(path: &str, files: &Contents) -> Option<Uuid> {
    let meta: ResourceMetadata = ron::de::from_bytes(files.get(&format!("{path}.meta"))?).ok()?;
    Some(meta.resource_id)
}

fn id_in(region: &Region, field: &str) -> Option<Uuid> {
    region.field(field)?.value.parse().ok()
}

fn plain_text(bytes: &[u8]) -> Result<&str, String> {
    let text = std::str::from_utf8(bytes).ok().filter(|text| !text.starts_with('\u{feff}'));
    let text = text.ok_or("it must be saved as UTF-8, with no byte order mark")?;
    let markers = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];
    match text.lines().position(|line| markers.iter().any(|marker| line.starts_with(marker))) {
        Some(line) => Err(format!("line {} is a git conflict marker. Finish the merge", line + 1)),
        None => Ok(text),
    }
}
