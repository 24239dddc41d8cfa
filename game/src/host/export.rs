//! Prepares the data for the web, where only the title and level 1 come before play.
//!
//! What a part holds is found by loading: an export is started here, and taken through the side
//! modes and the levels. So no list of kinds of file or of fields can fall behind the game.

use super::headless::Headless;
use super::{Game, Launch};
use crate::base::ModeName;
use crate::data::{Files, Need};
use crate::world::content::Content;
use crate::world::level::PutOff;
use std::{thread::sleep, time::Duration};
use strum::IntoEnumIterator;

/// A line for each file that can come later: the number of its part, a space, and its path.
/// `squeeze split` reads it, and leaves it out.
pub const PARTS: &str = "data/parts.txt";
/// The last of the levels that have a part of their own, ahead of the rest.
const EARLY: u32 = 10;

/// Turns the used `files`, whose campaign is `content`, into the web's.
pub fn prepare_for_web(files: &Files, content: &Content) -> Result<(), String> {
    files.make_binary()?;
    let put_off = serde_json::to_vec(&PutOff::of(content)).map_err(|error| error.to_string())?;
    files.insert(PutOff::FILE, put_off);
    let copy = Files::unpack(&files.pack()).unwrap_or_default();
    let game = Headless::of(Game::exported(copy, Launch::default()));
    let mut game = game.map_err(|failure| failure.to_string())?;
    let manager = game.engine.resource_manager.clone();
    let data = &game.session().data;

    let side_modes = ModeName::iter().skip(1).map(Need::Mode);
    let soon = Vec::from_iter(side_modes.chain([Need::Homework(1)]));
    let early = (2..=EARLY).flat_map(|level| [Need::Level(level), Need::Homework(level)]);
    let (mut left, mut lines) = (data.unloaded(), String::new());
    for (part, needs) in [(1, soon), (2, early.collect())] {
        for need in needs {
            let fetch = data.fetch(need, &manager);
            while !fetch.is_over() {
                sleep(Duration::from_millis(2));
            }
        }
        let before = std::mem::replace(&mut left, data.unloaded());
        lines.extend(before.difference(&left).map(|path| format!("{part} {path}\n")));
    }
    lines.extend(left.iter().map(|path| format!("3 {path}\n")));
    files.insert(PARTS, lines);
    Ok(())
}
