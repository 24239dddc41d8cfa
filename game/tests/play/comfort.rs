//! Flashes, scares, head bob, captions, peaceful mode and the map.

use crate::rig::{files, launch, Rig};
use crate::settings::choose;
use backrooms::drawing::{light_of, Tint};
use backrooms::input::Intents;
use backrooms::world::prelude::*;
use fyrox::gui::{brush::Brush, image::Image};
use fyrox::scene::light::point::PointLight;
use rules::player::reach::Kind;
use std::collections::HashMap;

/// Updates in a second.
const SECOND: usize = 60;

/// How bright each thing is that can flash: lights near the player, flinches and overlays.
fn glare(rig: &mut Rig) -> HashMap<String, f32> {
    fn visit(
        graph: &Graph,
        node: &Node,
        eye: Vector3<f32>,
        share: f32,
        all: &mut HashMap<String, f32>,
    ) {
        let tint = node.try_get_script::<Tint>().copied().unwrap_or_default();
        let share = share * tint.brightness * tint.opacity * f32::from(node.visibility());
        let light = node.cast::<PointLight>().map_or(0.0, |light| light_of(light).0.max() * share);
        let near = node.global_position().metric_distance(&eye) < 28.0;
        all.insert(node.handle().to_string(), if near { light + tint.flash } else { f32::MAX });
        node.children().iter().for_each(|&child| visit(graph, &graph[child], eye, share, all));
    }
    let (mut all, eye) = (HashMap::new(), rig.play().world.player.eye);
    let graph = &rig.scene().graph;
    visit(graph, &graph[graph.root()], eye, 1.0, &mut all);
    for widget in rig.ui().linear_iter().filter(|w| w.name().ends_with("Flash")) {
        let Brush::Solid(colour) = widget.background() else { continue };
        all.insert(
            widget.name().into(),
            f32::from(colour.a) / 255.0 * f32::from(widget.visibility()),
        );
    }
    all
}

/// The updates at which something brightens by a tenth, in ten seconds of firing at a pack that
/// bites back, under a flickering lamp. What brightens within three updates is one flash.
fn flashes(rig: &mut Rig, weapon: &str) -> Vec<usize> {
    rig.clear();
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    rig.equip(weapon);
    for metres in [3.0, 5.0, 7.0] {
        rig.spawn("Hound", from + way * metres, |hound| {
            (*hound.health, *hound.jumpscare_chance) = (10_000.0, 100);
        });
    }
    let (lamp, root) = ((*rig.play().content.maze.flickering_lamp).clone(), rig.play().world.root);
    let lamp = fyrox::resource::model::ModelResourceExtension::instantiate_at(
        &lamp.unwrap(),
        rig.scene(),
        at_height(from, 0.0),
        UnitQuaternion::identity(),
    );
    rig.scene().graph.link_nodes(lamp, root);
    rig.wait(0.5);
    let (mut before, mut starts) = (glare(rig), Vec::new());
    for update in 0..10 * SECOND {
        let play = rig.play();
        play.run.vitals.health = 150.0;
        play.run
            .inventory
            .add(play.content.fresh(play.run.inventory.held().unwrap().item))
            .unwrap();
        play.events.extend((update % 7 == 0).then_some(Event::Hurt { from: None }));
        rig.aim_at(at_height(from + way * 4.0, 0.7));
        rig.step(Intents { fire_pressed: true, fire_held: true, ..Intents::default() });
        let now = glare(rig);
        let rises = |(name, &now): (&String, &f32)| {
            now < f32::MAX && now - before.get(name).copied().unwrap_or(0.0) > 0.1
        };
        if now.iter().any(rises) && starts.last().is_none_or(|last| update - last > 3) {
            starts.push(update);
        }
        before = now;
    }
    starts
}

#[test]
fn under_sustained_fire_and_damage_nothing_flashes_over_three_times_a_second() {
    let mut rig = Rig::empty(2, 30);
    let items = rig.play().content.items.clone();
    for item in items.iter().filter(|item| *item.script.name != "Bandage") {
        let starts = flashes(&mut rig, &item.script.name);
        let crowded = starts.windows(4).find(|four| four[3] - four[0] <= SECOND);
        assert!(starts.len() > 10 && crowded.is_none(), "{}: {starts:?}", *item.script.name);
    }
}

#[test]
fn with_flashes_and_jumpscares_off_there_are_none() {
    let mut rig = Rig::empty(2, 30);
    choose(&mut rig, "Comfort", &["Choice1", "Choice2"]);
    for weapon in ["Assault Rifle", "RPG", "Flamethrower"] {
        assert_eq!(flashes(&mut rig, weapon), [0; 0], "{weapon}");
    }
    rig.play().events.push(Event::Jumpscare { likeness: Default::default() });
    assert_eq!(rig.until(1.0, |rig| rig.campaign().hit_effects.is_scaring()), None);
}

#[test]
fn with_head_bob_off_the_eye_stays_level() {
    let mut rig = Rig::empty(2, 30);
    let bob = |rig: &mut Rig| {
        let (from, way) = rig.lane();
        rig.move_to(at_height(from, 0.0));
        rig.aim_at(at_height(from + way * 9.0, 1.6));
        let heights = (0..SECOND).map(|_| {
            rig.step(Intents { forward: 1.0, ..Intents::default() });
            let mut nodes = rig.scene().graph.linear_iter();
            nodes.find(|node| node.is_camera()).unwrap().local_transform().position().y.to_bits()
        });
        heights.collect::<std::collections::HashSet<_>>().len() > 1
    };
    assert!(bob(&mut rig));
    choose(&mut rig, "Comfort", &["Choice3"]);
    assert!(!bob(&mut rig));
}

#[test]
fn captions_name_a_sound_and_follow_its_direction() {
    let mut rig = Rig::empty(2, 30);
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    rig.aim_at(at_height(from + way * 9.0, 1.6));
    rig.spawn("Hound", from + way * 9.0, |hound| (hound.asleep, *hound.speed) = (true, 0.1));
    assert_eq!(rig.until(12.0, |rig| rig.shows("Captions")), None);
    choose(&mut rig, "Comfort", &["Choice4"]);
    rig.until(12.0, |rig| rig.text("Captions").contains("HOUND VOICE ↑ ahead")).unwrap();
    rig.tap(Intents { look: [std::f32::consts::FRAC_PI_2, 0.0], ..Intents::default() });
    assert!(rig.text("Captions").contains("HOUND VOICE ← left"));
}

#[test]
fn peaceful_mode_has_no_entities_on_this_level_or_the_next() {
    let mut rig = Rig::start(files(), launch(2, 30));
    assert!(rig.play().world.foes.len() > 5);
    choose(&mut rig, "Comfort", &["Choice5"]);
    assert_eq!(rig.until(1.0, |rig| !rig.play().world.foes.is_empty()), None);
    rig.answer(Kind::Exit, 0);
    rig.ui_interval = 30;
    assert_eq!(rig.until(200.0, |rig| !rig.play().world.foes.is_empty()), None);
    assert_eq!(rig.play().run.level, 31);
}

#[test]
fn the_map_shows_only_what_has_been_seen_and_is_blank_on_a_new_level() {
    let mut rig = Rig::empty(2, 30);
    // The pixels of the map that show anything, and those of the exit's red.
    let drawn = |rig: &mut Rig| {
        rig.tap(Intents { map: true, ..Intents::default() });
        let picture = rig.ui().linear_iter().find(|w| w.name() == "MapPicture").unwrap();
        assert!(picture.is_globally_visible());
        let texture = (*picture.cast::<Image>().unwrap().texture).clone().unwrap();
        rig.tap(Intents { map: true, ..Intents::default() });
        let pixels = texture.data_ref().data().to_vec();
        let known = pixels.chunks(4).filter(|pixel| pixel[3] > 0).count();
        (
            known as f32 * 4.0 / pixels.len() as f32,
            pixels.chunks(4).any(|p| p[0] == 255 && p[1] < 99),
        )
    };
    let at_start = drawn(&mut rig);
    assert!((0.005..0.1).contains(&at_start.0) && !at_start.1 && !rig.shows("Map"));
    rig.approach(Kind::Exit);
    let at_exit = drawn(&mut rig);
    assert!(at_exit.0 > at_start.0 && at_exit.1);
    rig.answer(Kind::Exit, 0);
    rig.wait(3.0);
    assert!(rig.play().run.level == 31 && !drawn(&mut rig).1);
}
