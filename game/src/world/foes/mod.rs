//! Seals and their wearers, and the Examiner's director.

mod director;
mod reviewer;
mod seal;
mod seal_board;
mod wearer;

pub use director::Director;
pub(crate) use reviewer::Reviewer;
pub use seal::{OpenSeal, Seal};
pub use wearer::Wearer;

use super::prelude::*;

/// What a level's wearers and its director share with the player's hands and the bot.
#[derive(Default)]
pub(crate) struct Foes {
    /// The bodies of all that wear a seal.
    pub wearers: Vec<Handle<Node>>,
    /// The chests and exits that open by a seal, each with the place where that hangs.
    sealed: Vec<(Handle<Node>, Vector3<f32>)>,
    /// The Examiner, while another shot would buy nothing.
    pub stunned: Handle<Node>,
    /// Only one is shown at a time, so that no two overlap.
    open: Option<OpenSeal>,
    /// How many seals have been made. Each draws from a stream of its own.
    seals: u32,
    pub reviewer: Reviewer,
}

impl Foes {
    /// Where the seal of a lock hangs. A lock that has one asks no question.
    pub fn seal_on(&self, lock: Handle<Node>) -> Option<Vector3<f32>> {
        self.sealed.iter().find(|(node, _)| *node == lock).map(|&(_, place)| place)
    }
}
