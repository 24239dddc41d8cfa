//! Keeps the engine's clips, particles and lifetimes to the world's time.

use super::clip_player::ClipPlayer;
use super::flash_limit::{FlashLimit, LimitedGlow};
use crate::world::play::Play;
use crate::world::prelude::*;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyrox::scene::animation::{absm::AnimationBlendingStateMachine, AnimationPlayer};
use fyrox::scene::{graph::event::GraphEvent, particle_system::ParticleSystem};
use std::collections::BTreeMap;
use std::sync::mpsc::{channel, Receiver};

/// Metres within which a flash counts towards the limit on all flashes.
const NEAR: f32 = 30.0;
/// Metres beyond which what only goes round and round waits for the player.
const FAR: f32 = 62.0;
/// Metres beyond its visible distance from which a particle system is made ready.
const RUN_UP: f32 = 10.0;

pub(crate) struct AnimationClock {
    news: Receiver<GraphEvent>,
    /// The particle systems, animation players and state machines.
    timed: Vec<Handle<Node>>,
    /// The world stands still, and no node has a lifetime.
    is_held: bool,
    /// By their players, in an order that a replay repeats.
    players: BTreeMap<Handle<Node>, (ClipPlayer, Vec<LimitedGlow>)>,
    /// Particle systems that it has stopped, and lifetimes that it has taken away.
    stopped: FxHashSet<Handle<Node>>,
    lifetimes: FxHashMap<Handle<Node>, f32>,
    lamps: Option<FlashLimit>,
}

impl AnimationClock {
    /// It keeps time for the nodes that are added from now on.
    pub(crate) fn new(graph: &mut Graph) -> Self {
        let (sender, news) = channel();
        graph.event_broadcaster.subscribe(sender);
        let (timed, players, stopped, lifetimes) = Default::default();
        Self { news, timed, is_held: false, players, stopped, lifetimes, lamps: None }
    }

    /// Call this in each update, once it is known whether the world stands still.
    pub(crate) fn update(&mut self, play: &mut Play, graph: &mut Graph, dt: f32) {
        play.stage.ripple(!play.frozen && play.settings.flashes);
        self.follow_graph(graph);
        self.take_over(graph, play);
        if play.frozen {
            return self.hold_lifetimes(graph);
        }
        self.is_held = false;
        for (node, left) in self.lifetimes.drain() {
            graph.try_get_node_mut(node).map(|node| node.set_lifetime(Some(left))).ok();
        }
        let (eye, flashes) = (play.world.player.eye, &mut play.flashes);
        // A new level's lamps are simply on.
        self.lamps.take_if(|_| play.stage.lamps() >= 1.0);
        let lamps = self.lamps.get_or_insert(FlashLimit::new(1.0));
        play.stage.limit_lamps(|wanted| lamps.follow(wanted, dt, || flashes.ask()));
        for (clip_player, glows) in self.players.values_mut() {
            let Some(player) =
                graph.try_get_node(clip_player.player).ok().filter(|it| it.is_globally_enabled())
            else {
                continue;
            };
            clip_player.turn(graph, dt, player.global_position().metric_distance(&eye) > FAR);
            for glow in glows {
                let Ok(node) = graph.try_get_node(glow.node) else { continue };
                let is_far = node.global_position().metric_distance(&eye) > NEAR;
                glow.limit(graph, dt, || (is_far && play.settings.flashes) || flashes.ask());
            }
        }
    }

    fn follow_graph(&mut self, graph: &Graph) {
        let mut has_changed = false;
        for event in self.news.try_iter() {
            has_changed = true;
            let GraphEvent::Added(handle) = event else { continue };
            let is_timed = graph.try_get_node(handle).is_ok_and(|node| {
                is_any!(node, ParticleSystem, AnimationPlayer, AnimationBlendingStateMachine)
            });
            self.timed.extend(is_timed.then_some(handle));
        }
        if has_changed {
            self.is_held = false;
            self.timed.retain(|&node| graph.is_valid_handle(node));
            self.players.retain(|&player, _| graph.is_valid_handle(player));
            self.stopped.retain(|&system| graph.is_valid_handle(system));
        }
    }

    fn hold_lifetimes(&mut self, graph: &mut Graph) {
        if std::mem::replace(&mut self.is_held, true) {
            return;
        }
        for (handle, node) in graph.pair_iter_mut() {
            if let Some(left) = node.lifetime() {
                self.lifetimes.insert(handle, left);
                node.set_lifetime(None);
            }
        }
    }

    fn take_over(&mut self, graph: &mut Graph, play: &Play) {
        let mut found = Vec::new();
        for &handle in &self.timed {
            let Ok(node) = graph.try_get_node_mut(handle) else { continue };
            if let Some(system) = node.cast_mut::<ParticleSystem>() {
                let is_far = system.global_position().metric_distance(&play.world.player.eye)
                    > system.visible_distance() + RUN_UP;
                let is_endless = system.emitters.iter().all(|it| it.is_particles_resurrects());
                if play.frozen || (is_far && is_endless) {
                    self.stopped.extend(system.play(false).then_some(handle));
                } else if self.stopped.remove(&handle) {
                    system.play(true);
                }
            } else if let Some(player) = node.cast::<AnimationPlayer>() {
                found.extend(player.is_auto_apply().then_some((handle, None)));
            } else if let Some(machine) = node.cast_mut::<AnimationBlendingStateMachine>() {
                let player = machine.animation_player();
                if player.is_some() {
                    machine.set_animation_player(Handle::NONE);
                    found.push((player.to_base(), Some(handle)));
                }
            }
        }
        for (handle, machine) in found {
            let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(handle) else { continue };
            player.set_auto_apply(false);
            let clip_player = ClipPlayer::new(handle, player.animations());
            let tracks = player.animations().iter().flat_map(|clip| clip.track_bindings().values());
            let mut changed: Vec<_> = tracks.map(|track| track.target).collect();
            changed.sort();
            changed.dedup();
            let (clip_player, _) = self
                .players
                .entry(handle)
                .or_insert_with(|| (clip_player, LimitedGlow::all(graph, &changed)));
            clip_player.machine = machine.or(clip_player.machine);
        }
    }
}
