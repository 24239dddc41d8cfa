use super::*;
use ::rules::ai::mind::State;

#[test]
fn the_smiler_kills_lamps_to_reach_one_who_stays_and_never_one_who_keeps_to_the_light() {
    Duel::new("Smiler", 11.0).hurts_after_its_cue(stand);

    let mut duel = Duel::new("Smiler", 5.5);
    let start = duel.centre();
    duel.wait(0.3);
    assert!(duel.centre().metric_distance(&start) < 0.1, "it moved in the light");
    duel.is_outwitted(5.0, |duel| {
        let world = &duel.rig.play().world;
        let cell = world.plan.grid.cell_at(world.player.feet.at);
        let is_dying = world.habits.outages.share(cell) < 1.0;
        Intents { forward: if is_dying { -1.0 } else { 0.0 }, ..Intents::default() }
    });
}

#[test]
fn the_hound_hunts_steps_and_passes_one_who_creeps() {
    let pace = |creep| {
        let mut updates = 0;
        move |_: &mut Duel| {
            updates += 1;
            Intents {
                sideways: if updates / 24 % 2 == 0 { 1.0 } else { -1.0 },
                creep,
                ..Intents::default()
            }
        }
    };
    Duel::new("Hound", 9.0).hurts_after_its_cue(pace(false));
    let mut duel = Duel::new("Hound", 4.0);
    duel.is_outwitted(15.0, pace(true));
}

#[test]
fn a_thrown_thing_draws_the_hound_off() {
    let mut duel = Duel::new("Hound", -6.0);
    duel.rig.equip("Molotov");
    duel.shoot(at_height(duel.from + duel.way * 12.0, 1.6));
    let is_past = |duel: &mut Duel| {
        let (from, way) = (duel.from, duel.way);
        duel.rig.foe(duel.body).is_none_or(|it| (on_floor(it.centre) - from).dot(way) > 5.0)
    };
    assert!((0..80).any(|_| duel.wait(0.1) || is_past(&mut duel)));
    assert_eq!(duel.rig.play().run.harm, 0.0);
}

#[test]
fn the_lurker_moves_only_while_unseen() {
    let mut duel = Duel::new("Lurker", 12.0);
    duel.rig.aim_at(at_height(duel.from - duel.way, 1.6));
    duel.hurts_after_its_cue(stand);

    let mut duel = Duel::new("Lurker", 6.0);
    duel.is_outwitted(10.0, Duel::face);
    assert!(duel.far() > 5.5);
}

#[test]
fn the_faceling_rages_at_a_stare_and_lets_one_by_who_looks_away() {
    Duel::new("Faceling", 8.0).hurts_after_its_cue(Duel::face);

    let mut duel = Duel::new("Faceling", 3.5);
    duel.rig.play().world.player.pitch = 1.2;
    duel.is_outwitted(15.0, stand);
}

#[test]
fn the_clump_charges_straight_and_a_wall_stuns_it() {
    Duel::new("Clump", 11.0).hurts_after_its_cue(stand);

    let mut duel = Duel::new("Clump", 5.0);
    duel.rig.clear();
    let from = duel.from - duel.way * 11.0;
    duel.rig.move_to(at_height(from, 0.0));
    duel.body = duel.rig.spawn_wired("Clump", from + duel.way * 10.0, |_| {});
    let mut stepped = 0.0;
    duel.is_outwitted(4.5, |duel| {
        stepped += if duel.was_heard { STEP } else { 0.0 };
        Intents { sideways: f32::from(stepped > 0.3 && stepped < 0.8), ..Intents::default() }
    });
    let stunned_at = duel.centre();
    duel.wait(0.5);
    assert!(duel.centre().metric_distance(&stunned_at) < 0.2);
}

#[test]
fn the_deathmoth_comes_for_a_shot_and_goes_to_a_fire() {
    let mut duel = Duel::new("Deathmoth", 12.0);
    duel.shoot(at_height(duel.from, 5.0));
    duel.hurts_after_its_cue(stand);

    Duel::new("Deathmoth", 3.0).is_outwitted(12.0, stand);

    let mut duel = Duel::new("Deathmoth", -7.0);
    duel.rig.equip("Molotov");
    duel.shoot(at_height(duel.from + duel.way * 12.0, 1.6));
    assert!(!duel.wait(7.0) && duel.rig.foe(duel.body).is_none(), "it has not flown into the fire");
}

#[test]
fn the_partygoers_balloon_calls_the_rest_unless_it_is_popped() {
    Duel::new("Partygoer", 14.0).hurts_after_its_cue(stand);
    let party = || {
        let mut duel = Duel::new("Partygoer", 12.0);
        let guest = duel.rig.spawn_wired("Faceling", duel.from - duel.way * 9.0, |_| {});
        duel.rig.play().run.vitals.protect(6.0);
        duel.wait(1.0);
        (duel, guest)
    };
    let (mut duel, guest) = party();
    assert!(!duel.rig.foe(guest).unwrap().is_hunting());
    duel.wait(5.0);
    assert!(duel.rig.foe(guest).unwrap().is_hunting());

    let (mut duel, guest) = party();
    let (_, balloon) = duel.rig.play().world.habits.balloons[0];
    duel.shoot(balloon);
    duel.is_outwitted(12.0, |duel| {
        duel.rig.play().world.player.pitch = 1.2;
        assert!(!duel.rig.foe(guest).unwrap().is_hunting());
        Intents::default()
    });
    assert_eq!(duel.rig.foe(duel.body).unwrap().state, State::Flee);

    let (mut duel, guest) = party();
    duel.rig.equip("Sniper");
    let legs = at_height(on_floor(duel.centre()), 0.7);
    duel.shoot(legs);
    assert!(duel.rig.foe(duel.body).is_none() && duel.rig.foe(guest).unwrap().is_hunting());
}

#[test]
fn the_bowers_arrow_is_too_quick_to_dodge_but_it_must_see_for_its_whole_draw() {
    Duel::new("Bower", 12.0).hurts_after_its_cue(stand);

    let mut duel = Duel::new("Bower", 12.0);
    assert!((0..50).any(|_| !duel.wait(0.1) && duel.was_heard));
    duel.wait(0.8);
    let (hidden, _) = duel.rig.across_a_wall();
    duel.rig.move_to(at_height(hidden, 0.0));
    duel.note();
    duel.rig.move_to(at_height(duel.from, 0.0));
    assert!(!duel.wait(1.8), "it went on with the same draw");
    assert!(duel.wait(4.0));
}

#[test]
fn the_gunner_is_hurt_only_from_behind_and_its_bolts_hurt_others() {
    let mut duel = Duel::new("Gunner", 10.0);
    let (centre, health) = (duel.centre(), duel.rig.foe(duel.body).unwrap().health);
    duel.shoot(centre);
    assert_eq!(duel.rig.foe(duel.body).unwrap().health, health);
    duel.hurts_after_its_cue(stand);

    let mut duel = Duel::new("Gunner", 10.0);
    duel.wait(0.8);
    let centre = duel.centre();
    duel.rig.move_to(at_height(on_floor(centre) + duel.way * 2.5, 0.0));
    duel.shoot(centre);
    duel.is_outwitted(1.5, stand);
    assert!(duel.rig.foe(duel.body).unwrap().health < health);

    let mut duel = Duel::new("Gunner", 12.0);
    let cover = duel.rig.spawn_wired("Faceling", duel.from + duel.way * 6.0, |it| it.asleep = true);
    let whole = duel.rig.foe(cover).unwrap().health;
    assert!(
        (0..40).any(|_| duel.wait(0.1) || duel.rig.foe(cover).is_none_or(|it| it.health < whole))
    );
    assert_eq!(duel.rig.play().run.harm, 0.0);
}

#[test]
fn a_classic_run_has_the_old_habits() {
    let mut rig = Rig::empty(2, 1);
    rig.play().run.classic = true;
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    rig.aim_at(at_height(from + way, 1.6));
    rig.spawn_wired("Lurker", from + way * 6.0, |_| {});
    rig.until(5.0, |rig| rig.health() < 100.0).unwrap();
    assert_eq!(rig.health(), 83.0);
}
