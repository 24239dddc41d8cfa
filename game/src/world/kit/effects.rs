//! What can happen when a cause sets it off. Doors and signs have files of their own.

use super::wiring::{listeners, Inbox};
use super::Piece;
use crate::drawing::Tint;
use crate::world::art::{play_clip, stop_clip};
use crate::world::items::give;
use crate::world::prelude::*;
use rules::ai::noise::Noise;

script! {
    /// An effect: it hurts or heals the player. Protection turns the hurt aside.
    #[type_uuid(id = "9d42d3bc-8129-47cb-a043-3032d95c5e66")]
    pub struct Health {
        /// Health that is added. Below 0 it hurts.
        #[reflect(min_value = -1000.0, max_value = 1000.0, step = 1.0)]
        pub change: Tunable<f32> = -10.0,
        /// Seconds of protection that it gives.
        #[reflect(min_value = 0.0, max_value = 120.0, step = 1.0)]
        pub protection: Tunable<f32>,
        unsaved { inbox: Inbox }
    }
}

impl Health {
    fn update(&mut self, tick: &mut Tick) {
        if !self.inbox.is_set_off() {
            return;
        }
        match *self.change >= 0.0 {
            true => tick.play.run.vitals.gain(*self.change),
            false => drop(tick.play.attack_player(-*self.change, on_floor(tick.position()))),
        }
        tick.play.run.vitals.protect(*self.protection);
    }
}

script! {
    /// An effect: it gives the player an item.
    #[type_uuid(id = "cf4f02da-c8f8-40c1-9d4f-8e7b0423d4b7")]
    pub struct Gift {
        /// One from the catalogue of items.
        #[reflect(tag = "needs Item")]
        pub item: Prefab,
        unsaved { inbox: Inbox }
    }
}

impl Gift {
    fn update(&mut self, tick: &mut Tick) {
        if self.inbox.is_set_off() {
            let content = tick.play.content.clone();
            let item = content.items.iter().position(|item| item.prefab == *self.item);
            item.inspect(|&item| give(tick, content.fresh(item)));
        }
    }
}

script! {
    /// An effect: an entity, an item or any other prefab appears at this node.
    #[type_uuid(id = "b735ade1-5d91-4f36-b800-f018df60fed9")]
    pub struct Spawner {
        /// What appears.
        pub prefab: Prefab,
        /// How many times it works.
        #[reflect(min_value = 1.0, max_value = 100.0)]
        pub limit: Tunable<u32> = 1,
        unsaved { inbox: Inbox, pub(super) spawned: Vec<Handle<Node>> }
    }
}

impl Spawner {
    fn update(&mut self, tick: &mut Tick) {
        if self.inbox.is_set_off() && self.spawned.len() < *self.limit as usize {
            let heading = on_floor(tick.scene.graph[tick.node].look_vector()).heading();
            let root = Piece::of(&self.prefab).drop_in(tick, tick.position(), heading);
            self.spawned.push(root);
        }
    }
}

script! {
    /// An effect: it plays a sound, a clip of an animation, or both.
    #[type_uuid(id = "a7ae4020-b8aa-42f6-8643-aa605fb28e2f")]
    pub struct Cue {
        /// Heard from this node.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        /// The name of an animation at or below this node.
        #[reflect(tag = "optional clip")]
        pub clip: Tunable<String>,
        /// The clip goes on until it is put back.
        pub loops: Tunable<bool>,
        unsaved { inbox: Inbox, is_ready: bool }
    }
}

impl Cue {
    fn update(&mut self, tick: &mut Tick) {
        // An imported model comes with every clip playing.
        let is_new = !std::mem::replace(&mut self.is_ready, true);
        for on in is_new.then_some(false).into_iter().chain(self.inbox.take()) {
            if on {
                tick.play.sound(&self.sound, Some(tick.position()), 1.0);
                play_clip(&mut tick.scene.graph, tick.node, &self.clip, *self.loops);
            } else {
                stop_clip(&mut tick.scene.graph, tick.node, &self.clip);
            }
        }
    }
}

script! {
    /// An effect: it shows a line of text for a moment.
    #[type_uuid(id = "26598410-5a8f-48b6-b9f2-39658537642e")]
    pub struct Words {
        /// What is shown.
        pub text: Tunable<String>,
        unsaved { inbox: Inbox }
    }
}

impl Words {
    fn update(&mut self, tick: &mut Tick) {
        if self.inbox.is_set_off() {
            tick.play.toast(self.text.as_str(), Tone::Plain);
        }
    }
}

script! {
    /// An effect: lights and glowing meshes go dark, or light up.
    #[type_uuid(id = "6dd10dea-711a-4f9a-a94f-58b4d847ae2b")]
    pub struct Lights {
        /// They are at and below this node.
        #[reflect(tag = "optional")]
        pub lights: Part,
        /// They are lit from the start.
        pub starts_lit: Tunable<bool> = true,
        /// All the lamps of the level go with them.
        pub whole_level: Tunable<bool>,
        /// The share of their light that is left in the dark, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub glimmer: Tunable<f32>,
        /// Seconds that the change takes. The least is too slow to be a flash.
        #[reflect(min_value = 0.4, max_value = 30.0, step = 0.1)]
        pub seconds: Tunable<f32> = 0.5,
        unsaved { inbox: Inbox, brightness: Option<f32> }
    }
}

impl Lights {
    fn update(&mut self, tick: &mut Tick) {
        self.inbox.take();
        let goal = if *self.starts_lit != self.inbox.is_on { 1.0 } else { *self.glimmer };
        if self.brightness != Some(goal) {
            let now = approach(self.brightness.unwrap_or(goal), goal, tick.dt / *self.seconds);
            Tint::change(&mut tick.scene.graph, *self.lights, |tint| tint.brightness = now);
            if *self.whole_level {
                tick.play.dim_lamps(tick.node, now);
            }
            self.brightness = Some(now);
        }
    }
}

script! {
    /// An effect: it gives away where the player is.
    #[type_uuid(id = "5b1c7e02-93d4-4a68-b7f1-2c8e6d40a915")]
    pub struct Alarm {
        /// Metres from the player within which entities hear it.
        #[reflect(min_value = 1.0, max_value = 150.0, step = 1.0)]
        pub range: Tunable<f32>,
        /// Heard wherever the player is.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        unsaved { inbox: Inbox }
    }
}

impl Alarm {
    fn update(&mut self, tick: &mut Tick) {
        if self.inbox.is_set_off() {
            let world = &mut tick.play.world;
            world.new_noises.push(Noise {
                source: world.player.feet,
                carries: *self.range,
                flash: false,
            });
            tick.play.sound(&self.sound, None, 0.7);
        }
    }
}

listeners!(Alarm, Health, Gift, Spawner, Cue, Words, Lights);
