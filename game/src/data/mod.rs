//! The `data` folder: reading it, loading it and finding its faults.

mod check;
mod fault;
mod files;
mod ids;
mod loading;
mod pictures;

pub use fault::Fault;
pub use files::Files;
pub use ids::Ids;
pub use loading::{Loaded, Loading};

/// The scene that holds the `Maze` script.
pub const CAMPAIGN: &str = "data/scenes/campaign.rgs";
