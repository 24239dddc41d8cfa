//! The data folder's files: held in memory, known by their ids, and named in faults.

pub mod document;
mod fault;
mod folder;
mod ids;
mod loaders;
pub mod pictures;
pub mod usage;

pub use fault::Fault;
pub use folder::{Changes, Files};
pub use ids::Ids;
pub use loaders::replace_loader;
