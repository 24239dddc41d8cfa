//! How the player feels about the way things are going.

use strum_macros::{EnumIter, IntoStaticStr};

/// Steps from home that count as near.
const NEAR: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    /// 🥺
    Hopeful,
    /// 😊
    Pleased,
    /// 😀
    Delighted,
    /// 😒
    Doubtful,
    /// 😣
    Frustrated,
    /// 🤬
    Furious,
    /// 🤗
    NearHome,
    /// 🥳
    Home,
}

impl Mood {
    /// After a step towards home, with `left` steps to go on a true path of `whole`.
    pub(super) fn closer(left: u32, whole: u32) -> Self {
        match left {
            0 => Self::Home,
            1..=NEAR => Self::NearHome,
            _ if left * 2 <= whole => Self::Delighted,
            _ => Self::Pleased,
        }
    }

    /// After a step away, `lost` steps farther from home than the player has already been.
    pub(super) fn astray(lost: u32) -> Self {
        match lost {
            0..=2 => Self::Doubtful,
            3..=5 => Self::Frustrated,
            _ => Self::Furious,
        }
    }

    /// After walking into walls this many times running.
    pub(super) fn bumped(times: u32) -> Self {
        if times < 3 {
            Self::Frustrated
        } else {
            Self::Furious
        }
    }

    /// After standing still for so long. Waiting never cheers anyone up.
    pub(super) fn after_waiting(self, seconds: f32) -> Self {
        match self {
            Self::Hopeful | Self::Home | Self::Furious => self,
            _ if seconds >= 24.0 => Self::Furious,
            _ if seconds >= 16.0 || self == Self::Frustrated => Self::Frustrated,
            _ if seconds >= 8.0 => Self::Doubtful,
            _ => self,
        }
    }
}
