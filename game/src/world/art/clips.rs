//! The scripts in which a designer names a model's clips. Each name is that of a clip in an
//! animation player at or below the script's node, or of a rule in a state machine there.

use super::named_clips::{missing_clip, ClipSwitch};
use crate::files::Fault;
use crate::world::prelude::*;

script! {
    /// An entity's clips, by name. Put it on the model, or above it. Any may be left empty.
    #[type_uuid(id = "f02185a5-3275-47d4-8eb0-407a9d120ef1")]
    pub struct EntityClips {
        /// Loops while it stands.
        #[reflect(tag = "optional clip")]
        pub stand: Tunable<String>,
        /// Loops while it moves, once for each of the entity's Stride.
        #[reflect(tag = "optional clip")]
        pub walk: Tunable<String>,
        /// Loops in place of Walk in a chase.
        #[reflect(tag = "optional clip")]
        pub run: Tunable<String>,
        /// Plays once, fitted to the entity's Wind Up.
        #[reflect(tag = "optional clip")]
        pub warn: Tunable<String>,
        /// Plays once as it strikes or shoots.
        #[reflect(tag = "optional clip")]
        pub strike: Tunable<String>,
        /// Plays once when it is hurt, unless it is attacking.
        #[reflect(tag = "optional clip")]
        pub hit: Tunable<String>,
        /// Plays once, and then it fades.
        #[reflect(tag = "optional clip")]
        pub die: Tunable<String>,
        /// Plays once as it drops a disguise.
        #[reflect(tag = "optional clip")]
        pub appear: Tunable<String>,
        /// Metres that it covers in one loop of Run. At 0 it is the entity's Stride.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
        pub run_stride: Tunable<f32>,
        /// The bone that turns to follow the player.
        #[reflect(tag = "optional")]
        pub head: Part,
        /// Degrees that the head can turn to each side.
        #[reflect(min_value = 0.0, max_value = 180.0, step = 5.0)]
        pub head_turn: Tunable<f32> = 75.0f32,
        unsaved { is_driven: bool }
    }
}

impl EntityClips {
    pub(super) fn names(&self) -> [(&'static str, &str); 8] {
        [
            ("stand", &self.stand),
            ("walk", &self.walk),
            ("run", &self.run),
            ("warn", &self.warn),
            ("strike", &self.strike),
            ("hit", &self.hit),
            ("die", &self.die),
            ("appear", &self.appear),
        ]
    }

    /// Its entity chooses the clips from now on.
    pub(super) fn drive(&mut self) -> Self {
        self.is_driven = true;
        self.clone()
    }
}

impl ScriptTrait for EntityClips {
    /// A model that is no entity's figure, such as a statue, just stands.
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if !std::mem::replace(&mut self.is_driven, true) {
            let graph = &mut ctx.scene.graph;
            ClipSwitch::new(graph, ctx.handle, self.names().map(|(_, name)| name)).show(
                graph,
                &self.stand,
                true,
            );
        }
        Ok(())
    }
}

script! {
    /// A weapon's or other item's clips, by name. Put it on the model, or above it. Any may be left
    /// empty.
    #[type_uuid(id = "fe618275-4363-4572-8d4f-32fbff6e3b07")]
    pub struct ItemClips {
        /// Loops while nothing else plays, in the hand and on the floor.
        #[reflect(tag = "optional clip")]
        pub idle: Tunable<String>,
        /// Plays once as it is taken in hand.
        #[reflect(tag = "optional clip")]
        pub raise: Tunable<String>,
        /// Plays once at each shot, throw or use.
        #[reflect(tag = "optional clip")]
        pub fire: Tunable<String>,
        unsaved { state: ItemState }
    }
}

#[derive(Clone, Debug, Default)]
struct ItemState {
    switch: Option<ClipSwitch>,
    due: Option<String>,
    /// Seconds until it goes back to idling.
    left: Option<f32>,
}

impl ItemClips {
    fn names(&self) -> [(&'static str, &str); 3] {
        [("idle", &self.idle), ("raise", &self.raise), ("fire", &self.fire)]
    }

    pub(crate) fn raised(&mut self) {
        self.state.due = Some((*self.raise).clone());
    }

    pub(crate) fn fired(&mut self) {
        self.state.due = Some((*self.fire).clone());
    }

    fn update(&mut self, tick: &mut Tick) {
        let graph = &mut tick.scene.graph;
        let names = [&self.idle, &self.raise, &self.fire].map(|name| name.as_str());
        let ItemState { switch, due, left } = &mut self.state;
        let switch = switch.get_or_insert_with(|| {
            *left = Some(0.0);
            ClipSwitch::new(graph, tick.node, names)
        });
        *left = left.map(|left| left - tick.dt);
        if let Some(name) = due.take().filter(|name| !name.is_empty()) {
            *left = switch.show(graph, &name, false).or(Some(0.0));
        } else if left.take_if(|left| *left <= 0.0).is_some() {
            switch.show(graph, &self.idle, true);
        }
    }
}

script! {
    /// A chest's or an exit's clips, by name. Put it on the model, or above it. Either may be left
    /// empty.
    #[type_uuid(id = "ce6a2259-b011-4856-90d1-978997662ac6")]
    pub struct LockClips {
        /// Loops while it is locked.
        #[reflect(tag = "optional clip")]
        pub locked: Tunable<String>,
        /// Plays once as it opens, in place of the turning lid or the rising slab.
        #[reflect(tag = "optional clip")]
        pub open: Tunable<String>,
        unsaved { state: LockState }
    }
}

#[derive(Clone, Debug, Default)]
struct LockState {
    switch: Option<ClipSwitch>,
    is_open: bool,
    shows_open: Option<bool>,
    /// The share of the opening at which it is held.
    held: Option<f32>,
}

impl LockClips {
    fn names(&self) -> [(&'static str, &str); 2] {
        [("locked", &self.locked), ("open", &self.open)]
    }

    /// Opens the chest or door that this script is at or below. False if it has no clip for that.
    /// With a share from 0 (shut) to 1, it is held that far open.
    pub(crate) fn swing(tick: &mut Tick, held: Option<f32>) -> bool {
        let Some(clips) = tick.script_in::<Self>(tick.node) else { return false };
        (clips.state.is_open, clips.state.held) = (held != Some(0.0), held);
        !clips.open.is_empty()
    }

    fn update(&mut self, tick: &mut Tick) {
        let graph = &mut tick.scene.graph;
        let LockState { switch, is_open, shows_open, held } = &mut self.state;
        let names = [self.locked.as_str(), self.open.as_str()];
        let switch = switch.get_or_insert_with(|| ClipSwitch::new(graph, tick.node, names));
        if shows_open.replace(*is_open) != Some(*is_open) {
            switch.show(graph, if *is_open { &self.open } else { &self.locked }, !*is_open);
        }
        if let Some((share, clip)) = held.filter(|_| *is_open).zip(switch.clip(graph)) {
            clip.set_time_position(clip.time_slice().start + clip.length() * share).set_speed(0.0);
        }
    }
}

updated!(ItemClips, LockClips);

/// Each name in a prefab that would play nothing.
pub fn clip_faults(path: &str, graph: &Graph) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (handle, node) in graph.pair_iter() {
        let names = (node.try_get_scripts().flat_map(EntityClips::names))
            .chain(node.try_get_scripts().flat_map(ItemClips::names))
            .chain(node.try_get_scripts().flat_map(LockClips::names));
        for (field, name) in names.filter(|(_, name)| !name.is_empty()) {
            let fault = |why| Fault::in_file(path, why).at_node(node.name()).at_field(field);
            faults.extend(missing_clip(graph, handle, name).map(fault));
        }
    }
    faults
}
