//! What a designer's own models and effects do in play.

mod animation_clock;
mod clip_player;
mod clips;
mod entity_animator;
mod flash_limit;
mod gaze;
mod import;
mod looks;
mod named_clips;

pub(crate) use animation_clock::AnimationClock;
pub use clips::{clip_faults, EntityClips, ItemClips, LockClips};
pub(crate) use entity_animator::{Doing, EntityAnimator};
pub(crate) use flash_limit::glowing_reach;
pub use import::{model_warnings, read_models};
pub(crate) use looks::Looks;
pub use named_clips::{clip_names, missing_clip, play_clip, stop_clip, stop_clips};
