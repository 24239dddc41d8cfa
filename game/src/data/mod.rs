//! Loading the `data` folder, and finding its faults.

mod check;
mod late_sounds;
mod loaded;
mod loader;
mod needs;
mod quick_loaders;
mod reloading;
mod report;
mod survey;
mod trial;

pub use crate::files::{Changes, Fault, Files, Ids};
pub use loaded::Loaded;
pub use loader::Loader;
pub(crate) use needs::{Fetch, Need};
pub use reloading::Reload;
pub use report::Report;
pub use trial::Trial;

/// The scene that holds the `Maze` script.
pub const CAMPAIGN: &str = "data/scenes/campaign.rgs";
