//! Key Hunt, on the real prefabs and layouts.

mod screens;

use crate::editing::{edit, script};
use crate::rig::{files, launch, Rig};
use backrooms::autoplay::{Habits, LevelEnd};
use backrooms::host::headless::{Headless, STEP};
use backrooms::host::launch::Launch;
use backrooms::input::{Control, Intents};
use backrooms::modes::key_hunt::{Arena, Hunt, KeyHunt, Record, SCENE};
use backrooms::modes::ModeName;
use backrooms::screens::Screen;
use backrooms::world::level::Stamp;
use backrooms::world::prelude::*;
use fyrox::gui::{brush::Brush, UiNode};
use fyrox::scene::sound::{Sound, Status};
use rules::key_hunt::{Motion, Pace};
use rules::profile::{Folder, Profile};
use std::collections::BTreeSet;

fn hunt(seed: u64, round: Option<u32>) -> Launch {
    Launch { mode: ModeName::KeyHunt, level: round, ..launch(seed, 1) }
}

fn playing(seed: u64) -> Rig {
    Rig::start(files(), hunt(seed, Some(1)))
}

fn mode(rig: &mut Rig) -> &KeyHunt {
    rig.session().mode().unwrap()
}

fn arena(rig: &mut Rig) -> Arena {
    mode(rig).arena.clone().unwrap()
}

fn press(rig: &mut Rig, control: Control) {
    rig.until_ready();
    rig.game().devices.keyboard.press(control);
    rig.game().devices.keyboard.release(control);
    rig.run(4);
}

fn look_at_chest(rig: &mut Rig, chest: usize) {
    let arena = arena(rig);
    let facing = arena.round.chests[chest].facing;
    rig.move_to(at_height(arena.chests[chest].at + facing.step() * 2.0, 0.0));
    rig.aim_at(arena.middle_of(chest));
    rig.wait(3.0 * STEP);
}

fn go_to_door(rig: &mut Rig) {
    let round = arena(rig).round;
    rig.move_to(at_height(round.grid.centre(round.exit.cell), 0.0));
}

fn win(rig: &mut Rig) {
    let (key, round) = (arena(rig).round.key, mode(rig).run.round());
    look_at_chest(rig, key);
    rig.fire();
    go_to_door(rig);
    rig.until(3.0, |rig| mode(rig).run.round() > round).unwrap();
    rig.wait(0.1);
}

fn open_twice(rig: &mut Rig) {
    look_at_chest(rig, 0);
    rig.fire();
    rig.wait(1.5);
    rig.fire();
}

fn widgets<T>(rig: &mut Rig, name: &str, read: impl Fn(&UiNode) -> T) -> Vec<T> {
    let shown = |widget: &&UiNode| widget.name() == name && widget.is_globally_visible();
    rig.ui().linear_iter().filter(shown).map(read).collect()
}

/// The names of the files that are playing, one for each voice. With no audio device none ends.
fn voices(rig: &mut Rig) -> Vec<String> {
    let sounds = rig.scene().graph.linear_iter().filter_map(|node| node.cast::<Sound>());
    let heard = sounds.filter(|sound| sound.status() == Status::Playing && !sound.is_looping());
    let clips: Vec<_> = heard.filter_map(Sound::buffer).collect();
    let data = &rig.session().data;
    let paths = clips.iter().filter_map(|clip| data.path_of(clip.as_ref())?.file_stem());
    paths.map(|stem| stem.to_string_lossy().into()).collect()
}

#[test]
fn the_data_holds_the_numbers_that_the_rules_are_tested_with() {
    let hunt = mode(&mut playing(1)).hunt.clone();
    assert_eq!(hunt.pace(), Pace { cell_size: 3.2, walk_speed: 8.0, longest_walk: 45.0 });
    assert_eq!(hunt.motion(), Motion { gravity: 0.1, bounce: 0.8, top_speed: 3.0 });
    assert_eq!((hunt.timing().round, hunt.timing().warning), (60.0, 10.0));
}

#[test]
fn r_or_a_button_starts_and_restarts_and_r_does_nothing_in_a_round() {
    let starts: [fn(&mut Rig, &str); 2] = [|rig, _| press(rig, Control::Restart), Rig::click];
    for start in starts {
        let mut rig = Rig::start(files(), hunt(5, None));
        assert!(rig.screen() == Screen::Start && rig.shows("Picture") && !rig.shows("Debug"));
        start(&mut rig, "Start");
        rig.wait(2.0);
        press(&mut rig, Control::Restart);
        assert_eq!([rig.text("Time"), rig.text("Round")], ["0:58", "ROUND 1"]);
        win(&mut rig);
        open_twice(&mut rig);
        rig.wait(1.1);
        start(&mut rig, "Restart");
        assert_eq!([rig.text("Time"), rig.text("Round")], ["1:00", "ROUND 1"]);
    }
}

#[test]
fn the_door_wants_the_key_and_then_leads_to_a_larger_maze_with_shut_chests() {
    let mut rig = playing(2);
    go_to_door(&mut rig);
    rig.hold(Intents { use_pressed: true, use_held: true, ..Intents::default() }, 2.0);
    assert!(rig.text("Status").contains("locked") && rig.play().world.exit().is_some());
    let key = arena(&mut rig).round.key;
    for (chest, says) in [(1 - key, "NO KEY"), (key, "✓ KEY")] {
        look_at_chest(&mut rig, chest);
        rig.fire();
        assert_eq!(rig.text("Key"), says);
    }
    go_to_door(&mut rig);
    rig.until(3.0, |rig| rig.text("Round") == "ROUND 2").unwrap();
    rig.wait(0.1);
    assert_eq!([rig.text("Time"), rig.text("Key")], ["1:00", "NO KEY"]);
    assert_eq!(rig.play().world.plan.grid.to_rows().len(), 13);
    assert_eq!((arena(&mut rig).chests.len(), mode(&mut rig).run.chests_opened()), (3, 0));
}

#[test]
fn the_chest_under_the_crosshair_lights_up_opens_falls_ajar_and_then_ends_the_game() {
    let mut rig = playing(3);
    let node = arena(&mut rig).chests[0].node;
    let look = |rig: &mut Rig| {
        let graph = &rig.scene().graph;
        let lid = graph.find_by_name(node, "Lid").unwrap().1.local_transform().rotation().angle();
        let tint = graph[node].try_get_script::<backrooms::drawing::Tint>().unwrap();
        (lid.to_degrees().round(), tint.brightness > 1.0)
    };
    look_at_chest(&mut rig, 0);
    rig.tap(Intents { look: [0.8, 0.0], ..Intents::default() });
    rig.fire();
    assert_eq!(look(&mut rig), (0.0, false));
    look_at_chest(&mut rig, 0);
    assert_eq!((look(&mut rig), rig.text("Prompt")), ((0.0, true), "Click to open".into()));
    rig.fire();
    rig.wait(0.4);
    // A double click is forgiven.
    rig.fire();
    assert_eq!(look(&mut rig), (105.0, false));
    rig.wait(20.0);
    assert_eq!(look(&mut rig), (7.0, true));
    rig.fire();
    assert!(rig.screen() == Screen::GameOver && rig.text("Cause").contains("twice"));
}

#[test]
fn under_ten_seconds_the_timer_is_red_and_the_clock_sounds_once_and_at_zero_it_is_over() {
    for pulses in [true, false] {
        let mut rig = playing(4);
        rig.play().settings.flashes = pulses;
        let ink = |rig: &mut Rig| match widgets(rig, "Time", |time| time.foreground())[0] {
            Brush::Solid(colour) => (colour.r, colour.g),
            _ => unreachable!(),
        };
        rig.wait(49.7);
        assert!(ink(&mut rig).1 > 200 && !voices(&mut rig).contains(&"clock".into()));
        rig.wait(0.4);
        let mut inks = BTreeSet::new();
        for _ in 0..300 {
            inks.insert(ink(&mut rig));
            rig.step(Intents::default());
        }
        assert!(inks.iter().all(|&(red, green)| red > 250 && green < 180));
        assert_eq!(inks.len() > 1, pulses);
        assert_eq!(voices(&mut rig), ["clock"]);
        let left = rig.until(6.0, |rig| rig.screen() == Screen::GameOver).unwrap();
        assert!((left - 4.8).abs() < 0.1, "{left}");
        assert!(rig.text("Cause").contains("time"));
    }
}

#[test]
fn eight_sounds_each_take_a_voice_of_their_own() {
    let (mut rig, mut heard) = (playing(6), BTreeSet::new());
    let key = arena(&mut rig).round.key;
    rig.hold(Intents { forward: 1.0, ..Intents::default() }, 1.0);
    look_at_chest(&mut rig, key);
    rig.fire();
    let at_once = voices(&mut rig);
    assert!(["click", "chest", "key"].iter().all(|name| at_once.contains(&(*name).into())));
    rig.until(125.0, |rig| {
        if mode(rig).run.round() == 1 && mode(rig).run.age(key) > Some(2.0) {
            go_to_door(rig);
        }
        heard.extend(voices(rig).into_iter().map(|name| name.replace(char::is_numeric, "")));
        heard.contains("lose")
    });
    for name in ["click", "chest", "chest_close", "key", "clock", "step_", "right", "lose"] {
        assert!(heard.contains(name), "{name} not in {heard:?}");
    }
}

#[test]
fn all_the_walls_take_one_draw_call_however_large_the_maze() {
    for round in [1, 12] {
        let mut rig = Rig::start(files(), hunt(11, Some(round)));
        let (hunt, calls) = (mode(&mut rig).hunt.clone(), rig.play().stage.backdrop_calls());
        for prefab in [&hunt.wall, &hunt.floor] {
            let surfaces = Stamp::new(prefab).surfaces;
            let textures: Vec<_> =
                surfaces.into_iter().map(|(_, paint, _)| paint.texture).collect();
            assert!(textures.iter().all(Option::is_some));
            assert_eq!(calls.iter().filter(|call| textures.contains(call)).count(), 1);
        }
    }
}

#[test]
fn the_bot_walks_every_round_within_45_seconds() {
    let mut rig = playing(12);
    rig.ui_interval = 30;
    let session = rig.session();
    let mut bot = session.current().unwrap().bot(&session.play, Habits::default());
    for round in 1..=8 {
        let report = loop {
            if let Some(report) = bot.review(rig.session()) {
                break report;
            }
            let intents = bot.intents(rig.session());
            rig.step(intents);
        };
        assert_eq!((report.level, report.outcome, report.chests), (round, LevelEnd::Escaped, 1));
        assert!(report.seconds <= 45.0, "{report:?}");
    }
}

#[test]
fn the_best_round_is_remembered_unless_the_run_skipped_ahead() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("key-hunt-record");
    std::fs::create_dir_all(&folder).unwrap();
    let (file, profile) = (folder.join("key-hunt.json"), || Profile::new(Folder(folder.clone())));
    let open = |round| {
        let mut rig = Rig::open(files(), hunt(13, round), profile());
        rig.wait(0.1);
        rig
    };
    std::fs::write(&file, include_str!("../../fixtures/key-hunt-1.json")).unwrap();
    assert_eq!(profile().load::<Record>(), Record { best_round: 4 });
    win(&mut open(Some(7)));
    let mut rig = open(None);
    assert_eq!(rig.text("Best"), "Your best: round 4");
    rig.click("Start");
    (0..4).for_each(|_| win(&mut rig));
    open_twice(&mut rig);
    assert!(rig.text("Result").starts_with("Round 5 · your best yet"));
    assert_eq!(profile().load::<Record>(), Record { best_round: 5 });

    for edited in ["-1", "4294967295", "\"many\""] {
        std::fs::write(&file, format!(r#"{{"version":1,"data":{{"best_round":{edited}}}}}"#))
            .unwrap();
        win(&mut open(Some(1)));
    }
}

#[test]
fn rounds_game_overs_and_leaving_leak_nothing() {
    let mut rig = Rig::start(files(), Launch { seed: Some(14), ..Launch::default() });
    let counts = |rig: &mut Rig| (rig.scene().graph.node_count(), rig.ui().linear_iter().count());
    let before = counts(&mut rig);
    for lost in [true, false] {
        rig.click("KeyHunt");
        rig.click("Start");
        win(&mut rig);
        if lost {
            open_twice(&mut rig);
            rig.wait(1.1);
        } else {
            press(&mut rig, Control::Back);
        }
        rig.click("ToTitle");
        assert_eq!((rig.screen(), counts(&mut rig)), (Screen::Title, before));
    }
}

#[test]
fn a_designer_can_change_the_clock_and_is_told_of_a_missing_chest() {
    let changed = |change: fn(&mut Hunt)| {
        let files = files();
        edit(&files, SCENE, |graph| change(script(graph)));
        Headless::start(files, hunt(1, Some(1)))
    };
    let mut rig = Rig::of(changed(|hunt| *hunt.round_time = 90.0).unwrap());
    rig.wait(0.1);
    assert_eq!(rig.text("Time"), "1:30");
    let said = changed(|hunt| *hunt.chest = None).err().unwrap().to_string();
    assert!(said.contains(SCENE) && said.to_lowercase().contains("chest"), "{said}");
}
