//! A teacher's file of questions, on its way into the game.

use classroom::import::{Reading, Say};
use fyrox::gui::font::FontResource;
use maths::learning::Pack;
use serde::{Deserialize, Serialize};
use std::io::Read;
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackFile {
    pub name: String,
    /// The error is why it could not be read.
    pub bytes: Result<Vec<u8>, String>,
}

impl PackFile {
    /// Reads no more than it takes to see that a file is too large.
    pub fn read(path: &Path) -> Self {
        let mut bytes = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(Reading::LARGEST as u64 + 1).read_to_end(&mut bytes));
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into();
        Self { name, bytes: read.map(|_| bytes).map_err(|error| error.to_string()) }
    }

    /// `font` is the one that shows questions. A designer may have added levels up to
    /// `last_level`. The error is a line for the user.
    pub fn open(&self, font: &FontResource, last_level: u32) -> Result<Pack, String> {
        let name = &self.name;
        let bytes = self.bytes.as_ref().map_err(|cause| format!("cannot read {name}: {cause}"))?;
        let can_draw = |character| crate::base::can_draw(font, character);
        // On the web, workbooks are for the teacher's desk, which keeps them out of this download.
        let pack = if cfg!(target_arch = "wasm32") {
            classroom::import::read(bytes, &can_draw, last_level)
        } else {
            Reading::for_game(bytes, &Say::default(), &can_draw, last_level)
                .and_then(Reading::whole)
        };
        pack.map_err(|error| format!("{name}: {}", error.for_font(&can_draw)))
    }
}
