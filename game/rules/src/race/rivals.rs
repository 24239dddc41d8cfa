//! The ghosts that a profile knows for one track, and their table of results.

use super::challenge::{Challenge, Entry};
use super::format::MOST_OTHERS;
use super::runner::Runner;
use super::track::Track;
use crate::profile::{Document, Profile};
use serde::{Deserialize, Serialize};

/// Of friends. The player's own best comes on top of these.
pub const MOST_GHOSTS: usize = MOST_OTHERS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rivals {
    /// Each friend's best. The one whose link was opened last comes first.
    pub friends: Vec<Challenge>,
    /// The player's own.
    pub best: Option<Challenge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// The run that has just been played.
    Now,
    /// The player's best before it.
    Best,
    Friend,
}

/// A line of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// From 1. Equal results share one.
    pub place: usize,
    pub whose: Whose,
    pub entry: Entry,
}

impl Document for Rivals {
    const NAME: &'static str = "race-";
    const TITLE: &'static str = "races";
    const VERSION: u32 = 1;

    fn merge(_: &Self, ours: Self, mut theirs: Self) -> Self {
        for friend in ours.friends.into_iter().rev() {
            theirs.add_friend(friend);
        }
        ours.best.into_iter().for_each(|own| theirs.add_own(own));
        theirs
    }
}

fn file(track: u32) -> String {
    format!("{}{track:08x}", Rivals::NAME)
}

impl Rivals {
    pub fn load(profile: &mut Profile, track: u32) -> Self {
        profile.load_named(&file(track))
    }

    /// Keeps a friend's run or the player's own. Gives the friend who has had to make room for it.
    pub fn note(profile: &mut Profile, challenge: Challenge) -> Option<Runner> {
        let is_own = Runner::load(profile).is_some_and(|own| own.is(challenge.entry.runner));
        profile.update_named(&file(challenge.track.id()), |rivals: &mut Self| {
            if is_own {
                rivals.add_own(challenge);
                return None;
            }
            rivals.add_friend(challenge)
        })
    }

    fn add_own(&mut self, new: Challenge) {
        self.best = Some(better(self.best.take(), new));
    }

    fn add_friend(&mut self, new: Challenge) -> Option<Runner> {
        let known = self.friends.iter().position(|it| it.entry.runner.is(new.entry.runner));
        let best = better(known.map(|index| self.friends.remove(index)), new);
        self.friends.insert(0, best);
        let beyond = self.friends.drain(self.friends.len().min(MOST_GHOSTS)..);
        beyond.map(|friend| friend.entry.runner).next()
    }

    pub fn track(&self) -> Option<&Track> {
        self.ghosts().next().map(|(_, ghost)| &ghost.track)
    }

    pub fn ghosts(&self) -> impl Iterator<Item = (Whose, &Challenge)> {
        let friends = self.friends.iter().take(MOST_GHOSTS).map(|it| (Whose::Friend, it));
        friends.chain(self.best.iter().map(|it| (Whose::Best, it)))
    }

    /// The best first. It has each ghost's result, then those that their links pass on as far as
    /// there is room, and the run that the player, who is `own`, has played `now`.
    pub fn table(&self, own: Option<Runner>, now: Option<Entry>) -> Vec<Row> {
        let mut passed_on = Vec::from_iter(self.ghosts().flat_map(|it| it.1.others.clone()));
        passed_on.sort_by_key(|entry| entry.result.rank());
        let mut rows = Vec::<Row>::new();
        for entry in self.ghosts().map(|it| it.1.entry).chain(passed_on) {
            let is_own = own.is_some_and(|own| own.is(entry.runner));
            let friends = rows.iter().filter(|row| row.whose == Whose::Friend).count();
            match rows.iter_mut().find(|row| row.entry.runner.is(entry.runner)) {
                Some(row) if entry.result.beats(row.entry.result) => {
                    row.entry = Entry { runner: row.entry.runner, ..entry }
                }
                None if is_own => rows.push(Row { place: 0, whose: Whose::Best, entry }),
                None if friends < MOST_GHOSTS => {
                    rows.push(Row { place: 0, whose: Whose::Friend, entry })
                }
                _ => {}
            }
        }
        if let Some(entry) = now {
            rows.retain(|row| row.whose != Whose::Best || row.entry.result != entry.result);
            rows.insert(0, Row { place: 0, whose: Whose::Now, entry });
        }
        rows.sort_by_key(|row| row.entry.result.rank());
        let ahead =
            |own: &Row| rows.iter().filter(|it| it.entry.result.beats(own.entry.result)).count();
        rows.iter().map(|row| Row { place: ahead(row) + 1, ..*row }).collect()
    }
}

/// The better of one player's two runs, under their latest name and with their latest news.
fn better(old: Option<Challenge>, new: Challenge) -> Challenge {
    match old.filter(|old| old.entry.result.beats(new.entry.result)) {
        Some(old) => {
            let entry = Entry { runner: new.entry.runner, ..old.entry };
            Challenge { entry, others: new.others, ..old }
        }
        None => new,
    }
}
