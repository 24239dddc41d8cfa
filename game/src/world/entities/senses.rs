//! What an entity's body tells its mind and its wiring.

use super::handling::Handling;
use super::Entity;
use crate::world::habits::Stimulus;
use crate::world::perks::Boon;
use crate::world::physics::is_clear;
use crate::world::prelude::*;
use rules::ai::mind::{Mind, Senses};
use rules::ai::noise::Noise;
use rules::ai::perception::{Perception, STILL};
use rules::ai::urges::Urges;
use rules::ai::walking::Footing;
use rules::level::point::turn;

/// Seconds for which a blind one takes a noise for the player, and a fire draws after its last flare.
const ECHO: f32 = 0.8;
const EMBERS: f32 = 1.5;
/// Metres of open way over which a flash shows.
const GLARE: f32 = 33.0;

/// Where an entity is in this update, and what lies between it and the player.
#[derive(Clone, Copy)]
pub(super) struct Standpoint {
    pub feet: Footing,
    pub eyes: Vector3<f32>,
    pub heading: f32,
    pub far: f32,
    pub no_wall: bool,
}

impl Standpoint {
    pub fn centre(&self) -> Vector3<f32> {
        at_height(self.feet.at, self.feet.height + (self.eyes.y - self.feet.height) * 0.75)
    }

    /// The part of the player that it has a line to: chest, head or belly, so that a thin rail
    /// hides nobody.
    pub fn glimpse(&self, tick: &Tick) -> Option<Vector3<f32>> {
        let (player, eyes) = (&tick.play.world.player, at_height(self.feet.at, self.eyes.y));
        let mut parts = [0.25, 0.0, 0.6].map(|down| player.eye - Vector3::y() * down).into_iter();
        parts.find(|&part| self.no_wall && is_clear(&tick.scene.graph, eyes, part))
    }
}

/// Something sensed, with the seconds for which it still counts.
#[derive(Clone, Copy, Debug, Default)]
struct Trace(Option<(Footing, f32)>);

impl Trace {
    fn keep(&mut self, fresh: Option<Footing>, seconds: f32, dt: f32) -> Option<Footing> {
        let older = self.0.map(|(at, left)| (at, left - dt)).filter(|&(_, left)| left > 0.0);
        self.0 = fresh.map(|at| (at, seconds)).or(older);
        self.0.map(|(at, _)| at)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sensor {
    /// What has happened to it since it last sensed.
    pub news: Perception,
    noise: Trace,
    fire: Trace,
}

impl Sensor {
    pub fn sense(
        &mut self,
        (entity, mind, handling): (&Entity, &Mind, &mut Handling),
        tick: &Tick,
        from: &Standpoint,
        (exposed, urges): (bool, Urges),
    ) -> (Senses, Perception) {
        let (world, grid, feet) = (&tick.play.world, &tick.play.world.plan.grid, from.feet);
        let (pose, player) = (&world.player, world.player.feet);
        let can_be_found = tick.play.has_control && !pose.is_hidden;
        let noticed = |noise: &&Noise| {
            let lured =
                *entity.drawn_to_light && noise.flash && grid.sees(feet.at, noise.source.at);
            lured || noise.is_heard(grid, feet, *entity.hearing * world.parts.factors.noise)
        };
        let heard = world.noises.iter().find(noticed).map(|noise| noise.source);
        let minds_light = urges.seeks_light || handling.notices.has(Stimulus::Flash);
        let flash = |is_shot: bool| {
            let mut flashes = world.noises.iter().filter(|it| it.flash && minds_light);
            let shows = |it: &Noise| Noise { carries: GLARE, ..*it }.is_heard(grid, feet, 1.0);
            flashes.find(|it| is_shot == (it.source.at.distance(player.at) < 1.0) && shows(it))
        };
        let fire = self.fire.keep(flash(false).map(|it| it.source), EMBERS, tick.dt);
        let fire = fire.filter(|_| urges.seeks_light);
        let echo = self.noise.keep(heard, ECHO, tick.dt);
        let sees = exposed
            && can_be_found
            && !urges.blind
            && mind.could_see(grid, feet.at, from.heading, player.at)
            && from.far <= *entity.sight * tick.play.perks().factor(Boon::SeenFrom);
        let news = std::mem::take(&mut self.news);
        let senses = Senses {
            at: feet.at,
            seen: if urges.blind { echo } else { sees.then_some(player) },
            heard: heard.or(handling.lure.take()),
            // A fire may burn it long after the player has gone.
            hit_from: (news.is_hit && from.no_wall).then_some(player),
            health_share: 1.0,
            urges,
            known: (urges.rages && can_be_found).then_some(player),
            errand: handling.errand.or(fire),
        };
        let is_lit = |at| world.is_lit(grid.cell_at(at));
        let minds = |it: [Stimulus; 2]| it.into_iter().any(|it| handling.notices.has(it));
        let off_aim = |part: Vector3<f32>| (part - pose.eye).angle(&pose.aim());
        let perception = Perception {
            far: from.far,
            has_line: exposed,
            aside: turn(pose.heading, (feet.at - player.at).heading()).abs(),
            off_aim: if exposed { off_aim(from.eyes).min(off_aim(from.centre())) } else { 0.0 },
            is_lit: minds([Stimulus::InLight, Stimulus::InTheDark]) && is_lit(feet.at),
            player_is_lit: minds([Stimulus::PlayerInLight, Stimulus::PlayerInTheDark])
                && is_lit(player.at),
            player_is_quiet: pose.is_creeping || pose.pace < STILL,
            player_is_hidden: pose.is_hidden,
            hears: heard.is_some(),
            sees_flash: flash(true).is_some(),
            is_at_a_fire: fire.is_some(),
            ..news
        };
        (senses, perception)
    }
}
