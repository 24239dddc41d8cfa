use crate::desktop::{eventually, number, position, Desktop, Game, FORWARD, USE};
use crate::{assert_mistake, assert_replays, copy_of_data, json_lines, scratch};
use maths::learning::{Course, Learner, Quiz};
use maths::question::Verdict;
use rules::level::grid::{Cell, Grid};
use serde_json::Value;
use std::{path::PathBuf, sync::LazyLock};

/// Any seed passes, and `BACKROOMS_TEST_SEED` tries another. This one's walks are short.
static SEED: LazyLock<u64> = LazyLock::new(|| {
    std::env::var("BACKROOMS_TEST_SEED").map_or(3391, |seed| seed.parse().unwrap())
});

/// With no entities, so that where a seed puts them does not matter.
fn peaceful(name: &str) -> PathBuf {
    let profile = scratch(name);
    std::fs::write(profile.join("settings.json"), r#"{"version":1,"data":{"peaceful":true}}"#)
        .unwrap();
    profile
}

fn cell(pair: &Value) -> Cell {
    Cell::new(pair[0].as_i64().unwrap() as i32, pair[1].as_i64().unwrap() as i32)
}

/// Presses the use key, and answers what the dialog shows, `off` away from right.
fn answer(game: &Game, (quiz, learner): &mut (Quiz, Learner), off: i64) {
    game.xdotool(&format!("keydown {USE}"));
    let status = game.wait("the dialog", |status| {
        status["texts"]["Question"].is_string() && status["captured"] == false
    });
    game.xdotool(&format!("keyup {USE}"));
    assert_eq!(status["texts"]["Answer"], "");
    // A lock draws its question when it is first asked, so the others are tried on a copy.
    let course = &Course::default();
    let prompt = |lock| quiz.clone().question(lock, course, learner).prompt.clone();
    let lock = (0..5).find(|&lock| prompt(lock) == status["texts"]["Question"]).unwrap();
    let text = (quiz.question(lock, course, learner).key.whole().unwrap() + off).to_string();
    game.xdotool(&format!("type -- {text}"));
    game.wait("the typed answer", |status| status["texts"]["Answer"] == text.as_str());
    if quiz.answer(lock, &text, 1.0, course, learner) == Verdict::Right {
        game.click("Unlock");
    } else {
        game.xdotool("key Return Return 1 2 Return");
        game.wait("the worked steps", |status| status["texts"]["Steps"].is_string());
        eventually("the card to close", || {
            game.xdotool("key Return");
            (game.status()["screen"] == "playing").then_some(())
        });
    }
    game.wait_for_control();
}

fn title_to_level_two(layout: &str) {
    let map = json_lines(&format!("map --seed {} --level 1 --json", *SEED)).remove(0);
    let rows: Vec<&str> = map["rows"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    let (mut grid, mut quiz) =
        (Grid::from_rows(&rows, 5.5), (Quiz::new(*SEED, 1), Learner::default()));
    // The walker keeps to the floor. A platform's cell is never the only way through.
    for platform in map["platforms"].as_array().unwrap() {
        grid.open.set(cell(platform), false);
    }
    let (from_start, from_exit) =
        (grid.distances(cell(&map["start"])), grid.distances(cell(&map["exit"])));
    let chests =
        map["chests"].as_array().unwrap().iter().map(cell).filter(|&chest| grid.is_open(chest));
    let chest =
        chests.min_by_key(|&c| from_start.to(c).unwrap() + from_exit.to(c).unwrap()).unwrap();

    let desktop = Desktop::new(&[]);
    desktop.run("setxkbmap", &[layout]).unwrap();
    let profile = peaceful("level-two");
    let game = desktop.open(desktop.recording(&format!("--seed {}", *SEED), &profile));
    game.click("Enter");
    assert_eq!(game.wait_for_control()["rows"], map["rows"]);
    game.walk_to(&grid, chest, "chest");
    answer(&game, &mut quiz, 1);
    let status = game.status();
    assert_eq!((number(&status, "health"), number(&status, "chests")), (85.0, 0.0));
    answer(&game, &mut quiz, 0);
    game.wait("the chest to open", |status| status["chests"] == 1);
    game.xdotool("key 11");
    game.wait("the loot in hand", |status| {
        !status["texts"]["Item"].as_str().unwrap().contains("Glock 15")
    });
    game.walk_to(&grid, cell(&map["exit"]), "exit");
    answer(&game, &mut quiz, 0);
    game.wait("level 2", |status| status["level"] == 2);
    drop(game);
    assert_replays(&profile, "\"forward\":1.0", "\"forward\":0.9");
    let game = desktop.open(desktop.recording("", &profile));
    game.click("Continue");
    let status = game.wait_for_control();
    assert_eq!([&status["level"], &status["chests"]], [2, 1]);
    assert_eq!(status["seed"], SEED.to_string());
    drop(game);
    assert_replays(&profile, "title/Continue", "title/Enter");
}

#[test]
fn real_keys_and_clicks_lead_to_level_two_which_is_continued_after_a_kill() {
    title_to_level_two("us");
}

#[test]
fn so_they_do_on_an_azerty_keyboard() {
    title_to_level_two("fr");
}

#[test]
fn switching_away_pausing_and_stalling_leave_the_player_as_they_were() {
    let desktop = Desktop::new(&[]);
    let profile = peaceful("switching");
    let game = desktop.open(desktop.recording(&format!("--seed {} --level 1", *SEED), &profile));
    let start = game.wait_for_control();
    let signal = |name| desktop.run("kill", &[name, &game.process.0.id().to_string()]).unwrap();
    signal("-STOP");
    // This wait is the stall itself.
    std::thread::sleep(std::time::Duration::from_secs(5));
    signal("-CONT");
    let after = game.let_run(0.0);
    assert!(number(&after, "seconds") - number(&start, "seconds") < 2.5);
    assert!(after["position"][1].as_f64().unwrap().abs() < 0.05);

    game.xdotool(&format!("keydown {FORWARD}"));
    game.wait("a walk", |status| position(status).distance(position(&start)) > 0.5);
    game.xdotool(&format!("windowminimize {}", game.window));
    game.wait("a pause", |status| status["screen"] == "paused" && status["captured"] == false);
    game.xdotool(&format!("keyup {FORWARD} windowactivate --sync {}", game.window));
    // The window manager shows the window a moment after it says so, and until then clicks miss.
    eventually("a click on Resume", || {
        let status = game.status();
        if status["screen"] == "paused" {
            game.click_in(&status, "Resume");
        }
        (status["screen"] == "playing").then_some(())
    });
    let rested = game.let_run(0.5);
    game.xdotool("key Escape");
    game.wait("a pause", |status| status["screen"] == "paused" && status["captured"] == false);
    game.click("Resume");
    game.wait_for_control();
    let later = game.let_run(0.5);
    assert!(
        position(&later).distance(position(&rested)) < 0.01 && later["heading"] == start["heading"]
    );
    drop(game);
    assert_replays(&profile, "\"interrupted\":true", "\"interrupted\":false");
}

#[test]
fn a_key_is_rebound_full_screen_is_granted_and_both_are_kept() {
    let desktop = Desktop::new(&[]);
    let game = desktop.open(desktop.command(&format!("--seed {}", *SEED)));
    for button in ["Settings", "Keys", "Choice1"] {
        game.click(button);
    }
    game.wait("a request for a key", |status| status["texts"]["Choice1"] == "PRESS A KEY");
    game.xdotool("key i");
    game.wait("the new key", |status| status["texts"]["Choice1"] == "I");
    drop(game);

    let game = desktop.open(desktop.command(&format!("--seed {} --level 1", *SEED)));
    let start = game.wait_for_control();
    game.xdotool("keydown i key Tab");
    game.wait("a walk, with the map up", |status| {
        position(status).distance(position(&start)) > 0.5 && status["widgets"]["Map"].is_array()
    });
    game.xdotool("keyup i key Escape");
    for button in ["Settings", "Display"] {
        game.click(button);
    }
    game.wait("the tab", |status| status["texts"]["Label2"] == "Full screen");
    game.click("Choice2");
    game.wait("full screen", |status| status["widgets"]["Overlay"][2].as_f64() > Some(1390.0));
}

#[test]
fn the_bench_prints_its_figures_and_level_fifty_takes_at_most_100_draw_calls() {
    let desktop = Desktop::new(&[]);
    let output = desktop.command("bench --level 50 --json").output().unwrap();
    let figures: Value = serde_json::from_slice(&output.stdout).unwrap();
    let times =
        ["frame_ms_p50", "frame_ms_p99", "empty_frame_ms", "update_ms_p99", "level_build_ms"];
    assert!(times.iter().all(|name| number(&figures, name) > 0.0), "{figures}");
    assert!((20.0..=100.0).contains(&number(&figures, "draw_calls_max")), "{figures}");
    assert!(number(&figures, "triangles_max") > 1000.0);
}

#[test]
fn sound_reaches_the_output_device() {
    let folder = scratch("sound");
    let (config, recording) = (folder.join("alsa.conf"), folder.join("out.raw"));
    let device = format!(
        "pcm.default {{ type file; file {recording:?}; format raw; slave.pcm {{ type null }} }}"
    );
    std::fs::write(&config, device).unwrap();
    let desktop = Desktop::new(&[]);
    let mut command = desktop.command("");
    command.env("ALSA_CONFIG_PATH", config);
    let _game = desktop.open(command);
    eventually("music", || {
        let bytes = std::fs::read(&recording).ok()?;
        let mut samples = bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        samples.any(|sample| sample.unsigned_abs() > 500).then_some(())
    });
}

#[test]
fn autoplay_in_a_window_saves_pictures_of_a_lit_yellow_level() {
    let options = format!("--seed {} --levels 1", *SEED);
    let [pixels] = Desktop::new(&[]).shots(&options, ["level-01-1.png"]);
    let mean = |channel: usize| {
        pixels.iter().skip(channel).step_by(3).map(|&v| usize::from(v)).sum::<usize>() * 3
            / pixels.len()
    };
    assert!(mean(0) > 60 && mean(1) > 50 && mean(2) * 3 < mean(0) * 2, "{:?}", [0, 1, 2].map(mean));
}

#[test]
fn a_broken_file_a_missing_level_or_no_opengl_is_one_line() {
    let data = copy_of_data("window");
    std::fs::write(data.join("prefabs/world/chest.rgs"), "oops").unwrap();
    let desktop = Desktop::new(&[]);
    assert_mistake(
        desktop.command("--data").arg(&data),
        "data/prefabs/world/chest.rgs: cannot be read",
    );
    assert_mistake(&mut desktop.command("--level 9999"), "no level 9999");
    drop(desktop);
    let bare = Desktop::new(&["-extension", "GLX"]);
    assert_mistake(bare.command("").env("__EGL_VENDOR_LIBRARY_FILENAMES", "none"), "OpenGL");
}
