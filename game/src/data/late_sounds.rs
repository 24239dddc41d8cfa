//! Keeps a sound packed until it is first played, which saves memory, and spares an export's start.
//!
//! Until then a moment of silence stands in for it. The engine hands a sound to its mixer only in
//! the update after the one that plays it, so none of the silence is ever heard.

use super::Loaded;
use crate::files::{replace_loader, Files};
use crate::world::prelude::*;
use fyrox::asset::loader::{LoaderPayload, ResourceLoader};
use fyrox::asset::{manager::ResourceManager, state::LoadError};
use fyrox::scene::sound::{Sound, Status};
use fyrox_sound::buffer::{loader::SoundBufferLoader, DataSource, SoundBuffer};

/// The length of the silence. No file that the engine can play is so short.
const SAMPLES: usize = 100;

/// The engine still loads any sound that has import options, is no Ogg Vorbis, or has a fault.
/// Finding faults takes a decoding, which `is_checked` spares.
pub(super) fn install(manager: &ResourceManager, is_checked: bool) {
    replace_loader(manager, move |own: &SoundBufferLoader, path, io| {
        let whole = own.load(path.clone(), io.clone());
        Box::pin(async move {
            let file = io.load_file(&path).await.map_err(LoadError::new)?;
            let is_plain = !io.exists(&path.with_added_extension("options")).await;
            match silence_for(&file).filter(|_| is_plain && (is_checked || decode(file).is_some()))
            {
                Some(silence) => Ok(LoaderPayload::new(silence)),
                None => whole.await,
            }
        })
    });
}

/// Call this after each update.
pub(super) fn decode_playing(graph: &Graph, data: &Loaded, files: &Files) {
    let sounds = graph.linear_iter().filter_map(|node| node.cast::<Sound>());
    for clip in sounds.filter(|it| it.status() == Status::Playing).filter_map(Sound::buffer) {
        let mut state = clip.state();
        if let Some(buffer) = state.data().filter(|it| it.samples().len() == SAMPLES) {
            let file = data.path_of(clip.as_ref()).and_then(|path| files.get(path.to_str()?));
            if let Some(own) = file.and_then(decode) {
                *buffer = own;
            }
        }
    }
}

fn decode(file: Vec<u8>) -> Option<SoundBuffer> {
    let sound = SoundBuffer::raw_generic(DataSource::from_memory(file));
    sound.ok().filter(|sound| !sound.duration().is_zero())
}

/// The engine notes a sound's rate as it starts to play, so that is read from the file's header.
fn silence_for(ogg: &[u8]) -> Option<SoundBuffer> {
    let header = ogg.get(28..)?.strip_prefix(b"\x01vorbis")?;
    let sample_rate = u32::from_le_bytes(*header.get(5..)?.first_chunk()?) as usize;
    let samples = vec![0.0; SAMPLES];
    SoundBuffer::raw_generic(DataSource::Raw { sample_rate, channel_count: 1, samples }).ok()
}
