//! The example room, played through.

use crate::editing::{edit, named};
use crate::foes::called;
use crate::rig::{files, launch, Rig};
use backrooms::autoplay::{Autoplayer, Bot, Habits, LevelEnd};
use backrooms::input::Intents;
use backrooms::world::play::Lock;
use backrooms::world::prelude::*;
use rules::player::reach::Kind;

const LEVEL: u32 = 4;
const BOSS: &str = "The Manager";
pub const OFFICE: &str = "data/prefabs/rooms/managers_office.rgs";

/// Of namesakes, the one in the office: a vault has a door and a lock too.
fn place(rig: &mut Rig, name: &str) -> (Handle<Node>, Vector3<f32>, Vector3<f32>) {
    let graph = &rig.scene().graph;
    let trap = graph[named(graph, "Trap")].global_position();
    let far = |node: &Node| (node.global_position() - trap).norm() as u32;
    let namesakes = graph.pair_iter().filter(|(_, node)| node.name() == name);
    let (node, _) = namesakes.min_by_key(|(_, node)| far(node)).expect(name);
    (node, graph[node].global_position(), graph[node].look_vector().normalize())
}

fn lock_on(rig: &mut Rig, node: Handle<Node>) -> Lock {
    *rig.play().world.locks.iter().find(|lock| lock.node == node).unwrap()
}

/// The level with no entity but the boss, and the player outside the door.
fn at_the_door(seed: u64) -> (Rig, Handle<Node>) {
    let mut rig = Rig::start(files(), launch(seed, LEVEL));
    let body = called(&mut rig, BOSS).expect(BOSS);
    let boss = rig.foe(body).unwrap();
    rig.play().world.foes.retain(|foe| foe.body != body);
    rig.clear();
    rig.play().world.foes.push(boss);
    let (_, door, out) = place(&mut rig, "Door");
    rig.move_to(door + out * 1.3);
    rig.aim_at(door + Vector3::y() * 1.6);
    (rig, boss.body)
}

#[test]
fn the_door_holds_until_its_question_is_answered_and_the_boss_then_comes_out() {
    // Between them these turn the room several ways.
    for seed in 1..=4 {
        let (mut rig, boss) = at_the_door(seed);
        let ((_, door, out), (keypad, ..)) = (place(&mut rig, "Door"), place(&mut rig, "Lock"));
        rig.hold(Intents { forward: 1.0, ..Intents::default() }, 1.0);
        assert!((rig.position() - on_floor(door)).dot(on_floor(out)) > 0.2, "seed {seed}");
        assert_eq!(rig.text("Prompt"), "[E] Unlock the door");
        let lock = lock_on(&mut rig, keypad);
        rig.press_use();
        let answer = rig.play().question(lock).key.whole().unwrap();
        rig.type_text(&format!("{answer}\n"));
        rig.until(3.0, |rig| !rig.play().frozen).unwrap();
        rig.play().run.vitals.protect(100.0);
        rig.move_to(door + out * 4.0);
        rig.wait(1.5);
        let centre = rig.foe(boss).unwrap().centre;
        rig.aim_at(centre);
        rig.fire();
        let is_out = |rig: &mut Rig| (rig.foe(boss).unwrap().centre - door).dot(&out) > 0.3;
        assert!(rig.until(10.0, is_out).is_some(), "seed {seed}");
    }
}

#[test]
fn the_trap_hurts_until_its_switch_is_shot() {
    let (mut rig, _) = at_the_door(1);
    rig.clear();
    let ((_, trap, _), (_, switch, _)) = (place(&mut rig, "Trap"), place(&mut rig, "Switch"));
    rig.move_to(trap);
    rig.wait(1.0);
    assert_eq!(rig.health(), 76.0);
    rig.aim_at(switch);
    rig.fire();
    rig.wait(2.0);
    assert_eq!(rig.health(), 76.0);
}

#[test]
fn a_thorough_bot_unlocks_the_room_kills_the_boss_for_good_and_takes_the_prize() {
    for seed in 1..=3 {
        let (mut rig, boss) = at_the_door(seed);
        rig.ui_interval = 30;
        let mut bot = Autoplayer::new(Habits { thorough: true, pacifist: false }, rig.play());
        let (switch, ..) = place(&mut rig, "Switch");
        let (office, mut last_seen) = (on_floor(place(&mut rig, "Trap").1), None);
        let report = loop {
            rig.play().run.vitals.health = 100.0;
            let world = &rig.play().world;
            if world.exit().is_some() {
                let mut inside =
                    world.locks.iter().filter(|it| it.usable.at.distance(office) < 4.0);
                let lying = inside.any(|it| it.usable.kind == Kind::Pickup && it.node != switch);
                last_seen = Some((world.foe(boss).is_some(), world.returning.len(), lying));
            }
            let intents = bot.intents(rig.session());
            rig.step(intents);
            if let Some(report) = bot.review(rig.session()) {
                break report;
            }
        };
        assert_eq!(
            (report.outcome, report.kills, last_seen),
            (LevelEnd::Escaped, 1, Some((false, 0, false))),
            "seed {seed}"
        );
    }
}

#[test]
fn a_classic_run_has_the_same_level_without_the_room() {
    for seed in 1..=3 {
        let mut rig = Rig::start(files(), launch(seed, LEVEL));
        let mut build = |classic| {
            (rig.play().run.classic, rig.play().needs_building) = (classic, true);
            rig.wait(0.1);
            let has_trap = rig.scene().graph.find_by_name_from_root("Trap").is_some();
            let (plan, has_boss) =
                (rig.play().world.plan.clone(), called(&mut rig, BOSS).is_some());
            (has_trap, has_boss, (plan.grid, plan.start, plan.exit, plan.chests, plan.entities))
        };
        let (with, without) = (build(false), build(true));
        assert_eq!([with.0, with.1, without.0, without.1], [true, true, false, false]);
        assert!(with.2 == without.2);
        let features = rig.play().content.features(seed, LEVEL).unwrap();
        assert!(features.contains(&"The Manager's Office".into()));
    }
}

#[test]
fn an_exhibit_keeps_its_scale_tilt_and_fields_and_a_loose_mesh_shows() {
    use backrooms::{
        host::launch::Launch, world::entities::Entity, world::items::Item, world::physics::cast,
    };
    use fyrox::scene::{base::BaseBuilder, collider::*, mesh::surface::*, mesh::*, rigidbody::*};
    const SHOWROOM: &str = "data/scenes/showroom.rgs";
    let (files, tilt) = (files(), UnitQuaternion::new(Vector3::x() * 0.3));
    let picture = crate::editing::Editor::open(&files).file("data/textures/portraits/hound.png");
    edit(&files, SHOWROOM, |graph| {
        let [hound, rpg, holder] = ["Hound", "Rpg", "Exhibits"].map(|name| named(graph, name));
        graph[hound].set_scale(Vector3::repeat(1.5));
        *graph[hound].try_get_script_mut::<Entity>().unwrap().health = 777.0;
        *graph[rpg].try_get_script_mut::<Item>().unwrap().damage = 333.0;
        let mut material = fyrox::material::Material::standard();
        material.bind("diffuseTexture", TextureResource::clone(&picture));
        let surface = SurfaceBuilder::new(CUBE.resource())
            .with_material(fyrox::material::MaterialResource::new_embedded(material));
        let mesh =
            MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![surface.build()]).build(graph);
        let shape = ColliderBuilder::new(BaseBuilder::new())
            .with_shape(ColliderShape::cuboid(0.5, 0.5, 0.5))
            .build(graph);
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_child(mesh).with_child(shape));
        let body = body.with_body_type(RigidBodyType::Static).build(graph);
        graph[body]
            .local_transform_mut()
            .set_position(Vector3::new(20.0, 1.0, 14.0))
            .set_rotation(tilt);
        graph.link_nodes(body, holder);
    });
    let mut rig = Rig::start(files, Launch { scene: Some(SHOWROOM.into()), ..Launch::default() });
    let hound =
        rig.play().world.foes.iter().find(|foe| foe.health == 777.0).expect("its health").body;
    let graph = &rig.scene().graph;
    assert!((graph[hound].look_vector().norm() - 1.5).abs() < 0.01);
    let top = cast(graph, Vector3::new(20.0, 3.0, 14.0), -Vector3::y(), 3.0, |_| false).unwrap();
    assert!(top.normal.metric_distance(&(tilt * Vector3::y())) < 0.01);
    let play = rig.play();
    let lying = play.world.locks.iter().filter(|lock| lock.usable.kind == Kind::Pickup);
    assert!(lying
        .into_iter()
        .any(|lock| *play.content.items[lock.number as usize].script.damage == 333.0));
    let mut textures = play.stage.backdrop_calls().into_iter().flatten();
    assert!(textures.any(|texture| texture.resource_uuid() == picture.resource_uuid()));
}

#[test]
fn check_names_a_room_that_blocks_the_way_is_wired_wrongly_or_cannot_fit() {
    use crate::{editing::script, faults::after, faults::names};
    use backrooms::{world::items::Item, world::kit::*};
    let faults = after(OFFICE, |graph| {
        let [wall, back] = ["Left front", "Back"].map(|name| named(graph, name));
        graph[wall].set_position(Vector3::new(4.0, 0.0, 0.0));
        graph[back].set_position(Vector3::new(0.0, 0.0, 5.0));
        *script::<QuestionLock>(graph).targets = vec![wall];
        *script::<Item>(graph).damage += 1.0;
    });
    names(faults.clone(), &[OFFICE, "x 4.0", "could block the way"]);
    names(faults.clone(), &["Way in", "is blocked"]);
    names(faults.clone(), &["Lock", "targets", "Left front has no script"]);
    names(faults, &[OFFICE, "a prefab of its own"]);
    let faults = after(OFFICE, |graph| {
        let room = script::<Room>(graph);
        (*room.width, *room.depth, *room.dead_end_only) = (3, 3, true);
    });
    names(faults.clone(), &["Abandoned Office", "rooms", "finds a place in 0 of"]);
    names(faults, &["Way in", "not at the edge"]);
}
