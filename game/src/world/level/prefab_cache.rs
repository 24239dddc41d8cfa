//! Takes each prefab apart once, however many levels use it.

use crate::world::prelude::*;
use std::rc::Rc;

pub struct PrefabCache<T>(Vec<(Option<ModelResource>, Rc<T>)>);

impl<T> Default for PrefabCache<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> PrefabCache<T> {
    pub(super) fn of(
        &mut self,
        prefab: &Option<ModelResource>,
        take_apart: fn(&Option<ModelResource>) -> T,
    ) -> Rc<T> {
        let known = self.0.iter().find(|(known, _)| known == prefab).map(|(_, it)| it.clone());
        known.unwrap_or_else(|| {
            let parts = Rc::new(take_apart(prefab));
            self.0.push((prefab.clone(), parts.clone()));
            parts
        })
    }
}
