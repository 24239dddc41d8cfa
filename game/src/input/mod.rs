//! Devices become intents. Scripts know only the intents.

mod keyboard;
mod pointer;
mod touch;

pub use keyboard::{Control, Keyboard};
pub use pointer::Pointer;
pub use touch::{Fingers, TouchLayout};

/// What the player wants in one update. Keyboard, touch and the autoplayer all produce these.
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
    /// Pause, resume, cancel or go back.
    pub back: bool,
    /// Press the screen's main button.
    pub confirm: bool,
    /// Pages to turn.
    pub page: i32,
    /// Put this in the answer field, and submit it.
    pub answer: Option<String>,
}
