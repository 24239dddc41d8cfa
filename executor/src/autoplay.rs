//! `backrooms autoplay`.

use crate::arguments::Autoplay;
use crate::data::Source;
use crate::output::{fail, say, Mistake};
use crate::window;
use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Ending, Habits, Outcome, Report};
use backrooms::drawing::Stage;
use backrooms::host::headless::Headless;
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::{screens::Screen, Game};
use fyrox::asset::ResourceData;
use fyrox::gui::UserInterface;
use rules::profile::{Folder, Profile};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

/// Updates without a UI layout when nobody is looking.
pub const HEADLESS_UI_INTERVAL: u32 = 30;
/// Deaths on one level after which `--retry` gives up.
const MOST_DEATHS: u32 = 50;
/// Seconds that a bot with a style thinks, unless it is told otherwise.
const THINK: f32 = 6.0;
/// Seconds into a level of its first picture, and between the later ones.
const FIRST_SHOT: f64 = 0.5;
const SHOT_INTERVAL: f64 = 10.0;

struct Match {
    options: Autoplay,
    bot: Option<Box<dyn Bot>>,
    /// On this level, and whether the last has yet to be followed by a retry.
    deaths: u32,
    dead: bool,
    /// The maths of the tries that ended in death, and the run's count as this try began.
    maths: (u32, u32),
}

/// The bot has a profile only if it is given one, so that it never replaces a player's save.
pub fn run(
    source: &Source,
    folder: Option<PathBuf>,
    mut options: Autoplay,
) -> Result<ExitCode, Mistake> {
    if (options.retry || options.style.is_some())
        && options.mode.is_some_and(|mode| mode != Default::default())
    {
        return Err("--retry and --style are for the campaign, and no side mode".into());
    }
    let level = Some(options.levels.as_ref().map_or(1, |levels| *levels.start()));
    let launch = Launch {
        mode: options.mode.unwrap_or_default(),
        seed: options.seed,
        level,
        ..std::mem::take(&mut options.course).launch_as(&options.kind, !options.no_math)?
    };
    let launch = options.comfort.added_to(launch);
    let mut camera = options.shots.clone().map(Camera::new).transpose()?;
    let mut played = Match { options, bot: None, deaths: 0, dead: false, maths: (0, 0) };
    let profile = folder.map(|folder| Profile::new(Folder(folder))).unwrap_or_default();
    let game = source.game(launch, profile, played.options.record.as_deref())?;
    if played.options.headless {
        let mut game = Headless::of(game).map_err(|failure| failure.to_string())?;
        game.ui_interval = HEADLESS_UI_INTERVAL;
        loop {
            match played.turn(game.game()) {
                ControlFlow::Continue(intents) => game.step(intents),
                ControlFlow::Break(code) => return Ok(code.into()),
            }
        }
    }
    window::open(
        game,
        window::Pace::Display,
        Box::new(move |game, ui| {
            let session = game.session()?;
            if let (Some(camera), Some(bot)) = (&mut camera, &played.bot) {
                camera.update(&session.play.stage, bot.progress(session), ui);
            }
            match played.turn(game) {
                ControlFlow::Continue(intents) => Some(intents),
                ControlFlow::Break(code) => std::process::exit(code.into()),
            }
        }),
    )
}

impl Match {
    /// Breaks with the exit code. Dying is a result like any other; being stuck is a fault.
    fn turn(&mut self, game: &mut Game) -> ControlFlow<u8, Intents> {
        if let Some(Ending::Broken(cause)) = game.tape_ending() {
            fail(&format!("--record: {cause}"));
        }
        let Some(session) = game.session() else {
            return ControlFlow::Continue(Intents::default());
        };
        let options = &self.options;
        let Some(mode) = session.current() else { return ControlFlow::Break(0) };
        let all = if options.kind.daily.is_some() { 5 } else { mode.last_level(&session.data) };
        let place =
            options.kind.place(options.seed, options.levels.as_ref().map_or(all, |l| *l.end()));
        let (seed, last) = place.unwrap_or_else(|mistake| fail(&mistake));
        let bot = self.bot.get_or_insert_with(|| {
            if let Err(mistake) = mode.chart(&session.data, seed, last) {
                fail(&mistake);
            }
            let habits = Habits { pacifist: options.pacifist, thorough: options.all_chests };
            let think = options.think.unwrap_or(options.style.map_or(0.0, |_| THINK));
            let bot_skill = BotSkill::new(options.style, options.accuracy, think, seed);
            match options.mode.unwrap_or_default() == Default::default() {
                true => Box::new(Autoplayer::with_skill(habits, bot_skill, &session.play)),
                false => mode.bot(&session.play, habits),
            }
        });
        if self.dead && session.screen() == Screen::GameOver {
            return ControlFlow::Continue(Intents { confirm: true, ..Intents::default() });
        } else if std::mem::take(&mut self.dead) {
            bot.try_again(session, self.deaths);
            self.maths.1 = session.play.run.moves;
        }
        if let Some(report) = bot.review(session) {
            let moves = session.play.run.moves;
            self.maths = (self.maths.0 + moves.saturating_sub(self.maths.1), moves);
            self.deaths += u32::from(report.outcome == Outcome::Died);
            self.dead =
                options.retry && report.outcome == Outcome::Died && self.deaths < MOST_DEATHS;
            if self.dead {
                return ControlFlow::Continue(Intents::default());
            }
            print(&report, [&mut self.maths.0, &mut self.deaths].map(std::mem::take), options);
            if report.outcome != Outcome::Escaped || report.level == last {
                return ControlFlow::Break(u8::from(report.outcome == Outcome::Stuck));
            }
        }
        ControlFlow::Continue(bot.intents(session))
    }
}

fn print(report: &Report, [maths, deaths]: [u32; 2], options: &Autoplay) {
    let Report { level, outcome, seconds, health, chests, kills } = report;
    let mut object = serde_json::json!(report);
    (object["maths"], object["deaths"]) = (maths.into(), deaths.into());
    let deaths = if options.retry || options.style.is_some() {
        format!(", maths {maths}, deaths {deaths}")
    } else {
        String::new()
    };
    say(match options.json {
        true => object.to_string(),
        false => format!("Level {level}: {outcome} after {seconds} s, health {health}, chests {chests}, kills {kills}{deaths}"),
    });
}

/// Saves `level-07-1.png` and so on.
struct Camera {
    folder: PathBuf,
    /// The level and count of the last picture asked for, and when the next is due.
    last: (u32, u32),
    due: f64,
}

impl Camera {
    fn new(folder: PathBuf) -> Result<Self, Mistake> {
        std::fs::create_dir_all(&folder)
            .map_err(|e| format!("--shots: cannot make {}: {e}", folder.display()))?;
        Ok(Self { folder, last: (0, 0), due: 0.0 })
    }

    fn update(&mut self, stage: &Stage, (level, seconds): (u32, f64), ui: &UserInterface) {
        if let Some(mut picture) = stage.take_picture() {
            let path = self.folder.join(format!("level-{:02}-{}.png", self.last.0, self.last.1));
            if let Err(error) = picture.save(&path) {
                fail(&format!("cannot write {}: {error}", path.display()));
            }
        }
        if level != self.last.0 {
            (self.last, self.due) = ((level, 0), seconds + FIRST_SHOT);
        } else if seconds >= self.due {
            (self.last.1, self.due) = (self.last.1 + 1, self.due + SHOT_INTERVAL);
            stage.ask_for_picture(ui.drawing_context.clone());
        }
    }
}
