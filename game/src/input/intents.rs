//! What reaches the game in one update, whoever makes it.

use super::packs::PackFile;
use super::{Contact, Fingers, Key};
use rules::level::grid::Side;
use serde::{Deserialize, Serialize};

/// All that can change the game in one update. Nothing else does, so a list of these repeats it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    pub(crate) intents: Intents,
    /// Files of questions that were dropped or chosen.
    pub(crate) packs: Vec<PackFile>,
    /// The rest are as in [`Surroundings`].
    pub(crate) key: Option<Key>,
    pub(crate) gamepad: bool,
    pub(crate) interrupted: bool,
    pub(crate) hidden: bool,
}

impl From<Intents> for Input {
    fn from(intents: Intents) -> Self {
        Self { intents, ..Self::default() }
    }
}

/// What the player wants in one update. Every device and the autoplayer produce these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Intents {
    /// From −1 (back) to 1.
    pub forward: f32,
    /// From −1 (left) to 1.
    pub sideways: f32,
    /// Radians to the right, and down.
    pub look: [f32; 2],
    pub sprint: bool,
    /// Keep low, slow and silent. It goes before `sprint`.
    pub creep: bool,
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
    /// The controls on the screen that were worked, in order.
    pub presses: Vec<Press>,
    /// What is submitted to the question that is being asked.
    pub answer: Option<String>,
}

impl Intents {
    /// Those that one press of a key or a button sets, for one update.
    pub(crate) fn buttons(&mut self) -> [&mut bool; 10] {
        [
            &mut self.jump,
            &mut self.fire_pressed,
            &mut self.use_pressed,
            &mut self.drop,
            &mut self.map,
            &mut self.restart,
            &mut self.back,
            &mut self.cancel,
            &mut self.select,
            &mut self.confirm,
        ]
    }
}

/// A control on the screen that was worked, by a finger, the mouse or the ring.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Press {
    /// Its layout and its name, as in `pause/Resume`.
    pub(crate) control: String,
    pub(crate) slide: Option<Slide>,
}

/// How a slider was moved, or where a board was touched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Slide {
    /// To this share of its track.
    To(f32),
    /// By so many stops.
    By(i32),
    /// These shares across and down it, by a finger that has just come down or has moved.
    At { shares: [f32; 2], begins: bool },
}

/// What the devices say, besides the intents.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// Present while the touch controls are in use.
    pub fingers: Option<&'a Fingers>,
    /// A gamepad is in use.
    pub gamepad: bool,
    /// What fingers and the mouse have done since the last update.
    pub contacts: &'a [Contact],
    /// The last key to go down since the last update, whatever it is bound to.
    pub key: Option<&'a Key>,
    /// The window is in the background, or has just had the pointer taken away.
    pub interrupted: bool,
    /// None of the window can be seen.
    pub hidden: bool,
    /// The pointer is wanted, and has not been granted.
    pub needs_click: bool,
    /// The display's pixels for one point.
    pub density: f32,
}
