//! Emoji Dash: a small maze seen from above, with no way to lose.
//!
//! Lengths are in pixels before the screen is scaled to the window.

mod colour;
mod confetti;
mod journey;
mod maze;
mod mood;
mod options;
mod results;
mod run;
mod shape;
mod swipe;

pub use colour::{Hsv, Rgb};
pub use confetti::{Confetti, Scrap};
pub use journey::Journey;
pub use maze::Maze;
pub use mood::Mood;
pub use options::{Character, Dial, Look, Options, LARGEST_MAZE};
pub use results::{Finish, Results};
pub use run::{Happening, Run, Sight, HINT_STEPS, STEP_SECONDS};
pub use shape::{Preset, Shape};
pub use swipe::{Swipe, SHORTEST_SWIPE};
