//! The one way from the data folder's bytes to what is played.
//!
//! Starting, checking, reloading and an export all come through here. They differ only in what is
//! loaded at first, and in whether it has been checked before.

use super::needs::{Fetch, Need, Resources};
use super::{check::Findings, late_sounds, survey::Survey};
use super::{loaded, quick_loaders, Loaded, Report, Trial, CAMPAIGN};
use crate::files::{pictures, Fault, Files};
use crate::world::level::PutOff;
use crate::world::prelude::*;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::instant::Instant;
use std::{collections::BTreeSet, sync::Arc};

/// Seconds without any file finishing, after which the rest are taken to wait for each other.
const PATIENCE: f32 = 20.0;

#[derive(Default)]
pub struct Loader {
    pub files: Arc<Files>,
    /// None for an export, whose files were checked as it was made.
    pub(super) survey: Option<Survey>,
    /// With any, only these and the campaign's own files load. The rest wait until play needs them.
    first: Vec<Need>,
    put_off: Arc<PutOff>,
    /// Present once loading has begun.
    manager: Option<ResourceManager>,
    pub(super) resources: Resources,
    /// There is no giving up on this, since its files may be coming down a slow line.
    fetching: Option<Fetch>,
    /// How many files were unfinished, and since when.
    pub(super) progress: Option<(usize, Instant)>,
    /// Present once loading is over.
    pub(super) report: Option<Report>,
    pub(super) findings: Findings,
    /// Files that differ from what has been loaded of them: unused ones, or any after a fault.
    pub(super) stale: BTreeSet<String>,
}

impl Loader {
    /// Loads and checks everything. `trial` is a file that counts as used, whatever points to it.
    pub fn new(files: Files, trial: Option<&str>) -> Self {
        Self { survey: Some(Survey::new(&files, trial)), files: files.into(), ..Self::default() }
    }

    pub(crate) fn exported(files: Files, first: Need) -> Self {
        let (put_off, first) = (PutOff::read(&files).into(), vec![first]);
        Self { files: files.into(), first, put_off, ..Self::default() }
    }

    /// Loads and checks one level of the campaign with no screens, sounds or pictures, which is
    /// enough for its plans. `None` if a file is too damaged for that.
    pub fn for_plans(files: Files, level: u32) -> Option<Self> {
        let is_other_scene =
            |path: &str| path.starts_with("data/scenes/") && !path.starts_with(CAMPAIGN);
        files.contents().retain(|path, _| !path.starts_with("data/ui/") && !is_other_scene(path));
        pictures::shrink_all(&mut files.contents());
        let survey = Some(Survey::new(&files, None)).filter(|it| it.unsafe_to_load.is_empty())?;
        let mut loader = Self { survey: Some(survey), ..Self::exported(files, Need::Level(level)) };
        loader.first.push(Need::Homework(level));
        Some(loader)
    }

    /// More of an export's files, after [`Files::expect_more`].
    pub fn add_files(&mut self, more: Files, is_last: bool) {
        self.files.contents().append(&mut more.contents());
        self.files.wake(is_last);
    }

    /// Call this after the scripts, which may have started some.
    pub(crate) fn decode_sounds(&self, graph: &Graph, data: &Loaded) {
        late_sounds::decode_playing(graph, data, &self.files);
    }

    pub(crate) fn manager(&self) -> Option<ResourceManager> {
        self.manager.clone()
    }

    pub fn report(&self) -> Report {
        self.report.clone().unwrap_or_default()
    }

    /// Call this until it is true, once the game's scripts are registered. Any thread can.
    pub(crate) fn poll(&mut self, manager: &ResourceManager) -> bool {
        if self.manager.replace(manager.clone()).is_none() {
            self.start(manager);
        } else if self.report.is_none() && !self.is_loading() {
            self.report = Some(self.check(None));
        }
        self.report.is_some()
    }

    fn start(&mut self, manager: &ResourceManager) {
        let registry = manager.state().resource_registry.clone();
        let known = registry.lock().inner().clone();
        for (id, path) in known {
            let path = path.to_string_lossy().into_owned();
            if self.survey.as_ref().is_none_or(|survey| !survey.unsafe_to_load.contains(&path)) {
                self.resources.insert(path, manager.state().find_uuid(id));
            }
        }
        let is_partial = !self.first.is_empty();
        late_sounds::install(manager, is_partial);
        if is_partial {
            quick_loaders::install(manager, self.put_off.clone());
            let needs = [&[Need::Mode(Default::default())], &self.first[..]].concat();
            self.fetching = Some(Need::fetch(needs, &self.resources, &self.put_off, manager));
        } else {
            self.resources.values_mut().for_each(|file| manager.state().request_resource(file));
        }
    }

    pub(super) fn is_loading(&mut self) -> bool {
        let waiting = self.resources.values().filter(|resource| resource.is_loading()).count();
        self.progress.take_if(|(before, _)| *before != waiting);
        let (_, since) = self.progress.get_or_insert_with(|| (waiting, Instant::now()));
        let is_patient = since.elapsed().as_secs_f32() < PATIENCE;
        self.fetching.as_ref().is_some_and(|it| !it.is_over()) || waiting > 0 && is_patient
    }

    /// With `only`, what was found in all other files still holds.
    pub(super) fn check(&mut self, only: Option<&BTreeSet<String>>) -> Report {
        let (faults, files) = (loaded::ready(&self.resources), self.resources.len());
        let mut report = Report { faults, files, warnings: Vec::new() };
        // The web plays only exports, so its program is spared the checks.
        let survey = self.survey.as_ref().filter(|_| cfg!(not(target_arch = "wasm32")));
        let Some(survey) = survey else { return report };
        report.add(&survey.report);
        report.settle(&survey.unused);
        // Otherwise all that points to an unreadable file would be blamed too.
        if report.faults.is_empty() {
            self.findings.update(&self.resources, survey, only);
            self.findings.reports().for_each(|found| report.add(found));
            report.settle(&survey.unused);
        }
        report
    }

    /// What to play once loading is over: the campaign, unless `trial` is better seen elsewhere.
    pub fn open(&self, trial: Trial) -> Result<Loaded, Vec<Fault>> {
        let faults = self.report().faults;
        if !faults.is_empty() {
            return Err(faults);
        }
        let loaded = Loaded::for_trial(trial, &self.resources, &self.put_off);
        loaded.ok_or_else(|| vec![Fault::in_file(CAMPAIGN, "is missing, or has no Maze script")])
    }
}
