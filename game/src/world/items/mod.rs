//! Items, and what they throw, burn and leave behind.

mod burst;
mod firing;
mod item;
mod pickup;
mod projectile;
mod puff;

pub use burst::Burst;
pub use item::{Behaviour, Item};
pub use pickup::{give, leave_on_floor, Pickup};
pub(crate) use pickup::{lay_pickup, take};
pub use projectile::{launch, Owner, Projectile};
pub use puff::Puff;
