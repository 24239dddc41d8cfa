//! Backrooms: Math Escape, as a Fyrox plugin.
//!
//! Data flows one way: devices → input → scripts and rules → events → HUD and sound. Each folder
//! imports only those that are declared above it here.

mod base;

pub mod input;

mod files;

pub mod drawing;

pub mod world;

pub mod data;

pub mod screens;

pub mod modes;

pub mod session;

pub mod autoplay;

pub mod host;

pub use host::{Companion, Game};
