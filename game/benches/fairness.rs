//! `cargo bench --bench fairness`: on which levels the autoplayer's runs end.

use backrooms::autoplay::{Autoplayer, Bot, Habits, Outcome, Report};
use std::collections::BTreeMap;

mod common;

const SEEDS: u64 = 20;

/// The reports of one run, from level 1 until it ends.
fn run(seed: u64, habits: Habits) -> Vec<Report> {
    let mut game = common::start(seed, 1);
    game.ui_interval = 30;
    let last = game.play().content.last_level();
    let (mut bot, mut reports) = (Autoplayer::new(habits, game.play()), Vec::new());
    while reports.last().is_none_or(|r: &Report| r.outcome == Outcome::Escaped && r.level < last) {
        let intents = bot.intents(game.session());
        game.step(intents);
        reports.extend(bot.review(game.session()));
    }
    reports
}

/// The odd and the even seeds are played side by side.
fn runs(habits: Habits) -> Vec<Vec<Report>> {
    let half = |first| (first..=SEEDS).step_by(2).map(|seed| run(seed, habits)).collect::<Vec<_>>();
    std::thread::scope(|threads| {
        let odd = threads.spawn(|| half(1));
        [half(2), odd.join().expect("the bot does not panic")].concat()
    })
}

fn main() {
    for (name, pacifist) in [("fights and heals", false), ("never shoots or heals", true)] {
        let runs = runs(Habits { pacifist, thorough: false });
        let mut endings: BTreeMap<String, Vec<u32>> = BTreeMap::new();
        for last in runs.iter().filter_map(|run| run.last()) {
            endings.entry(last.outcome.to_string()).or_default().push(last.level);
        }
        endings.values_mut().for_each(|levels| levels.sort());
        let levels = runs.concat();
        let seconds = levels.iter().map(|report| report.seconds).sum::<f64>() / levels.len() as f64;
        println!("{name}: {endings:?}, {seconds:.0} s a level");
    }
}
