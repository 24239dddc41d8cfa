//! Turns one of the engine's animation players, or the state machine over it.
//!
//! Left to itself, the engine would play on behind a menu, cut from clip to clip, and show a
//! flash before anything could refuse it.

use super::named_clips::clips_of;
use crate::world::prelude::*;
use fyrox::generic_animation::value::{BoundValue, BoundValueCollection, TrackValue, ValueBinding};
use fyrox::scene::animation::absm::AnimationBlendingStateMachine;
use fyrox::scene::animation::{
    Animation, AnimationContainer, AnimationPoseExt, BoundValueCollectionExt,
};
use fyrox::scene::transform::Transform;

/// Seconds in which one clip gives way to the next.
const FADE: f32 = 0.12;

pub struct ClipPlayer {
    pub player: Handle<Node>,
    pub machine: Option<Handle<Node>>,
    playing: Vec<Handle<Animation>>,
    /// Seconds that are left of a change of clips.
    fade: f32,
    /// What only the clips before moved, and where it rests.
    resting: Vec<(Handle<Node>, BoundValue)>,
}

impl ClipPlayer {
    pub fn new(player: Handle<Node>, clips: &AnimationContainer) -> Self {
        // The engine may have played them for one update.
        let playing = clips.pair_iter().filter(|(_, clip)| !clip.pose().poses().is_empty());
        let playing = playing.map(|(handle, _)| handle).collect();
        Self { player, machine: None, playing, fade: 0.0, resting: Vec::new() }
    }

    /// With `is_far`, clips that only go round and round are left as they are.
    pub fn turn(&mut self, graph: &mut Graph, dt: f32, is_far: bool) {
        let Some(mut clips) = clips_of(graph, self.player).map(std::mem::take) else { return };
        let is_idle = clips.iter().all(|clip| clip.is_loop() || !clip.is_enabled());
        match self.machine {
            Some(machine) => {
                let machine = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(machine);
                if let Some(machine) = machine.ok().filter(|machine| machine.is_globally_enabled())
                {
                    let machine = machine.machine_mut().get_value_mut_silent();
                    machine.evaluate_pose(&mut clips, dt).clone().apply(graph);
                }
            }
            None if is_far && is_idle && self.fade <= 0.0 && !self.has_changed(&clips) => {}
            None => self.play(graph, &mut clips, dt),
        }
        clips.clear_animation_events();
        if let Some(place) = clips_of(graph, self.player) {
            *place = clips;
        }
    }

    fn has_changed(&self, clips: &AnimationContainer) -> bool {
        let enabled = clips.pair_iter().filter(|(_, clip)| clip.is_enabled());
        !enabled.map(|(handle, _)| handle).eq(self.playing.iter().copied())
    }

    fn play(&mut self, graph: &mut Graph, clips: &mut AnimationContainer, dt: f32) {
        clips.iter_mut().filter(|clip| clip.is_enabled()).for_each(|clip| clip.tick(dt));
        let enabled = || clips.pair_iter().filter(|(_, clip)| clip.is_enabled());
        if self.has_changed(clips) {
            let before =
                std::mem::replace(&mut self.playing, enabled().map(|(handle, _)| handle).collect());
            let before = before.iter().filter_map(|&clip| clips.try_get(clip).ok());
            let at_rest = |(node, value): (Handle<Node>, &BoundValue)| {
                Some((node, read(&rest_of(graph.try_get_node(node).ok()?)?, &value.binding)?))
            };
            self.resting.extend(before.flat_map(values).filter_map(at_rest));
            let now: Vec<_> = enabled().flat_map(|(_, clip)| values(clip)).collect();
            self.resting.retain(|(node, rest)| {
                now.iter().all(|it| it.0 != *node || it.1.binding != rest.binding)
            });
            self.fade = FADE;
        }
        if self.fade <= 0.0 {
            self.resting.clear();
            return enabled().for_each(|(_, clip)| clip.pose().apply(graph));
        }
        let share = (dt / self.fade).min(1.0);
        self.fade -= dt;
        let resting = self.resting.iter().map(|(node, value)| (*node, value));
        for (node, target) in resting.chain(enabled().flat_map(|(_, clip)| values(clip))) {
            let Ok(node) = graph.try_get_node_mut(node) else { continue };
            let mut value =
                read(node.local_transform(), &target.binding).unwrap_or_else(|| target.clone());
            value.blend_with(target, share);
            BoundValueCollection { values: vec![value] }.apply(node);
        }
    }
}

fn values(clip: &Animation) -> impl Iterator<Item = (Handle<Node>, &BoundValue)> {
    let poses = clip.pose().poses().iter();
    poses.flat_map(|(&node, pose)| pose.values.values.iter().map(move |value| (node, value)))
}

/// Where a node's prefab has it.
fn rest_of(node: &Node) -> Option<Transform> {
    let prefab = node.resource()?;
    let state = prefab.state();
    let original =
        state.data_ref()?.get_scene().graph.try_get_node(node.original_handle_in_resource());
    Some(original.ok()?.local_transform().clone())
}

fn read(transform: &Transform, binding: &ValueBinding) -> Option<BoundValue> {
    let value = match binding {
        ValueBinding::Position => TrackValue::Vector3(**transform.position()),
        ValueBinding::Rotation => TrackValue::UnitQuaternion(**transform.rotation()),
        ValueBinding::Scale => TrackValue::Vector3(**transform.scale()),
        ValueBinding::Property { .. } => return None,
    };
    Some(BoundValue { binding: binding.clone(), value })
}
