//! What a place does to sound: reverb, and muffling behind walls.
//!
//! The engine runs a bus's effects before it adds what the buses below it play, so each of the two
//! buses has its own reverb. It also plays a bus once for each that ends a branch below it, so a
//! second bus below Effects would double the first.

use super::EFFECTS_BUS;
use crate::world::play::World;
use crate::world::prelude::*;
use fyrox::scene::sound::{Sound, Status};
use fyrox_sound::effects::{filter::LowPassFilterEffect, reverb, Attenuate, Effect};

/// It lies below [`EFFECTS_BUS`].
pub const MUFFLED_BUS: &str = "Muffled";
/// The hertz above which a wall takes a sound away, and the share of the rest that it leaves.
const CUTOFF: f32 = 1000.0;
const THROUGH_WALL: f32 = 0.6;
/// The share of a muffled sound that comes straight, and not as reverb, against one in the open.
const STRAIGHT: f32 = 0.6;
/// Metres by which a sound may lie within a wall, as a shot's impact does.
const SKIN: f32 = 0.3;

/// The fields are those of a theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reverb {
    pub time: f32,
    pub strength: f32,
    pub brightness: f32,
}

impl Reverb {
    /// The engine's reverb has one level. So the straight sound is turned down, and then both up.
    fn effects(self, straight: f32) -> [Effect; 2] {
        let (mut reverb, strength) = (reverb::Reverb::new(), self.strength.max(1.0));
        reverb.set_decay_time(self.time);
        reverb.set_fc(0.02 + 0.23 * self.brightness.powi(2));
        reverb.set_dry(straight / strength);
        [Effect::Reverb(reverb), Effect::Attenuate(Attenuate::new(strength.powf(0.7)))]
    }
}

pub(super) fn set_effects(graph: &mut Graph, reverb: Option<Reverb>) {
    let mut wall = LowPassFilterEffect::default();
    wall.set_cutoff_frequency_hz(CUTOFF);
    let wall = [Effect::LowPassFilter(wall), Effect::Attenuate(Attenuate::new(THROUGH_WALL))];
    for bus in graph.sound_context.state().bus_graph_mut().buses_iter_mut() {
        let (first, straight) = match bus.name() {
            EFFECTS_BUS => (&[][..], 1.0),
            MUFFLED_BUS => (&wall[..], STRAIGHT),
            _ => continue,
        };
        while bus.effect(0).is_some() {
            bus.remove_effect(0);
        }
        let last = reverb.into_iter().flat_map(|reverb| reverb.effects(straight));
        first.iter().cloned().chain(last).for_each(|effect| bus.add_effect(effect));
    }
}

/// The bus for an effect that is heard from a place.
pub(super) fn bus_for(world: &World, at: Vector3<f32>) -> &'static str {
    let (ear, at) = (world.player.feet.at, on_floor(at));
    let is_open =
        at.distance(ear) < SKIN || world.plan.grid.sees(ear, at + (ear - at).unit() * SKIN);
    if is_open {
        EFFECTS_BUS
    } else {
        MUFFLED_BUS
    }
}

/// Moves each effect that is playing from a place to the bus that now suits it.
pub(super) fn follow_walls(graph: &mut Graph, world: &World) {
    let misplaced = |(handle, node): (Handle<Node>, &Node)| {
        let is_placed = |it: &&Sound| it.status() == Status::Playing && it.spatial_blend() > 0.0;
        let own = node.cast::<Sound>().filter(is_placed)?.audio_bus();
        let bus = bus_for(world, node.global_position());
        (own != bus && [EFFECTS_BUS, MUFFLED_BUS].contains(&own)).then_some((handle, bus))
    };
    for (handle, bus) in graph.pair_iter().filter_map(misplaced).collect::<Vec<_>>() {
        if let Some(sound) = graph[handle].cast_mut::<Sound>() {
            sound.set_audio_bus(bus.into());
        }
    }
}
