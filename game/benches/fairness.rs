//! `cargo bench --bench fairness [STYLE:ACCURACY …]`: how each kind of player fares in the campaign.

use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Habits, Outcome, Style};
use backrooms::input::Intents;
use backrooms::{data::Files, screens::Screen, world::prelude::*};
use fyrox::asset::manager::ResourceManager;
use std::sync::Arc;

mod common;

const SEEDS: u64 = 10;
const BOTS: [&str; 3] = ["runner:75", "scholar:75", "scholar:55"];
/// Seconds for a typed answer, and the deaths on one level after which it gives up.
const THINK: f32 = 6.0;
const MOST_DEATHS: u32 = 50;

#[derive(Debug, Default)]
struct Run {
    maths: u32,
    deaths: u32,
    minutes: f64,
    /// The level that it never left, and why.
    failure: Option<(u32, Outcome)>,
}

/// Nobody is looking, and they take most of an update's time.
fn remove_meshes(graph: &mut Graph) {
    let is_bare =
        |node: &Node| node.is_mesh() && node.children().is_empty() && !node.has_scripts_assigned();
    for mesh in Vec::from_iter(graph.pair_iter().filter(|(_, node)| is_bare(node)).map(|it| it.0)) {
        graph.remove_node(mesh);
    }
}

fn run(seed: u64, style: Style, accuracy: u32) -> Run {
    let mut game = common::start(seed, 1);
    game.ui_interval = 30;
    // The engine would look through every loaded file at each update.
    let empty = ResourceManager::new(Arc::new(Files::default()), Default::default());
    let _loaded = std::mem::replace(&mut game.engine.resource_manager, empty);
    let last = game.play().content.last_level();
    let bot_skill = BotSkill::new(Some(style), accuracy, THINK, seed);
    let mut bot = Autoplayer::with_skill(Habits::default(), bot_skill, game.play());
    let (mut run, mut deaths, mut moves) = (Run::default(), 0, 0);
    for update in 0_u64.. {
        if update % 300 == 0 {
            remove_meshes(&mut game.scene().graph);
        }
        let intents = bot.intents(game.session());
        game.step(intents);
        let before = std::mem::replace(&mut moves, game.play().run.moves);
        run.maths += moves.saturating_sub(before);
        let Some(report) = bot.review(game.session()) else { continue };
        run.minutes += report.seconds / 60.0;
        match report.outcome {
            Outcome::Escaped if report.level == last => break,
            Outcome::Escaped => deaths = 0,
            Outcome::Died if deaths < MOST_DEATHS => {
                (deaths, run.deaths) = (deaths + 1, run.deaths + 1);
                while game.session().screen() == Screen::GameOver {
                    game.step(Intents { confirm: true, ..Intents::default() });
                }
                bot.try_again(game.session(), deaths);
            }
            outcome => return Run { failure: Some((report.level, outcome)), ..run },
        }
    }
    run
}

fn main() {
    let named: Vec<String> = std::env::args().filter(|word| word.contains(':')).collect();
    for name in if named.is_empty() { BOTS.map(String::from).to_vec() } else { named } {
        let parsed = |(style, right): (&str, &str)| style.parse().ok().zip(right.parse().ok());
        let (style, accuracy) = name.split_once(':').and_then(parsed).expect("such as runner:75");
        let runs: Vec<Run> = (1..=SEEDS)
            .map(|seed| run(seed, style, accuracy))
            .inspect(|run| eprintln!("{name}: {run:?}"))
            .collect();
        let mean = |of: fn(&Run) -> f64| runs.iter().map(of).sum::<f64>() / SEEDS as f64;
        println!(
            "{name}: {} of {SEEDS} escape; a run has {:.0} maths, {:.1} deaths and {:.0} minutes",
            runs.iter().filter(|run| run.failure.is_none()).count(),
            mean(|run| run.maths.into()),
            mean(|run| run.deaths.into()),
            mean(|run| run.minutes),
        );
    }
}
