use crate::world::prelude::*;
use rules::player::inventory::Supply;

choice! {
    /// What using an item does.
    #[type_uuid(id = "0455b370-c46d-4726-a932-8390cafedc34")]
    pub enum Behaviour {
        /// Hits the first thing under the crosshair at once.
        #[default]
        Hitscan,
        /// Launches the Projectile prefab.
        Projectile,
        /// Burns everything in a cone. Damage is for each second, and ammo is seconds of fuel.
        Cone,
        /// Heals the player to the maximum.
        Heal,
    }
}

script! {
    /// Something that the player can hold. The prefab is its viewmodel, pointing along +z.
    #[type_uuid(id = "07353b62-3e92-476f-84c5-2bbae7e24ddd")]
    pub struct Item {
        /// Shown in the HUD and the tutorial.
        pub name: Tunable<String>,
        /// A sentence or two for the tutorial.
        pub description: Tunable<String>,
        /// Shown in its slot.
        pub icon: Picture,
        /// What using it does.
        pub behaviour: Tunable<Behaviour>,
        /// Health taken by a hit. For a cone or a lasting fire, in each second.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 1.0)]
        pub damage: Tunable<f32>,
        /// Rounds, seconds of fuel or copies that one find gives.
        #[reflect(min_value = 1.0, max_value = 999.0)]
        pub ammo: Tunable<u32>,
        /// The player starts with it. It never runs out and cannot be dropped.
        pub starter: Tunable<bool>,
        /// It is used up, and leaves its slot with the last copy.
        pub consumable: Tunable<bool>,
        /// It keeps firing while the button is held.
        pub automatic: Tunable<bool>,
        /// Seconds from one use to the next.
        #[reflect(min_value = 0.03, max_value = 10.0, step = 0.01)]
        pub interval: Tunable<f32>,
        /// Metres that a shot, flame or projectile carries.
        #[reflect(min_value = 0.5, max_value = 300.0, step = 1.0)]
        pub range: Tunable<f32>,
        /// Degrees that a shot may stray, or from the middle of a cone to its edge.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
        pub spread: Tunable<f32>,
        /// Degrees that it kicks.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
        pub recoil: Tunable<f32>,
        /// Metres that entities hear it.
        #[reflect(min_value = 0.0, max_value = 150.0, step = 1.0)]
        pub noise: Tunable<f32>,
        /// How likely a chest is to hold it, against the other items' weights. At 0, never.
        #[reflect(max_value = 1000.0)]
        pub loot_weight: Tunable<u32>,
        /// Where the flash appears.
        pub muzzle: Part,
        /// Appears at the muzzle with each use.
        #[reflect(tag = "optional needs Puff")]
        pub flash: Prefab,
        /// What flies out: a Projectile, or for a cone a Puff of flame.
        #[reflect(tag = "optional")]
        pub projectile: Prefab,
        /// Left where a shot meets a wall.
        #[reflect(tag = "optional needs Puff")]
        pub impact: Prefab,
        /// Appears where a shot meets an entity.
        #[reflect(tag = "optional needs Puff")]
        pub wound: Prefab,
        /// Played with each use.
        pub sound: Clip,
    }
}

impl ScriptTrait for Item {}

impl Item {
    pub fn supply(&self) -> Supply {
        if *self.starter {
            Supply::Endless
        } else if *self.consumable {
            Supply::Count(*self.ammo)
        } else {
            Supply::Ammo(*self.ammo as f32)
        }
    }

    /// Whether the two differ in no more than their supply, their odds and their parts.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        let fields = |it: &Self| {
            let numbers = [&it.damage, &it.interval, &it.range, &it.spread, &it.recoil, &it.noise];
            let prefabs =
                [&it.flash, &it.projectile, &it.impact, &it.wound].map(|it| (**it).clone());
            let files = (prefabs, (*it.icon).clone(), (*it.sound).clone());
            (it.name.to_string(), *it.behaviour, *it.automatic, numbers.map(|it| **it), files)
        };
        fields(self) == fields(other)
    }

    /// What is left, as the HUD writes it.
    pub fn describe(&self, supply: Supply) -> String {
        match supply {
            Supply::Endless => "∞".into(),
            Supply::Count(copies) => format!("×{copies}"),
            Supply::Ammo(left) if *self.behaviour == Behaviour::Cone => format!("{}s", left.ceil()),
            Supply::Ammo(left) => left.ceil().to_string(),
        }
    }
}
