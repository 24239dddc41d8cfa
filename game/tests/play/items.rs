use crate::editing::{edit, script};
use crate::rig::{files, launch, Rig};
use backrooms::data::Files;
use backrooms::input::Intents;
use backrooms::world::items::Burst;
use backrooms::world::prelude::*;
use rules::player::inventory::{Stack, Supply};
use rules::player::reach::Kind;

const STURDY: f32 = 5000.0;
const WEAPONS: [&str; 8] = [
    "Glock 15",
    "Glock 19",
    "Assault Rifle",
    "Sniper",
    "RPG",
    "Flamethrower",
    "Molotov",
    "Grenade",
];

/// A long corridor, with the player at one end.
struct Range {
    rig: Rig,
    from: Point,
    way: Point,
}

impl Range {
    fn new(item: &str) -> Self {
        Self::with(files(), item)
    }

    fn with(files: Files, item: &str) -> Self {
        let mut rig = Rig::start(files, launch(2, 50));
        rig.clear();
        let (from, way) = rig.lane();
        rig.move_to(at_height(from, 0.0));
        rig.equip(item);
        Self { rig, from, way }
    }

    fn target(&mut self, ahead: f32, aside: f32) -> Handle<Node> {
        dummy(&mut self.rig, self.from + self.way * ahead + self.way.right() * aside)
    }

    fn aim(&mut self, body: Handle<Node>) {
        let centre = self.rig.foe(body).unwrap().centre;
        self.rig.aim_at(centre);
    }

    fn damage(&mut self, body: Handle<Node>) -> f32 {
        ((STURDY - self.rig.foe(body).unwrap().health) * 10.0).round() / 10.0
    }

    fn supply(&mut self) -> Option<Supply> {
        self.rig.play().run.inventory.slots()[1].map(|stack| stack.supply)
    }

    fn hold_trigger(&mut self, seconds: f32) {
        self.rig.step(Intents { fire_pressed: true, fire_held: true, ..Intents::default() });
        self.rig.hold(Intents { fire_held: true, ..Intents::default() }, seconds - 1.0 / 60.0);
        self.rig.wait(0.05);
    }
}

/// A real entity that neither moves, strikes nor dies.
fn dummy(rig: &mut Rig, at: Point) -> Handle<Node> {
    rig.spawn("Gunner", at, |entity| {
        (*entity.health, *entity.health_growth) = (STURDY, 0.0);
        (*entity.speed, *entity.reach, *entity.sight) = (1e-4, 0.0, 0.0);
    })
}

#[test]
fn each_gun_does_its_damage_for_each_round_until_it_is_empty() {
    for (name, damage, rounds) in
        [("Glock 19", 18.0, 12), ("Assault Rifle", 12.0, 24), ("Sniper", 55.0, 4)]
    {
        let mut range = Range::new(name);
        let target = range.target(8.0, 0.0);
        assert_eq!(range.supply(), Some(Supply::Ammo(rounds as f32)));
        for shot in 1..=rounds + 1 {
            range.rig.wait(1.0);
            range.aim(target);
            range.rig.fire();
            assert_eq!(range.damage(target), damage * shot.min(rounds) as f32, "{name}");
            assert_eq!(range.rig.shows("Hitmarker"), shot <= rounds);
        }
        assert!(range.rig.has_toast(&format!("{name} is empty")));
    }
}

#[test]
fn the_starter_never_runs_out_and_cannot_be_dropped() {
    let mut range = Range::new("Glock 15");
    let target = range.target(8.0, 0.0);
    for _ in 0..60 {
        range.aim(target);
        range.rig.fire();
        range.rig.wait(0.3);
    }
    range.rig.tap(Intents { drop: true, ..Intents::default() });
    assert_eq!((range.damage(target), range.rig.text("Item").as_str()), (480.0, "Glock 15  ∞"));
}

#[test]
fn only_the_rifle_keeps_firing_while_held() {
    for (name, left) in [("Glock 19", 11.0), ("Sniper", 3.0), ("Assault Rifle", 4.0)] {
        let mut range = Range::new(name);
        range.hold_trigger(2.0);
        assert_eq!(range.supply(), Some(Supply::Ammo(left)), "{name}");
    }
}

#[test]
fn a_gun_hits_within_its_range_and_not_beyond() {
    for (name, near, far) in
        [("Glock 15", 42.0, 48.0), ("Glock 19", 52.0, 58.0), ("Assault Rifle", 52.0, 58.0)]
    {
        for (distance, hits) in [(near, true), (far, false)] {
            let mut range = Range::new(name);
            let target = range.target(distance, 0.0);
            for _ in 0..10 {
                range.aim(target);
                range.rig.fire();
                range.rig.wait(0.3);
            }
            assert_eq!(range.damage(target) > 0.0, hits, "{name} at {distance}");
        }
    }
    let mut range = Range::new("Sniper");
    let target = range.target(80.0, 0.0);
    range.aim(target);
    range.rig.fire();
    assert_eq!(range.damage(target), 55.0);
}

#[test]
fn explosions_do_full_damage_close_by_less_at_the_edge_and_none_beyond() {
    for (name, damage, left) in [("RPG", 90.0, Some(Supply::Ammo(1.0))), ("Grenade", 70.0, None)] {
        let mut range = Range::new(name);
        let [hit, beside, edge, beyond] =
            [(8.0, 0.0), (8.0, 1.6), (11.5, 0.0), (14.0, 0.0)].map(|(a, b)| range.target(a, b));
        range.aim(hit);
        range.rig.fire();
        range.rig.wait(3.0);
        assert_eq!(
            [hit, beside, beyond].map(|body| range.damage(body)),
            [damage, damage, 0.0],
            "{name}"
        );
        assert!((damage * 0.4..damage * 0.8).contains(&range.damage(edge)), "{name}");
        assert_eq!((range.supply(), range.rig.health()), (left, 100.0));
    }
}

#[test]
fn the_flamethrower_burns_a_short_cone_for_six_seconds() {
    let mut range = Range::new("Flamethrower");
    let targets =
        [(4.0, 0.0), (6.0, 1.4), (2.0, -1.9), (8.5, 0.0)].map(|(a, b)| range.target(a, b));
    range.aim(targets[0]);
    range.hold_trigger(1.0);
    assert_eq!(targets.map(|body| range.damage(body)), [90.0, 90.0, 0.0, 0.0]);
    range.hold_trigger(8.0);
    assert_eq!((range.damage(targets[0]), range.supply()), (540.0, Some(Supply::Ammo(0.0))));
}

#[test]
fn a_molotov_leaves_a_fire_that_burns_sixty_a_second_and_goes_out() {
    let mut range = Range::new("Molotov");
    let targets = [(8.0, 0.0), (8.0, 1.7), (12.0, 0.0)].map(|(a, b)| range.target(a, b));
    range.aim(targets[0]);
    range.rig.fire();
    range.rig.wait(1.2);
    let before = range.damage(targets[0]);
    range.rig.wait(2.0);
    assert_eq!(range.damage(targets[0]) - before, 120.0);
    range.rig.wait(8.0);
    assert_eq!(
        (targets.map(|body| range.damage(body)), range.supply()),
        ([420.0, 420.0, 0.0], None)
    );
    assert!(range.rig.scene().graph.linear_iter().all(|node| !node.has_script::<Burst>()));
}

#[test]
fn a_bandage_heals_to_the_maximum_and_is_kept_at_full_health() {
    let mut range = Range::new("Bandage");
    range.rig.play().run.vitals.health = 150.0;
    range.rig.fire();
    assert_eq!(range.supply(), Some(Supply::Count(1)));
    range.rig.play().run.vitals.health = 20.0;
    range.rig.wait(1.0);
    range.rig.fire();
    assert_eq!((range.rig.health(), range.supply()), (150.0, None));
}

#[test]
fn a_wall_stops_every_weapon() {
    for name in WEAPONS {
        // A wall is thicker than a flame or a blast is long, so those are made far longer here.
        let files = files();
        for burst in ["explosion", "fire"] {
            edit(&files, &format!("data/prefabs/effects/{burst}.rgs"), |graph| {
                *script::<Burst>(graph).radius = 25.0;
            });
        }
        let mut range = Range::with(files, name);
        let content = std::rc::Rc::make_mut(&mut range.rig.play().content);
        content.items.iter_mut().for_each(|item| *item.script.range = 100.0);
        let (here, there) = range.rig.across_a_wall();
        range.rig.move_to(at_height(here, 0.0));
        let target = dummy(&mut range.rig, there);
        range.aim(target);
        range.hold_trigger(0.5);
        range.rig.wait(3.0);
        assert!(
            name == "Glock 15" || range.supply() != Some(fresh(&mut range.rig, name)),
            "{name} was fired"
        );
        assert_eq!(range.damage(target), 0.0, "{name}");
    }
}

fn fresh(rig: &mut Rig, name: &str) -> Supply {
    rig.play().content.items.iter().find(|item| *item.script.name == name).unwrap().script.supply()
}

#[test]
fn a_prop_is_cover_and_blocks_the_way() {
    let mut rig = Rig::empty(2, 1);
    let plan = rig.play().world.plan.clone();
    let shelf = plan.props.iter().find(|prop| prop.kind == 3).unwrap();
    let front = shelf.at + shelf.facing.step() * 2.0;
    rig.move_to(at_height(front, 0.0));
    let eye = rig.play().world.player.eye;
    assert!(!backrooms::world::physics::is_clear(
        &rig.scene().graph,
        eye,
        at_height(shelf.at, 1.2)
    ));
    rig.aim_at(at_height(shelf.at, 1.2));
    rig.hold(Intents { forward: 1.0, ..Intents::default() }, 1.0);
    assert!((0.6..0.8).contains(&rig.position().distance(shelf.at)));
}

#[test]
fn a_dropped_weapon_keeps_its_ammo_and_a_second_copy_adds_to_it() {
    let mut range = Range::new("Glock 19");
    range.rig.fire();
    range.rig.tap(Intents { drop: true, ..Intents::default() });
    assert_eq!((range.supply(), range.rig.text("Prompt").as_str()), (None, "[E] Pick up Glock 19"));
    range.rig.equip("Glock 19");
    range.rig.press_use();
    assert_eq!((range.supply(), range.rig.text("Prompt").as_str()), (Some(Supply::Ammo(23.0)), ""));
}

#[test]
fn with_nine_slots_full_loot_falls_to_the_floor() {
    let mut rig = Rig::empty(3, 1);
    let lock = rig.approach(Kind::Chest);
    let play = rig.play();
    let content = std::rc::Rc::make_mut(&mut play.content);
    for _ in 1..9 {
        content.items.push(content.items[1].clone());
        play.run
            .inventory
            .add(Stack { item: content.items.len() - 1, supply: Supply::Count(1) })
            .unwrap();
    }
    play.world.unlock(lock.node);
    rig.wait(0.2);
    assert!(rig.has_toast("is on the floor"));
    rig.press_use();
    let lying = rig.play().world.locks.iter().filter(|l| l.usable.kind == Kind::Pickup).count();
    assert_eq!(lying, 1, "trying to pick it up loses nothing");
}

#[test]
fn every_weapon_from_a_chest_does_half_as_much_again_as_the_starter_in_a_second() {
    use backrooms::world::content::script_of;
    use backrooms::world::items::{Behaviour, Projectile};
    let content = crate::rig::content();
    let rates = WEAPONS.map(|name| {
        let item = &content.items.iter().find(|item| *item.script.name == name).unwrap().script;
        let burst =
            script_of::<Projectile>(&item.projectile).and_then(|p| script_of::<Burst>(&p.ending));
        let lasts = *item.behaviour == Behaviour::Cone || burst.is_some_and(|b| *b.duration > 0.0);
        *item.damage / if lasts { 1.0 } else { *item.interval }
    });
    assert!(rates[1..].iter().all(|&rate| rate >= rates[0] * 1.5), "{rates:?}");
}
