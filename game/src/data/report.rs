use super::Fault;
use std::{collections::BTreeSet, fmt};

/// What `check` has to say.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Any of these stops the game from starting.
    pub faults: Vec<Fault>,
    /// What the game starts with, but will not show or do as its designer meant.
    pub warnings: Vec<Fault>,
    /// How many files were loaded.
    pub files: usize,
}

impl Report {
    pub(super) fn add(&mut self, other: &Self) {
        self.faults.extend_from_slice(&other.faults);
        self.warnings.extend_from_slice(&other.warnings);
    }

    /// Puts it in order. A fault in a file that nothing uses is only a warning.
    pub(super) fn settle(&mut self, unused: &BTreeSet<String>) {
        self.warnings.extend(self.faults.extract_if(.., |fault| unused.contains(&fault.file)));
        for list in [&mut self.faults, &mut self.warnings] {
            list.sort();
            list.dedup();
        }
    }
}

/// A line for each warning, and then for each fault, or one that says there is none.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}"));
        let faults = self.faults.iter().map(Fault::to_string);
        let passed = self.faults.is_empty().then(|| format!("{} files, no faults", self.files));
        f.write_str(&Vec::from_iter(warnings.chain(faults).chain(passed)).join("\n"))
    }
}
