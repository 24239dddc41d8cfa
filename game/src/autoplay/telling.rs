//! Reading a chest's statement, and picking the real one of a pack.

use super::{BotSkill, Style};
use crate::base::STEP;
use crate::world::habits::Pack;
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::seed::Choose;

/// Metres from a chest at which it stops to read.
const READING: f32 = 5.0;
/// Seconds for which it shoots at a chest, before it gives that up.
const PATIENCE: f32 = 3.0;

#[derive(Default)]
pub struct Teller {
    /// Each chest that it has read, the seconds that it has spent on it, and whether it is false.
    read: Vec<(Handle<Node>, f32, Option<bool>)>,
    /// The pack's first body and its round, the seconds spent on that, and the pick.
    pack: ((Handle<Node>, u32), f32, Option<usize>),
}

impl Teller {
    /// The statement of a chest that it stands before, and whether to shoot at it.
    pub fn chest(&mut self, play: &Play, skill: &mut BotSkill) -> Option<(Vector3<f32>, bool)> {
        let eye = play.world.player.eye;
        let claims =
            play.world.habits.claims.iter().filter(|_| skill.style != Some(Style::Sprayer));
        let claim = claims
            .filter(|it| it.is_read && it.at.metric_distance(&eye) < READING)
            .min_by(|a, b| a.at.metric_distance(&eye).total_cmp(&b.at.metric_distance(&eye)))?;
        if self.read.iter().all(|it| it.0 != claim.chest) {
            self.read.push((claim.chest, 0.0, None));
        }
        let (_, seconds, verdict) = self.read.iter_mut().find(|it| it.0 == claim.chest)?;
        *seconds += STEP;
        if *seconds < skill.think / 4.0 {
            return Some((claim.at, false));
        }
        let is_false = *verdict.get_or_insert_with(|| skill.knows() == claim.is_false);
        (is_false && *seconds < skill.think / 4.0 + PATIENCE).then_some((claim.at, true))
    }

    /// The body to shoot, once the bot has made up its mind.
    pub fn pick(&mut self, pack: &Pack, skill: &mut BotSkill) -> Option<Handle<Node>> {
        let (real, key) = (pack.real?, (pack.bodies[0], pack.round));
        if self.pack.0 != key {
            self.pack = (key, 0.0, None);
        }
        let (_, seconds, chosen) = &mut self.pack;
        *seconds += STEP;
        let sprays = skill.style == Some(Style::Sprayer);
        if chosen.is_none() && (sprays || *seconds >= skill.think / 4.0) {
            let knows = (!sprays).then(|| skill.knows());
            let suits = |own: &usize| knows.is_none_or(|it| it == (*own == real));
            *chosen =
                skill.rng.pick(&Vec::from_iter((0..pack.bodies.len()).filter(suits))).copied();
        }
        chosen.map(|own| pack.bodies[own])
    }
}
