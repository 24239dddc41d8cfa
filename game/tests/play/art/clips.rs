//! A model's clips on an entity, a weapon, a chest and the exit.

use super::{look_ahead, sight, toggle_pause, worm};
use crate::editing::{named, save, script, Editor};
use crate::rig::{files, launch, Rig};
use backrooms::world::art::{clip_faults, play_clip, stop_clip, EntityClips, ItemClips, LockClips};
use backrooms::world::entities::Entity;
use backrooms::world::level::Chest;
use backrooms::world::prelude::*;
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::animation::absm::prelude::*;
use fyrox::scene::{animation::AnimationPlayer, base::BaseBuilder};
use rules::player::reach::Kind;

/// A game in which the Hound is a worm, as a designer would save it.
fn wormy() -> Rig {
    let (files, path) = (files(), "data/prefabs/entities/hound.rgs");
    worm::add_to(&files, worm::PATH, &worm::model());
    let editor = Editor::open(&files);
    let mut scene = editor.load(path);
    let own = named(&scene.graph, "hound.glb");
    scene.graph.remove_node(own);
    let model = editor.file::<Model>(worm::PATH).instantiate(&mut scene);
    let graph = &mut scene.graph;
    let figure = *script::<Entity>(graph).figure;
    graph.link_nodes(model, figure);
    let mut clips = EntityClips::default();
    let EntityClips { stand, walk, run, warn, strike, hit, die, .. } = &mut clips;
    for (field, (name, _)) in
        [stand, walk, run, warn, strike, hit, die].into_iter().zip(worm::CLIPS)
    {
        **field = name.into();
    }
    graph[model].add_script(clips);
    assert_eq!(clip_faults(path, graph), []);
    *script::<EntityClips>(graph).walk = "walk".into();
    let why = clip_faults(path, graph).remove(0).to_string();
    let place = format!("{path}, node {:?}, field walk: ", graph[model].name());
    assert!(why.starts_with(&place) && why.contains(r#""walk", only "Stand", "Walk""#), "{why}");
    *script::<EntityClips>(graph).walk = "Walk".into();
    save(&files, path, scene);
    let mut rig = Rig::start(files, launch(2, 30));
    rig.clear();
    rig.play().stage.watch_all();
    rig
}

/// The clip that has the worm's tip where it is.
fn showing(rig: &mut Rig, root: Handle<Node>) -> Option<&'static str> {
    let (_, tip) = rig.scene().graph.find_by_name(root, "Tip")?;
    let height = tip.local_transform().position().y;
    worm::CLIPS
        .into_iter()
        .chain([("Rest", 1.0)])
        .find(|clip| (clip.1 - height).abs() < 1e-3)
        .map(|clip| clip.0)
}

#[track_caller]
fn comes_to(rig: &mut Rig, root: Handle<Node>, clips: &[&str]) {
    for &clip in clips {
        // Twice running, since a change of clips passes through the heights between.
        let mut last = None;
        let held = |rig: &mut Rig| {
            std::mem::replace(&mut last, showing(rig, root)) == Some(clip) && last == Some(clip)
        };
        rig.until(30.0, held).expect(clip);
    }
}

fn worm_under(rig: &mut Rig, parent: Handle<Node>) -> Handle<Node> {
    let model = rig.engine.resource_manager.request::<Model>(worm::PATH).instantiate(rig.scene());
    rig.scene().graph.link_nodes(model, parent);
    model
}

/// One test, because each game on changed data has to load it all.
#[test]
fn clips_follow_what_their_owners_do() {
    let rig = &mut wormy();
    an_entity_acts(rig);
    a_weapon_kicks(rig);
    a_state_machine_follows_its_rules(rig);
    locks_open(rig);
}

fn an_entity_acts(rig: &mut Rig) {
    let ahead = look_ahead(rig);
    rig.play().run.vitals.protect(1000.0);
    let body = rig.spawn("Hound", on_floor(ahead), |hound| {
        (hound.asleep, *hound.health, *hound.wind_up, *hound.flees_below) =
            (true, 1000.0, 0.6, 0.0);
    });
    comes_to(rig, body, &["Stand"]);
    rig.wait(0.1);
    let skin = named(&rig.scene().graph, "Skin");
    let tip = |rig: &mut Rig| {
        sight(rig, skin).corners.into_iter().max_by(|a, b| a.y.total_cmp(&b.y)).unwrap()
    };
    let (before, scale) = (tip(rig), rig.scene().graph[skin].up_vector().norm());
    assert!((before.y - 1.1 * scale).abs() < 0.05, "{before}");
    toggle_pause(rig);
    let paused = tip(rig);
    rig.wait(0.3);
    assert_eq!(tip(rig), paused);
    toggle_pause(rig);
    assert!((tip(rig) - paused).norm() > 0.01);

    let centre = rig.foe(body).unwrap().centre;
    rig.aim_at(centre);
    rig.fire();
    comes_to(rig, body, &["Hit", "Warn", "Strike"]);
    let (from, way) = rig.lane();
    rig.move_to(at_height(from + way * 14.0, 0.0));
    comes_to(rig, body, &["Run"]);
    rig.clear();

    let ahead = look_ahead(rig);
    let blind =
        rig.spawn("Hound", on_floor(ahead), |hound| (*hound.sight, *hound.hearing) = (1.0, 0.0));
    comes_to(rig, blind, &["Walk"]);
    rig.clear();

    let frail =
        rig.spawn("Hound", on_floor(ahead), |hound| (hound.asleep, *hound.health) = (true, 1.0));
    let centre = rig.foe(frail).unwrap().centre;
    rig.aim_at(centre);
    rig.fire();
    comes_to(rig, frail, &["Die"]);
    let gone = rig.until(5.0, |rig| !rig.scene().graph.is_valid_handle(frail)).unwrap();
    assert!(gone > 1.8, "its clip and then its fading took {gone} s");
}

fn a_weapon_kicks(rig: &mut Rig) {
    let graph = &mut rig.scene().graph;
    let hand = *script::<backrooms::world::player::Hands>(graph).hand;
    let held = *graph[hand].children().last().unwrap();
    let (model, mut clips) = (worm_under(rig, held), ItemClips::default());
    (*clips.idle, *clips.fire) = ("Stand".into(), "Strike".into());
    rig.scene().graph[model].add_script(clips);
    comes_to(rig, model, &["Stand"]);
    rig.fire();
    comes_to(rig, model, &["Strike", "Stand"]);
}

fn a_state_machine_follows_its_rules(rig: &mut Rig) {
    let root = rig.play().world.root;
    let model = worm_under(rig, root);
    let graph = &mut rig.scene().graph;
    let player = graph.find_by_name(model, "AnimationPlayer").unwrap().0;
    let (clips, mut layer) =
        (graph[player].cast::<AnimationPlayer>().unwrap().animations(), MachineLayer::new());
    let [calm, cross] = ["Stand", "Warn"].map(|name| {
        let pose =
            layer.add_node(PoseNode::make_play_animation(clips.find_by_name_ref(name).unwrap().0));
        layer.add_state(State::new(name, pose))
    });
    layer.set_entry_state(calm);
    layer.add_transition(Transition::new("Rouse", calm, cross, 0.1, "angry"));
    layer.add_transition(Transition::new("Soothe", cross, calm, 0.1, "calm"));
    let mut machine = Machine::new();
    machine.layers_mut()[0] = layer;
    machine
        .set_parameter("angry", Parameter::Rule(false))
        .set_parameter("calm", Parameter::Rule(false));
    let machine = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new())
        .with_machine(machine)
        .with_animation_player(player.to_variant())
        .build(graph);
    graph.link_nodes(machine, model);
    assert!(backrooms::world::art::missing_clip(graph, model, "Walk")
        .unwrap()
        .contains(r#"("angry", "calm")"#));
    for (rule, clip) in [("angry", "Warn"), ("calm", "Stand")] {
        play_clip(&mut rig.scene().graph, model, rule, true).unwrap();
        comes_to(rig, model, &[clip]);
    }

    let model = worm_under(rig, root);
    assert_eq!(play_clip(&mut rig.scene().graph, model, "Hit", false), Some(1.0));
    comes_to(rig, model, &["Hit"]);
    stop_clip(&mut rig.scene().graph, model, "Hit");
    comes_to(rig, model, &["Rest"]);
}

fn locks_open(rig: &mut Rig) {
    for kind in [Kind::Chest, Kind::Exit] {
        let lock = rig.approach(kind).node;
        let (model, mut clips) = (worm_under(rig, lock), LockClips::default());
        *clips.open = "Strike".into();
        rig.scene().graph[model].add_script(clips);
        comes_to(rig, model, &["Rest"]);
        let lid = |rig: &mut Rig| {
            let graph = &rig.scene().graph;
            graph[lock]
                .try_get_script::<Chest>()
                .map(|chest| graph[*chest.lid].local_transform().matrix())
        };
        let shut = lid(rig);
        rig.play().world.unlock(lock);
        comes_to(rig, model, &["Strike"]);
        assert_eq!(lid(rig), shut);
    }
}
