//! What an entity notices.

use crate::world::kit::Targets;
use crate::world::prelude::*;
use rules::ai::perception::{Latch, Perception};

choice! {
    #[type_uuid(id = "3b7a41c6-58d2-4e0f-9a63-c1f08e27d954")]
    pub enum Stimulus {
        /// The player is within its range, whatever stands between.
        #[default]
        Near,
        /// Nothing stands between it and the player.
        ClearLine,
        NoClearLine,
        /// It is in the player's view.
        LookedAt,
        Unseen,
        /// The crosshair is on it, or nearly.
        StaredAt,
        InLight,
        InTheDark,
        PlayerInLight,
        PlayerInTheDark,
        /// It hears anything.
        Noise,
        /// The player fires, near enough for the flash to show.
        Flash,
        /// It has been drawn to a fire.
        Fire,
        /// The player stands or creeps.
        PlayerStill,
        PlayerHidden,
        Hit,
        HitFromBehind,
        /// Its shield stops a shot.
        Shielded,
        /// It chases or attacks.
        Hunting,
        NotHunting,
        /// It gives the warning before an attack.
        WindingUp,
        /// Its strike lands.
        HurtsPlayer,
        /// Its charge ends at a wall.
        HitsAWall,
    }
}

impl Stimulus {
    fn holds(self, now: &Perception) -> bool {
        match self {
            Self::Near => true,
            Self::ClearLine => now.has_line,
            Self::NoClearLine => !now.has_line,
            Self::LookedAt => now.is_looked_at(),
            Self::Unseen => !now.is_looked_at(),
            Self::StaredAt => now.is_stared_at(),
            Self::InLight => now.is_lit,
            Self::InTheDark => !now.is_lit,
            Self::PlayerInLight => now.player_is_lit,
            Self::PlayerInTheDark => !now.player_is_lit,
            Self::Noise => now.hears,
            Self::Flash => now.sees_flash,
            Self::Fire => now.is_at_a_fire,
            Self::PlayerStill => now.player_is_quiet,
            Self::PlayerHidden => now.player_is_hidden,
            Self::Hit => now.is_hit,
            Self::HitFromBehind => now.is_hit_from_behind,
            Self::Shielded => now.is_shielded,
            Self::Hunting => now.hunts,
            Self::NotHunting => !now.hunts,
            Self::WindingUp => now.winds_up,
            Self::HurtsPlayer => now.has_hurt,
            Self::HitsAWall => now.has_hit_a_wall,
        }
    }
}

/// All that an entity's Sense scripts watch for. The bot reads its rule from this.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stimuli(u32);

impl Stimuli {
    pub fn has(self, stimulus: Stimulus) -> bool {
        self.0 & 1 << stimulus as u32 != 0
    }
}

script! {
    /// A cause: the entity that it belongs to notices something. It puts its targets back when
    /// that is over.
    #[type_uuid(id = "a94e06d1-7c35-4b82-8f1a-52d6e3b0c7f8")]
    pub struct Sense {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// What it watches for.
        pub notices: Tunable<Stimulus>,
        /// What must be so at the same time. Near asks nothing more.
        pub and_also: Tunable<Stimulus>,
        /// Metres from the player within which it works.
        #[reflect(min_value = 0.5, max_value = 150.0, step = 0.5)]
        pub within: Tunable<f32> = 20.0,
        /// Seconds for which it must be so.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
        pub after: Tunable<f32>,
        /// Seconds for which its targets stay set off once it is no longer so.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1)]
        pub lasts: Tunable<f32>,
        unsaved { latch: Latch, body: Option<Option<Handle<Node>>> }
    }
}

impl Sense {
    fn update(&mut self, tick: &mut Tick) {
        let Some(body) = *self.body.get_or_insert_with(|| tick.bearer()) else { return };
        let both = [*self.notices, *self.and_also];
        let is_awake = tick.play.has_control;
        let holds = tick.life(body).is_some_and(|life| {
            both.iter().for_each(|&it| life.handling.notices.0 |= 1 << it as u32);
            let now = life.perception.filter(|now| is_awake && now.far <= *self.within);
            now.is_some_and(|now| both.iter().all(|it| it.holds(&now)))
        });
        if let Some(on) = self.latch.update(holds, *self.after, *self.lasts, tick.dt) {
            tick.signal(&self.targets, on);
        }
    }
}

updated!(Sense);
