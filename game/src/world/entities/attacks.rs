//! An entity's strike, shot and charge.

use super::senses::Standpoint;
use super::{Attack, Entity, ScareFace};
use crate::world::items::{launch, Owner};
use crate::world::prelude::*;
use rules::ai::urges::Urges;
use rules::level::point::turn;

/// Metres to each side of its line that a strike sweeps.
const SWEEP: f32 = 0.9;
/// Radians to each side within which it can aim from behind a shield.
const SLIT: f32 = 0.35;

/// One attack, as it is made.
pub(super) struct Blow<'a> {
    pub entity: &'a Entity,
    pub from: Standpoint,
    pub urges: Urges,
    pub damage: f32,
}

impl Blow<'_> {
    /// `glimpse` is the part of the player that it has a line to. True if it hurt them.
    pub fn strike(&self, tick: &mut Tick, glimpse: Option<Vector3<f32>>) -> bool {
        let (entity, at) = (self.entity, self.from.feet.at);
        let ahead = Point::from_heading(self.from.heading);
        let offset = tick.play.world.player.feet.at - at;
        if *entity.attack == Attack::Ranged {
            self.shoot(tick, glimpse);
            return false;
        }
        let in_the_way = (-0.3..=*entity.reach).contains(&offset.dot(ahead))
            && offset.dot(ahead.right()).abs() <= SWEEP;
        glimpse.is_some() && in_the_way && self.land(tick)
    }

    fn shoot(&self, tick: &mut Tick, glimpse: Option<Vector3<f32>>) {
        let (Standpoint { feet, eyes, heading, .. }, urges) = (self.from, self.urges);
        let from = at_height(feet.at, eyes.y);
        let is_ahead = |way: &_| turn(heading, on_floor(*way).heading()).abs() < SLIT;
        let is_ahead = |way: &_| urges.shield == 0.0 || is_ahead(way);
        let way = glimpse.map(|part| part - from).filter(is_ahead);
        let way = way.unwrap_or(at_height(Point::from_heading(heading), 0.0));
        let (is_wild, haste) = (urges.shoots_wild, urges.factors.shot_speed);
        let owner = Owner::Entity { body: tick.node, is_wild, haste };
        let (damage, range) = (self.damage * urges.factors.harm, *self.entity.reach * 3.0);
        launch(tick, &self.entity.projectile, from, way, owner, damage, range);
    }

    /// It has reached the player. False if they were protected.
    pub fn land(&self, tick: &mut Tick) -> bool {
        let (entity, damage) = (self.entity, self.damage * self.urges.factors.harm);
        let landed = tick.harm_player(tick.node, damage, self.from.feet.at);
        if landed && tick.play.world.effects.gen_range(0..100) < *entity.jumpscare_chance {
            tick.play.world.scare_face.clone_from(&entity.jumpscare_picture);
            let likeness = ScareFace::likeness(entity, &tick.scene.graph, tick.node);
            tick.play.events.push(Event::Jumpscare { likeness });
        }
        landed
    }
}
