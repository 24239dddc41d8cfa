//! The game on the real engine and prefabs, with no window.

mod campaign;
mod designing;
mod devices;
mod editing;
mod entities;
mod faults;
mod glyphs;
mod items;
mod locks;
mod rig;
