//! Devices become intents. Scripts know only the intents.

mod gamepad;
mod keyboard;
mod keys;
mod pointer;
mod touch;

pub use gamepad::Gamepad;
pub use keyboard::{Control, Keyboard};
pub use keys::{Key, Keys, REBINDABLE};
pub use pointer::Pointer;
pub use touch::{Contact, Fingers, TouchLayout};

use rules::grid::Side;

/// What the player wants in one update. Every device and the autoplayer produce these.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Intents {
    /// From −1 (back) to 1.
    pub forward: f32,
    /// From −1 (left) to 1.
    pub sideways: f32,
    /// Radians to the right, and down.
    pub look: [f32; 2],
    pub sprint: bool,
    pub jump: bool,
    pub fire_pressed: bool,
    pub fire_held: bool,
    pub use_pressed: bool,
    pub use_held: bool,
    pub drop: bool,
    pub slot: Option<usize>,
    /// Filled slots to move on by.
    pub scroll: i32,
    /// Each press of a direction, in order. North is up.
    pub steps: Vec<Side>,
    /// Show or hide the map.
    pub map: bool,
    pub restart: bool,
    /// Switch between the player's eyes and a view from above.
    pub overview: bool,
    /// Show or hide a debug panel.
    pub debug: bool,
    /// Pause, resume, cancel or go back.
    pub back: bool,
    /// Counts as `back` wherever the world stands still.
    pub cancel: bool,
    /// Press the button that the ring is on.
    pub select: bool,
    /// Press the screen's main button.
    pub confirm: bool,
    /// Pages to turn.
    pub page: i32,
    /// Put this in the answer field, and submit it.
    pub answer: Option<String>,
}
