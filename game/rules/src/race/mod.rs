//! Racing a friend's ghost. There is no server, so a link carries what was played and how it went.
//!
//! A link holds places and times, and no inputs, so it outlasts any change to how things move.

mod challenge;
mod format;
mod leg;
mod link;
mod rivals;
mod runner;
mod track;
mod walk;

pub use challenge::{Challenge, Entry, Standing};
pub use leg::{maze_sum, Leg};
pub use link::{LinkError, LONGEST_LINK};
pub use rivals::{Rivals, Row, Whose, MOST_GHOSTS};
pub use runner::Runner;
pub use track::{Setup, Track};
pub use walk::Walk;
