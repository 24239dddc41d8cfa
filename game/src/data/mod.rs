//! Loading the `data` folder, and finding its faults.

mod check;
mod late_sounds;
mod loading;
mod needs;
mod quick_loaders;
mod report;
mod survey;
mod trial;

pub use crate::files::{Fault, Files, Ids};
pub(crate) use late_sounds::LateSounds;
pub use loading::{Loaded, Loading};
pub(crate) use needs::{Fetch, Need};
pub use report::Report;
pub(crate) use survey::Survey;

/// The scene that holds the `Maze` script.
pub const CAMPAIGN: &str = "data/scenes/campaign.rgs";
