//! What every other folder may need.

pub(crate) mod painting;
pub mod prelude;
mod scripts;
pub(crate) mod typesetting;

use crate::base::prelude::*;
use fyrox::gui::font::FontResource;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// Seconds in one update, with a window or without.
pub const STEP: f32 = fyrox::engine::executor::Executor::DEFAULT_TIME_STEP;

/// Converts to and from the names that `--mode` takes.
#[derive(
    Serialize,
    Deserialize,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ModeName {
    #[default]
    Backrooms,
    KeyHunt,
    EmojiDash,
}

/// What only the desktop program or the web page can do. It answers with `Session::tell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostCommand {
    /// Hands the player a CSV file.
    SaveReport(Vec<u8>),
    /// Asks for a file, and gives it to `Session::open_pack`.
    ChoosePack,
    /// Copies a link that carries the course.
    CopyLink,
    /// Copies a homework's code.
    CopyCode(String),
    /// Copies a challenge's link.
    CopyChallenge(String),
    /// Copies a daily descent's result, with a way to play that day after it.
    CopyResult(String, rules::progress::Date),
    /// Brings up the device's own keyboard, and gives its text to `Session::set_typed`.
    Type {
        so_far: String,
        is_secret: bool,
    },
    Quit,
}

/// A seed for a run that was given none, short enough to read out to a friend.
pub(crate) fn seed_from(luck: &mut impl rand::Rng) -> u64 {
    luck.gen_range(0..1_000_000)
}

/// A seed for what no recording has to repeat.
pub fn fresh_seed() -> u64 {
    seed_from(&mut rand::thread_rng())
}

/// It holds only within one build.
pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

pub fn can_draw(font: &FontResource, character: char) -> bool {
    let font = font.state();
    let glyphs = font.data_ref().and_then(|font| font.inner.as_ref());
    character.is_control() || glyphs.is_none_or(|glyphs| glyphs.has_glyph(character))
}
