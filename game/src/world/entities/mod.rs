//! Entities. Their numbers are in `data/prefabs/entities/`, and their minds in the rules.

mod attacks;
mod body;
mod entity;
mod figure;
mod handling;
mod life;
mod scare_face;
mod senses;

pub use body::{body_bounds, body_parts};
pub use entity::{Attack, Entity, Hit, Lair, Post};
pub use figure::Limb;
pub(crate) use life::Intention;
pub use scare_face::{Crown, ScareFace};
