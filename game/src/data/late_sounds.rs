//! Decodes a sound when it is first played, which spares the start all the others.
//!
//! Until then a moment of silence stands in for it. The engine hands a sound to its mixer only in
//! the update after the one that plays it, so none of the silence is ever heard.

use super::Loaded;
use crate::files::usage::{is_kind, Contents};
use crate::files::Files;
use crate::world::prelude::*;
use fyrox::scene::sound::{Sound, Status};
use fyrox_sound::buffer::{DataSource, SoundBuffer};
use std::path::Path;

/// The files of the sounds that have not been played yet.
#[derive(Default)]
pub(crate) struct LateSounds(Contents);

impl LateSounds {
    /// Leaves silence in their place. A sound with import options is left as it is.
    pub fn take_from(&mut self, files: &Files) {
        let files = &mut *files.contents();
        let is_plain = |path: &&String| {
            is_kind(path, &["ogg"]) && !files.contains_key(&format!("{path}.options"))
        };
        for path in files.keys().filter(is_plain).cloned().collect::<Vec<_>>() {
            if let Some(silence) = sample_rate(&files[&path]).map(silence) {
                self.0.extend(files.insert(path.clone(), silence).map(|own| (path, own)));
            }
        }
    }

    /// Call this after each update.
    pub fn decode_playing(&mut self, graph: &Graph, data: &Loaded) {
        if self.0.is_empty() {
            return;
        }
        let sounds = graph.linear_iter().filter_map(|node| node.cast::<Sound>());
        for clip in sounds.filter(|it| it.status() == Status::Playing).filter_map(Sound::buffer) {
            let mut state = clip.state();
            let Some(buffer) = state.data().filter(|it| it.samples().len() == SAMPLES) else {
                continue;
            };
            let path = data.path_of(clip.as_ref()).and_then(Path::to_str);
            let file = path.and_then(|path| self.0.remove(path)).map(DataSource::from_memory);
            // The export has seen that it decodes.
            if let Some(Ok(own)) = file.map(SoundBuffer::raw_generic) {
                *buffer = own;
            }
        }
    }
}

/// The length of the silence. The engine takes a WAV file of one packet, which is 1,152 samples, to
/// last no time at all.
const SAMPLES: usize = 1200;

/// From the header of Ogg Vorbis. `None` for any other file.
fn sample_rate(ogg: &[u8]) -> Option<u32> {
    let header = ogg.get(28..)?.strip_prefix(b"\x01vorbis")?;
    Some(u32::from_le_bytes(*header.get(5..)?.first_chunk()?))
}

/// A WAV file. The engine notes a sound's rate as it starts to play, so that has to be the right one.
fn silence(rate: u32) -> Vec<u8> {
    const PCM_MONO: [u8; 4] = [1, 0, 1, 0];
    const SIXTEEN_BITS: [u8; 4] = [2, 0, 16, 0];
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let format = [PCM_MONO, rate.to_le_bytes(), rate.wrapping_mul(2).to_le_bytes(), SIXTEEN_BITS];
    let parts =
        [b"WAVE".into(), chunk(b"fmt ", &format.concat()), chunk(b"data", &[0; SAMPLES * 2])];
    chunk(b"RIFF", &parts.concat())
}
