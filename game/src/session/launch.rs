//! The options that the game starts with.

use crate::base::ModeName;
use crate::data::Trial;
use crate::input::packs::PackFile;
use crate::input::settings::{share, RENDER_SCALE};
use crate::world::trial::Outset;
use classroom::homework::{Link, Terms};
use fyrox::core::instant::SystemTime;
use maths::learning::Selection;
use maths::number::Currency;
use maths::question::Topic;
use rules::progress::Date;
use rules::race::Challenge;
use strum::IntoEnumIterator;

/// What the command line or the page's address asks for.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Launch {
    /// Any but the campaign skips the title.
    pub mode: ModeName,
    /// With none, each run draws its own.
    pub seed: Option<u64>,
    /// Skips the title.
    pub level: Option<u32>,
    pub no_maths: bool,
    /// A scene to play in place of the campaign, if it has a `Maze` script.
    pub scene: Option<String>,
    /// Makes it a trial, which starts there.
    pub outset: Option<Outset>,
    /// Start with the touch controls showing.
    pub touch: bool,
    pub pack: Option<PackFile>,
    pub topics: Option<Vec<Topic>>,
    pub hardest: Option<u32>,
    /// For this visit only.
    pub currency: Option<Currency>,
    /// Fixes the render scale. 1 is full.
    pub scale: Option<f32>,
    /// New runs have no seals, vaults, rooms or Examiner.
    pub classic: bool,
    /// Skips the title, for that day's descent. `level` then counts among its five.
    pub daily: Option<Date>,
    /// The day of the title's daily descent. With none, the clock is asked.
    pub today: Option<Date>,
    /// Seeds whatever is left to chance. With none, it is drawn.
    pub luck: Option<u64>,
    /// A homework, and what is switched off for this visit.
    pub terms: Terms,
    /// Skips the title, to race these ghosts. They are all of one track.
    pub challenges: Vec<Challenge>,
    /// The game's web page, for the links that it makes.
    pub address: Option<String>,
}

impl Launch {
    /// The URL parameters that [`Launch::set`] reads.
    pub const PARAMETERS: [&str; 17] = [
        "mode",
        "seed",
        "level",
        "no-math",
        "homework",
        "categories",
        "hardest",
        "scale",
        "classic",
        "daily",
        "currency",
        "goal",
        "title",
        "no-guns",
        "no-jumpscares",
        "no-entities",
        "questions-only",
    ];

    /// What the game's page would make of a link.
    pub fn from_link(link: &str) -> Result<Self, String> {
        let challenges = Challenge::from_links(&[link]).map_err(|error| error.to_string())?;
        let link = Link::read(link).map_err(|error| error.to_string())?;
        let file = |bytes| PackFile { name: "the link's questions".into(), bytes: Ok(bytes) };
        let mut launch = Self { pack: link.pack.clone().map(file), challenges, ..Self::default() };
        for name in Self::PARAMETERS {
            link.parameter(name).map_or(Ok(()), |value| launch.set(name, value))?;
        }
        Ok(launch)
    }

    pub(crate) fn trial(&self) -> Trial<'_> {
        Trial { file: self.scene.as_deref(), level: self.level, outset: self.outset.as_ref() }
    }

    /// The player's stored choice, but for what was asked for at this launch.
    pub fn selection(&self, stored: &Selection) -> Selection {
        let topics = self.topics.as_ref().unwrap_or(&stored.topics).clone();
        Selection::new(topics, self.hardest.unwrap_or(stored.hardest_tier))
    }

    /// Applies one URL parameter. Names that are not the game's are left to the site that shows it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "mode" => parse_mode(value).map(|mode| self.mode = mode),
            "categories" => self.terms.read_topics(value).map(|topics| self.topics = Some(topics)),
            "currency" => value.parse().map(|currency| self.currency = Some(currency)),
            "hardest" => Selection::read_tier(value).map(|tier| self.hardest = Some(tier)),
            "scale" => parse_scale(value).map(|scale| self.scale = Some(scale)),
            "seed" => parse_seed(value).map(|seed| self.seed = Some(seed)),
            "level" => parse_level(value).map(|level| self.level = Some(level)),
            "daily" => parse_date(value).map(|date| self.daily = Some(date)),
            "classic" => {
                self.classic = !matches!(value, "0" | "false");
                Ok(())
            }
            "no-math" => {
                self.no_maths = !matches!(value, "0" | "false");
                Ok(())
            }
            _ => self.terms.set(name, value).map_err(|error| error.to_string()),
        }
        .map_err(|problem| format!("invalid value {value:?} for {name}: {problem}"))
    }
}

pub fn parse_mode(text: &str) -> Result<ModeName, String> {
    let names: Vec<&str> = ModeName::iter().map(Into::into).collect();
    text.trim().parse().map_err(|_| format!("the modes are {}", names.join(", ")))
}

/// An empty text is today.
pub fn parse_date(text: &str) -> Result<Date, String> {
    match text.trim() {
        "" | "today" => Ok(today()),
        date => date.parse(),
    }
}

/// In UTC.
pub(crate) fn today() -> Date {
    let since = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
    Date::from_unix(since.map_or(0, |since| since.as_secs()))
}

pub fn parse_scale(text: &str) -> Result<f32, String> {
    let least = share(RENDER_SCALE.least);
    let scale = text.trim().parse().ok().filter(|scale| (least..=1.0).contains(scale));
    scale.ok_or_else(|| format!("a scale is a number from {least} to 1"))
}

/// Metres and degrees, as in `12,1.7,30,90,0`.
pub fn parse_at(text: &str) -> Result<Outset, String> {
    let number = |part: &str| part.trim().parse().ok().filter(|it: &f32| it.is_finite());
    match text.split(',').map(number).collect::<Option<Vec<f32>>>().as_deref() {
        Some(&[x, y, z, yaw, pitch]) => {
            Ok(Outset::At { eye: [x, y, z], heading: yaw.to_radians(), pitch: pitch.to_radians() })
        }
        _ => Err("a place is five numbers, X,Y,Z,YAW,PITCH, such as 12,1.7,30,90,0".into()),
    }
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn parse_level(text: &str) -> Result<u32, String> {
    let level = text.trim().parse().ok().filter(|&level| level > 0);
    level.ok_or_else(|| "a level is a whole number, from 1".into())
}
