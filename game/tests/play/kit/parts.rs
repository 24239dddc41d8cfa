//! Each cause and each effect, put into a level that is being played.

use crate::rig::Rig;
use backrooms::input::Intents;
use backrooms::world::kit::*;
use backrooms::world::prelude::*;
use fyrox::scene::{base::BaseBuilder, mesh::Mesh, pivot::PivotBuilder};

fn add<T: ScriptTrait + Default>(
    rig: &mut Rig,
    at: Vector3<f32>,
    set: impl FnOnce(&mut T),
) -> Handle<Node> {
    let (mut script, root) = (T::default(), rig.play().world.root);
    set(&mut script);
    let graph = &mut rig.scene().graph;
    let node: Handle<Node> =
        PivotBuilder::new(BaseBuilder::new().with_script(script)).build(graph).to_base();
    graph[node].set_position(at);
    graph.link_nodes(node, root);
    graph.update_hierarchical_data_for_descendants(node);
    node
}

/// An empty level, a place two metres ahead of the player, and an effect that takes 10 health.
fn stage() -> (Rig, Vector3<f32>, Handle<Node>) {
    let mut rig = Rig::empty(1, 1);
    let pose = rig.play().world.player;
    let ahead = at_height(pose.feet.at + Point::from_heading(pose.heading) * 2.0, 0.0);
    let hurt = add(&mut rig, ahead, |it: &mut Health| *it.change = -10.0);
    (rig, ahead, hurt)
}

fn after(rig: &mut Rig, seconds: f32, targets: Vec<Handle<Node>>) {
    add(rig, Vector3::zeros(), |it: &mut Timer| {
        (*it.targets, *it.seconds, *it.starts_running) = (targets, seconds, true);
    });
}

#[test]
fn a_zone_signals_once_or_all_the_while_until_it_is_disarmed() {
    for (repeat, left) in [(Repeat::Once, 90.0), (Repeat::EachTime, 70.0)] {
        let (mut rig, ahead, hurt) = stage();
        let zone = add(&mut rig, ahead, |it: &mut Zone| {
            (*it.targets, *it.repeat, *it.interval) = (vec![hurt], repeat, 0.5);
        });
        rig.wait(0.5);
        assert_eq!(rig.health(), 100.0);
        rig.move_to(ahead);
        after(&mut rig, 1.1, vec![zone]);
        rig.wait(3.0);
        assert_eq!(rig.health(), left);
    }
}

#[test]
fn a_switch_is_used_or_shot_as_it_says_and_a_counter_waits_for_both() {
    let (mut rig, ahead, hurt) = stage();
    let both = add(&mut rig, ahead, |it: &mut Counter| *it.targets = vec![hurt]);
    let [used, shot] = [(Trigger::Used, 0.8), (Trigger::Shot, 2.2)].map(|(trigger, height)| {
        let at = ahead + Vector3::y() * height;
        add(&mut rig, at, |it: &mut Switch| (*it.targets, *it.trigger) = (vec![both], trigger));
        at
    });
    rig.wait(0.5);
    assert_eq!(rig.text("Prompt"), "[E] Throw the switch");
    for target in [used, shot, shot] {
        rig.aim_at(target);
        rig.fire();
        rig.wait(0.5);
    }
    assert_eq!(rig.health(), 100.0);
    rig.press_use();
    rig.wait(0.6);
    assert_eq!((rig.health(), rig.text("Prompt").as_str()), (90.0, ""));
}

#[test]
fn a_timer_heals_gives_speaks_and_rewrites_a_sign() {
    let (mut rig, ahead, _) = stage();
    let sniper =
        rig.play().content.items.iter().find(|it| *it.script.name == "Sniper").unwrap().clone();
    let sign = add(&mut rig, ahead, |it: &mut Sign| {
        (*it.text, *it.later_text, *it.height) = ("WAIT FOR IT".into(), "GO".into(), 0.2);
    });
    let effects = vec![
        sign,
        add(&mut rig, ahead, |it: &mut Health| *it.change = 25.0),
        add(&mut rig, ahead, |it: &mut Gift| *it.item = sniper.prefab),
        add(&mut rig, ahead, |it: &mut Words| *it.text = "Ring ring".into()),
    ];
    after(&mut rig, 1.0, effects);
    let width = |rig: &mut Rig| {
        let graph = &rig.scene().graph;
        let &[quad] = graph[sign].children() else { panic!("a sign has one quad") };
        graph[quad].cast::<Mesh>().unwrap().local_transform().scale().x
    };
    rig.wait(0.9);
    let before = width(&mut rig);
    assert_eq!(rig.health(), 100.0);
    rig.wait(1.5);
    assert!(rig.has_toast("Ring ring") && rig.has_toast("Got Sniper"));
    assert!(rig.health() == 125.0 && width(&mut rig) < before / 2.0);
}

#[test]
fn guards_wait_for_what_a_spawner_brings_to_be_killed() {
    let (mut rig, ahead, _) = stage();
    let prefab = rig.play().content.entities[0].prefab.clone();
    let spawner = add(&mut rig, ahead, |it: &mut Spawner| *it.prefab = prefab);
    let words = add(&mut rig, ahead, |it: &mut Words| *it.text = "All clear".into());
    add(&mut rig, ahead, |it: &mut Guards| {
        (*it.targets, *it.entities) = (vec![words], vec![spawner])
    });
    after(&mut rig, 0.3, vec![spawner]);
    after(&mut rig, 0.4, vec![spawner]);
    rig.play().run.vitals.protect(100.0);
    rig.wait(0.6);
    assert!(rig.play().world.foes.len() == 1 && !rig.has_toast("All clear"));
    rig.until(20.0, |rig| {
        let foe = rig.play().world.foes.first().copied();
        foe.inspect(|foe| rig.aim_at(foe.centre));
        rig.step(Intents { fire_pressed: true, ..Intents::default() });
        rig.has_toast("All clear")
    })
    .expect("it dies");
    // It comes back as it was, though it has no place in the catalogue.
    rig.play().world.returning[0].1 = 0.0;
    rig.until(1.0, |rig| rig.play().world.foes.len() == 1).expect("it returns");
}
