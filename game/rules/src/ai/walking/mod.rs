//! Finding the way: across the maze by its cells, and round furniture on a finer map.

mod rooms;
mod route;
mod search;
mod terrain;

pub use route::Route;
pub use terrain::{Footing, Terrain};
