//! What the player knows of each type of entity. It only ever grows.

use crate::profile::Document;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Acquaintance {
    Met,
    Outwitted,
}

/// By the id of the entity's prefab, which outlasts a new name or a new place in the catalogue.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FieldGuide(BTreeMap<String, Acquaintance>);

impl Document for FieldGuide {
    const NAME: &'static str = "field-guide";
    const TITLE: &'static str = "field guide";
    const VERSION: u32 = 1;

    fn merge(_: &Self, ours: Self, mut theirs: Self) -> Self {
        ours.0.into_iter().for_each(|(id, known)| theirs.note(id, known));
        theirs
    }
}

impl FieldGuide {
    pub fn note(&mut self, id: String, known: Acquaintance) {
        let noted = self.0.entry(id).or_insert(known);
        *noted = known.max(*noted);
    }

    /// The most that is known of any of the prefabs that make up one type.
    pub fn knows(&self, ids: &[String]) -> Option<Acquaintance> {
        ids.iter().filter_map(|id| self.0.get(id)).copied().max()
    }
}
