//! Which levels have what, and what their rules do.

use super::*;
use crate::rig::{content, SHIPPED_LEVELS};
use backrooms::world::content::script_of;
use backrooms::world::kit::Room;
use backrooms::world::puzzles::{Puzzle, Vault};
use rules::ai::mind::State;
use rules::player::reach::Kind;
use std::collections::BTreeSet;

#[test]
fn vaults_puzzles_and_rules_are_spread_over_the_levels_and_find_their_places() {
    let content = content();
    let (mut vaults, mut puzzles, mut kinds, mut rules, mut plain) =
        (vec![], vec![], BTreeSet::new(), 0, 0);
    for (number, named) in (1..).zip(&content.levels[..SHIPPED_LEVELS]) {
        let (level, mut differs) = (&named.level, !named.level.rules.is_empty());
        rules += usize::from(differs);
        let seeds = if number <= 5 { 40 } else { 2 };
        let found =
            Vec::from_iter((0..seeds).flat_map(|seed| content.features(seed, number).unwrap()));
        for room in level.rooms.iter() {
            let (puzzle, is_vault) =
                (script_of::<Puzzle>(room), script_of::<Vault>(room).is_some());
            differs |= !is_vault;
            if is_vault || puzzle.is_some() {
                let name = script_of::<Room>(room).unwrap().name;
                assert_eq!(
                    found.iter().filter(|it| **it == *name).count() as u64,
                    seeds,
                    "{} on {number}",
                    *name
                );
                if is_vault { &mut vaults } else { &mut puzzles }.push(number);
            }
            kinds.extend(puzzle.map(|puzzle| *puzzle.kind as u8));
        }
        plain = if differs { 0 } else { plain + 1 };
        assert!(plain < 5, "five levels up to {number} have neither a room nor a rule");
    }
    assert!(vaults[0] == 2 && vaults.len() > SHIPPED_LEVELS / 2, "{vaults:?}");
    assert!(puzzles[0] <= 5 && puzzles.len() >= 8 && kinds.len() >= 5, "{puzzles:?}");
    assert!(rules >= 15, "{rules}");
}

#[test]
fn a_rule_is_named_as_its_level_starts_and_lights_out_leaves_only_a_torch() {
    let mut rig = peaceful(1, 9);
    assert!(rig.text("Banner") == "Torch only" && rig.has_toast("only a torch"));
    assert!(has(&mut rig, "Torch") && rig.play().stage.lamps() == 0.0);
}

#[test]
fn a_right_answer_buys_light_for_a_while() {
    let mut rig = peaceful(1, 24);
    assert!(rig.play().stage.lamps() < 0.2);
    rig.answer(Kind::Chest, 0);
    rig.until(3.0, |rig| rig.play().stage.lamps() == 1.0).expect("light");
    rig.ui_interval = 30;
    let lit = rig.until(50.0, |rig| rig.play().stage.lamps() < 1.0).expect("dark");
    assert!(lit > 40.0, "{lit}");
}

#[test]
fn the_alarm_brings_an_entity_that_has_not_seen_the_player() {
    let mut rig = Rig::empty(1, 22);
    rig.ui_interval = 30;
    let rings = |rig: &mut Rig| {
        rig.clear();
        rig.has_toast("about to ring")
    };
    rig.until(45.0, rings).expect("a warning");
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    let hound =
        rig.spawn("Hound", from + way * 16.0, |hound| (*hound.sight, *hound.speed) = (1.0, 0.1));
    let calm = rig.foe(hound).unwrap().state;
    let is_roused =
        |rig: &mut Rig| matches!(rig.foe(hound).unwrap().state, State::Investigate | State::Chase);
    assert!(rig.until(6.0, is_roused).is_some_and(|seconds| seconds > 3.0), "{calm:?}");
}
