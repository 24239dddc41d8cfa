//! What the player has, and can reach.

pub mod inventory;
pub mod mouse;
pub mod perks;
pub mod reach;
pub mod vitals;
