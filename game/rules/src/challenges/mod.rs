//! The maths that is played rather than asked.
//!
//! A [`Seal`], a [`Vault`] and a [`Puzzle`] are each made from a [`Lesson`], and write what the
//! player does into the [`Learner`](maths::learning::Learner).

mod lesson;
mod marking;
mod puzzle;
mod seal;
mod vault;

pub use lesson::Lesson;
pub use marking::Move;
pub use puzzle::{Puzzle, PuzzleKind, Switch};
pub use seal::Seal;
pub use vault::Vault;
