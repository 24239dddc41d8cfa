//! A homework's maths in the world, and how it is marked.

use super::{begin, bot, hand_in_early, marked};
use crate::rig::{files, Rig};
use crate::saving::holding;
use backrooms::world::play::Lock;
use backrooms::world::prelude::*;
use backrooms::world::puzzles::{Puzzle, Vault};
use maths::learning::Asker;
use rules::player::reach::Kind;
use rules::profile::Memory;

const LINK: &str = "?homework=5&no-guns=1&no-entities=1&categories=linear-equation&goal=9";

/// Stands before a lock, and looks at it.
fn face(rig: &mut Rig, is_it: impl Fn(&Lock) -> bool) -> Lock {
    let world = &rig.play().world;
    let lock = *world.locks.iter().find(|it| is_it(it)).unwrap();
    let centre = world.plan.grid.centre(world.plan.grid.cell_at(lock.usable.at));
    let front = lock.usable.at + (centre - lock.usable.at).unit() * 1.5;
    rig.move_to(at_height(front, lock.height));
    rig.aim_at(at_height(lock.usable.at, lock.height + 1.0));
    rig.wait(0.3);
    lock
}

fn face_the_exit(rig: &mut Rig) -> Lock {
    face(rig, |lock| lock.usable.kind == Kind::Exit)
}

fn shoot(rig: &mut Rig, right: bool) {
    let is_ready = |rig: &mut Rig| rig.play().open_seal().is_some_and(|it| !it.right.is_empty());
    rig.until(5.0, is_ready).expect("an open seal");
    let seal = rig.play().open_seal().unwrap().clone();
    let plate = (0..seal.plates.len()).find(|plate| seal.right.contains(plate) == right).unwrap();
    rig.aim_at(seal.plates[plate]);
    rig.wait(0.5);
    rig.fire();
}

fn solve(rig: &mut Rig, lock: Lock) {
    for _ in 0..12 {
        shoot(rig, true);
        if !rig.play().world.is_locked(lock.node) {
            return;
        }
    }
    panic!("the lock never opens");
}

fn marks(rig: &mut Rig) -> (u32, u32) {
    let report = rig.session().homework_report().unwrap();
    (report.right, report.asked)
}

#[test]
fn with_no_guns_and_no_entities_seals_open_a_chest_and_the_exit_and_count_once_each() {
    let mut rig = begin(&Memory::default(), LINK);
    let chest = face(&mut rig, |lock| lock.usable.kind == Kind::Chest && lock.number == 2);
    rig.press_use();
    assert_eq!(rig.status()["screen"], "playing");
    solve(&mut rig, chest);
    rig.wait(0.1);
    assert_eq!((rig.play().run.tally.chests, marks(&mut rig)), (1, (1, 1)));

    let exit = face_the_exit(&mut rig);
    (0..3).for_each(|_| shoot(&mut rig, false));
    solve(&mut rig, exit);
    assert_eq!(marks(&mut rig), (1, 2));
    rig.until(5.0, |rig| rig.play().run.level == 2).expect("the next level");
    let missed = rig.play().run.learner.mistakes().next().unwrap().clone();
    hand_in_early(&mut rig);
    let class = marked(LINK, &mut rig);
    assert_eq!((class.pupils[0].right, class.pupils[0].asked), (1, 2));
    let shown = Vec::from_iter(class.missed.iter().map(|it| (&it.prompt, &it.answer)));
    assert_eq!(shown, [(&missed.prompt, &missed.answer)]);
    assert_eq!(Some(&class.slips[0].sentence), missed.slip.as_ref());
}

#[test]
fn a_miss_outlasts_a_reload_and_a_death_and_its_seal_does_not_come_again() {
    let storage = Memory::default();
    let mut rig = begin(&storage, LINK);
    face_the_exit(&mut rig);
    shoot(&mut rig, false);
    drop(rig);

    let mut rig = begin(&storage, LINK);
    assert_eq!(marks(&mut rig), (0, 1));
    face_the_exit(&mut rig);
    shoot(&mut rig, false);
    rig.play().run.vitals.health = 0.0;
    rig.wait(1.2);
    rig.click("NewRun");
    rig.wait(0.5);
    assert_eq!(marks(&mut rig), (0, 2));
    let log = rig.play().run.learner.answers();
    assert!(
        log[0].asker == Asker::Seal && log[0].prompt.lines().next() != log[1].prompt.lines().next()
    );
}

#[test]
fn the_first_level_has_a_vault_a_puzzle_and_seals_unless_it_is_questions_only() {
    let has = |rig: &mut Rig| {
        face_the_exit(rig);
        let is_sealed = rig.play().open_seal().is_some();
        let nodes = Vec::from_iter(rig.scene().graph.linear_iter());
        let has_vault = nodes.iter().any(|node| node.has_script::<Vault>());
        [is_sealed, has_vault, nodes.iter().any(|node| node.has_script::<Puzzle>())]
    };
    let link = LINK.replace("linear-equation", "adding-fractions");
    assert_eq!(has(&mut begin(&Memory::default(), &link)), [true; 3]);
    assert_eq!(
        has(&mut begin(&Memory::default(), &format!("{link}&questions-only=1"))),
        [false; 3]
    );
}

#[test]
fn work_that_was_begun_as_a_classic_run_goes_on_with_seals() {
    let storage = holding("homework.json", include_str!("../../fixtures/homework-1.json"));
    let mut rig =
        begin(&storage, "?homework=5&no-entities=1&categories=percentages&hardest=2&goal=2");
    face_the_exit(&mut rig);
    assert!(marks(&mut rig).0 == 1 && rig.play().open_seal().is_some());
}

fn the_scholar_does(topic: &str, no_entities: bool) {
    let link = bot::link(1, topic, no_entities);
    let mut rig = Rig::start(files(), bot::launch(&link));
    let report = bot::does(&mut rig, &link, 90).unwrap();
    assert!(report.in_world * 10 >= report.asked * 4, "{report:?}");
    assert!(rig.play().run.learner.answers().iter().all(|answer| answer.topic.id == topic));
}

#[test]
fn the_scholar_makes_four_in_ten_of_its_answers_on_fractions_in_the_world() {
    the_scholar_does("adding-fractions", false);
}

#[test]
fn and_so_it_does_on_algebra_and_on_diagrams_with_no_entities() {
    the_scholar_does("expanding-and-factorising", true);
    the_scholar_does("pythagoras", true);
    the_scholar_does("polynomial-constant", true);
}
