//! A challenge's link: the game's address, then `#challenge=` and a code.

use super::challenge::Challenge;
use super::format::{self, MOST_OTHERS, VERSION};
use super::leg::CLOSE;
use classroom::code::{self, Unread};
use classroom::homework::Link;
use serde::{de::Error, Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// In characters, however long the play was.
pub const LONGEST_LINK: usize = 2000;
/// A longer address is left out, since it would leave the route too little room.
const LONGEST_ADDRESS: usize = 300;
const KEY: &str = "challenge";
/// Metres off the route beyond which the answers that score nothing go, before any more steps do.
const FAR: f32 = 8.0;

/// It displays as a sentence for whoever opened the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    CutShort,
    TooLong,
    Newer,
    TooMany,
    Mixed,
    OtherData,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => {
                "This challenge link is cut short or damaged. Ask for the whole link."
            }
            Self::TooLong => {
                "This challenge link is too long: a real one has at most 2,000 characters."
            }
            Self::Newer => "This challenge link comes from a newer version of the game.",
            Self::TooMany => "That is too many challenge links: eight can be raced together.",
            Self::Mixed => "These links are of different challenges, and cannot be raced together.",
            Self::OtherData => {
                "This challenge was made with other game data, such as a designer's own levels, \
                 and cannot be raced here."
            }
        })
    }
}

impl std::error::Error for LinkError {}

impl Challenge {
    /// `address` is the game's web page, if it is known.
    pub fn link(&self, address: Option<&str>) -> String {
        let address = address.and_then(|it| it.split(['?', '#']).next()).filter(|it| {
            it.len() <= LONGEST_ADDRESS
                && it.chars().all(|c| c.is_ascii_graphic())
                && ["https://", "http://"].iter().any(|start| it.starts_with(start))
        });
        let start = format!("{}#{KEY}=", address.unwrap_or_default());
        let code = self.code_within(LONGEST_LINK - start.len());
        start + &code
    }

    /// Those that the `links` carry, which may be none. They are all of one track.
    pub fn from_links(links: &[impl AsRef<str>]) -> Result<Vec<Self>, LinkError> {
        let mut all = Vec::new();
        for text in links.iter().map(AsRef::as_ref).filter(|it| it.contains('#')) {
            let Some((_, carried)) = text.split_once(KEY) else { continue };
            if carried.len() > 2 * MOST_OTHERS * LONGEST_LINK {
                return Err(LinkError::TooLong);
            }
            for code in Link::read(text).map_err(|_| LinkError::CutShort)?.carried(KEY) {
                all.push(Self::from_code(code)?);
            }
        }
        match &all[..] {
            _ if all.len() > MOST_OTHERS => Err(LinkError::TooMany),
            [first, rest @ ..] if rest.iter().any(|it| it.track.id() != first.track.id()) => {
                Err(LinkError::Mixed)
            }
            _ => Ok(all),
        }
    }

    /// What a save keeps.
    pub fn code(&self) -> String {
        self.code_within(LONGEST_LINK)
    }

    pub fn from_code(code: &str) -> Result<Self, LinkError> {
        if code.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let read = code::read(code, VERSION).and_then(|(_, bytes, _)| format::read(&bytes));
        read.map_err(|unread| match unread {
            Unread::Damaged => LinkError::CutShort,
            Unread::Newer => LinkError::Newer,
        })
    }

    /// The routes are thinned until it has no more than so many symbols.
    fn code_within(&self, symbols: usize) -> String {
        let (mut thinned, mut off) = (self.clone(), CLOSE);
        loop {
            thinned.legs = self.legs.iter().map(|leg| leg.thinned(off)).collect();
            for leg in thinned.legs.iter_mut().filter(|_| off > FAR) {
                leg.marks.retain(|mark| mark.scores());
            }
            let code = code::write(VERSION, &format::write(&thinned));
            if code.len() <= symbols || off.is_infinite() {
                return code;
            }
            off *= 1.2;
        }
    }
}

impl Serialize for Challenge {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(out)
    }
}

impl<'de> Deserialize<'de> for Challenge {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::from_code(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}
