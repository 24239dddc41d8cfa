//! Challenging a friend, and racing their ghost.

use crate::fitting::fits;
use crate::learning::pack;
use crate::rig::{files, launch, Rig};
use backrooms::host::{headless::Headless, launch::Launch};
use backrooms::screens::Screen;
use backrooms::session::HostCommand;
use backrooms::world::{ghost::Ghost, prelude::*};
use maths::learning::Selection;
use rules::player::reach::Kind;
use rules::profile::{Memory, Storage};
use rules::race::{Challenge, Runner, Track};

fn peaceful(mut launch: Launch) -> Launch {
    launch.terms.comfort.no_entities = true;
    Launch { address: Some("https://example.org/".into()), ..launch }
}

fn race(disk: &Memory, link: &str) -> Rig {
    Rig::stored(disk, Launch { touch: true, ..Launch::from_link(link).unwrap() })
}

fn copied(rig: &mut Rig, button: &str) -> String {
    rig.click(button);
    let Some(HostCommand::CopyChallenge(link)) = rig.session().host_commands.pop() else {
        panic!()
    };
    link
}

fn read(link: &str) -> Challenge {
    Challenge::from_links(&[link]).unwrap().remove(0)
}

/// Finishes a level with a right answer at a chest, after 2 seconds, and another at the exit.
fn challenge(rig: &mut Rig) -> String {
    rig.wait(2.0);
    rig.answer(Kind::Chest, 0);
    rig.go_down_a_level();
    rig.escape();
    rig.click("Challenge");
    copied(rig, "CopyChallenge")
}

fn ghost(rig: &mut Rig) -> Point {
    let ghost = rig.scene().graph.find_from_root(&mut |node| node.has_script::<Ghost>());
    on_floor(ghost.unwrap().1.global_position())
}

fn ghost_s_sign(rig: &mut Rig) -> String {
    let graph = &rig.scene().graph;
    let sign = *graph.linear_iter().find_map(|it| it.try_get_script::<Ghost>()).unwrap().name_sign;
    graph[sign].try_get_script::<backrooms::world::kit::Sign>().unwrap().text.to_string()
}

#[test]
fn a_level_is_sent_raced_and_sent_back() {
    let (own_disk, friend_s_disk) = (Memory::default(), Memory::default());
    let mut rig = Rig::stored(&own_disk, peaceful(launch(3, 1)));
    let lock = rig.play().world.exit().unwrap();
    let asked = rig.play().question(lock).prompt.clone();
    let first = challenge(&mut rig);
    rig.click("NewName");
    let link = copied(&mut rig, "CopyChallenge");
    let name = read(&link).entry.runner.to_string();
    assert!(
        link.starts_with("https://example.org/#") && name != read(&first).entry.runner.to_string()
    );
    rig.click("Close");
    assert_eq!((rig.screen(), rig.play().run.level), (Screen::Paused, 2));
    drop(rig);

    let mut rig = race(&friend_s_disk, &link);
    assert_eq!([rig.text("Name1"), rig.text("Score1")], [&*name, "2"]);
    rig.click("StartRace");
    let (lock, start) = (rig.play().world.exit().unwrap(), rig.position());
    assert!(rig.play().question(lock).prompt == asked && rig.play().settings.peaceful);
    assert!(ghost(&mut rig).distance(start) < 0.5 && rig.text("RaceLead").contains("NECK"));
    rig.until(4.0, |rig| ghost_s_sign(rig) == format!("✓ {name}")).expect("a right answer");
    assert_eq!(
        [rig.text("RaceLead"), rig.text("RaceScores")],
        [&*format!("▼ {name} leads"), "0 : 1"]
    );

    rig.approach(Kind::Chest);
    rig.press_use();
    let waiting = (rig.play().world.race_seconds, ghost(&mut rig));
    rig.wait(2.0);
    assert_eq!((rig.play().world.race_seconds, ghost(&mut rig)), waiting);
    rig.escape();
    rig.until(3.0, |rig| rig.screen() == Screen::Playing).unwrap();
    rig.wait(5.0);
    (0..2).for_each(|_| rig.answer(Kind::Chest, 0));
    rig.answer(Kind::Exit, 0);
    assert_eq!(rig.text("RaceLead"), "▲ YOU LEAD");
    rig.until(5.0, |rig| rig.screen() == Screen::Race).unwrap();
    assert_eq!([rig.text("Heading"), rig.text("Name2")], ["YOU WIN", &name]);
    let back = copied(&mut rig, "SendBack");
    rig.click("RaceAgain");
    assert_eq!(rig.status()["ghosts"][1]["name"], "Your best");
    rig.escape();
    rig.click("ToTitle");
    assert!(!rig.shows("Continue"));
    drop(rig);

    let mut rig = race(&own_disk, &back);
    let rows = ["Name1", "Name2", "Score2"].map(|cell| rig.text(cell));
    assert_eq!(rows, [&*read(&back).entry.runner.to_string(), "Your best", "2"]);
    rig.escape();
    rig.click("Continue");
    assert_eq!(rig.play().run.level, 2);
}

#[test]
fn a_race_has_the_challenger_s_items_and_questions_and_keeps_them() {
    let topics = Selection::read_topics("arithmetic,powers").ok();
    let mut rig =
        Rig::start(files(), peaceful(Launch { topics, hardest: Some(3), ..launch(3, 1) }));
    rig.equip("Sniper");
    rig.play().run.perks.push(2);
    rig.go_down_a_level();
    let start = (rig.play().run.inventory.slots().to_vec(), rig.play().course.clone());
    let link = challenge(&mut rig);
    drop(rig);

    let mut rig = race(&Memory::default(), &link);
    rig.click("StartRace");
    rig.session().open_pack(pack("1 + 1,2"));
    rig.wait(0.1);
    let play = rig.play();
    assert_eq!((play.run.inventory.slots().to_vec(), play.course.clone()), start);
    assert_eq!((play.run.level, &play.run.perks[..]), (2, &[2][..]));
}

#[test]
fn a_descent_s_route_outlasts_closing_the_game() {
    let (disk, daily) = (Memory::default(), "2027-03-09".parse().ok());
    let open = || Rig::stored(&disk, peaceful(Launch { daily, ..Launch::default() }));
    let mut rig = open();
    rig.go_down_a_level();
    drop(rig);
    let mut rig = open();
    rig.play().run.vitals.health = 0.0;
    rig.wait(0.2);
    rig.click("Challenge");
    let run = read(&copied(&mut rig, "CopyChallenge"));
    assert!(matches!(run.track, Track::Daily { skipped: 0, .. }) && rig.text("Time1") == "1 of 5");
    assert!(run.legs.len() == 2 && run.legs[0].answers().eq([(0.0, true)]), "{run:?}");
}

#[test]
fn a_link_from_other_levels_says_so_and_changes_nothing() {
    let mut rig = Rig::start(files(), peaceful(launch(3, 1)));
    let mut run = read(&challenge(&mut rig));
    let Track::Level(setup) = &mut run.track else { panic!() };
    // Another seed's maze stands for the one that other data would make.
    setup.seed += 1;
    let disk = Memory::default();
    let mut game = backrooms::Game::new(files(), Launch::from_link(&run.link(None)).unwrap());
    game.profile = rules::profile::Profile::new(disk.clone());
    let refusal = Headless::of(game).err().unwrap().to_string();
    assert!(refusal.contains("a designer's own levels") && disk.names().is_empty(), "{refusal}");
}

#[test]
fn a_teacher_s_own_questions_make_no_challenge() {
    let mut rig = Rig::start(files(), peaceful(launch(3, 1)));
    rig.session().open_pack(pack("1 + 1,2"));
    rig.go_down_a_level();
    rig.escape();
    assert!(rig.shows("Resume") && !rig.shows("Challenge"));
}

#[test]
fn eight_friends_and_one_s_own_best_fit_every_window() {
    let disk = Memory::default();
    let mut rig = Rig::stored(&disk, peaceful(launch(3, 1)));
    let mut run = read(&challenge(&mut rig));
    fits(&mut rig);
    rig.click("Close");
    fits(&mut rig);
    drop(rig);
    let mut friend = |number: u32| {
        (run.entry.runner, run.entry.peaceful) =
            (Runner::drawn_from(&number.to_string()), number > 0);
        run.clone()
    };
    let challenges = (0..8).map(&mut friend).collect();
    let mut rig =
        Rig::stored(&disk, peaceful(Launch { challenges, touch: true, ..Launch::default() }));
    fits(&mut rig);
    rig.click("StartRace");
    rig.wait(3.0);
    assert_eq!(rig.text("RaceTarget"), "10 of 10");
    fits(&mut rig);
    rig.answer(Kind::Exit, 0);
    rig.until(5.0, |rig| rig.screen() == Screen::Race).unwrap();
    assert!(rig.text("Name10").starts_with("You (") && rig.text("Note").contains("no entities"));
    fits(&mut rig);
    for button in ["QrFrame", "Zoomed", "Close"] {
        rig.click(button);
        fits(&mut rig);
    }
    assert_eq!(rig.screen(), Screen::Escaped);
}
