//! `cargo bench --bench fairness [STYLE:ACCURACY …]`: how each kind of player fares in the campaign.

use backrooms::autoplay::{Autoplayer, BotSkill, Habits, LevelEnd, Playthrough, Style};
use backrooms::{data::Files, world::prelude::*};
use fyrox::asset::manager::ResourceManager;
use std::sync::Arc;

mod common;

const SEEDS: u64 = 10;
const BOTS: [&str; 3] = ["runner:75", "scholar:75", "scholar:55"];
/// Seconds for a typed answer.
const THINK: f32 = 6.0;

#[derive(Debug, Default)]
struct Run {
    maths: u32,
    deaths: u32,
    minutes: f64,
    /// The level that it never left, and why.
    failure: Option<(u32, LevelEnd)>,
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
    let bot = Autoplayer::with_skill(Habits::default(), bot_skill, game.play());
    let (mut played, mut run) = (Playthrough::new(Box::new(bot), true), Run::default());
    for update in 0_u64.. {
        if update % 300 == 0 {
            remove_meshes(&mut game.scene().graph);
        }
        let intents = played.intents(game.session());
        game.step(intents);
        let Some((report, tries)) = played.review(game.session()) else { continue };
        run.maths += tries.maths;
        run.deaths += tries.deaths;
        run.minutes += tries.seconds / 60.0;
        run.failure = Some((report.level, report.outcome)).filter(|it| it.1 != LevelEnd::Escaped);
        if run.failure.is_some() || report.level == last {
            break;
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
