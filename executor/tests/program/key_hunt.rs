//! Key Hunt's commands, and real keys and clicks in its window.

use crate::desktop::{eventually, number, position, Desktop, Game, FORWARD};
use crate::{assert_mistake, assert_replays, backrooms, json_lines, scratch};
use rules::key_hunt::{Pace, Round};
use rules::level::grid::{Cell, Grid};
use rules::level::plan::Spot;
use rules::level::point::{turn, Point};
use serde_json::{json, Value};
use std::iter::successors;

const PACE: Pace = Pace { cell_size: 3.2, walk_speed: 8.0, longest_walk: 45.0 };
const RADIANS_A_COUNT: f32 = 0.0022;

#[test]
fn map_prints_a_round_and_refuses_one_that_is_too_far() {
    let map = json_lines("map --mode key-hunt --seed 7 --level 3 --json").remove(0);
    let (round, pair) = (Round::new(7, 3, &PACE), |s: &Spot| [s.cell.column, s.cell.row]);
    assert_eq!(map["rows"], json!(round.grid.to_rows()));
    assert_eq!(map["chests"], json!(round.chests.iter().map(pair).collect::<Vec<_>>()));
    assert_eq!(json!([map["start"], map["exit"]]), json!([pair(&round.start), pair(&round.exit)]));
    assert_mistake(&mut backrooms("map --mode key-hunt --seed 7 --level 51"), "1 to 50");
}

#[test]
fn autoplay_reports_each_round() {
    let reports = json_lines("autoplay --mode key-hunt --seed 7 --levels 2-3 --headless --json");
    let brief: Vec<_> = reports.iter().map(|r| json!([r["level"], r["outcome"]])).collect();
    assert_eq!(brief, [json!([2, "escaped"]), json!([3, "escaped"])]);
}

/// The ends of the straight stretches of a way, if a wall stops each of them. However late a key
/// is let go on a busy machine, such a way is not missed.
fn legs(grid: &Grid, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let distances = grid.distances(to);
    let way: Vec<Cell> = successors(Some(from), |&cell| distances.nearer(cell)).collect();
    let mut ends = Vec::new();
    for (index, &cell) in way.iter().enumerate().skip(1) {
        let before = way[index - 1];
        let beyond = cell.offset(cell.column - before.column, cell.row - before.row);
        if way.get(index + 1) != Some(&beyond) {
            ends.push(Some(cell).filter(|_| !grid.is_open(beyond))?);
        }
    }
    Some(ends)
}

/// A seed whose first round has the fewest legs to the key and to the exit, with those legs.
fn short_round() -> (u64, Round, [Vec<Cell>; 2]) {
    let walkable = (0..1000).filter_map(|seed| {
        let round = Round::new(seed, 1, &PACE);
        let (grid, key) = (&round.grid, round.chests[round.key].cell);
        let ways = [legs(grid, round.start.cell, key)?, legs(grid, key, round.exit.cell)?];
        let clear = !ways[0].contains(&round.exit.cell);
        clear.then_some((seed, round, ways))
    });
    walkable.min_by_key(|(.., ways)| ways[0].len() + ways[1].len()).unwrap()
}

/// `drop` is the metres that the target lies below the eye.
fn aim(game: &Game, target: Point, drop: f32) {
    let errors = |status: &Value| {
        let offset = target - position(status);
        let right = -turn(number(status, "heading"), offset.heading());
        [right, drop.atan2(offset.length()) - number(status, "pitch")]
    };
    eventually("a turn", || {
        let before = game.status();
        if errors(&before).iter().all(|error| error.abs() < 0.03) {
            return Some(());
        }
        let [right, down] = errors(&before).map(|error| (error / RADIANS_A_COUNT) as i32);
        game.xdotool(&format!("mousemove_relative -- {right} {down}"));
        game.wait("a turn", |now| ["heading", "pitch"].iter().any(|&a| now[a] != before[a]));
        None
    });
}

fn walk(game: &Game, grid: &Grid, ends: &[Cell]) {
    for &end in ends {
        aim(game, grid.centre(end), 0.0);
        game.xdotool(&format!("keydown {FORWARD}"));
        game.wait("a walk", |status| {
            status["state"] != "hunting"
                || status["level"] == 2
                || position(status).distance(grid.centre(end)) < 1.4
        });
        game.xdotool(&format!("keyup {FORWARD}"));
        game.let_run(0.15);
    }
}

fn open_the_key_chest(game: &Game, round: &Round, way: &[Cell]) {
    walk(game, &round.grid, way);
    let chest = round.chests[round.key];
    aim(game, round.grid.centre(chest.cell) - chest.facing.step() * 0.77, 1.22);
    game.wait("the highlight", |status| status["highlighted"] == round.key);
    game.xdotool("click 1");
    game.wait("the key", |status| status["texts"]["Key"] == "✓ KEY");
}

fn open<'a>(desktop: &'a Desktop, profile: &std::path::Path, seed: u64) -> Game<'a> {
    let game = desktop.open(desktop.recording(&format!("--seed {seed}"), profile));
    game.click("KeyHunt");
    game.wait("the start picture", |status| status["screen"] == "start");
    game
}

#[test]
fn real_keys_and_clicks_win_a_round() {
    let ((seed, round, [to_key, to_exit]), desktop) = (short_round(), Desktop::new(&[]));
    let profile = scratch("key-hunt-win");
    let game = open(&desktop, &profile, seed);
    game.xdotool("key r");
    game.wait_for_control();
    open_the_key_chest(&game, &round, &to_key);
    walk(&game, &round.grid, &to_exit);
    let status = game.wait("round 2", |status| status["rows"][12].is_string());
    assert_eq!(json!([status["level"], status["best"], status["key"]]), json!([2, 2, false]));
    drop(game);
    assert_replays(&profile, "\"fire_pressed\":true", "\"fire_pressed\":false");
}

#[test]
fn real_keys_and_clicks_lose_by_opening_a_chest_twice_and_then_by_time() {
    let ((seed, round, [to_key, _]), desktop) = (short_round(), Desktop::new(&[]));
    let profile = scratch("key-hunt-lose");
    let game = open(&desktop, &profile, seed);
    game.click("Start");
    game.wait_for_control();
    open_the_key_chest(&game, &round, &to_key);
    game.wait("the lid to fall", |status| status["highlighted"] == round.key);
    game.xdotool("click 1");
    let over = game.wait("the form", |status| {
        status["texts"]["Cause"].is_string() && status["captured"] == false
    });
    assert_eq!(over["state"], "opened twice");

    // The form ignores keys for its first moment.
    eventually("a new run", || {
        game.xdotool("key r");
        Some(()).filter(|()| game.status()["state"] == "hunting")
    });
    game.wait_for_control();
    game.xdotool("key Escape");
    game.wait("a free pointer", |status| status["captured"] == false);
    game.xdotool(&format!("mousemove --window {} 100 150 click 1", game.window));
    game.wait_for_control();
    game.xdotool("key v b");
    game.wait("the panel", |status| status["overview"] == true && status["captured"] == false);
    for mark in [40.0, 20.0] {
        game.wait("the clock to run on", |status| number(status, "seconds_left") < mark);
    }
    game.wait("the form", |status| status["texts"]["Cause"] == "GAME OVER: time ran out");
    drop(game);
    assert_replays(&profile, "\"overview\":true", "\"overview\":false");
}
