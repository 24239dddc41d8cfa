//! `cargo bench --bench rooms [LEVEL …]`: whether the bot escapes each level that lists a room.

use backrooms::autoplay::{Autoplayer, Bot, Habits};
use backrooms::{input::Intents, screens::Screen, world::content::script_of, world::kit::Room};
use std::collections::BTreeMap;

mod common;

const SEEDS: u64 = 100;

fn main() {
    let mut game = common::start(1, 1);
    game.go_unseen();
    let content = game.play().content.clone();
    let chosen: Vec<u32> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    for (number, level) in (1..).zip(&content.levels).filter(|(_, it)| !it.level.rooms.is_empty()) {
        if !chosen.is_empty() && !chosen.contains(&number) {
            continue;
        }
        let names = Vec::from_iter(
            level
                .level
                .rooms
                .iter()
                .filter_map(script_of::<Room>)
                .map(|room| room.name.to_string()),
        );
        let (mut placed, mut unchanged, mut endings) = (0, 0, BTreeMap::<_, Vec<u64>>::new());
        for seed in 1..=SEEDS {
            let features = content.features(seed, number).unwrap_or_default();
            placed += u32::from(names.iter().all(|name| features.contains(name)));
            let mut begin = |classic| {
                game.play().begin_run(seed, number, true);
                game.play().run.classic = classic;
                (0..3).for_each(|_| game.step(Intents::default()));
                let plan = game.play().world.plan.clone();
                (plan.grid, plan.start, plan.exit, plan.chests, plan.platforms, plan.entities)
            };
            unchanged += u32::from(begin(true) == begin(false));
            for thorough in [false, true] {
                game.play().begin_run(seed, number, true);
                let mut bot = Autoplayer::new(Habits { thorough, pacifist: false }, game.play());
                let report = loop {
                    let intents = bot.intents(game.session());
                    game.step(intents);
                    if let Some(report) = bot.review(game.session()) {
                        break report;
                    }
                };
                endings.entry((thorough, report.outcome.to_string())).or_default().push(seed);
                while game.session().screen() == Screen::GameOver {
                    game.step(Intents { confirm: true, ..Intents::default() });
                }
            }
        }
        println!(
            "{}: its rooms on {placed} of {SEEDS} seeds, the classic maze on {unchanged}",
            level.name
        );
        for ((thorough, outcome), seeds) in endings {
            let bot = if thorough { "opens everything" } else { "makes for the exit" };
            let which = if outcome == "escaped" { String::new() } else { format!(": {seeds:?}") };
            println!("  the bot that {bot}: {outcome} on {}{which}", seeds.len());
        }
    }
}
