//! A question, its key and its working, and the one marker of what is typed.

mod asked;
mod key;
mod marking;
mod reading;
mod seal;
mod topic;
mod work;

pub use asked::Question;
pub use key::Key;
pub use marking::Verdict;
pub use seal::{Plate, SealMaker, Step, PLATES};
pub(crate) use topic::Asked;
pub use topic::{Row, Strand, Topic, MAX_TIER};
pub use work::{Work, WRONG_SIGN};
