//! What a designer's own models and effects do in play.

mod animation_clock;
mod clip_player;
mod clips;
mod cue;
mod glare;
mod import;
mod performance;

pub(crate) use animation_clock::AnimationClock;
pub use clips::{clip_faults, EntityClips, ItemClips, LockClips};
pub use cue::{missing_clip, play_clip, stop_clip};
pub(crate) use glare::glowing_reach;
pub use import::{model_warnings, read_models};
pub(crate) use performance::{Doing, Performance};
