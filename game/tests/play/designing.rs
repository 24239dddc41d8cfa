//! New things by files alone.

use crate::editing::{edit, named, save, script, Editor};
use crate::rig::{files, launch, Rig};
use backrooms::data::Files;
use backrooms::host::launch::Launch;
use backrooms::world::content::listed;
use backrooms::world::entities::Entity;
use backrooms::world::habits::{Sense, Stimulus};
use backrooms::world::items::Item;
use backrooms::world::level::{Catalogue, Level};
use backrooms::world::prelude::*;
use rules::player::reach::Kind;

/// Opens a prefab, changes it, saves it under a new name, and lists that in a catalogue.
fn add(files: &Files, from: &str, to: &str, catalogue: &str, change: impl FnOnce(&mut Graph)) {
    let mut scene = Editor::open(files).load(from);
    change(&mut scene.graph);
    save(files, to, scene);
    let prefab = Some(Editor::open(files).file(to));
    edit(files, catalogue, |graph| script::<Catalogue>(graph).prefabs.push(prefab));
}

#[test]
fn the_manuals_sleeper_lets_one_creep_by_and_rushes_at_one_who_walks() {
    let files = files();
    let [from, to] = ["faceling", "sleeper"].map(|it| format!("data/prefabs/entities/{it}.rgs"));
    add(&files, &from, &to, "data/catalogues/entities.rgs", |graph| {
        *script::<Entity>(graph).name = "Sleeper".into();
        for (name, notices, within) in
            [("A glance", Stimulus::Near, 12.0), ("A stare", Stimulus::Noise, 8.0)]
        {
            let node = named(graph, name);
            let sense = graph[node].try_get_script_mut::<Sense>().unwrap();
            (*sense.notices, *sense.within, *sense.after) = (notices, within, 0.0);
        }
    });
    let mut rig = Rig::start(files, launch(2, 1));
    let (from, way) = rig.lane();
    let is_hurt = [true, false].map(|creep| {
        rig.clear();
        rig.move_to(at_height(from, 0.0));
        rig.aim_at(at_height(from + way, 1.6));
        rig.spawn_wired("Sleeper", from + way * 5.0 + way.right(), |it| *it.hearing = 1.0);
        rig.hold(backrooms::input::Intents { forward: 1.0, creep, ..Default::default() }, 1.2);
        rig.wait(2.0);
        rig.health() < 100.0
    });
    assert_eq!(is_hurt, [false, true]);
}

#[test]
fn a_new_entity_and_a_new_weapon_are_met_in_play() {
    let files = files();
    let (hound, wolf) = ("data/prefabs/entities/hound.rgs", "data/prefabs/entities/test_wolf.rgs");
    add(&files, hound, wolf, "data/catalogues/entities.rgs", |graph| {
        let entity = script::<Entity>(graph);
        (*entity.name, *entity.first_level, *entity.health) = ("Wolf".into(), 7, 333.0);
        *entity.health_growth = 0.0;
    });
    let (sniper, railgun) =
        ("data/prefabs/items/sniper.rgs", "data/prefabs/items/test_railgun.rgs");
    add(&files, sniper, railgun, "data/catalogues/items.rgs", |graph| {
        let item = script::<Item>(graph);
        (*item.name, *item.damage, *item.loot_weight) = ("Railgun".into(), 333.0, 1000);
    });

    let mut rig = Rig::start(files, launch(1, 7));
    rig.play().run.vitals.protect(100.0);
    let chest = rig.approach(Kind::Chest);
    rig.press_use();
    let answer = rig.play().question(chest).key.whole().unwrap();
    rig.type_text(&format!("{answer}\n"));
    rig.until(2.0, |rig| rig.has_toast("Got Railgun")).unwrap();
    rig.step(backrooms::input::Intents { slot: Some(1), ..Default::default() });
    rig.wait(0.5);

    let kind = rig.play().content.entities.len() - 1;
    let wolf = *rig.play().world.foes.iter().find(|foe| foe.kind == kind).unwrap();
    let grid = rig.play().world.plan.grid.clone();
    let cell = grid.cell_at(on_floor(wolf.centre));
    rig.move_to(at_height(grid.centre(cell.beside(grid.open_sides(cell).next().unwrap())), 0.0));
    let centre = rig.foe(wolf.body).unwrap().centre;
    rig.aim_at(centre);
    rig.fire();
    assert!(rig.has_toast("Wolf fades away"));
}

#[test]
fn a_new_level_and_a_new_prop_are_played() {
    let files = files();
    let (barrel, drum) = ("data/prefabs/props/barrel.rgs", "data/prefabs/props/drum.rgs");
    add(&files, barrel, drum, "data/catalogues/props.rgs", |_| {});
    edit(&files, "data/catalogues/levels.rgs", |graph| {
        let last = crate::editing::named(graph, "The Final End");
        let (mut node, parent) = (graph[last].clone_box(), graph[last].parent());
        node.set_name("Encore");
        let level = node.try_get_script_mut::<Level>().unwrap();
        (*level.size, *level.theme) = (11, None);
        let level = graph.add_node(node);
        graph.link_nodes(level, parent);
    });
    let last = crate::rig::content().last_level() + 1;
    let mut rig = Rig::start(files, launch(1, last));
    assert_eq!(
        [rig.text("Level"), rig.text("LevelName")],
        [&format!("LEVEL {last} / {last}"), "Encore"]
    );
    let (plan, kinds) =
        (rig.play().world.plan.clone(), listed(&rig.play().content.maze.props).len());
    assert!(plan.grid.open.rows() == 11 && plan.props.iter().any(|prop| prop.kind == kinds - 1));
}

#[test]
fn a_change_to_the_base_entity_reaches_every_type_that_has_not_overridden_it() {
    let files = files();
    edit(&files, "data/prefabs/entities/base.rgs", |graph| {
        let base = script::<Entity>(graph);
        (*base.return_time, *base.speed) = (123.0, 0.5);
    });
    for entity in &Rig::start(files, Launch::default()).play().content.entities {
        assert!(*entity.script.return_time == 123.0 && *entity.script.speed > 2.0);
    }
}

#[test]
fn the_showroom_holds_its_entities_and_items_and_is_safe_to_stand_in() {
    let scene = Some("data/scenes/showroom.rgs".to_owned());
    let editor = Editor::open(&files());
    let showroom = editor.load("data/scenes/showroom.rgs");
    let count =
        |has: fn(&Node) -> bool| showroom.graph.linear_iter().filter(|node| has(node)).count();
    let placed =
        [count(|node| node.has_script::<Entity>()), count(|node| node.has_script::<Item>())];
    assert!(placed.iter().all(|&count| count > 1));
    for seed in 0..3 {
        let mut rig = Rig::start(
            files(),
            Launch { scene: scene.clone(), seed: Some(seed), ..Launch::default() },
        );
        rig.wait(10.0);
        let play = rig.play();
        let lying = play.world.locks.iter().filter(|lock| lock.usable.kind == Kind::Pickup).count();
        assert_eq!([play.world.foes.len(), lying], placed);
        assert_eq!(
            (play.run.vitals.health, play.world.plan.grid.open_cells().count()),
            (100.0, 49)
        );
    }
}
