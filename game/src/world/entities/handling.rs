//! What a seal or the director may do to an entity.

use super::{life::Life, Entity};
use crate::world::prelude::*;
use rules::ai::walking::Footing;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Handling {
    /// Multiply its speed: the director's, and its seal's.
    pub pace: f32,
    pub haste: f32,
    /// It comes near and stares, but never attacks.
    pub is_tame: bool,
    /// Hits take no health.
    pub is_undying: bool,
    /// Set by each hit, for whoever wants to know.
    pub was_shot: bool,
    /// It hears a noise from here.
    pub lure: Option<Footing>,
}

impl Default for Handling {
    fn default() -> Self {
        let (is_tame, is_undying, was_shot, lure) = Default::default();
        Self { pace: 1.0, haste: 1.0, is_tame, is_undying, was_shot, lure }
    }
}

impl Tick<'_> {
    /// `None` until the entity's first update, and from its death on.
    pub(crate) fn life(&mut self, body: Handle<Node>) -> Option<&mut Life> {
        let entity = self.scene.graph.try_get_script_of_mut::<Entity>(body).ok()?;
        entity.life.as_deref_mut().filter(|life| !life.is_dead())
    }
}
