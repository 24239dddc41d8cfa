//! Saves, settings and records: versioned documents that are never lost.
//!
//! Each is JSON of the form `{"version": 1, "data": …}`. Nothing here fails: what goes wrong
//! becomes a notice for the player, and play goes on.

mod document;
pub mod migration;
mod reading;
mod storage;
mod store;

pub use document::Document;
pub use storage::{Folder, Memory, Storage};
pub use store::Profile;
