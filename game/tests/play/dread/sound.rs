//! These listen to what the engine's mixer puts out.

use crate::rig::{files, launch, Rig};
use backrooms::host::headless::STEP;
use backrooms::input::Intents;
use backrooms::world::content::script_of;
use backrooms::world::prelude::*;
use backrooms::world::sound::Footsteps;
use fyrox::scene::sound::{Sound, Status};
use fyrox_sound::engine::{SoundEngine, State};
use fyrox_sound::{buffer::SoundBuffer, context::SoundContext, source::SoundSourceBuilder};

const RATE: f32 = 44100.0;

fn clip(rig: &mut Rig, name: &str) -> SoundBufferResource {
    let clip =
        rig.engine.resource_manager.request::<SoundBuffer>(format!("data/sounds/{name}.ogg"));
    fyrox::core::futures::executor::block_on(clip).expect(name)
}

fn play(rig: &mut Rig, name: &str, at: Option<Point>) {
    let (clip, at) = (clip(rig, name), at.map(|at| at_height(at, 1.6)));
    rig.play().events.push(Event::Sound { clip, at, gain: 1.0 });
    rig.wait(2.0 * STEP);
}

/// The first seconds of a sound, through a copy of the game's buses, on the one that it was given.
fn listen(rig: &mut Rig, name: &str, at: Option<Point>, seconds: f32) -> Vec<f32> {
    let sounds = rig.scene().graph.linear_iter_mut().filter_map(|it| it.cast_mut::<Sound>());
    sounds.for_each(Sound::stop);
    play(rig, name, at);
    let (clip, graph) = (clip(rig, name), &rig.scene().graph);
    let mut voices = graph.linear_iter().filter_map(|it| it.cast::<Sound>());
    let bus = voices.find(|it| it.status() == Status::Playing).expect(name).audio_bus();
    let source = SoundSourceBuilder::new().with_buffer(clip).with_bus(bus);
    let source = source.with_status(Status::Playing).with_spatial_blend_factor(0.0);
    let (engine, context) = (SoundEngine::without_device(), SoundContext::new());
    *context.state().bus_graph_mut() = graph.sound_context.state().bus_graph_ref().clone();
    context.state().add_source(source.build().unwrap());
    engine.state().add_context(context);
    let (mut heard, mut block) = (Vec::new(), vec![(0.0, 0.0); State::render_buffer_len()]);
    while (heard.len() as f32) < seconds * RATE {
        engine.state().render(&mut block);
        heard.extend(block.iter().map(|it| it.0));
    }
    heard
}

fn level(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(|it| it * it).sum::<f32>().sqrt()
}

fn is_playing(rig: &mut Rig, clip: &SoundBufferResource) -> usize {
    let sounds = rig.scene().graph.linear_iter().filter_map(|it| it.cast::<Sound>());
    sounds.filter(|it| it.status() == Status::Playing && it.buffer().as_ref() == Some(clip)).count()
}

#[test]
fn a_sound_rings_on_among_the_pools_and_dies_at_once_in_the_library() {
    let tail = |number| {
        let heard = listen(&mut Rig::empty(1, number), "click", None, 1.2);
        let (first, rest) = heard.split_at(RATE as usize / 2);
        level(rest.to_vec()) / level(first.to_vec())
    };
    let (pools, library) = (tail(14), tail(20));
    assert!(pools > 0.1 && library < 0.005, "{pools} and {library}");
}

#[test]
fn a_wall_takes_the_treble_and_some_of_the_rest() {
    let mut rig = Rig::empty(2, 4);
    let ((from, way), across) = (rig.lane(), rig.across_a_wall());
    let mut hear = |(from, to): (Point, Point)| {
        rig.move_to(at_height(from, 0.0));
        let heard = listen(&mut rig, "cue_hound", Some(to), 2.5);
        let whole = level(heard.clone());
        (whole, level(heard.windows(2).map(|pair| pair[1] - pair[0])) / whole)
    };
    let (open, walled) = (hear((from, from + way * 7.5)), hear(across));
    assert!((0.15..0.6).contains(&(walled.0 / open.0)), "{walled:?} {open:?}");
    assert!(walled.1 < open.1 * 0.6, "{walled:?} {open:?}");
}

#[test]
fn the_heart_is_heard_at_low_health_and_quickens_but_not_in_peaceful_mode() {
    let beats = |health, peaceful| {
        let mut rig = Rig::empty(1, 1);
        (rig.play().run.vitals.health, rig.play().settings.peaceful) = (health, peaceful);
        rig.wait(4.0);
        let beat = clip(&mut rig, "heartbeat");
        is_playing(&mut rig, &beat)
    };
    let heard = [beats(41.0, false), beats(35.0, false), beats(3.0, false), beats(3.0, true)];
    assert_eq!(heard, [0, 3, 7, 0]);
}

#[test]
fn each_type_has_steps_of_its_own_that_are_heard_only_as_it_walks() {
    let mut rig = Rig::empty(2, 30);
    let steps = |entry: &backrooms::world::content::Entry<_>| {
        script_of::<Footsteps>(&entry.prefab).and_then(|it| (*it.sound).clone())
    };
    let all: Vec<_> = rig.play().content.entities.iter().take(12).filter_map(steps).collect();
    assert!(all.len() == 12 && (1..12).all(|n| !all[..n].contains(&all[n])));

    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    let claws = clip(&mut rig, "claws_clicking");
    for asleep in [true, false] {
        rig.spawn("Hound", from + way * (9.0 + 3.0 * f32::from(asleep)), |it| it.asleep = asleep);
        rig.fire();
        rig.wait(1.5);
        assert_eq!(is_playing(&mut rig, &claws) >= 2, !asleep);
    }
}

#[test]
fn with_the_sound_off_cues_are_captioned_with_their_side_and_nothing_else_is() {
    let mut rig = Rig::start(files(), launch(2, 4));
    rig.clear();
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    rig.aim_at(at_height(from + way, 1.6));
    play(&mut rig, "cue_hound", Some(from + way * 9.0));
    assert!(!rig.shows("Captions"));
    rig.play().settings.volume = 0;
    play(&mut rig, "hound_voice", Some(from + way * 3.0));
    play(&mut rig, "cue_hound", Some(from + way * 9.0));
    assert_eq!(rig.text("Captions"), "SNIFFING ↑ ahead");
    rig.tap(Intents { look: [std::f32::consts::FRAC_PI_2, 0.0], ..Intents::default() });
    assert_eq!(rig.text("Captions"), "SNIFFING ← left");

    // Nearer sounds never crowd a cue out.
    rig.play().settings.captions = true;
    for name in ["hound_voice", "chest", "door", "impact"] {
        play(&mut rig, name, Some(from + way * 2.0));
    }
    assert!(rig.text("Captions").starts_with("SNIFFING ← left\n"));
}
