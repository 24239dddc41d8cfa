//! The rules of Backrooms: Math Escape: plain functions and data, with no engine in them.
//!
//! Distances are in metres and times in seconds. Whatever is random takes a [`seed::Stream`]. Each
//! module imports only those that are declared above it here.

pub mod seed;

pub mod profile;

pub mod level;

pub mod ai;

pub mod player;

pub mod display;

pub mod challenges;

pub mod progress;

pub mod race;

pub mod key_hunt;

pub mod emoji_dash;
