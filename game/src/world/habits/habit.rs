//! What an entity can be made to do.

use crate::world::entities::Entity;
use crate::world::kit::{listeners, Inbox};
use crate::world::prelude::*;
use rules::ai::urges::{Factors, Urges};

choice! {
    #[type_uuid(id = "e2c85f30-9b14-47a6-b3d7-68a0f4c19e25")]
    pub enum Deed {
        /// Only its numbers change.
        #[default]
        Nothing,
        /// It holds its pose, and neither moves nor attacks.
        Freeze,
        /// It pays the player no heed, unless it rages.
        Ignore,
        /// It knows where the player is, unless they hide, and goes there.
        Rage,
        Flee,
        /// It rushes in a straight line in place of striking. A wall stuns it for Seconds.
        Charge,
        /// It sees nothing, and takes the last noise for the player.
        Blind,
        /// It goes to any fire, before all else.
        SeekLight,
        /// No shot from its front hurts it. A blast still does.
        Shield,
        /// Its shots hurt other entities.
        ShootWild,
        /// At each signal: all within Range rage for Seconds.
        Call,
        /// At each signal: the next lamp towards the player goes out for Seconds.
        KillLamp,
        /// At each signal: it gives up its attack, and is stunned for Seconds.
        BreakOff,
        /// At each signal: the field guide notes that the player has outwitted it, unless it has
        /// hurt them.
        Outwitted,
    }
}

/// Degrees across an entity's front that a shield covers.
const SHIELD: f32 = 150.0;

script! {
    /// An effect: it changes what the entity that it belongs to does, for as long as any cause
    /// keeps it set off.
    #[type_uuid(id = "57d0b9e4-2a6f-4c13-a8e5-9f3c71d482b6")]
    pub struct Habit {
        /// What the entity does.
        pub does: Tunable<Deed>,
        /// It holds from the start, and setting it off stops it.
        pub starts_on: Tunable<bool>,
        /// Multiplies its speed.
        #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
        pub speed: Tunable<f32> = 1.0,
        /// Multiplies its damage.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
        pub damage: Tunable<f32> = 1.0,
        /// Per cent of that added for each level after the first, up to the entity's Grows Until.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
        pub damage_growth: Tunable<f32>,
        /// Multiplies its wind-up.
        #[reflect(min_value = 0.3, max_value = 5.0, step = 0.1)]
        pub wind_up: Tunable<f32> = 1.0,
        /// Multiplies how fast it turns.
        #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
        pub turning: Tunable<f32> = 1.0,
        /// Multiplies the speed of its shots.
        #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1)]
        pub shot_speed: Tunable<f32> = 1.0,
        /// For Charge, Call, Kill Lamp and Break Off: how long the stun, the rage or the dark lasts.
        #[reflect(min_value = 0.0, max_value = 120.0, step = 0.5)]
        pub seconds: Tunable<f32> = 3.0,
        /// For Call: the metres that it carries.
        #[reflect(min_value = 1.0, max_value = 150.0, step = 1.0)]
        pub range: Tunable<f32> = 45.0,
        unsaved { inbox: Inbox, causes: u32, applied: Option<bool> }
    }
}

impl Habit {
    /// Has it read its numbers again.
    pub(crate) fn refresh(&mut self) {
        self.applied = None;
    }

    fn update(&mut self, tick: &mut Tick) {
        let news = self.inbox.take();
        if news.is_empty() && self.applied.is_some() {
            return;
        }
        let Some(body) = tick.bearer() else { return self.applied = Some(false) };
        for on in news {
            self.causes = self.causes.saturating_add_signed(if on { 1 } else { -1 });
            if on {
                self.act(tick, body);
            }
        }
        let (node, is_on) = (tick.node, *self.starts_on != (self.causes > 0));
        let level = tick.play.run.level;
        let growth = tick.script_in::<Entity>(body).map(|it| it.growth(*self.damage_growth, level));
        if let Some(life) = tick.life(body) {
            life.handling.urge(node, is_on.then(|| self.urges(growth.unwrap_or(1.0))));
            life.handling.calls_by_wire |= *self.does == Deed::Call;
            self.applied = Some(is_on);
        }
    }

    fn urges(&self, growth: f32) -> Urges {
        let is = |deed| *self.does == deed;
        Urges {
            frozen: is(Deed::Freeze),
            calm: is(Deed::Ignore),
            rages: is(Deed::Rage),
            flees: is(Deed::Flee),
            blind: is(Deed::Blind),
            seeks_light: is(Deed::SeekLight),
            shoots_wild: is(Deed::ShootWild),
            charges: is(Deed::Charge).then_some(*self.seconds),
            shield: if is(Deed::Shield) { SHIELD.to_radians() } else { 0.0 },
            factors: Factors {
                speed: *self.speed,
                harm: *self.damage * growth,
                wind_up: *self.wind_up,
                turning: *self.turning,
                shot_speed: *self.shot_speed,
            },
        }
    }

    fn act(&self, tick: &mut Tick, body: Handle<Node>) {
        let at = on_floor(tick.position_of(body));
        match *self.does {
            Deed::Call => {
                for foe in tick.play.world.foes.clone() {
                    let is_near = on_floor(foe.centre).distance(at) <= *self.range;
                    if let Some(life) = tick.life(foe.body).filter(|_| is_near) {
                        life.handling.called = *self.seconds;
                    }
                }
            }
            Deed::KillLamp => {
                let world = &mut tick.play.world;
                world.habits.outages.put_out(&world.plan, at, world.player.feet.at, *self.seconds);
            }
            Deed::BreakOff => tick.life(body).into_iter().for_each(|it| it.stun(*self.seconds)),
            Deed::Outwitted => tick.outwit(body),
            _ => {}
        }
    }
}

listeners!(Habit);
