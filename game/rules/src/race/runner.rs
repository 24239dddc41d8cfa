//! Who a ghost is. Its name comes from two lists, so that no typed text travels.

use crate::profile::{Document, Profile};
use classroom::code::SHORT;
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::fmt;

// A link holds a place in each list, so neither may grow or change its order.
const WORDS: u32 = 48;
const MANNERS: &str = "\
    Quiet Brave Swift Calm Bold Keen Wise Lucky Merry Nimble Bright Clever Daring Eager Gentle \
    Jolly Lively Mighty Noble Plucky Proud Rapid Sharp Silent Steady Sunny Witty Zesty Amber Azure \
    Cosmic Frosty Golden Hidden Lunar Misty Polar Silver Solar Stormy Velvet Breezy Copper Dapper \
    Jade Neon Snowy Starry";
const ANIMALS: &str = "\
    Otter Badger Falcon Fox Heron Lynx Owl Panda Puffin Raven Robin Tiger Wolf Wren Bison Condor \
    Crane Dolphin Eagle Elk Finch Gecko Hare Hawk Ibis Jaguar Kestrel Kiwi Koala Lark Lion Llama \
    Marten Moth Newt Ocelot Orca Osprey Panther Penguin Puma Quokka Salmon Swan Toucan Turtle Yak \
    Zebra";

/// It displays as its name, such as "Quiet Otter".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runner {
    /// Tells one player's links from another's, whatever their names. It is never 0.
    pub(super) tag: u32,
    pub(super) name: u32,
}

impl Document for Runner {
    const NAME: &'static str = "ghost";
    const TITLE: &'static str = "ghost's name";
    const VERSION: u32 = 1;

    fn merge(_: &Self, ours: Self, theirs: Self) -> Self {
        if ours == Self::default() {
            theirs
        } else {
            ours
        }
    }
}

impl Runner {
    /// The same text gives the same runner.
    pub fn drawn_from(text: &str) -> Self {
        let number = crc32fast::hash(text.as_bytes());
        Self { tag: (number & SHORT).max(1), name: number.reverse_bits() % (WORDS * WORDS) }
    }

    /// The profile's own, once it has made a link or finished a race.
    pub fn load(profile: &mut Profile) -> Option<Self> {
        Some(profile.load::<Self>()).filter(|own| (1..=SHORT).contains(&own.tag))
    }

    pub fn save(self, profile: &mut Profile) {
        profile.update(|own: &mut Self| *own = self);
    }

    /// The same player, under another name.
    pub fn renamed(self, luck: &mut impl Rng) -> Self {
        let all = WORDS * WORDS;
        Self { name: (self.name % all + luck.gen_range(1..all)) % all, ..self }
    }

    pub fn is(self, other: Self) -> bool {
        self.tag == other.tag
    }
}

impl fmt::Display for Runner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |list: &'static str, place: u32| {
            list.split(' ').nth((place % WORDS) as usize).unwrap_or_default()
        };
        write!(f, "{} {}", word(MANNERS, self.name / WORDS), word(ANIMALS, self.name))
    }
}
