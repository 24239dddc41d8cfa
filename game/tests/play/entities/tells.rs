use super::*;
use ::rules::player::reach::Kind;
use maths::learning::Asker;

/// Whether each tell that has been answered was right.
fn tells(rig: &mut Rig) -> Vec<bool> {
    let answers = rig.play().run.learner.answers().iter();
    answers.filter(|it| it.asker == Asker::Tell).map(|it| it.right).collect()
}

fn items(rig: &mut Rig) -> usize {
    rig.play().run.inventory.slots().iter().flatten().count()
}

/// The player stands before the false chest.
fn before_the_chest() -> (Duel, Vector3<f32>) {
    let mut duel = Duel::new("Skin-Stealer", 8.0);
    duel.wait(0.2);
    let world = &duel.rig.play().world;
    let at = world.habits.claims.iter().find(|it| it.is_false).expect("it poses").at;
    let middle = world.plan.grid.centre(world.plan.grid.cell_at(on_floor(at)));
    duel.rig.move_to(at_height(middle, 0.0));
    duel.rig.aim_at(at);
    assert!(!duel.wait(4.0), "it did not keep still");
    (duel, at)
}

#[test]
fn the_skin_stealer_springs_at_one_who_opens_it_and_leaves_loot_for_one_who_checks() {
    let (mut duel, _) = before_the_chest();
    duel.rig.press_use();
    duel.hurts_after_its_cue(stand);
    assert_eq!(tells(&mut duel.rig), [false]);

    let (mut duel, at) = before_the_chest();
    let before = items(&mut duel.rig);
    duel.shoot(at);
    duel.is_outwitted(5.0, stand);
    assert_eq!((tells(&mut duel.rig), items(&mut duel.rig)), (vec![true], before + 1));
    let world = &duel.rig.play().world;
    assert!(world.foes.is_empty() && world.returning.is_empty() && world.habits.claims.is_empty());
}

#[test]
fn an_honest_chest_is_true_and_to_shoot_it_is_one_wrong_answer() {
    let mut rig = Rig::empty(2, 7);
    let lock = rig.approach(Kind::Chest);
    let claims = rig.play().world.habits.claims.clone();
    assert!(claims.len() >= 4 && claims.iter().all(|it| !it.is_false));
    for _ in 0..2 {
        rig.aim_at(claims.iter().find(|it| it.chest == lock.node).unwrap().at);
        rig.wait(0.4);
        rig.fire();
    }
    assert_eq!((tells(&mut rig), rig.health()), (vec![false], 85.0));
    assert!(rig.play().world.is_locked(lock.node));
}

#[test]
fn peaceful_mode_takes_the_false_chest_away_with_its_entity() {
    let (mut duel, _) = before_the_chest();
    let locks = duel.rig.play().world.locks.len();
    duel.rig.play().settings.peaceful = true;
    duel.wait(0.2);
    assert_eq!((duel.rig.play().world.locks.len(), tells(&mut duel.rig)), (locks - 1, vec![]));
}

/// Shoots the real one of a pack, or another.
fn shoot_at_the_pack(duel: &mut Duel, is_right: bool) {
    duel.wait(1.8);
    let pack = duel.rig.play().world.habits.packs[0].clone();
    let own = (pack.real.expect("it shows its line") + usize::from(!is_right)) % 3;
    let at = duel.rig.foe(pack.bodies[own]).unwrap().centre;
    duel.shoot(at);
}

#[test]
fn the_wretches_vanish_with_the_one_that_fits_and_rush_after_any_other() {
    Duel::new("Wretch", 11.0).hurts_after_its_cue(stand);

    let mut duel = Duel::new("Wretch", 11.0);
    shoot_at_the_pack(&mut duel, true);
    duel.is_outwitted(3.0, stand);
    assert_eq!((tells(&mut duel.rig), duel.rig.play().world.foes.len()), (vec![true], 0));

    let mut duel = Duel::new("Wretch", 11.0);
    shoot_at_the_pack(&mut duel, false);
    assert_eq!((tells(&mut duel.rig), duel.rig.play().world.foes.len()), (vec![false], 3));
    assert!(duel.wait(2.5));
}

fn robbed() -> Duel {
    let mut duel = Duel::new("Snatcher", 20.0);
    let play = duel.rig.play();
    play.run.inventory.add(play.content.fresh(1)).unwrap();
    duel.hurts_after_its_cue(stand);
    duel.rig.wait(0.2);
    assert_eq!(items(&mut duel.rig), 1);
    duel.rig.play().run.vitals.protect(100.0);
    duel.rig.ui_interval = 1;
    duel
}

#[test]
fn what_the_snatcher_takes_is_won_back_at_its_nest_or_returns_at_the_exit() {
    let Duel { mut rig, .. } = robbed();
    let locks = rig.play().world.locks.len();
    rig.until(21.0, |rig| rig.play().world.locks.len() > locks).expect("a nest");
    rig.play().world.locks.rotate_right(1);
    rig.answer(Kind::Chest, 0);
    assert_eq!(items(&mut rig), 2);

    let Duel { mut rig, .. } = robbed();
    rig.go_down_a_level();
    assert_eq!(items(&mut rig), 2);
}

#[test]
fn with_maths_off_they_keep_their_old_habits() {
    for name in ["Skin-Stealer", "Wretch", "Snatcher"] {
        let mut rig = Rig::empty(2, 1);
        rig.play().run.maths = false;
        let (from, way) = rig.lane();
        rig.move_to(at_height(from, 0.0));
        rig.spawn_wired(name, from + way * 9.0, |_| {});
        rig.equip("Sniper");
        rig.until(8.0, |rig| rig.health() < 100.0).expect(name);
        rig.wait(0.2);
        assert_eq!((rig.play().world.foes.len(), items(&mut rig)), (1, 2), "{name}");
    }
}
