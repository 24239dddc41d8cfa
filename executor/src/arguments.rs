//! The command line.

use crate::output::{note, Mistake};
use backrooms::autoplay::Style;
use backrooms::host::launch::{parse_at, parse_date, parse_level, parse_mode, parse_seed, Launch};
use backrooms::input::packs::PackFile;
use backrooms::modes::ModeName;
use backrooms::world::trial::Outset;
use clap::{Arg, Args, Parser, Subcommand};
use classroom::homework::Link;
use maths::learning::Selection;
use maths::number::Currency;
use maths::question::{Key, Topic};
use rules::progress::{Daily, Date};
use rules::race::Challenge;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Backrooms: Math Escape. With no subcommand, it plays.
#[derive(Parser)]
#[command(name = "backrooms", version, allow_negative_numbers = true)]
pub struct Arguments {
    #[command(flatten)]
    pub play: Play,
    /// The data folder [default: beside the program, in the current folder, or built in]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The folder for saves and settings [default: the platform's usual one]
    #[arg(long, global = true, value_name = "DIR")]
    pub profile: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args, Default, PartialEq)]
pub struct Play {
    #[command(flatten)]
    pub start: Start,
    /// Start on this level, skipping the title
    #[arg(long, conflicts_with = "challenge", value_name = "N", value_parser = parse_level)]
    pub level: Option<u32>,
    /// Do the homework that a teacher's link sets. Put the whole link in quotes
    #[arg(long, value_name = "LINK", conflicts_with_all = ["Kind", "Course", "level", "no_math", "override_scene", "challenge"])]
    pub homework: Option<String>,
    /// Print what is on screen, as JSON, ten times a second
    #[arg(long)]
    pub status: bool,
    /// Start at this scene, theme or prefab. The editor's Play button passes it
    #[arg(long, value_name = "PATH", conflicts_with_all = ["daily", "challenge"])]
    pub override_scene: Option<String>,
    /// Try the level from this place: metres, then degrees from +z towards +x, and down
    #[arg(long, value_name = "X,Y,Z,YAW,PITCH", value_parser = parse_at, allow_hyphen_values = true, conflicts_with_all = ["daily", "homework"])]
    pub at: Option<Outset>,
    /// Try the level from inside this room, or facing the first entity of this prefab
    #[arg(long, value_name = "PATH", conflicts_with_all = ["at", "daily", "homework"])]
    pub beside: Option<String>,
}

/// How a game starts, for a player or a bot.
#[derive(Args, Default, PartialEq)]
pub struct Start {
    #[command(flatten)]
    pub kind: Kind,
    /// Open locks by holding E, with no questions
    #[arg(long)]
    pub no_math: bool,
    #[command(flatten)]
    course: Course,
    /// Race the ghost in a friend's link. Put the link in quotes, and give up to eight
    #[arg(long, value_name = "LINK", conflicts_with_all = ["Kind", "Course", "no_math"])]
    pub challenge: Vec<String>,
    /// Put toys in place of the weapons
    #[arg(long)]
    no_guns: bool,
    /// Show no jumpscares
    #[arg(long)]
    no_jumpscares: bool,
    /// Leave out the entities
    #[arg(long)]
    no_entities: bool,
    /// Save every input to this file, for `backrooms replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl Start {
    /// With a `link`, the flags can only switch more off.
    pub fn launch(&self, level: Option<u32>, link: Option<&str>) -> Result<Launch, Mistake> {
        let own =
            || Launch { no_maths: self.no_math, ..self.course.added_to(self.kind.launch(level)) };
        let mut launch = link.map_or_else(|| Ok(own()), homework_launch)?;
        if !self.challenge.is_empty() {
            launch = challenge_launch(&self.challenge)?;
        }
        launch.address = launch.address.or(option_env!("BACKROOMS_HOME").map(Into::into));
        let comfort = &mut launch.terms.comfort;
        comfort.no_guns |= self.no_guns;
        comfort.no_jumpscares |= self.no_jumpscares;
        comfort.no_entities |= self.no_entities;
        Ok(launch)
    }
}

/// Which mazes are meant.
#[derive(Args, Default, PartialEq)]
pub struct Kind {
    /// The game to play: backrooms, key-hunt or emoji-dash
    #[arg(long, value_parser = parse_mode)]
    pub mode: Option<ModeName>,
    /// The same seed gives the same mazes, loot and questions
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    pub seed: Option<u64>,
    /// Leave out seals, vaults, perks, rooms, level rules and the Examiner
    #[arg(long)]
    pub classic: bool,
    /// The daily descent of a UTC date such as 2027-03-09, whose levels count from 1 to 5 [default: today]
    #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today", value_parser = parse_date)]
    pub daily: Option<Date>,
}

impl Kind {
    pub fn launch(&self, level: Option<u32>) -> Launch {
        let Self { mode, seed, classic, daily } = *self;
        Launch { mode: mode.unwrap_or_default(), seed, classic, daily, level, ..Launch::default() }
    }

    /// The seed, and the campaign's level that a `level` on the command line means.
    pub fn place(&self, level: u32) -> Result<(u64, u32), Mistake> {
        self.launch(Some(level)).check(false)?;
        Ok(match self.daily.map(Daily::new) {
            Some(daily) => (daily.seed, daily.levels[level as usize - 1]),
            None => (self.seed.unwrap_or_default(), level),
        })
    }
}

/// What `--homework` asks for.
pub fn homework_launch(link: &str) -> Result<Launch, Mistake> {
    let launch = Some(Launch::from_link(link)?).filter(|launch| launch.terms.is_homework());
    launch.ok_or_else(|| "--homework needs a link with \"homework=\" in it".into())
}

/// What `--challenge` asks for. A link that is sent back leads to the page that the first did.
fn challenge_launch(links: &[String]) -> Result<Launch, Mistake> {
    if !links.iter().all(|link| link.contains("#challenge=")) {
        return Err("--challenge needs a whole link, which has \"#challenge=\" in it".into());
    }
    let challenges = Challenge::from_links(links).map_err(|error| error.to_string())?;
    let mut addresses = links.iter().filter_map(|link| Some(Link::read(link).ok()?.address));
    Ok(Launch { challenges, address: addresses.find(|it| !it.is_empty()), ..Launch::default() })
}

/// Refuses options that cannot all be obeyed, and notes any that changes nothing.
pub fn checked(launch: Launch) -> Result<Launch, Mistake> {
    launch.check(false)?.iter().for_each(|line| note(line));
    Ok(launch)
}

/// A day and a homework each have a seed of their own.
fn unless_seeded(flag: Arg) -> Arg {
    flag.required_unless_present_any(["daily", "homework"])
}

/// Where the questions come from.
#[derive(Args, Default, PartialEq)]
pub struct Course {
    /// A file of a teacher's own questions, to use in place of the generated ones
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// Ask only these, such as arithmetic,pythagoras. `backrooms topics` lists them
    // The whole path keeps clap from taking the list for a repeated flag.
    #[arg(long, value_name = "LIST", value_parser = Selection::read_topics)]
    categories: Option<std::vec::Vec<Topic>>,
    /// The hardest tier to ask, from 1 to 5
    #[arg(long, value_name = "N", value_parser = Selection::read_tier)]
    hardest: Option<u32>,
    /// The sign on prices: usd, gbp, eur, inr or cny
    #[arg(long, value_name = "CODE")]
    currency: Option<Currency>,
}

impl Course {
    pub fn added_to(&self, launch: Launch) -> Launch {
        let (pack, topics) = (self.pack.as_deref().map(PackFile::read), self.categories.clone());
        Launch { pack, topics, hardest: self.hardest, currency: self.currency, ..launch }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a level's plan
    #[command(allow_negative_numbers = true)]
    Map(Map),
    /// Print a worksheet and its key
    #[command(allow_negative_numbers = true)]
    Questions(Questions),
    /// Show how a teacher's file of questions is read, and all its faulty rows
    Preview(crate::preview::Preview),
    /// List every topic that --categories can name
    Topics {
        /// Print each as a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Load everything in the data folder, and name each fault and warning
    Check {
        /// Print each as a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Let a bot play the real game
    #[command(allow_negative_numbers = true)]
    Autoplay(Autoplay),
    /// Play a recording again, and name the first update that differs
    Replay {
        file: PathBuf,
        /// Open no window, and play as fast as possible
        #[arg(long)]
        headless: bool,
    },
    /// Walk a fixed route at 1280×720 and full scale, and print what the frames cost
    #[command(allow_negative_numbers = true)]
    Bench(Bench),
    /// Check the data folder, and write the files that the game uses: as the one file that the web
    /// page loads, or into an empty folder
    Pack {
        file: PathBuf,
        /// Write scenes, layouts and materials in the engine's binary form, which loads faster
        #[arg(long)]
        binary: bool,
    },
}

#[derive(Args)]
#[command(mut_arg("seed", unless_seeded))]
pub struct Map {
    #[command(flatten)]
    pub kind: Kind,
    #[arg(long, value_name = "N", value_parser = parse_level, required_unless_present_any = ["daily", "homework"])]
    pub level: Option<u32>,
    /// Show a level of the homework that a teacher's link sets. Put the whole link in quotes
    #[arg(long, value_name = "LINK", conflicts_with = "Kind")]
    pub homework: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Questions {
    /// Ask what this level would [default: 1]
    #[arg(long, value_name = "N", value_parser = parse_level)]
    pub level: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: u32,
    /// The same seed gives the same worksheet
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub course: Course,
    /// Print one JSON object for each question
    #[arg(long)]
    pub json: bool,
    /// Print only what the dialog would read from this text: an integer, or "unreadable"
    #[arg(long = "try", value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["level", "count", "seed", "Course", "json"])]
    pub trial: Option<String>,
    /// With --try, print how the dialog would mark the text against this answer: "right", "wrong"
    /// or "unreadable"
    #[arg(long, value_name = "KEY", requires = "trial", allow_hyphen_values = true, value_parser = parse_key)]
    pub answer: Option<Key>,
    /// With --answer, the question, which may ask for a form or a unit
    #[arg(long, value_name = "TEXT", requires = "answer", allow_hyphen_values = true)]
    pub prompt: Option<String>,
}

#[derive(Args)]
#[command(mut_arg("seed", |flag| unless_seeded(flag).required_unless_present("challenge")))]
pub struct Autoplay {
    #[command(flatten)]
    pub start: Start,
    /// Do the homework that a teacher's link sets, as far as its goal. Put the whole link in quotes
    #[arg(long, value_name = "LINK", conflicts_with_all = ["Kind", "Course", "levels", "no_math", "challenge"])]
    pub homework: Option<String>,
    /// The first and last level, or one level [default: all]
    #[arg(long, value_name = "A-B", value_parser = parse_levels, conflicts_with = "challenge")]
    pub levels: Option<RangeInclusive<u32>>,
    /// Open no window, and play as fast as possible
    #[arg(long)]
    pub headless: bool,
    /// Save a few pictures of each level in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "headless")]
    pub shots: Option<PathBuf>,
    /// How much of the maths to take up: runner, scholar, or sprayer, which guesses at seals
    #[arg(long, value_parser = parse_style)]
    pub style: Option<Style>,
    /// How many of its answers are right [default: 100]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u32).range(1..=100))]
    pub accuracy: Option<u32>,
    /// For each typed answer, and a quarter of it for each plate [default: 6 with a style, else 0]
    #[arg(long, value_name = "SECONDS", value_parser = parse_think)]
    pub think: Option<f32>,
    /// After a death, try the level again
    #[arg(long)]
    pub retry: bool,
    /// Know no entity's rule, and only shoot
    #[arg(long, conflicts_with = "pacifist")]
    pub reckless: bool,
    /// Never shoot or heal
    #[arg(long)]
    pub pacifist: bool,
    /// Open every chest, however far out of the way
    #[arg(long)]
    pub all_chests: bool,
    /// Print one JSON object for each level
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Bench {
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_level)]
    pub level: u32,
    /// Leave out seals, vaults, perks, rooms, level rules and the Examiner
    #[arg(long)]
    pub classic: bool,
    /// Seconds of play that the bot's route lasts, unless it comes to the exit sooner
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..))]
    pub route: u16,
    /// The entity that stands in the crowd of ten [default: a skinned stand-in]
    #[arg(long, value_name = "NAME")]
    pub entity: Option<String>,
    /// Make the crowd the last ten types of the catalogue, with no particle systems
    #[arg(long, conflicts_with = "entity")]
    pub bodies: bool,
    /// Make the crowd the eight ghosts of a race
    #[arg(long, conflicts_with_all = ["entity", "bodies"])]
    pub ghosts: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

fn parse_style(text: &str) -> Result<Style, String> {
    text.parse().map_err(|_| "the styles are runner, scholar and sprayer".into())
}

fn parse_think(text: &str) -> Result<f32, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=60.0).contains(seconds));
    seconds.ok_or_else(|| "thinking takes from 0 to 60 seconds".into())
}

fn parse_key(text: &str) -> Result<Key, String> {
    let examples = "an answer has one reading, like 7, 0.75, 1 3/4, 2:3, (1, 2), {5, 0} or 18 cm, \
        or is algebra, like 3x + 2, y = (1/2)x or x < 4";
    Key::read(text).map_err(|_| examples.into())
}

fn parse_levels(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let levels = parse_level(first)?..=parse_level(last)?;
    (!levels.is_empty())
        .then_some(levels)
        .ok_or_else(|| "the first level comes after the last".into())
}

impl Arguments {
    pub fn read() -> Result<Self, Mistake> {
        let arguments = Self::try_parse().map_err(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            // The first paragraph names the mistake. The rest is usage.
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            format!("{cause} (see --help)")
        })?;
        if arguments.command.is_some() && arguments.play != Play::default() {
            return Err("a subcommand's options go after its name (see --help)".into());
        }
        let reads_data = match &arguments.command {
            Some(Command::Questions(options)) => options.trial.is_none(),
            other => !matches!(other, Some(Command::Preview(_) | Command::Topics { .. })),
        };
        let saves = matches!(arguments.command, None | Some(Command::Autoplay(_)));
        if arguments.data.is_some() && !reads_data {
            note("--data does nothing here, as this command reads none of the game's data");
        }
        if arguments.profile.is_some() && !saves {
            note("--profile does nothing here, as this command uses no saves or settings");
        }
        Ok(arguments)
    }
}
