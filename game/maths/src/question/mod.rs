//! A question, its key and its working, and the one marker of what is typed.

mod asked;
mod fact;
mod fair;
mod key;
mod letters;
mod marking;
mod offer;
mod reading;
mod seal;
mod topic;
mod work;

pub use asked::Question;
pub use fact::FACT_WIDTH;
pub use key::Key;
pub use marking::Verdict;
pub(crate) use offer::nudged;
pub use offer::Offer;
pub use seal::{Plate, SealMaker, Step, PLATES};
pub(crate) use topic::Asked;
pub use topic::{Amounts, Row, Strand, Topic, MAX_TIER};
pub use work::{Work, WRONG_DIRECTION, WRONG_END, WRONG_SIGN};
