//! The game with nothing in it that looks, sounds or reads like a weapon.
//!
//! An item keeps its place and its prefab in the catalogue, and only what is shown of it changes.
//! So saves, loot and rooms know nothing of the setting, and it can be switched at any time.

use crate::world::content::{read_prefab, script_of, Content};
use crate::world::entities::Entity;
use crate::world::items::Item;
use crate::world::prelude::*;
use rules::display::wording::Wording;

script! {
    /// What takes the place of the weapons while the setting "No guns" is on.
    #[type_uuid(id = "5c1e7a42-9b3d-4f60-8a17-c2d94e6b03f8")]
    #[visit(pre_visit_method = "before_reading", post_visit_method = "after_reading")]
    pub struct NoGuns {
        /// Items, entities, projectiles and effects. Each appears in place of the prefab that it
        /// derives from.
        pub stand_ins: Prefabs,
        /// Lines such as "fire = cast", for the screens, toasts and descriptions. The longest match
        /// wins.
        pub words: Tunable<Vec<String>>,
    }
}

impl ScriptTrait for NoGuns {}

#[derive(Clone, Debug, Default)]
pub(crate) struct StandIns {
    /// Each prefab, and its stand-in.
    pub pairs: Vec<[Option<ModelResource>; 2]>,
    pub wording: Wording,
}

/// The prefab that another derives from.
pub fn original_of(prefab: &Option<ModelResource>) -> Option<ModelResource> {
    // The editor may keep a root of its own above the instance.
    let source = |graph: &Graph| {
        graph.traverse_iter(graph.root()).take(2).find_map(|(_, node)| node.resource())
    };
    read_prefab(prefab, source)?
}

impl StandIns {
    pub fn read(catalogue: &Option<ModelResource>) -> Self {
        let list: NoGuns = script_of(catalogue).unwrap_or_default();
        let pair = |stand_in: &Option<ModelResource>| {
            Some([Some(original_of(stand_in)?), stand_in.clone()])
        };
        Self {
            pairs: list.stand_ins.iter().filter_map(pair).collect(),
            wording: Wording::new(list.words.iter().map(String::as_str)),
        }
    }

    pub fn of(&self, prefab: &Option<ModelResource>) -> Option<&Option<ModelResource>> {
        self.pairs.iter().find(|[original, _]| original == prefab).map(|[_, stand_in]| stand_in)
    }

    /// The prefab that this one stands in for.
    pub fn original(&self, prefab: &Option<ModelResource>) -> Option<&Option<ModelResource>> {
        self.pairs.iter().find(|[_, stand_in]| stand_in == prefab).map(|[original, _]| original)
    }
}

impl Content {
    pub(crate) fn has_no_guns(&self) -> bool {
        self.armed.is_some()
    }

    pub(crate) fn with_guns(&self, guns: bool) -> Self {
        if guns {
            self.clone()
        } else {
            self.without_guns()
        }
    }

    /// The same numbers, under the stand-ins' names, pictures and sounds.
    pub(crate) fn without_guns(&self) -> Self {
        let mut content = Self { armed: Some(self.items.clone()), ..self.clone() };
        let StandIns { wording, .. } = &self.stand_ins;
        for item in &mut content.items {
            if let Some(toy) = self.stand_ins.of(&item.prefab).and_then(script_of::<Item>) {
                let own = &mut item.script;
                (own.name, own.description, own.icon) = (toy.name, toy.description, toy.icon);
                (own.flash, own.projectile, own.sound) = (toy.flash, toy.projectile, toy.sound);
                (own.impact, own.wound) = (toy.impact, toy.wound);
            }
            *item.script.description = wording.apply(&item.script.description);
        }
        for entity in &mut content.entities {
            if let Some(other) = self.stand_ins.of(&entity.prefab).and_then(script_of::<Entity>) {
                entity.script = other;
            }
            *entity.script.description = wording.apply(&entity.script.description);
        }
        for perk in &mut content.perks {
            *perk.script.description = wording.apply(&perk.script.description);
        }
        content
    }

    /// The stand-in for a prefab, if it has one and guns are off.
    pub(crate) fn stand_in(
        &self,
        prefab: &Option<ModelResource>,
    ) -> Option<&Option<ModelResource>> {
        self.has_no_guns().then(|| self.stand_ins.of(prefab)).flatten()
    }

    /// A text of the game's own, in the words that are in force.
    pub(crate) fn reword(&self, text: &str) -> String {
        if self.has_no_guns() {
            self.stand_ins.wording.apply(text)
        } else {
            text.into()
        }
    }
}
