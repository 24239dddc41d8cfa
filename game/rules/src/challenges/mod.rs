//! The maths that is played rather than asked.
//!
//! A [`Seal`], a [`Vault`], a [`Puzzle`] and a [`Tell`] are each made from a [`Lesson`], and write
//! what the player does into the [`Learner`](maths::learning::Learner). They keep to the course,
//! so where it has nothing that fits there is none.

mod asking;
mod lesson;
mod marking;
mod puzzle;
mod seal;
mod tell;
mod vault;

pub use lesson::Lesson;
pub use marking::Move;
pub use puzzle::{Puzzle, PuzzleKind, Switch};
pub use seal::Seal;
pub use tell::Tell;
pub use vault::Vault;
