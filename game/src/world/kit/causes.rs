//! The causes that need no hand: a place, a time, a fight, and other causes.

use super::wiring::{listeners, Inbox, Repeat, Targets};
use super::Spawner;
use crate::world::entities::Entity;
use crate::world::prelude::*;

script! {
    /// A cause: the player enters a box that stands on this node. Setting it off disarms it, or
    /// arms it.
    #[type_uuid(id = "c22cf651-2406-40f2-b6a2-da8d2667b878")]
    pub struct Zone {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// With On And Off, it puts its targets back as the player leaves.
        pub repeat: Tunable<Repeat>,
        /// Metres along x.
        #[reflect(min_value = 0.1, max_value = 100.0, step = 0.1)]
        pub width: Tunable<f32> = 2.0,
        /// Metres up. A low one can be jumped.
        #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
        pub height: Tunable<f32> = 2.0,
        /// Metres along z.
        #[reflect(min_value = 0.1, max_value = 100.0, step = 0.1)]
        pub depth: Tunable<f32> = 2.0,
        /// With Each Time, the seconds between signals while the player stays. At 0 there are no
        /// more.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
        pub interval: Tunable<f32>,
        /// It works from the start.
        pub starts_armed: Tunable<bool> = true,
        unsaved { inbox: Inbox, entries: u32, stayed: Option<f32> }
    }
}

impl Zone {
    fn update(&mut self, tick: &mut Tick) {
        self.inbox.take();
        let armed = *self.starts_armed != self.inbox.is_on;
        let (stayed, mut signal) = (self.stayed.take(), None);
        if armed && self.holds_player(tick) {
            let repeats = *self.repeat == Repeat::EachTime && *self.interval > 0.0;
            self.stayed = stayed.map(|s| s + tick.dt).filter(|&s| !repeats || s < *self.interval);
            if self.stayed.is_none() {
                signal = (*self.repeat != Repeat::Once || self.entries == 0).then_some(true);
                (self.entries, self.stayed) = (self.entries + 1, Some(0.0));
            }
        } else if stayed.is_some() && *self.repeat == Repeat::OnAndOff {
            signal = Some(false);
        }
        signal.inspect(|&on| tick.signal(&self.targets, on));
    }

    fn holds_player(&self, tick: &Tick) -> bool {
        let pose = &tick.play.world.player;
        let inverse = tick.scene.graph[tick.node].global_transform().try_inverse();
        inverse.is_some_and(|inverse| {
            let ends = [at_height(pose.feet.at, pose.feet.height), pose.eye];
            let [feet, eye] = ends.map(|at| inverse.transform_point(&at.into()));
            let is_level = feet.y <= *self.height && eye.y >= 0.0;
            is_level && feet.x.abs() <= *self.width / 2.0 && feet.z.abs() <= *self.depth / 2.0
        })
    }
}

script! {
    /// A cause: time passes. Setting it off starts it, or stops one that starts by itself.
    #[type_uuid(id = "83b7a271-6d63-48e5-859b-2ca8544d0928")]
    pub struct Timer {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// With Once, it waits to be started again.
        pub repeat: Tunable<Repeat>,
        /// Seconds that it takes.
        #[reflect(min_value = 0.05, max_value = 3600.0, step = 0.1)]
        pub seconds: Tunable<f32> = 3.0,
        /// It starts with the level.
        pub starts_running: Tunable<bool>,
        unsaved { inbox: Inbox, rounds: u32, passed: f32 }
    }
}

impl Timer {
    fn update(&mut self, tick: &mut Tick) {
        if !self.inbox.take().is_empty() {
            (self.rounds, self.passed) = (0, 0.0);
        }
        if *self.starts_running != self.inbox.is_on {
            self.passed += tick.dt;
        }
        if self.passed >= *self.seconds {
            self.repeat.signal(self.rounds).inspect(|&on| tick.signal(&self.targets, on));
            (self.rounds, self.passed) = (self.rounds + 1, 0.0);
        }
    }
}

script! {
    /// A cause: several others have happened, such as two switches.
    #[type_uuid(id = "d80d51b1-3a5d-4561-9930-05969f7a4812")]
    pub struct Counter {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// How many times it must be set off. Each time that it is put back counts against that.
        #[reflect(min_value = 1.0, max_value = 100.0)]
        pub needed: Tunable<u32> = 2,
        unsaved { inbox: Inbox, count: u32 }
    }
}

impl Counter {
    fn update(&mut self, tick: &mut Tick) {
        let was_met = self.count >= *self.needed;
        for on in self.inbox.take() {
            self.count = self.count.saturating_add_signed(if on { 1 } else { -1 });
        }
        if was_met != (self.count >= *self.needed) {
            tick.signal(&self.targets, !was_met);
        }
    }
}

listeners!(Zone, Timer, Counter);

script! {
    /// A cause: a group of entities are all dead. In peaceful mode they are gone from the start.
    #[type_uuid(id = "fbe17eb4-da70-4197-ba4c-5cbc99f145a0")]
    pub struct Guards {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// Entities that stand in this prefab, or Spawners, which must have spawned first.
        pub entities: Tunable<Vec<Handle<Node>>>,
        unsaved { is_over: bool }
    }
}

impl Guards {
    fn update(&mut self, tick: &mut Tick) {
        if !self.is_over && self.entities.iter().all(|&node| is_dead(&tick.scene.graph, node)) {
            self.is_over = true;
            tick.signal(&self.targets, true);
        }
    }
}

fn is_dead(graph: &Graph, root: Handle<Node>) -> bool {
    let Ok(node) = graph.try_get_node(root) else { return true };
    if let Some(Spawner { spawned, .. }) = node.try_get_script() {
        return !spawned.is_empty() && spawned.iter().all(|&root| is_dead(graph, root));
    }
    graph.traverse_iter(root).filter_map(|(_, node)| node.try_get_script()).all(Entity::is_dead)
}

script! {
    /// A cause: a lock is opened, or a seal or a puzzle is solved, anywhere on the level.
    #[type_uuid(id = "e6a04f38-1b7d-4c52-9d83-70f5b2c9e14a")]
    pub struct RightAnswer {
        /// The nodes whose scripts it sets off, each time.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// Seconds from the last one until it puts its targets back. At 0 it never does.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 1.0)]
        pub seconds: Tunable<f32>,
        unsaved { heard: u32, left: f32 }
    }
}

impl RightAnswer {
    fn update(&mut self, tick: &mut Tick) {
        let right = tick.play.world.maths.right;
        if std::mem::replace(&mut self.heard, right) != right {
            self.left = *self.seconds;
            tick.signal(&self.targets, true);
        } else if self.left > 0.0 {
            self.left -= tick.dt;
            if self.left <= 0.0 {
                tick.signal(&self.targets, false);
            }
        }
    }
}

updated!(Guards, RightAnswer);
