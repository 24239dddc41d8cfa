//! `cargo bench --bench fairness [STYLE:ACCURACY[:reckless] …] [FIRST-LAST]`: how each kind of player
//! fares in the campaign, over those seeds.

use backrooms::autoplay::{Autoplayer, BotSkill, Habits, LevelEnd, Playthrough, Style};
use backrooms::world::{content::script_of, entities::Entity};
use std::collections::BTreeMap;

mod common;

const BOTS: [&str; 4] = ["scholar:75", "scholar:75:reckless", "runner:75", "sprayer:75"];
/// The health at or below which a level was a close thing.
const CLOSE: f32 = 40.0;
/// Seconds for a typed answer.
const THINK: f32 = 6.0;

#[derive(Debug, Default)]
struct Run {
    maths: u32,
    /// The level of each.
    deaths: Vec<u32>,
    close_levels: u32,
    /// By what did it.
    harm: BTreeMap<String, f32>,
    minutes: f64,
    /// The level that it never left, and why.
    failure: Option<(u32, LevelEnd)>,
}

fn run(seed: u64, style: Style, accuracy: u32, reckless: bool) -> Run {
    let mut game = common::start(seed, 1);
    game.go_unseen();
    let last = game.play().content.last_level();
    let mut bot_skill = BotSkill::new(Some(style), accuracy, THINK, seed);
    bot_skill.reckless = reckless;
    let bot = Autoplayer::with_skill(Habits::default(), bot_skill, game.play());
    let (mut played, mut run) = (Playthrough::new(Box::new(bot), true), Run::default());
    loop {
        let (intents, before) = (played.intents(game.session()), game.play().run.harm);
        game.step(intents);
        let play = game.play();
        if play.run.harm > before {
            let name = script_of::<Entity>(&play.world.caught_by).map(|it| it.name.to_string());
            *run.harm.entry(name.unwrap_or_default()).or_default() +=
                (play.run.harm - before).round();
        }
        let Some((report, tries)) = played.review(game.session()) else { continue };
        run.maths += tries.maths;
        run.deaths.extend((0..tries.deaths).map(|_| report.level));
        run.close_levels += u32::from(tries.lowest_health <= Some(CLOSE));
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
    let span = |word: String| {
        word.split_once('-').and_then(|(a, b)| Some(a.parse().ok()?..=b.parse().ok()?))
    };
    let seeds = std::env::args().find_map(span).unwrap_or(1..=5);
    for name in if named.is_empty() { BOTS.map(String::from).to_vec() } else { named } {
        let mut words = name.split(':');
        let mut next = || words.next().unwrap_or_default();
        let (style, accuracy) =
            next().parse().ok().zip(next().parse().ok()).expect("such as runner:75");
        let reckless = next() == "reckless";
        let runs: Vec<Run> = (seeds.clone())
            .map(|seed| run(seed, style, accuracy, reckless))
            .inspect(|run| eprintln!("{name}: {run:?}"))
            .collect();
        let mean = |of: fn(&Run) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
        println!(
            "{name}: {} of {} escape; a run has {:.0} maths, {:.0} harm, {:.1} close levels, {:.1} deaths and {:.0} minutes",
            runs.iter().filter(|run| run.failure.is_none()).count(),
            runs.len(),
            mean(|run| run.maths.into()),
            mean(|run| run.harm.values().sum::<f32>().into()),
            mean(|run| run.close_levels.into()),
            mean(|run| run.deaths.len() as f64),
            mean(|run| run.minutes),
        );
    }
}
