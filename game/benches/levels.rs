//! `cargo bench --bench levels`: level building, the cost of an update, and memory.

use backrooms::autoplay::{Autoplayer, Bot, Habits};
use backrooms::host::headless::Headless;
use backrooms::input::Intents;
use common::start;
use std::time::Instant;

mod common;

const SEEDS: u64 = 10;
const LAST: u32 = 50;

fn timed(game: &mut Headless, intents: Intents) -> f64 {
    let start = Instant::now();
    game.step(intents);
    start.elapsed().as_secs_f64() * 1000.0
}

/// Lets the bot play one level, kept alive so that every level is measured whole. Gives the
/// milliseconds of each update but the one that builds the next level.
fn play_level(game: &mut Headless) -> Vec<f64> {
    let (mut bot, mut times) = (Autoplayer::new(Habits::default(), game.play()), Vec::new());
    while bot.review(game.session()).is_none() {
        game.play().run.vitals.health = 100.0;
        let intents = bot.intents(game.session());
        times.push(timed(game, intents));
    }
    times.pop();
    times
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, high, most] =
        [0.5, 0.99, 1.0].map(|share| times[((times.len() - 1) as f64 * share) as usize]);
    println!("{name}: median {median:.2} ms, 99th percentile {high:.2} ms, most {most:.2} ms ({} samples)", times.len());
}

/// Megabytes, where the system tells.
fn resident() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmRSS"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

fn main() {
    let mut game = start(1, 1);
    let memory: Vec<_> = (1..=LAST).map(|_| (play_level(&mut game), resident()).1).collect();
    if let (Some(early), Some(late)) = (memory[4], memory[LAST as usize - 1]) {
        println!(
            "memory: {early:.1} MB after 5 levels, {late:.1} MB after 50 ({:+.1} %)",
            (late / early - 1.0) * 100.0
        );
    }

    let build = |seed| {
        game.play().begin_run(seed, LAST, true);
        game.play().frozen = false;
        timed(&mut game, Intents::default())
    };
    report("building level 50", (0..SEEDS * 3).map(build).collect());
    report(
        "one update of level 50",
        (0..SEEDS).flat_map(|seed| play_level(&mut start(seed, LAST))).collect(),
    );
}
