//! Puzzle rooms, played by hand and by the bot.

use super::*;
use crate::editing::script;
use crate::faults::{after, names};
use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Habits, Style};
use backrooms::world::puzzles::Puzzle;

const STATION: u32 = 5;

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// From the middle of the room, so that only the view chooses the switch.
fn throw(rig: &mut Rig, switch: usize) {
    face(rig, "Puzzle", 2.3);
    let switch = node(rig, &format!("Switch {}", switch + 1));
    let at = rig.scene().graph[switch].global_position();
    rig.aim_at(at);
    rig.wait(0.1);
    rig.press_use();
    rig.wait(1.4);
}

#[test]
fn the_breakers_that_add_up_to_the_load_bring_back_the_lamps_and_give_a_perk() {
    let mut rig = peaceful(1, STATION);
    for round in 1..=2 {
        assert!(rig.play().stage.lamps() < 0.5);
        let load = numbers(&sign(&mut rig, "Question"))[0];
        let amps = [1, 2, 3, 4, 5, 6].map(|n| numbers(&sign(&mut rig, &format!("Switch {n}")))[0]);
        let members = |set: u32| (0..6).filter(move |n| set >> n & 1 == 1);
        let total = |set| members(set).map(|n| amps[n]).sum::<i64>();
        if round == 1 {
            let short = |set| {
                members(set).take(set.count_ones() as usize - 1).map(|n| amps[n]).sum::<i64>()
            };
            let over = (1..64).find(|&set| total(set) > load && short(set) < load).unwrap();
            members(over).for_each(|switch| throw(&mut rig, switch));
            assert!(sign(&mut rig, "Remark").ends_with(&format!("{}, not {load}.", total(over))));
        }
        members((1..64).find(|&set| total(set) == load).unwrap())
            .for_each(|switch| throw(&mut rig, switch));
    }
    rig.wait(2.5);
    let tally = rig.play().run.tally;
    assert_eq!(
        (rig.play().stage.lamps(), tally.right, tally.wrong, rig.health()),
        (1.0, 2, 1, 100.0)
    );
    face(&mut rig, "Stand 1", 2.0);
    rig.press_use();
    rig.wait(0.1);
    assert_eq!(rig.play().run.perks.len(), 1);

    for (maths, classic) in [(false, false), (true, true)] {
        rebuild(&mut rig, maths, classic);
        assert!(!has(&mut rig, "Puzzle") && rig.play().stage.lamps() == 1.0);
    }
}

#[test]
fn a_scholar_who_makes_mistakes_solves_each_room_and_takes_a_perk() {
    for level in [STATION, 8, 14, 18, 20, 31] {
        let mut rig = peaceful(1, level);
        rig.ui_interval = 30;
        face(&mut rig, "Puzzle", 2.3);
        let bot_skill = BotSkill::new(Some(Style::Scholar), 85, 0.4, 1);
        let mut bot = Autoplayer::with_skill(Habits::default(), bot_skill, rig.play());
        let solved = (0..60 * 60).any(|_| {
            let intents = bot.intents(rig.session());
            rig.step(intents);
            rig.play().run.perks.len() == 1
        });
        assert!(solved && sign(&mut rig, "Question") == "Solved", "level {level}");
    }
}

#[test]
fn check_names_a_puzzle_with_the_wrong_switches() {
    const ROOM: &str = "data/prefabs/rooms/breaker_room.rgs";
    let faults = after(ROOM, |graph| {
        let walls = named(graph, "Walls");
        let puzzle = script::<Puzzle>(graph);
        puzzle.switches.pop();
        (puzzle.switches[0], *puzzle.board) = (walls, walls);
    });
    names(faults.clone(), &[ROOM, "switches", "has 5, but a Breakers puzzle needs 6"]);
    names(faults.clone(), &["switches", "Walls has no Switch script"]);
    names(faults, &["board", "Walls has no Sign"]);
}
