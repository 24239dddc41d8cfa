//! What a seal, the director or an entity's own wiring may do to it.

use super::{life::Life, Entity};
use crate::world::habits::Stimuli;
use crate::world::prelude::*;
use rules::ai::urges::Urges;
use rules::ai::walking::Footing;

#[derive(Clone, Debug)]
pub(crate) struct Handling {
    /// Multiply its speed: the director's, and its seal's.
    pub pace: f32,
    pub haste: f32,
    /// It comes near and stares, but never attacks.
    pub is_tame: bool,
    /// Hits take no health.
    pub is_undying: bool,
    pub hides_health: bool,
    /// Set by each hit, for whoever wants to know.
    pub was_shot: bool,
    /// It hears a noise from here.
    pub lure: Option<Footing>,
    /// It goes here, whatever else it senses.
    pub errand: Option<Footing>,
    /// Metres a second that are added to its walk.
    pub drift: Point,
    /// It stands unseen at this place and heading, and notices nothing.
    pub pose: Option<(Point, f32)>,
    /// Seconds for which another's call makes it rage.
    pub called: f32,
    /// Its wiring says when it calls, so its cry does not.
    pub calls_by_wire: bool,
    pub notices: Stimuli,
    /// Each after the node that asks it.
    urges: Vec<(Handle<Node>, Urges)>,
}

impl Default for Handling {
    fn default() -> Self {
        let (is_tame, is_undying, was_shot, lure, errand, drift) = Default::default();
        let (hides_health, pose, called, calls_by_wire, notices, urges) = Default::default();
        Self {
            pace: 1.0,
            haste: 1.0,
            is_tame,
            is_undying,
            hides_health,
            was_shot,
            lure,
            errand,
            drift,
            pose,
            called,
            calls_by_wire,
            notices,
            urges,
        }
    }
}

impl Handling {
    /// Replaces what one node asks of it.
    pub fn urge(&mut self, by: Handle<Node>, urges: Option<Urges>) {
        self.urges.retain(|&(node, _)| node != by);
        self.urges.extend(urges.map(|urges| (by, urges)));
    }

    pub fn urges(&self) -> Urges {
        let called = Urges { rages: self.called > 0.0, ..Urges::default() };
        self.urges.iter().fold(called, |all, &(_, more)| all.and(more))
    }
}

impl Tick<'_> {
    /// `None` until the entity's first update, and from its death on.
    pub(crate) fn life(&mut self, body: Handle<Node>) -> Option<&mut Life> {
        self.life_or_remains(body).filter(|life| !life.is_dead())
    }

    fn life_or_remains(&mut self, body: Handle<Node>) -> Option<&mut Life> {
        self.scene.graph.try_get_script_of_mut::<Entity>(body).ok()?.life.as_deref_mut()
    }

    pub(crate) fn prefab_of(&self, body: Handle<Node>) -> Option<ModelResource> {
        self.scene.graph.try_get_node(body).ok()?.resource()
    }

    /// The player has got the better of an entity, unless it has hurt them.
    pub(crate) fn outwit(&mut self, body: Handle<Node>) {
        let Some(life) = self.life_or_remains(body) else { return };
        if !std::mem::replace(&mut life.is_settled, true) {
            let prefab = self.prefab_of(body).into_iter();
            let events = prefab.flat_map(|it| [Event::Met(it.clone()), Event::Outwitted(it)]);
            self.play.events.extend(events);
        }
    }

    /// An entity's attack on the player. True if it landed.
    pub(crate) fn harm_player(&mut self, by: Handle<Node>, damage: f32, from: Point) -> bool {
        let before = self.play.run.vitals.health;
        let landed = self.play.attack_player(damage, from);
        if landed {
            self.play.run.harm += before - self.play.run.vitals.health;
            self.play.world.caught_by = self.prefab_of(by);
            self.play.events.extend(self.prefab_of(by).map(Event::Met));
            // One that is in its own update has its life in hand, and notes this itself.
            self.life_or_remains(by).into_iter().for_each(|life| life.is_settled = true);
        }
        landed
    }
}
