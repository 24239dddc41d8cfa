//! `backrooms bench`.

mod crowd;
mod stand_in;

use crate::arguments::Bench;
use crate::data::Source;
use crate::output::{fail, say, Mistake};
use crate::window;
use backrooms::autoplay::{Autoplayer, Bot, Habits};
use backrooms::drawing::meter::Readings;
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::Game;
use crowd::{Costs, Crowd};
use fyrox::core::algebra::Vector2;
use fyrox::gui::{widget::WidgetMessage, UserInterface};
use serde_json::json;
use std::process::ExitCode;

const SEED: u64 = 1;
/// Frames that are let pass before each measurement, and frames of nothing that are measured.
const SETTLING: usize = 10;
const EMPTY_FRAMES: usize = 1000;

enum Phase {
    /// The level is built twice. The second time is as any level change would be.
    Starting,
    Building,
    Walking(Box<Autoplayer>),
    Crowded(Readings, Crowd),
    Empty(Readings, Costs),
}

struct Run {
    options: Bench,
    phase: Phase,
    build_seconds: f32,
}

pub fn run(source: &Source, options: Bench) -> Result<ExitCode, Mistake> {
    let (seed, level, classic) = (Some(SEED), Some(options.level), options.classic);
    let launch = Launch { seed, level, classic, scale: Some(1.0), ..Launch::default() };
    let mut run = Run { options, phase: Phase::Starting, build_seconds: 0.0 };
    let companion = Box::new(move |game: &mut Game, ui: &UserInterface| run.turn(game, ui));
    window::open(source.game(launch, Default::default(), None)?, window::Pace::Unlimited, companion)
}

impl Run {
    fn turn(&mut self, game: &mut Game, ui: &UserInterface) -> Option<Intents> {
        game.session()?;
        if let (Phase::Starting, Some(name)) = (&self.phase, &self.options.entity) {
            let entities = &game.session()?.play.content.entities;
            if entities.iter().all(|entity| *entity.script.name != *name) {
                fail(&format!("there is no entity named {name:?}"));
            }
        }
        let readings = game.meter.readings.get_or_insert_default();
        let frames = readings.frames.len();
        match &mut self.phase {
            Phase::Starting if frames >= SETTLING => {
                *readings = Readings::default();
                game.session()?.play.needs_building = true;
                self.phase = Phase::Building;
            }
            Phase::Building if frames >= SETTLING => {
                self.build_seconds = percentile(std::mem::take(readings).updates, 1.0);
                let habits = Habits { pacifist: false, thorough: true };
                let play = &mut game.session()?.play;
                (play.frozen, play.run.tally.seconds) = (false, 0.0);
                self.phase = Phase::Walking(Box::new(Autoplayer::new(habits, play)));
            }
            // The world waits, so that the route starts the same on any machine.
            Phase::Building => game.session()?.play.frozen = true,
            Phase::Walking(bot) => {
                let session = game.session()?;
                // The route must not end early, whatever the entities do.
                session.play.run.vitals.heal();
                let arrived = session.play.world.exit().is_none();
                if !arrived && session.play.run.tally.seconds < f64::from(self.options.route) {
                    return Some(bot.intents(session));
                }
                if ui.screen_size() != Vector2::new(1280.0, 720.0) {
                    fail("the bench needs a window of 1280×720, and the desktop gave it another");
                }
                let crowd = Crowd::new(&self.options);
                self.phase = Phase::Crowded(game.meter.readings.take()?, crowd);
            }
            Phase::Crowded(walk, crowd) => {
                if let Some(costs) = crowd.turn(game) {
                    ui.send(ui.root(), WidgetMessage::Visibility(false));
                    game.session()?.play.frozen = true;
                    (game.empty_frames, game.meter.readings) = (true, None);
                    self.phase = Phase::Empty(std::mem::take(walk), costs);
                }
            }
            Phase::Empty(walk, costs) if frames >= SETTLING + EMPTY_FRAMES => {
                let empty = readings.frames[SETTLING..].iter().map(|frame| frame.seconds);
                print(
                    walk,
                    costs,
                    percentile(empty.collect(), 0.5),
                    self.build_seconds,
                    self.options.json,
                );
                std::process::exit(0);
            }
            _ => {}
        }
        Some(Intents::default())
    }
}

fn percentile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    let rank = (values.len() as f32 * share).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or_default()
}

fn print(walk: &Readings, costs: &Costs, empty: f32, build: f32, json: bool) {
    let ms = |seconds: f32| (f64::from(seconds) * 1e5).round() / 100.0;
    let frame = |share| ms(percentile(walk.frames.iter().map(|f| f.seconds).collect(), share));
    let (median, slow, update) =
        (frame(0.5), frame(0.99), ms(percentile(walk.updates.clone(), 0.99)));
    let calls = walk.frames.iter().map(|frame| frame.draw_calls).max().unwrap_or(0);
    let triangles = walk.frames.iter().map(|frame| frame.triangles).max().unwrap_or(0);
    let (empty, build) = (ms(empty), ms(build));
    let (plain, crowded) = (ms(costs.plain), ms(costs.crowded));
    let ratio = (crowded / plain * 100.0).round() / 100.0;
    if json {
        return say(json!({
            "frame_ms_p50": median,
            "frame_ms_p99": slow,
            "frame_ms_max": frame(1.0),
            "empty_frame_ms": empty,
            "update_ms_p99": update,
            "draw_calls_max": calls,
            "triangles_max": triangles,
            "level_build_ms": build,
            "plain_frame_ms": plain,
            "crowded_frame_ms": crowded,
            "crowd_ratio": ratio,
            "crowded_draw_calls": costs.draw_calls,
        }));
    }
    say(format!("Frame: median {median} ms, 99th percentile {slow} ms, slowest {} ms", frame(1.0)));
    say(format!(
        "With the crowd: {crowded} ms, {ratio} times {plain} ms, in {} draw calls",
        costs.draw_calls
    ));
    say(format!("Empty frame: {empty} ms\nUpdate: 99th percentile {update} ms"));
    say(format!(
        "At most {calls} draw calls and {triangles} triangles\nBuilding the level: {build} ms"
    ));
}
