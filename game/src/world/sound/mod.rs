//! Plays what the events ask for.

mod acoustics;
mod footsteps;

pub use acoustics::{Reverb, MUFFLED_BUS};
pub use footsteps::Footsteps;

use crate::input::settings::{share, Settings};
use crate::world::play::World;
use crate::world::prelude::*;
use fyrox::scene::sound::{Sound, SoundBuilder};
use fyrox_sound::{bus::AudioBus, context::DistanceModel, source::Status};

/// The names that a sound node's Audio Bus field can take.
pub const MUSIC_BUS: &str = "Music";
pub const EFFECTS_BUS: &str = "Effects";
/// Sounds that can play at once. With no audio device none ever finishes, so they are pooled.
const VOICES: usize = 24;
/// Metres within which a sound is at full volume, and beyond which it is not played.
const NEAR: f32 = 4.0;
pub const EARSHOT: f32 = 45.0;
/// Updates from one look at what lies behind walls to the next.
const LOOKING: u32 = 8;
/// A gain far below hearing. The hum never falls below it on either bus, as a reverb that is left
/// to die away fills with numbers so small that processors are very slow with them.
const FLOOR: f32 = 1e-6;

script! {
    /// The sounds that belong to no prefab, and the volumes.
    #[type_uuid(id = "88cd8426-5d03-49c4-913d-be1987b615a4")]
    pub struct Sounds {
        /// From 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub music_volume: Tunable<f32>,
        /// From 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub effects_volume: Tunable<f32>,
        /// The hum's volume under a lamp, from 0 to 1. It falls away in the dark.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub hum_volume: Tunable<f32>,
        /// Loops all the time.
        pub music: Clip,
        /// The lamps' loop.
        pub hum: Clip,
        /// A button is pressed.
        pub click: Clip,
        /// A right answer.
        pub right: Clip,
        /// A wrong answer.
        pub wrong: Clip,
        /// The player loses health.
        pub hurt: Clip,
        /// The player hits an entity.
        pub hit: Clip,
        /// The player gains an item.
        pub pickup: Clip,
        /// The scream of a jumpscare.
        pub jumpscare: Clip,
        /// The player dies.
        pub game_over: Clip,
        /// The player leaves the last level.
        pub escape: Clip,
    }
}

impl ScriptTrait for Sounds {}

pub struct Mixer {
    voices: Vec<Handle<Sound>>,
    next: usize,
    music: Handle<Sound>,
    hum: Handle<Sound>,
    reverb: Option<Reverb>,
    updates: u32,
}

impl Mixer {
    pub fn new(graph: &mut Graph, sounds: &Sounds) -> Self {
        {
            let mut state = graph.sound_context.state();
            state.set_distance_model(DistanceModel::ExponentDistance);
            let buses = state.bus_graph_mut();
            let primary = buses.primary_bus_handle();
            buses.add_bus(AudioBus::new(MUSIC_BUS.into()), primary);
            let effects = buses.add_bus(AudioBus::new(EFFECTS_BUS.into()), primary);
            buses.add_bus(AudioBus::new(MUFFLED_BUS.into()), effects);
        }
        acoustics::set_effects(graph, None);
        let source = |bus: &str| SoundBuilder::new(BaseBuilder::new()).with_audio_bus(bus.into());
        let mut looping = |clip: &Clip, bus, gain| {
            let builder =
                source(bus).with_buffer((**clip).clone()).with_gain(gain).with_looping(true);
            let node = builder.with_status(Status::Playing).build(graph);
            graph[node].set_spatial_blend(0.0);
            node
        };
        let music = looping(&sounds.music, MUSIC_BUS, 1.0);
        let hum = looping(&sounds.hum, EFFECTS_BUS, FLOOR);
        looping(&sounds.hum, MUFFLED_BUS, FLOOR);
        let voices =
            (0..VOICES).map(|_| source(EFFECTS_BUS).with_radius(NEAR).build(graph)).collect();
        Self { voices, next: 0, music, hum, reverb: None, updates: 0 }
    }

    /// The player's volumes multiply the designer's.
    pub fn set_volumes(&self, graph: &mut Graph, sounds: &Sounds, settings: &Settings) {
        for bus in graph.sound_context.state().bus_graph_mut().buses_iter_mut() {
            let (designed, chosen) = match bus.name() {
                MUSIC_BUS => (*sounds.music_volume, settings.music),
                EFFECTS_BUS => (*sounds.effects_volume, settings.effects),
                MUFFLED_BUS => continue,
                _ => (1.0, settings.volume),
            };
            // Squared, so that each step sounds about as large as the next.
            bus.set_gain(designed * share(chosen).powi(2));
        }
    }

    /// Loops a clip in place of the one that is playing.
    pub fn set_music(&self, graph: &mut Graph, clip: &Option<SoundBufferResource>) {
        let music = &mut graph[self.music];
        if music.buffer() != *clip {
            music.set_buffer(clip.clone());
            music.set_playback_time(0.0);
            music.play();
        }
    }

    pub fn stop_effects(&self, graph: &mut Graph) {
        self.voices.iter().for_each(|&voice| graph[voice].stop());
    }

    /// Suits the loops and the buses to where the player stands. Outside a level there is no `world`.
    pub fn update(&mut self, graph: &mut Graph, sounds: &Sounds, world: Option<&World>) {
        let heard = 1.0 - world.map_or(0.0, |world| world.silence);
        let lamplight = world.map_or(0.0, |it| it.light.brightness(it.player.feet.at).min(1.0));
        let hum = (*sounds.hum_volume * lamplight * heard).max(FLOOR);
        for (sound, goal, step) in [(self.hum, hum, 0.01), (self.music, heard, 0.05)] {
            let gain = approach(graph[sound].gain(), goal, step);
            if gain != graph[sound].gain() {
                graph[sound].set_gain(gain);
            }
        }
        let reverb = world.and_then(|world| world.reverb);
        if std::mem::replace(&mut self.reverb, reverb) != reverb {
            acoustics::set_effects(graph, reverb);
        }
        self.updates = (self.updates + 1) % LOOKING;
        if let Some(world) = world.filter(|_| self.updates == 0) {
            acoustics::follow_walls(graph, world);
        }
    }

    pub fn handle(&mut self, graph: &mut Graph, event: &Event, sounds: &Sounds, world: &mut World) {
        let ear = world.player.eye;
        let (clip, at, gain) = match event {
            Event::Sound { clip, at, gain } => (Some(clip), *at, *gain),
            Event::Hurt { .. } => (sounds.hurt.as_ref(), None, 1.0),
            Event::HitLanded => (sounds.hit.as_ref(), None, 0.6),
            Event::Jumpscare { .. } => (sounds.jumpscare.as_ref(), None, 1.0),
            _ => return,
        };
        if clip.is_none() || at.is_some_and(|at| at.metric_distance(&ear) > EARSHOT) {
            return;
        }
        let mut in_turn = (0..VOICES).map(|n| (self.next + n) % VOICES);
        let idle = in_turn.find(|&voice| graph[self.voices[voice]].status() != Status::Playing);
        let index = idle.unwrap_or(self.next);
        self.next = (index + 1) % VOICES;

        let voice = &mut graph[self.voices[index]];
        voice.set_buffer(clip.cloned());
        voice.set_spatial_blend(f32::from(at.is_some()));
        voice.set_position(at.unwrap_or(ear));
        voice.set_gain(gain);
        voice.set_audio_bus(at.map_or(EFFECTS_BUS, |at| acoustics::bus_for(world, at)).into());
        // No two steps or shots sound quite alike.
        voice.set_pitch(rand::Rng::gen_range(&mut world.effects, 0.97..1.03));
        voice.set_playback_time(0.0);
        voice.play();
    }
}
