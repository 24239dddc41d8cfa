//! `backrooms autoplay`.

use crate::arguments::{checked, Autoplay};
use crate::data::Source;
use crate::output::{fail, note, say, Mistake};
use crate::window;
use backrooms::autoplay::{Autoplayer, BotSkill, Habits, Playthrough, RecordingEnd, Style, Tries};
use backrooms::autoplay::{HomeworkReport, LevelEnd, LevelReport};
use backrooms::modes::campaign::Campaign;
use backrooms::{drawing::Stage, modes::ModeName, screens::Screen, session::Session, Game};
use fyrox::asset::ResourceData;
use fyrox::gui::UserInterface;
use rules::profile::{Folder, Profile};
use rules::race::Row;
use std::path::PathBuf;
use std::process::ExitCode;

/// Seconds that a bot with a style thinks, unless it is told otherwise.
const THINK: f32 = 6.0;
/// Seconds into a level of its first picture, and between the later ones.
const FIRST_SHOT: f64 = 0.5;
const SHOT_INTERVAL: f64 = 10.0;

/// The bot has a profile only if it is given one, so that it never replaces a player's save.
pub fn run(
    source: &Source,
    folder: Option<PathBuf>,
    options: Autoplay,
) -> Result<ExitCode, Mistake> {
    check_habits(&options)?;
    let level = options.levels.as_ref().map_or(1, |levels| *levels.start());
    let launch = checked(options.start.launch(Some(level), options.homework.as_deref())?)?;
    let raced = launch.challenges.first().and_then(|it| it.track.levels().pop());
    let mut camera = options.shots.clone().map(Camera::new).transpose()?;
    let profile = folder.map(|folder| Profile::new(Folder(folder))).unwrap_or_default();
    let game = source.game(launch, profile, options.start.record.as_deref())?;
    let (headless, mut played) = (options.headless, None);
    let pilot = move |game: &mut Game, ui: &UserInterface| {
        if let Some(RecordingEnd::Broken(cause)) = game.recording_end() {
            fail(&format!("--record: {cause}"));
        }
        let session = game.session()?;
        if let Some(intents) = session.intents_to_begin_homework() {
            return Some(intents);
        }
        if session.current().is_none() {
            if session.is_homework_done() {
                note("the bot has already reached this homework's goal, in that profile");
            }
            end(session, 0);
        }
        let (played, last) = played
            .get_or_insert_with(|| begin(session, &options, raced).unwrap_or_else(|it| fail(&it)));
        if let Some(camera) = &mut camera {
            camera.update(&session.play.stage, played.bot.progress(session), ui);
        }
        if let Some((report, tries)) = played.review(session) {
            print(&report, tries, session, &options);
            // Dying is a result like any other, and being stuck is a fault.
            if report.outcome != LevelEnd::Escaped || report.level == *last {
                end(session, (report.outcome == LevelEnd::Stuck).into());
            }
        }
        Some(played.intents(session))
    };
    window::drive(game, headless, Box::new(pilot))
}

fn check_habits(options: &Autoplay) -> Result<(), Mistake> {
    let mode = options.start.kind.mode.unwrap_or_default();
    let is_side_mode = mode != ModeName::Backrooms;
    let answers = options.accuracy.is_some() || options.think.is_some();
    if is_side_mode && (answers || options.retry || options.style.is_some()) {
        return Err(
            "--retry, --style, --accuracy and --think are for the campaign, and no side mode"
                .into(),
        );
    } else if options.all_chests && options.style == Some(Style::Runner) {
        return Err(
            "--all-chests does nothing with --style runner, which makes for the exit".into()
        );
    }
    let idle = [
        (answers && options.start.no_math, "--accuracy and --think do nothing with --no-math"),
        (options.reckless && is_side_mode, "--reckless does nothing in a side mode"),
        (options.pacifist && is_side_mode, "--pacifist does nothing in a side mode"),
        (
            options.all_chests && mode == ModeName::EmojiDash,
            "--all-chests does nothing in emoji-dash",
        ),
    ];
    idle.iter().filter(|(is_idle, _)| *is_idle).for_each(|(_, line)| note(line));
    Ok(())
}

/// The bot, and the last level that it is to play. A race has a last level of its own.
fn begin(
    session: &Session,
    options: &Autoplay,
    raced: Option<u32>,
) -> Result<(Playthrough, u32), Mistake> {
    let (kind, play) = (&options.start.kind, &session.play);
    let name = kind.mode.unwrap_or_default();
    let mode = session.mode_named(name);
    let all = if kind.daily.is_some() { 5 } else { mode.last_level(&session.data) };
    let (seed, last) = kind.place(options.levels.as_ref().map_or(all, |levels| *levels.end()))?;
    let seed = if options.homework.is_some() || raced.is_some() { play.run.seed } else { seed };
    let last = raced.unwrap_or(last);
    if last > mode.last_level(&session.data) {
        // This says which levels there are.
        mode.chart(&session.data, seed, last)?;
    }
    let habits = Habits { pacifist: options.pacifist, thorough: options.all_chests };
    let think = options.think.unwrap_or(options.style.map_or(0.0, |_| THINK));
    let mut skill = BotSkill::new(options.style, options.accuracy.unwrap_or(100), think, seed);
    skill.reckless = options.reckless;
    let bot = match name {
        ModeName::Backrooms => Box::new(Autoplayer::with_skill(habits, skill, play)),
        _ => mode.bot(play, habits),
    };
    Ok((Playthrough::new(bot, options.retry), last))
}

/// With no window, nobody has seen the game's own notice of a save that failed.
fn end(session: &Session, code: i32) -> ! {
    if let Some(cause) = session.profile.failure() {
        fail(&format!("--profile: the bot's progress is not saved: {cause}"));
    }
    std::process::exit(code)
}

fn print(
    report: &LevelReport,
    Tries { maths, seals, deaths, harm, lowest_health, .. }: Tries,
    session: &Session,
    options: &Autoplay,
) {
    let (homework, campaign) = (session.homework_report(), session.mode::<Campaign>());
    let ended = campaign.filter(|_| report.outcome != LevelEnd::Stuck);
    let link = ended.and_then(|campaign| campaign.challenge_link(&session.play));
    let LevelReport { level, outcome, seconds, health, chests, kills } = report;
    let mut object = serde_json::json!(report);
    (object["maths"], object["deaths"]) = (maths.into(), deaths.into());
    (object["seals"], object["harm"]) = (seals.into(), (harm.round() as u32).into());
    object["lowest_health"] = lowest_health.map_or(*health, |it| it.ceil() as u32).into();
    object["challenge"] = serde_json::json!(link);
    if let Some(homework) = &homework {
        object["homework"] = serde_json::json!(homework);
    }
    let deaths = if options.retry || options.style.is_some() {
        format!(", maths {maths}, deaths {deaths}")
    } else {
        String::new()
    };
    say(match options.json {
        true => object.to_string(),
        false => format!("Level {level}: {outcome} after {seconds} s, health {health}, chests {chests}, kills {kills}{deaths}"),
    });
    let is_race_over = session.screen() == Screen::Race;
    if let Some((campaign, link)) = campaign.zip(link).filter(|_| is_race_over && !options.json) {
        campaign.race_table().iter().for_each(print_place);
        say(link);
    }
    if let Some(HomeworkReport { right, asked, in_world, code: Some(code), .. }) =
        homework.filter(|_| !options.json)
    {
        say(format!(
            "Homework: {right} of {asked} right, {in_world} answered in the world\n{code}"
        ));
    }
}

fn print_place(&Row { place, whose, entry }: &Row) {
    let whose = ["the bot", "the bot's best", "a friend"][whose as usize];
    let (name, result) = (entry.runner, entry.result);
    say(format!("{place}. {name} ({whose}): score {} in {} s", result.score, result.seconds));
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
