//! A level's rules, and its own entities, loot and chest.

use crate::editing::{edit, named, script, Editor};
use crate::rig::{files, launch, Rig};
use backrooms::input::Intents;
use backrooms::world::kit::Rule;
use backrooms::world::level::Level;
use backrooms::world::prelude::*;
use rules::player::reach::Kind;

#[test]
fn a_level_has_its_own_rule_entities_loot_chest_and_extras_unless_the_run_is_classic() {
    let (files, rule) = (files(), "data/rules/empty.rgs");
    let editor = Editor::open(&files);
    let prefab = |name: &str| Some(editor.file(&format!("data/prefabs/{name}.rgs")));
    edit(&files, rule, |graph| {
        let rule = script::<Rule>(graph);
        (*rule.name, *rule.speed, *rule.gravity) = ("Wading".into(), 0.5, 0.5);
        (*rule.time_limit, *rule.torch) = (5.0, prefab("parts/torch"));
    });
    edit(&files, "data/catalogues/levels.rgs", |graph| {
        let lobby = named(graph, "The Lobby");
        let level = graph[lobby].try_get_script_mut::<Level>().unwrap();
        (*level.rooms, *level.rules) = (vec![], vec![Some(editor.file(rule))]);
        (*level.own_entities, *level.own_loot) =
            (vec![prefab("entities/gunner")], vec![prefab("items/rpg")]);
        *level.newcomer = None;
        (*level.extras, *level.own_chest) = (vec![prefab("items/sniper")], prefab("world/chest"));
    });
    let mut rig = Rig::start(files, launch(1, 1));
    let mut measure = |classic| {
        (rig.play().run.classic, rig.play().needs_building) = (classic, true);
        rig.wait(0.1);
        let (content, foes) = (rig.play().content.clone(), rig.play().world.foes.clone());
        let graph = &rig.scene().graph;
        let gunners = foes.iter().all(|foe| graph[foe.body].name() == "Gunner");
        let torch = graph.find_by_name_from_root("Torch").is_some();
        let gravity = graph.physics.gravity.y;
        let world = &rig.play().world;
        let rockets = (world.plan.chests.iter())
            .all(|it| *content.items[it.loot.unwrap()].script.name == "RPG");
        let lying = world.locks.iter().any(|lock| lock.usable.kind == Kind::Pickup);
        let banner = rig.text("Banner") == "Wading 0:05";
        assert_eq!([gunners, torch, rockets, lying, banner], [!classic; 5]);
        rig.clear();
        let from = rig.position();
        rig.hold(Intents { forward: 1.0, ..Intents::default() }, 1.0);
        let walked = rig.position().distance(from);
        rig.wait(6.5);
        (walked, gravity, rig.health())
    };
    let (own, classic) = (measure(false), measure(true));
    assert!((own.0 / classic.0 - 0.5).abs() < 0.05, "{own:?}, {classic:?}");
    assert_eq!((own.1 * 2.0, own.2, classic.2), (classic.1, 90.0, 100.0));
}

#[test]
fn an_entity_that_comes_back_keeps_clear_of_the_start_and_the_exit() {
    let mut rig = Rig::empty(1, 1);
    let plan = rig.play().world.plan.clone();
    let [from_start, from_exit] =
        [plan.start, plan.exit].map(|spot| plan.grid.distances(spot.cell));
    rig.move_to(at_height(plan.grid.centre(plan.entity_cells()[0]), 0.0));
    for _ in 0..40 {
        rig.play().world.returning.push((0, 0.0));
        rig.until(0.2, |rig| !rig.play().world.foes.is_empty()).unwrap();
        let cell = plan.grid.cell_at(on_floor(rig.play().world.foes[0].centre));
        assert!(from_start.to(cell) >= Some(7) && from_exit.to(cell) >= Some(4), "{cell:?}");
        rig.clear();
    }
}

#[test]
fn an_entity_with_a_picture_of_its_own_shows_that_in_its_jumpscare() {
    let mut rig = Rig::empty(1, 1);
    let portrait = rig.play().content.entities.iter().find_map(|it| (*it.script.portrait).clone());
    let pose = rig.play().world.player;
    rig.spawn("Hound", pose.feet.at + Point::from_heading(pose.heading) * 2.0, |entity| {
        (*entity.jumpscare_picture, *entity.jumpscare_chance) = (portrait.clone(), 100);
    });
    let shown = |rig: &mut Rig| {
        let mut images = rig.ui().linear_iter().filter(|it| it.is_globally_visible());
        images.any(|it| {
            it.cast::<fyrox::gui::image::Image>().is_some_and(|it| *it.texture == portrait)
        })
    };
    assert!(!shown(&mut rig) && rig.until(5.0, shown).is_some());
}
