//! The fields that make one type of entity differ from another.

use super::life::{Intention, Life};
use crate::world::prelude::*;
use fyrox::script::ScriptMessagePayload;
use rules::ai::mind::Temper;
use rules::ai::walking::Terrain;
use rules::level::plan::Species;

choice! {
    #[type_uuid(id = "6e6b3001-040d-4249-97af-69cf670fc3d2")]
    pub enum Attack {
        #[default]
        Melee,
        Ranged,
    }
}

choice! {
    #[type_uuid(id = "abc67d53-9206-44e3-9a05-32ec2c8216a3")]
    pub enum Lair {
        /// It starts anywhere, and patrols.
        #[default]
        Roams,
        /// It waits in a dead end.
        DeadEnd,
        /// It waits under a dead lamp.
        DeadLamp,
    }
}

choice! {
    /// Where an entity starts when a level lists it among its extras.
    #[type_uuid(id = "71c2e5d8-0a94-4b63-bf17-5d3e8a20c9f4")]
    pub enum Post {
        #[default]
        Anywhere,
        /// A few cells towards the exit, where every shortest way passes it.
        OnTheWay,
        /// In the cell before the exit's.
        AtTheExit,
    }
}

/// Damage done to an entity.
#[derive(Debug, ScriptMessagePayload)]
pub struct Hit {
    pub damage: f32,
    /// Where a shot came from. A blast comes from all round.
    pub from: Option<Point>,
}

script! {
    /// A creature. It sits on a rigid body whose origin is at its feet, and faces +z.
    #[type_uuid(id = "88449af8-23b7-4505-8e60-bcf069f78091")]
    pub struct Entity {
        /// Shown in toasts and the tutorial.
        pub name: Tunable<String>,
        /// A sentence or two for the tutorial.
        pub description: Tunable<String>,
        /// For the field guide: what warns of it.
        #[reflect(tag = "optional")]
        pub cue: Tunable<String>,
        /// For the field guide: what it does.
        #[reflect(tag = "optional")]
        pub rule: Tunable<String>,
        /// What saves the player. It is the hint after a death, and the tutorial never shows it.
        #[reflect(tag = "optional")]
        pub counter: Tunable<String>,
        /// Shown in the tutorial.
        #[reflect(tag = "optional")]
        pub portrait: Picture,
        /// The level on which it is first met.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        pub first_level: Tunable<u32>,
        /// How many start together.
        #[reflect(min_value = 1.0, max_value = 5.0)]
        pub pack: Tunable<u32>,
        /// Where it starts, and whether it waits there.
        pub lair: Tunable<Lair>,
        /// Where it starts when a level lists it among its Extras.
        pub post: Tunable<Post>,
        /// Health on level 1.
        #[reflect(min_value = 1.0, max_value = 10000.0, step = 1.0)]
        pub health: Tunable<f32>,
        /// Metres a second in a chase, on level 1.
        #[reflect(min_value = 0.1, max_value = 15.0, step = 0.1)]
        pub speed: Tunable<f32>,
        /// Health taken by one strike, on level 1.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
        pub damage: Tunable<f32>,
        /// Per cent of its health added for each level after the first.
        #[reflect(min_value = 0.0, max_value = 50.0, step = 0.1)]
        pub health_growth: Tunable<f32>,
        /// Per cent of its speed added for each level after the first.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
        pub speed_growth: Tunable<f32>,
        /// Per cent of its damage added for each level after the first.
        #[reflect(min_value = 0.0, max_value = 50.0, step = 0.1)]
        pub damage_growth: Tunable<f32>,
        /// The level after which it grows no more, and nor does the damage of its habits.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        pub grows_until: Tunable<u32> = 50_u32,
        /// Whether it strikes or shoots.
        pub attack: Tunable<Attack>,
        /// What a ranged entity shoots.
        #[reflect(tag = "optional needs Projectile")]
        pub projectile: Prefab,
        /// Metres from which it attacks.
        #[reflect(min_value = 1.0, max_value = 40.0, step = 0.1)]
        pub reach: Tunable<f32>,
        /// Seconds from its warning to its strike: the time that the player has to dodge.
        #[reflect(min_value = 0.1, max_value = 5.0, step = 0.05)]
        pub wind_up: Tunable<f32>,
        /// Metres that it springs forward at the end of its wind-up.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
        pub lunge: Tunable<f32>,
        /// Seconds that it rests after a strike.
        #[reflect(min_value = 0.1, max_value = 10.0, step = 0.05)]
        pub recovery: Tunable<f32>,
        /// Metres that it sees.
        #[reflect(min_value = 1.0, max_value = 60.0, step = 1.0)]
        pub sight: Tunable<f32>,
        /// Degrees from one edge of its view to the other.
        #[reflect(min_value = 10.0, max_value = 360.0, step = 5.0)]
        pub view_angle: Tunable<f32>,
        /// Multiplies how far noises carry to it.
        #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
        pub hearing: Tunable<f32>,
        /// Seconds that it must see the player before it gives chase.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
        pub reaction: Tunable<f32>,
        /// Seconds that it searches after losing the player.
        #[reflect(min_value = 0.0, max_value = 300.0, step = 1.0)]
        pub memory: Tunable<f32>,
        /// The share of its health below which it flees, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub flees_below: Tunable<f32>,
        /// Seconds that it flees.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5)]
        pub flee_time: Tunable<f32>,
        /// It flees after each strike.
        pub strikes_and_runs: Tunable<bool>,
        /// It comes to any muzzle flash that it can see.
        pub drawn_to_light: Tunable<bool>,
        /// Metres from which its cry brings others. At 0 it calls nobody.
        #[reflect(min_value = 0.0, max_value = 150.0, step = 1.0)]
        pub call_range: Tunable<f32>,
        /// Degrees that it weaves to each side of its way.
        #[reflect(min_value = 0.0, max_value = 70.0, step = 5.0)]
        pub weave: Tunable<f32>,
        /// Per cent of its close hits that set off a jumpscare.
        #[reflect(max_value = 100.0)]
        pub jumpscare_chance: Tunable<u32>,
        /// The colour of the eyes in its jumpscare.
        pub eye_colour: Tunable<Color>,
        /// Fills the screen in its jumpscare. Without one, a face is made up each time.
        #[reflect(tag = "optional")]
        pub jumpscare_picture: Picture,
        /// It never comes back, as a boss does not.
        pub stays_dead: Tunable<bool>,
        /// Seconds from its death until it is back.
        #[reflect(min_value = 1.0, max_value = 3600.0, step = 5.0)]
        pub return_time: Tunable<f32>,
        /// Metres that it covers in one cycle of its limbs.
        #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1)]
        pub stride: Tunable<f32>,
        /// Holds all that is seen of it, and turns to face its way.
        pub figure: Part,
        /// Where it sees and shoots from.
        pub eyes: Part,
        /// Shown while it is near, hunting or hurt.
        pub health_bar: Part,
        /// Narrows as it loses health.
        pub health_fill: Part,
        /// Heard now and then, and when it finds the player.
        pub voice: Clip,
        /// Announces an attack.
        pub warning_sound: Clip,
        /// Played as it strikes or shoots.
        pub strike_sound: Clip,
        /// Played as it dies.
        pub death_sound: Clip,
        unsaved {
            /// It stands where it is, and notices nothing until it is hit.
            pub asleep: bool,
            arrival: Option<(usize, f32)>,
            pub(super) life: Option<Box<Life>>,
        }
    }
}

impl Entity {
    /// Tells a new instance its place in the catalogue, and which way to face.
    pub fn place(&mut self, kind: usize, heading: f32) {
        self.arrival = Some((kind, heading));
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.life.as_ref().is_some_and(|life| life.is_dead())
    }

    /// The way that it will face, until its first update.
    pub(crate) fn arriving_heading(&self) -> Option<f32> {
        self.arrival.map(|(_, heading)| heading)
    }

    /// `None` until its first update.
    pub(crate) fn intention(&self, terrain: &Terrain) -> Option<Intention> {
        self.life.as_ref().map(|life| life.intention(self, terrain))
    }

    /// What a number that gains so many per cent a level is multiplied by on `level`.
    pub fn growth(&self, per_cent: f32, level: u32) -> f32 {
        1.0 + per_cent / 100.0 * level.min(*self.grows_until).saturating_sub(1) as f32
    }

    pub fn species(&self) -> Species {
        let lair = match *self.lair {
            Lair::Roams => rules::level::plan::Lair::Anywhere,
            Lair::DeadEnd => rules::level::plan::Lair::DeadEnd,
            Lair::DeadLamp => rules::level::plan::Lair::DeadLamp,
        };
        Species { first_level: *self.first_level, pack: *self.pack, lair }
    }

    pub(super) fn temper(&self) -> Temper {
        Temper {
            sight: *self.sight,
            view_angle: self.view_angle.to_radians(),
            reaction: *self.reaction,
            memory: *self.memory,
            reach: *self.reach,
            wind_up: *self.wind_up,
            recovery: *self.recovery,
            flees_below: *self.flees_below,
            flee_time: *self.flee_time,
            hides: *self.lair != Lair::Roams,
            strikes_and_runs: *self.strikes_and_runs,
        }
    }

    /// In peaceful mode it waits out of the level, as a killed one does.
    fn withdraw(&self, tick: &mut Tick) {
        let world = &mut tick.play.world;
        let kind = self.arrival.map(|(kind, _)| kind).or(world.foe(tick.node).map(|foe| foe.kind));
        world
            .returning
            .extend(kind.filter(|_| !*self.stays_dead).map(|kind| (kind, *self.return_time)));
        world.foes.retain(|foe| foe.body != tick.node);
        tick.remove_instance();
    }

    /// For one that was out when guns went off, or that a room has placed. True if it has gone.
    fn make_way(&self, tick: &mut Tick) -> bool {
        let prefab = tick.scene.graph[tick.node].resource();
        if tick.play.content.stand_in(&prefab).is_none() || self.is_dead() {
            return false;
        }
        let living = tick.play.world.foe(tick.node).map(|foe| (foe.kind, 0.0));
        let Some((kind, heading)) = self.arrival.or(living) else { return false };
        let other = tick.spawn(&prefab, tick.position(), UnitQuaternion::identity());
        if let Some(other) = tick.script_in::<Self>(other) {
            other.place(kind, heading);
            other.asleep = self.asleep;
        }
        // A room's own copy of it would come back armed.
        let guest = kind.checked_sub(tick.play.content.entities.len());
        let world = &mut tick.play.world;
        if let Some(guest) = guest.and_then(|guest| world.parts.unlisted.get_mut(guest)) {
            *guest = prefab;
        }
        world.foes.retain(|foe| foe.body != tick.node);
        tick.remove_instance();
        true
    }

    fn update(&mut self, tick: &mut Tick) {
        if self.make_way(tick) {
            return;
        }
        if tick.play.settings.peaceful {
            return self.withdraw(tick);
        }
        let born = self.arrival.take().map(|(kind, heading)| Life::new(self, tick, kind, heading));
        if let Some(mut life) = born.map(Box::new).or(self.life.take()) {
            life.update(self, tick);
            self.life = Some(life);
        }
    }
}

updated!(Entity: hears Hit => |entity, hit| {
    if let Some(life) = &mut entity.life {
        life.take_hit(hit);
        entity.asleep = false;
    }
});
