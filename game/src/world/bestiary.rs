//! Every type of entity, as the tutorial, the field guide and the screen after a death tell of it.

use crate::world::content::{id_of, script_of, Content};
use crate::world::entities::Entity;
use crate::world::prelude::*;

/// One type, in the words that are in force.
#[derive(Clone, Debug)]
pub struct Specimen {
    /// Those of its prefabs. A level may bring a variant of its own, which has the same portrait.
    pub ids: Vec<String>,
    /// The first level that has it.
    pub level: u32,
    pub is_catalogued: bool,
    pub portrait: Option<TextureResource>,
    pub name: String,
    pub description: String,
    pub cue: String,
    pub rule: String,
    pub counter: String,
}

/// A rule is worded to follow the entity's name.
fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Content {
    /// A stand-in is filed under the entity that it stands in for.
    pub fn specimen(&self, prefab: &Option<ModelResource>) -> Option<Specimen> {
        let prefab = self.stand_ins.original(prefab).unwrap_or(prefab);
        let entity: Entity = script_of(self.stand_in(prefab).unwrap_or(prefab))?;
        Some(Specimen {
            ids: vec![id_of(prefab)],
            level: *entity.first_level,
            is_catalogued: self.entities.iter().any(|listed| listed.prefab == *prefab),
            portrait: (*entity.portrait).clone(),
            name: entity.name.to_string(),
            description: self.reword(&entity.description),
            cue: self.reword(&entity.cue),
            rule: capitalised(&self.reword(&entity.rule)),
            counter: self.reword(&entity.counter),
        })
    }

    /// The catalogue's types and those that levels bring, in the order in which they are met.
    pub fn bestiary(&self) -> Vec<Specimen> {
        let mut all = Vec::from_iter(self.entities.iter().flat_map(|it| self.specimen(&it.prefab)));
        for (level, named) in (1..).zip(&self.levels) {
            let extras = named.own.extras.iter().filter_map(|extra| extra.entity.as_ref());
            for own in extras.chain(&named.own.entities).flat_map(|it| self.specimen(&it.prefab)) {
                let by_id = all.iter().position(|other| other.ids.contains(&own.ids[0]));
                match by_id.or_else(|| all.iter().position(|it| it.portrait == own.portrait)) {
                    Some(known) => {
                        all[known].level = level.min(all[known].level);
                        all[known].ids.extend(own.ids.into_iter().filter(|_| by_id.is_none()));
                    }
                    None if own.portrait.is_some() => all.push(Specimen { level, ..own }),
                    None => {}
                }
            }
        }
        all.sort_by_key(|specimen| specimen.level);
        all
    }
}
