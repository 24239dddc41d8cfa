//! Solving a seal with a weapon.

use super::{called, facing};
use crate::rig::{files, launch, Rig};
use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Habits, Style};
use backrooms::host::headless::STEP;
use backrooms::input::Intents;
use backrooms::world::prelude::*;

/// Aims at a plate that is right or wrong, once the seal takes a shot.
fn aim(rig: &mut Rig, right: bool) {
    let is_ready = |rig: &mut Rig| rig.play().open_seal().is_some_and(|it| !it.right.is_empty());
    rig.until(5.0, is_ready).expect("an open seal");
    let seal = rig.play().open_seal().unwrap().clone();
    let plate = (0..4).find(|plate| seal.right.contains(plate) == right).unwrap();
    rig.aim_at(seal.plates[plate]);
    rig.wait(0.3);
    assert_eq!(rig.play().open_seal().unwrap().aimed, Some(plate));
}

pub fn shoot(rig: &mut Rig, right: bool) {
    aim(rig, right);
    rig.fire();
}

pub fn solve(rig: &mut Rig) {
    let solved = rig.play().world.maths.solved;
    for _ in 0..12 {
        shoot(rig, true);
        if rig.play().world.maths.solved > solved {
            return rig.wait(0.1);
        }
    }
    panic!("the seal is never solved");
}

#[test]
fn a_solved_seal_kills_its_wearer_stuns_those_near_it_and_heals() {
    let (mut rig, wearer) = facing(1, 2, "Monitor");
    solve(&mut rig);
    assert!(rig.foe(wearer).is_none() && rig.play().open_seal().is_none());
    assert_eq!((rig.health(), rig.play().run.tally.kills), (130.0, 1));
    let attempts = rig.play().run.learner.answers();
    assert!(attempts.len() >= 2 && attempts.iter().all(|attempt| attempt.right));

    let (mut rig, wearer) = facing(1, 2, "Monitor");
    let (centre, at) = (on_floor(rig.foe(wearer).unwrap().centre), rig.position());
    let hound = rig.spawn("Hound", centre + (centre - at).unit() * 3.0, |it| it.asleep = true);
    solve(&mut rig);
    let before = rig.foe(hound).unwrap().centre;
    rig.scene()
        .graph
        .try_get_script_of_mut::<backrooms::world::entities::Entity>(hound)
        .unwrap()
        .asleep = false;
    let has_moved = |rig: &mut Rig| rig.foe(hound).unwrap().centre.metric_distance(&before) > 0.5;
    assert!(rig.until(20.0, has_moved).unwrap() > 4.0);
}

#[test]
fn a_wrong_plate_says_why_mends_the_wearer_and_shuts_the_seal() {
    let (mut rig, wearer) = facing(2, 2, "Monitor");
    let full = rig.foe(wearer).unwrap().health;
    rig.fire();
    assert!(rig.foe(wearer).unwrap().health < full, "a shot at the body does harm");
    assert!(rig.play().run.learner.answers().is_empty());

    shoot(&mut rig, false);
    let why = rig.play().run.learner.answers()[0].slip.clone().unwrap();
    let remark = crate::puzzles::sign(&mut rig, "Remark");
    assert_eq!(remark.replace('\n', ""), format!("✗ {why}"));
    assert_eq!((rig.foe(wearer).unwrap().health, rig.health()), (full, 100.0));
    rig.wait(0.5);
    rig.fire();
    assert_eq!(rig.play().run.learner.answers().len(), 1);
}

#[test]
fn a_held_trigger_is_one_answer_and_costs_no_ammo() {
    let (mut rig, _) = facing(3, 2, "Monitor");
    rig.equip("Assault Rifle");
    let full = rig.play().run.inventory.held();
    aim(&mut rig, true);
    rig.step(Intents { fire_pressed: true, fire_held: true, ..Intents::default() });
    rig.hold(Intents { fire_held: true, ..Intents::default() }, 1.5);
    assert_eq!(rig.play().run.learner.answers().len(), 1);
    assert_eq!(rig.play().run.inventory.held(), full);
}

#[test]
fn the_first_wearer_stands_on_the_way_and_is_harmless() {
    for seed in 1..=5 {
        let mut rig = Rig::start(files(), launch(seed, 1));
        let body = called(&mut rig, "Monitor").unwrap();
        let (at, plan) = (on_floor(rig.foe(body).unwrap().centre), &rig.play().world.plan);
        let ways = plan.thoroughfares();
        let steps = |cell| ways.distances(ways.cell_at(at)).to(cell).unwrap();
        let shortest = ways.distances(plan.start.cell).to(plan.exit.cell).unwrap();
        assert_eq!(steps(plan.start.cell) + steps(plan.exit.cell), shortest);
        let mut blocked = ways.clone();
        blocked.open.set(ways.cell_at(at), false);
        assert_ne!(blocked.distances(plan.start.cell).to(plan.exit.cell), Some(shortest), "{seed}");
    }
    let (mut rig, _) = facing(1, 1, "Monitor");
    rig.wait(20.0);
    assert!(rig.health() == 100.0 && rig.play().open_seal().is_some());
}

#[test]
fn the_last_stand_takes_three_seals() {
    let (mut rig, examiner) = facing(1, 50, "The Examiner");
    for left in [2, 1, 0] {
        solve(&mut rig);
        assert_eq!(rig.foe(examiner).is_some(), left > 0);
    }
}

#[test]
fn there_is_no_wearer_with_maths_off_or_in_a_classic_run() {
    let mut rig = Rig::start(files(), launch(1, 20));
    for (maths, classic, expected) in
        [(true, false, true), (false, false, false), (true, true, false)]
    {
        crate::puzzles::rebuild(&mut rig, maths, classic);
        assert_eq!(called(&mut rig, "Monitor").is_some(), expected);
    }
}

#[test]
fn solving_kills_at_least_twice_as_fast_as_spraying() {
    let seconds = |style| -> f32 {
        let duel = |seed| {
            let (mut rig, wearer) = facing(seed, 2 + 4 * seed as u32, "Monitor");
            let bot_skill = BotSkill::new(Some(style), 75, 6.0, seed);
            let habits = Habits { pacifist: false, thorough: false };
            let mut bot = Autoplayer::with_skill(habits, bot_skill, rig.play());
            let is_over = |_: &u32| {
                rig.play().run.vitals.protect(1.0);
                let intents = bot.intents(rig.session());
                rig.step(intents);
                rig.foe(wearer).is_none()
            };
            (0..3600).find(is_over).unwrap_or(3600) as f32 * STEP
        };
        (1..=10).map(duel).sum()
    };
    let (solving, spraying) = (seconds(Style::Scholar), seconds(Style::Sprayer));
    println!("ten duels: {solving} s solving, {spraying} s spraying");
    assert!(2.0 * solving <= spraying);
}

#[test]
fn neither_the_held_item_nor_the_prompt_covers_a_seal() {
    let (mut rig, _) = facing(1, 2, "Monitor");
    shoot(&mut rig, false);
    rig.wait(0.4);
    let graph = &rig.scene().graph;
    let hands = graph
        .find_map(graph.root(), &mut |it| it.try_get_script::<backrooms::world::player::Hands>());
    assert!(
        graph[*hands.unwrap().1.hand].try_get_script::<backrooms::drawing::Tint>().unwrap().opacity
            < 0.3
    );
    let (prompts, slots) = (rig.bounds("Prompts"), rig.bounds("Slots"));
    assert!(prompts.y() > 0.8 * 720.0 && prompts.y() + 30.0 < slots.y(), "{prompts:?}");
}

#[test]
fn the_plates_keep_clear_of_a_wearer_however_near_it_is() {
    let (mut rig, wearer) = facing(1, 1, "Monitor");
    for metres in [9.0, 4.0, 2.5] {
        super::confront(&mut rig, wearer, metres);
        let (eye, centre) = (rig.play().world.player.eye, rig.foe(wearer).unwrap().centre);
        let shoulder = (0.35 / centre.metric_distance(&eye)).atan();
        // Half of the narrowest plate, as it is seen from 4 m.
        let half = (0.28_f32 / 4.0).atan();
        for plate in rig.play().open_seal().unwrap().plates.clone() {
            let (to_plate, to_body) = (on_floor(plate - eye), on_floor(centre - eye));
            let off = rules::level::point::turn(to_plate.heading(), to_body.heading()).abs();
            assert!(off - half > shoulder, "{metres} m: {off}");
        }
    }
}

#[test]
fn a_seal_shows_its_diagram_and_a_plain_one_falls_to_its_answer() {
    let mut chosen = launch(1, 2);
    chosen.set("categories", "volume").unwrap();
    let mut rig = Rig::start(files(), chosen);
    let wearer = called(&mut rig, "Monitor").unwrap();
    super::keep_only(&mut rig, wearer);
    rig.wait(0.3);
    super::confront(&mut rig, wearer, 9.0);
    aim(&mut rig, true);
    let shown = crate::puzzles::sign(&mut rig, "Diagram");
    rig.fire();
    rig.wait(0.1);
    let [answer] = rig.play().run.learner.answers() else { panic!("one plate is one answer") };
    assert_eq!(answer.diagram().unwrap().words(), shown);
    assert!(answer.right && rig.foe(wearer).is_none());
}
